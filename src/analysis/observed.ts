import type { Answer, Tally } from "../engine/tally.ts";
import { refuse } from "../language/diagnostic.ts";
import { BOOLEAN } from "../language/kinds.ts";
import { unfinishedName } from "../scenario/measure-parts.ts";
import type { Case, Scenario } from "../scenario/scenario.ts";
import { withEndsHeld } from "./hold.ts";
import { wilson } from "./intervals.ts";
import type { CaseResult, Distribution, MeasureHeading, MeasureSummary } from "./result.ts";
import { emptyDistribution, summarise, unresolvedIn, wholeOr } from "./summarise.ts";

/** All that is known of one measure in one case. */
export interface Observed {
  summary: MeasureSummary;
  /** 0 when exact. */
  trials: number;
  unresolved: number;
  step?: number;
  after?: "hold";
  /** For each position. A saved result has none, and so no pairing. */
  tallies?: Tally[];
}

/** The same, narrowed to one distribution. */
export interface Sample extends Omit<Observed, "summary" | "tallies" | "after"> {
  distribution: Distribution;
  tally?: Tally;
}

/** The scenario's measure at `index`, hidden ones included, as a case's answer has it. */
export function observe(scenario: Scenario, played: Case, given: Answer, index: number): Observed {
  const { order, step, when, after } = scenario.measures[index];
  const { kind, name, place, numbers } = played.program.measures[index];
  const unfinished = after && scenario.measures.findIndex((each) => each.hidden && each.name === unfinishedName(name));
  const answer = unfinished === undefined ? given : withEndsHeld(given, index, unfinished, step !== undefined);
  const summary = summarise(answer, index, {
    kind,
    order,
    step,
    conditional: when !== undefined,
    booleans: numbers === BOOLEAN,
  });
  if (after)
    for (const [at, position] of (summary.series ?? []).entries()) position.going = shareReaching(given, index, at);
  const unranked = order && summary.pmf?.find(({ value }) => !order.includes(value as string));
  if (unranked)
    refuse(
      `the measure \`${name}\` can be \`${unranked.value}\`, which its \`order\` leaves out`,
      place,
      "add it where it ranks",
    );
  return answer.method === "exact"
    ? { summary, trials: 0, unresolved: unresolvedIn(answer, index), step, after }
    : { summary, trials: answer.trials, unresolved: 0, step, after, tallies: answer.measures[index]?.positions };
}

function shareReaching(answer: Answer, index: number, position: number): number {
  const { positions } = answer.measures[index];
  const reached = positions[position];
  const total = [...("counts" in reached ? reached.counts : reached.chances).values()].reduce((a, b) => a + b, 0);
  return answer.method === "sample" ? total / answer.trials : wholeOr(total, unresolvedIn(answer, index));
}

export function observeSaved(
  { measures, trials, unresolved = 0 }: CaseResult,
  { name, step, after }: MeasureHeading,
): Observed {
  return { summary: measures[name], trials, unresolved, step, after };
}

export function sampleOf({ summary, tallies, trials, unresolved, step, after }: Observed, wanted?: number): Sample {
  // A series that holds stays as its longest trial left it.
  const position = after && wanted !== undefined ? Math.min(wanted, (summary.series?.length ?? 0) - 1) : wanted;
  const distribution =
    position === undefined
      ? summary
      : (summary.series?.[position] ??
        emptyDistribution(0, { value: 0, interval: trials ? wilson(0, trials) : [0, 0] }));
  return { distribution, tally: tallies?.[position ?? 0], trials, unresolved, step };
}
