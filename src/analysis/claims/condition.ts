// The inside of a statistic. One measure, or a test of one against plain values, is read from that measure's PMF. Anything
// more depends on values that the tallies do not keep together, so it is played as a hidden measure of its own.
import { refuse } from "../../language/diagnostic.ts";
import { refuseGiven } from "../../language/parse/habits.ts";
import { quoted } from "../../language/source.ts";
import { suggest } from "../../language/suggest.ts";
import type { ComparisonOperator, Node, NodeOf } from "../../language/syntax.ts";
import { writtenNumber } from "../../language/syntax.ts";
import { tidy } from "../../language/tidy.ts";
import type { Scalar } from "../../language/values.ts";
import { placeholder } from "./derived.ts";
import type { ClaimedMeasure, ClaimScope, Derived, Subject } from "./scope.ts";
import { findNamed, findSubject, refuseSubject, textOf } from "./subject.ts";

export type Test = (value: Scalar) => boolean;

export interface Inside extends Omit<Derived, "name"> {
  /** For a condition that can be read from the one subject's PMF. */
  holds?: Test;
}

const FUNCTIONS = ["abs", "min", "max", "floor", "ceil", "round"];
const TESTS: Partial<Record<ComparisonOperator, (a: Scalar, b: Scalar) => boolean>> = {
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

export function readInside(written: Node, given: Node | undefined, isCondition: boolean, scope: ClaimScope): Inside {
  const subjects: Subject[] = [];
  const measures = new Map<string, ClaimedMeasure>();
  const measureOf = (node: Node): ClaimedMeasure | undefined =>
    node.is === "word" ? measures.get(node.name) : undefined;

  const rewrite = (node: Node): Node => {
    const subject = (node === written && !isCondition ? findNamed : findSubject)(node, scope);
    if (subject) {
      const known = subjects.findIndex(
        (each) => each.measure === subject.measure && each.position === subject.position,
      );
      const name = placeholder(known >= 0 ? known : subjects.push(subject) - 1);
      measures.set(name, scope.measures[subject.measure]);
      return { is: "word", name, place: node.place };
    }
    if (node.is === "given") refuseGiven(node.word);
    if (node.is === "literal") return node === written ? refuseSubject(node, scope) : node;
    if (node.is === "list" || node.is === "tuple") return { ...node, is: "list", items: node.items.map(rewrite) };
    if (node.is === "unary") return { ...node, operand: (node.operator === "not" ? truth : rewrite)(node.operand) };
    if (node.is === "arithmetic") return { ...node, left: rewrite(node.left), right: rewrite(node.right) };
    if (node.is === "logic") return { ...node, left: truth(node.left), right: truth(node.right) };
    if (node.is === "conditional")
      return { ...node, test: truth(node.test), yes: rewrite(node.yes), no: rewrite(node.no) };
    if (node.is === "comparison") return links(node, node.operands.map(rewrite), measureOf);
    if (node.is === "call" && FUNCTIONS.includes(node.name))
      return { ...node, args: node.args.map((each) => ({ ...each, value: rewrite(each.value) })) };
    if (
      node.is === "word" &&
      [...measures.values()].some((each) => isName(each) && (each.names?.includes(node.name) ?? true))
    )
      refuse(`there is no measure named \`${node.name}\``, node.place, `a name goes in quotes: \`"${node.name}"\``);
    return refuseSubject(node.is === "index" ? node.of : node, scope);
  };
  const truth = (node: Node): Node => {
    const read = rewrite(node);
    const measure = measureOf(read);
    if (read.is === "comparison" || read.is === "logic" || (read.is === "unary" && read.operator === "not"))
      return read;
    if (measure?.kinds.includes("boolean") || measure?.booleans) return read;
    const example = measure && isName(measure) ? `== "${measure.names?.[0] ?? "name"}"` : ">= 1";
    return refuse(
      `${quoted(node.place)} is not true or false`,
      node.place,
      `compare it: \`${textOf(node)} ${example}\``,
    );
  };

  const value = (isCondition ? truth : rewrite)(written);
  if (subjects.length === 0) refuse(`this ${isCondition ? "condition " : ""}reads no measure`, written.place);
  if (given) return { subjects, value, given: truth(given) };
  const holds =
    isCondition && subjects.length === 1 ? testOf(value, scope.measures[subjects[0].measure].step) : undefined;
  return { subjects, value, holds };
}

function isName({ kinds, order }: ClaimedMeasure): boolean {
  return kinds.includes("name") || order !== undefined;
}

/** A chain of comparisons as single ones, checked, with ranks of names turned into lists of names. */
function links(
  { operators, place }: NodeOf<"comparison">,
  operands: Node[],
  measureOf: (node: Node) => ClaimedMeasure | undefined,
): Node {
  const single = operators.map((operator, at): Node => {
    const pair = [operands[at], operands[at + 1]];
    const side = pair.findIndex(measureOf);
    const link: Node = { is: "comparison", operators: [operator], operands: pair, place };
    const measure = side < 0 ? undefined : measureOf(pair[side]);
    if (!measure) return link;
    const other = pair[1 - side];
    for (const item of other.is === "list" ? other.items : [other]) checkComparable(measure, item);
    const test = TESTS[operator];
    if (!isName(measure) || !test || operator === "==" || operator === "!=") return link;
    const { order = [] } = measure;
    const rank = other.is === "literal" ? order.indexOf(other.value as string) : -1;
    if (rank < 0)
      refuse(
        `\`${measure.name}\` has no \`order\` that ranks ${quoted(other.place)}`,
        place,
        "use `==`, or give an `order`",
      );
    const names = order.filter((_, each) => (side === 0 ? test(each, rank) : test(rank, each)));
    const items = names.map((value): Node => ({ is: "literal", value, place }));
    return { is: "comparison", operators: ["in"], operands: [pair[side], { is: "list", items, place }], place };
  });
  return single.reduce((left, right) => ({ is: "logic", operator: "and", left, right, place }));
}

function checkComparable(measure: ClaimedMeasure, node: Node): void {
  if (node.is === "literal" && node.value === null) refuse(`\`${measure.name}\` is never None`, node.place);
  const value = plain(node);
  if (value === undefined) return;
  if (isName(measure) !== (typeof value === "string"))
    refuse(
      `\`${measure.name}\` is ${isName(measure) ? "a name" : "not a name"}, so it is never ${quoted(node.place)}`,
      node.place,
    );
  if (typeof value === "string" && measure.names?.includes(value) === false)
    refuse(`\`${measure.name}\` is never ${quoted(node.place)}`, node.place, suggest(value, measure.names, "names"));
}

/** A written value, with booleans as numbers. */
function plain(node: Node): number | string | undefined {
  const number = writtenNumber(node);
  if (number !== undefined) return tidy(number);
  return node.is === "literal" && node.value !== null ? asPlain(node.value) : undefined;
}

function asPlain(value: Scalar): number | string {
  return typeof value === "string" ? value : Number(value);
}

function testOf(node: Node, step?: number): Test | undefined {
  if (node.is === "word") return step ? undefined : (value) => Boolean(value);
  if (node.is === "unary") {
    const inner = testOf(node.operand, step);
    return inner && ((value) => !inner(value));
  }
  if (node.is === "logic") {
    const [left, right] = [testOf(node.left, step), testOf(node.right, step)];
    if (!left || !right) return undefined;
    return node.operator === "and" ? (value) => left(value) && right(value) : (value) => left(value) || right(value);
  }
  return node.is === "comparison" ? comparisonTest(node, step) : undefined;
}

function comparisonTest({ operators: [operator], operands }: NodeOf<"comparison">, step?: number): Test | undefined {
  const side = operands.findIndex(({ is }) => is === "word");
  if (side < 0) return undefined;
  const other = operands[1 - side];
  if (other.is === "list" && side === 0 && !step && (operator === "in" || operator === "not in")) {
    const members = new Set(other.items.map(plain));
    return members.has(undefined) ? undefined : (value) => members.has(asPlain(value)) === (operator === "in");
  }
  const [test, limit] = [TESTS[operator], plain(other)];
  if (!test || limit === undefined) return undefined;
  // A step moves values down, so the PMF can tell only on which side of a multiple they were.
  const sides: ComparisonOperator[] = side === 0 ? ["<", ">="] : [">", "<="];
  if (step && !(sides.includes(operator) && Number.isInteger(tidy(Number(limit) / step)))) return undefined;
  return side === 0 ? (value) => test(asPlain(value), limit) : (value) => test(limit, asPlain(value));
}
