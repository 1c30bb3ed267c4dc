import type { Measure, Program } from "../../language/core.ts";
import { type Diagnostic, Refusal } from "../../language/diagnostic.ts";
import { withCommas } from "../../language/limits.ts";
import type { Value } from "../../language/values.ts";
import { markReadOnly } from "../runtime/read-only.ts";
import type { Solved } from "../tally.ts";
import { gainsApart, measuresApart } from "./apart.ts";
import { Budget, Exhausted, TooManyStates, USUAL_TAIL } from "./budget.ts";
import type { KnownDice } from "./chances.ts";
import { codeOf } from "./code.ts";
import { explained } from "./evaluate.ts";
import { type Ends, Explorer } from "./explorer.ts";
import { flowOf } from "./flow.ts";
import { Machine } from "./machine.ts";
import { gatherMeasure } from "./measures.ts";
import { FEW_WAYS, type PassageOptions } from "./pools/passages.ts";

export { AUTO_STATES, TooManyStates } from "./budget.ts";

/** Kept across the cases of a scenario: what they have spent in all, and the dice that need not be worked out again. */
export class Ledger {
  spent = 0;
  /** At least about this many random numbers would go into one trial of each. */
  draws = 0;
  readonly dice: KnownDice = new Map();
}

export interface SolveOptions {
  /** For this case alone. */
  maxStates: number;
  maxSteps?: number;
  ledger?: Ledger;
  /** The case can be sampled instead, so it is given up on as soon as it will almost surely not fit. */
  isThrifty?: boolean;
  /** Lists of rolls that have no more outcomes than this are listed. */
  fewWays?: number;
}

/** An answer, and a measure that what is unresolved could still move, if there is one. */
export interface Attempt extends Omit<Solved, "method"> {
  unsettled?: Measure;
}

/** A rival has found the answer first. */
class Overtaken extends Error {
  readonly found: Attempt[];
  readonly spent: number;

  constructor(found: Attempt[], spent: number) {
    super();
    this.found = found;
    this.spent = spent;
  }
}

/** What it takes to set up a case, however small. */
const CASE_COST = 20;
/** Past this many passes, a loop is more likely endless than large. */
const SUSPECT_PASSES = 500;
/** A rare `when`, or a value that grows as fast as its chance falls, needs the second. */
export const TAILS = [USUAL_TAIL, 1e-22];
const SERIES_MARGIN = 10_000;
/** A value that reaches this many times its usual size grows as its chance falls. */
const GROWING = 1000;
/** The dice outcomes that a ledger carries from one case to the next. */
const MOST_CARRIED = 1_000_000;

/** The distribution of every measure. Refuses if a fault can be reached, and with `TooManyStates` past the budget. */
export function solve(program: Program, constants: Value[], options: SolveOptions): Solved {
  const { maxStates, maxSteps, ledger = new Ledger(), fewWays = FEW_WAYS, isThrifty = false } = options;
  for (const constant of constants) markReadOnly(constant);
  const budget = new Budget(maxStates, (states) => apart(states));
  budget.isThrifty = isThrifty;
  const machine = new Machine(program, constants, budget, maxSteps);
  let explorer: Explorer | undefined;

  /** Solves these programs in place of the one, and throws their answer if they fit. */
  const rival = (programs: Program[], states: number, pools?: PassageOptions): void => {
    const own = new Budget(states);
    own.tail = budget.tail;
    own.isThrifty = isThrifty;
    // With the ledger's dice, whether it fits would depend on the cases before, and so would the last digits.
    const dice: KnownDice = new Map();
    try {
      const found = programs.map((each) =>
        explore(new Explorer(new Machine(each, constants, own, maxSteps), dice, pools)),
      );
      throw new Overtaken(found, own.spent);
    } catch (error) {
      if (!(error instanceof Exhausted)) throw error;
    }
  };
  const listing = (states: number): void => rival([program], Math.min(states, maxStates));
  const apart = (states: number): void => {
    if (explorer?.widest && gainsApart(program, explorer.widest)) rival(measuresApart(program), states, { fewWays });
  };
  const attempt = (): Attempt[] => {
    try {
      explorer = new Explorer(machine, ledger.dice, { fewWays, listing });
      return [explore(explorer)];
    } catch (error) {
      if (error instanceof Exhausted) apart(maxStates);
      throw error;
    }
  };

  let unsettled: Measure | undefined;
  try {
    budget.spend(CASE_COST);
    for (const tail of TAILS) {
      budget.tail = tail;
      const found = firstFound(attempt, ledger);
      unsettled = found.find((each) => each.unsettled)?.unsettled;
      if (unsettled) continue;
      const unresolved = Math.max(...found.map((each) => each.unresolved));
      return { method: "exact", unresolved, measures: found.flatMap(({ measures }) => measures) };
    }
  } catch (error) {
    const refusal = error instanceof Exhausted ? new TooManyStates([tooMany(machine)]) : explained(error);
    // What only the deeper search runs into, no trial ever would.
    if (!unsettled || !(refusal instanceof Refusal)) throw refusal;
  } finally {
    ledger.spent += budget.spent;
    ledger.draws += Math.max(1, explorer?.passages?.mostDice ?? 0);
    let carried = 0;
    for (const { values } of ledger.dice.values()) carried += values.length;
    if (carried > MOST_CARRIED) ledger.dice.clear();
  }
  throw tooRare(unsettled);
}

export function tooRare(measure: Measure | undefined): TooManyStates {
  return new TooManyStates([
    {
      message: "this measure rests on outcomes too rare for the exact solver to follow to their end",
      place: measure?.place,
      hint: "cap a value that grows without limit, as in `min(prize, 1000)`, or widen a `when` that hardly ever holds",
    },
  ]);
}

function firstFound(attempt: () => Attempt[], ledger: Ledger): Attempt[] {
  try {
    return attempt();
  } catch (error) {
    if (!(error instanceof Overtaken)) throw error;
    ledger.spent += error.spent;
    return error.found;
  }
}

function explore(explorer: Explorer): Attempt {
  const { program } = explorer.machine;
  return measuredAt(explorer, explorer.trial(codeOf(program, program.trial)), [...program.measures.keys()]);
}

/** Some of the measures, by their positions, over the ways in which the trial ends. */
export function measuredAt(explorer: Explorer, trial: Ends, indexes: number[]): Attempt {
  const solved: Attempt = { unresolved: trial.unresolved, measures: [] };
  for (const index of indexes) {
    const measure = explorer.machine.program.measures[index];
    const { chance, positions, unresolved: own } = gatherMeasure(explorer, index, trial);
    const unresolved = trial.unresolved + own;
    solved.unresolved = Math.max(solved.unresolved, unresolved);
    // The last positions of an endless series would show only the trials that happened to end there.
    const reached = positions.filter((position, at) => at === 0 || position.chance >= unresolved * SERIES_MARGIN);
    // However far it is followed, such a series has barely reached positions, so only growth is held against them.
    const checked = reached.filter((position, at) => at === 0 || position.reach() > GROWING);
    if (!checked.every((position) => position.isSettled(unresolved))) solved.unsettled ??= measure;
    solved.measures.push({ chance, unresolved, positions: reached.map((position) => position.odds()) });
  }
  return solved;
}

function tooMany({ budget, program, accounts, longest }: Machine): Diagnostic {
  const limit = `the exact solver's limit of ${withCommas(Math.max(0, Math.round(budget.limit)))} states`;
  const hint = "sample it instead, with `--method sample`";
  if (longest && longest.passes > SUSPECT_PASSES) {
    const message = `this loop had not ended after ${withCommas(longest.passes)} passes, at ${limit}`;
    return { message, place: longest.place, hint: `see that it has a way out; if so, ${hint}` };
  }
  const [account] = [...accounts.values()].sort((a, b) => b.spent - a.spent);
  if (!account)
    return { message: `this is past ${limit}`, place: program.trial.place ?? program.measures[0]?.place, hint };
  const { code, position } = account;
  const { is, place } = code.instructions[position];
  if (is === "again") return { message: `this loop goes round too often for ${limit}`, place, hint };
  const names = new Set(
    flowOf(code)
      .liveAt(position)
      .flatMap((slot) => code.rule.slots[slot] ?? []),
  );
  const notes = [
    `there is a state for each ${names.size > 1 ? "combination" : "value"} of ${[...names].map((name) => `\`${name}\``).join(", ")}`,
  ];
  return { message: `the states multiply here, past ${limit}`, place, hint, notes: names.size > 0 ? notes : [] };
}
