import { type Diagnostic, Refusal, refuse } from "../diagnostic.ts";
import { explainAnyDice } from "../parse/anydice.ts";
import { isDiceUnlessNamed } from "../parse/dice-notation.ts";
import { refuseGiven } from "../parse/habits.ts";
import { type Place, positionOf, quoted } from "../source.ts";
import { type ComparisonOperator, childrenOf, type Node, type NodeOf, writtenNumber } from "../syntax.ts";
import type { Builder } from "./builder.ts";
import { lowerCall, lowerMethod } from "./calls.ts";
import { asDice, fieldTerms, lowerDice } from "./dice.ts";
import { apply, literal, type Term } from "./draft.ts";
import { collect, collectFields } from "./iteration.ts";
import { doubtComparison, doubtLogic } from "./plain-speech.ts";
import { lowerWord } from "./variables.ts";

/** A long sum is cut into steps of this many terms, so that nothing later has to recurse through all of it. */
const LONGEST_RUN = 40;

/** Past this many, a mistake costs its whole statement. That bounds the work on text that is nothing but mistakes. */
const MOST_MISTAKES = 100;

/** A mistake is noted and leaves a blank, so that the rest of the line, and the lines that it governs, are checked too. */
export function lower(builder: Builder, node: Node): Term {
  try {
    const term = lowerNode(builder, node);
    const watch = builder.watched.get(node);
    if (watch) builder.assign(watch, term);
    return watch ?? term;
  } catch (error) {
    const { mistakes } = builder.rulebook;
    if (!(error instanceof Refusal) || mistakes.length >= MOST_MISTAKES) throw error;
    mistakes.push(...(misread(node) ?? error.diagnostics));
    if (node.is === "call" || node.is === "method")
      for (const part of childrenOf(node)) if (!isLeftUnchecked(node, part)) lowerArgument(builder, part);
    return { is: "blank", place: node.place };
  }
}

/** A better message for text that only seems to be a call or a word: AnyDice's `output (d4 + 1) * 2`, or `d10xo(n)`. */
function misread(node: Node): Diagnostic[] | undefined {
  if (node.is !== "call" && node.is !== "word") return undefined;
  const { name, place } = node;
  if (node.is === "call" && isDiceUnlessNamed(name, "("))
    return [{ message: "these dice need their count", place, hint: `write \`1${quoted(place).slice(1)}` }];
  if (name !== "output") return undefined;
  const { lineText, column } = positionOf(place);
  const pasted = explainAnyDice(lineText.slice(column - 1));
  return pasted && [{ ...pasted, place }];
}

/** In a call that is refused, these would only draw a second message about the same slip: `math` in `math.floor(x)`. */
function isLeftUnchecked(call: NodeOf<"call" | "method">, part: Node): boolean {
  return part.is === "lambda" || (call.is === "method" && part === call.of && part.is === "word");
}

function lowerNode(builder: Builder, node: Node): Term {
  const { place } = node;
  switch (node.is) {
    case "broken":
      return { is: "blank", place };
    case "literal":
      return literal(node.value, place);
    case "word": {
      const dice = asDice(builder, node);
      return dice ? lowerDice(builder, dice, false) : lowerWord(builder, node);
    }
    case "dice":
    case "group":
      return lowerDice(builder, node, false);
    case "list":
    case "tuple":
      return { is: node.is, items: builder.lowerAll(node.items), place };
    case "record":
      return {
        is: "record",
        fields: fieldTerms(node.fields, builder.lowerAll(node.fields.map(({ value }) => value))),
        place,
      };
    case "field":
      return { is: "field", of: lower(builder, node.of), name: node.name, namePlace: node.namePlace, place };
    case "index":
      return apply("index", place, ...builder.lowerAll([node.of, node.key]));
    case "slice": {
      const ends = [node.from, node.to, node.by].map((end): Node => end ?? { is: "literal", value: null, place });
      return apply("slice", place, ...builder.lowerAll([node.of, ...ends]));
    }
    case "call":
      return lowerCall(builder, node);
    case "method":
      return lowerMethod(builder, node);
    case "unary":
      return lowerUnary(builder, node);
    case "arithmetic":
      return lowerArithmetic(builder, node);
    case "comparison":
      builder.rulebook.warn(doubtComparison(node));
      return lowerComparison(builder, node);
    case "logic":
      return lowerLogic(builder, node, isCondition(node));
    case "conditional":
      return choice(
        builder,
        lowerTest(builder, node.test),
        () => lower(builder, node.yes),
        () => lower(builder, node.no),
        place,
      );
    case "comprehension":
      if (node.lazy) refuse("a generator can only be an argument", place, "put it in square brackets to make a list");
      return collect(builder, node);
    case "keyed":
      return collectFields(builder, node);
    case "given":
      return refuseGiven(node.word);
    case "lambda":
      return refuse("a lambda can only be a `key =` of `min`, `max` or `sorted`", place, "write a rule under `rules:`");
  }
}

export function lowerArgument(builder: Builder, node: Node): Term {
  return node.is === "comprehension" ? collect(builder, node) : lower(builder, node);
}

export function lowerTest(builder: Builder, node: Node): Term {
  return node.is === "logic" ? lowerLogic(builder, node, true) : apply("test", node.place, lower(builder, node));
}

function lowerUnary(builder: Builder, node: NodeOf<"unary">): Term {
  const number = writtenNumber(node);
  if (number !== undefined) return literal(number, node.place);
  if (node.operator === "not") return apply("not", node.place, lowerTest(builder, node.operand));
  return apply(node.operator === "-" ? "negate" : "plus", node.place, lower(builder, node.operand));
}

/** The links of a chain that leans left, such as `a + b + c`, first to last. */
function links<Link extends Node & { left: Node }>(last: Link): Link[] {
  const chain = [last];
  for (let left = last.left; left.is === last.is; left = (left as Link).left) chain.push(left as Link);
  return chain.reverse();
}

function lowerArithmetic(builder: Builder, node: NodeOf<"arithmetic">): Term {
  const chain = links(node);
  return chain.reduce(
    (left, { operator, right, place }, at) => {
      const operands = builder.inOrder([() => left, () => lower(builder, right)], (operand) => operand());
      const term = apply(operator, place, ...operands);
      return at % LONGEST_RUN === LONGEST_RUN - 1 ? builder.hold(term) : term;
    },
    lower(builder, chain[0].left),
  );
}

function isCondition(node: Node): boolean {
  if (node.is === "logic")
    return links(node).every((link, at) => isCondition(link.right) && (at > 0 || isCondition(link.left)));
  return node.is === "comparison" || (node.is === "unary" && node.operator === "not");
}

/** `and` and `or` give back an operand, unless only their truth is wanted. */
function lowerLogic(builder: Builder, node: NodeOf<"logic">, asTest: boolean): Term {
  const chain = links(node);
  builder.rulebook.warn(chain.flatMap(doubtLogic));
  const operand = (of: Node): Term => (asTest ? lowerTest(builder, of) : lower(builder, of));
  return chain.reduce((before, { operator, right, place }, at) => {
    const left = asTest && at % LONGEST_RUN < LONGEST_RUN - 1 ? before : builder.settle(before);
    const test = apply("test", left.place, left);
    const shortCut = (): Term => (asTest ? literal(operator === "or", place) : left);
    const [yes, no] = operator === "and" ? [() => operand(right), shortCut] : [shortCut, () => operand(right)];
    return choice(builder, test, yes, no, place);
  }, operand(chain[0].left));
}

function lowerComparison(builder: Builder, { operators, operands, place }: NodeOf<"comparison">): Term {
  if (operators.length === 1) return compare(operators[0], place, builder.lowerAll(operands));
  const previous = builder.hold(lower(builder, operands[0]));
  const holds = builder.hold(literal(true, place));
  operators.forEach((operator, at) => {
    const link = (): void => {
      const right = builder.settle(lower(builder, operands[at + 1]));
      builder.assign(holds, compare(operator, place, [{ ...previous, place: operands[at].place }, right]));
      if (at + 1 < operators.length) builder.assign(previous, right);
    };
    // Every link after the first is skipped only when `holds` is false, so `previous` may be left behind.
    if (at === 0) link();
    else builder.when(holds, link);
  });
  return holds;
}

function compare(operator: ComparisonOperator, place: Place, [left, right]: Term[]): Term {
  switch (operator) {
    case "is":
      return apply("isNone", place, left);
    case "is not":
      return apply("not", place, apply("isNone", place, left));
    case "!=":
    case "not in":
      return apply("not", place, apply(operator === "!=" ? "==" : "in", place, left, right));
    default:
      return apply(operator, place, left, right);
  }
}

function choice(builder: Builder, test: Term, lowerYes: () => Term, lowerNo: () => Term, place: Place): Term {
  const [yes, yesSteps] = builder.apart(lowerYes);
  const [no, noSteps] = builder.apart(lowerNo);
  if (yesSteps.length + noSteps.length === 0) return { is: "choice", test, yes, no, place };
  const result = builder.temporary(place);
  yesSteps.push({ is: "assign", slot: result.slot, value: yes, place });
  noSteps.push({ is: "assign", slot: result.slot, value: no, place });
  builder.emit({ is: "if", test, yes: yesSteps, no: noSteps, place });
  return result;
}
