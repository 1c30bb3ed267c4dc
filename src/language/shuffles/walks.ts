// Loops through a list, and whether what one works out could depend on the list's order.
import type { Expression, OperationName, Program, Rule, Statement, StatementOf } from "../core.ts";
import { blocksOf, expressionsIn, expressionsOf, slotsRead, statementsIn } from "../walk.ts";
import { decides, type Liveness } from "./flow.ts";
import type { Sites, ValueSite } from "./sites.ts";
import { bare, isSame, literalOf, operandsOf, slotOf } from "./terms.ts";

/** What `for item in list` is lowered to. */
export interface Walk {
  loop: StatementOf<"loop">;
  list: Expression;
  /** Takes each element. */
  take: StatementOf<"assign">;
  body: Statement[];
}

export function walkOf(loop: Statement): Walk | undefined {
  if (loop.is !== "loop") return undefined;
  const [test, take, step, ...body] = loop.body;
  if (test?.is !== "if" || take?.is !== "assign" || step?.is !== "assign") return undefined;
  const [list, position] = operandsOf(take.value, "itemAt");
  return list && slotOf(position) === step.slot ? { loop, list, take, body } : undefined;
}

/** The statements that leave a loop before its end. */
export function exitsOf({ loop, body }: Walk): Statement[] {
  const inside = statementsIn(body);
  const inner = inside.flatMap((each) => (each.is === "loop" ? each.label : []));
  return inside.filter((each) => {
    if (each.is !== "break" && each.is !== "continue") return each.is === "return";
    return !inner.includes(each.label) && !(each.is === "continue" && each.label === loop.label);
  });
}

/** It comes to a decision before it has done anything with the element in hand. */
export function decidesFirst({ take, body }: Walk, rules: Rule[]): boolean {
  const holders = [take.slot];
  for (const each of statementsIn(body)) {
    if (each.is === "assign" && holders.includes(slotOf(each.value) as number)) holders.push(each.slot);
    else if (slotsRead(expressionsOf(each)).some((slot) => holders.includes(slot))) return false;
    else if (decides(each, rules)) return true;
  }
  return false;
}

const ACTING = new WeakMap<Rule, boolean>();

/** It decides, or changes something that was there before. */
export function acts(statement: Statement, rules: Rule[]): boolean {
  if (decides(statement, rules) || statement.is === "setField") return true;
  if (statement.is === "change") return !statement.gathers;
  if (statement.is !== "call") return statement.is === "chance" && statement.chance.of === "draw";
  const rule = rules[statement.rule];
  if (!ACTING.has(rule)) ACTING.set(rule, !rule.sealed && statementsIn(rule.body).some((each) => acts(each, rules)));
  return ACTING.get(rule) as boolean;
}

/** Statements that give the same result in whatever order the passes of a loop come to them. */
interface Tally {
  statements: Statement[];
  /** Tallies in one slot must all be of one sort. */
  sort: string;
  slots: number[];
  /** What it adds to, if that is a list or record. */
  holder?: Expression;
  /** All else that it reads. */
  reads: Expression[];
}

/**
 * Undefined if the order may matter. Otherwise the lists that the walk appends to, which take on its order: it is blind
 * to order only if whatever reads them is too.
 */
export function blindWalk(walk: Walk, { rules }: Program, sites: Sites, live: Liveness): ValueSite[] | undefined {
  const { loop, take, body } = walk;
  const inside = statementsIn(body);
  const exits = exitsOf(walk);
  const written = [take, ...inside].flatMap((each) => ("slot" in each ? each.slot : []));
  const carried = written.filter((slot) => [loop, ...exits].some((each) => live.before(each).has(slot)));
  const blocks = [body, ...inside.flatMap(blocksOf)];
  const tallies = blocks
    .flatMap((block) => block.flatMap((each, at) => tallyOf(each, block.at(at + 1), carried, live) ?? []))
    .filter(({ holder, statements: [first] }) => !(first.is === "change" && first.gathers && isMadeIn(holder, written)))
    .filter((tally, _, all) => !all.some((other) => other.statements.indexOf(tally.statements[0]) > 0));
  const others = [take, ...inside].filter((each) => !tallies.some(({ statements }) => statements.includes(each)));
  const lasts = (each: Statement): boolean =>
    ("slot" in each && carried.includes(each.slot)) || (each.is === "change" && !isMadeIn(each.operands[0], written));
  if (others.some((each) => acts(each, rules) || lasts(each))) return undefined;

  const reads = [...others.flatMap(expressionsOf), ...tallies.flatMap((tally) => tally.reads)];
  const seen = new Set(sites.reach(expressionsIn(reads).flatMap((each) => sites.of(each))));
  const slots = slotsRead([...reads, ...tallies.flatMap(({ holder }) => holder ?? [])]);
  const held = ({ holder }: Tally): ValueSite[] => (holder ? sites.of(holder) : []);
  const clash = (a: Tally, b: Tally): boolean =>
    a.sort !== b.sort &&
    (a.slots.some((slot) => b.slots.includes(slot)) || held(a).some((site) => held(b).includes(site)));
  if (tallies.some((tally) => tally.slots.some((slot) => slots.includes(slot)))) return undefined;
  if (tallies.some((a) => held(a).some((site) => seen.has(site)) || tallies.some((b) => clash(a, b)))) return undefined;

  // A search may stop early, if all that it tells is that it found something.
  const [exit, second] = exits;
  const last = blocks.find((block) => block.includes(exit));
  const isVerdict = ({ sort, statements }: Tally): boolean =>
    sort.startsWith("is") && Boolean(last?.includes(statements[0]));
  if (
    exit &&
    (second || !tallies.every(isVerdict) || slotsRead(expressionsOf(exit)).some((each) => written.includes(each)))
  )
    return undefined;
  return tallies.filter(({ sort }) => sort === "append").flatMap(held);
}

function isMadeIn(list: Expression | undefined, written: number[]): boolean {
  return written.includes(slotOf(list) as number);
}

function tallyOf(
  statement: Statement,
  next: Statement | undefined,
  carried: number[],
  live: Liveness,
): Tally | undefined {
  const statements = [statement];
  if (statement.is === "if") return recordHolder(statement, next, carried);
  if (statement.is === "change" && (statement.name === "append" || statement.name === "extend"))
    return { statements, sort: "append", slots: [], holder: statement.operands[0], reads: [statement.operands[1]] };
  if (statement.is !== "assign") return undefined;
  const { slot, value } = statement;
  if (!carried.includes(slot)) return next && !live.after(next).has(slot) ? storedSum(statement, next) : undefined;
  if (value.is === "literal")
    return { statements, sort: `is ${JSON.stringify(value.value)}`, slots: [slot], reads: [] };
  for (const names of COMMUTING) {
    const reads = termsBeside(value, names, (term) => slotOf(term) === slot);
    if (reads) return { statements, sort: names[0], slots: [slot], reads };
  }
  return undefined;
}

const SUMS: OperationName[] = ["add", "subtract", "next"];
const COMMUTING: OperationName[][] = [SUMS, ["multiply"], ["least"], ["greatest"]];

/** The other terms of `total + a - b`. */
function termsBeside(
  value: Expression,
  names: OperationName[],
  isTotal: (term: Expression) => boolean,
): Expression[] | undefined {
  if (isTotal(value)) return [];
  const operands = operandsOf(value, ...names);
  for (const [at, operand] of operands.slice(0, operandsOf(value, "subtract").length > 0 ? 1 : 2).entries()) {
    const terms = termsBeside(operand, names, isTotal);
    if (terms) return [...terms, ...operands.toSpliced(at, 1)];
  }
  return undefined;
}

/** `counts[card] += 1`, or `seen.reds += 1`. */
function storedSum(sum: StatementOf<"assign">, store: Statement): Tally | undefined {
  const isByKey = store.is === "change" && ["setItem", "setNamedField", "setRow"].includes(store.name);
  if (store.is !== "setField" && !isByKey) return undefined;
  const [holder, key, value] = store.is === "setField" ? [store.record, undefined, store.value] : expressionsOf(store);
  const isStored = (term: Expression): boolean => {
    const read = bare(term);
    const [from, at] = read.is === "field" ? [read.record] : operandsOf(read, "item", "namedField", "row");
    if (!from || !isSame(from, holder)) return false;
    return store.is === "setField"
      ? read.is === "field" && read.key === store.key
      : Boolean(at && key && isSame(at, key));
  };
  const terms = slotOf(value) === sum.slot ? termsBeside(sum.value, SUMS, isStored) : undefined;
  return (
    terms && { statements: [sum, store], sort: "add", slots: [], holder, reads: [...terms, ...(key ? [key] : [])] }
  );
}

/** `if card > best: best = card`, and what `min` and `max` are lowered to, which also takes the first card as it is. */
function recordHolder(statement: StatementOf<"if">, next: Statement | undefined, carried: number[]): Tally | undefined {
  const { yes, no } = statement;
  const whole = bare(statement.test);
  const [isFirst, test] =
    whole.is === "choice" && literalOf(whole.yes) === true ? [whole.test, whole.no] : [undefined, whole];
  const compared = operandsOf(test, "less", "greater", "atMost", "atLeast");
  const ordered = literalOf(compared[1]) === 0 ? operandsOf(compared[0], "order") : [];
  const sides = ordered.length > 0 ? ordered : compared;
  const best = sides.map(slotOf).find((slot) => carried.includes(slot as number));
  const value = sides.find((side) => slotOf(side) !== best);
  if (best === undefined || !value || no.length > 0) return undefined;
  const isKept = (each: Statement): boolean => each.is === "assign" && isSame(each.value, value);
  const isCleared = next?.is === "assign" && next.slot === slotOf(isFirst) && literalOf(next.value) === false;
  const kept = (isCleared ? [...yes, next] : yes) as StatementOf<"assign">[];
  const slots = kept.map(({ slot }) => slot);
  if (!yes.every(isKept) || !slots.includes(best) || (isFirst && !isCleared)) return undefined;
  // No other statement may keep a record in these slots.
  const sort = `record ${statement.place.offset}`;
  return { statements: [statement, ...kept], sort, slots, reads: [value] };
}
