// The whole module: a loop over trials, and a function for each rule that is still called.
import type { ExpressionOf } from "../../../language/core.ts";
import type { Kinds } from "../../../language/kinds.ts";
import { LIMITS } from "../../../language/limits.ts";
import { kindsOf, resultKinds, statementsIn } from "../../../language/walk.ts";
import { GROUPS } from "../../tally.ts";
import { F64, I32, I64, i32, i64, increase, jumpIf, loop, memory, set, when } from "../../wasm/code.ts";
import { ModuleWriter } from "../../wasm/module.ts";
import { ARENA, STEPS_LEFT, TOP, WORD } from "../layout.ts";
import { term, typeOf } from "./cells.ts";
import { COUNT_ANY, countMeasures } from "./counting.ts";
import { listOf } from "./lists.ts";
import { addAims, startPlayout } from "./playouts.ts";
import { startStream } from "./random.ts";
import { type CodeSetting, HOST, helper, spendSteps } from "./setting.ts";
import { type Callee, StatementWriter } from "./statements.ts";

export interface Exports {
  /** Plays `count` trials of one group, from the trial numbered `first`. */
  play(first: number, count: number): void;
  /** Counts the cell at `WORD.handed`. */
  count(counter: number): void;
}

/** With `playsNothing`, it gives up on every trial. */
export function emitProgram(setting: CodeSetting, playsNothing = false): Uint8Array<ArrayBuffer> {
  const { program, careful, regions } = setting;
  const play = helper([F64, I32], undefined, (fn, first, trials) => {
    if (playsNothing) return [i32.store(0, WORD.played, 0), fn.fail()];
    const [trial, played] = [fn.variable(I64), fn.variable(I32)];
    const writer: StatementWriter = new StatementWriter(fn, program.trial, calleesOf(setting), (measured) => [
      spendSteps(fn, 0),
      (program.play ? addAims : countMeasures)(fn, writer.expressions.all((measured as ExpressionOf<"list">).items)),
    ]);
    const startCarefully = [
      i32.store(0, WORD.elementsLeft, LIMITS.elementsInTrial),
      i32.store(0, WORD.collectAt, i32.add(i32.load(0, WORD.arena), ARENA.usual)),
      memory.clear(regions.roots, i32.load(0, WORD.rootBytes)),
    ];
    return [
      set(trial, i64.truncate(first)),
      loop((next) => [
        i32.store(0, WORD.played, played),
        startStream(fn, i64.load(0, WORD.key), program.play ? startPlayout(fn, trial) : trial),
        set(fn.register(TOP), i32.load(0, WORD.firstTop)),
        set(fn.register(STEPS_LEFT), i32.load(0, WORD.maxSteps)),
        careful ? startCarefully : [],
        writer.block(program.trial.body),
        [increase(trial, GROUPS), increase(played, 1), jumpIf(next, i32.lt(played, trials))],
      ]),
    ];
  });
  const countOne = helper([I32], undefined, (fn, counter) => fn.call(COUNT_ANY, i64.load(0, WORD.handed), counter));
  return new ModuleWriter(setting, HOST).bytes({ play, count: countOne } satisfies Record<keyof Exports, unknown>);
}

/** Each takes whatever any call gives it. */
function calleesOf({ program, firstSite, steps }: CodeSetting): Callee[] {
  const given = program.rules.map(({ arity }) => Array<Kinds>(arity).fill(0));
  for (const { body } of [...program.rules, program.trial])
    for (const call of statementsIn(body))
      if (call.is === "call")
        for (const [at, operand] of call.operands.entries()) given[call.rule][at] |= kindsOf(operand);
  const callees = program.rules.map((rule, index): Callee => {
    const [args, result] = [given[index], resultKinds(rule)];
    const routine = helper(args.map(typeOf), typeOf(result), (fn, ...params) => {
      const writer: StatementWriter = new StatementWriter(fn, rule, callees, (value) =>
        fn.return(writer.expressions.as(value, result)),
      );
      const values = params.map((param, at) => term(args[at], param));
      return [
        index >= firstSite
          ? when(i32.load(0, WORD.piloting), fn.call(HOST.sight, index - firstSite, listOf(fn, values)))
          : [],
        steps[index] > 0 ? spendSteps(fn, steps[index]) : [],
        values.map((value, slot) => writer.variables.write(slot, value)),
        writer.block(rule.body),
        fn.fail(),
      ];
    });
    return { routine, args, result };
  });
  return callees;
}
