// Syntax that nobody wrote, for measures that are made out of others. It calls no function, since a rule could hide one.
import type { Place } from "./source.ts";
import type { Arithmetic, ComparisonOperator, Node, NodeOf } from "./syntax.ts";
import type { Scalar } from "./values.ts";

export const literalNode = (value: Scalar | null, place: Place): Node => ({ is: "literal", value, place });
export const wordNode = (name: string, place: Place): Node => ({ is: "word", name, place });

const nodeOf = (operand: Node | Scalar | null, { place }: Node): Node =>
  typeof operand === "object" && operand !== null ? operand : literalNode(operand, place);

export function asNumber(operand: Node): Node {
  return { is: "unary", operator: "+", operand, place: operand.place };
}

export function asBoolean(value: Node): Node {
  const not = (operand: Node): Node => ({ is: "unary", operator: "not", operand, place: operand.place });
  return not(not(value));
}

export function calculated(left: Node, operator: Arithmetic, right: Node | number): Node {
  return { is: "arithmetic", operator, left, right: nodeOf(right, left), place: left.place };
}

export function compared(left: Node, operator: ComparisonOperator, right: Node | Scalar | null): Node {
  return { is: "comparison", operators: [operator], operands: [left, nodeOf(right, left)], place: left.place };
}

export function indexed(of: Node, key: Scalar): Node {
  return { is: "index", of, key: nodeOf(key, of), place: of.place };
}

export function sliced(of: Node, from: number | null, to: number | null): Node {
  return { is: "slice", of, from: nodeOf(from, of), to: nodeOf(to, of), place: of.place };
}

/** A copy in which each word is replaced. It takes no notice of the words that a comprehension binds. */
export function replacedWords(node: Node, replace: (word: NodeOf<"word">) => Node): Node {
  const copy = (part: unknown): unknown => {
    if (typeof part !== "object" || part === null || "file" in part) return part;
    if (Array.isArray(part)) return part.map(copy);
    if ("is" in part && part.is === "word") return replace(part as NodeOf<"word">);
    return Object.fromEntries(Object.entries(part).map(([key, value]) => [key, copy(value)]));
  };
  return copy(node) as Node;
}

/** Undefined when there are no conditions. */
export function allOf(conditions: (Node | undefined)[]): Node | undefined {
  const [first, ...rest] = conditions.filter((each) => each !== undefined);
  return rest.reduce((left, right): Node => ({ is: "logic", operator: "and", left, right, place: right.place }), first);
}
