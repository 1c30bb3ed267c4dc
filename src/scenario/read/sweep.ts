import { refuse } from "../../language/diagnostic.ts";
import { LIMITS, withCommas } from "../../language/limits.ts";
import type { Place } from "../../language/source.ts";
import { tidy } from "../../language/tidy.ts";
import { type Data, plainOf } from "../data.ts";
import { NUMBER, numberIn, rangeIn } from "../keys.ts";
import { type Mistakes, shown } from "../mistakes.ts";
import { readPath } from "../path.ts";
import type { Path } from "../scenario.ts";
import { isBlank, type Text, type Written } from "../written.ts";
import { readFlagValue, splitAt } from "./flag-value.ts";
import { isRowsCall, type RowsOf } from "./rows.ts";
import { readData } from "./values.ts";

/** A path, and how and where it was written. */
export interface Target {
  path: Path;
  text: string;
  place: Place;
}

export interface WrittenAxis {
  targets: Target[];
  /** Known before the steps are made, so that a huge sweep is refused at once. */
  length: number;
  /** For each step, one value for each target. */
  steps(): Data[][];
  place: Place;
}

/** Some of an axis's steps. */
type Run = Pick<WrittenAxis, "length" | "steps">;

export const RANGE = new RegExp(String.raw`^(${NUMBER})\s*\.\.\s*(${NUMBER})(?:\s+by\s+(${NUMBER}))?$`);
const FORMS = "write a list such as `[2, 4, 6]`, or a range such as `2..6` or `2..6 by 2`";

export function targetOf(written: Text): Target {
  return { path: readPath(written), text: written.text, place: written.place };
}

export function readAxis(key: Text, values: Written, mistakes: Mistakes, rowsOf: RowsOf): WrittenAxis {
  const targets = splitAt(key, ",").map(targetOf);
  const runs = itemsToSweep(values, targets.length).map((item) =>
    targets.length > 1
      ? jointStep(item, targets, mistakes)
      : (rangeRun(item) ?? rowsRun(item, rowsOf) ?? oneStep([readData(item, mistakes)])),
  );
  const length = runs.reduce((sum, run) => sum + run.length, 0);
  if (length === 0) refuse(`the sweep gives ${shown(key.text)} no values`, key.place, FORMS);
  return { targets, length, steps: () => distinct(runs.flatMap((run) => run.steps())), place: key.place };
}

function itemsToSweep(values: Written, paths: number): Written[] {
  if (values.is === "list") return values.items;
  if (values.is === "map") refuse("a sweep takes a list of values, and this is a map", values.place, FIELDS);
  if (isBlank(values)) return [];
  if (values.style !== "plain") return [RANGE.test(values.text) ? { ...values, style: "plain" } : values];
  const items = splitAt(values, ",").map(readFlagValue);
  if (items.length > 1 || items[0].is !== "list") return items;
  return paths > 1 && items[0].items[0]?.is !== "list" ? items : items[0].items;
}

const FIELDS = `to sweep a field, write its whole path as the key, as in \`target.health: [9, 12]\`; ${FORMS}`;

function oneStep(step: Data[]): Run {
  return { length: 1, steps: () => [step] };
}

function jointStep(item: Written, targets: Target[], mistakes: Mistakes): Run {
  if (item.is !== "list" || item.items.length !== targets.length)
    refuse(
      `these ${targets.length} paths move together, so each step is a list of ${targets.length} values`,
      item.place,
      "write them as in `rolled, kept: [[5, 3], [10, 5]]`",
    );
  return oneStep(item.items.map((value) => readData(value, mistakes)));
}

function rowsRun(item: Written, rowsOf: RowsOf): Run | undefined {
  if (item.is !== "text" || item.style !== "plain" || !isRowsCall(item.text)) return undefined;
  const keys = rowsOf(item);
  return { length: keys.length, steps: () => keys.map((key) => [key]) };
}

function rangeRun(item: Written): Run | undefined {
  if (item.is !== "text" || item.style !== "plain") return undefined;
  const { text, place } = item;
  const match = RANGE.exec(text);
  if (!match) {
    if (rangeIn(text) || /^[-+]?[\d.%_]+\s*(?:\.\.|…|to\s+[-+]?\d)/.test(text))
      refuse(`${shown(text)} is not a range that can be swept`, place, FORMS);
    return undefined;
  }
  const [from, to, by] = [match[1], match[2], match[3] ?? "1"].map(numberIn);
  if (from === undefined || to === undefined || by === undefined) refuse("these numbers are too large", place);
  if (by === 0) refuse("a sweep cannot step by 0", place);
  if (match[3] === undefined && !Number.isInteger(tidy(to - from)))
    refuse(`${shown(text)} needs a step`, place, "add one with `by`, as in `10%..50% by 10%`");
  if ((to - from) / by < 0)
    refuse(`${shown(text)} runs backwards`, place, "put the lower number first, or step down, as in `6..2 by -1`");
  const length = Math.floor(tidy((to - from) / by)) + 1;
  const stepAt = (_: unknown, index: number): Data[] => [{ is: "single", value: tidy(from + index * by), place }];
  return { length, steps: () => Array.from({ length }, stepAt) };
}

export function distinct(steps: Data[][]): Data[][] {
  const seen = new Set<string>();
  for (const step of steps) {
    const text = step.map((data) => JSON.stringify(plainOf(data))).join(", ");
    if (seen.has(text)) refuse(`the sweep has ${shown(text)} twice`, step[0].place, "remove one");
    seen.add(text);
  }
  return steps;
}

export function checkCaseCount(variants: number, axes: WrittenAxis[], place?: Place): void {
  const cases = axes.reduce((product, axis) => product * axis.length, variants);
  if (cases <= LIMITS.cases) return;
  const longest = axes.toSorted((a, b) => b.length - a.length)[0];
  const count = cases < 1e15 ? withCommas(cases) : "far too many";
  refuse(
    `the variants and the sweep make ${count} cases, past the limit of ${withCommas(LIMITS.cases)} cases`,
    longest?.place ?? place,
    "every combination runs under every variant: sweep fewer values, or take longer steps with `by`",
  );
}
