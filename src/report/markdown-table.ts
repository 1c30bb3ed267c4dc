import { escapeMarkdown } from "./escape.ts";
import { flattened, notesOf, type ReportTable } from "./table.ts";

/** The table and its notes, without its title. */
export function tableAsMarkdown(table: ReportTable): string {
  const { columns, rows } = flattened(table);
  const line = (cells: string[]): string => `| ${cells.join(" | ")} |`;
  const lines = [
    line(columns.map(({ title }) => escapeMarkdown(title))),
    line(columns.map((column) => (column.words ? "---" : "---:"))),
    ...rows.map(({ cells }) => line(cells.map(({ text }) => escapeMarkdown(text)))),
  ];
  return [...(rows.length > 0 ? [lines.join("\n")] : []), ...notesOf(table).map(escapeMarkdown)].join("\n\n");
}

/** The same, under its title in bold. */
export function titledTableBlocks(table: ReportTable): string[] {
  return [...(table.title ? [`**${escapeMarkdown(table.title)}**`] : []), tableAsMarkdown(table)];
}
