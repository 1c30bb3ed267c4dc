import type { Rule, Statement } from "../core.ts";
import { NONE, UNSET } from "../kinds.ts";
import type { Maker, Step, StepOf } from "../lower/draft.ts";
import { assignedIn } from "../lower/variables.ts";
import { type Place, quoted } from "../source.ts";
import { checkChance } from "./chance.ts";
import { assigned, checkChange, checkSetField, checkUpdate } from "./changes.ts";
import { Context, type Outcome, operation, words } from "./context.ts";
import type { Inference, Instance } from "./inference.ts";
import { checkRead } from "./measures.ts";
import { checkCredit } from "./named-fields.ts";
import { checkTerm, checkTerms } from "./terms.ts";
import {
  isSealed,
  itemsOf,
  join,
  kindsOf,
  NEVER,
  onceRolled,
  plain,
  ROLLED,
  SET,
  type Type,
  type Typed,
  withFlags,
} from "./types.ts";

const UNASSIGNED = plain(UNSET);
const SLOTS_IN_A_STEP = 50;

export function checkBody(inference: Inference, instance: Instance): Rule {
  const { name, place, slots, arity, body: steps } = instance.draft;
  const context = new Context(inference, instance);
  context.slots = slots.map((variable, slot) => instance.args[slot] ?? (variable === null ? NEVER : UNASSIGNED));
  const body = checkSteps(context, steps);
  return {
    name,
    place,
    slots,
    arity,
    body,
    rolls: context.rolls,
    ...(context.decides && { decides: true }),
    sealed: instance.args.every(isSealed) && !context.decides,
    sealedResult: isSealed(instance.result),
  };
}

function checkSteps(context: Context, steps: Step[]): Statement[] {
  const statements: Statement[] = [];
  for (const step of steps) {
    if (!context.slots) break;
    // A branch or jump goes through every slot.
    const slots = "slot" in step || step.is === "setField" ? 0 : context.slots.length;
    context.inference.spend(1 + slots / SLOTS_IN_A_STEP, "place" in step ? step.place : context.instance.draft.place);
    const checked = checkStep(context, step);
    if (Array.isArray(checked)) statements.push(...checked);
    else statements.push(checked);
  }
  return statements;
}

function merged(a: Type[] | undefined, b: Type[] | undefined): Type[] | undefined {
  return a && b ? a.map((type, slot) => join(type, b[slot])) : (a ?? b);
}

function checkStep(context: Context, step: Step): Statement | Statement[] {
  const { inference, instance, jumps } = context;
  const slots = context.slots as Type[];
  const stored = (slot: number, { statement, type }: Outcome): Statement => {
    slots[slot] = withFlags(type, type.flags | SET);
    return statement;
  };
  switch (step.is) {
    case "assign":
      return stored(step.slot, assigned(step.slot, checkTerm(context, step.value), step.place));
    case "update":
      return stored(step.slot, checkUpdate(context, step));
    case "change":
      return stored(step.slot, checkChange(context, step));
    case "chance":
      return stored(step.slot, checkChance(context, step));
    case "call":
      return stored(step.slot, checkCall(context, step));
    case "credit":
      return stored(step.slot, checkCredit(context, step, checkTerms(context, step.operands)));
    case "read": {
      const { before, ...outcome } = checkRead(context, step);
      return [...before, stored(step.slot, outcome)];
    }
    case "setField":
      return checkSetField(context, step);
    case "if": {
      const test = checkTerm(context, step.test).expression;
      context.slots = [...slots];
      const yes = checkSteps(context, step.yes);
      const afterYes = context.slots;
      context.slots = slots;
      const no = checkSteps(context, step.no);
      context.slots = merged(afterYes, context.slots);
      return { is: "if", test, yes, no, place: step.place };
    }
    case "loop":
      return checkLoop(context, step);
    case "break":
    case "continue": {
      const jump = `${step.is} ${step.label}`;
      jumps.set(jump, merged(jumps.get(jump), slots) as Type[]);
      context.slots = undefined;
      return step;
    }
    case "return": {
      const value = checkTerm(context, step.value);
      const { expression, type } = instance.draft.measured ? rolledThroughout(context, value) : value;
      instance.result = inference.grow(instance.result, type);
      instance.exit = slots.map((held, slot) => join(instance.exit[slot] ?? NEVER, held));
      context.slots = undefined;
      return { is: "return", value: expression, place: step.place };
    }
  }
}

/** A measure counts numbers, so any dice in its value or series must have been rolled by now. */
function rolledThroughout(context: Context, value: Typed): Typed {
  const items = itemsOf(value.type);
  if (!(items.flags & ROLLED) || kindsOf(value.type).join() !== "list") return context.rolled(value);
  const { place } = value;
  const type = withFlags(context.newList(context.instance.draft as Maker, onceRolled(items)), value.type.flags);
  return operation("rolled", place, type, [value, words(`part of ${quoted(place)}`, place)]);
}

/** One way round in each pass. What comes back to the head is remembered for the next. */
function checkLoop(context: Context, { label, body: steps, place }: StepOf<"loop">): Statement {
  const { inference, instance, jumps } = context;
  const head = merged(instance.heads.get(label), context.slots) as Type[];
  context.slots = [...head];
  const body = checkSteps(context, steps);
  const back = merged(context.slots, jumps.get(`continue ${label}`)) ?? head;
  instance.heads.set(
    label,
    head.map((type, slot) => inference.grow(type, back[slot])),
  );
  context.slots = jumps.get(`break ${label}`);
  return { is: "loop", label, body, place };
}

function checkCall(context: Context, { rule, operands: terms, slot, alone, place }: StepOf<"call">): Outcome {
  const operands = checkTerms(context, terms);
  const callee = context.inference.call(
    rule,
    operands.map(({ type }) => type),
    place,
    context.instance,
  );
  if (alone) checkNotIdle(context, callee, place);
  context.rolls ||= Boolean(callee.rule?.rolls);
  context.decides ||= Boolean(callee.rule?.decides);
  for (const site of callee.changes) context.instance.changes.add(site);
  return {
    statement: { is: "call", rule: callee.id, operands: operands.map(({ expression }) => expression), slot, place },
    type: callee.result,
  };
}

/** A rule that is given only numbers and names can change nothing, so to drop what it works out is a slip. */
function checkNotIdle(context: Context, { draft, args, result }: Instance, place: Place): void {
  if (args.some(({ flags, sites }) => sites.length > 0 || flags === 0 || flags & NONE)) return;
  const assigned = assignedIn(draft.syntax?.body ?? []);
  const changed = draft.slots.slice(0, draft.arity).find((name) => assigned.includes(name as string));
  if (changed)
    context.warn(
      `this line does nothing, because \`${draft.name}\` changes only its own copy of \`${changed}\``,
      place,
      `have it \`return\` the new value, and write \`${changed} = ${draft.name}(...)\`; or pass it a record, which it can change`,
    );
  else if (kindsOf(result).length > 0)
    context.warn("this line works out a value and then drops it", place, `keep it: \`x = ${draft.name}(...)\``);
}
