// `after: hold`. The trials that end at a position are those that the series has there, less those that it has without its
// last item. They are added to every later position.
import { type Answer, addMoments, GROUPS, type Odds, type Tally } from "../engine/tally.ts";
import type { Scalar } from "../language/values.ts";
import type { MeasureSummary } from "./result.ts";

/** A chance that is this small a part of those that it was worked out from is only their rounding. */
const ROUNDING = 1e-11;

/** The answer with the series at `index` held. `unfinished` is the same series less its last item. */
export function withEndsHeld(answer: Answer, index: number, unfinished: number, hasStep: boolean): Answer {
  if (answer.method === "sample") return { ...answer, measures: held(answer.measures, index, unfinished, heldTally) };
  const doubt = Math.abs((answer.measures[index].unresolved ?? 0) - (answer.measures[unfinished].unresolved ?? 0));
  const combine = (parts: Parts<Odds>): Odds => heldOdds(parts, doubt, hasStep);
  return { ...answer, measures: held(answer.measures, index, unfinished, combine) };
}

/** A series that holds, carried on to this length at its last position. */
export function heldTo(summary: MeasureSummary, length: number): MeasureSummary {
  const { series = [] } = summary;
  if (series.length === 0 || series.length >= length) return summary;
  const rest = Array(length - series.length).fill({ ...series.at(-1), going: 0 });
  return { ...summary, series: [...series, ...rest] };
}

/** Each is added (1) or taken away (-1). */
type Parts<Position> = [Position, sign: number][];

function held<Position, Measure extends { positions: Position[] }>(
  measures: Measure[],
  index: number,
  unfinished: number,
  combine: (parts: Parts<Position>) => Position,
): Measure[] {
  if (!measures[index]) return measures;
  let ended: Parts<Position> = [];
  const positions = measures[index].positions.map((own, at) => {
    const all = ended.length > 0 ? combine([[own, 1], ...ended]) : own;
    const going = measures[unfinished].positions[at];
    const ending = going
      ? combine([
          [own, 1],
          [going, -1],
        ])
      : own;
    ended = [[combine([[ending, 1], ...ended]), 1]];
    return all;
  });
  return measures.with(index, { ...measures[index], positions });
}

function weighed(
  parts: Parts<Map<Scalar, number>>,
  isNothing: (left: number, taken: number) => boolean,
): Map<Scalar, number> {
  const total = new Map<Scalar, number>();
  for (const [weights, sign] of parts)
    for (const [value, weight] of weights) {
      const sum = (total.get(value) ?? 0) + sign * weight;
      if (sign < 0 && isNothing(sum, weight)) total.delete(value);
      else total.set(value, sum);
    }
  return total;
}

function heldTally(parts: Parts<Tally>): Tally {
  const moments = new Float64Array(3 * GROUPS);
  for (const [{ moments: more }, sign] of parts)
    for (let group = 0; group < GROUPS; group++) {
      const [count, sum, spread] = more.subarray(3 * group, 3 * group + 3);
      if (moments[3 * group] + sign * count === 0) moments.fill(0, 3 * group, 3 * group + 3);
      else addMoments(moments, group, sign * count, sign * sum, sign * spread);
    }
  return {
    counts: weighed(
      parts.map(([{ counts }, sign]) => [counts, sign]),
      (left) => left === 0,
    ),
    moments,
  };
}

function heldOdds(parts: Parts<Odds>, doubt: number, hasStep: boolean): Odds {
  const chances = weighed(
    parts.map(([odds, sign]) => [odds.chances, sign]),
    (left, taken) => left <= ROUNDING * taken + doubt,
  );
  // The chances are free of what subtraction leaves behind, but with a step they no longer have the values themselves.
  const lumps = hasStep
    ? parts.map(([odds, sign]) => ({ ...odds, chance: sign * [...odds.chances.values()].reduce((a, b) => a + b, 0) }))
    : Array.from(chances, ([value, chance]) => ({ mean: Number(value), variance: 0, chance }));
  const total = lumps.reduce((sum, { chance }) => sum + chance, 0);
  if (chances.size === 0 || total <= 0) return { chances: new Map(), mean: 0, variance: 0 };
  const mean = lumps.reduce((sum, each) => sum + (each.chance / total) * each.mean, 0);
  const variance = lumps.reduce(
    (sum, each) => sum + (each.chance / total) * (each.variance + (each.mean - mean) ** 2),
    0,
  );
  return { chances, mean, variance };
}
