import type { Labels } from "../analysis/labels.ts";
import type { Result, Status, Verdict } from "../analysis/result.ts";
import { Cases } from "./cases.ts";
import { headlinesOf, paragraphsOf } from "./findings.ts";
import type { ReportOptions } from "./options.ts";
import { type Section, sectionsOf } from "./outline.ts";
import { isRoll, methodLine } from "./provenance.ts";
import { shortened } from "./table.ts";
import { PLAIN_TERMINAL, paint, paragraph, type Style, type Terminal, widthOf } from "./terminal.ts";
import { tableAsText } from "./text-table.ts";
import { evidenceFor, firmnessLines, isShaky, tallyOf, VERDICT_MARKS } from "./verdicts.ts";

/** Prose is hard to read in longer lines than this, however wide the window. */
const PROSE_WIDTH = 110;
const MOST_ROWS = 64;
/** Past this many, the claims that hold are only counted. */
const MOST_CLAIMS = 4;
const STYLES: Record<Status, Style> = { pass: "green", fail: "red", undecided: "yellow" };

export function renderText(result: Result, options: ReportOptions = {}): string {
  const terminal = { width: options.width ?? PLAIN_TERMINAL.width, color: options.color ?? false };
  const cases = new Cases(result);
  const bare = options.onlyTables || isRoll(result);
  const mostRows = bare || options.full ? Number.POSITIVE_INFINITY : MOST_ROWS;
  const blocks = [
    ...(isRoll(result) ? [] : [prose(result.title, terminal, "bold")]),
    ...(bare ? [] : opening(cases, terminal, options.full)),
    ...sectionsOf(cases, options).flatMap((section) => sectionBlocks(section, mostRows, terminal)),
    prose(methodLine(result), terminal, "dim"),
  ];
  const filled = blocks.filter((lines) => lines.length > 0);
  return `${filled.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

function prose(text: string, terminal: Terminal, style?: Style, indent = ""): string[] {
  return paragraph(text, { ...terminal, width: Math.min(terminal.width, PROSE_WIDTH) }, indent.length, style);
}

/** A paragraph that hangs from a mark. */
function item(mark: string, lines: string[]): string[] {
  return lines.map((line, at) => (at === 0 ? mark + line.slice(1) : line));
}

function opening(cases: Cases, terminal: Terminal, full = false): string[][] {
  const { verdicts } = cases.result;
  const headlines = headlinesOf(cases).flatMap(({ about, text }) => {
    const [first, ...rest] = prose(`${about}: ${text}`, terminal, undefined, "  ");
    return item("•", [first.replace(`${about}:`, (lead) => paint(lead, "bold", terminal)), ...rest]);
  });
  const shown =
    full || verdicts.length <= MOST_CLAIMS
      ? verdicts
      : verdicts.filter((each) => each.status !== "pass" || isShaky(each));
  const tally = tallyOf(verdicts) + (shown.length < verdicts.length ? " (--full lists them)" : "");
  const claims = shown.flatMap((verdict) => verdictLines(verdict, cases.labels, terminal));
  return [
    ...paragraphsOf(cases.result).map((text) => prose(text, terminal)),
    headlines,
    verdicts.length > 0 ? [...prose(tally, terminal, "bold"), ...claims] : [],
  ];
}

function verdictLines(verdict: Verdict, labels: Labels, terminal: Terminal): string[] {
  const { status, claim } = verdict;
  const lines = item(paint(VERDICT_MARKS[status], STYLES[status], terminal), prose(claim, terminal, undefined, "  "));
  return [
    ...lines,
    ...(status === "pass" ? [] : prose(evidenceFor(verdict, labels), terminal, STYLES[status], "    ")),
    ...firmnessLines(verdict, labels).flatMap((line) => prose(line, terminal, undefined, "    ")),
  ];
}

function sectionBlocks({ title, remarks, tables }: Section, mostRows: number, terminal: Terminal): string[][] {
  const drawn = tables.map((table) => tableAsText(shortened(table, mostRows), terminal));
  const said = remarks.flatMap((remark) => prose(remark, terminal, "dim"));
  if (title === undefined) return [...drawn, said];
  const lines = prose(title, terminal, "bold");
  const room = Math.min(terminal.width, PROSE_WIDTH) - widthOf(title) - 1;
  if (room > 2) lines[0] += ` ${paint("─".repeat(room), "dim", terminal)}`;
  return [[...lines, ...said, ...(drawn[0] ?? [])], ...drawn.slice(1)];
}
