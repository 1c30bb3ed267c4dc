import { positionOf } from "../../language/source.ts";
import type { Verdict } from "../result.ts";
import { countStatuses, GRAVITY, worst } from "../status.ts";
import type { Claim } from "./claims.ts";
import { type Observe, TermEvaluator } from "./evaluate.ts";
import { type Judged, judge } from "./judge.ts";

/** The chance of any false verdict in one file, over all its claims and looks. */
export const RISK = 0.001;
const MOST_FINDINGS = 20;

/** A claim's share of the risk at one look, spread over both ends of every bound that it may use. */
export function tailFor({ instances, statistics, links }: Claim, risk: number): number {
  const bounds = statistics.length + (statistics.length > 1 ? links.length : 0);
  return risk / (2 * bounds * instances.length);
}

/** Verdicts from the trials that there are. */
export function judgeOnce(claims: Claim[], observe: Observe): Verdict[] {
  return claims.map((claim) => {
    const evaluator = new TermEvaluator(observe, { mode: "verdict", tail: tailFor(claim, RISK / claims.length) });
    return verdictOf(
      claim,
      claim.instances.map((instance) => judge(claim, instance, evaluator)),
    );
  });
}

export function verdictOf({ text, place }: Claim, judged: Judged[]): Verdict {
  const { line, column } = positionOf(place);
  const statuses = judged.map(({ status }) => status);
  const gravest = [...judged].sort((a, b) => GRAVITY[a.status] - GRAVITY[b.status] || a.room - b.room || 0);
  return {
    claim: text,
    source: { file: place.file.name, line, column },
    status: worst(statuses),
    counts: countStatuses(statuses),
    findings: gravest.slice(0, MOST_FINDINGS).map(({ finding }) => finding()),
  };
}
