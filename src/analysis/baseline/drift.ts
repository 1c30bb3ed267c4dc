// One measure against its record.

import { cdfMargin } from "../intervals.ts";
import { type Observed, sampleOf } from "../observed.ts";
import type { Drift, Interval, Status } from "../result.ts";
import { GRAVITY, worst } from "../status.ts";
import { amount, percent, points, stepEnd, valueText } from "../wording.ts";
import { DECIMALS, type Recorded, type RecordedMeasure } from "./baseline.ts";
import { gapOf } from "./gap.ts";

export interface Terms {
  tolerance: number;
  /** The chance allowed, at this look, of a false pass, and of a false failure in this one measure. */
  risk: { pass: number; fail: number };
  /** No more trials will follow. */
  last: boolean;
}

export interface Pair {
  name: string;
  order?: string[];
  recorded: RecordedMeasure;
  /** Behind the record. 0 when exact. */
  trials: number;
  observed: Observed;
}

export type MeasureDrift = Pick<Drift, "status" | "change" | "gap" | "bounds" | "sentence"> & { coarse?: boolean };

interface Check {
  status: Status;
  gap: number;
  bounds: Interval;
  coarse?: boolean;
  /** What changed from what to what, with digits to suit a margin. */
  tell(margin: number): string;
}

const ROUNDING = 1e-9;

export function driftOf(pair: Pair, terms: Terms): MeasureDrift {
  const { name, recorded, observed } = pair;
  const { kind, series = [] } = observed.summary;
  if (kind !== recorded.kind)
    return { status: "fail", change: "kind", sentence: `${name} was a ${recorded.kind}, and is now a ${kind}.` };
  const length = Math.max(series.length, recorded.series?.length ?? 0);
  const shared = { ...terms, risk: { ...terms.risk, fail: terms.risk.fail / (2 * (length + 1)) } };
  const positions = [undefined, ...Array.from({ length }, (_, position) => position)];
  const checks = positions.flatMap((position) => checksAt(pair, position, shared));
  // What is surest to have moved is what is told.
  const [{ gap, bounds, tell }] = checks.sort(
    (a, b) => GRAVITY[a.status] - GRAVITY[b.status] || b.bounds[0] - a.bounds[0] || b.bounds[1] - a.bounds[1],
  );
  const status = worst(checks.map((each) => each.status));
  const margin = bounds[1] - bounds[0] < 3 * ROUNDING ? 0 : (bounds[1] - bounds[0]) / 2;
  const range =
    margin > 0
      ? ` (between ${amount(100 * bounds[0], 100 * margin)} and ${amount(100 * bounds[1], 100 * margin)})`
      : "";
  const sentence =
    status === "pass" ? "" : `${tell(margin)}: a drift of ${points(gap, margin)}${range}.${meanSentence(pair, status)}`;
  return { status, change: "drift", gap, bounds, coarse: checks.some(({ coarse }) => coarse), sentence };
}

function checksAt(
  { name, order, recorded: whole, trials: earlier, observed }: Pair,
  position: number | undefined,
  terms: Terms,
): Check[] {
  const { distribution, trials, unresolved } = sampleOf(observed, position);
  // A series that holds stays as its longest trial left it, and how long that was is luck.
  const beyond = observed.after && whole.series?.at(-1);
  const recorded: Recorded | undefined = position === undefined ? whole : (whole.series?.[position] ?? beyond);
  const subject = position === undefined ? name : `${name}[${position}]`;
  const [before, after] = [recorded ? (recorded.held ?? 1) : 0, distribution.held.value];
  const rounding = 10 ** -DECIMALS[earlier > 0 ? "sampled" : "exact"];
  /** Both sides' sampling errors, when these shares of their trials were counted. */
  const error = (then: number, now: number, risk: number): number =>
    rounding +
    (earlier > 0 ? cdfMargin(earlier * then, risk / 2) : 0) +
    (trials > 0 ? cdfMargin(trials * now, risk / 2) : Math.min(1, (2 * unresolved) / now));
  const check = (
    least: number,
    most: number,
    then: number,
    now: number,
    searched: number,
    tell: Check["tell"],
  ): Check => {
    const low = Math.max(0, least - error(then, now, terms.risk.fail / searched));
    const high = Math.min(1, most + error(then, now, terms.risk.pass));
    const status =
      low > terms.tolerance + ROUNDING ? "fail" : high <= terms.tolerance + ROUNDING ? "pass" : "undecided";
    return { status, gap: least, bounds: [low, high], tell };
  };

  const ceiling = recorded ? before : (whole.skipped ?? 0);
  const [least, most] = [Math.max(0, before - after, after - ceiling), Math.max(after - before, ceiling - after)];
  const often = check(
    least,
    most,
    1,
    1,
    1,
    (margin) => `${subject} was counted in ${percent(before, margin)} of trials, and now in ${percent(after, margin)}`,
  );
  if (!(recorded?.cdf ?? recorded?.shares) || distribution.pmf.length === 0) return [often];

  const gap = gapOf(recorded as Recorded, distribution.pmf, order);
  const value = typeof gap.value === "string" ? JSON.stringify(gap.value) : gap.value;
  const { step } = observed;
  const test = step ? `< ${valueText(stepEnd(Number(value), step))}` : `${gap.cumulative ? "<=" : "=="} ${value}`;
  const event = value === true ? subject : `${subject} ${test}`;
  const shape = check(
    gap.least,
    gap.most,
    before,
    after,
    gap.searched,
    (margin) => `P(${event}) went from ${percent(gap.before, margin)} to ${percent(gap.after, margin)}`,
  );
  // What is seldom counted cannot be held to the tolerance by any budget. It passes when nothing shows that it moved,
  // and it cannot have moved by more than the tolerance as a share of all trials.
  const overall = shape.bounds[1] * Math.min(before, after);
  if (terms.last && shape.status === "undecided" && shape.bounds[0] === 0 && overall <= terms.tolerance)
    return [often, { ...shape, status: "pass", coarse: true }];
  return [shape, often];
}

function meanSentence({ recorded, observed: { summary } }: Pair, status: Status): string {
  if (status !== "fail" || recorded.mean === undefined || summary.mean === null || !summary.interval) return "";
  const margin = (summary.interval[1] - summary.interval[0]) / 2;
  const [before, after] = [amount(recorded.mean, margin), amount(summary.mean, margin)];
  return before === after ? "" : ` Its mean went from ${before} to ${after}.`;
}
