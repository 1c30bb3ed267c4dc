import type { CheckResult, Status } from "../../analysis/result.ts";
import { escapeMarkdown, markdownCode } from "../escape.ts";
import { tableAsMarkdown } from "../markdown-table.ts";
import { type CheckEntry, entriesOf, placeText, remarksOnCheck, totalOf } from "./entries.ts";

const MARKS: Record<Status, string> = { pass: "✅ pass", fail: "❌ **fail**", undecided: "⚠️ **undecided**" };

/** For a job summary or a pull request. */
export function renderCheckMarkdown(results: CheckResult[]): string {
  const sections = results.flatMap((result) => [
    `### ${escapeMarkdown(result.title)}`,
    entriesOf(result).flatMap(entryLines).join("\n"),
    escapeMarkdown(remarksOnCheck(result).join(" ")),
  ]);
  return `${[`## Balance check: ${totalOf(results)}`, ...sections].filter(Boolean).join("\n\n")}\n`;
}

function entryLines({ status, name, source, table, details }: CheckEntry): string[] {
  const place = source && status !== "pass" ? ` (${escapeMarkdown(placeText(source))})` : "";
  const head = `- ${MARKS[status]} ${source ? markdownCode(name) : escapeMarkdown(name)}${place}`;
  const rows = table ? ["", tableAsMarkdown(table).replace(/^(?=.)/gm, "  "), ""] : [];
  return [head, ...rows, ...details.map((detail) => `  - ${escapeMarkdown(detail)}`)];
}
