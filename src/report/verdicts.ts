// What reports say of claims and their assumptions.
import type { Labels } from "../analysis/labels.ts";
import type { Verdict } from "../analysis/result.ts";
import { countStatuses } from "../analysis/status.ts";
import { bothOrAll, listed, valueText } from "../analysis/wording.ts";
import { withCommas } from "../language/limits.ts";

/** It holds as written, but was not shown to hold at every assumed value. */
export const isShaky = ({ status, assumptions = [] }: Verdict): boolean =>
  status === "pass" && assumptions.some((each) => each.status !== "pass");

/** Those that a report names at its top. */
export const troubledOf = (verdicts: Verdict[]): Verdict[] =>
  verdicts.filter((each) => each.status === "fail" || isShaky(each));

/** A line for each assumption that the claim may turn on, and one for all the others. */
export function firmnessLines({ assumptions = [] }: Verdict, labels?: Labels): string[] {
  const name = (path: string): string => labels?.pathToEdit(path) ?? path;
  const firm = assumptions.filter(({ status }) => status === "pass").map(({ path }) => name(path));
  return [
    ...assumptions
      .filter(({ status }) => status !== "pass")
      .map(({ path, value, sentence }) => `As ${name(path)} changes (now ${valueText(value)}), it ${sentence}`),
    ...(firm.length > 0 ? [`It holds throughout the assumed values of ${listed(firm)}.`] : []),
  ];
}

/** `2 rest on an assumption`. Nothing when no claim that holds has any. */
export function firmnessTally(verdicts: Verdict[]): string | undefined {
  const held = verdicts.filter(({ status, assumptions }) => status === "pass" && assumptions);
  if (held.length === 0) return undefined;
  const turning = held.filter(({ assumptions }) => assumptions?.some(({ status }) => status === "fail")).length;
  const open = held.filter(isShaky).length - turning;
  const parts = [
    ...(turning > 0 ? [`${turning} ${turning === 1 ? "rests" : "rest"} on an assumption`] : []),
    ...(open > 0 ? [`${open} ${open === 1 ? "is" : "are"} open at some assumed value`] : []),
  ];
  return listed(parts) || "none rests on an assumption";
}

export const VERDICT_WORDS = { pass: "holds", fail: "fails", undecided: "undecided" } as const;
export const VERDICT_MARKS = { pass: "✓", fail: "✗", undecided: "?" } as const;

/** `3 of 4 claims hold, 1 fails; 2 rest on an assumption`. */
export function tallyOf(verdicts: Verdict[]): string {
  const firmness = firmnessTally(verdicts);
  if (firmness && verdicts.length === 1)
    return `The claim holds${firmness.startsWith("1") ? `, but ${firmness.slice(2)}` : " at every assumed value"}`;
  return statusTally(verdicts) + (firmness ? `; ${firmness}` : "");
}

function statusTally(verdicts: Verdict[]): string {
  const { pass: passed, fail: failed, undecided: open } = countStatuses(verdicts.map(({ status }) => status));
  if (verdicts.length === 1) return `The claim ${open > 0 ? "is " : ""}${VERDICT_WORDS[verdicts[0].status]}`;
  const all = verdicts.length === 2 ? "Both claims" : `All ${verdicts.length} claims`;
  if (passed === verdicts.length) return `${all} hold`;
  if (open === verdicts.length) return `${all} are undecided`;
  return [
    `${passed} of ${verdicts.length} claims ${passed === 1 ? "holds" : "hold"}`,
    ...(failed > 0 ? [`${failed} ${failed === 1 ? "fails" : "fail"}`] : []),
    ...(open > 0 ? [`${open} ${open === 1 ? "is" : "are"} undecided`] : []),
  ].join(", ");
}

/** The figures behind a verdict: its worst case, or its closest. */
export function evidenceFor({ status, counts, findings }: Verdict, labels: Labels): string {
  const [worst] = findings;
  if (!worst) return "";
  const total = counts.pass + counts.fail + counts.undecided;
  const name = labels.case(worst);
  if (total === 1) return worst.sentence;
  const share = counts[status] === total ? bothOrAll(total) : `${counts[status]} of ${withCommas(total)}`;
  const word = { pass: "Holds", fail: "Fails", undecided: "Undecided" }[status];
  return `${word} in ${share} cases. ${status === "fail" ? "Worst" : "Closest"}${name && ` for “${name}”`}: ${worst.sentence}`;
}
