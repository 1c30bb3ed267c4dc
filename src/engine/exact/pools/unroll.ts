// Runs a rule once for all outcomes of its dice. Where a test is unknown, both ways are taken, and they are joined
// where they meet. The earliest way always goes first, so all have arrived before any goes on.
import type { Expression, Statement } from "../../../language/core.ts";
import { Fault } from "../../../language/fault.ts";
import type { Value } from "../../../language/values.ts";
import { allowance } from "../../runtime/allowance.ts";
import { COST } from "../budget.ts";
import type { Instruction, RuleCode } from "../code.ts";
import type { Ending } from "../ending.ts";
import { type Flow, flowOf, type Stretch } from "../flow.ts";
import { isChangeable } from "../heap.ts";
import type { Machine } from "../machine.ts";
import type { Pmf } from "../pmf.ts";
import { type Element, isSure } from "./elements.ts";
import { type Formula, inexpressible } from "./formula.ts";
import { joined } from "./joining.ts";
import type { Memory, OpenFields } from "./memory.ts";
import { change, operate, setField } from "./operations.ts";
import type { Rolls } from "./rolls.ts";
import { isSettled, OneOf, type Open, optionsOf, type Unknowns, Whole } from "./unknowns.ts";

/** One way through a rule. */
export interface Way {
  position: number;
  frame: Open[];
  memory: Memory;
  /** What must hold for a trial to come this way. */
  tests: Formula[];
}

/** What the unrolling needs of the solver. */
export interface Solver {
  machine: Machine;
  resultsOf(code: RuleCode, args: Value[]): Pmf<Value>;
  stretch(flow: Flow, from: number, stretch: Stretch, inputs: Value[]): Pmf<Ending>;
}

/** What is remembered of a loop in one run of a rule. */
interface Loop {
  passes: number;
  /** Passes in a row that a trial may or may not make, and that take no card. */
  doubtful: number;
  tests: number;
  cards: number;
  /** In a loop over a list: where its passes end, and the elements that it has come to. */
  end: number;
  passed: Element[];
}

/** A loop that rolls until something happens has no last pass. */
const MOST_DOUBTFUL = 12;
const STATEMENT_COST = 12 * COST.statement;

export class Unroller {
  /** Each is a way in which a trial would fault. */
  readonly faults: Formula[] = [];
  private readonly u: Unknowns;
  readonly rolls: Rolls;
  readonly solver: Solver;

  constructor(u: Unknowns, rolls: Rolls, solver: Solver) {
    this.u = u;
    this.rolls = rolls;
    this.solver = solver;
  }

  /**
   * Follows a way until it comes to `to` or beyond, or `leaves` says so at a stop. Gives one way for each such place.
   * Nothing at all is rolled past `lastRoll`, so outcomes that are few there are left to listing at once.
   */
  run(flow: Flow, start: Way, to: number, leaves?: (way: Way) => boolean, lastRoll = Infinity): Way[] {
    const [waiting, left] = [new Map<number, Way[]>(), new Map<number, Way[]>()];
    const loops = new Map<number, Loop>();
    // In a loop that has passed over an element, the counter is not the position that the solver would take it for.
    const isInPlace = ({ position }: Way): boolean =>
      ![...loops].some(([head, { end, passed }]) => head < position && position <= end && !passed.every(isSure));
    let ways = [start];
    while (ways.length > 0 || waiting.size > 0) {
      if (ways.length !== 1 || waiting.size > 0) {
        for (const way of ways) park(waiting, way);
        const earliest = Math.min(...waiting.keys());
        ways = [this.joined(flow, waiting.get(earliest) as Way[])];
        waiting.delete(earliest);
      }
      const [way] = ways;
      if (way.position > lastRoll && this.rolls.areFewIfAllListed) inexpressible();
      if (way.position >= to || (flow.instructions[way.position].stops && isInPlace(way) && leaves?.(way))) {
        park(left, way);
        ways = [];
      } else ways = this.guarded(way, () => this.step(flow, way, loops)) ?? [];
    }
    return Array.from(left.values(), (each) => this.joined(flow, each));
  }

  /** What a rule gives. The way takes on the changes that it makes. */
  call(way: Way, code: RuleCode, args: Open[]): Open {
    const { rolls, sealed, sealedResult } = code.rule;
    if (rolls && sealed && sealedResult && args.every(isSettled) && !args.some(isChangeable))
      return this.rolls.outcome(this.solver.resultsOf(code, args));
    const start = { position: 0, frame: args.slice(), memory: way.memory, tests: way.tests };
    const [end] = this.run(flowOf(code), start, code.instructions.length);
    if (!end) throw new Fault("every way through the rule faults");
    way.memory = end.memory;
    return end.frame[code.resultSlot];
  }

  /** Does some work along a way, and notes where it faults. Gives nothing if it always does. */
  guarded<T>({ tests }: Way, work: () => T): T | undefined {
    const { u } = this;
    const outer = u.faults;
    u.faults = u.f.zero;
    let result: T | undefined;
    try {
      result = work();
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      u.faults = u.f.one;
    }
    if (u.faults !== u.f.zero) this.faults.push(u.f.all([...tests, u.faults]));
    u.faults = outer;
    return result;
  }

  private step(flow: Flow, way: Way, loops: Map<number, Loop>): Way[] {
    const { u, rolls } = this;
    const { instructions } = flow;
    const { position, frame } = way;
    const { is, statement, slot, next, otherwise } = instructions[position];
    const evaluate = (expression: Expression): Open => this.evaluate(expression, way);
    u.f.budget.spend(STATEMENT_COST);
    if ((is === "roll" || is === "branch") && this.leavesLoop(flow, way, loops)) return [way];
    way.position = next;
    if (is === "again" || is === "round") this.goRound(loopAt(loops, next), way, is === "round");
    if (is === "jump" || !statement) return [way];
    let result: Open;
    switch (statement.is) {
      case "if": {
        const walk = walkAt(instructions, position);
        if (walk) return this.walk(way, walk, loopAt(loops, position));
        return this.branch(way, u.formulaOf(evaluate(statement.test)), otherwise);
      }
      case "assign":
      case "return":
        result = evaluate(statement.value);
        break;
      case "setField": {
        const value = evaluate(statement.value);
        setField(way.memory, evaluate(statement.record), statement.key, value);
        break;
      }
      case "change": {
        const operands = statement.operands.map(evaluate);
        if (way.tests.length > 0 || operands.slice(1).some((operand) => typeof operand === "object"))
          rolls.noteListed();
        rolls.areTallied ||= statement.name === "setNamedField";
        result = change(way.memory, rolls, statement.name, operands);
        break;
      }
      case "chance":
        rolls.areDrawnInDoubt ||= statement.chance.of === "draw" && way.tests.length > 0;
        result = rolls.roll(way.memory, statement.chance, statement.operands.map(evaluate));
        break;
      case "call":
        result = this.call(way, this.solver.machine.codeOf(statement.rule), statement.operands.map(evaluate));
    }
    if (slot >= 0) frame[slot] = result;
    return [way];
  }

  private evaluate(expression: Expression, way: Way): Open {
    const { u } = this;
    const { memory } = way;
    u.f.budget.spend(2 * COST.statement);
    const all = (parts: Expression[]): Open[] => parts.map((part) => this.evaluate(part, way));
    switch (expression.is) {
      case "literal":
        return expression.value;
      case "local":
        return way.frame[expression.slot];
      case "constant":
        return this.solver.machine.constants[expression.index];
      case "field":
        return u.over(this.evaluate(expression.record, way), (record) => memory.fieldsOf(record)[expression.key]);
      case "record": {
        const values = all(expression.values);
        return memory.newRecord(Object.fromEntries(expression.keys.map((key, at) => [key, values[at]])) as OpenFields);
      }
      case "list": {
        const values = all(expression.items);
        if (!values.every(isSettled)) this.rolls.noteListed();
        return memory.newList(values.map((value) => ({ has: u.f.one, value })));
      }
      case "choice": {
        const test = u.formulaOf(this.evaluate(expression.test, way));
        const holds = test.is === "number" ? test.n : new OneOf([1, 0], ([yes, no]) => u.either(test, yes, no));
        return u.over(holds, (yes) => this.evaluate(yes ? expression.yes : expression.no, way));
      }
      case "operation":
        return operate(memory, expression.name, all(expression.operands));
      default:
        return expression satisfies never;
    }
  }

  /** The way itself where the test holds, and a new one from `otherwise` where it does not. */
  private branch(way: Way, test: Formula, otherwise: number): Way[] {
    const { f } = this.u;
    const opposite = f.not(test);
    if (test === f.one || way.tests.includes(test)) return [way];
    if (test === f.zero || way.tests.includes(opposite)) return [{ ...way, position: otherwise }];
    f.budget.spend(way.frame.length * COST.product);
    const other = { position: otherwise, frame: way.frame.slice(), memory: way.memory.fork() };
    return [
      { ...way, tests: [...way.tests, test] },
      { ...other, tests: [...way.tests, opposite] },
    ];
  }

  /** A loop over a list goes through all that may be in it, and passes over each where it is not. */
  private walk(way: Way, { list, counter, item, body, end }: Walk, loop: Loop): Way[] {
    const elements = way.memory.elementsOf(way.frame[list]);
    const at = way.frame[counter] as number;
    if (typeof at !== "number") inexpressible();
    loop.end = end;
    loop.passed.length = Math.min(at, loop.passed.length);
    // The counter stands for the true position only while the loop leaves alone the elements that it has passed.
    const isInStep = (element: Element, place: number): boolean =>
      element.has === (loop.passed[place]?.has ?? this.u.f.one);
    if (!elements.slice(0, at).every(isInStep) || (elements.length < at && !loop.passed.every(isSure))) inexpressible();
    this.u.f.budget.spend(at * COST.product);
    if (at >= elements.length) return [{ ...way, position: end + 1 }];
    loop.passed[at] = elements[at];
    // Rolls that are made for each die of a pool belong to it, however many they are.
    if (!isSure(elements[at]) || !isSettled(elements[at].value)) this.rolls.noteListed();
    way.frame[item] = elements[at].value;
    way.frame[counter] = at + 1;
    return this.branch({ ...way, position: body }, elements[at].has, end);
  }

  /** A loop that rolls until something happens, and needs no list, is handed to the solver and stands as one roll. */
  private leavesLoop(flow: Flow, way: Way, loops: Map<number, Loop>): boolean {
    const { u } = this;
    const { position, frame, memory } = way;
    const end = flow.loopAround(position, position);
    const loop = end < 0 ? undefined : loops.get(flow.instructions[end].next);
    const stretch = loop?.doubtful ? flow.restOfLoop(position, end) : undefined;
    const inputs = stretch?.inputs.map((slot) => frame[slot]) ?? [];
    const isPlain = (value: Open): boolean => !isSettled(value) || !isChangeable(value);
    if (!loop || !stretch || !inputs.flatMap(optionsOf).every(isPlain)) return false;
    const slots = flow.liveAt(stretch.to).filter((slot) => stretch.writes.has(slot));
    const results = u.overAll(inputs, (values) => {
      const endings = this.solver.stretch(flow, position, stretch, values);
      if (endings.values.some((ending) => ending.position !== stretch.to || ending.held)) inexpressible();
      return this.rolls.outcome({ ...endings, values: endings.values.map((ending) => ending.values) });
    });
    for (const [at, { value }] of memory.elementsOf(results).entries()) frame[slots[at]] = value;
    way.position = stretch.to;
    loop.doubtful = 0;
    return true;
  }

  private goRound(loop: Loop, { tests }: Way, rolls: boolean): void {
    const { cards } = this.rolls;
    loop.doubtful = rolls && tests.length > loop.tests && cards === loop.cards ? loop.doubtful + 1 : 0;
    [loop.tests, loop.cards] = [tests.length, cards];
    if (++loop.passes > allowance[2] || loop.doubtful > MOST_DOUBTFUL) inexpressible();
  }

  /** Those that parted last are joined first, so that their tests cancel. */
  private joined(flow: Flow, ways: Way[]): Way {
    while (ways.length > 1) {
      this.u.f.budget.spend(ways.length * COST.entry);
      const [last] = ways.splice(ways.indexOf(ways.reduce((a, b) => (b.tests.length >= a.tests.length ? b : a))), 1);
      const other = ways.reduce((a, b) => (sharedTests(last, b) >= sharedTests(last, a) ? b : a));
      this.join(flow, other, last);
    }
    return ways[0];
  }

  private join(flow: Flow, way: Way, other: Way): void {
    const { u } = this;
    const { f } = u;
    const shared = sharedTests(way, other);
    const [ours, theirs] = [way.tests.slice(shared), other.tests.slice(shared)];
    const areOpposite = ours.length > 0 && f.not(ours[0]) === theirs[0];
    const test = areOpposite ? ours[0] : f.all(ours);
    const either = areOpposite
      ? joined(f, test, f.all(ours.slice(1)), f.all(theirs.slice(1)))
      : f.any([test, f.all(theirs)]);
    way.tests = [...way.tests.slice(0, shared), ...(either === f.one ? [] : [either])];
    for (const slot of flow.liveAt(way.position)) {
      const [yes, no] = [way.frame[slot], other.frame[slot]];
      // Nothing reads a temporary before it is set, so until then it may as well be a number.
      const [set] =
        flow.code.rule.slots[slot] === null ? [yes, no].filter((each) => each instanceof Whole && !each.isBoolean) : [];
      const blank = set && u.formulaOf(set).low;
      way.frame[slot] = u.either(test, yes === undefined ? blank : yes, no === undefined ? blank : no);
    }
    way.memory.join(test, other.memory);
  }
}

function park(places: Map<number, Way[]>, way: Way): void {
  places.set(way.position, [...(places.get(way.position) ?? []), way]);
}

function loopAt(loops: Map<number, Loop>, start: number): Loop {
  const loop = loops.get(start) ?? { passes: 0, doubtful: 0, tests: 0, cards: 0, end: 0, passed: [] };
  loops.set(start, loop);
  return loop;
}

function sharedTests({ tests: ours }: Way, { tests: theirs }: Way): number {
  let shared = 0;
  while (shared < ours.length && ours[shared] === theirs[shared]) shared++;
  return shared;
}

/** The head of `for item in list`: its slots, where its body starts, and where its passes end. */
interface Walk {
  list: number;
  counter: number;
  item: number;
  body: number;
  end: number;
}

/** Such a loop leaves when its counter reaches the length, takes the item at the counter, and counts on. */
function walkAt(instructions: Instruction[], position: number): Walk | undefined {
  const operandsOf = (statement: Statement | undefined, name: string): number[] =>
    statement?.is === "assign" && statement.value.is === "operation" && statement.value.name === name
      ? statement.value.operands.map((operand) => (operand.is === "local" ? operand.slot : -1))
      : [];
  const [leave, take, count] = instructions.slice(position + 1, position + 4);
  const [list = -1, counter = -1] = operandsOf(take?.statement, "itemAt");
  if (list < 0 || counter < 0 || count?.slot !== counter || operandsOf(count.statement, "next")[0] !== counter)
    return undefined;
  const end = leave.next - 1;
  const isHead = leave.is === "jump" && end > position && instructions[end].next === position;
  return isHead ? { list, counter, item: take.slot, body: position + 4, end } : undefined;
}
