// Arithmetic on figures. Sums are kept as sums, so that a statistic less itself is exactly 0 and differences are paired.
import { tidy } from "../../language/tidy.ts";
import type { Level } from "../intervals.ts";
import { type Observed, sampleOf } from "../observed.ts";
import { pairedMargin } from "../paired.ts";
import type { Interval } from "../result.ts";
import { counted } from "../wording.ts";
import { type Bounded, Missing } from "./statistics.ts";
import type { ClaimTerm, Operator, Statistic } from "./term.ts";

/** What is known of the measure at this index in the case at that one. */
export type Observe = (at: number, measure: number) => Observed;

export interface WeightedSum {
  constant: number;
  /** Under a key that is the same for the same figure. */
  parts: Map<string, { weight: number; figure: Bounded | Missing }>;
}

/** Works out terms from one state of the tallies, at one level of confidence. */
export class TermEvaluator {
  readonly #observe: Observe;
  readonly #level: Level;
  readonly #figures = new Map<string, Bounded | Missing>();

  constructor(observe: Observe, level: Level) {
    this.#observe = observe;
    this.#level = level;
  }

  sumOf(term: ClaimTerm, cases: Map<Statistic, number>): WeightedSum {
    if (term.is === "number") return { constant: term.value, parts: new Map() };
    if (term.is === "arithmetic")
      return this.combine(this.sumOf(term.left, cases), term.operator, this.sumOf(term.right, cases));
    const at = cases.get(term) as number;
    const key = `${at} ${term.key}`;
    const figure = this.#figures.get(key) ?? this.#bound(term, at);
    this.#figures.set(key, figure);
    return single(key, figure);
  }

  combine(left: WeightedSum, operator: Operator, right: WeightedSum): WeightedSum {
    if (operator === "+" || operator === "-") return added(left, right, operator === "+" ? 1 : -1);
    if (right.parts.size === 0 && right.constant !== 0)
      return scaled(left, operator === "*" ? right.constant : 1 / right.constant);
    if (operator === "*" && left.parts.size === 0) return scaled(right, left.constant);
    const [a, b] = [this.read(left), this.read(right)];
    const key = `(${keyOf(left)} ${operator} ${keyOf(right)})`;
    if (a instanceof Missing || b instanceof Missing) return single(key, a instanceof Missing ? a : b);
    if (operator === "*") return single(key, product(a, b));
    if (b.value === 0) return single(key, new Missing("it divides by zero"));
    const mayBeZero = b.bounds[0] <= 0 && b.bounds[1] >= 0;
    if (!mayBeZero && keyOf(left) === keyOf(right)) return { constant: 1, parts: new Map() };
    const bounds: Interval = mayBeZero
      ? [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY]
      : [1 / b.bounds[1], 1 / b.bounds[0]];
    const ratio = { ...product(a, { ...b, bounds }), value: a.value / b.value };
    return single(
      key,
      mayBeZero ? { ...ratio, bounds, grade: "estimate", doubt: "It divides by what may be zero." } : ratio,
    );
  }

  read({ constant, parts }: WeightedSum): Bounded | Missing {
    const terms: { weight: number; figure: Bounded }[] = [];
    for (const { weight, figure } of parts.values()) {
      if (figure instanceof Missing) return figure;
      terms.push({ weight, figure });
    }
    const sampled = terms.filter(({ figure }) => figure.trials > 0);
    const margin = this.#pairedMargin(sampled);
    let [value, low, high] = [constant, constant - (margin ?? 0), constant + (margin ?? 0)];
    for (const { weight, figure } of terms) {
      const [from, to] = margin !== undefined && figure.trials > 0 ? [figure.value, figure.value] : figure.bounds;
      value += weight * figure.value;
      low += weight * (weight > 0 ? from : to);
      high += weight * (weight > 0 ? to : from);
    }
    return { value, bounds: [low, high], ...qualityOf(terms.map(({ figure }) => figure)) };
  }

  #bound({ bound, measure, position }: Statistic, at: number): Bounded | Missing {
    if (!bound) return new Missing("its condition was not measured in this run");
    const sample = sampleOf(this.#observe(at, measure), position);
    const { distribution, trials } = sample;
    if (distribution.pmf.length > 0) return bound(sample, this.#level);
    return new Missing(trials > 0 ? `it was never counted in ${counted(trials, "trial")}` : "it is never counted");
  }

  #pairedMargin(terms: { weight: number; figure: Bounded }[]): number | undefined {
    const paired = terms.flatMap(({ weight, figure: { pairing } }) => (pairing ? { weight, ...pairing } : []));
    return terms.length < 2 || paired.length < terms.length ? undefined : pairedMargin(paired, this.#level);
  }
}

/** A figure as a report shows it. An exact figure that is within rounding of 0 is 0. */
export function reported(figure: Bounded | Missing | undefined): { value: number | null; interval: Interval | null } {
  if (!figure || figure instanceof Missing) return { value: null, interval: null };
  const { bounds, grade } = figure;
  if (grade === "estimate") return { value: figure.value, interval: bounds.every(Number.isFinite) ? bounds : null };
  const value = bounds[0] < 0 && bounds[1] > 0 ? 0 : figure.value;
  return { value, interval: [value, value] };
}

function single(key: string, figure: Bounded | Missing): WeightedSum {
  return { constant: 0, parts: new Map([[key, { weight: 1, figure }]]) };
}

function keyOf({ constant, parts }: WeightedSum): string {
  return [constant, ...[...parts].map(([key, { weight }]) => `${weight}*${key}`)].join("+");
}

function scaled({ constant, parts }: WeightedSum, factor: number): WeightedSum {
  const kept = factor === 0 ? [] : [...parts];
  return {
    constant: constant * factor,
    parts: new Map(kept.map(([key, part]) => [key, { ...part, weight: part.weight * factor }])),
  };
}

function added(left: WeightedSum, right: WeightedSum, sign: number): WeightedSum {
  const parts = new Map(left.parts);
  for (const [key, { weight, figure }] of right.parts) {
    const total = (parts.get(key)?.weight ?? 0) + sign * weight;
    if (tidy(total / weight) === 0) parts.delete(key);
    else parts.set(key, { weight: total, figure });
  }
  return { constant: left.constant + sign * right.constant, parts };
}

function product(a: Bounded, b: Bounded): Bounded {
  // A corner of 0 times infinity is 0, since the true figures are finite.
  const corners = a.bounds.flatMap((x) => b.bounds.map((y) => x * y || 0));
  return { value: a.value * b.value, bounds: [Math.min(...corners), Math.max(...corners)], ...qualityOf([a, b]) };
}

function qualityOf(figures: Bounded[]): Pick<Bounded, "trials" | "grade" | "doubt"> {
  const grades = figures.map(({ grade }) => grade);
  return {
    trials: Math.max(0, ...figures.map(({ trials }) => trials)),
    grade: grades.includes("estimate") ? "estimate" : grades.includes("truncated") ? "truncated" : "exact",
    doubt: figures.find(({ doubt }) => doubt)?.doubt,
  };
}
