// Finds decks that are read from the top down and never looked back into, as by `for card in deck` or `deck[drawn]`.
// The order of the cards that have been passed can then be forgotten, which spares the solver a position for each order.
import type { Expression, Operation, Program, Rule, Statement } from "../core.ts";
import { WHOLE } from "../kinds.ts";
import { expressionsOf, kindsOf, partsOfExpression, statementsIn } from "../walk.ts";
import { type Decks, isShuffle } from "./decks.ts";
import { followForwards } from "./flow.ts";
import type { ValueSite } from "./sites.ts";
import { literalOf, operandsOf, slotOf } from "./terms.ts";
import type { DeckUse } from "./uses.ts";

/** After each of these reads, the order is forgotten before its position plus this: 1 to take in the card just read. */
export type Cursors = Map<Operation, number>;

/** Among the slots: the number 0, and the position before which the order has been forgotten. */
const [ZERO, MARK] = [-1, -2];

/** A slot plus a number. */
type Position = [slot: number, plus: number];

/** For pairs of slots, the least that the first can exceed the second by. */
type Gaps = ReadonlyMap<number, ReadonlyMap<number, number>>;

export function findCursors(program: Program, decks: Decks): Cursors {
  const cursors: Cursors = new Map();
  const done = new Set<ValueSite>();
  for (const { how, lists, rule } of decks.uses) {
    if (how !== "reads" || !decks.hasFaceDown(lists) || lists.some((site) => done.has(site))) continue;
    for (const site of lists) done.add(site);
    const uses = decks.uses.filter((use) => use.lists.some((site) => lists.includes(site)));
    const looks = uses.filter((use) => use.how !== "counts" && !(use.how === "moves" && decks.areBags(use.into)));
    const isLook = (use: DeckUse): boolean => use.rule === rule && (use.how === "reads" || use.how === "slices");
    if (!lists.every(({ maker }) => maker && isShuffle(maker as Statement)) || !looks.every(isLook)) continue;
    const reads = looks.filter((use) => use.how === "reads" && use.lists.every((site) => lists.includes(site)));
    const tried = [1, 0].flatMap((plus) => reads.map(({ by }) => [by as Operation, plus] as const));
    const found = tried.find(([read, plus]) => neverLooksBack({ program, decks, rule, lists, looks }, read, plus));
    if (found) cursors.set(...found);
  }
  return cursors;
}

interface Reader {
  program: Program;
  decks: Decks;
  /** The one rule that looks into these lists. */
  rule: Rule;
  lists: ValueSite[];
  looks: DeckUse[];
}

function neverLooksBack({ program, decks, rule, lists, looks }: Reader, forgetting: Operation, plus: number): boolean {
  const { sites, live } = decks;
  const reaches = (held: ValueSite[]): boolean => sites.reach(held).some((site) => lists.includes(site));
  const isKept = (statement: Statement, but?: number): boolean =>
    [...live.after(statement)].some((slot) => slot !== but && reaches(sites.inSlot(statement, slot)));
  /** It makes a new deck, and no older one is left. */
  const starts = (statement: Statement): boolean => {
    if (statement.is === "chance") return lists.includes(sites.madeBy(statement)) && !isKept(statement, statement.slot);
    if (statement.is !== "call" || statement.operands.some((each) => reaches(sites.of(each)))) return false;
    return reaches(sites.resultOf(program.rules[statement.rule])) && !isKept(statement, statement.slot);
  };
  const calls = (call: Statement): boolean => call.is === "call" && program.rules[call.rule] === rule;
  // A deck that the rule is given is new if the trial lets go of it with each call.
  const isGivenNew =
    !program.rules.some(({ body }) => statementsIn(body).some(calls)) &&
    !reaches(sites.resultOf(rule)) &&
    !statementsIn(program.trial.body).some((each) => calls(each) && isKept(each));

  let holds = true;
  const look = (gaps: Gaps, operation: Operation): Gaps => {
    const [, from, to, by] = operation.operands;
    const isHead = literalOf(from) === null;
    // The cards before a position are the same whatever their order.
    if (operation.name === "slice") holds &&= literalOf(by) === null && (!isHead || decks.areBags(sites.of(operation)));
    const position = positionOf(isHead ? to : from);
    holds &&= position !== undefined && gap(gaps, position[0], MARK) + position[1] >= 0;
    return operation === forgetting && position ? assigned(gaps, MARK, [position[0], position[1] + plus]) : gaps;
  };
  const nothing: Gaps = new Map();
  followForwards<Gaps>(rule.body, isGivenNew ? assigned(nothing, MARK, [ZERO, 0]) : nothing, {
    step(statement, before) {
      let gaps = before;
      for (const each of expressionsOf(statement).flatMap(inOrderOfWork))
        if (looks.some(({ by }) => by === each)) gaps = look(gaps, each as Operation);
      if (starts(statement)) gaps = assigned(gaps, MARK, [ZERO, 0]);
      if (!("slot" in statement)) return gaps;
      return assigned(gaps, statement.slot, statement.is === "assign" ? positionOf(statement.value) : undefined);
    },
    join,
  });
  return holds;
}

function inOrderOfWork(expression: Expression): Expression[] {
  return [...partsOfExpression(expression).flatMap(inOrderOfWork), expression];
}

function positionOf(expression: Expression): Position | undefined {
  const [written, slot] = [literalOf(expression), slotOf(expression)];
  if (Number.isInteger(written)) return [ZERO, written as number];
  if (slot !== undefined) return kindsOf(expression) === WHOLE ? [slot, 0] : undefined;
  const [base, step] = operandsOf(expression, "add", "subtract", "next");
  const [from, by] = [base && positionOf(base), step ? literalOf(step) : 1];
  const sign = operandsOf(expression, "subtract").length > 0 ? -1 : 1;
  return from && Number.isInteger(by) ? [from[0], from[1] + sign * (by as number)] : undefined;
}

function gap(gaps: Gaps, high: number, low: number): number {
  return high === low ? 0 : (gaps.get(high)?.get(low) ?? -Infinity);
}

function gapsAmong(slots: number[], least: (high: number, low: number) => number): Gaps {
  const row = (high: number): Map<number, number> =>
    new Map(slots.flatMap((low) => (low !== high && least(high, low) > -Infinity ? [[low, least(high, low)]] : [])));
  return new Map(slots.map((high) => [high, row(high)]));
}

function assigned(gaps: Gaps, slot: number, value: Position | undefined): Gaps {
  const others = [...new Set([ZERO, ...gaps.keys(), ...(value ? [value[0]] : [])])].filter((each) => each !== slot);
  if (!value) return gaps.has(slot) ? gapsAmong(others, (high, low) => gap(gaps, high, low)) : gaps;
  const [from, plus] = value;
  return gapsAmong([...others, slot], (high, low) => {
    if (high === slot) return gap(gaps, from, low) + plus;
    return low === slot ? gap(gaps, high, from) - plus : gap(gaps, high, low);
  });
}

/** A gap that goes on shrinking in a loop is given up, or the loop would be followed for ever. */
const LEAST_GAP = -4;

function join(known: Gaps, more: Gaps, atLoop: boolean): Gaps {
  const shrinks = (high: number, low: number): boolean => gap(more, high, low) < gap(known, high, low);
  const slots = [...known.keys()];
  if (!slots.some((high) => slots.some((low) => shrinks(high, low)))) return known;
  return gapsAmong(slots, (high, low) => {
    if (!shrinks(high, low)) return gap(known, high, low);
    const least = gap(more, high, low);
    return !atLoop ? least : least < LEAST_GAP ? -Infinity : Math.min(least, 1);
  });
}
