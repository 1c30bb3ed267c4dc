// The tables of `oddsmith roll`, where the expressions stand side by side.
import type { MeasureHeading } from "../../analysis/result.ts";
import type { Cases } from "../cases.ts";
import { type Binning, EVERY_VALUE } from "../histogram.ts";
import { metricOf } from "../metric.ts";
import { type ReportTable, titled } from "../table.ts";
import { chanceTable, summaryTable, valuesTable } from "./distribution.ts";
import { measureTables, subjectsAt, tablesAt } from "./measure.ts";
import {
  type ColumnSet,
  gridOf,
  listCases,
  metricColumn,
  outcomeColumns,
  summaryColumns,
  valueColumns,
} from "./sweep.ts";

/** Long enough for a d100. */
const BINNING: Binning = { whole: 25, tail: 0.00005, most: 120 };
const MOST_VALUES_ACROSS = 16;

export function rollTables(cases: Cases, full = false): ReportTable[] {
  const { measures } = cases.result;
  if (cases.axes.length === 0) return sideBySide(cases, full ? EVERY_VALUE : BINNING);
  const apart = (measure: MeasureHeading): ReportTable[] => titled(measure.label, measureTables(cases, measure, full));
  if (full) return measures.flatMap(apart);
  if (cases.axes.length > 1) {
    return measures.flatMap((measure) =>
      measure.kind === "name" || measure.kind === "series" ? apart(measure) : [gridOf(cases, metricOf(cases, measure))],
    );
  }
  const together = measures.filter(({ kind }) => kind !== "series");
  const sets = together.map((measure) => columnsOf(cases, measure));
  return [
    ...(sets.length > 0 ? [listCases(cases, sets)] : []),
    ...measures.filter(({ kind }) => kind === "series").flatMap(apart),
  ];
}

function columnsOf(cases: Cases, measure: MeasureHeading): ColumnSet {
  const { kind, label } = measure;
  if (kind === "boolean") return metricColumn(metricOf(cases, measure), { title: label, bar: 1 });
  const set =
    kind === "name"
      ? outcomeColumns(cases, measure)
      : (valueColumns(cases, measure, MOST_VALUES_ACROSS) ?? summaryColumns(cases, measure));
  return { ...set, columns: set.columns.map((column) => ({ ...column, group: label })) };
}

function sideBySide(cases: Cases, binning: Binning): ReportTable[] {
  const { measures } = cases.result;
  const [steps] = cases.points;
  return measures.flatMap((measure) => {
    const alike = measures.filter(({ kind }) => kind === measure.kind);
    if (alike.length === 1 || measure.kind === "name" || measure.kind === "series") {
      return titled(measure.label, tablesAt(cases, measure, steps, binning));
    }
    if (measure !== alike[0]) return [];
    const subjects = alike.map((each) => ({ ...subjectsAt(cases, each, steps)[0], label: each.label }));
    return measure.kind === "boolean"
      ? [chanceTable(subjects)]
      : [summaryTable(subjects), valuesTable(subjects, binning)];
  });
}
