import type { CaseName } from "../result.ts";
import { pinned } from "./pins.ts";
import { type ClaimScope, caseAt, combinations } from "./scope.ts";
import type { Statistic } from "./term.ts";

/** A claim at one value of whatever it leaves unpinned. */
export interface ClaimInstance {
  name: CaseName;
  /** The case that each statistic reads. */
  cases: Map<Statistic, number>;
  /** For a trend: the two points that are compared. */
  along?: [string, string];
}

/** Each combination of the axes that some statistic leaves free, but for `skipped`, which stays at its first step. */
export function freeSteps(
  statistics: Statistic[],
  scope: ClaimScope,
  skipped?: number,
): { steps: number[]; name: CaseName }[] {
  const free = scope.axes.map(
    (_, axis) => axis !== skipped && statistics.some(({ pins }) => typeof pins[axis] !== "number"),
  );
  const choices = scope.axes.map(({ values }, axis) => (free[axis] ? values.map((_, step) => step) : [0]));
  return combinations(choices).map((steps) => {
    const entries = scope.axes.flatMap(({ paths, values }, axis) =>
      free[axis] && axis > 0 ? paths.map((path, column) => [path, values[steps[axis]][column]]) : [],
    );
    const point = Object.fromEntries(entries);
    return { steps, name: free[0] ? { variant: scope.axes[0].values[steps[0]][0] as string, point } : { point } };
  });
}

/** The case that each statistic reads from `steps`. Nothing when a pin leads off the sweep from there. */
export function casesFrom(
  statistics: Statistic[],
  steps: number[],
  scope: ClaimScope,
): Map<Statistic, number> | undefined {
  const cases = new Map<Statistic, number>();
  for (const statistic of statistics) {
    const moved = pinned(steps, statistic.pins);
    if (!moved) return undefined;
    cases.set(statistic, caseAt(scope, moved));
  }
  return cases;
}

export function instancesOf(statistics: Statistic[], scope: ClaimScope): ClaimInstance[] {
  const distinct = new Map<string, ClaimInstance>();
  for (const { steps, name } of freeSteps(statistics, scope)) {
    const cases = casesFrom(statistics, steps, scope);
    const key = cases && [...cases.values()].join();
    // Of the points that lead to the same cases, the one that is itself among them names them best.
    const own = statistics.every(({ pins }) =>
      pins.every((pin, axis) => !Array.isArray(pin) || pin[steps[axis]] === steps[axis]),
    );
    if (cases && key && (own || !distinct.has(key))) distinct.set(key, { name, cases });
  }
  return [...distinct.values()];
}
