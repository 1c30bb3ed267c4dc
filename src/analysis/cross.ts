// The joint distribution of two measures. A hidden measure counts both at once, packed into one whole number.
import { refuse } from "../language/diagnostic.ts";
import { withCommas } from "../language/limits.ts";
import { allOf, asNumber, calculated, compared, literalNode, wordNode } from "../language/nodes.ts";
import { parseExpression } from "../language/parse.ts";
import type { Place, Snippet } from "../language/source.ts";
import type { Node } from "../language/syntax.ts";
import { tidy } from "../language/tidy.ts";
import type { Scalar } from "../language/values.ts";
import { wordFor } from "../scenario/measure-parts.ts";
import type { CrossSides } from "../scenario/scenario.ts";
import { findDerived, placeholder } from "./claims/derived.ts";
import type { ClaimedMeasure, ClaimScope } from "./claims/scope.ts";
import { findNamed, refuseSubject } from "./claims/subject.ts";
import type { Observed } from "./observed.ts";
import { ascending } from "./pmf.ts";
import type { Cross } from "./result.ts";

/** Each side becomes a whole number that is nearer to 0 than this. */
const REACH = 2 ** 25;
const OUT_OF_REACH = 2 ** 52;
/** Fractions with no `step` are told apart to this many parts of 1. */
const PARTS = 1000;

/** How one measure's values are numbered. */
interface Numbering {
  numberOf(value: Node): Node;
  valueAt(number: number): Scalar;
}

interface ReadCross {
  sides: ClaimedMeasure[];
  numberings: Numbering[];
  place: Place;
  /** Its hidden measure, once the scope has it. */
  measure?: number;
}

export function readCross(written: CrossSides, scope: ClaimScope): ReadCross {
  const indexes = written.map((side) => readSide(side, scope));
  const places = written.map((side) => side.placeAt(0, side.text.length));
  const [place] = places;
  if (indexes[0] === indexes[1]) refuse("a joint table is of two different measures", places[1]);
  const sides = indexes.map((index) => scope.measures[index]);
  const numberings = sides.map((side, at) => numberingOf(side, places[at]));
  const numbers = numberings.map(({ numberOf }, at) => numberOf(wordNode(placeholder(at), places[at])));
  const value: Node = {
    is: "conditional",
    test: allOf(numbers.flatMap((each) => [compared(each, ">", -REACH), compared(each, "<", REACH)])) as Node,
    yes: calculated(calculated(numbers[0], "*", 2 * REACH), "+", numbers[1]),
    no: literalNode(OUT_OF_REACH, place),
    place,
  };
  const name = `${sides[0].name} crossed with ${sides[1].name}`;
  const measure = findDerived({ name, subjects: indexes.map((each) => ({ measure: each })), value }, scope);
  return { sides, numberings, place, measure };
}

function readSide(side: Snippet, scope: ClaimScope): number {
  const place = side.placeAt(0, side.text.length);
  const named = scope.measures.find(({ name }) => name === side.text);
  const isSeries = scope.measures.some(
    (each) => [each.name, wordFor(each)].includes(side.text) && each.kinds.includes("series"),
  );
  const refuseSeries = (): never =>
    refuse(
      `a joint table is of single figures, and \`${side.text}\` is ${isSeries ? "" : "part of "}a series`,
      place,
      "give one position a name of its own under `measure`",
    );
  if (isSeries) refuseSeries();
  const node = named ? literalNode(side.text, place) : parseExpression(side);
  const { measure, position } = findNamed(node, scope) ?? refuseSubject(node, scope);
  return position === undefined ? measure : refuseSeries();
}

function numberingOf({ name, kinds, names, step, isWhole }: ClaimedMeasure, place: Place): Numbering {
  if (kinds[0] === "name") {
    if (!names) refuse(`\`${name}\` can be too many names for a joint table`, place);
    const of: Node = { is: "list", items: names.map((each) => literalNode(each, place)), place };
    return {
      numberOf: (value) => ({ is: "method", of, name: "index", namePlace: place, args: [{ value, place }], place }),
      valueAt: (number) => names[number],
    };
  }
  if (kinds[0] === "boolean") return { numberOf: asNumber, valueAt: Boolean };
  if (step) return { numberOf: (value) => calculated(value, "//", step), valueAt: (number) => tidy(number * step) };
  if (isWhole) return { numberOf: asNumber, valueAt: Number };
  return {
    numberOf: (value) => calculated(calculated(calculated(value, "*", PARTS), "+", 0.5), "//", 1),
    valueAt: (number) => number / PARTS,
  };
}

/** `observed` has every measure of each case. */
export function crossOf(written: CrossSides, scope: ClaimScope, observed: Observed[][]): Cross {
  const { sides, numberings, place, measure } = readCross(written, scope);
  const [down, across] = sides.map(({ order }) => ascending(order));
  const cases = observed.map((all) => {
    const { count, held, pmf } = all[measure as number].summary;
    const cells = pmf.map(({ value, p }) => {
      if (value === OUT_OF_REACH)
        refuse(
          `a joint table takes whole numbers up to ${withCommas(REACH - 1)} and fractions up to ${withCommas(Math.floor(REACH / PARTS))}, and one of these measures went past that`,
          place,
          "group its values with `step`, as in `{ value: gold, step: 100 }`",
        );
      const row = Math.round(Number(value) / (2 * REACH)) + 0; // Never -0.
      return { row: numberings[0].valueAt(row), column: numberings[1].valueAt(Number(value) - row * 2 * REACH), p };
    });
    return { count, held, pmf: cells.sort((a, b) => down(a.row, b.row) || across(a.column, b.column)) };
  });
  return { rows: sides[0].name, columns: sides[1].name, cases };
}
