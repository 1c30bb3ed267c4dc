// Finds the counters: values that are only added up, and so cannot steer the game. What one holds at a stop is taken
// out of the position, and booked as a gain on the way there. It is liveness with a weight in place of a yes or no.
import type { Expression, Program, Reading, Rule, Statement } from "../../language/core.ts";
import { NUMBER, NUMERIC, only } from "../../language/kinds.ts";
import { isCounterVariable } from "../../language/lower/credits.ts";
import type { FieldKey, GameRecord, Value } from "../../language/values.ts";
import { expressionsIn, expressionsOf, slotsRead, statementsIn } from "../../language/walk.ts";
import { type Instruction, slotList } from "../exact/code.ts";
import { evaluatorOf, PlacedFault } from "../exact/evaluate.ts";
import type { Flow } from "../exact/flow.ts";

/** A number that is wanted at the end: a slot, or a field of the credit counter in it. */
export interface Total {
  slot: number;
  key?: FieldKey;
}

/** A number now, which will have been added `weight` times to one of the totals. */
export interface Contribution extends Total {
  total: number;
  weight: number;
}

/** What is made of the live slots at one stop. */
export interface Layout {
  /** These are the position. */
  kept: number[];
  shares: Contribution[];
  /** The counters, each with what it holds once it has been emptied. */
  emptied: { slot: number; value: Value }[];
}

/** For each slot that is live: its shares, or that its very value matters. */
type Use = Map<number, Contribution[] | typeof STEERS>;
const STEERS = null;

type Term = Total & { weight: number };

/** Slots that are live at the end and hold none of the `totals` are kept as they are. */
export function layoutsOf(
  program: Program,
  flow: Flow,
  constants: Value[],
  totals: Total[],
): (position: number) => Layout {
  const { instructions, code } = flow;
  const credits = creditCounters(code.rule);
  const atEnd: Use = new Map(slotList(code.liveAtEnd).map((slot) => [slot, STEERS]));
  totals.forEach((each, total) => {
    atEnd.set(each.slot, [...(atEnd.get(each.slot) ?? []), { ...each, total, weight: 1 }]);
  });
  const uses: (Use | undefined)[] = [...instructions.map(() => undefined), atEnd];

  const before = ({ statement, slot, reads }: Instruction, after: Use): Use => {
    const use = new Map(after);
    const shares = after.get(slot);
    use.delete(slot);
    const steer = (slots: number[]): void => {
      for (const each of slots) use.set(each, STEERS);
    };
    const add = (to: number, more: Contribution[]): void => {
      const known = use.get(to);
      if (known !== STEERS) use.set(to, summed([...(known ?? []), ...more]));
    };
    const handOn = (operand: Expression, isCounter: boolean): void =>
      isCounter && operand.is === "local" && credits.has(operand.slot)
        ? add(operand.slot, [])
        : steer(slotsRead([operand]));

    if (reads === 0n || !statement) return use;
    if (statement.is === "assign" && shares !== STEERS) {
      const { value } = statement;
      if (value.is === "local" && credits.has(slot))
        add(
          value.slot,
          (shares ?? []).map((each) => ({ ...each, slot: value.slot })),
        );
      else {
        const { terms, others } = linear(value, constants, credits);
        for (const term of terms)
          add(
            term.slot,
            (shares ?? []).map(({ total, weight }) => ({ ...term, total, weight: weight * term.weight })),
          );
        steer(slotsRead(others));
      }
    } else if (statement.is === "call")
      statement.operands.forEach((operand, at) => {
        const callee = program.rules[statement.rule];
        handOn(operand, isCounterVariable(callee.slots[at]) && onlyCredits(program, callee, at));
      });
    else if (statement.is === "change" && statement.credits !== undefined) {
      const [counter, who, sum] = statement.operands;
      handOn(counter, true);
      steer(slotsRead([who, sum]).filter((each) => counter.is !== "local" || each !== counter.slot));
    } else steer(slotList(reads));
    return use;
  };

  for (let isSettled = false; !isSettled; ) {
    isSettled = true;
    for (let at = instructions.length - 1; at >= 0; at--) {
      const { next, otherwise } = instructions[at];
      const after = joined(uses[next], uses[otherwise]);
      if (!after) continue;
      const use = joined(uses[at], before(instructions[at], after)) as Use;
      if (!uses[at] || !isSameUse(use, uses[at] as Use)) isSettled = false;
      uses[at] = use;
    }
  }

  return (position) => {
    const use = uses[position];
    const live = flow.liveAt(position).slice(0, -1);
    const counters = live.filter((slot) => use && use.get(slot) !== STEERS);
    return {
      kept: live.filter((slot) => !counters.includes(slot)),
      shares: counters.flatMap((slot) => use?.get(slot) ?? []),
      emptied: counters.map((slot) => ({ slot, value: credits.get(slot) ?? 0 })),
    };
  };
}

/** Where two ways part, a number whose weight depends on the way has to be remembered. */
function joined(one: Use | undefined, other: Use | undefined): Use | undefined {
  if (!one || !other) return one ?? other;
  const use: Use = new Map();
  for (const slot of new Set([...one.keys(), ...other.keys()]))
    use.set(slot, isSame(one.get(slot), other.get(slot)) ? (one.get(slot) ?? other.get(slot) ?? STEERS) : STEERS);
  return use;
}

function isSameUse(one: Use, other: Use): boolean {
  return one.size === other.size && [...one].every(([slot, shares]) => isSame(shares, other.get(slot)));
}

function isSame(one: Contribution[] | null = [], other: Contribution[] | null = []): boolean {
  if (one === STEERS || other === STEERS) return one === other;
  return summed([...one, ...other.map((each) => ({ ...each, weight: -each.weight }))]).length === 0;
}

function summed(shares: Contribution[]): Contribution[] {
  const sums = new Map<string, Contribution>();
  for (const share of shares) {
    const name = `${share.total} ${share.key}`;
    sums.set(name, { ...share, weight: share.weight + (sums.get(name)?.weight ?? 0) });
  }
  return [...sums.values()].filter(({ weight }) => weight !== 0);
}

/** An expression as a sum of variables with steady weights, and of other parts. */
function linear(
  whole: Expression,
  constants: Value[],
  credits: Map<number, GameRecord>,
): { terms: Term[]; others: Expression[] } {
  const [terms, others]: [Term[], Expression[]] = [[], []];
  const steady = (factor: Expression): number => {
    try {
      return slotsRead([factor]).length > 0 ? Number.NaN : Number(evaluatorOf(factor)([], constants));
    } catch (error) {
      if (error instanceof PlacedFault) return Number.NaN;
      throw error;
    }
  };
  const parts = (part: Expression): [Expression, number][] => {
    if (part.is !== "operation") return [];
    const [a, b] = part.operands;
    if (part.name === "add" || part.name === "subtract")
      return [
        [a, 1],
        [b, part.name === "add" ? 1 : -1],
      ];
    if (part.name === "asNumber" || part.name === "negate") return [[a, part.name === "negate" ? -1 : 1]];
    if (part.name === "divide") return [[a, 1 / steady(b)]];
    if (part.name === "multiply") return [Number.isNaN(steady(a)) ? [a, steady(b)] : [b, steady(a)]];
    return [];
  };
  const visit = (part: Expression, weight: number): void => {
    const inner = parts(part);
    if (part.is === "local" && only(part.kinds, NUMERIC)) terms.push({ slot: part.slot, weight });
    else if (part.is === "field" && part.record.is === "local" && credits.has(part.record.slot))
      terms.push({ slot: part.record.slot, key: part.key, weight });
    else if (inner.length === 0 || !inner.every(([, factor]) => Number.isFinite(factor))) others.push(part);
    else for (const [each, factor] of inner) visit(each, weight * factor);
  };
  visit(whole, 1);
  return { terms, others };
}

/** The slots that hold a credit counter, or what a measure has read of one, each with the counter as it starts. */
export function creditCounters({ body, slots }: Rule): Map<number, GameRecord> {
  const counters = new Map<number, GameRecord>();
  const writes = statementsIn(body).filter((each) => "slot" in each);
  for (const write of writes) {
    if (write.is !== "assign") continue;
    const { slot, value } = write;
    const isCopy = (each: Statement): boolean =>
      each.is === "assign" && each.value.is === "local" && counters.has(each.value.slot);
    if (value.is === "record" && isCounterVariable(slots[slot]))
      counters.set(slot, Object.fromEntries(value.keys.map((key) => [key, 0])));
    else if (value.is === "local" && writes.every((each) => each.slot !== slot || isCopy(each)))
      counters.set(slot, counters.get(value.slot) as GameRecord);
  }
  return counters;
}

/** Whether all that a rule does with the counter in this slot is to add to it. */
export function onlyCredits(program: Program, rule: Rule, slot: number): boolean {
  return statementsIn(rule.body).every((statement) => {
    if (statement.is === "change" && statement.credits !== undefined) return true;
    if (statement.is !== "call") return !slotsRead(expressionsOf(statement)).includes(slot);
    return statement.operands.every(
      (operand, at) =>
        !slotsRead([operand]).includes(slot) ||
        (operand.is === "local" && onlyCredits(program, program.rules[statement.rule], at)),
    );
  });
}

/** The totals that some readings can be given in place of the slots that they read. */
export function totalsFor(program: Program, trial: Rule, readings: Reading[]): Total[] {
  const credits = creditCounters(trial);
  const totals = new Map<string, Total>();
  const whole = new Set<number>();
  for (const { rule, slots, kinds } of readings)
    slots.forEach((slot, at) => {
      const terms = expressionsIn(statementsIn(program.rules[rule].body).flatMap(expressionsOf));
      const isIt = (term: Expression): boolean => term.is === "local" && term.slot === at;
      const keys = terms.flatMap((term) => (term.is === "field" && isIt(term.record) ? term.key : []));
      if (only(kinds[at], NUMBER)) totals.set(`${slot}`, { slot });
      else if (credits.has(slot) && keys.length === terms.filter(isIt).length)
        for (const key of keys) totals.set(`${slot} ${key}`, { slot, key });
      else whole.add(slot);
    });
  return [...totals.values()].filter(({ slot }) => !whole.has(slot));
}
