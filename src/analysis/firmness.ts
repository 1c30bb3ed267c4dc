// How a claim stands over the values of an assumption, in stretches and in words.
import type { Assumption } from "../scenario/scenario.ts";
import type { Firmness, PointValue, Status, Verdict } from "./result.ts";
import { worst } from "./status.ts";
import { listed, valueText } from "./wording.ts";

type Stretch = Firmness["stretches"][number];

/** A claim at one value. */
export type Standing = Pick<Stretch, "status" | "reason">;

const VERBS = { pass: "holds", fail: "fails", undecided: "is undecided", refused: "cannot be played" };

/** The worst that a claim comes to, as written or at any assumed value. */
export function firmStatus({ status, assumptions = [] }: Verdict): Status {
  return worst([status, ...assumptions.map((each) => each.status)]);
}

/** `tried` is ascending for a range, and as written for a list. */
export function firmnessOf({ span, value }: Assumption, tried: (Standing & { value: PointValue })[]): Firmness {
  const isRange = span.is === "range";
  const stretches: Stretch[] = [];
  for (const { value, ...standing } of tried) {
    const same = isRange ? stretches.slice(-1) : stretches;
    const stretch = same.find(({ status }) => status === standing.status);
    if (stretch) stretch.values.push(value);
    else stretches.push({ ...standing, values: [value] });
  }
  const phrases = stretches.map(({ status, values, reason }, at) => {
    const texts = values.map(valueText);
    const [from, to] = [texts[0], texts.at(-1)];
    let where = `at ${listed(texts)}`;
    if (isRange && from !== to) where = at === 0 && stretches.length > 1 ? `up to ${to}` : `from ${from} to ${to}`;
    return `${VERBS[status]} ${isRange && stretches.length === 1 ? "throughout, " : ""}${where}${reason ? ` (${reason})` : ""}`;
  });
  return {
    path: span.text,
    value,
    status: worst(stretches.map(({ status }) => (status === "refused" ? "undecided" : status))),
    stretches,
    sentence: `${phrases.join("; ")}.`,
  };
}
