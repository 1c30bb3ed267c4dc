// Opens what was saved, and refuses it if it is damaged.
import type { ZodMiniType } from "zod/mini";
import { toDotPath } from "zod/v4/core";
import english from "zod/v4/locales/en.js";
import { refuse } from "../language/diagnostic.ts";
import { type PolicyResult, RESULT_FORMAT, type Result } from "./result.ts";
import { result } from "./result-schema.ts";
import type { Search } from "./search-result.ts";
import { optimumResult, pricesResult, sensitivityResult, tuneResult } from "./search-schema.ts";

const AGAIN = "make it again with `oddsmith run --format json`";

/** The parsed JSON of a run, checked. */
export function openResult(json: unknown, file: string): Result {
  const { format, kind } = Object(json) as { format?: unknown; kind?: unknown };
  if (typeof format === "number" && format > RESULT_FORMAT)
    refuse(`${file} is in format ${format}, which this release cannot read`, undefined, "update oddsmith");
  if (format === undefined || kind !== undefined) refuse(`${file} is not the result of a run`, undefined, AGAIN);
  refuseDamage(result, json, file, AGAIN);
  const flaw = flawIn(json as Result);
  return flaw ? refuse(`${file} is damaged: ${flaw}`, undefined, AGAIN) : (json as Result);
}

const SEARCHES = new Map<unknown, [ZodMiniType, command: string]>([
  ["sensitivity", [sensitivityResult, "sensitivity"]],
  ["tune", [tuneResult, "tune"]],
  ["prices", [pricesResult, "tune"]],
  ["optimum", [optimumResult, "tune"]],
]);

/** The same, for whatever has a report: a run, or what `tune` or `sensitivity` found. */
export function openSaved(json: unknown, file: string): Result | Search {
  const { kind, format, vary } = Object(json) as Record<string, unknown>;
  const search = SEARCHES.get(kind);
  if (!search || Number(format) > RESULT_FORMAT) return openResult(json, file);
  const again = `make it again with \`oddsmith ${search[1]} --format json\``;
  if (kind === "tune" && vary === undefined) refuse(`${file} is from before \`tune\` had reports`, undefined, again);
  refuseDamage(search[0], json, file, again);
  return json as Search;
}

/** Refuses JSON that does not have this shape, and names the first place where it does not. */
export function refuseDamage(shape: ZodMiniType, json: unknown, file: string, hint: string): void {
  try {
    const [issue] = shape.safeParse(json, { error: english().localeError }).error?.issues ?? [];
    if (!issue) return;
    const where = issue.path.length > 0 ? ` at ${toDotPath(issue.path)}` : "";
    refuse(`${file} is damaged${where}: ${issue.message.replace(/^Invalid input: /, "")}`, undefined, hint);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    refuse(`${file} is damaged: it is nested too deeply`, undefined, hint);
  }
}

/** Reports find a case by its position, and a measure or variant by its name. */
function flawIn({
  variants,
  sweep,
  measures,
  cases,
  comparisons,
  matchups,
  tables = [],
  crosses = [],
}: Result): string | undefined {
  const points = sweep.reduce((product, { values }) => product * values.length, 1);
  if (cases.length !== variants.length * points)
    return `it has ${cases.length} cases, where its variants and sweep make ${variants.length * points}`;
  for (const [at, each] of cases.entries()) {
    let stride = points;
    const placed = sweep.every(({ paths, values }) => {
      stride /= values.length;
      const step = values[Math.floor(at / stride) % values.length];
      return paths.every((path, column) => JSON.stringify(each.point[path]) === JSON.stringify(step[column]));
    });
    if (!placed || each.variant !== variants[Math.floor(at / points)].name) return `cases[${at}] is out of place`;
    const lacking = measures.find(({ name }) => !Object.hasOwn(each.measures, name));
    if (lacking) return `cases[${at}] lacks the measure \`${lacking.name}\``;
    if (each.policy && !fits(each.policy)) return `the policy of cases[${at}] does not fit its deciders or variables`;
  }
  const [variantNames, measureNames] = [variants, measures].map((all) => new Set(all.map(({ name }) => name)));
  const stray =
    [...comparisons, ...matchups].some((each) => !variantNames.has(each.variant) || !measureNames.has(each.measure)) ||
    comparisons.some(({ against }) => !variantNames.has(against));
  const misfit = tables.find(({ cells }) => cells.length !== cases.length);
  if (misfit) return `the table of \`${misfit.text}\` does not fit its cases`;
  if (
    crosses.some(
      (each) => each.cases.length !== cases.length || !measureNames.has(each.rows) || !measureNames.has(each.columns),
    )
  )
    return "a joint table does not fit its cases or measures";
  return stray ? "it compares a variant or measure that it does not have" : undefined;
}

function fits({ deciders, decisions }: PolicyResult): boolean {
  return decisions.every(
    ({ decider, variables, along, lines, costs }) =>
      decider < deciders.length &&
      lines.every(({ when }) => when.length === variables.length) &&
      costs.every(({ when }) => when.length === variables.length + Number(along !== undefined)),
  );
}
