// The distribution of every measure under best play.
import type { Chance, Program, Reading } from "../../language/core.ts";
import type { GameRecord, Value } from "../../language/values.ts";
import { rewriteStatements } from "../../language/walk.ts";
import { Budget, Exhausted, TooManyStates } from "../exact/budget.ts";
import { explained } from "../exact/evaluate.ts";
import { type Ends, Explorer } from "../exact/explorer.ts";
import { Keys } from "../exact/heap.ts";
import { Machine } from "../exact/machine.ts";
import { type Attempt, measuredAt, TAILS, tooRare } from "../exact/solve.ts";
import { Waiting } from "../exact/waiting.ts";
import type { Solved } from "../tally.ts";
import { type Total, totalsFor } from "./counters.ts";
import { type BestOptions, crowdedIn, WORK } from "./game.ts";
import { CHANCE, circuitsOf, type Graph } from "./graph.ts";
import { type Policy, policyOf } from "./policy.ts";
import { grown } from "./positions.ts";
import { propagate, Sums } from "./propagate.ts";
import { sliced } from "./slice.ts";
import { survey } from "./survey.ts";
import { GameWalk } from "./walk.ts";
import { Unsolvable } from "./worth.ts";
import { isDecision, reading } from "./written-out.ts";

/** Measures that read the same of the trial's end, by their positions. */
interface Group {
  indexes: number[];
  slots: number[];
  totals: Total[];
}

interface OddsOptions extends BestOptions {
  /** A measure may take a few times the work of the policy, and this many states more. By default, up to the limit. */
  spare?: number;
}

const TIMES_THE_POLICY = 4;
/** The tail is shared among the many layers that may each leave a little. */
const LAYERS = 1e6;

/** Refuses with `TooManyStates` if the policy is known but a measure is too costly to follow, so that it can be sampled. */
export function solveBest(program: Program, constants: Value[], options: OddsOptions): Solved {
  const policy = policyOf(program, constants, options);
  const solved: Solved = { method: "exact", unresolved: 0, measures: [], advice: policy.advice };
  for (const group of groupsOf(program, policy)) {
    let found: Attempt | undefined;
    for (const tail of TAILS) {
      const budget = new Budget(Math.min(WORK, (options.spare ?? WORK) + TIMES_THE_POLICY * policy.work));
      budget.tail = tail;
      const explorer = new Explorer(new Machine(program, constants, budget, options.maxSteps), new Map());
      found = attempt(explorer, policy, group, options);
      if (!found.unsettled) break;
    }
    if (!found || found.unsettled) throw tooRare(found?.unsettled);
    solved.unresolved = Math.max(solved.unresolved, found.unresolved);
    for (const [at, index] of group.indexes.entries()) solved.measures[index] = found.measures[at];
  }
  return solved;
}

function groupsOf(program: Program, { written }: Policy): Group[] {
  const groups = new Map<string, Group>();
  program.measures.forEach(({ when, value }, index) => {
    const readings: Reading[] = when ? [when, value] : [value];
    const slots = [...new Set(readings.flatMap((each) => each.slots))].sort((a, b) => a - b);
    const totals = totalsFor(program, written.trial, readings);
    const key = JSON.stringify([slots, totals]);
    groups.set(key, { indexes: [...(groups.get(key)?.indexes ?? []), index], slots, totals });
  });
  return [...groups.values()];
}

function attempt(explorer: Explorer, policy: Policy, group: Group, options: BestOptions): Attempt {
  const { program } = explorer.machine;
  const { trial } = policy.written;
  const body = rewriteStatements(trial.body, (each) =>
    isDecision(each) ? reading(each, policy.decisions.get(each.chance)?.kept ?? []) : each,
  );
  const walk = new GameWalk(explorer, sliced(program, { ...trial, body }, group.slots), group.slots, group.totals);
  try {
    return measuredAt(explorer, endsOf(walk, explorer.machine.budget, policy, group, options), group.indexes);
  } catch (error) {
    if (!(error instanceof Exhausted || error instanceof Unsolvable)) throw explained(error);
    throw new TooManyStates([
      {
        message: "best play has been found, but this measure can come about in too many ways for the exact solver",
        place: program.measures[group.indexes[0]].place,
        hint: "sample it instead, with `--method sample`",
        notes: crowdedIn(walk).notes,
      },
    ]);
  }
}

function endsOf(walk: GameWalk, budget: Budget, policy: Policy, { slots, totals }: Group, options: BestOptions): Ends {
  const sums = new Sums(totals.length);
  let [gains, leaks] = [new Int32Array(64), new Float64Array(64)];
  const open = (position: number, graph: Graph): number => {
    const add = (target: number, chance: number): void => {
      if (graph.moves === gains.length) gains = grown(gains, graph.moves);
      if (walk.gains.some(Boolean)) gains[graph.moves] = sums.numberOf(walk.gains);
      graph.add(target, chance);
    };
    if (position === leaks.length) leaks = grown(leaks, position);
    const stop = walk.stopOf(position);
    if (!stop.instruction) return CHANCE;
    const frame = walk.frameOf(position);
    if (stop.decider === undefined) leaks[position] = walk.roll(stop, frame, add);
    else {
      const choice = policy.choiceAt(stop.instruction.chance as Chance, frame, walk.usualAt(stop, frame));
      add(walk.choose(stop, frame, choice), 1);
    }
    return CHANCE;
  };
  walk.start();
  const first = sums.numberOf(walk.gains);
  const { graph } = survey(walk, { tail: budget.tail, open, onProgress: options.onProgress });

  const ends: Ends = { states: new Waiting(0, slots), passages: new Map(), unresolved: 0 };
  const keys = new Keys();
  const stop = (position: number, sum: number, chance: number): void => {
    if (walk.stopOf(position).instruction) {
      ends.unresolved += chance;
      return;
    }
    const frame = walk.frameOf(position);
    totals.forEach(({ slot, key }, at) => {
      const total = sums.lists[sum][at];
      frame[slot] = key ? { ...(frame[slot] as GameRecord), [key]: total } : total;
    });
    ends.states.add(frame, chance, keys, budget);
  };
  const visits = new Float64Array(graph.count);
  const least = budget.tail / LAYERS;
  const dropped = propagate(graph, circuitsOf(graph), { counters: { sums, first, gains }, least, stop, visits });
  for (let position = 0; position < graph.opened; position++) ends.unresolved += visits[position] * leaks[position];
  ends.unresolved += dropped;
  return ends;
}
