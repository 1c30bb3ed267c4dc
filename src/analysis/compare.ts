import { comparisonSentence } from "./comparison-sentence.ts";
import { marginOf, type Quantity } from "./format.ts";
import { cdfMargin, REPORT, unseenChance, wilson } from "./intervals.ts";
import type { Labels } from "./labels.ts";
import { type Observed, type Sample, sampleOf } from "./observed.ts";
import { influenceOf, pairedMargin } from "./paired.ts";
import { ascending, largestGap, spanOf } from "./pmf.ts";
import type { Comparison, MeasureHeading } from "./result.ts";

type Sides = Pick<Comparison, "variant" | "against" | "point">;
type Subject = Pick<Comparison, "of" | "outcome" | "position" | "before" | "after">;

/** One measure under a variant (`second`) against the same under the first variant. */
export function compare(
  sides: Sides,
  measure: MeasureHeading,
  first: Observed,
  second: Observed,
  labels: Labels,
): Comparison[] {
  const kinds = [first.summary.kind, second.summary.kind];
  const one = (subject: Subject, a: Sample, b: Sample, shift?: Comparison["shift"]): Comparison => {
    const found = { ...sides, measure: measure.name, ...subject, ...contrast(subject, a, b), shift, size: 0 };
    if (!shift) delete found.shift;
    found.size = sizeOf(found, a, b);
    const reshaped = subject.of === "mean" && Math.abs(shift?.difference ?? 0) > cdfNoise(a) + cdfNoise(b);
    const sentence = comparisonSentence(found, measure, labels, a.distribution, b.distribution, reshaped);
    return { ...found, sentence };
  };
  const means = (of: Subject["of"], position?: number): Comparison => {
    const [a, b] = [sampleOf(first, position), sampleOf(second, position)];
    const figures = { of, before: a.distribution.mean, after: b.distribution.mean };
    return one(
      position === undefined ? figures : { position, ...figures },
      a,
      b,
      of === "mean" ? shiftOf(a, b) : undefined,
    );
  };

  if (kinds.every((kind) => kind === "series")) {
    const length = Math.max(first.summary.series?.length ?? 0, second.summary.series?.length ?? 0);
    return Array.from({ length }, (_, position) => means(measure.booleans ? "probability" : "mean", position));
  }
  if (kinds.every((kind) => kind === "boolean")) return [means("probability")];
  if (kinds.every((kind) => kind === "number")) return [means("mean")];
  if (!kinds.every((kind) => kind === "name")) return [];

  const [a, b] = [sampleOf(first), sampleOf(second)];
  const shift = measure.order && shiftOf(a, b, measure.order);
  const shares = [a, b].map(
    ({ distribution }) => new Map(distribution.pmf.map(({ value, p }) => [value as string, p])),
  );
  const outcomes = [...new Set(shares.flatMap((each) => [...each.keys()]))].sort(ascending(measure.order));
  return outcomes.map((outcome) => {
    const [before, after] = shares.map((each) => (each.size === 0 ? null : (each.get(outcome) ?? 0)));
    return one({ outcome, of: "probability", before, after }, a, b, shift);
  });
}

/** Largest effect first. What may be noise has no size, and so comes last. */
export function byEffect(a: Comparison, b: Comparison): number {
  return b.size - a.size || Number(b.clear) - Number(a.clear);
}

/** One side's figure, with its own interval. */
export function figureOf({ outcome }: Pick<Subject, "outcome">, { distribution }: Sample): Quantity {
  const { mean, interval, pmf, count } = distribution;
  if (outcome === undefined || pmf.length === 0) return { value: mean, interval };
  const p = pmf.find(({ value }) => value === outcome)?.p ?? 0;
  return { value: p, interval: count > 0 ? wilson(Math.round(p * count), count) : [p, p] };
}

function contrast(subject: Subject, a: Sample, b: Sample): Pick<Comparison, "difference" | "interval" | "clear"> {
  const { before, after, outcome } = subject;
  if (before === null || after === null) return { difference: null, interval: null, clear: false };
  const sampled = [a, b].filter(({ trials }) => trials > 0);
  if (sampled.length === 0) {
    const clear = Math.abs(after - before) > exactNoise(subject, a, before) + exactNoise(subject, b, after);
    const difference = clear ? after - before : 0;
    return { difference, interval: [difference, difference], clear };
  }
  const difference = after - before;
  const terms = sampled.flatMap(({ tally, distribution, step }, at) => {
    if (!tally) return [];
    const influence = influenceOf(tally, outcome === undefined ? undefined : [outcome]);
    const unseen = unseenChance(distribution.count, REPORT.tail) * spanOf(distribution, step);
    return { weight: at === 0 ? -1 : 1, influence, unseen };
  });
  // A sample that was recorded has lost its groups, and is taken as independent.
  const margin =
    terms.length === sampled.length
      ? pairedMargin(terms, REPORT)
      : Math.hypot(
          ...[a, b].map((side) => figureOf(subject, side)).map((each) => (each.interval ? marginOf(each) : Infinity)),
        );
  if (!Number.isFinite(margin)) return { difference, interval: null, clear: false };
  const most = subject.of === "probability" ? 1 : Number.POSITIVE_INFINITY;
  const interval: Comparison["interval"] = [Math.max(-most, difference - margin), Math.min(most, difference + margin)];
  return { difference, interval, clear: Math.abs(difference) > margin };
}

/** What rounding and the unexplored outcomes can do to an exact figure. */
function exactNoise({ of }: Subject, sample: Sample, figure: number): number {
  const { held, sd } = sample.distribution;
  const rounding = 1e-13 * Math.abs(figure) + (of === "mean" ? 1e-11 * (sd ?? 0) : 1e-11 * figure);
  return rounding + (2 * sample.unresolved * spanOf(sample.distribution, sample.step)) / held.value;
}

function cdfNoise({ trials, unresolved, distribution }: Sample): number {
  return trials > 0 ? cdfMargin(distribution.count, REPORT.tail) : 1e-11 + unresolved / distribution.held.value;
}

function shiftOf(a: Sample, b: Sample, order?: string[]): Comparison["shift"] {
  const [first, second] = [a.distribution.pmf, b.distribution.pmf];
  if (first.length === 0 || second.length === 0) return undefined;
  const { value, difference } = largestGap(first, second, order);
  return { value: typeof value === "boolean" ? Number(value) : value, difference };
}

/** A late position of a series, which few trials reach, must not outrank everything by its noise. */
function sizeOf(
  { of, difference, shift, clear, position }: Omit<Comparison, "sentence">,
  a: Sample,
  b: Sample,
): number {
  const [first, second] = [a.distribution.held.value, b.distribution.held.value];
  if (difference === null) return Math.abs(second - first);
  const change = Math.abs(of === "probability" ? difference : (shift?.difference ?? 0));
  const real = clear || change > cdfNoise(a) + cdfNoise(b);
  return real ? change * (position === undefined ? 1 : Math.min(first, second)) : 0;
}
