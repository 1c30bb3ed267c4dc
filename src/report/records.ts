// The measures as they were written: the fields of a record stand together.

import { marginOf, type Quantity } from "../analysis/format.ts";
import { groupedBy } from "../analysis/grouped.ts";
import type { MeasureHeading } from "../analysis/result.ts";
import type { Cases } from "./cases.ts";
import { type Metric, metricOf } from "./metric.ts";

export interface Field {
  label: string;
  measure: MeasureHeading;
  metric: Metric;
  /** For a name in a counter: its part of the whole. */
  share?: Metric;
}

export interface RankedRecord {
  label: string;
  /** Its numbers and then its booleans, where it has any. Each is ranked, highest first, over the first variant's cases. */
  kinds: Field[][];
  /** The fields that no trial had, or credited. */
  absent: string[];
  /** Any of its fields, for what they all have alike. */
  first: MeasureHeading;
}

export const isRecord = (measure: MeasureHeading | RankedRecord): measure is RankedRecord => "kinds" in measure;

export function writtenMeasures(cases: Cases): (MeasureHeading | RankedRecord)[] {
  return groupedBy(cases.result.measures, (measure) => measure.record?.name ?? measure).map((all) =>
    all[0].record ? recordOf(cases, all, writtenLabel(cases, all[0])) : all[0],
  );
}

/** The fields of a measure's record that are of its own kind. Any other measure stands alone. */
export function fieldsBeside({ result }: Cases, measure: MeasureHeading): MeasureHeading[] {
  const { record, kind } = measure;
  return record ? result.measures.filter((each) => each.record?.name === record.name && each.kind === kind) : [measure];
}

/** For a field, that of its record. */
export const writtenLabel = ({ labels }: Cases, { record, label }: MeasureHeading): string =>
  record ? labels.measure(record) : label;

function recordOf(cases: Cases, measures: MeasureHeading[], label: string): RankedRecord {
  const { result, labels, points } = cases;
  const fields = measures.map((measure): Field => {
    const shares = result.cases.map((each) => each.measures[measure.name].share ?? { value: null, interval: null });
    const hasShares = shares.some(({ value }) => value !== null);
    return {
      label: labels.name(measure.record?.field ?? measure.name),
      measure,
      metric: metricOf(cases, measure),
      share: hasShares ? { title: "share", unit: "probability", figures: shares } : undefined,
    };
  });
  const isAbsent = ({ measure: { name, record } }: Field): boolean =>
    result.cases.every((each) =>
      each.measures[name].pmf.every(({ value }) => record?.credited && value === 0 && !each.measures[name].mean),
    );
  const present = fields.every(isAbsent) ? fields : fields.filter((field) => !isAbsent(field));
  const levelOf = ({ metric }: Field): number => {
    const known = metric.figures.slice(0, points.length).flatMap(({ value }) => value ?? []);
    return known.length > 0 ? known.reduce((a, b) => a + b) / known.length : -Number.MAX_VALUE;
  };
  const ranked = present.toSorted((a, b) => levelOf(b) - levelOf(a));
  return {
    label,
    kinds: ["number", "boolean"]
      .map((kind) => ranked.filter(({ measure }) => measure.kind === kind))
      .filter(({ length }) => length > 0),
    absent: fields.filter((field) => !present.includes(field)).map((field) => field.label),
    first: measures[0],
  };
}

/** A share of the whole as `figure` has it, unless the trials played gave a name all of it or none. */
export function shareText(share: Quantity, figure: string): string {
  if (marginOf(share) === 0) return figure;
  return share.value === 1 ? "all" : share.value === 0 ? "none" : figure;
}
