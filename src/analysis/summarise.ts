import { combineMeans, combineVariances } from "simple-statistics";
import { type Answer, GROUPS, type Odds, type Solved, type Tally } from "../engine/tally.ts";
import type { MeasureKind } from "../language/core.ts";
import type { Scalar } from "../language/values.ts";
import { normalRanks, REPORT, unseenChance, wilson } from "./intervals.ts";
import { ascending, quantiles, reachOf, unexploredPull } from "./pmf.ts";
import type { Distribution, Estimate, Interval, MeasureSummary, Percentile, Share } from "./result.ts";
import { studentQuantile } from "./student.ts";

export const PERCENTS = [1, 5, 10, 25, 50, 75, 90, 95, 99];
/** Cochran's rule: a normal interval wants this many trials for each unit of squared skewness. */
const TRIALS_FOR_SKEW = 25;

export interface Shape {
  kind: MeasureKind;
  order?: string[];
  step?: number;
  conditional: boolean;
  /** For a series, whose booleans are counted as 1 and 0. */
  booleans?: boolean;
}

/** The figures of one measure in one case. */
export function summarise(answer: Answer, measure: number, shape: Shape): MeasureSummary {
  const { kind } = shape;
  const whole = uncounted(answer, measure, shape.conditional);
  const positions =
    answer.method === "sample"
      ? (answer.measures[measure]?.positions ?? []).map((tally) => fromTally(tally, answer.trials, shape))
      : (answer.measures[measure]?.positions ?? []).map((odds) => fromOdds(odds, unresolvedIn(answer, measure), shape));
  if (kind === "series") return { kind, ...whole, series: positions };
  return { kind, ...(positions[0] ?? whole), held: whole.held };
}

/** What the solver left unexplored of one measure. */
export function unresolvedIn({ measures, unresolved }: Solved, measure: number): number {
  return measures[measure]?.unresolved ?? unresolved;
}

/** A distribution with no values. */
export function emptyDistribution(count: number, held: Estimate): Distribution {
  return { count, held, mean: null, interval: null, sd: null, percentiles: [], pmf: [] };
}

function uncounted(answer: Answer, measure: number, conditional: boolean): Distribution {
  if (answer.method === "exact")
    return emptyDistribution(
      0,
      certain(conditional ? wholeOr(answer.measures[measure]?.chance ?? 0, answer.unresolved) : 1),
    );
  const count = answer.measures[measure]?.count ?? 0;
  return emptyDistribution(count, conditional ? proportion(count, answer.trials) : certain(1));
}

/** Chances that make up the whole add to 1 only within rounding. */
export function wholeOr(chance: number, unresolved: number): number {
  return chance > 0 && chance + unresolved > 1 - 1e-12 ? 1 : chance;
}

function certain(value: number): Estimate {
  return { value, interval: [value, value] };
}

function proportion(hits: number, trials: number): Estimate {
  return { value: trials > 0 ? hits / trials : 0, interval: wilson(hits, trials) };
}

function fromTally({ counts, moments }: Tally, trials: number, { kind, order, step, booleans }: Shape): Distribution {
  const { pmf, total: count } = pmfOf(counts, order);
  const found: Distribution = { ...emptyDistribution(count, proportion(count, trials)), pmf };
  if (count === 0 || kind === "name") return found;
  let pooled = pool(moments);
  // Sums past 2^53 have lost their last digits, which the counts still have.
  if (!step && Math.abs(pooled.mean) * count > Number.MAX_SAFE_INTEGER) pooled = momentsOf(pmf);
  const alike = pmf.length === 1 && !step;
  const mean = alike ? Number(pmf[0].value) : pooled.mean;
  found.mean = mean;
  if (count > 1) found.sd = alike ? 0 : Math.sqrt((pooled.variance * count) / (count - 1));
  if (kind === "boolean") return { ...found, interval: wilson(counts.get(true) ?? 0, count) };

  found.percentiles = percentilesOf(pmf, (share) => normalRanks(share, count));
  if (booleans) return { ...found, interval: wilson(Math.round(mean * count), count) };
  if (found.sd === null) return found;
  const error = (studentQuantile(REPORT.tail, count - 1) * found.sd) / Math.sqrt(count);
  const margin = error || unseenChance(count, 2 * REPORT.tail) * reachOf(found, step).up;
  found.interval = [mean - margin, mean + margin];
  if (kind === "number" && TRIALS_FOR_SKEW * skewness(pmf) ** 2 > count)
    found.caution = "A few rare values weigh heavily on this mean, so it may be further off than its interval says.";
  return found;
}

function fromOdds({ chances, mean, variance }: Odds, unresolved: number, { kind, order, step }: Shape): Distribution {
  const { pmf, total } = pmfOf(chances, order);
  const found: Distribution = { ...emptyDistribution(0, certain(wholeOr(total, unresolved))), pmf };
  if (total === 0) return found;
  const doubt = unresolved / total;
  if (kind !== "name") Object.assign(found, { mean, interval: [mean, mean], sd: Math.sqrt(Math.max(0, variance)) });
  if (kind === "number" || kind === "series") found.percentiles = percentilesOf(pmf, (share) => [share, share], doubt);
  if (kind !== "name" && unexploredPull(found, "sd", doubt, step) === Number.POSITIVE_INFINITY)
    found.caution = "Ever rarer values are ever larger here, so the true sd is higher than this, and may be infinite.";
  return found;
}

function pmfOf(weights: Map<Scalar, number>, order?: string[]): { pmf: Share[]; total: number } {
  const values = [...weights.keys()].filter((value) => weights.get(value)).sort(ascending(order));
  const total = values.reduce<number>((sum, value) => sum + (weights.get(value) as number), 0);
  return { pmf: values.map((value) => ({ value, p: (weights.get(value) as number) / total })), total };
}

function pool(moments: Float64Array): { mean: number; variance: number } {
  let [count, total, mean, variance] = [0, 0, 0, 0];
  for (let at = 0; at < 3 * GROUPS; at += 3) {
    const more = moments[at];
    if (more === 0) continue;
    const groupMean = moments[at + 1] / more;
    variance = combineVariances(variance, mean, count, Math.max(0, moments[at + 2]) / more, groupMean, more);
    mean = combineMeans(mean, count, groupMean, more);
    count += more;
    total += moments[at + 1];
  }
  // One division keeps a mean of whole numbers as short as it is on paper.
  return { mean: total / count, variance };
}

function percentilesOf(pmf: Share[], ranks: (share: number) => Interval, slack = 0): Percentile[] {
  const shares = PERCENTS.flatMap((percent) => [percent / 100, ...ranks(percent / 100)]);
  const values = quantiles(pmf, shares, slack);
  return PERCENTS.map((percent, at) => ({
    percent,
    value: values[3 * at],
    interval: [values[3 * at + 1], values[3 * at + 2]],
  }));
}

function moment(pmf: Share[], about: number, power: number): number {
  return pmf.reduce((sum, { value, p }) => sum + p * (Number(value) - about) ** power, 0);
}

function momentsOf(pmf: Share[]): { mean: number; variance: number } {
  const rough = moment(pmf, 0, 1);
  const error = moment(pmf, rough, 1);
  return { mean: rough + error, variance: moment(pmf, rough, 2) - error ** 2 };
}

function skewness(pmf: Share[]): number {
  const { mean, variance } = momentsOf(pmf);
  return pmf.length > 1 ? moment(pmf, mean, 3) / variance ** 1.5 : 0;
}
