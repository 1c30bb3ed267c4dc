// The one figure that stands for a measure in each case of a sweep.

import { exactly, formatFigure, type Quantity, type Unit } from "../analysis/format.ts";
import { wilson } from "../analysis/intervals.ts";
import type { CaseResult, Distribution, MeasureHeading, Result, StatisticTable } from "../analysis/result.ts";
import type { Scalar } from "../language/values.ts";
import type { Cases } from "./cases.ts";
import type { Cell } from "./table.ts";

export interface Metric {
  title: string;
  unit: Unit;
  /** One for each of `result.cases`. */
  figures: Quantity[];
}

/** One distribution among several that are shown together. */
export interface Labelled {
  label: string;
  distribution: Distribution;
  from: CaseResult;
}

const UNKNOWN: Quantity = { value: null, interval: null };

/** The last number below 1, for what is not certain but rounds to it. */
export const NEARLY_ONE = 1 - Number.EPSILON / 2;

/** A share of a distribution, with what sampling leaves open about it. */
export function chance(p: number, { count, pmf }: Distribution): Quantity {
  if (pmf.length === 0) return UNKNOWN;
  return count === 0 ? exactly(p) : { value: p, interval: wilson(Math.round(p * count), count) };
}

export function chanceOf(outcome: Scalar, distribution: Distribution, { unresolved = 0 }: CaseResult): Quantity {
  const { pmf } = distribution;
  const p = pmf.find(({ value }) => value === outcome)?.p ?? 0;
  const others = pmf.length > (p > 0 ? 1 : 0);
  // What the solver left unexplored could be anything.
  const doubt = Math.max(unresolved, 1 - NEARLY_ONE);
  if (unresolved > 0 && others && p === 0) return { value: 0, interval: [0, doubt] };
  if (unresolved > 0 && !others && p > 0) return { value: 1, interval: [1 - doubt, 1] };
  return chance(others ? Math.min(p, NEARLY_ONE) : 1, distribution);
}

export const meanOf = ({ mean, interval }: Distribution): Quantity => ({ value: mean, interval });

/** What the mean at a position of a series is, and is called. */
export const unitOfSeries = ({ booleans }: MeasureHeading): Unit => (booleans ? "probability" : "number");
export const figureOfSeries = ({ booleans }: MeasureHeading): string => (booleans ? "chance" : "average");

export function outcomeMetric({ result, labels }: Cases, measure: MeasureHeading, outcome: string | true): Metric {
  return {
    title:
      outcome === true ? `Chance of “${measure.label}”` : `Chance that ${measure.label} is “${labels.name(outcome)}”`,
    unit: "probability",
    figures: result.cases.map((each) => chanceOf(outcome, each.measures[measure.name], each)),
  };
}

/** The mean of a number, or the chance of a boolean. */
export function metricOf(cases: Cases, measure: MeasureHeading): Metric {
  if (measure.kind === "boolean") return outcomeMetric(cases, measure, true);
  const figures = cases.result.cases.map(({ measures }) => meanOf(measures[measure.name]));
  return { title: `Average ${measure.label}`, unit: "number", figures };
}

/** How often a measure's `when` held. */
export function heldMetric(result: Result, measure: MeasureHeading): Metric {
  const figures = result.cases.map(({ measures }) => measures[measure.name].held);
  return { title: `Share of trials counted: ${measure.when ?? measure.label}`, unit: "probability", figures };
}

/** A statistic as `--table` takes it, and the cases that are left once it has been averaged. */
export function statisticMetric(all: Cases, { text, of, over, cells }: StatisticTable): [Cases, Metric] {
  const { cases, kept } = all.without(over);
  const figures = kept
    .map((at) => cells[at])
    .map(({ value, interval, exact }) => (exact && value !== null ? exactly(value) : { value, interval }));
  return [cases, { title: text, unit: of, figures }];
}

/** The names that a measure takes: those of its `order`, then the others by alphabet. */
export function outcomesOf(result: Result, measure: MeasureHeading): string[] {
  const seen = new Set<string>();
  for (const { measures } of result.cases) for (const { value } of measures[measure.name].pmf) seen.add(String(value));
  return [...new Set([...(measure.order ?? []), ...[...seen].sort()])];
}

/** Each outcome's chance, added up over the cases, for choosing those most worth showing. */
export function commonest(result: Result, measure: MeasureHeading, most: number): string[] {
  const outcomes = outcomesOf(result, measure);
  if (outcomes.length <= most) return outcomes;
  const totals = new Map<Scalar, number>();
  for (const { measures } of result.cases) {
    for (const { value, p } of measures[measure.name].pmf) totals.set(value, (totals.get(value) ?? 0) + p);
  }
  const kept = new Set(outcomes.toSorted((a, b) => (totals.get(b) ?? 0) - (totals.get(a) ?? 0)).slice(0, most));
  return outcomes.filter((outcome) => kept.has(outcome));
}

/** The places of a metric's lowest and highest figures among the first `count`. */
export function extremesOf({ figures }: Metric, count = figures.length): { low: number; high: number } | undefined {
  let found: { low: number; high: number } | undefined;
  for (const [at, { value }] of figures.slice(0, count).entries()) {
    if (value === null) continue;
    found ??= { low: at, high: at };
    if (value < (figures[found.low].value ?? 0)) found.low = at;
    if (value > (figures[found.high].value ?? 0)) found.high = at;
  }
  return found;
}

export function cellOf(figure: Quantity, unit: Unit, decimals?: number): Cell {
  return { text: formatFigure(figure, unit, decimals), value: figure.value };
}

export function percentileOf({ percentiles }: Distribution, percent: number): number | null {
  return percentiles.find((each) => each.percent === percent)?.value ?? null;
}
