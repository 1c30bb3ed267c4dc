// The fields of a record in one table.
import { formatEstimate, type Quantity, sharedDecimals } from "../../analysis/format.ts";
import { counted, listed } from "../../analysis/wording.ts";
import type { Cases } from "../cases.ts";
import { heldMetric, type Metric } from "../metric.ts";
import type { Field, RankedRecord } from "../records.ts";
import { type Cell, type Column, type ReportTable, titled, words } from "../table.ts";
import { partCell, SUMMARY_COLUMNS, summariser } from "./distribution.ts";
import { measureTables, remarksOn } from "./measure.ts";
import { type ColumnSet, listCases, metricColumn } from "./sweep.ts";

const MOST_ABSENT = 8;

export function remarksOnRecord(cases: Cases, { kinds, absent, first }: RankedRecord): string[] {
  const names = absent.length > MOST_ABSENT ? counted(absent.length, "other name") : listed(absent);
  return [
    ...new Set(kinds.flat().flatMap(({ measure }) => remarksOn(cases, measure))),
    ...(absent.length > 0 ? [`${first.record?.credited ? "Never credited" : "Never there"}: ${names}.`] : []),
  ];
}

export function recordTables(cases: Cases, { kinds }: RankedRecord, full: boolean): ReportTable[] {
  const together = kinds.flatMap((fields) =>
    cases.axes.length > 0 ? sweptTables(cases, fields) : [rankedTable(cases, fields)],
  );
  if (!full) return together;
  const apart = ({ label, measure }: Field): ReportTable[] => titled(label, measureTables(cases, measure, true));
  return [...together, ...kinds.flat().flatMap(apart)];
}

/** A row for each field, variant by variant. */
function rankedTable({ result, variants }: Cases, fields: Field[]): ReportTable {
  const isBoolean = fields[0].measure.kind === "boolean";
  const summaries = result.cases.map(({ measures }) => fields.map(({ measure }) => measures[measure.name]));
  const summarise = summariser(summaries.flat());
  const estimateCell = (figure: Quantity, decimals: number): Cell => ({
    text: formatEstimate(figure, "probability", decimals),
    value: figure.value,
  });
  /** A column of chances, unless some field has none. */
  const columnOf = (column: Column, metricOf: (field: Field) => Metric | undefined, cellOf = estimateCell) => {
    const metrics = fields.flatMap((field) => metricOf(field) ?? []);
    const all = metrics.flatMap(({ figures }) => figures);
    const decimals = sharedDecimals(all, "probability");
    const cellAt = (variant: number, field: number): Cell => cellOf(metrics[field].figures[variant], decimals);
    return metrics.length < fields.length ? [] : [{ column, cellAt }];
  };
  const isPartial = summaries.flat().some(({ held }) => held.value < 1);
  const chances = [
    ...(isBoolean ? columnOf({ title: "chance", bar: 1 }, ({ metric }) => metric) : []),
    ...columnOf({ title: "share", bar: 1 }, ({ share }) => share),
    ...(isPartial ? columnOf({ title: "counted" }, ({ measure }) => heldMetric(result, measure), partCell) : []),
  ];
  return {
    columns: [
      { title: "name", words: true },
      ...(isBoolean ? [] : SUMMARY_COLUMNS),
      ...chances.map(({ column }) => column),
    ],
    grouping: "variant",
    rows: variants.flatMap((name, variant) =>
      fields.map(({ label }, field) => ({
        group: variants.length > 1 ? name : undefined,
        cells: [
          words(label),
          ...(isBoolean ? [] : summarise(summaries[variant][field])),
          ...chances.map(({ cellAt }) => cellAt(variant, field)),
        ],
      })),
    ),
  };
}

/** A column for each field, and a row for each case. */
function sweptTables(cases: Cases, fields: Field[]): ReportTable[] {
  const tableOf = (title: string, metrics: (Metric | undefined)[]): ReportTable[] => {
    if (metrics.includes(undefined)) return [];
    const [{ unit }] = metrics as Metric[];
    const { length } = cases.result.cases;
    // One column over all the fields gives them the same digits, and one note.
    const all = metricColumn({ title, unit, figures: metrics.flatMap((metric) => metric?.figures ?? []) }, { title });
    const set: ColumnSet = {
      columns: fields.map(({ label }) => ({ title: label })),
      cellsOf: (index) => fields.flatMap((_, field) => all.cellsOf(field * length + index)),
      notes: all.notes,
    };
    return [{ ...listCases(cases, [set]), title }];
  };
  const held = fields.map(({ measure }) => heldMetric(cases.result, measure));
  const isPartial = held.some(({ figures }) => figures.some(({ value }) => value !== 1));
  return [
    ...tableOf(
      fields[0].measure.kind === "boolean" ? "Chance" : "Average",
      fields.map(({ metric }) => metric),
    ),
    ...tableOf(
      "Share of the whole",
      fields.map(({ share }) => share),
    ),
    ...(isPartial ? tableOf("Share of trials counted", held) : []),
  ];
}
