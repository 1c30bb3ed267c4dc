// The statistics that claims, `--table` and the searches can ask for. To add one, give it a row in `STATISTICS`.
import { withCommas } from "../../language/limits.ts";
import { chernoffBounds, type Level, normalRanks, quantileRanks, unseenChance, wilson } from "../intervals.ts";
import type { Sample } from "../observed.ts";
import { influenceOf, type Pairing } from "../paired.ts";
import { chanceThat, NEGLIGIBLE, outerShare, quantiles, reachOf, spanOf, unexploredPull } from "../pmf.ts";
import type { Interval } from "../result.ts";
import { studentQuantile } from "../student.ts";
import { counted } from "../wording.ts";
import type { Test } from "./condition.ts";

/** `bound` gives the statistic in one case, in which something was counted. */
export type StatisticDefinition = {
  example: string;
  /** What other tools call it. */
  habits: string[];
  unit: "probability" | "number";
} & (
  | { takes: "one measure"; bound(sample: Sample, level: Level): Bounded | Missing }
  // The statistic is that name's figure over the sum of all the counter's names' figures.
  | { takes: "one credited name"; bound(sample: Sample, level: Level): Bounded | Missing }
  | { takes: "one condition"; bound(sample: Sample, level: Level, holds: Test): Bounded | Missing }
  | { takes: "a measure and a number"; bound(sample: Sample, level: Level, share: number): Bounded | Missing }
);

export const STATISTICS = new Map<string, StatisticDefinition>(
  Object.entries<StatisticDefinition>({
    P: {
      example: "P(rounds <= 3)",
      habits: ["p", "Pr", "prob", "probability", "chance"],
      unit: "probability",
      takes: "one condition",
      bound: chance,
    },
    mean: {
      example: "mean(rounds)",
      habits: ["E", "avg", "average"],
      unit: "number",
      takes: "one measure",
      bound: mean,
    },
    sd: {
      example: "sd(rounds)",
      habits: ["std", "stdev", "stddev"],
      unit: "number",
      takes: "one measure",
      bound: (sample, level) => moment(sample, level, "sd"),
    },
    median: {
      example: "median(rounds)",
      habits: [],
      unit: "number",
      takes: "one measure",
      bound: (sample, level) => percentile(sample, level, 0.5),
    },
    percentile: {
      example: "percentile(rounds, 90)",
      habits: ["quantile"],
      unit: "number",
      takes: "a measure and a number",
      bound: percentile,
    },
    share: {
      example: "share(damage.knight)",
      habits: [],
      unit: "probability",
      takes: "one credited name",
      bound: mean,
    },
  }),
);

export interface Bounded {
  value: number;
  bounds: Interval;
  /** 0 when exact. */
  trials: number;
  /** `exact` is good to rounding. `truncated` is too, but so few explored outcomes move it that the rest may matter. */
  grade: "exact" | "truncated" | "estimate";
  pairing?: Pairing;
  /** Why its bounds are so wide. */
  doubt?: string;
}

/** Why a figure cannot be had. */
export class Missing {
  readonly reason: string;

  constructor(reason: string) {
    this.reason = reason;
  }
}

/** Nothing bounds a mean in advance, so rare large values are given this many counted trials to show themselves. */
const PATIENCE = 2 ** 18;
/** When the trials run out: enough that a 1 in 1,000 outcome goes unseen less than once in 1,000 times. */
const FEWEST_FOR_MEAN = 7000;
const FEWEST_PAIRED = 100;
/** While fewer values than this hold the variance, the tail has not shown its end. */
const HEAVY_TAIL = 30;
const ROUNDING = 1e-11;
/** What is less than this many times as likely as the unexplored outcomes may be much changed by them. */
const NEAR_UNEXPLORED = 1000;
export const UNEXPLORED = "It depends on outcomes too rare to explore.";
const UNBOUNDED: Interval = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];

function chance({ distribution, trials, unresolved, tally }: Sample, { mode, tail }: Level, holds: Test): Bounded {
  const { pmf, count, held } = distribution;
  const value = chanceThat(pmf, holds);
  if (trials === 0) {
    const doubt = unresolved / held.value;
    const near = Math.min(value, 1 - value);
    const slack = doubt + ROUNDING * near + (near + doubt > 0 ? 8 * Number.EPSILON * value : 0);
    const grade = doubt > NEGLIGIBLE / 100 ? "estimate" : doubt > near / NEAR_UNEXPLORED ? "truncated" : "exact";
    return { value, bounds: [Math.max(0, value - slack), Math.min(1, value + slack)], trials, grade };
  }
  const bounds = mode === "report" ? wilson(value * count, count) : chernoffBounds(value, count, tail);
  const figure: Bounded = { value, bounds, trials, grade: "estimate" };
  const kind = typeof pmf[0].value;
  if (!tally || count < FEWEST_PAIRED || kind === "number") return figure;
  const influence = influenceOf(tally, kind === "string" ? pmf.map((each) => each.value).filter(holds) : undefined);
  const sign = kind === "string" ? 1 : Number(holds(true)) - Number(holds(false));
  influence.moves = influence.moves.map((move) => sign * move);
  return { ...figure, pairing: { influence, unseen: unseenChance(count, tail) } };
}

function mean(sample: Sample, level: Level): Bounded | Missing {
  const isBoolean = typeof sample.distribution.pmf[0].value === "boolean";
  return isBoolean ? chance(sample, level, Boolean) : moment(sample, level, "mean");
}

function percentile({ distribution, trials, unresolved }: Sample, { mode, tail }: Level, share: number): Bounded {
  const { pmf, count, held } = distribution;
  if (trials === 0) {
    const doubt = unresolved / held.value;
    const [value] = quantiles(pmf, [share], doubt);
    if (doubt === 0 || doubt < Math.min(share, 1 - share) / NEAR_UNEXPLORED)
      return { value, bounds: [value, value], trials, grade: "exact" };
    const bounds: Interval = share < 0.5 ? [UNBOUNDED[0], value] : [value, UNBOUNDED[1]];
    return { value, bounds, trials, grade: "estimate", doubt: "It may lie among the outcomes left unexplored." };
  }
  const ranks = mode === "report" ? normalRanks(share, count) : quantileRanks(share, count, tail);
  const [value, ...ends] = quantiles(pmf, [share, ...ranks]);
  const bounds = ranks.map((rank, end) => (rank < 0 || rank > 1 ? UNBOUNDED[end] : ends[end])) as Interval;
  return { value, bounds, trials, grade: "estimate" };
}

function moment(sample: Sample, level: Level, kind: "mean" | "sd"): Bounded | Missing {
  const value = sample.distribution[kind];
  if (value === null) return new Missing("it was counted only once");
  return sample.trials > 0 ? sampledMoment(sample, kind, value, level) : exactMoment(sample, kind, value);
}

function exactMoment({ distribution, unresolved, step }: Sample, kind: "mean" | "sd", value: number): Bounded {
  const doubt = unresolved / distribution.held.value;
  const pull = unexploredPull(distribution, kind, doubt, step);
  const sd = distribution.sd ?? 0;
  const rounding = ROUNDING * sd + (ROUNDING / 100) * Math.abs(value);
  // Unexplored outcomes can lower an sd by no more than their own share of it.
  const low = kind === "sd" ? Math.max(0, value * (1 - doubt) - rounding) : value - pull - rounding;
  const figure: Bounded = { value, bounds: [low, value + pull + rounding], trials: 0, grade: "estimate" };
  const isSteady = distribution.pmf.some(({ p }) => 1 - p < doubt * NEAR_UNEXPLORED + Number.EPSILON);
  if (pull > NEGLIGIBLE * Math.max(1, Math.abs(value))) return { ...figure, doubt: UNEXPLORED };
  return { ...figure, grade: doubt > 0 && isSteady ? "truncated" : "exact" };
}

/** Student's interval, and for a verdict also what outcomes too rare to have come up could add. */
function sampledMoment(sample: Sample, kind: "mean" | "sd", value: number, { mode, tail, early }: Level): Bounded {
  const { distribution, trials, step, tally } = sample;
  const { count, sd, interval } = distribution;
  const isReport = mode === "report";
  const figure: Bounded = { value, bounds: UNBOUNDED, trials, grade: "estimate" };
  if (sd === null || (!isReport && count < FEWEST_FOR_MEAN))
    return {
      ...figure,
      doubt: `It takes ${counted(FEWEST_FOR_MEAN, "counted trial")} to bound it, and it has had ${withCommas(count)}.`,
    };
  if (early && count < PATIENCE) return figure;

  const { down, up } = isReport ? reachOf(distribution, step) : waryReach(sample, kind);
  const unseen = unseenChance(count, tail);
  const errors = studentQuantile(tail, count - 1) / Math.sqrt(count);
  if (kind === "sd") {
    const margin = errors * spreadOfSquares(sample);
    const guard = isReport && margin > 0 ? 0 : unseen * Math.max(down, up) ** 2;
    const ownMean = isReport ? 0 : (errors * sd) ** 2;
    const low = sd * sd * (1 - (isReport ? 0 : unseen)) - margin;
    return { ...figure, bounds: [Math.sqrt(Math.max(0, low)), Math.sqrt(sd * sd + margin + guard + ownMean)] };
  }
  return {
    ...figure,
    bounds: isReport
      ? (interval as Interval)
      : [value - errors * sd - unseen * down, value + errors * sd + unseen * up],
    pairing: tally && {
      influence: influenceOf(tally),
      unseen: unseen * Math.max(down, up, spanOf(distribution, step)),
    },
  };
}

/** A heavy tail may outdo its furthest value by as many times as that outdoes the mean. */
function waryReach({ distribution, step }: Sample, kind: "mean" | "sd"): { down: number; up: number } {
  const { pmf, count, mean, sd } = distribution;
  const { down, up } = reachOf(distribution, step);
  if (!sd || pmf.length < 2) return { down, up };
  const kurtosis = pmf.reduce((sum, { value, p }) => sum + p * ((Number(value) - (mean as number)) / sd) ** 4, 0);
  // Where a few values add nearly as much to the variance as a hundred times as many, it may be infinite.
  const isEndless =
    kind === "sd" && outerShare(distribution, kind, HEAVY_TAIL / count, (100 * HEAVY_TAIL) / count) > 0.2;
  const heavy = kurtosis > HEAVY_TAIL && (count / kurtosis < HEAVY_TAIL || isEndless);
  const wary = (side: number): number => side * (heavy ? Math.max(1, side / Math.max(1, Math.abs(mean as number))) : 1);
  return { down: wary(down), up: wary(up) };
}

/** The sd of the squared distances from the mean. With a step, each value is put at the far end of its step. */
function spreadOfSquares({ distribution: { pmf, mean, sd }, step = 0 }: Sample): number {
  let fourth = 0;
  for (const { value, p } of pmf) {
    const distance = Number(value) - (mean as number);
    fourth += p * Math.max(distance ** 4, (distance + step) ** 4);
  }
  return Math.sqrt(Math.max(0, fourth - (sd as number) ** 4));
}
