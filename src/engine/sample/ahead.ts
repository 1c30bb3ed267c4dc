// Looking ahead. The interpreter plays the trial itself, and at each decision compiled code plays every option out.
import type { EnginePlay, StatementOf } from "../../language/core.ts";
import { describe } from "../../language/describe.ts";
import { Refusal, withNotes } from "../../language/diagnostic.ts";
import { fault } from "../../language/fault.ts";
import { LIMITS, withCommas } from "../../language/limits.ts";
import { explained } from "../exact/evaluate.ts";
import type { Decide, Interpreter } from "../interpret/interpreter.ts";
import { allowance } from "../runtime/allowance.ts";
import { gap } from "../runtime/arithmetic.ts";
import type { Generator } from "../runtime/random.ts";
import { GROUPS } from "../tally.ts";
import type { Kernel } from "./kernel.ts";

export interface Rehearsal {
  trial: number;
  /** Loaded with the trial's case. */
  kernel(): Kernel;
  /** One that is about to play the trial, and the generator that it draws from. */
  interpreter(): [Interpreter, Generator];
}

/** Between two looks at the steps that they have used. */
const PLAYOUTS_AT_ONCE = 128;
const LESS_WORK = "give fewer `playouts` or options, or decide less often";

/** Makes the decisions of one trial. Among options that do equally well it takes the usual one, then the first. */
export function lookingAhead({ deciders, playouts }: EnginePlay, rehearsal: Rehearsal): Decide {
  const choices: number[] = [];
  let steps = 0;

  /** For a playout that compiled code gave up on. */
  function interpreted(playout: number, decider: number, kernel: Kernel): number {
    const [interpreter, generator] = rehearsal.interpreter();
    let made = 0;
    interpreter.decide = (_, __, usual) => {
      if (made === choices.length - 1) generator.start(generator.state(), playout);
      return choices[made++] ?? usual;
    };
    const aim = Number(interpreter.read(deciders[decider].aim, interpreter.trial(kernel.runaway(interpreter.program))));
    steps += allowance[2] - allowance[0];
    return aim;
  }

  /** The sum of the decider's aim over the playouts of the last choice. */
  function playedOut(decider: number, kernel: Kernel): number {
    let sum = 0;
    for (let done = 0; done < playouts; ) {
      const wanted = Math.min(playouts - done, PLAYOUTS_AT_ONCE);
      const played = kernel.playOut(rehearsal.trial, choices, GROUPS * done, wanted, decider);
      [done, sum, steps] = [done + played.count, sum + played.sum, steps + played.steps + played.count];
      if (played.count < wanted) sum += interpreted(GROUPS * done++, decider, kernel);
      if (steps > LIMITS.stepsAhead)
        fault(
          `looking ahead in one trial went past the limit of ${withCommas(LIMITS.stepsAhead)} loop passes and dice`,
          LESS_WORK,
        );
    }
    return sum;
  }

  return (statement, options, usual) => {
    const { decider } = statement.chance as StatementOf<"chance">["chance"] & { of: "decision" };
    if (choices.length === LIMITS.decisionsAhead)
      fault(
        `one trial went past the limit of ${withCommas(LIMITS.decisionsAhead)} decisions that look ahead`,
        LESS_WORK,
      );
    const [left, kernel, last] = [allowance.slice(), rehearsal.kernel(), choices.length];
    const worth = options.map((option, position) => {
      choices[last] = position;
      try {
        return deciders[decider].sign * playedOut(decider, kernel);
      } catch (error) {
        const refusal = explained(error);
        if (!(refusal instanceof Refusal)) throw error;
        const note = `while looking ahead: after choosing ${describe(option)}, with the usual choices from there on`;
        throw new Refusal(refusal.diagnostics.map((each) => withNotes(each, note)));
      }
    });
    allowance.set(left);
    choices[last] = worth.reduce((best, each, position) => (gap(each, worth[best]) > 0 ? position : best), usual);
    return choices[last];
  };
}
