import { type Diagnostic, gather, Refusal, refuse } from "../../language/diagnostic.ts";
import { parseExpression } from "../../language/parse.ts";
import { type Place, quoted, type Snippet } from "../../language/source.ts";
import type { Node, NodeOf } from "../../language/syntax.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { valueText } from "../wording.ts";
import { type ClaimInstance, casesFrom, freeSteps, instancesOf } from "./instances.ts";
import { NoSuchCase, readAlong } from "./pins.ts";
import { isTrend, readTerm } from "./read-term.ts";
import { type ClaimScope, scopeOf } from "./scope.ts";
import { textOf } from "./subject.ts";
import { type ClaimTerm, type Statistic, statisticsIn } from "./term.ts";

const RELATIONS = ["<", "<=", ">", ">=", "==", "!="] as const;

export interface Side {
  text: string;
  term: ClaimTerm;
}

export interface Link {
  left: Side;
  relation: (typeof RELATIONS)[number];
  right: Side;
}

/** It holds when every link holds in every instance. */
export interface Claim {
  text: string;
  place: Place;
  links: Link[];
  statistics: Statistic[];
  instances: ClaimInstance[];
}

/** The claims under `expect`. All their mistakes are refused together. */
export function readClaims(scenario: Scenario): Claim[] {
  const mistakes: Diagnostic[] = [];
  const claims = fittingClaims(scenario, mistakes);
  if (mistakes.length > 0) throw new Refusal(mistakes);
  return claims;
}

/** Those that have no mistake. */
export function fittingClaims(scenario: Scenario, mistakes: Diagnostic[] = []): Claim[] {
  if (scenario.expect.length === 0) return [];
  const scope = scopeOf(scenario);
  return scenario.expect.flatMap((snippet) => gather(mistakes, () => readClaim(snippet, scope)) ?? []);
}

export function readClaim(snippet: Snippet, scope: ClaimScope): Claim {
  const node = parseExpression(snippet);
  const { place } = node;
  const trend = node.is === "call" && isTrend(node.name);
  const { links, instances } = trend ? readTrend(node, scope) : readLinks(node, scope);
  if (instances.length === 0) throw new NoSuchCase([{ message: "no case fits all of this claim's pins", place }]);
  return {
    text: snippet.text.trim().replace(/\s*\n\s*/g, " "),
    place,
    links,
    statistics: statisticsOf(links),
    instances,
  };
}

/** Sampling can show that two figures are close, but never that they are the same. */
export function refuseEquality({ links, place }: Claim): void {
  const link = links.find(({ relation }) => relation === "==");
  if (!link) return;
  const hint = "give a range, as in `49% <= P(won) <= 51%`, or use `method: exact`";
  refuse("`==` cannot be decided between sampled figures", place, hint);
}

function statisticsOf(links: Link[]): Statistic[] {
  return [...new Set(links.flatMap(({ left, right }) => [...statisticsIn(left.term), ...statisticsIn(right.term)]))];
}

function readLinks(node: Node, scope: ClaimScope): Pick<Claim, "links" | "instances"> {
  const links = linksIn(node, scope);
  const statistics = statisticsOf(links);
  if (statistics.length === 0) refuse("this claim has no statistic in it", node.place, "as in `P(won) >= 50%`");
  return { links, instances: instancesOf(statistics, scope) };
}

function linksIn(node: Node, scope: ClaimScope): Link[] {
  if (node.is === "logic" && node.operator === "and")
    return [...linksIn(node.left, scope), ...linksIn(node.right, scope)];
  if (node.is === "logic" || (node.is === "unary" && node.operator === "not"))
    refuse(`a claim cannot use \`${node.operator}\` outside \`P(...)\``, node.place);
  if (node.is !== "comparison") {
    readTerm(node, scope);
    refuse(`${quoted(node.place)} claims nothing`, node.place, "compare it with a number or another statistic");
  }
  const sides = node.operands.map((operand) => ({ text: textOf(operand), term: readTerm(operand, scope) }));
  return node.operators.map((operator, at) => {
    const relation = RELATIONS.find((each) => each === operator);
    if (!relation)
      refuse(`a claim cannot use \`${operator}\``, node.place, "give a range, as in `2 <= mean(rounds) <= 4`");
    refuseBarePercent(sides[at].term, sides[at + 1].term, node.operands[at + 1]);
    refuseBarePercent(sides[at + 1].term, sides[at].term, node.operands[at]);
    return { left: sides[at], relation, right: sides[at + 1] };
  });
}

/** `P(won) <= 55` would always pass. */
export function refuseBarePercent(term: ClaimTerm, limit: ClaimTerm, { place }: Node): void {
  if (term.is !== "statistic" || term.unit !== "probability" || limit.is !== "number" || limit.value <= 1) return;
  const hint = limit.value <= 100 && !textOf({ place }).endsWith("%") ? `did you mean \`${limit.value}%\`?` : undefined;
  refuse(`a probability is never more than 1, and this is ${quoted(place)}`, place, hint);
}

/** A trend is a comparison between each point of a path and the next. */
function readTrend(call: NodeOf<"call">, scope: ClaimScope): Pick<Claim, "links" | "instances"> {
  const { of, pins: shared, path, pathPlace, axis, column } = readAlong(call, "skill", scope);
  const [left, right] = [0, 1].map(() => ({ text: textOf(of), term: readTerm(of, scope, shared) }));
  const [earlier, later] = [statisticsIn(left.term), statisticsIn(right.term)];
  if (earlier.every(({ pins }) => typeof pins[axis] === "number"))
    refuse(`nothing in this claim changes with \`${path}\``, of.place, `do not pin \`${path}\``);

  const { paths, values } = scope.axes[axis];
  if (values.length < 2) throw new NoSuchCase([{ message: `\`${path}\` has only one value`, place: pathPlace }]);
  const order = values.map((_, step) => step);
  if (values.every((step) => typeof step[column] === "number"))
    order.sort((a, b) => (values[a][column] as number) - (values[b][column] as number));
  const label = (step: number): string =>
    paths.map((each, at) => `${each} = ${valueText(values[step][at])}`).join(", ");

  const instances = freeSteps(earlier, scope, axis).flatMap(({ steps, name }) => {
    const stops = order.flatMap((step) => {
      const here = steps.map((each, at) => (at === axis ? step : each));
      const [from, to] = [casesFrom(earlier, here, scope), casesFrom(later, here, scope)];
      return from && to ? { from, to, label: label(step) } : [];
    });
    return stops.slice(1).map(
      ({ to, label }, at): ClaimInstance => ({
        name,
        cases: new Map([...stops[at].from, ...to]),
        along: [stops[at].label, label],
      }),
    );
  });
  return { links: [{ left, relation: call.name === "rises" ? "<=" : ">=", right }], instances };
}
