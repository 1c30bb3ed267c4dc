// What `diff` found, in the words that each of its formats lays out.
import { Labels } from "../../analysis/labels.ts";
import type { ClaimChange, DiffResult, InputChange, Status } from "../../analysis/result.ts";
import { counted, listed } from "../../analysis/wording.ts";
import type { ReportTable } from "../table.ts";
import { measuresTable } from "./table.ts";

const MOST = { inputs: 30, summarised: 8, lines: 12, characters: 100 };
const VERDICTS: Record<Status, [was: string, is: string]> = {
  pass: ["held", "holds"],
  fail: ["failed", "fails"],
  undecided: ["was undecided", "is undecided"],
};

export interface DiffParts {
  /** For rules and the trial, `lines` are those that went and came, marked `-` and `+`. */
  inputs: { text: string; lines: string[] }[];
  table: ReportTable;
  claims: { status: Status; turn: string; claim: string; evidence: string }[];
  remarks: string[];
}

/** What stands for a scenario that has no two versions to contrast. */
export function oneLine({ status, against, notes }: DiffResult): string | undefined {
  if (status === "changed") return undefined;
  const said = {
    unchanged: "unchanged",
    added: `new since ${against}`,
    removed: `removed since ${against}`,
    "broken before": `could not be played at ${against}`,
  }[status];
  return [`${said}.`, ...notes].join(" ");
}

export function diffParts(result: DiffResult): DiffParts {
  const { inputs, measures, claims, notes, trials, seed } = result;
  const labels = new Labels(result);
  const more = inputs.length - MOST.inputs;
  const method =
    trials > 0
      ? `${counted(trials, "trial")} in each case, on the same dice before and after (seed ${seed}); ± is a 95% interval.`
      : "Solved exactly.";
  return {
    inputs: [
      ...inputs.slice(0, MOST.inputs).map((change) => ({ text: inputText(change), lines: changedLines(change) })),
      ...(more > 0 ? [{ text: `and ${more} more, which --format json lists`, lines: [] }] : []),
    ],
    table: measuresTable(measures, labels),
    claims: claims.map((change) => {
      const { claim, after, finding } = change;
      const evidence = [labels.case(finding), finding.sentence].filter(Boolean).join(": ");
      return { status: after, turn: turnText(change), claim, evidence };
    }),
    remarks: [
      ...(inputs.length === 0
        ? ["A param or table that the rules use was edited, but in no value that they read."]
        : []),
      ...(measures.length > 0 && measures.every(({ moved }) => moved === 0) ? ["No measure was seen to move."] : []),
      ...notes,
      method,
    ],
  };
}

function turnText({ before, after, failing }: ClaimChange): string {
  if (before === after) return `failed in ${counted(failing[0], "case")}, now fails in ${failing[1]}`;
  return `${before ? `${VERDICTS[before][0]}, now` : "new, and"} ${VERDICTS[after][1]}`;
}

const cut = (text: string): string =>
  text.length > MOST.characters ? `${[...text].slice(0, MOST.characters).join("")}…` : text;

const isCode = ({ of }: InputChange): boolean => of === "rule" || of === "trial";

function inputText(change: InputChange): string {
  const { of, name, before, after, variants } = change;
  const subject =
    of === "value" || of === "play"
      ? name
      : of === "trial"
        ? "the trial"
        : `${of === "sweep" ? "sweep of" : of} ${name}`;
  const where = variants ? ` (in ${listed(variants)})` : "";
  if (after === null) return `${subject} removed${where}`;
  if (before === null) return `${subject} added${after && !isCode(change) ? `: ${cut(after)}` : ""}${where}`;
  return `${subject} ${isCode(change) ? "changed" : `${cut(before)} → ${cut(after)}`}${where}`;
}

/** The lines that only one of the two has. */
function changedLines(change: InputChange): string[] {
  if (!isCode(change) || change.before === null || change.after === null) return [];
  const [before, after] = [change.before, change.after].map((text) => text.split("\n").filter((line) => line.trim()));
  const only = (mark: string, own: string[], other: string[]): string[] => {
    const left = [...other];
    return own.flatMap((line) => {
      const at = left.indexOf(line);
      if (at >= 0) left.splice(at, 1);
      return at >= 0 ? [] : `${mark} ${line}`;
    });
  };
  const lines = [...only("-", before, after), ...only("+", after, before)];
  return lines.length > MOST.lines ? [...lines.slice(0, MOST.lines), `… ${lines.length - MOST.lines} more`] : lines;
}

/** The paragraphs that open a report of before against after. */
export function diffSummary(result: DiffResult): string {
  const { inputs, claims, against, notes } = result;
  const more = inputs.length - MOST.summarised;
  const edits = [...inputs.slice(0, MOST.summarised).map(inputText), ...(more > 0 ? [`and ${more} more`] : [])];
  return [
    ...(edits.length > 0 ? [`Changed from ${against}: ${edits.join("; ")}.`] : []),
    ...claims.map((change) => `The claim ${change.claim}: ${turnText(change)}.`),
    ...notes,
  ].join("\n\n");
}
