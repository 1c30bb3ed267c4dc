// Two versions of a scenario, answered on the same dice, and what tells them apart.
import type { Answer } from "../../engine/tally.ts";
import { fingerprintsOf } from "../../scenario/fingerprint.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { analyse, type Origin } from "../analyse.ts";
import { byEffect } from "../compare.ts";
import { heldTo } from "../hold.ts";
import { Labels } from "../labels.ts";
import { findMatchups } from "../matchups.ts";
import { observe } from "../observed.ts";
import { playNotes } from "../play-sentences.ts";
import type { ClaimChange, Comparison, DiffResult, MeasureChange, Point, Result } from "../result.ts";
import { counted } from "../wording.ts";
import type { Both, Match } from "./match.ts";
import { changeIn, compareSides, largestOfEach } from "./measures.ts";

const SIDES = ["before", "after"];

/** Whether every case and measure of one is a case and measure of the other, with the very same inputs. */
export function playAlike(versions: Both<Scenario>, match: Match): boolean {
  const [before, after] = versions.map((scenario) => {
    const fingerprints = fingerprintsOf(scenario);
    const shown = (_: string, index: number): boolean => !scenario.measures[index].hidden;
    return (at: number): string => fingerprints(at).filter(shown).sort().join();
  });
  return (
    versions.every(({ cases }) => cases.length === match.cases.length) &&
    match.cases.every(([was, is]) => before(was) === after(is))
  );
}

export interface Contrast extends Pick<DiffResult, "measures" | "claims" | "notes"> {
  /** What the versions share, as a run whose two variants are before and after. */
  sideBySide?: Result;
}

export function contrastVersions(
  versions: Both<Scenario>,
  answers: Both<Answer[]>,
  match: Match,
  origin: Origin,
): Contrast {
  const results = versions.map((scenario, side) => analyse(scenario, answers[side], origin)) as Both<Result>;
  const [before, after] = results;
  const labels = new Labels(after);
  const earlier = new Map(before.measures.map((measure) => [measure.name, measure]));
  const namesakes = after.measures.filter(({ name }) => earlier.has(name));
  const measures = namesakes.filter(({ name, kind }) => earlier.get(name)?.kind === kind);
  const notes = namesakes
    .filter((measure) => !measures.includes(measure))
    .map(({ name, kind }) => `${name} was a ${earlier.get(name)?.kind}, and is now a ${kind}, so it is not compared.`);
  const [lost, gained] = versions.map(({ cases }) => cases.length - match.cases.length);
  if (match.cases.length === 0)
    notes.push("The two have no case in common. If only one of them sweeps a path, fix its value with --set.");
  else if (lost + gained > 0)
    notes.push(`Not compared, being in only one of the two: ${counted(lost + gained, "case")}.`);
  notes.push(...playNotes(versions.flatMap(({ variants }) => variants)));

  // Side by side, the scenario's own variants become the first line of the sweep.
  const path = match.axes.some(({ paths }) => paths.includes("variant")) ? "the variant" : "variant";
  const variantAxis = { paths: [path], values: match.variants.map(([, { name }]) => [name]) };
  const sweep = [...(match.variants.length > 1 ? [variantAxis] : []), ...match.axes];
  const pointOf = (at: number): Point => {
    const { variant, point } = after.cases[at];
    return match.variants.length > 1 ? { [path]: variant, ...point } : point;
  };
  const changes: MeasureChange[] = [];
  const comparisons: Comparison[] = [];
  for (const measure of measures) {
    const indices = versions.map((scenario) => scenario.measures.findIndex(({ name }) => name === measure.name));
    for (const places of match.cases) {
      const [was, is] = versions.map((scenario, side) =>
        observe(scenario, scenario.cases[places[side]], answers[side][places[side]], indices[side]),
      );
      const { variant, point } = after.cases[places[1]];
      const sides = { variant, point, before: was, after: is };
      const found = compareSides({ ...sides, point: pointOf(places[1]) }, measure, labels);
      for (const each of found) comparisons.push(each);
      const change = changeIn(sides, measure, found, labels);
      if (change) changes.push(change);
    }
  }
  const contrast = { measures: largestOfEach(changes), claims: claimChanges(results), notes };
  if (changes.length === 0) return contrast;

  const cases = results.flatMap((result, side) => {
    const held = new Set(result.measures.flatMap(({ name, after }) => (after ? name : [])));
    return match.cases.map((places) => {
      const played = result.cases[places[side]];
      const other = results[1 - side].cases[places[1 - side]];
      const shared = Object.fromEntries(
        measures.map(({ name }) => [
          name,
          heldTo(played.measures[name], held.has(name) ? (other.measures[name].series?.length ?? 0) : 0),
        ]),
      );
      return { ...played, variant: SIDES[side], point: pointOf(places[1]), measures: shared };
    });
  });
  const { format, version, name, file, flags, title, seed, verdicts } = after;
  const sideBySide: Result = {
    ...{ format, version, name, file, flags, title, labels: after.labels, seed, sweep, measures, cases, verdicts },
    variants: SIDES.map((side) => ({ name: side, replaced: [], rules: [], uses: [], sets: [] })),
    comparisons: comparisons.sort(byEffect),
    matchups: findMatchups({ sweep, measures, cases }, labels),
  };
  return { ...contrast, sideBySide };
}

/** The claims that turned, in one case or in all, and the new ones. */
function claimChanges([before, after]: Both<Result>): ClaimChange[] {
  const earlier = new Map(before.verdicts.map((verdict) => [verdict.claim, verdict]));
  return after.verdicts
    .filter(
      ({ claim, status, counts }) =>
        earlier.get(claim)?.status !== status || earlier.get(claim)?.counts.fail !== counts.fail,
    )
    .map(({ claim, source, status, counts, findings: [finding] }) => ({
      claim,
      source,
      before: earlier.get(claim)?.status ?? null,
      after: status,
      failing: [earlier.get(claim)?.counts.fail ?? 0, counts.fail],
      finding,
    }));
}
