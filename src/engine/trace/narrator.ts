// Turns what an interpreter does into a tree of happenings, leaving out what the designer did not write.
import type { Expression, OperationName, Rule, Statement, StatementOf } from "../../language/core.ts";
import { describe } from "../../language/describe.ts";
import type { Dice } from "../../language/dice.ts";
import { type Place, positionOf, quoted } from "../../language/source.ts";
import { fieldKey, fieldName, type GameRecord, isStoredDice, type Table, type Value } from "../../language/values.ts";
import { slotsRead } from "../../language/walk.ts";
import type { Frame } from "../exact/evaluate.ts";
import type { Interpreter, Witness } from "../interpret/interpreter.ts";
import { allowance } from "../runtime/allowance.ts";
import { findRow } from "../runtime/lookups.ts";
import { diceText, tellDice } from "./dice-story.ts";
import type { Happening } from "./story.ts";
import { type Running, variableAt, Wording } from "./wording.ts";

/** A rule that is running. */
interface Scope extends Running {
  /** Its variables are told, and it is told even if it does nothing. */
  isOpen: boolean;
  /** None for the trial or a measure. */
  call?: Happening;
  /** The arguments as they were given, until the call has been put into words. Most calls never need to be. */
  unworded?: Value[];
  /** The statement at which it began, and how much had been told by then. */
  began: number;
  told: number;
  /** It has rolled, credited, or changed something that was there before it began. */
  hasActed: boolean;
  /** Where it tells what happens: in itself, and then in each pass of a loop that it is in. */
  into: Happening[][];
  loops: Loop[];
  /** The slots in which a comprehension is gathering its list. */
  gathering: Set<number>;
  /** The last roll or call, while nothing else has been told: a variable that takes its result joins it. */
  latest?: { slot: number; happening: Happening };
}

/** A `while` loop that is running. Its passes are told once its test has let them in. */
interface Loop {
  count: number;
  level: number;
  place: Place;
  first: Statement;
  letIn: Statement | undefined;
}

type After = (() => void) | undefined;

/** Watching is slow, so the rest of a trial this long is played unwatched. */
const MOST = { told: 20_000, statements: 2_000_000 };
const MAKERS: OperationName[] = ["copy", "copyFlat", "slice", "join", "repeat", "sortedBy", "reversed"];

export class Narrator implements Witness {
  /** Of the trial or the measure that began last. */
  happenings: Happening[] = [];
  overflows = false;
  private readonly interpreter: Interpreter;
  private readonly depth: number;
  private readonly mostTold: number;
  private readonly words: Wording;
  private readonly scopes: Scope[] = [];
  /** The rules for face-down cards that are running, within the last scope. */
  private readonly dealing: Pick<Running, "rule" | "frame">[] = [];
  private trial: Scope | undefined;
  /** The statement at which each list and record was made, where that was seen. */
  private readonly births = new WeakMap<object, number>();
  private statements = 0;
  private told = 0;
  private lastCall: Happening | undefined;
  private throws: { dice: Dice; faces: number[] }[] = [];

  /** Rules are told in full down to `depth` calls from the trial. */
  constructor(interpreter: Interpreter, depth: number, mostLines: number) {
    this.interpreter = interpreter;
    this.depth = depth;
    this.mostTold = Math.max(MOST.told, mostLines);
    this.words = new Wording(interpreter, () => this.running(this.scopes.length));
  }

  enter(rule: Rule, frame: Frame): void {
    if (rule.dealer) return void this.dealing.push({ rule, frame });
    const isOpen = this.scopes.length <= this.depth;
    const within: Happening[] = [];
    const call: Happening | undefined = this.scope && { is: "call", text: "", brief: "", isOpen, within };
    const { told } = this;
    if (call) this.add(call);
    else this.happenings = within;
    this.scopes.push({
      ...{ rule, frame, isOpen, call, told, began: this.statements, hasActed: false },
      variables: rule.slots.includes(null) ? rule.slots.indexOf(null) : rule.slots.length,
      unworded: call && frame.slice(0, rule.arity),
      ...{ into: [within], loops: [], gathering: new Set() },
    });
    this.trial ??= this.scope;
    if (call) for (const argument of frame) this.words.cast.meet(argument);
    if (isOpen) this.wordCalls();
  }

  leave(result: Value): void {
    if (this.dealing.length > 0) return void this.dealt();
    const { call, isOpen, hasActed, told } = this.scopes.pop() as Scope;
    this.lastCall = isOpen || hasActed ? call : undefined;
    if (this.lastCall && result !== null) Object.assign(this.lastCall, this.outcome(result));
    if (!call || this.lastCall) return;
    this.into.pop();
    this.told = told;
  }

  /** The trial has stopped short, so the rules that it was in are told, whatever they had done. */
  breakOff(): void {
    this.wordCalls();
  }

  threw(dice: Dice, faces: number[]): void {
    this.throws.push({ dice, faces });
  }

  before(statement: Statement): After {
    if (++this.statements > MOST.statements || this.told > this.mostTold) {
      this.overflows = true;
      this.interpreter.witness = undefined;
      return undefined;
    }
    if (this.dealing.length > 0) return this.turning(statement);
    this.pass(statement);
    switch (statement.is) {
      case "assign":
        return this.assignment(statement.slot, statement);
      case "setField":
        return this.field(this.peek(statement.record) as GameRecord, fieldName(statement.key));
      case "change":
        return statement.credits === undefined ? this.change(statement) : this.credit(statement, statement.credits);
      case "chance":
        return this.both(this.chance(statement), this.assignment(statement.slot));
      case "call":
        return this.both(() => this.noteResult(statement.slot, this.lastCall), this.assignment(statement.slot));
      case "loop":
        return this.loop(statement);
      default:
        return undefined;
    }
  }

  /** Evaluates what the interpreter is about to evaluate, at no cost to the trial's allowance. */
  protected peek(expression: Expression): Value {
    const [steps, elements] = allowance;
    const value = this.interpreter.evaluate(expression, this.scope.frame);
    allowance[0] = steps;
    allowance[1] = elements;
    return value;
  }

  private get scope(): Scope {
    return this.scopes[this.scopes.length - 1];
  }

  /** The outermost scopes. A measure still names things by the trial's variables. */
  private running(count: number): Scope[] {
    return [...new Set([this.trial as Scope, ...this.scopes.slice(0, count)])];
  }

  private get into(): Happening[] {
    return this.scope.into[this.scope.into.length - 1];
  }

  private add(happening: Happening): Happening {
    this.told++;
    this.into.push(happening);
    return happening;
  }

  /** Tells a deed. One that changes `target` is nothing to the rules within which that was made. */
  private tell(happening: Happening, target?: object): Happening {
    const born = (target && this.births.get(target)) ?? 0;
    for (const scope of this.scopes) scope.hasActed ||= born < scope.began;
    return this.add(happening);
  }

  /** To be done before a deed, which may change the arguments. */
  private wordCalls(): void {
    for (const [at, scope] of this.scopes.entries()) {
      const { rule, call, unworded } = scope;
      if (!call || !unworded) continue;
      scope.unworded = undefined;
      const words = this.words.within(() => this.running(at));
      const args = unworded.flatMap((value, slot) => {
        const parameter = variableAt(scope, slot);
        return parameter === undefined ? [] : { parameter, value, text: words.show(value) };
      });
      const texts = args.map(({ parameter, text }) => (text === parameter ? text : `${parameter} = ${text}`));
      call.given = args.flatMap(({ value }) => words.who(value) ?? []);
      call.text = `${rule.name}(${texts.join(", ")})`;
      call.brief = `${rule.name}(${(call.given.length > 0 ? call.given : args.map(({ text }) => text)).join(", ")})`;
    }
  }

  private outcome(result: Value): Pick<Happening, "result" | "briefResult" | "gives"> {
    const { words } = this;
    return { result: words.introduce(result), briefResult: words.briefly(result), gives: words.who(result) };
  }

  private both(first: After, second: After): After {
    return () => {
      first?.();
      second?.();
    };
  }

  /** With no `assign`, the slot takes what a roll, call or change gives. */
  private assignment(slot: number, assign?: StatementOf<"assign">): After {
    const value = assign?.value;
    const { scope, words } = this;
    const { frame, gathering } = scope;
    const name = variableAt(scope, slot);
    const before = frame[slot];
    if (value?.is === "list" && name === undefined) gathering.add(slot);
    else gathering.delete(slot);
    if (value && scope.latest?.slot === slot && name === undefined) scope.latest = undefined;
    return () => {
      const now = frame[slot];
      if (value && typeof now === "object" && now !== null && isMade(value)) this.births.set(now, this.statements);
      if (name === undefined) return;
      const { latest } = scope;
      scope.latest = undefined;
      const from = value ? value.is === "local" && value.slot : slot;
      const isNew = scope.isOpen && !(latest?.slot === from) && words.introduce(now, slot);
      words.cast.meet(now);
      if (latest?.slot === from && latest.happening === this.into.at(-1)) {
        latest.happening.variable = name;
        latest.happening.result ??= "None";
      } else if (typeof before === "number" && value?.is === "operation" && slotsRead([value]).includes(slot)) {
        if (scope.isOpen || before !== now) this.add({ is: "update", ...this.changeWords(name, before, now) });
      } else if (assign && isLoopVariable(assign.place)) {
        const text = `${name} = ${words.show(now, slot)}`;
        this.add({ is: "step", text, brief: text, variable: name, gives: words.who(now) });
      } else if (scope.isOpen) {
        const brief = `${name} = ${words.show(now, slot)}`;
        this.add({ is: "set", text: isNew && !Array.isArray(now) ? `${name} = ${isNew}` : brief, brief });
      }
    };
  }

  private noteResult(slot: number, happening: Happening | undefined): void {
    this.scope.latest = happening && { slot, happening };
  }

  /** Tells how one part of `target` changes, if it does or the rule is open. */
  private part(target: object, part: string, read: () => Value | undefined): After {
    this.wordCalls();
    const before = read();
    const subject = this.words.nameFor(target as Value);
    return () => {
      const now = read();
      this.words.cast.meet(now);
      // `+=` stores the list that it has just extended, and what that gained has been told.
      if (Array.isArray(now) && now === before) return;
      const { text, brief } = this.changeWords(subject + part, before, now);
      if (!this.scope.isOpen && text.startsWith(`${subject}${part} stays `)) return;
      if (!part.startsWith(".")) return void this.tell({ is: "change", text, brief, part: subject }, target);
      const field = part.slice(1);
      const state = typeof now === "boolean" && now !== before && `${now ? "" : "not "}${field}`;
      this.tell({ is: "change", text, subject, part, brief: state || brief.slice(subject.length + 1) }, target);
    };
  }

  private field(record: GameRecord, name: string): After {
    return this.part(record, `.${name}`, () => record[fieldKey(name)]);
  }

  private change({ name, operands, slot, gathers }: StatementOf<"change">): After {
    const [holder] = operands;
    if (gathers || (holder.is === "local" && this.scope.gathering.has(holder.slot))) return undefined;
    const [target, operand] = operands.slice(0, 2).map((each) => this.peek(each));
    const list = target as Value[];
    if (name === "setNamedField") return this.field(target as GameRecord, operand as string);
    if (name === "setRow")
      return this.part(target as Table, `[${describe(operand)}]`, () => findRow(target as Table, operand as string));
    if (name === "setItem") return this.part(list, `[${operand}]`, () => list.at(operand as number));
    this.wordCalls();
    const { words } = this;
    const { length } = list;
    const lost = name === "pop" ? list.at(operand as number) : operand;
    // Its place in the list would name a new element, but not describe it.
    const gained = name === "append" && words.introduce(operand);
    const tell = (): void => {
      words.cast.meet(list);
      const what =
        name === "pop" || name === "remove"
          ? `loses ${words.show(lost as Value)}`
          : list.length < length
            ? "is emptied"
            : `gains ${gained || words.show(list.slice(length))}`;
      const part = words.nameFor(list);
      this.tell({ is: "change", text: `${part} ${what}`, brief: `${part} ${what}`, part }, list);
    };
    return this.both(tell, this.assignment(slot));
  }

  private credit({ operands }: StatementOf<"change">, counter: string): After {
    this.wordCalls();
    const [record, subject] = operands.slice(0, 2).map((each) => this.peek(each)) as [GameRecord, string];
    const figure = (): number => Number(record[fieldKey(subject)] ?? 0);
    const before = figure();
    return () => {
      const amount = figure() - before;
      const brief = `${amount < 0 ? "" : "+"}${describe(amount)} ${counter}`;
      this.tell({ is: "credit", text: `${subject}: ${brief}`, subject, brief });
    };
  }

  private chance({ chance, operands, slot }: StatementOf<"chance">): After {
    const { frame, isOpen } = this.scope;
    const operand = chance.of === "dice" ? null : this.peek(operands[0]);
    if (chance.of === "stored" && !isStoredDice(operand)) return undefined;
    this.wordCalls();
    if (chance.of === "decision") return this.decision(operand as Value[], slot);
    this.throws = [];
    const wording = (): [brief: string, dice?: string] => {
      if (chance.of === "chance") return [`chance(${describe(100 * Number(operand))}%)`];
      if (chance.of === "draw") return [`draw(${this.words.nameFor(operand)})`];
      if (Array.isArray(operand)) return [`${chance.of}(${this.words.show(operand)})`];
      const written = isStoredDice(operand) ? operand.text : diceText(this.throws[0].dice);
      const [{ dice, faces }] = this.throws;
      const told = this.throws.map((each) => tellDice(each.dice, each.faces)).join("; ");
      return dice.count === 1 && faces.length === 1 && told === describe(frame[slot]) ? [written] : [written, told];
    };
    return () => {
      if (!isOpen && chance.of === "dice" && this.throws[0].faces.length === 0) return this.noteResult(slot, undefined);
      const [brief, dice] = wording();
      const text = dice === undefined ? brief : `${brief}: ${dice}`;
      this.noteResult(slot, this.tell({ is: "roll", text, brief, ...this.outcome(frame[slot]) }));
    };
  }

  private turning(statement: Statement): After {
    const { rule, frame } = this.dealing[this.dealing.length - 1];
    if (rule.dealer !== "turns" || statement.is !== "chance") return undefined;
    this.wordCalls();
    return () => this.tell({ is: "roll", text: "turn up", brief: "turn up", ...this.outcome(frame[statement.slot]) });
  }

  private dealt(): void {
    const [{ rule, frame }] = this.dealing.splice(-1);
    this.lastCall = undefined;
    if (rule.dealer !== "shuffles" || this.dealing.length > 0) return;
    this.wordCalls();
    const text = `shuffled(${this.words.show(frame[0])})`;
    this.lastCall = this.tell({ is: "roll", text, brief: text, result: "face down", briefResult: "face down" });
  }

  /** The slot takes the option's position, and a variable may then take the option. */
  private decision(options: Value[], slot: number): After {
    const text = `decide(${this.words.show(options)})`;
    return () => {
      const taken = options[this.scope.frame[slot] as number];
      this.noteResult(slot, undefined);
      this.tell({ is: "roll", text, brief: "decide", ...this.outcome(taken) });
    };
  }

  private loop({ body, label, place }: StatementOf<"loop">): After {
    const written = place.file.text.slice(place.offset, place.offset + 40);
    if (!/^while\b/.test(written)) return undefined;
    const { loops, into } = this.scope;
    const level = into.length;
    const isTest = (each: Statement): boolean =>
      each.is === "if" && each.yes[0]?.is === "break" && each.yes[0].label === label;
    const test = /^while\s+(true|1)\s*:/i.test(written) ? -1 : body.findIndex(isTest);
    loops.push({ count: 0, level, place, first: body[0], letIn: body[test + 1] });
    return () => {
      loops.pop();
      into.length = level;
    };
  }

  private pass(statement: Statement): void {
    const { loops, into, isOpen } = this.scope;
    const loop = loops.at(-1);
    if (!loop) return;
    if (loop.first === statement) into.length = loop.level;
    if (loop.letIn !== statement) return;
    const brief = `pass ${++loop.count}`;
    const within: Happening[] = [];
    this.add({
      is: "pass",
      text: `${brief} of ${loopText(loop.place)}`,
      brief,
      within,
      isOpen: isOpen && this.depth > 0,
    });
    into.push(within);
  }

  private changeWords(
    name: string,
    before: Value | undefined,
    after: Value | undefined,
  ): { text: string; brief: string } {
    const [was, is] = [before, after].map((value) => (value === undefined ? "nothing" : this.words.show(value)));
    // Two lists or records may differ only in what their words leave out.
    const isAbridged = typeof after === "object" && before !== after && /\.\.\.|, and \d+ more/.test(is);
    if (was === is && !isAbridged) return { text: `${name} stays ${is}`, brief: `${name} stays ${is}` };
    return { text: `${name}: ${was} → ${is}`, brief: `${name} ${was} → ${is}` };
  }
}

/** Whether it gives a list or record that nothing else holds. */
function isMade(value: Expression): boolean {
  if (value.is !== "operation") return value.is === "list" || value.is === "record";
  return value.name === "own" ? isMade(value.operands[0]) : MAKERS.includes(value.name);
}

function isLoopVariable({ file, offset }: Place): boolean {
  return /\bfor[ (][\w ,()]*$/.test(file.text.slice(Math.max(0, offset - 80), offset));
}

/** The loop's first line, up to its colon. */
function loopText(place: Place): string {
  const { lineText, column } = positionOf(place);
  const header = lineText.slice(column - 1).replace(/:.*/, "");
  return quoted({ ...place, length: header.length });
}
