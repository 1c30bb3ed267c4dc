// A rule as a flat list of instructions, so that where a state stands is one number. The solver and the interpreter
// both run these.
import type { Chance, Expression, Program, Rule, Statement, StatementOf } from "../../language/core.ts";
import type { Place } from "../../language/source.ts";
import type { Value } from "../../language/values.ts";
import { slotsRead } from "../../language/walk.ts";
import { type Evaluator, effectOf, evaluateAll, evaluatorOf, type Frame } from "./evaluate.ts";

/** A set of slots, one bit for each. */
export type Slots = bigint;

export interface Instruction {
  /**
   * `roll`, `branch` (a call that rolls) and `round` (the end of a pass of a loop that rolls) are stops, where states
   * wait for each other and merge. `again` ends a pass of any other loop.
   */
  is: "assign" | "test" | "jump" | "call" | "again" | "roll" | "branch" | "round";
  stops: boolean;
  next: number;
  /** Where a failed test goes. */
  otherwise: number;
  /** The slot that takes the result, or -1. */
  slot: number;
  operands: Evaluator[];
  reads: Slots;
  /** It may change a list or record. */
  changes: boolean;
  /** If it only fills its slot from another, or adds to it: what is left of it where nothing reads that. */
  unread: Instruction | undefined;
  rule: number;
  /** It makes a pool or takes from a deck, or calls a rule that may hand back or change a list of rolls. */
  deals: boolean;
  chance: Chance | undefined;
  place: Place | undefined;
  /** What it was made from. Jumps and the parts of a loop have none. */
  statement: Statement | undefined;
  /** The statement of any kind that begins here, and the position after its last instruction. */
  begins: { statement: Statement; end: number } | undefined;
}

/** Its frame has more slots after the rule's own. It ends at the position after its last instruction. */
export interface RuleCode {
  rule: Rule;
  instructions: Instruction[];
  resultSlot: number;
  /** Holds the lists and records that came from the caller, so that their changes can be handed back. */
  heldSlot: number;
  /** The slots after those two count the passes of loops. */
  width: number;
  liveAtEnd: Slots;
  changes: boolean;
  /** The stops at which a list of rolls or cards may begin. */
  lists: Set<number>;
}

/** All that it takes to run a rule. Unlike the rest of its code, it does not depend on the measures. */
export type Listing = Pick<RuleCode, "instructions" | "width" | "resultSlot">;

const LISTINGS = new WeakMap<Rule, Listing>();
const CODES = new WeakMap<Rule, RuleCode>();

export function listingOf(program: Program, rule: Rule): Listing {
  if (!LISTINGS.has(rule)) LISTINGS.set(rule, flatten(program, rule.body, rule.slots.length));
  return LISTINGS.get(rule) as Listing;
}

/** What runs instructions. How a call is made, and what becomes of a stop or a loop's pass, is its own affair. */
export interface Runner {
  readonly constants: Value[];
  call(instruction: Instruction, args: Value[], frame: Frame): Value;
}

/** Does what an instruction says, if that is not left to chance, and gives the position of the next. */
export function perform(instruction: Instruction, frame: Frame, runner: Runner): number {
  const { is, operands, slot } = instruction;
  if (is === "assign") {
    const value = operands[0](frame, runner.constants);
    if (slot >= 0) frame[slot] = value;
  } else if (is === "test") {
    if (!operands[0](frame, runner.constants)) return instruction.otherwise;
  } else if (is === "call" || is === "branch")
    frame[slot] = runner.call(instruction, evaluateAll(operands, frame, runner.constants), frame);
  return instruction.next;
}

/** Made when it is first needed, and kept as long as the rule. */
export function codeOf(program: Program, rule: Rule): RuleCode {
  let code = CODES.get(rule);
  if (!code) {
    const { instructions, width, resultSlot } = listingOf(program, rule);
    const measured = (): number[] =>
      program.measures.flatMap(({ when, value }) => [...(when?.slots ?? []), ...value.slots]);
    const liveAtEnd = slotSet(rule === program.trial ? measured() : [resultSlot]);
    const changes = instructions.some((instruction) => instruction.changes);
    code = {
      rule,
      instructions,
      resultSlot,
      heldSlot: resultSlot + 1,
      width,
      liveAtEnd,
      changes,
      lists: listsIn(instructions),
    };
    CODES.set(rule, code);
  }
  return code;
}

/** Those that deal, and the rolls whose results seem to go on into a list. */
function listsIn(instructions: Instruction[]): Set<number> {
  const lists = new Set<number>();
  // The slots that go into a list from here on.
  let listed = 0n;
  for (let at = instructions.length - 1; at >= 0; at--) {
    const { stops, deals, slot, reads, statement } = instructions[at];
    const isListed = (listed & slotSet([slot])) !== 0n;
    if (deals || (stops && isListed)) lists.add(at);
    if (statement && (putsInList(statement) || isListed)) listed |= reads;
  }
  return lists;
}

function putsInList(statement: Statement): boolean {
  if (statement.is === "change") return statement.name !== "pop" && statement.name !== "remove";
  const value = statement.is === "assign" || statement.is === "return" ? statement.value : undefined;
  return value?.is === "list" && value.items.length > 2;
}

export function slotSet(slots: number[]): Slots {
  return slots.reduce((set, slot) => (slot < 0 ? set : set | (1n << BigInt(slot))), 0n);
}

export function slotList(set: Slots): number[] {
  const bits = set.toString(2);
  const slots: number[] = [];
  for (let at = bits.lastIndexOf("1"); at >= 0; at = at > 0 ? bits.lastIndexOf("1", at - 1) : -1)
    slots.push(bits.length - 1 - at);
  return slots;
}

function flatten(program: Program, body: Statement[], resultSlot: number): Listing {
  const instructions: Instruction[] = [];
  const returns: Instruction[] = [];
  const leaving = new Map<number, { break: Instruction[]; continue: Instruction[] }>();

  let width = resultSlot + 2;
  let nesting = 0;

  const made = (is: Instruction["is"], inputs: Expression[], more: Partial<Instruction>): Instruction => ({
    is,
    stops: is === "roll" || is === "branch" || is === "round",
    next: more.next ?? instructions.length + 1,
    otherwise: -1,
    slot: more.slot ?? -1,
    operands: more.operands ?? inputs.map(evaluatorOf),
    reads: slotSet(slotsRead(inputs)),
    changes: more.changes ?? false,
    unread: more.unread,
    rule: more.rule ?? -1,
    deals: more.deals ?? false,
    chance: more.chance,
    place: more.place,
    statement: more.statement,
    begins: undefined,
  });

  const emit: typeof made = (is, inputs, more) => {
    const instruction = made(is, inputs, more);
    instructions.push(instruction);
    return instruction;
  };

  const landHere = (jumps: Instruction[]): void => {
    for (const jump of jumps) jump.next = instructions.length;
  };

  const add = (statement: Statement): void => {
    const first = instructions.length;
    write(statement);
    instructions[first].begins = { statement, end: instructions.length };
  };

  const write = (statement: Statement): void => {
    switch (statement.is) {
      case "assign": {
        const { slot, value, place } = statement;
        const rest = whenUnread(statement);
        const unread =
          rest &&
          made(rest.length > 0 ? "assign" : "jump", rest, {
            place,
            statement: { ...statement, value: rest[0] ?? value },
          });
        emit("assign", [value], { slot, place, statement, unread });
        return;
      }
      case "setField":
      case "change": {
        const inputs = statement.is === "change" ? statement.operands : [statement.record, statement.value];
        const slot = statement.is === "change" ? statement.slot : -1;
        emit("assign", inputs, {
          slot,
          statement,
          place: statement.place,
          operands: [effectOf(statement)],
          changes: true,
        });
        return;
      }
      case "chance": {
        const { chance, operands, slot, place } = statement;
        const deals = "pool" in chance ? chance.pool : chance.of === "draw" || chance.of === "shuffled";
        emit("roll", operands, { deals, chance, slot, statement, place, changes: chance.of === "draw" });
        return;
      }
      case "call": {
        const { rule, operands, slot, place } = statement;
        const callee = program.rules[rule];
        const changes = !callee.sealed && codeOf(program, callee).changes;
        const deals = callee.rolls && (changes || !callee.sealedResult) && codeOf(program, callee).lists.size > 0;
        emit(callee.rolls ? "branch" : "call", operands, { deals, rule, slot, statement, place, changes });
        return;
      }
      case "if": {
        const test = emit("test", [statement.test], { statement, place: statement.place });
        statement.yes.forEach(add);
        const skip = statement.no.length > 0 ? [emit("jump", [], {})] : [];
        test.otherwise = instructions.length;
        statement.no.forEach(add);
        landHere(skip);
        return;
      }
      case "loop": {
        const counter = resultSlot + 2 + nesting++;
        width = Math.max(width, counter + 1);
        emit("assign", [{ is: "literal", value: 0 }], { slot: counter });
        const start = instructions.length;
        const jumps = { break: [], continue: [] };
        leaving.set(statement.label, jumps);
        statement.body.forEach(add);
        landHere(jumps.continue);
        const rolls = instructions.slice(start).some(({ stops }) => stops);
        emit(rolls ? "round" : "again", [], { next: start, slot: counter, place: statement.place });
        nesting--;
        landHere(jumps.break);
        return;
      }
      case "return":
        returns.push(emit("assign", [statement.value], { slot: resultSlot, statement, place: statement.place }));
        return;
      default:
        leaving.get(statement.label)?.[statement.is].push(emit("jump", [], {}));
    }
  };

  body.forEach(add);
  landHere(returns);
  return { instructions, width, resultSlot };
}

/** What must still be worked out, since it could fault, of an assignment that only fills its slot from another or adds to it. */
function whenUnread({ slot, value }: StatementOf<"assign">): Expression[] | undefined {
  if (value.is === "local") return [];
  if (value.is !== "operation" || (value.name !== "add" && value.name !== "subtract")) return undefined;
  const [total, step] = value.operands;
  if (total.is !== "local" || total.slot !== slot) return undefined;
  return step.is === "literal" || step.is === "local" ? [] : [step];
}
