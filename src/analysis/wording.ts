// The pieces that sentences are made of.
import { withCommas } from "../language/limits.ts";
import { tidy } from "../language/tidy.ts";
import { formatPrecisely } from "./format.ts";
import type { CaseName, PointValue } from "./result.ts";

export const amount = (value: number, margin = 0, fewest = 0): string =>
  formatPrecisely(value, "number", margin, fewest);

export const percent = (p: number, margin = 0, fewest = 0): string => formatPrecisely(p, "probability", margin, fewest);

/** A percentage that is a difference between chances, as `2.5 points`. */
export function inPoints(percentage: string): string {
  return percentage.replace(/%.*/, percentage === "1%" ? " point" : " points");
}

export function points(difference: number, margin = 0, fewest = 0): string {
  return inPoints(percent(difference, margin, fewest));
}

/** `1 case`, `1,200 cases`. */
export function counted(count: number, thing: string): string {
  return `${withCommas(count)} ${thing}${count === 1 ? "" : "s"}`;
}

/** A measured or swept value, as it would be written in a scenario. */
export function valueText(value: PointValue): string {
  if (value === null) return "None";
  if (Array.isArray(value)) return `[${value.map(valueText).join(", ")}]`;
  if (typeof value === "number") return String(Number.isInteger(value) ? value : Number(value.toPrecision(12)));
  if (typeof value !== "object") return String(value);
  const fields = Object.entries(value).map(([field, each]) => `${field}: ${valueText(each)}`);
  return `{${fields.join(", ")}}`;
}

/** The value at which the step that starts here ends. */
export const stepEnd = (value: number, step: number): number => tidy(value + step);

/** What a CDF counts at this value: `500 or less`, or with a step of 500, `under 1000`. */
export const upTo = (value: number, step?: number): string =>
  step ? `under ${valueText(stepEnd(value, step))}` : `${valueText(value)} or less`;

/** `leaky shields, weapon = laser`, as flags and claims would pick it. Empty for the only case of a file. */
export function caseText({ variant, point }: CaseName): string {
  const paths = Object.entries(point).map(([path, value]) => `${path} = ${valueText(value)}`);
  return (variant === undefined || variant === "default" ? paths : [variant, ...paths]).join(", ");
}

/** `a, b and c`. */
export function listed(items: string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

/** `both`, or `all 12`. */
export const bothOrAll = (count: number): string => (count === 2 ? "both" : `all ${withCommas(count)}`);
