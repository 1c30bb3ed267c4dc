// Rule text as the parser reads it.
import type { Diagnostic } from "./diagnostic.ts";
import type { Notation } from "./dice.ts";
import type { Place } from "./source.ts";
import type { Scalar } from "./values.ts";

export type Arithmetic = "+" | "-" | "*" | "/" | "//" | "%" | "**";
export type ComparisonOperator = "==" | "!=" | "<" | "<=" | ">" | ">=" | "in" | "not in" | "is" | "is not";

export type Node = { place: Place } & (
  | { is: "literal"; value: Scalar | null }
  | { is: "word"; name: string }
  /** `doubts` are warnings, which count only if the text is used. */
  | { is: "dice"; notation: Notation; operands: Node[]; doubts: Diagnostic[] }
  /** `{d6, d8}kh`. Each member counts as one die, and the notation only keeps, drops and counts. */
  | { is: "group"; members: Node[]; notation: Omit<Notation, "count">; operands: Node[]; doubts: Diagnostic[] }
  | { is: "list" | "tuple"; items: Node[] }
  | { is: "record"; fields: Named[] }
  | { is: "field"; of: Node; name: string; namePlace: Place }
  | { is: "index"; of: Node; key: Node }
  | { is: "slice"; of: Node; from?: Node; to?: Node; by?: Node }
  | { is: "call"; name: string; namePlace: Place; args: Argument[] }
  | { is: "method"; of: Node; name: string; namePlace: Place; args: Argument[] }
  | { is: "unary"; operator: "-" | "+" | "not"; operand: Node }
  | { is: "arithmetic"; operator: Arithmetic; left: Node; right: Node }
  /** `a < b <= c` has two operators and three operands. */
  | { is: "comparison"; operators: ComparisonOperator[]; operands: Node[] }
  | { is: "logic"; operator: "and" | "or"; left: Node; right: Node }
  | { is: "conditional"; test: Node; yes: Node; no: Node }
  | { is: "comprehension"; lazy: boolean; item: Node; clauses: Clause[] }
  /** `{key: value for ...}`, as the comprehension of its pairs. */
  | { is: "keyed"; pairs: Node }
  /** `total given hit` or `total | hit`, which only a statistic takes. */
  | { is: "given"; value: Node; condition: Node; word: Place }
  | { is: "lambda"; parameter: string; parameterPlace: Place; body: Node }
  /** Stands where the text could not be read, so that the rest can still be checked. */
  | { is: "broken" }
);

export type NodeOf<Is extends Node["is"]> = Node & { is: Is };

export interface Named {
  name: string;
  place: Place;
  value: Node;
}

export interface Argument {
  /** Claims pin swept paths, so a name may hold dots. */
  name?: string;
  place: Place;
  value: Node;
}

export interface Clause {
  target: Node;
  source: Node;
  filters: Node[];
}

export type StatementNode = { place: Place } & (
  | { is: "expression"; value: Node }
  | { is: "assign"; targets: Node[]; value: Node }
  | { is: "update"; target: Node; operator: Arithmetic; value: Node }
  | { is: "if"; test: Node; yes: StatementNode[]; no: StatementNode[] }
  | { is: "while"; test: Node; body: StatementNode[] }
  | { is: "for"; target: Node; source: Node; body: StatementNode[] }
  | { is: "break" | "continue" | "pass" }
  | { is: "return"; value?: Node }
  | { is: "assert"; test: Node; message?: string }
);

export interface Parameter {
  name: string;
  place: Place;
  fallback?: Node;
}

export interface RuleSyntax {
  name: string;
  /** The signature. */
  place: Place;
  parameters: Parameter[];
  body: StatementNode[];
}

/** The value of a number that is written out, with or without a sign. */
export function writtenNumber(node: Node): number | undefined {
  if (node.is === "literal") return typeof node.value === "number" ? node.value : undefined;
  if (node.is !== "unary" || node.operator === "not") return undefined;
  const value = writtenNumber(node.operand);
  return value !== undefined && node.operator === "-" ? 0 - value : value;
}

/** The expressions directly inside one, in the order written. */
export function childrenOf(node: Node): Node[] {
  switch (node.is) {
    case "literal":
    case "word":
    case "broken":
      return [];
    case "dice":
    case "comparison":
      return node.operands;
    case "group":
      return [...node.members, ...node.operands];
    case "list":
    case "tuple":
      return node.items;
    case "record":
      return node.fields.map(({ value }) => value);
    case "field":
      return [node.of];
    case "index":
      return [node.of, node.key];
    case "slice":
      return [node.of, node.from, node.to, node.by].filter((part) => part !== undefined);
    case "call":
      return node.args.map(({ value }) => value);
    case "method":
      return [node.of, ...node.args.map(({ value }) => value)];
    case "unary":
      return [node.operand];
    case "arithmetic":
    case "logic":
      return [node.left, node.right];
    case "conditional":
      return [node.yes, node.test, node.no];
    case "comprehension":
      return [node.item, ...node.clauses.flatMap(({ target, source, filters }) => [target, source, ...filters])];
    case "keyed":
      return [node.pairs];
    case "given":
      return [node.value, node.condition];
    case "lambda":
      return [node.body];
  }
}
