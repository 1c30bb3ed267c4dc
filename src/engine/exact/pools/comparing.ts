// Equality and order of values that may be unknown.
import type { Value } from "../../../language/values.ts";
import * as settled from "../../runtime/comparing.ts";
import { COST } from "../budget.ts";
import { isSure, lengthOf, packed, valuesOf } from "./elements.ts";
import { type Formula, inexpressible } from "./formula.ts";
import { joined } from "./joining.ts";
import type { Memory } from "./memory.ts";
import { type Definite, isSettled, isWhole, OneOf, type Open, optionsOf } from "./unknowns.ts";

/** Lists can hold themselves. */
const DEEPEST = 20;

export function equal(memory: Memory, a: Open, b: Open, depth = 0): Formula {
  const { u } = memory;
  const { f } = u;
  if (a === b) return f.one;
  if (a instanceof OneOf && b instanceof OneOf) {
    const options = [...new Set([...optionsOf(a), ...optionsOf(b)])];
    if (options.every(isEqualOnlyToItself))
      return f.isZero(f.minus(u.placeAmong(a, options), u.placeAmong(b, options)));
  }
  return compared(memory, a, b, depth, (ours, theirs) => {
    if (isWhole(ours) && isWhole(theirs)) return f.isZero(f.minus(u.formulaOf(ours), u.formulaOf(theirs)));
    if (isEqualOnlyToItself(ours) || isEqualOnlyToItself(theirs)) return ours === theirs ? f.one : f.zero;
    if (Array.isArray(ours) !== Array.isArray(theirs)) return f.zero;
    if (!Array.isArray(ours)) return u.formulaOf(u.overAll([ours, theirs], ([x, y]) => settled.equal(x, y)));
    const [first, second] = [ours, theirs].map((list) => packed(u, memory.elementsOf(list)));
    const alike = first
      .slice(0, second.length)
      .map(({ has, value }, at) => f.any([f.not(has), equal(memory, value, second[at].value, depth + 1)]));
    return f.all([f.isZero(f.minus(lengthOf(u, first), lengthOf(u, second))), ...alike]);
  });
}

/** Negative, zero or positive. */
export function order(memory: Memory, a: Open, b: Open, depth = 0): Formula {
  const { u } = memory;
  const { f } = u;
  return compared(memory, asOneList(memory, a), asOneList(memory, b), depth, (ours, theirs) => {
    if (isWhole(ours) && isWhole(theirs)) return f.minus(u.formulaOf(ours), u.formulaOf(theirs));
    if (!Array.isArray(ours) || !Array.isArray(theirs))
      return u.formulaOf(u.overAll([ours, theirs], ([x, y]) => settled.order(x, y)));
    const [first, second] = [ours, theirs].map((list) => valuesOf(memory.elementsOf(list)));
    return first.slice(0, second.length).reduceRight(
      (later: Formula, value, at) => {
        const here = order(memory, value, second[at], depth + 1);
        // Where it is known who wins a tie, one test tells who wins.
        if (later.low > 0 || later.high < 0)
          return f.sum(-1, [f.atLeastZero(f.total([here], later.low > 0 ? 0 : -1))], [2]);
        return joined(f, f.isZero(here), later, here);
      },
      f.number(first.length - second.length),
    );
  });
}

/** One of several tuples is compared as a tuple of unknown parts, rather than as each in turn. */
function asOneList(memory: Memory, value: Open): Open {
  if (!(value instanceof OneOf) || !optionsOf(value).every(Array.isArray)) return value;
  const elements = memory.elementsOf(value);
  return elements.every(isSure) ? memory.newList(elements) : value;
}

/** The whole numbers that each value is sorted by: itself, or those in it if it is a tuple. */
export function rankOf(memory: Memory, values: Open[]): Formula[][] {
  const flat = (value: Open): Formula[] =>
    optionsOf(value).some(Array.isArray)
      ? valuesOf(memory.elementsOf(value)).map((part) => memory.u.formulaOf(part))
      : [memory.u.formulaOf(value)];
  const ranks = values.map(flat);
  return ranks.every(({ length }) => length === ranks[0].length && length > 0) ? ranks : inexpressible();
}

function compared(
  memory: Memory,
  a: Open,
  b: Open,
  depth: number,
  work: (a: Definite, b: Definite) => Formula,
): Formula {
  const { u } = memory;
  u.f.budget.spend(COST.statement);
  if (depth > DEEPEST) inexpressible();
  return u.formulaOf(u.over(a, (ours) => u.over(b, (theirs) => u.whole(work(ours, theirs)))));
}

/** Names, None, records and tables. */
function isEqualOnlyToItself(value: Open): value is Value {
  return isSettled(value) && typeof value !== "number" && typeof value !== "boolean" && !Array.isArray(value);
}
