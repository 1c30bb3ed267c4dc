// Scenarios that measure all that is asked of them.
import { type Diagnostic, gather, Refusal } from "../../language/diagnostic.ts";
import type { Snippet } from "../../language/source.ts";
import { buildScenario, writtenAxes } from "../../scenario/build.ts";
import { readCrossFlag } from "../../scenario/read/cross.ts";
import type { Overrides, Scenario, Source } from "../../scenario/scenario.ts";
import { readCross } from "../cross.ts";
import { readTableTerm } from "../statistic-table.ts";
import { type Claim, readClaim, refuseEquality } from "./claims.ts";
import { asMeasure } from "./derived.ts";
import { NoSuchCase } from "./pins.ts";
import { type ClaimScope, type Derived, scopeOf, writtenScope } from "./scope.ts";

/** What a run is to work out besides its measures, as `--table` and `--cross` take it. */
export interface Asked {
  table?: string[];
  cross?: string[];
}

export interface ClaimedScenario {
  scenario: Scenario;
  /** What it was built with, hidden measures included. */
  overrides: Overrides;
  /** The claims about cases that `--set`, `--sweep` or `--variant` took away. They are no longer in `expect`. */
  leftOut: string[];
}

/** `buildScenario`, with mistakes in the claims and in what is asked refused, and with the hidden measures that they need. */
export function buildWithClaims(
  source: Source,
  overrides: Overrides = {},
  { table: tables, cross }: Asked = {},
): ClaimedScenario {
  const crosses = cross?.length ? cross.map(readCrossFlag) : source.crosses;
  const narrowed = [overrides.set, overrides.sweep, overrides.variants].some((flag) => flag?.length);
  const {
    scenario,
    overrides: used,
    read: claims,
  } = buildMeasuring(source, overrides, (scope, built) => {
    const { method, methodGiven } = built.settings;
    const neverSolved = method === "sample" && methodGiven && overrides.method === undefined;
    const read = (snippet: Snippet): Claim | undefined => {
      try {
        const claim = readClaim(snippet, scope);
        if (neverSolved) refuseEquality(claim);
        return claim;
      } catch (error) {
        if (!(error instanceof NoSuchCase && narrowed)) throw error;
        readClaim(snippet, writtenScope(source, writtenAxes(source), scope));
        return undefined;
      }
    };
    const mistakes: Diagnostic[] = [];
    const all = built.expect.map((snippet) => gather(mistakes, () => read(snippet)));
    for (const text of tables ?? []) gather(mistakes, () => readTableTerm(text, scope));
    for (const sides of crosses ?? []) gather(mistakes, () => readCross(sides, scope));
    if (mistakes.length > 0) throw new Refusal(mistakes);
    return all;
  });
  return {
    scenario: { ...scenario, tables, crosses, expect: scenario.expect.filter((_, at) => claims[at]) },
    overrides: used,
    leftOut: scenario.expect.filter((_, at) => !claims[at]).map(({ text }) => text.trim()),
  };
}

/**
 * Builds a scenario with the hidden measures that `read` turns out to need, and lets it refuse what is asked. With `pairs`,
 * each condition on a whole measure gets one, since that gives its groups of trials, and so paired differences.
 */
export function buildMeasuring<Read>(
  source: Source,
  overrides: Overrides,
  read: (scope: ClaimScope, scenario: Scenario) => Read,
  pairs = false,
): { scenario: Scenario; overrides: Overrides; read: Read } {
  const plain = buildScenario(source, overrides);
  const wanted = new Map<string, Derived>();
  const want = (derived: Derived, isNeeded: boolean): void => {
    if (isNeeded || (pairs && derived.subjects[0].position === undefined)) wanted.set(derived.name, derived);
  };
  const first = read({ ...scopeOf(plain), want }, plain);
  if (wanted.size === 0) return { scenario: plain, overrides, read: first };
  const hidden = Array.from(wanted.values(), (derived) => asMeasure(derived, plain));
  const measuring = { ...overrides, measures: [...(overrides.measures ?? []), ...hidden] };
  const scenario = buildScenario(source, measuring);
  return { scenario, overrides: measuring, read: read(scopeOf(scenario), scenario) };
}
