import { Labels } from "../analysis/labels.ts";
import type { CaseResult, Comparison, Point, Result } from "../analysis/result.ts";
import { printable } from "./escape.ts";

/** A line of the sweep with more than one step. */
export interface SweptLine {
  /** Its place in `result.sweep`, and so in any `PointSteps`. */
  at: number;
  title: string;
  paths: string[];
  /** One for each step, and all different. */
  labels: string[];
  /** The steps' values, when they lie on a number line. */
  numbers?: number[];
}

/** A sweep point, as the step taken along each line of the sweep. */
export type PointSteps = number[];

/** A result's cases, found by variant and sweep point, and called what the reader should see. */
export class Cases {
  readonly result: Result;
  readonly axes: SweptLine[];
  readonly variants: string[];
  /** In the order of each variant's cases. */
  readonly points: PointSteps[];
  private pointNumbers?: Map<string, number>;
  private byMeasure?: Map<string, Comparison[]>;

  constructor(
    result: Result,
    readonly labels = new Labels(result),
  ) {
    this.result = { ...result, measures: result.measures.map((each) => ({ ...each, label: labels.measure(each) })) };
    this.variants = distinct(result.variants.map(({ name }) => labels.name(name)));
    this.points = result.sweep.reduce<PointSteps[]>(
      (points, { values }) => points.flatMap((steps) => values.map((_, step) => [...steps, step])),
      [[]],
    );
    this.axes = result.sweep.flatMap(({ paths, values }, at) => {
      if (values.length < 2) return [];
      const steps = distinct(values.map((step) => step.map((value, at) => labels.value(paths[at], value)).join(", ")));
      const title = printable(paths.map((path) => labels.path(path)).join(", "));
      const numbers = values.flatMap(([value]) => (typeof value === "number" ? [value] : []));
      const onLine = paths.length === 1 && new Set(numbers).size === values.length;
      return [{ at, title, paths, labels: steps, numbers: onLine ? numbers : undefined }];
    });
  }

  /** Without these swept paths, whose first values stand for all. `kept` says which of `result.cases` are left. */
  without(paths: string[] = []): { cases: Cases; kept: number[] } {
    const { sweep, cases } = this.result;
    if (paths.length === 0) return { cases: this, kept: [...cases.keys()] };
    const gone = sweep.map((axis) => paths.includes(axis.paths[0]));
    const points = this.points.filter((steps) => steps.every((step, at) => step === 0 || !gone[at]));
    const kept = this.variants.flatMap((_, variant) => points.map((steps) => this.indexOf(variant, steps)));
    const narrowed = sweep.map((axis, at) => (gone[at] ? { ...axis, values: axis.values.slice(0, 1) } : axis));
    const result = { ...this.result, sweep: narrowed, cases: kept.map((at) => cases[at]), comparisons: [] };
    return { cases: new Cases(result, this.labels), kept };
  }

  /** Where a case stands in `result.cases`. */
  indexOf(variant: number, steps: PointSteps): number {
    const point = this.result.sweep.reduce((index, { values }, at) => index * values.length + steps[at], 0);
    return variant * this.points.length + point;
  }

  at(variant: number, steps: PointSteps): CaseResult {
    return this.result.cases[this.indexOf(variant, steps)];
  }

  /** A variant's place, from its name as written. */
  variantOf(name: string): number {
    return this.result.variants.findIndex((each) => each.name === name);
  }

  stepsOf(point: Point): PointSteps {
    const keyOf = (each: Point): string =>
      JSON.stringify(this.result.sweep.map(({ paths }) => paths.map((path) => each[path])));
    this.pointNumbers ??= new Map(this.points.map((_, at) => [keyOf(this.result.cases[at].point), at]));
    return this.points[this.pointNumbers.get(keyOf(point)) ?? 0];
  }

  /** `longsword, no shield`, without the paths that have one value only. */
  describe(steps: PointSteps, axes = this.axes): string {
    const { point } = this.at(0, steps);
    return this.labels.point(Object.fromEntries(axes.flatMap(({ paths }) => paths.map((path) => [path, point[path]]))));
  }

  /** The variant and the point, as far as there is any choice of either. */
  name(variant: number, steps: PointSteps): string {
    return [this.variants.length > 1 ? this.variants[variant] : "", this.describe(steps)].filter(Boolean).join(", ");
  }

  /** The same for a place in `result.cases`. */
  nameAt(index: number): string {
    const { length } = this.points;
    return this.name(Math.floor(index / length), this.points[index % length]);
  }

  /** Largest first. */
  comparisonsOf(measure: string): Comparison[] {
    if (!this.byMeasure) {
      this.byMeasure = new Map(this.result.measures.map(({ name }) => [name, []]));
      for (const each of this.result.comparisons) this.byMeasure.get(each.measure)?.push(each);
    }
    return this.byMeasure.get(measure) ?? [];
  }
}

export function withStep(steps: PointSteps, axis: SweptLine, step: number): PointSteps {
  return steps.with(axis.at, step);
}

/** Labels that read alike are numbered, since a chart would draw them as one. */
export function distinct(labels: string[]): string[] {
  const seen = new Map<string, number>();
  return labels.map(printable).map((label) => {
    const count = (seen.get(label) ?? 0) + 1;
    seen.set(label, count);
    return count === 1 ? label : `${label} (${count})`;
  });
}
