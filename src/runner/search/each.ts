// What `--each` goes through: the values of a swept path, or the rows of the table that is varied.
import type { Point, PointValue } from "../../analysis/result.ts";
import { refuse } from "../../language/diagnostic.ts";
import { buildScenario } from "../../scenario/build.ts";
import { plainOf } from "../../scenario/data.ts";
import { pathText } from "../../scenario/path.ts";
import { rowsIn } from "../../scenario/read/rows.ts";
import type { Span } from "../../scenario/read/span.ts";
import type { Overrides, Path, Source } from "../../scenario/scenario.ts";
import { flagText } from "../../scenario/written.ts";

export interface PricedRow {
  name: PointValue;
  /** The cases that it is asked of. Empty when the rows all play in one case, as a party does. */
  at: Point;
  /** A varied path, with this row's key where it says `each`. */
  pathOf(span: Span): Path;
}

export function rowsOf(
  source: Source,
  given: Overrides,
  each: string,
  spans: Span[],
): { overrides: Overrides; rows: PricedRow[] } {
  const row = (name: PointValue, at: Point): PricedRow => ({
    name,
    at,
    pathOf: ({ path, place }) =>
      path.map((key, depth) => {
        if (depth === 0 || key !== each) return key;
        if (typeof name === "string" || typeof name === "number") return name;
        return refuse(`the values of \`${each}\` are not the keys of rows`, place);
      }),
  });
  const { axes, cases, variants } = buildScenario(source, given);
  if (axes.some(({ paths }) => paths.includes(each))) {
    const names = new Map(cases.map(({ point }) => [JSON.stringify(point[each]), point[each]]));
    return { overrides: given, rows: Array.from(names.values(), (name) => row(name, { [each]: name })) };
  }
  const path = spans.find(({ path }) => path.includes(each, 1))?.path;
  if (!path)
    refuse(
      `\`${each}\` is not swept, and is not in a path that is varied`,
      flagText("--each", each).place,
      'write it as `--each unit --vary "units[unit].points=10..300"`',
    );
  const call = `rows(${pathText(path.slice(0, path.indexOf(each, 1)))})`;
  const names = rowsIn(source)(flagText("--each", call)).map(plainOf);
  if (names.length === 0) refuse(`\`${call}\` is empty`);
  return variants.some((variant) => variant.cellAt([each]))
    ? {
        overrides: { ...given, sweep: [...(given.sweep ?? []), `${each}=${call}`] },
        rows: names.map((name) => row(name, { [each]: name })),
      }
    : { overrides: given, rows: names.map((name) => row(name, {})) };
}
