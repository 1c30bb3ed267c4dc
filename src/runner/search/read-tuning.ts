// What `--vary` and `--target` say.
import { refuseBarePercent } from "../../analysis/claims/claims.ts";
import { readTerm } from "../../analysis/claims/read-term.ts";
import type { ClaimScope } from "../../analysis/claims/scope.ts";
import { textOf } from "../../analysis/claims/subject.ts";
import { type ClaimTerm, statisticsIn } from "../../analysis/claims/term.ts";
import type { TuneResult } from "../../analysis/search-result.ts";
import { refuse } from "../../language/diagnostic.ts";
import { parseExpression } from "../../language/parse.ts";
import { type Place, wholeSnippet } from "../../language/source.ts";
import type { Node } from "../../language/syntax.ts";
import { Mistakes } from "../../scenario/mistakes.ts";
import { pathText } from "../../scenario/path.ts";
import { splitPair } from "../../scenario/read/flag-value.ts";
import { rowsIn } from "../../scenario/read/rows.ts";
import { type NumberRange, RANGE_FORMS, readSpan, type Span } from "../../scenario/read/span.ts";
import type { Source } from "../../scenario/scenario.ts";
import { flagText } from "../../scenario/written.ts";

export interface TuneTarget {
  node: Node;
  /** What is brought to the goal, in words, and as a term. */
  statistic: string;
  read(scope: ClaimScope): ClaimTerm;
  relation: Relation;
  goal: number;
}

type Relation = TuneResult["relation"];

/** Each relation, with its sides changed over. */
const MIRRORED: Record<Relation, Relation> = { "==": "==", "<": ">", "<=": ">=", ">": "<", ">=": "<=" };

export function readVary(text: string, source: Source): Span {
  const whole = flagText("--vary", text);
  const form = "write it as `armor=0..10`, `crit_chance=0%..50%`, `gold=100..900 by 50` or `stance=bold,wary`";
  if (!/[^\s=].*=\s*\S/.test(text)) refuse("`--vary` takes a path and a range, or a list", whole.place, form);
  const mistakes = new Mistakes();
  const span = readSpan(...splitPair(whole, "=", form), mistakes, rowsIn(source));
  mistakes.settle();
  return span;
}

/** A target is found by bisection, which needs a range. */
export function readRange(text: string, source: Source): NumberRange {
  const span = readVary(text, source);
  if (span.is === "range") return { ...span, text: pathText(span.path) };
  return refuse("with `--target`, `--vary` takes a path and a range of numbers", span.place, RANGE_FORMS);
}

export function readTarget(text: string, scope: ClaimScope): TuneTarget {
  const node = parseExpression(wholeSnippet("--target", text));
  const { place } = node;
  if (node.is !== "comparison" || node.operators.length > 1 || !(node.operators[0] in MIRRORED))
    refuse(
      "a target says what a statistic should equal, or stay over or under",
      place,
      "as in `P(won) == 50%` or `mean(rounds) <= 4`",
    );
  const written = node.operators[0] as Relation;
  const terms = node.operands.map((operand) => readTerm(operand, scope));
  const side = terms[0].is === "number" ? 1 : 0;
  const [own, other] = [node.operands[side], node.operands[1 - side]];
  const relation = side === 0 ? written : MIRRORED[written];
  refuseBarePercent(terms[side], terms[1 - side], other);
  if (statisticsIn(terms[1 - side]).length === 0)
    return {
      node,
      statistic: textOf(own),
      read: (each) => readTerm(own, each),
      relation,
      goal: constantOf(terms[1 - side], place),
    };
  const subtracted = other.is === "arithmetic" ? `(${textOf(other)})` : textOf(other);
  return {
    node,
    statistic: `${textOf(own)} - ${subtracted}`,
    read: (each) => ({ is: "arithmetic", operator: "-", left: readTerm(own, each), right: readTerm(other, each) }),
    relation,
    goal: 0,
  };
}

function constantOf(term: ClaimTerm, place: Place): number {
  if (term.is !== "arithmetic") return term.is === "number" ? term.value : 0;
  const [a, b] = [constantOf(term.left, place), constantOf(term.right, place)];
  const value = { "+": a + b, "-": a - b, "*": a * b, "/": a / b }[term.operator];
  return Number.isFinite(value) ? value : refuse("this divides by zero", place);
}
