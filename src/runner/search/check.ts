// The gate: claims and a baseline, sampled only for as long as something is undecided.

import { type Baseline, recordBaseline } from "../../analysis/baseline/baseline.ts";
import { BaselineWatch } from "../../analysis/baseline/watch.ts";
import { type Claim, readClaims, refuseEquality } from "../../analysis/claims/claims.ts";
import { TermEvaluator } from "../../analysis/claims/evaluate.ts";
import { type Judged, judge } from "../../analysis/claims/judge.ts";
import { RISK, tailFor, verdictOf } from "../../analysis/claims/verdict.ts";
import { firmStatus } from "../../analysis/firmness.ts";
import { cdfMargin } from "../../analysis/intervals.ts";
import { playNotes } from "../../analysis/play-sentences.ts";
import { type CheckResult, RESULT_FORMAT } from "../../analysis/result.ts";
import { worst } from "../../analysis/status.ts";
import { counted, percent } from "../../analysis/wording.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import type { Pool } from "../pool.ts";
import { Evidence, LAST_RESORT, looksUpTo } from "./evidence.ts";
import { withFirmness } from "./firmness.ts";

/** The share of the tolerance that two samples' margins may take, and still leave room for their chance difference. */
const ROOM_FOR_MARGINS = 0.6;

export interface CheckOptions {
  version: string;
  /** The scenario's file, as messages should name it. */
  file?: string;
  baseline?: { file: string; recorded: Baseline };
  /** The scenario was cut down to some of its variants, so the baseline's others have not been removed. */
  someVariants?: boolean;
  /** A claim must also hold at every assumed value. */
  firm?: boolean;
}

/** Judges a scenario's claims, and its drift from a baseline. Build the scenario with `buildWithClaims`. */
export async function checkScenario(scenario: Scenario, pool: Pool, options: CheckOptions): Promise<CheckResult> {
  const result = await check(new Evidence(scenario, pool), looksUpTo(scenario.settings.trials), options);
  return withAssumptions(result, scenario, pool, options.firm);
}

/** Makes a new baseline from the whole budget, and judges the claims by the same trials. */
export async function recordScenario(
  scenario: Scenario,
  pool: Pool,
  { version, file, firm }: CheckOptions,
): Promise<{ baseline: Baseline; result: CheckResult }> {
  const evidence = new Evidence(scenario, pool);
  const all = scenario.cases.map((_, at) => at);
  const { trials } = scenario.settings;
  await evidence.solveInBatches(all);
  await evidence.sample(all, trials);
  const result = await withAssumptions(await check(evidence, [trials], { version, file }), scenario, pool, firm);
  if (evidence.unsolved(all).length > 0) result.notes.push(...tooFewTrials(scenario, trials));
  return { baseline: recordBaseline(scenario, evidence.observe), result };
}

async function withAssumptions(plain: CheckResult, scenario: Scenario, pool: Pool, firm = false): Promise<CheckResult> {
  const result = await withFirmness(plain, scenario, pool);
  return firm ? { ...result, firm, status: worst([result.status, ...result.verdicts.map(firmStatus)]) } : result;
}

async function check(evidence: Evidence, looks: number[], options: CheckOptions): Promise<CheckResult> {
  const { scenario } = evidence;
  const { version, file = scenario.files[0].path, baseline, someVariants } = options;
  const claims = readClaims(scenario);
  const watch = baseline && new BaselineWatch(scenario, baseline.recorded, someVariants);
  const risk = RISK / (looks.length * (claims.length + (watch ? 1 : 0)));
  const judged = claims.map((): Judged[] => []);
  const undecided = (claim: number, instance: number): boolean =>
    (judged[claim][instance]?.status ?? "undecided") === "undecided";
  const claimedCases = (): number[] =>
    claims.flatMap(({ instances }, at) =>
      instances.flatMap(({ cases }, each) => (undecided(at, each) ? [...cases.values()] : [])),
    );
  const openCases = (): number[] => [...claimedCases(), ...(watch?.open() ?? [])];
  const look = (last: boolean): void => {
    claims.forEach((claim, at) => {
      const evaluator = new TermEvaluator(evidence.observe, {
        mode: "verdict",
        tail: tailFor(claim, risk),
        early: !last,
      });
      claim.instances.forEach((instance, each) => {
        if (undecided(at, each)) judged[at][each] = judge(claim, instance, evaluator);
      });
    });
    watch?.look(evidence.observe, risk, last);
  };

  if (evidence.answers.size === 0) await evidence.solveInBatches(openCases());
  for (const claim of claims) await solveForEquality(claim, evidence);
  await evidence.sampleWhileOpen(looks, openCases, look);
  if (await evidence.solveAsLastResort(claimedCases())) look(true);

  const verdicts = claims.map((claim, at) => verdictOf(claim, judged[at]));
  const drift = baseline && watch?.verdict(baseline.file, evidence.observe);
  const sampledRecord = baseline?.recorded.cases.find(({ trials }) => trials > 0);
  const fewest = Math.min(scenario.settings.trials, sampledRecord?.trials ?? Number.POSITIVE_INFINITY);
  return {
    format: RESULT_FORMAT,
    kind: "check",
    version,
    file,
    title: scenario.title,
    seed: scenario.settings.seed,
    status: worst([...verdicts, ...(drift ? [drift] : [])].map(({ status }) => status)),
    budget: scenario.settings.trials,
    trials: evidence.trials,
    solved: [...evidence.answers.values()].filter(({ method }) => method === "exact").length,
    verdicts,
    baseline: drift,
    notes: [
      ...(drift?.status === "undecided" && (sampledRecord || evidence.trials > 0)
        ? tooFewTrials(scenario, fewest)
        : []),
      ...playNotes(scenario.variants),
    ],
  };
}

async function solveForEquality(claim: Claim, evidence: Evidence): Promise<void> {
  if (claim.links.every(({ relation }) => relation !== "==")) return;
  for (const at of evidence.unsolved(claim.instances.flatMap(({ cases }) => [...cases.values()])))
    if (!(await evidence.solve([at], LAST_RESORT.each))) refuseEquality(claim);
}

function tooFewTrials({ settings: { tolerance } }: Scenario, trials: number): string[] {
  const margins = 2 * cdfMargin(trials, RISK / (2 * looksUpTo(trials).length));
  if (margins <= ROOM_FOR_MARGINS * tolerance) return [];
  if (tolerance === 0) return ["Sampling cannot show a drift to be within a tolerance of 0."];
  const needed = Number((1.1 * trials * (margins / (ROOM_FOR_MARGINS * tolerance)) ** 2).toPrecision(2));
  return [
    `${counted(trials, "trial")} may be too few to show that a drift is within ${percent(tolerance)}. ` +
      `Record and check with about ${counted(needed, "trial")}, or raise the tolerance.`,
  ];
}
