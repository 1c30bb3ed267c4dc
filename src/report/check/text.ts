import type { CheckResult, Status } from "../../analysis/result.ts";
import { paint, paragraph, type Style, type Terminal } from "../terminal.ts";
import { tableAsText } from "../text-table.ts";
import { type CheckEntry, entriesOf, placeText, remarksOnCheck, totalOf } from "./entries.ts";

const MARKS: Record<Status, [string, Style]> = {
  pass: ["pass", "green"],
  fail: ["FAIL", "red"],
  undecided: ["UNDECIDED", "yellow"],
};

export function renderCheckText(results: CheckResult[], terminal: Terminal): string {
  const lines = (text: string, indent: number, style?: Style): string[] => paragraph(text, terminal, indent, style);
  const entryLines = ({ status, name, source, table, details }: CheckEntry): string[] => {
    const [mark, style] = MARKS[status];
    const [first, ...rest] = lines(name, mark.length + 4);
    return [
      `  ${paint(mark, style, terminal)}  ${first.trimStart()}`,
      ...rest,
      ...(source && status !== "pass" ? lines(placeText(source), 8, "dim") : []),
      ...(table ? tableAsText(table, { ...terminal, width: terminal.width - 6 }) : []).map((line) =>
        `      ${line}`.trimEnd(),
      ),
      ...details.flatMap((detail) => {
        const [head, ...tail] = lines(detail, 10, status === "pass" ? "dim" : undefined);
        return [head.slice(2), ...tail];
      }),
    ];
  };
  const sections = results.map((result) =>
    [
      ...lines(`${result.title} (${result.file})`, 0, "bold"),
      ...entriesOf(result).flatMap(entryLines),
      ...remarksOnCheck(result).flatMap((remark) => lines(remark, 2)),
    ].join("\n"),
  );
  const total = results.some((result) => entriesOf(result).length > 0)
    ? [paint(`${totalOf(results)}.`, "bold", terminal)]
    : [];
  return `${[...sections, ...total].join("\n\n")}\n`;
}
