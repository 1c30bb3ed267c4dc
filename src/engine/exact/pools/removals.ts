// Removing by value. An element outlasts many removals if fewer of them ask for its value than there are such elements
// up to it. That is a far smaller formula than one removal on top of another.
import { type Element, isSure, lengthOf, possible, sure, valuesOf } from "./elements.ts";
import type { Formula, Formulas } from "./formula.ts";
import { areAlike, isSettled, MOST_CASES, type Open, type Unknowns, Whole } from "./unknowns.ts";

/** How a list came about, if by removals alone. */
interface Removals {
  original: Element[];
  sought: Open[];
  /** The list before the last, and whether the value was in it. */
  previous: Element[];
  wasThere: Formula;
}

const REMOVALS = new WeakMap<Element[], Removals>();

/** Without the first element that equals the value, if one does. */
export function without(
  { f }: Unknowns,
  { elements, value, found }: Sought,
  equal: (a: Open, b: Open) => Formula,
): Element[] {
  const { original = elements, sought: before = [] } = REMOVALS.get(elements) ?? {};
  const sought = [...before, value];
  const outlasts = (own: Open, at: number): Formula => {
    const alike = original.slice(0, at).map((each) => f.all([each.has, equal(each.value, own)]));
    return f.atLeastZero(f.minus(f.total(alike), f.total(sought.map((each) => equal(own, each)))));
  };
  const isPassedOver = (_: Open, at: number): Formula => f.any([f.not(found[at]), ...found.slice(0, at)]);
  // Comparing the elements with each other tells all their faces apart, which a known value does not.
  const [from, stays] = before.length === 0 || isSettled(value) ? [elements, isPassedOver] : [original, outlasts];
  const left = possible(from.map((each, at) => ({ ...each, has: f.all([each.has, stays(each.value, at)]) })));
  REMOVALS.set(left, { original, sought, previous: elements, wasThere: f.any(found) });
  return left;
}

/** A value that was looked for in a list, and for each element, whether it is there and equal. */
export interface Sought {
  elements: Element[];
  value: Open;
  found: Formula[];
}

const SEARCHES = new WeakMap<Whole, Sought>();

/** Where the value first stands. To pop or replace what is there is then known to remove that value. */
export function positionOf(u: Unknowns, search: Sought): Open {
  const { elements, found } = search;
  const places = elements.map((_, at) => u.whole(lengthOf(u, elements.slice(0, at))));
  const position = u.first(found, places);
  if (!(position instanceof Whole)) return position;
  const own = new Whole(position.formula, false);
  SEARCHES.set(own, search);
  return own;
}

/** The search of these very elements that gave a position, if one did. */
export function searchFor(position: Open, elements: Element[]): Sought | undefined {
  const search = position instanceof Whole ? SEARCHES.get(position) : undefined;
  return search?.elements === elements ? search : undefined;
}

/** Whether what was looked for is the list's own highest or lowest number, which is sure to be found. */
export function endSought(u: Unknowns, { elements, value }: Sought): "max" | "min" | undefined {
  if (!(value instanceof Whole) || elements.length === 0 || !elements.every(isSure)) return undefined;
  if (!areAlike([0, ...valuesOf(elements)])) return undefined;
  const numbers = elements.map((each) => u.formulaOf(each.value));
  return (["max", "min"] as const).find((end) => u.f.extreme(end, numbers) === value.formula);
}

/** What is left of a list that has lost only its highest or lowest numbers, highest first. */
const RANKED = new WeakMap<Element[], Formula[]>();

/**
 * The list without its highest or lowest number, if that is what was looked for, or with another in its place. Which of
 * equals goes depends on the order, but the numbers that stay do not: they are the rest of the sorted list.
 */
export function withoutExtreme(u: Unknowns, search: Sought | undefined, ...instead: Open[]): Element[] | undefined {
  const { f } = u;
  const end = search && endSought(u, search);
  if (!end || search.elements.length < 2 || !areAlike([0, ...instead])) return undefined;
  const { elements, found } = search;
  const [numbers, added] = [valuesOf(elements), instead].map((list) => list.map((each) => u.formulaOf(each)));
  const bounds = [...numbers, ...added].flatMap(({ low, high }) => [low, high]);
  if (Math.max(...bounds) - Math.min(...bounds) >= MOST_CASES) return undefined;
  const isPast = (at: number): Formula => f.any(found.slice(0, at));
  const asItLies =
    added.length > 0
      ? numbers.map((number, at) => f.if(f.all([found[at], f.not(isPast(at))]), added[0], number))
      : numbers.slice(1).map((next, at) => f.if(isPast(at + 1), next, numbers[at]));
  const ranked = RANKED.get(elements) ?? highestFirst(f, numbers);
  const rest = end === "max" ? ranked.slice(1) : ranked.slice(0, -1);
  if (asItLies.length === 1) return sure(u, [u.whole(rest[0])]);
  const left = sure(u, u.eitherOrder(asItLies, [...rest, ...added], added.length === 0));
  if (added.length === 0) RANKED.set(left, rest);
  return left;
}

function highestFirst(f: Formulas, numbers: Formula[]): Formula[] {
  const bag = f.bag(numbers);
  return numbers.map((_, place) => f.nth(bag, place));
}

/** Whether one list is the other after `if value in list: list.remove(value)`, which is then no choice at all. */
export function isRemovedIf(test: Formula, after: unknown, before: unknown): boolean {
  const removals = REMOVALS.get(after as Element[]);
  return removals?.wasThere === test && removals.previous === before;
}
