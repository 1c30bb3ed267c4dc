// From the syntax of one side of a claim to its term.
import { refuse } from "../../language/diagnostic.ts";
import { asBoolean, literalNode } from "../../language/nodes.ts";
import { CONDITION_WORDS, refuseGiven } from "../../language/parse/habits.ts";
import { quoted, wholeSnippet } from "../../language/source.ts";
import { suggest } from "../../language/suggest.ts";
import type { Argument, Node, NodeOf } from "../../language/syntax.ts";
import { writtenNumber } from "../../language/syntax.ts";
import { readInside, type Test } from "./condition.ts";
import { findDerived } from "./derived.ts";
import { readAlong, readPins } from "./pins.ts";
import type { ClaimedMeasure, ClaimScope, Subject } from "./scope.ts";
import { STATISTICS, type StatisticDefinition } from "./statistics.ts";
import { findNamed, findSubject, refuseSubject, textOf } from "./subject.ts";
import { type ClaimTerm, type Statistic, statisticsIn, sumOf } from "./term.ts";

const TRENDS = ["rises", "falls"];

export const isTrend = (name: string): boolean => TRENDS.includes(name);

/** `shared` are pins that apply to every statistic in it. */
export function readTerm(node: Node, scope: ClaimScope, shared: Argument[] = []): ClaimTerm {
  const value = writtenNumber(node);
  if (value !== undefined) return { is: "number", value };
  if (node.is === "call" && isAverage(node)) return readAverage(node, scope, shared);
  if (node.is === "call") return readStatistic(node, scope, shared);
  if (node.is === "unary" && node.operator !== "not") {
    const right = readTerm(node.operand, scope, shared);
    return { is: "arithmetic", operator: node.operator, left: { is: "number", value: 0 }, right };
  }
  if (node.is === "arithmetic") {
    const { operator } = node;
    if (operator !== "+" && operator !== "-" && operator !== "*" && operator !== "/")
      refuse(`a claim cannot use \`${operator}\``, node.place, "it has + - * and /");
    const [left, right] = [readTerm(node.left, scope, shared), readTerm(node.right, scope, shared)];
    if (operator === "/" && right.is === "number" && right.value === 0) refuse("this divides by zero", node.place);
    return { is: "arithmetic", operator, left, right };
  }
  const subject = findSubject(node, scope);
  if (!subject && node.is === "word") refuseSubject(node, scope);
  const numeric = subject && !scope.measures[subject.measure].kinds.includes("boolean");
  const wrapped = subject || node.is === "comparison" ? `${numeric ? "mean" : "P"}(${textOf(node)})` : "mean(rounds)";
  return refuse(
    `${quoted(node.place)} is not a statistic or a number`,
    node.place,
    `a statistic looks like \`${wrapped}\``,
  );
}

/** `average(rounds)` is left to be told that it means `mean`. */
const isAverage = ({ name, args }: NodeOf<"call">): boolean =>
  name === "average" && args.some((each) => each.name === "over" || (!each.name && each.value.is === "call"));

/** `average(P(won), over = enemy)`: a term at each value of a swept path, with equal weights. */
function readAverage(call: NodeOf<"call">, scope: ClaimScope, shared: Argument[]): ClaimTerm {
  const { of, pins, path, axis } = readAlong(call, "enemy", scope);
  const term = readTerm(of, scope, [...pins, ...shared]);
  if (statisticsIn(term).every((statistic) => typeof statistic.pins[axis] === "number"))
    refuse(`nothing in this changes with \`${path}\``, of.place, `do not pin \`${path}\``);

  const atStep = (part: ClaimTerm, step: number): ClaimTerm => {
    if (part.is === "arithmetic") return { ...part, left: atStep(part.left, step), right: atStep(part.right, step) };
    if (part.is === "number") return part;
    const pin = part.pins[axis];
    const led = Array.isArray(pin) ? pin[step] : (pin ?? step);
    if (led === undefined) refuse(`this has no case at some value of \`${path}\``, part.place);
    return {
      ...part,
      pins: part.pins.with(axis, led),
      averaged: [...(part.averaged ?? []), ...(pin === undefined ? [axis] : [])],
    };
  };
  const all = scope.axes[axis].values.map((_, step) => atStep(term, step));
  return { is: "arithmetic", operator: "/", left: sumOf(all), right: { is: "number", value: all.length } };
}

function readStatistic(
  { name, namePlace, args, place }: NodeOf<"call">,
  scope: ClaimScope,
  shared: Argument[],
): ClaimTerm {
  if (isTrend(name)) refuse(`\`${name}\` is a whole claim, and cannot be part of one`, namePlace);
  const definition = STATISTICS.get(name);
  if (!definition) {
    const [ours] = [...STATISTICS].find(([, { habits }]) => habits.includes(name)) ?? [];
    const hint = ours ? `write \`${ours}\`` : suggest(name, [...STATISTICS.keys(), "average", ...TRENDS], "statistics");
    refuse(`there is no statistic named \`${name}\``, namePlace, hint);
  }
  const over = args.find((each) => each.name === "over");
  if (over && !scope.axes.some(({ paths }) => paths.includes("over")))
    refuse(
      `\`${name}\` is of one case`,
      place,
      `write \`average(${definition.example}, over = ${textOf(over.value)})\``,
    );
  const { takes, example, unit } = definition;
  const given = args.filter((each) => each.name === undefined).map(({ value }) => value);
  if (given.length !== ARGUMENTS[takes]) {
    const isSlip = takes === "one condition" && given.length === 0 && args.length > 0;
    refuse(`\`${name}\` takes ${takes}`, place, isSlip ? "compare with `==`, not `=`" : `as in \`${example}\``);
  }
  const asked = readArguments(name, definition, given, scope);
  const named = args.filter((each) => each.name !== undefined);
  for (const each of named)
    if (CONDITION_WORDS.includes(each.name ?? "") && !scope.axes.some(({ paths }) => paths.includes(each.name ?? "")))
      refuse(
        "a condition is not a named argument",
        each.place,
        `write \`${name}(${textOf(given[0])} given ${textOf(each.value)})\``,
      );
  const own: Statistic = { is: "statistic", place, pins: readPins([...named, ...shared], scope), unit, ...asked };
  if (takes !== "one credited name") return own;
  const all = creditedWith(given[0], scope).map((each) => ({
    ...own,
    ...readArguments(name, definition, [each], scope),
  }));
  return { is: "arithmetic", operator: "/", left: own, right: sumOf(all), unit };
}

/** The same argument, with any condition, for each name of its counter. */
function creditedWith(written: Node, scope: ClaimScope): Node[] {
  const node = written.is === "given" ? written.value : written;
  const subject = findNamed(node, scope);
  const { record } = subject ? scope.measures[subject.measure] : {};
  if (!record?.credited)
    refuse(
      `${quoted(node.place)} is not a name in a counter, so it has no share`,
      node.place,
      'measure `credited("damage")`, or divide one mean by another',
    );
  return scope.measures.flatMap(({ name, record: other }, measure) => {
    if (other?.name !== record.name) return [];
    if (measure === subject?.measure) return written;
    const value = literalNode(name, wholeSnippet("", name).placeAt(0, name.length));
    return written.is === "given" ? { ...written, value } : value;
  });
}

const ARGUMENTS: Record<StatisticDefinition["takes"], number> = {
  "one measure": 1,
  "one credited name": 1,
  "one condition": 1,
  "a measure and a number": 2,
};

function readArguments(
  name: string,
  definition: StatisticDefinition,
  written: Node[],
  scope: ClaimScope,
): Subject & Pick<Statistic, "key" | "bound"> {
  const [given, twice] = written.filter((each) => each.is === "given");
  if (twice) refuseGiven(twice.word);
  const [first, second] = written.map((each) => (each.is === "given" ? each.value : each));
  const isCondition = definition.takes === "one condition";
  const { holds, ...inside } = readInside(first, given?.condition, isCondition, scope);
  const [subject] = inside.subjects;
  const isBare = !isCondition && inside.value.is === "word";
  if (isBare) refuseNames(name, first, scope.measures[subject.measure]);

  const text = given ? `${textOf(first)} given ${textOf(given.condition)}` : textOf(first);
  const derived = {
    ...inside,
    name: isCondition ? `${name}(${text})` : text,
    value: isCondition ? asBoolean(inside.value) : inside.value,
  };
  const isInPmf = isCondition ? holds !== undefined : isBare && !given;
  const hidden = isInPmf && !isCondition ? undefined : findDerived(derived, scope, !isInPmf);
  const read = hidden === undefined ? subject : { measure: hidden };
  const key = isBare && !given ? `${name} ${subject.measure} ${subject.position}` : `${name}(${text})`;
  if (hidden === undefined && !isInPmf) return { key, ...read };
  switch (definition.takes) {
    case "one condition": {
      const test = hidden === undefined ? (holds as Test) : Boolean;
      return { key, ...read, bound: (sample, level) => definition.bound(sample, level, test) };
    }
    case "one measure":
    case "one credited name":
      return { key, ...read, bound: definition.bound };
    case "a measure and a number": {
      const share = shareOf(second);
      return { key: `${key} ${share}`, ...read, bound: (sample, level) => definition.bound(sample, level, share) };
    }
  }
}

function refuseNames(statistic: string, node: Node, { kinds, names }: ClaimedMeasure): void {
  if (!kinds.includes("name")) return;
  const hint = `ask how often it is one of them: \`P(${textOf(node)} == "${names?.[0] ?? "name"}")\``;
  refuse(`${quoted(node.place)} holds names, which have no ${statistic}`, node.place, hint);
}

function shareOf(node: Node): number {
  const rank = writtenNumber(node);
  const share = rank === undefined || textOf(node).endsWith("%") ? rank : rank / 100;
  if (share === undefined || share < 0 || share > 1) refuse("a percentile is a number from 0 to 100", node.place);
  if (share > 0 && share < 0.01 && !textOf(node).endsWith("%"))
    refuse(
      `${quoted(node.place)} has two readings`,
      node.place,
      `write \`${Number((share * 1e4).toPrecision(12))}\` or \`${rank}%\``,
    );
  return share;
}
