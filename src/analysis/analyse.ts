import type { Answer } from "../engine/tally.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { fittingClaims } from "./claims/claims.ts";
import { type ClaimScope, scopeOf } from "./claims/scope.ts";
import { judgeOnce } from "./claims/verdict.ts";
import { byEffect, compare } from "./compare.ts";
import { crossOf } from "./cross.ts";
import { heldTo } from "./hold.ts";
import { Labels } from "./labels.ts";
import { findMatchups } from "./matchups.ts";
import { type Observed, observe } from "./observed.ts";
import { type CaseResult, type MeasureHeading, type MeasureSummary, RESULT_FORMAT, type Result } from "./result.ts";
import { sharesOf } from "./shares.ts";
import { tableOf } from "./statistic-table.ts";

/** Where a result came from. */
export type Origin = Pick<Result, "version" | "file" | "flags">;

/** All that a run's answers show. They are in the order of `scenario.cases`. */
export function analyse(scenario: Scenario, answers: Answer[], origin: Origin): Result {
  const { name, title, description, labels, variants, axes: sweep } = scenario;
  const scope = scopeOf(scenario);
  const measures = measuresOf(scenario, scope);
  const observed = scenario.cases.map((played, at) =>
    scenario.measures.map((_, index) => observe(scenario, played, answers[at], index)),
  );
  addShares(measures, observed);
  const summariesAt = heldAlike(measures, observed);
  const cases = scenario.cases.map(({ variant, point }, at): CaseResult => {
    const answer = answers[at];
    return {
      variant,
      point,
      method: answer.method,
      ...(answer.method === "exact" ? { trials: 0, unresolved: answer.unresolved } : { trials: answer.trials }),
      measures: Object.fromEntries(measures.map(({ name }, index) => [name, summariesAt(at, index)])),
      ...(answer.advice && { policy: answer.advice }),
    };
  });
  const wording = new Labels({ labels });
  const points = cases.length / variants.length;
  const comparisons = cases
    .slice(points)
    .flatMap(({ variant, point }, at) =>
      measures.flatMap((measure, index) =>
        compare(
          { variant, against: variants[0].name, point },
          measure,
          observed[at % points][index],
          observed[at + points][index],
          wording,
        ),
      ),
    );
  return {
    format: RESULT_FORMAT,
    version: origin.version,
    name,
    file: origin.file ?? (name === "roll" ? undefined : scenario.files[0]?.path),
    flags: origin.flags,
    title,
    description,
    labels,
    seed: scenario.settings.seed,
    variants: variants.map(({ name, description, rules, uses, sets, trial, play }) => ({
      name,
      description,
      replaced: rules.filter(({ replaces }) => replaces !== undefined).map((rule) => rule.name),
      rules,
      uses,
      sets,
      trial,
      play,
    })),
    sweep,
    measures: withUnseen(measures, scope, cases),
    cases,
    comparisons: comparisons.sort(byEffect),
    verdicts: judgeOnce(fittingClaims(scenario), (at, index) => observed[at][index]),
    matchups: findMatchups({ sweep, measures, cases }, wording),
    tables: scenario.tables?.map((text) => tableOf({ cases }, text, scope, (at, index) => observed[at][index])),
    crosses: scenario.crosses?.length ? scenario.crosses.map((sides) => crossOf(sides, scope, observed)) : undefined,
  };
}

function addShares(measures: MeasureHeading[], observed: Observed[][]): void {
  for (const counter of new Set(measures.flatMap(({ record }) => (record?.credited ? record.name : []))))
    for (const all of observed) {
      const names = all.filter((_, index) => measures[index]?.record?.name === counter);
      for (const [at, share] of sharesOf(names).entries()) names[at].summary.share = share;
    }
}

/** Gives each summary, with a series that holds carried on to the length that it has in the longest case. */
function heldAlike(measures: MeasureHeading[], observed: Observed[][]): (at: number, index: number) => MeasureSummary {
  const lengths = measures.map(({ after }, index) =>
    after ? observed.reduce((most, all) => Math.max(most, all[index].summary.series?.length ?? 0), 0) : 0,
  );
  return (at, index) => heldTo(observed[at][index].summary, lengths[index]);
}

/** So that a statistic of the result can tell a name that never came up from a misspelt one. */
function withUnseen(measures: MeasureHeading[], scope: ClaimScope, cases: CaseResult[]): MeasureHeading[] {
  return measures.map((measure, index) => {
    if (measure.kind !== "name") return measure;
    const unseen = new Set(scope.measures[index].names);
    for (const each of cases) for (const { value } of each.measures[measure.name].pmf) unseen.delete(value as string);
    return unseen.size > 0 ? { ...measure, unseen: [...unseen] } : measure;
  });
}

/** The measures that are shown, which come first among a scenario's. */
export function measuresOf(scenario: Scenario, scope = scopeOf(scenario)): MeasureHeading[] {
  return scenario.measures
    .filter(({ hidden }) => !hidden)
    .map(({ name, label, order, step, valueText: value, whenText, when, record, index, first, after }, at) => {
      const { kinds, booleans } = scope.measures[at];
      const conditional = when !== undefined;
      return {
        name,
        label,
        kind: kinds[0],
        order,
        step,
        value,
        when: whenText,
        conditional,
        record,
        index,
        first,
        after,
        booleans,
      };
    });
}
