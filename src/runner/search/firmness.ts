// Moves each assumption in turn over its values, and finds where each claim turns.
import { type Claim, readClaims } from "../../analysis/claims/claims.ts";
import { TermEvaluator } from "../../analysis/claims/evaluate.ts";
import { judge } from "../../analysis/claims/judge.ts";
import { RISK, tailFor } from "../../analysis/claims/verdict.ts";
import { firmnessOf, type Standing } from "../../analysis/firmness.ts";
import type { Firmness, Verdict } from "../../analysis/result.ts";
import { worst } from "../../analysis/status.ts";
import { Refusal } from "../../language/diagnostic.ts";
import type { Value } from "../../language/values.ts";
import { evenMarks, marksOf } from "../../scenario/read/span.ts";
import type { Assumption, Scenario } from "../../scenario/scenario.ts";
import type { Pool } from "../pool.ts";
import { Evidence, looksUpTo } from "./evidence.ts";

const DIGITS = 3;
/** A range of this many steps is tried whole, and a longer one is scanned in `SCANNED` steps. */
const ALL_TRIED = 12;
const SCANNED = 8;
/** An undecided value costs every trial, so the edge of such a stretch is found only to this share of the range. */
const ROUGH_EDGE = 1 / 32;

/** The verdicts, in the order of the scenario's claims, with how each stands as the assumptions move. */
export async function withFirmness<Judged extends { verdicts: Verdict[] }>(
  result: Judged,
  scenario: Scenario,
  pool: Pool,
): Promise<Judged> {
  const found: Firmness[][] = [];
  for (const assumption of scenario.assumptions) found.push(await moveAssumption(scenario, assumption, pool));
  return addFirmness(result, found);
}

/** `found` has, for each assumption, what `moveAssumption` gave. */
export function addFirmness<Judged extends { verdicts: Verdict[] }>(result: Judged, found: Firmness[][]): Judged {
  if (found.length === 0) return result;
  const verdicts = result.verdicts.map((verdict, at) => ({ ...verdict, assumptions: found.map((each) => each[at]) }));
  return { ...result, verdicts };
}

/** One finding for each claim. */
export async function moveAssumption(scenario: Scenario, assumption: Assumption, pool: Pool): Promise<Firmness[]> {
  const claims = readClaims(scenario);
  const marks = marksOf(assumption.span, assumption.value, DIGITS);
  const mover = new Mover(scenario, assumption, pool, claims.length);
  const standings = new Map(claims.map((claim) => [claim, new Map<number, Standing>()]));
  const inOrder = (claim: Claim): [number, Standing][] => [...(standings.get(claim) ?? [])].sort(([a], [b]) => a - b);
  const probe = async (mark: number, asked: Claim[]): Promise<void> => {
    for (const [claim, standing] of await mover.judgeAt(marks.at(mark).value, asked))
      standings.get(claim)?.set(mark, standing);
  };
  const turnsOf = (claim: Claim): number[] =>
    inOrder(claim).flatMap(([high, { status }], at, all) => {
      if (at === 0) return [];
      const [low, before] = all[at - 1];
      const both = [before.status, status];
      const gap = both.includes("undecided") ? Math.max(1, marks.last * ROUGH_EDGE) : 1;
      return before.status !== status && high - low > gap ? Math.floor((low + high) / 2) : [];
    });

  const scan = evenMarks(marks, marks.last <= ALL_TRIED ? ALL_TRIED : SCANNED);
  if (claims.length > 0)
    for (const mark of new Set([...scan, marks.find(assumption.value) ?? 0])) await probe(mark, claims);
  for (let [mark] = claims.flatMap(turnsOf); mark !== undefined; [mark] = claims.flatMap(turnsOf))
    await probe(
      mark,
      claims.filter((claim) => turnsOf(claim).includes(mark)),
    );
  return claims.map((claim) =>
    firmnessOf(
      assumption,
      inOrder(claim).map(([mark, standing]) => ({ value: marks.at(mark).plain, ...standing })),
    ),
  );
}

/** Judges claims at other values of one assumption. A way of solving that has proved too slow is not tried again. */
class Mover {
  #solvesQuickly = true;
  #solvesAtAll = true;

  constructor(
    private readonly scenario: Scenario,
    private readonly assumption: Assumption,
    private readonly pool: Pool,
    private readonly claimCount: number,
  ) {}

  async judgeAt(value: Value, claims: Claim[]): Promise<[Claim, Standing][]> {
    const { scenario, assumption } = this;
    try {
      // The checker must see the new value, since compiled code trusts the kinds that it found.
      const moved = scenario.rebuilt({ adjust: [{ path: assumption.span.path, value }] });
      const cases = moved.cases.map((each, at) =>
        assumption.variants.includes(each.variant) ? each : scenario.cases[at],
      );
      return await this.#judge(new Evidence({ ...moved, cases }, this.pool), claims);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return claims.map((claim) => [claim, { status: "refused", reason: error.diagnostics[0].message }]);
    }
  }

  /** As `check` judges, but one case that fails settles its claim. */
  async #judge(evidence: Evidence, claims: Claim[]): Promise<[Claim, Standing][]> {
    const looks = looksUpTo(this.scenario.settings.trials);
    const risk = RISK / (looks.length * this.claimCount);
    const open = new Map(claims.map((claim) => [claim, claim.instances]));
    const failed = new Set<Claim>();
    const openCases = (): number[] => [...open.values()].flat().flatMap(({ cases }) => [...cases.values()]);
    const look = (isLast: boolean): void => {
      for (const [claim, instances] of open) {
        const evaluator = new TermEvaluator(evidence.observe, {
          mode: "verdict",
          tail: tailFor(claim, risk),
          early: !isLast,
        });
        const statuses = instances.map((instance) => judge(claim, instance, evaluator).status);
        if (worst(statuses) === "fail") failed.add(claim);
        open.set(claim, failed.has(claim) ? [] : instances.filter((_, at) => statuses[at] === "undecided"));
      }
    };

    this.#solvesQuickly &&= await evidence.solveInBatches(openCases());
    await evidence.sampleWhileOpen(looks, openCases, look);
    const stubborn = evidence.solvable(openCases());
    if (stubborn.length > 0 && this.#solvesAtAll) {
      await evidence.solveAsLastResort(stubborn);
      this.#solvesAtAll = evidence.solvable(stubborn).length === 0;
      look(true);
    }
    return [...open].map(([claim, { length }]) => [
      claim,
      { status: failed.has(claim) ? "fail" : length > 0 ? "undecided" : "pass" },
    ]);
  }
}
