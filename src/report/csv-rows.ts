import Papa from "papaparse";
import { defused } from "./escape.ts";
import { flattened, type ReportTable } from "./table.ts";

export type CsvValue = string | number | boolean | null | undefined;

const field = (value: CsvValue): string => (typeof value === "string" ? defused(value) : String(value ?? ""));

export function rowsAsCsv(rows: CsvValue[][]): string {
  return `${Papa.unparse(
    rows.map((row) => row.map(field)),
    { newline: "\n" },
  )}\n`;
}

/** For a file or a download, never for standard output. Without the mark, Excel on Windows misreads UTF-8. */
export function asCsvFile(csv: string): string {
  return `\ufeff${csv}`;
}

/** With unrounded figures, and chances from 0 to 1. */
export function tableAsCsv(table: ReportTable): string {
  const { columns, rows } = flattened({ ...table, rows: table.rows.filter(({ foot }) => !foot) });
  return rowsAsCsv([
    columns.map(({ title }) => title),
    ...rows.map(({ cells }) => cells.map(({ text, value }) => (value === undefined ? text : value))),
  ]);
}
