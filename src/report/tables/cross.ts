import { formatEstimate, NOTHING } from "../../analysis/format.ts";
import type { Cross } from "../../analysis/result.ts";
import type { Cases } from "../cases.ts";
import { EVERY_VALUE } from "../histogram.ts";
import { crossTitle, JOINT_BINNING, jointOf } from "../joint.ts";
import { chance } from "../metric.ts";
import { abridge, type Cell, type ReportTable, words } from "../table.ts";
import { chanceDecimals, shareCell } from "./distribution.ts";
import { marginNotes } from "./sweep.ts";

const MOST_CASES = 6;

const sum = (chances: number[]): number =>
  Math.min(
    1,
    chances.reduce((a, b) => a + b, 0),
  );

/** A joint table for each case, with its totals. */
export function crossTables(cases: Cases, cross: Cross, full: boolean): ReportTable[] {
  const indexes = [...cross.cases.keys()].slice(0, full ? undefined : MOST_CASES);
  return indexes.map((index) => {
    const table = crossTable(cases, cross, index, full);
    const isCut = index === indexes.length - 1 && indexes.length < cross.cases.length;
    return isCut ? abridge(table, `The first ${indexes.length} of ${cross.cases.length} cases.`) : table;
  });
}

export function crossTable(cases: Cases, cross: Cross, index: number, full: boolean): ReportTable {
  const { rows, columns, grids } = jointOf(cases, cross, [index], full ? EVERY_VALUE : JOINT_BINNING);
  const [{ chances, held, counted }] = grids;
  const decimals = chanceDecimals([counted]);
  const lines = [...chances, columns.labels.map((_, column) => sum(chances.map((row) => row[column])))];
  const whole = { text: counted.pmf.length > 0 ? "100%" : NOTHING, value: counted.pmf.length > 0 ? 1 : null };
  const totalOf = (row: number): Cell =>
    row === chances.length || chances.length === 1 ? whole : shareCell(sum(lines[row]), counted, decimals);
  const cellAt = (row: number, p: number): Cell =>
    row === chances.length && columns.labels.length === 1 ? whole : shareCell(p, counted, decimals);
  return {
    title: [crossTitle(cases, cross), cases.nameAt(index)].filter(Boolean).join(": "),
    columns: [
      { title: rows.title, words: true },
      ...columns.labels.map((title) => ({ title, group: columns.title })),
      { title: "total" },
    ],
    rows: [...rows.labels, "total"].map((label, row) => ({
      cells: [words(label), ...lines[row].map((p) => cellAt(row, p)), totalOf(row)],
    })),
    notes: [
      ...marginNotes({ figures: [chance(0.5, counted)], unit: "probability" }, decimals),
      ...(held.value === 1 ? [] : [`Counted in ${formatEstimate(held, "probability")} of trials.`]),
    ],
    abridged: rows.isGrouped || columns.isGrouped ? "Some values are grouped." : undefined,
  };
}
