import type { Place } from "../../language/source.ts";
import type { Level } from "../intervals.ts";
import type { Sample } from "../observed.ts";
import type { Pins } from "./pins.ts";
import type { ClaimScope, Subject } from "./scope.ts";
import type { Bounded, Missing, StatisticDefinition } from "./statistics.ts";

export type Operator = "+" | "-" | "*" | "/";

export type ClaimTerm =
  | { is: "number"; value: number }
  | Statistic
  /** `unit` is given where it does not follow from those of the sides. */
  | { is: "arithmetic"; operator: Operator; left: ClaimTerm; right: ClaimTerm; unit?: StatisticDefinition["unit"] };

export interface Statistic extends Subject {
  is: "statistic";
  /** The same for the same question, whatever its pins. */
  key: string;
  place: Place;
  pins: Pins;
  /** The axes that `average` pinned. */
  averaged?: number[];
  unit: StatisticDefinition["unit"];
  /** Absent where it needs a hidden measure that the scope lacks. */
  bound?(sample: Sample, level: Level): Bounded | Missing;
}

/** By halves, so that many terms do not make a deep one. */
export function sumOf(terms: ClaimTerm[]): ClaimTerm {
  const middle = terms.length >> 1;
  if (middle === 0) return terms[0];
  return { is: "arithmetic", operator: "+", left: sumOf(terms.slice(0, middle)), right: sumOf(terms.slice(middle)) };
}

export function statisticsIn(term: ClaimTerm): Statistic[] {
  if (term.is === "number") return [];
  return term.is === "statistic" ? [term] : [...statisticsIn(term.left), ...statisticsIn(term.right)];
}

/** Whether it reads best as a percentage: probabilities, added, subtracted or scaled. */
export function isProbability(term: ClaimTerm): boolean {
  if (term.is !== "arithmetic") return term.is === "statistic" && term.unit === "probability";
  const { operator, left, right, unit } = term;
  if (unit) return unit === "probability";
  if (operator === "/") return right.is === "number" && isProbability(left);
  if (operator === "*") return isProbability(left) && isProbability(right);
  const sides = [left, right].filter(({ is }) => is !== "number");
  return sides.length > 0 && sides.every(isProbability);
}

/** The swept paths that a term was averaged over, and no longer depends on. */
export function averagedPaths(term: ClaimTerm, { axes }: ClaimScope): string[] | undefined {
  const statistics = statisticsIn(term);
  const gone = (axis: number): boolean =>
    statistics.some(({ averaged }) => averaged?.includes(axis)) &&
    statistics.every(({ pins }) => typeof pins[axis] === "number");
  const paths = axes.flatMap(({ paths }, axis) => (axis > 0 && gone(axis) ? paths : []));
  return paths.length > 0 ? paths : undefined;
}
