// What `check` found, in the one shape that each of its formats lays out.

import { firmStatus } from "../../analysis/firmness.ts";
import { exactly, formatFigure } from "../../analysis/format.ts";
import { NoLabels } from "../../analysis/labels.ts";
import type { BaselineVerdict, CaseName, CheckResult, Status, Verdict } from "../../analysis/result.ts";
import { countStatuses } from "../../analysis/status.ts";
import { caseText, counted, listed } from "../../analysis/wording.ts";
import { withCommas } from "../../language/limits.ts";
import { measuresTable } from "../diff/table.ts";
import type { ReportTable } from "../table.ts";
import { firmnessLines, firmnessTally } from "../verdicts.ts";

const MOST_DRIFTS = 20;

/** A claim, or a baseline. */
export interface CheckEntry {
  status: Status;
  name: string;
  /** A claim's place. A baseline has none. */
  source?: Verdict["source"];
  /** For a baseline that failed: one row for each measure, which comes before the details. */
  table?: ReportTable;
  /** What failed or is undecided, case by case. For a claim that passed, the case that came nearest to failing. */
  details: string[];
}

export function entriesOf({ verdicts, baseline, firm }: CheckResult): CheckEntry[] {
  const claims = verdicts.map((verdict): CheckEntry => {
    const { details, ...entry } = claimEntry(verdict);
    const status = firm ? firmStatus(verdict) : entry.status;
    const asWritten = entry.status === "pass" && status !== "pass" ? ["It holds as written."] : [];
    return { ...entry, status, details: [...asWritten, ...details, ...firmnessLines(verdict)] };
  });
  return [...claims, ...(baseline ? [baselineEntry(baseline)] : [])];
}

function told(found: CaseName & { sentence: string; status: Status }, overall: Status): string {
  const lead = [found.status === overall ? "" : `(${found.status})`, caseText(found)].filter(Boolean).join(" ");
  return lead ? `${lead}: ${found.sentence}` : found.sentence;
}

function claimEntry({ claim: name, source, status, counts, findings }: Verdict): CheckEntry {
  const all = counts.pass + counts.fail + counts.undecided;
  if (status === "pass") {
    const closest = told(findings[0], status);
    return { status, name, source, details: [all > 1 ? `Closest of ${withCommas(all)}: ${closest}` : closest] };
  }
  const shown = findings.filter((each) => each.status !== "pass").map((each) => told(each, status));
  return { status, name, source, details: all > 1 ? [...shown, tally(counts, shown.length)] : shown };
}

function baselineEntry({
  file,
  tolerance,
  status,
  counts,
  coarse,
  drifts,
  unchanged,
  measures,
}: BaselineVerdict): CheckEntry {
  const name = `within ${formatFigure(exactly(tolerance), "probability")} of ${file}`;
  // Below the table, the surest drift is enough to say why it failed. With no table, each measure has its surest.
  const seen = new Set<string | undefined>();
  const firsts = drifts.filter(
    ({ change, measure }) => change !== "drift" || seen.size < seen.add(status === "fail" ? undefined : measure).size,
  );
  const shown = firsts.slice(0, MOST_DRIFTS).map((each) => told(each, status));
  const same = unchanged === counts.pass ? "; their inputs are as recorded" : `, ${unchanged} with inputs as recorded`;
  const details =
    status === "pass"
      ? [`${counted(counts.pass, "measure")} compared${unchanged > 0 ? same : ""}.`]
      : [...shown, tally(counts, shown.length)];
  if (coarse > 0)
    details.push(
      `${withCommas(coarse)} passed as a share of all trials, being counted too seldom to be checked more closely.`,
    );
  if (status === "fail") details.push("If the change is meant, record it with check --update.");
  return { status, name, table: measures?.length ? measuresTable(measures, new NoLabels()) : undefined, details };
}

/** The table and the details, for a format that has only lines. */
export function linesOf({ table, details }: CheckEntry): string[] {
  const rows = table?.rows.map(({ cells }) => {
    const [measure, before, after, change, , where] = cells.map(({ text }) => text);
    return `${measure}: ${before} → ${after} (${change})${where ? ` for ${where}` : ""}.`;
  });
  return [...(rows ?? []), ...details];
}

function tally(counts: Record<Status, number>, shown: number): string {
  const more = counts.fail + counts.undecided > shown ? `; the first ${shown === 1 ? "is" : `${shown} are`} shown` : "";
  return `In all, ${countsText(counts)}${more}.`;
}

function countsText({ pass, fail, undecided }: Record<Status, number>): string {
  const parts = [
    fail > 0 ? `${withCommas(fail)} failed` : "",
    undecided > 0 ? `${withCommas(undecided)} undecided` : "",
    pass > 0 ? `${withCommas(pass)} passed` : "",
  ];
  return listed(parts.filter(Boolean));
}

/** `1 failed and 4 passed`, over every file. */
export function totalOf(results: CheckResult[]): string {
  const counts = countStatuses(results.flatMap(entriesOf).map(({ status }) => status));
  return countsText(counts) || "nothing was checked";
}

/** How the figures were had, and what to do about what is undecided. */
export function remarksOnCheck(result: CheckResult): string[] {
  const { verdicts, trials, budget, solved, recorded, notes } = result;
  const ways = [
    solved > 0 ? `${counted(solved, "case")} solved exactly` : "",
    trials > 0 ? `${counted(trials, "trial")} played, of at most ${withCommas(budget)} in each case` : "",
  ].filter(Boolean);
  const firmness = firmnessTally(verdicts);
  const tooClose = verdicts.some(({ findings }) =>
    findings.some((each) => each.status === "undecided" && each.trials > 0),
  );
  return [
    ...(recorded ? [`Recorded ${recorded}.`] : []),
    ...notes,
    ...(firmness ? [`Of the claims that hold as written, ${firmness}.`] : []),
    ...(tooClose ? ["To decide an undecided claim, allow more trials, or give the claim more room."] : []),
    ...(ways.length > 0 ? [`${ways.join("; ")}.`] : []),
  ];
}

export function placeText({ file, line, column }: Verdict["source"]): string {
  return `${file}:${line}:${column}`;
}
