// What the flags and the sweep lay over a scenario.

import { describe } from "../../language/describe.ts";
import { refuse } from "../../language/diagnostic.ts";
import { LIMITS } from "../../language/limits.ts";
import type { Place } from "../../language/source.ts";
import { type Data, DEFAULTS, dataOf, emptyMap, mergesInto } from "../data.ts";
import { type Mistakes, shown } from "../mistakes.ts";
import { overlaps, partAt, pathText, startsWith } from "../path.ts";
import { readFlagValue, splitPair } from "../read/flag-value.ts";
import { type RowsOf, rowsIn } from "../read/rows.ts";
import { distinct, readAxis, type Target, targetOf, type WrittenAxis } from "../read/sweep.ts";
import { readData } from "../read/values.ts";
import type { Assignment, Overrides, Path, Source } from "../scenario.ts";
import { flagText } from "../written.ts";

export interface GivenValue extends Target {
  data: Data;
}

export interface Changes {
  sets: GivenValue[];
  axes: WrittenAxis[];
  adjust: GivenValue[];
}

/** One thing that a layer replaces or adds. */
export interface Change {
  path: Path;
  place: Place;
  data: Data;
  was?: Data;
}

/** The smallest parts that `upper` replaces in `lower`, or adds to it. */
export function* changesIn(lower: Data | undefined, upper: Data, path: Path, place: Place): Generator<Change> {
  if (lower?.is !== "map" || upper.is !== "map" || !mergesInto(lower, upper))
    return yield { path, place, data: upper, was: lower };
  for (const [key, slot] of upper.slots) {
    const none = lower.table && key === DEFAULTS ? emptyMap(place) : undefined;
    yield* changesIn(partAt(lower, key) ?? none, slot.data, [...path, key], slot.place);
  }
}

export function readChanges(source: Source, overrides: Overrides, mistakes: Mistakes): Changes {
  const each = <T, Read>(items: T[] | undefined, read: (item: T) => Read): Read[] =>
    (items ?? []).flatMap((item) => mistakes.attempt(() => read(item)) ?? []);
  const sets = each(overrides.set, (set) => readSetting(set, mistakes));
  const adjust = each(overrides.adjust, (set) => readSetting(set, mistakes));
  const flagAxes = each(overrides.sweep, (axis) => readFlagAxis(axis, mistakes, rowsIn(source)));

  const flagged = [...sets, ...flagAxes.flatMap((axis) => axis.targets)];
  const isFlagged = ({ path }: Target): boolean => flagged.some((flag) => startsWith(path, flag.path));
  const replacing = ({ targets }: WrittenAxis): WrittenAxis[] =>
    flagAxes.filter((axis) => axis.targets.some((flag) => targets.some(({ path }) => startsWith(path, flag.path))));
  const kept = source.sweep.flatMap((axis) => [...replacing(axis), ...without(axis, isFlagged)]);
  const axes = [...new Set([...kept, ...flagAxes])];

  const swept = axes.flatMap((axis) => axis.targets);
  if (swept.length > LIMITS.sweptPaths)
    refuse(`this goes past the limit of ${LIMITS.sweptPaths} swept paths`, swept[LIMITS.sweptPaths].place);
  for (const target of swept) {
    const [set, first] = [sets, swept].map((others) => others.find(({ path }) => overlaps(path, target.path)));
    if (set) mistakes.add(`${shown(set.text)} is given to --set, but ${shown(target.text)} is swept`, set.place);
    else if (first && first !== target)
      mistakes.add(`${shown(target.text)} is already swept, as ${shown(first.text)}`, target.place);
  }
  return { sets, axes, adjust };
}

/** What is left of an axis when flags have taken some of its paths. */
function without(axis: WrittenAxis, isTaken: (target: Target) => boolean): WrittenAxis[] {
  const left = axis.targets.map((target) => !isTaken(target));
  if (!left.includes(false)) return [axis];
  if (!left.includes(true)) return [];
  const [taken, stays] = [axis.targets[left.indexOf(false)], axis.targets[left.indexOf(true)]];
  refuse(
    `a flag changes ${shown(taken.text)}, which the sweep moves together with ${shown(stays.text)}`,
    axis.place,
    "give each of these paths to --set or --sweep",
  );
}

function readSetting(set: string | Assignment, mistakes: Mistakes): GivenValue {
  if (typeof set !== "string") {
    const target = givenTarget("--set", set.path, describe(set.value));
    return { ...target, data: dataOf(set.value, target.place) };
  }
  const form = "`--set PATH=VALUE`, as in `--set target.health=9`";
  const [path, value] = splitPair(flagText("--set", set), "=", form);
  if (value.text === "") refuse(`${shown(set)} has no value`, path.place, `write ${form}`);
  if (/^[^"'[{(]*,/.test(value.text) || /^[-\d.]+\.\.[-\d]/.test(value.text))
    refuse(
      "--set takes one value",
      value.place,
      "use --sweep to try several; a list goes in `[ ]`, and a name with a comma in quotes",
    );
  return { ...targetOf(path), data: readData(readFlagValue(value), mistakes) };
}

function readFlagAxis(axis: NonNullable<Overrides["sweep"]>[number], mistakes: Mistakes, rowsOf: RowsOf): WrittenAxis {
  if (typeof axis === "string") {
    const form = "`--sweep PATH=VALUES`, as in `--sweep armor=0..4` or `--sweep weapon=club,spear`";
    return readAxis(...splitPair(flagText("--sweep", axis), "=", form), mistakes, rowsOf);
  }
  const target = givenTarget("--sweep", axis.path, describe(axis.values));
  const { place } = target;
  if (axis.values.length === 0) refuse(`the sweep gives ${shown(target.text)} no values`, place);
  const steps = (): Data[][] => distinct(axis.values.map((value) => [dataOf(value, place)]));
  return { targets: [target], length: axis.values.length, steps, place };
}

function givenTarget(flag: string, path: string | Path, value: string): Target {
  const text = typeof path === "string" ? path.trim() : pathText(path);
  const place = { file: { name: flag, text: `${text}=${value}` }, offset: 0, length: text.length };
  return typeof path === "string" ? targetOf({ is: "text", text, style: "plain", place }) : { path, text, place };
}
