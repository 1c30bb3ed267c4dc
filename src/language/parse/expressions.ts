// The grammar of expressions, from the loosest operator down to single values.
import { refuse } from "../diagnostic.ts";
import { LIMITS } from "../limits.ts";
import type { Place } from "../source.ts";
import type { Argument, Arithmetic, Clause, ComparisonOperator, Named, Node, NodeOf } from "../syntax.ts";
import type { Cursor } from "./cursor.ts";
import { doubtDice, doubtGroup } from "./dice-doubts.ts";
import { checkGroup, checkTouchingComparison, checkWrittenNumbers } from "./dice-refusals.ts";
import { ANYDICE_FUNCTIONS } from "./habits.ts";
import type { Notated, Token } from "./tokens.ts";

const COMPARISONS = ["==", "!=", "<=", ">=", "<", ">", "in"] as const;
const CONSTANTS = new Map([
  ["true", true],
  ["True", true],
  ["false", false],
  ["False", false],
  ["None", null],
]);

/** One expression, or several with commas between them, which make a tuple. */
export function expressionList(cursor: Cursor, read = expression): Node {
  const first = cursor.peek();
  const items = [read(cursor)];
  if (!cursor.sees(",")) return items[0];
  while (cursor.take(",") && !cursor.atLineEnd() && !["=", "in", ":"].some((text) => cursor.sees(text)))
    items.push(read(cursor));
  return { is: "tuple", items, place: cursor.since(first) };
}

export function expression(cursor: Cursor): Node {
  return cursor.nested(() => (cursor.sees("lambda") ? lambda(cursor) : conditional(cursor)));
}

function lambda(cursor: Cursor): Node {
  const first = cursor.next();
  const variable = cursor.word("the lambda's variable");
  cursor.expect(":", "a key takes one element: `key = lambda foe: foe.health`");
  const body = expression(cursor);
  return {
    is: "lambda",
    parameter: variable.text,
    parameterPlace: cursor.placeOf(variable),
    body,
    place: cursor.since(first),
  };
}

function conditional(cursor: Cursor): Node {
  const first = cursor.peek();
  const yes = disjunction(cursor);
  if (!cursor.take("if")) return yes;
  const test = disjunction(cursor);
  cursor.expect("else", "write `a if condition else b`");
  const no = expression(cursor);
  return { is: "conditional", test, yes, no, place: cursor.since(first) };
}

function disjunction(cursor: Cursor): Node {
  return logic(cursor, "or", () => logic(cursor, "and", () => negation(cursor)));
}

function logic(cursor: Cursor, operator: "and" | "or", operand: () => Node): Node {
  const first = cursor.peek();
  let left = operand();
  while (cursor.take(operator)) {
    cursor.countTerm();
    if (COMPARISONS.some((text) => cursor.sees(text)))
      cursor.unexpected("a value", "write each comparison in full, `x > 2 and x < 5`, or chain them: `2 < x < 5`");
    const right = operand();
    left = { is: "logic", operator, left, right, place: cursor.since(first) };
  }
  return left;
}

function negation(cursor: Cursor): Node {
  const first = cursor.peek();
  if (!cursor.take("not")) return comparison(cursor);
  const operand = cursor.nested(() => negation(cursor));
  return { is: "unary", operator: "not", operand, place: cursor.since(first) };
}

function comparison(cursor: Cursor): Node {
  const first = cursor.peek();
  const operands = [sum(cursor)];
  const operators: ComparisonOperator[] = [];
  for (let operator = comparator(cursor); operator; operator = comparator(cursor)) {
    cursor.countTerm();
    const operand = sum(cursor);
    if (operator.startsWith("is") && !(operand.is === "literal" && operand.value === null))
      refuse("`is` only tests for `None`", operand.place, "compare anything else with `==` or `!=`");
    operators.push(operator);
    operands.push(operand);
  }
  if (operators.length === 0) return operands[0];
  return { is: "comparison", operators, operands, place: cursor.since(first) };
}

function comparator(cursor: Cursor): ComparisonOperator | undefined {
  if (cursor.take("is")) return cursor.take("not") ? "is not" : "is";
  if (!cursor.take("not")) return cursor.takeAny(COMPARISONS);
  cursor.expect("in", "write `a != b`, or `a not in list`");
  return "not in";
}

function sum(cursor: Cursor): Node {
  return arithmetic(cursor, ["+", "-"], () => arithmetic(cursor, ["*", "/", "//", "%"], () => signed(cursor)));
}

function arithmetic(cursor: Cursor, operators: Arithmetic[], operand: () => Node): Node {
  const first = cursor.peek();
  let left = operand();
  for (let operator = cursor.takeAny(operators); operator; operator = cursor.takeAny(operators)) {
    cursor.countTerm();
    const right = operand();
    left = { is: "arithmetic", operator, left, right, place: cursor.since(first) };
  }
  return left;
}

function signed(cursor: Cursor): Node {
  const first = cursor.peek();
  const operator = cursor.takeAny(["-", "+"] as const);
  if (!operator) return power(cursor);
  const operand = cursor.nested(() => signed(cursor));
  return { is: "unary", operator, operand, place: cursor.since(first) };
}

function power(cursor: Cursor): Node {
  const first = cursor.peek();
  const left = postfix(cursor);
  if (!cursor.take("**")) return left;
  const right = cursor.nested(() => signed(cursor));
  return { is: "arithmetic", operator: "**", left, right, place: cursor.since(first) };
}

/** A primary with its fields, indexes and method calls. */
function postfix(cursor: Cursor): Node {
  const first = cursor.peek();
  let node = primary(cursor);
  for (let depth = 1; cursor.sees(".") || cursor.sees("["); depth++) {
    if (depth > LIMITS.nesting) cursor.refuse(`this is nested past the limit of ${LIMITS.nesting}`);
    node = cursor.next().text === "." ? member(cursor, node, first) : subscript(cursor, node, first);
  }
  return node;
}

function member(cursor: Cursor, of: Node, first: Token): Node {
  if (cursor.peek().kind !== "word")
    cursor.unexpected("a field's name", "for a key that is not a word, write `table[key]`");
  const token = cursor.next();
  const named = { of, name: token.text, namePlace: cursor.placeOf(token) };
  if (!cursor.take("(")) return { is: "field", ...named, place: cursor.since(first) };
  const args = callArguments(cursor);
  return { is: "method", ...named, args, place: cursor.since(first) };
}

function subscript(cursor: Cursor, of: Node, first: Token): Node {
  const part = (): Node | undefined => (cursor.sees(":") || cursor.sees("]") ? undefined : expression(cursor));
  const from = part();
  if (!cursor.take(":")) {
    if (!from) cursor.unexpected("a position or key");
    cursor.expect("]", "for a row and then a column, write `table[row][column]`");
    return { is: "index", of, key: from, place: cursor.since(first) };
  }
  const to = part();
  const by = cursor.take(":") ? part() : undefined;
  cursor.expect("]");
  return { is: "slice", of, from, to, by, place: cursor.since(first) };
}

function primary(cursor: Cursor): Node {
  const token = cursor.peek();
  if (token.kind === "dice") return dice(cursor, token);
  if (token.kind === "word") return wordOrCall(cursor);
  if (token.kind === "number" || token.kind === "name")
    return { is: "literal", value: token.value, place: cursor.placeOf(cursor.next()) };
  const constant = CONSTANTS.get(token.text);
  if (constant !== undefined) return { is: "literal", value: constant, place: cursor.placeOf(cursor.next()) };
  if (cursor.take("(")) return bracket(cursor, token);
  if (cursor.take("[")) return list(cursor, token);
  if (cursor.take("{")) return (isGroup(cursor) ? group : isKeyed(cursor) ? keyed : record)(cursor, token);
  return cursor.unexpected("a value", missingValueHint(cursor));
}

function missingValueHint(cursor: Cursor): string | undefined {
  if (cursor.sees("/") && /^(r|roll|gmroll|gr)$/.test(cursor.peek(1).text))
    return `leave \`/${cursor.peek(1).text}\` out, and write just the dice: \`2d6 + 3\``;
  if (cursor.sees("=")) return "a formula needs no `=` before it; to compare, write `==`";
  if (cursor.sees("//") || cursor.sees("/")) return "comments start with `#`";
  if (cursor.sees("*") || cursor.sees("**")) return "lists cannot be spread with `*`; pass the list itself";
  if (cursor.sees("if")) return "in an expression, write `a if condition else b`";
  if (cursor.sees("not")) return "put the `not ...` in brackets";
  return undefined;
}

function wordOrCall(cursor: Cursor): Node {
  const token = cursor.next();
  const namePlace = cursor.placeOf(token);
  if (!cursor.take("(")) return { is: "word", name: token.text, place: namePlace };
  const args = callArguments(cursor);
  return { is: "call", name: token.text, namePlace, args, place: cursor.since(token) };
}

function callArguments(cursor: Cursor): Argument[] {
  let named = false;
  return commaSeparated(cursor, ")", () => {
    const first = cursor.peek();
    const name = argumentName(cursor);
    if (named && name === undefined) cursor.refuse("an argument with no name cannot follow one with a name");
    named = name !== undefined;
    const start = cursor.peek();
    const value = given(cursor, comprehension(cursor, expression(cursor), start, true), start);
    return { name, value, place: cursor.since(first) };
  });
}

/** An argument with its condition, if one follows. `given` is no keyword, so a variable may have that name. */
function given(cursor: Cursor, value: Node, first: Token): Node {
  const { kind, text } = cursor.peek();
  if (!cursor.sees("|") && !(kind === "word" && text === "given")) return value;
  const word = cursor.placeOf(cursor.next());
  return { is: "given", value, condition: expression(cursor), word, place: cursor.since(first) };
}

function argumentName(cursor: Cursor): string | undefined {
  let last = 0;
  while (cursor.peek(last).kind === "word" && cursor.sees(".", last + 1)) last += 2;
  if (cursor.peek(last).kind !== "word" || !cursor.sees("=", last + 1)) return undefined;
  const name = Array.from({ length: last + 1 }, () => cursor.next().text).join("");
  cursor.next();
  return name;
}

function bracket(cursor: Cursor, first: Token): Node {
  if (cursor.sees(")")) cursor.unexpected("a value", "an empty list is `[]`");
  let node = comprehension(cursor, expression(cursor), first, true);
  if (cursor.take(",")) {
    const items = [node, ...commaSeparated(cursor, ")", () => expression(cursor))];
    node = { is: "tuple", items, place: cursor.since(first) };
  } else cursor.expect(")");
  const next = cursor.peek();
  const counts = next.kind === "dice" && !next.counted && next.start === cursor.peek(-1).end;
  return counts ? dice(cursor, first, node) : node;
}

/** The dice that stand next. `count` is the bracket before them, which began at `first`. */
function dice(cursor: Cursor, first: Token, count?: Node): Node {
  const token = cursor.next() as Token & Notated;
  const place = cursor.since(first);
  const operands = operandsOf(cursor, token, place);
  if (count) operands[0] = count;
  const node: NodeOf<"dice"> = { is: "dice", notation: token.notation, operands, doubts: [], place };
  const written = cursor.snippet.text.slice(first.start, token.end);
  checkWrittenNumbers(node, token, written);
  if (count || token.operands[0] !== 1) checkTouchingComparison(cursor, node, written, token.end);
  return { ...node, doubts: doubtDice(node, token, written) };
}

/** Whether the brace that was just opened has modifiers after it. */
function isGroup(cursor: Cursor): boolean {
  if (cursor.sees(":", 1) || cursor.sees("}")) return false;
  let ahead = 0;
  for (let open = 1; open > 0 && !cursor.atLineEnd(ahead); ahead++)
    open += Number(cursor.sees("{", ahead)) - Number(cursor.sees("}", ahead));
  return cursor.peek(ahead).kind === "modifiers";
}

function group(cursor: Cursor, first: Token): Node {
  const members = commaSeparated(cursor, "}", () => {
    cursor.countTerm();
    return expression(cursor);
  });
  const token = cursor.next() as Token & Notated;
  const place = cursor.since(first);
  const operands = operandsOf(cursor, token, place);
  const node: NodeOf<"group"> = { is: "group", members, notation: token.notation, operands, doubts: [], place };
  checkGroup(node, token);
  checkTouchingComparison(cursor, node, cursor.snippet.text.slice(first.start, token.end), token.end);
  return { ...node, doubts: doubtGroup(node, token) };
}

function operandsOf(cursor: Cursor, { operands }: Notated, place: Place): Node[] {
  return operands.map((operand) =>
    typeof operand === "number"
      ? { is: "literal", value: operand, place }
      : cursor.within(operand, () => expression(cursor)),
  );
}

function list(cursor: Cursor, first: Token): Node {
  const anyDice = ANYDICE_FUNCTIONS.get(cursor.peek().text);
  if (anyDice && (["number", "dice", "word"].includes(cursor.peek(1).kind) || cursor.sees("{", 1)))
    cursor.refuse(`\`[${cursor.peek().text} ...]\` is AnyDice's spelling`, anyDice);
  const items = cursor.sees("]") ? [] : [expression(cursor)];
  if (cursor.sees("for")) {
    const node = comprehension(cursor, items[0], first, false);
    cursor.expect("]");
    return { ...node, place: cursor.since(first) };
  }
  if (!cursor.sees("]")) cursor.expect(",");
  const rest = commaSeparated(cursor, "]", () => expression(cursor));
  return { is: "list", items: items.concat(rest), place: cursor.since(first) };
}

/** Whether the brace that was just opened starts with `key: value for`. */
function isKeyed(cursor: Cursor): boolean {
  let [open, hasColon] = [0, false];
  for (let ahead = 0; open >= 0 && !cursor.atLineEnd(ahead); ahead++) {
    const sees = (...texts: string[]): boolean => texts.some((text) => cursor.sees(text, ahead));
    if (open === 0 && sees("for", ",")) return hasColon && sees("for");
    hasColon ||= open === 0 && sees(":");
    open += Number(sees("(", "[", "{")) - Number(sees(")", "]", "}"));
  }
  return false;
}

function keyed(cursor: Cursor, first: Token): Node {
  const key = expression(cursor);
  cursor.expect(":");
  const items = [key, expression(cursor)];
  const pairs = comprehension(cursor, { is: "tuple", items, place: cursor.since(first) }, first, false);
  cursor.expect("}");
  return { is: "keyed", pairs, place: cursor.since(first) };
}

function record(cursor: Cursor, first: Token): Node {
  const seen = new Set<string>();
  const fields = commaSeparated(cursor, "}", (): Named => {
    const token = cursor.peek();
    if (!cursor.sees(":", 1))
      cursor.refuse(
        "braces make a record, as in `{health: 12}`",
        "a list is `[1, 2, 3]`, a die with those faces `d{1, 2, 3}`, and the best of mixed dice `{d6, d8}kh`",
      );
    if (token.kind !== "word")
      cursor.refuse(
        "a record's keys are bare words",
        "write `{health: 12}`; for other keys, put a table under `tables:`",
      );
    const place = cursor.placeOf(cursor.next());
    if (seen.has(token.text)) refuse(`this record has \`${token.text}\` twice`, place);
    seen.add(token.text);
    cursor.next();
    const value = expression(cursor);
    return { name: token.text, place, value };
  });
  return { is: "record", fields, place: cursor.since(first) };
}

/** `item` with the `for` clauses that follow it, if any do. */
function comprehension(cursor: Cursor, item: Node, first: Token, lazy: boolean): Node {
  const clauses: Clause[] = [];
  const clause = (): void => {
    if (!cursor.take("for")) return;
    const target = loopTarget(cursor);
    const source = disjunction(cursor);
    const filters: Node[] = [];
    while (cursor.take("if")) {
      cursor.countTerm();
      filters.push(disjunction(cursor));
    }
    if (cursor.sees("else")) cursor.refuse("a filter takes no `else`", "write `[a if condition else b for x in xs]`");
    clauses.push({ target, source, filters });
    cursor.nested(clause);
  };
  clause();
  return clauses.length === 0 ? item : { is: "comprehension", lazy, item, clauses, place: cursor.since(first) };
}

/** What stands between `for` and `in`. */
export function loopTarget(cursor: Cursor): Node {
  const target = expressionList(cursor, postfix);
  cursor.expect("in", "write `for x in list`, or `for n in range(5)`");
  return target;
}

export function commaSeparated<T>(cursor: Cursor, closer: string, read: () => T): T[] {
  const items: T[] = [];
  while (!cursor.take(closer)) {
    items.push(read());
    if (!cursor.sees(closer) && !cursor.take(",")) cursor.unexpected(`\`,\` or \`${closer}\``);
  }
  return items;
}
