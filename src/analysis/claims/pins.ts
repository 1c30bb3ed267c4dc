// Named arguments, which pin a statistic to a variant or to a swept value.
import { Refusal, refuse } from "../../language/diagnostic.ts";
import { type Place, quoted } from "../../language/source.ts";
import { suggest } from "../../language/suggest.ts";
import type { Argument, Node, NodeOf } from "../../language/syntax.ts";
import { writtenNumber } from "../../language/syntax.ts";
import { tidy } from "../../language/tidy.ts";
import type { PointValue, SweepAxis } from "../result.ts";
import { valueText } from "../wording.ts";
import { type ClaimScope, VARIANT } from "./scope.ts";
import { textOf } from "./subject.ts";

/** For each axis: nothing when it is free, its one step, or else where each step leads, since only some paths are pinned. */
export type Pins = (undefined | number | (number | undefined)[])[];

/** A claim speaks of a case that is not there. A flag may have taken it away. */
export class NoSuchCase extends Refusal {}

function findPath(path: string, place: Place, { axes }: ClaimScope): { axis: number; column: number } {
  const axis = axes.findIndex(({ paths }) => paths.includes(path));
  if (axis >= 0) return { axis, column: axes[axis].paths.indexOf(path) };
  const known = axes.flatMap(({ paths }) => paths);
  const hint = suggest(path, known, "things that can be pinned");
  throw new NoSuchCase([
    { message: `\`${path}\` is not swept, so a claim cannot choose among its values`, place, hint },
  ]);
}

/** The arguments of `average`, `rises` and `falls`. `example` is a path for the hint. */
export function readAlong(
  { name, args, place }: NodeOf<"call">,
  example: string,
  scope: ClaimScope,
): { of: Node; pins: Argument[]; path: string; pathPlace: Place; axis: number; column: number } {
  const given = args.filter((each) => each.name === undefined);
  const over = args.find((each) => each.name === "over");
  if (given.length !== 1 || !over)
    refuse(`\`${name}\` takes a statistic and a swept path`, place, `as in \`${name}(P(won), over = ${example})\``);
  const [path, pathPlace] = [bareText(over.value), over.value.place];
  const pins = args.filter((each) => each.name !== undefined && each !== over);
  return { of: given[0].value, pins, path, pathPlace, ...findPath(path, pathPlace, scope) };
}

/** Without any quotes. */
const bareText = (node: Node): string => (node.is === "literal" ? String(node.value) : textOf(node));

export function readPins(args: Argument[], scope: ClaimScope): Pins {
  const wanted = scope.axes.map(() => new Map<number, Argument>());
  for (const arg of args) {
    const { axis, column } = findPath(arg.name as string, arg.place, scope);
    if (wanted[axis].has(column)) refuse(`\`${arg.name}\` is pinned twice`, arg.place);
    wanted[axis].set(column, arg);
  }
  return scope.axes.map((axis, at) => (wanted[at].size === 0 ? undefined : pinOf(axis, wanted[at])));
}

function pinOf({ values }: SweepAxis, wanted: Map<number, Argument>): Pins[number] {
  let steps = values.map((_, step) => step);
  for (const [column, { name, value }] of wanted) {
    const known = [...new Set(steps.map((step) => valueText(values[step][column])))];
    steps = steps.filter((step) => matches(value, values[step][column]));
    if (steps.length > 0) continue;
    const variant = name === VARIANT;
    const message = variant ? `there is no variant ${quoted(value.place)}` : `no case has ${name} = ${textOf(value)}`;
    throw new NoSuchCase([
      { message, place: value.place, hint: suggest(bareText(value), known, variant ? "variants" : "values") },
    ]);
  }
  if (steps.length === 1) return steps[0];
  const rest = (step: number): string => JSON.stringify(values[step].filter((_, column) => !wanted.has(column)));
  const byRest = new Map(steps.map((step) => [rest(step), step]));
  return values.map((_, step) => byRest.get(rest(step)));
}

function matches(node: Node, value: PointValue): boolean {
  const number = writtenNumber(node);
  if (typeof value === "number") return number !== undefined && tidy(number) === tidy(value);
  if (typeof value === "string") {
    if (node.is === "literal" && typeof node.value === "string") return node.value === value;
    const bare = (text: string): string => text.replace(/\s+/g, "");
    return bare(textOf(node)) === bare(value) || textOf(node) === value.replaceAll(" ", "_");
  }
  if (value === null || typeof value === "boolean") return node.is === "literal" && node.value === value;
  if (Array.isArray(value))
    return (
      node.is === "list" &&
      node.items.length === value.length &&
      node.items.every((item, at) => matches(item, value[at]))
    );
  return (
    node.is === "record" &&
    node.fields.length === Object.keys(value).length &&
    node.fields.every((field) => Object.hasOwn(value, field.name) && matches(field.value, value[field.name]))
  );
}

/** The steps of the case that a statistic reads from `steps`, if there is one. */
export function pinned(steps: number[], pins: Pins): number[] | undefined {
  const moved = pins.map((pin, axis) => (Array.isArray(pin) ? pin[steps[axis]] : (pin ?? steps[axis])));
  return moved.includes(undefined) ? undefined : (moved as number[]);
}
