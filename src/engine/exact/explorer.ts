// Pushes a distribution of states through a rule. States run one by one from stop to stop, and the earliest stop is
// always served first, so all the states that could merge at a stop have arrived before any goes on.
import type { Chance, Measure } from "../../language/core.ts";
import type { Value } from "../../language/values.ts";
import { allowance, tooManySteps } from "../runtime/allowance.ts";
import { COST } from "./budget.ts";
import { type KnownDice, outcomesOf } from "./chances.ts";
import type { Instruction, RuleCode } from "./code.ts";
import { VANISHING } from "./dice/sums.ts";
import { Caller, type Ending } from "./ending.ts";
import { evaluateAll, type Frame, leavingCall, placed } from "./evaluate.ts";
import { type Flow, flowOf, type Stretch } from "./flow.ts";
import { checkFit } from "./foresight.ts";
import { type Changeable, isChangeable, type Key, Keys, memoryOf } from "./heap.ts";
import { LoopWatch } from "./loops.ts";
import { frameFor, type Machine } from "./machine.ts";
import { addChance, type Pmf } from "./pmf.ts";
import { type Passage, type PassageOptions, Passages } from "./pools/passages.ts";
import { type State, Waiting } from "./waiting.ts";

/** One run of a rule, or of a stretch of one. */
interface Run {
  flow: Flow;
  from: number;
  to: number;
  isStretch: boolean;
  waiting: Map<number, Waiting>;
  loops: Map<number, LoopWatch>;
  unresolved: number;
  /** By the end of a loop, the states that went round it inside a passage and so have come to an earlier stop. */
  returned?: Map<number, Returned[]>;
  /** The passages in which trials have ended and been measured, with the chance of coming to each. */
  ended?: Map<Passage, number>;
  endings: number;
}

interface Returned {
  position: number;
  frame: Frame;
  chance: number;
}

/** How the trial ends: in states that are still to be measured, and in passages. */
export interface Ends {
  states: Waiting;
  passages: Map<Passage, number>;
  unresolved: number;
}

/** Where the states at one stop can go. Odds are pushed forward along these, and best play is worked backward. */
export interface Successors<Outcome> {
  outcomes(frame: Frame): Pmf<Outcome>;
  /** A new frame in which the outcome has happened. `isOwn` says that it shares nothing changeable with any other. */
  after(frame: Frame, outcome: Outcome, caller: Caller): { frame: Frame; isOwn: boolean };
  /** The position from which that frame goes on. */
  next(outcome: Outcome): number;
  /** Of the call or stretch that the outcomes would come from, if that has yet to be solved. */
  unsolvedKey?(frame: Frame): Key | undefined;
}

/** A state that is about to split. */
interface Split<T> {
  state: State;
  outcomes: Pmf<T>;
  caller: Caller;
}

/** What it costs to start a run, and the least that following one outcome can. */
const RUN_COST = 4;
const OUTCOME_COST = 0.5;

export class Explorer {
  readonly machine: Machine;
  /** The most states that the trial has had at one stop. */
  widest: Waiting | undefined;
  private readonly dice: KnownDice;
  private readonly keys = new Keys();
  private readonly solved = new Map<RuleCode | Stretch, Map<Key, Pmf<Ending>>>();
  private readonly rolled = new Map<Instruction, Map<Key, Pmf<Value>>>();
  private readonly results = new Map<Pmf<Ending>, Pmf<Value>>();
  private readonly passed = new Map<Flow, Map<Key, Passage>>();
  private readonly passageOptions: PassageOptions | undefined;
  passages: Passages | undefined;

  /** Without `passageOptions`, every outcome of a list is listed. */
  constructor(machine: Machine, dice: KnownDice, passageOptions?: PassageOptions) {
    this.machine = machine;
    this.dice = dice;
    this.passageOptions = passageOptions;
  }

  trial(code: RuleCode): Ends {
    const { machine } = this;
    const end = code.instructions.length;
    const run = this.explore(flowOf(code), frameFor(code, []), 0, end, false);
    const states = this.waitingAt(run, end);
    // A call gives the outcomes of a whole list, where a series needs only each position by itself.
    const rollsSeries = ({ kind, value }: Measure): boolean =>
      kind === "series" && machine.codeOf(value.rule).lists.size > 0;
    if (machine.program.measures.some(rollsSeries)) this.pass(run, states);
    return { states, passages: run.ended ?? new Map(), unresolved: run.unresolved };
  }

  /** How a call can end. It is solved once for all arguments that look alike, changeable or not. */
  call(code: RuleCode, args: Value[]): Pmf<Ending> {
    const start = (): Frame => frameFor(code, args);
    return this.endings(flowOf(code), undefined, 0, args, start);
  }

  /** How a stretch can end, given the values of its inputs. */
  stretch(flow: Flow, from: number, stretch: Stretch, inputs: Value[]): Pmf<Ending> {
    const start = (): Frame => {
      const frame = frameFor(flow.code, []);
      for (const [at, slot] of stretch.inputs.entries()) frame[slot] = inputs[at];
      return frame;
    };
    return this.endings(flow, stretch, from, inputs, start);
  }

  /** The results of a rule that changes nothing. */
  resultsOf(code: RuleCode, args: Value[]): Pmf<Value> {
    const endings = this.call(code, args);
    const results = this.results.get(endings) ?? { ...endings, values: endings.values.map(({ values }) => values[0]) };
    this.results.set(endings, results);
    return results;
  }

  private endings(
    flow: Flow,
    stretch: Stretch | undefined,
    from: number,
    inputs: Value[],
    start: () => Frame,
  ): Pmf<Ending> {
    const { code } = flow;
    const { budget } = this.machine;
    const known = memoryOf(this.solved, stretch ?? code);
    const key = this.keys.quickOf(inputs);
    budget.spend(this.keys.cost);
    const found = known.get(key);
    if (found) return found;

    const { objects } = this.keys;
    const frame = start();
    const held = objects.length > 0 ? objects : undefined;
    if (held) frame[code.heldSlot] = held;
    const { account } = budget;
    const to = stretch?.to ?? code.instructions.length;
    const run = budget.once(() => this.explore(flow, frame, from, to, stretch !== undefined));
    budget.account = account;
    const endings: Pmf<Ending> = { values: [], chances: [], unresolved: run.unresolved };
    for (const { position, slots: live, states } of run.waiting.values()) {
      const given = live.map((slot) => (stretch ? stretch.writes.has(slot) : slot === code.resultSlot));
      const slots = live.filter((_, at) => given[at]);
      budget.spend(states.size / 2);
      for (const state of states.values()) {
        const values = state.values.filter((_, at) => given[at]);
        const after = state.values.at(-1) as Changeable[] | undefined;
        const isPlain = after === held && !values.some(isChangeable);
        const all = state.objects as Changeable[];
        // Unless it made more, the held list has them all, and is kept anyway.
        const objects = after && all.length === after.length + 1 ? after : all;
        endings.values.push({ position, slots, values, held: isPlain ? undefined : (after ?? []), objects });
        endings.chances.push(state.chance);
      }
    }
    known.set(key, endings);
    // The caller reads the objects of its own inputs from here.
    this.keys.objects = objects;
    return endings;
  }

  private explore(flow: Flow, frame: Frame, from: number, to: number, isStretch: boolean): Run {
    const run: Run = { flow, from, to, isStretch, waiting: new Map(), loops: new Map(), unresolved: 0, endings: 0 };
    this.machine.budget.spend(RUN_COST);
    this.follow(run, frame, false, from, 1);
    for (;;) {
      let position = to;
      for (const each of run.waiting.keys()) if (each < position) position = each;
      // A loop that is passed by is over, and starts afresh if it is entered again.
      for (const end of run.loops.keys()) if (end < position) run.loops.delete(end);
      if (position === to) return run;
      const states = run.waiting.get(position) as Waiting;
      run.waiting.delete(position);
      const isTrial = !isStretch && flow.code.rule === this.machine.program.trial;
      if (isTrial && states.states.size > (this.widest?.states.size ?? 0)) this.widest = states;
      this.machine.bookTo(flow.code, position);
      this.machine.budget.spend(1);
      try {
        this.serve(run, states);
      } catch (error) {
        for (const [end, { passes }] of run.loops)
          if (passes > (this.machine.longest?.passes ?? 0))
            this.machine.longest = { place: flow.instructions[end].place, passes };
        throw placed(error, flow.instructions[position].place);
      }
    }
  }

  private serve(run: Run, states: Waiting): void {
    const { position } = states;
    const instruction = run.flow.instructions[position];
    if (!run.isStretch && run.flow.code.lists.has(position)) this.machine.budget.once(() => this.pass(run, states));
    const within = run.isStretch && position === run.from ? run.to - 1 : run.to;
    const stretch = instruction.is === "round" ? undefined : run.flow.stretchFrom(position, within);
    if (stretch) this.split(run, states, this.crossing(run.flow, position, stretch));
    else if (instruction.is === "round") this.goRound(run, states, instruction);
    else this.split(run, states, this.successors(instruction));
  }

  /** Sends on, and takes out, the states that have a passage from here. */
  private pass(run: Run, states: Waiting): void {
    const { machine } = this;
    const { flow } = run;
    const from = states.position;
    if (!this.passageOptions) return;
    const known = memoryOf(this.passed, flow);
    const measures = flow.code.rule === machine.program.trial ? machine.program.measures : undefined;
    this.passages ??= new Passages(this, this.dice, this.passageOptions);
    for (const [key, state] of states.states) {
      machine.begin();
      const where = `${from} ${typeof key} ${key}`;
      const passage = known.get(where) ?? this.passages.passage(flow, from, states.unpack(state, []), measures);
      if (!passage) continue;
      known.set(where, passage);
      states.states.delete(key);
      run.unresolved += state.chance * passage.unresolved;
      if (passage.measures) {
        run.ended ??= new Map();
        addChance(run.ended, passage, state.chance);
        run.endings++;
      }
      passage.values.forEach(({ position, frame }, at) => {
        const chance = state.chance * passage.chances[at];
        if (position > from) this.follow(run, frame, false, position, chance);
        else this.holdBack(run, from, { position, frame, chance });
      });
    }
  }

  /** A state that has gone round a loop waits at its end all the same, where it is decided whether to go on. */
  private holdBack(run: Run, from: number, state: Returned): void {
    const end = run.flow.loopAround(state.position, from);
    this.waitingAt(run, end);
    run.returned ??= new Map();
    const states = run.returned.get(end) ?? [];
    run.returned.set(end, states);
    states.push(state);
  }

  private follow(run: Run, frame: Frame, isOwn: boolean, from: number, chance: number): void {
    if (chance < VANISHING) return;
    const { machine } = this;
    machine.budget.spend(frame.length * COST.product);
    const position = machine.advance(run.flow.code, run.flow.instructions, frame, isOwn, from, run.to);
    this.waitingAt(run, position).add(machine.frame, chance, this.keys, machine.budget);
  }

  private waitingAt(run: Run, position: number): Waiting {
    let states = run.waiting.get(position);
    if (!states) {
      states = new Waiting(position, run.flow.liveAt(position), position >= run.to);
      run.waiting.set(position, states);
    }
    return states;
  }

  /** Finds every state's outcomes before following any, so that too many are foreseen rather than made. */
  private split<T>(run: Run, states: Waiting, successors: Successors<T>): void {
    const frame = frameFor(run.flow.code, []);
    const splits: Split<T>[] = [];
    const { budget } = this.machine;
    let count = 0;
    let mayCheck = budget.isThrifty;
    for (const state of states.states.values()) {
      if (mayCheck && budget.lastCost * (states.states.size - splits.length) > budget.left) {
        mayCheck = false;
        this.checkCalls(states, frame, successors);
      }
      this.machine.begin();
      const outcomes = successors.outcomes(states.unpack(state, frame));
      splits.push({ state, outcomes, caller: this.caller() });
      count += outcomes.values.length;
      budget.foresee(count * OUTCOME_COST);
    }
    for (const { state, outcomes, caller } of splits) {
      const { values, chances, unresolved } = outcomes;
      states.unpack(state, frame);
      run.unresolved += state.chance * unresolved;
      for (let at = 0; at < values.length; at++) {
        const after = successors.after(frame, values[at], caller);
        this.follow(run, after.frame, after.isOwn, successors.next(values[at]), state.chance * chances[at]);
      }
    }
  }

  /** Gives up if the distinct calls that these states have yet to make will not fit. */
  private checkCalls<T>(states: Waiting, frame: Frame, { outcomes, unsolvedKey }: Successors<T>): void {
    if (!unsolvedKey) return;
    const { machine } = this;
    const callers = new Map<Key, State>();
    for (const state of states.states.values()) {
      machine.begin();
      const key = unsolvedKey(states.unpack(state, frame));
      if (key !== undefined) callers.set(key, state);
    }
    checkFit(machine.budget, [...callers.values()], (state) => {
      machine.begin();
      const { values } = outcomes(states.unpack(state, frame));
      return machine.budget.lastCost + values.length * OUTCOME_COST;
    });
    machine.budget.lastCost = 0;
  }

  private unsolvedKey(owner: RuleCode | Stretch, inputs: Value[]): Key | undefined {
    const key = this.keys.quickOf(inputs);
    return this.solved.get(owner)?.has(key) ? undefined : key;
  }

  /** Of the states at a roll, or at a call that rolls. */
  successors(instruction: Instruction): Successors<unknown> {
    return instruction.is === "branch" ? this.calling(instruction) : this.rolling(instruction);
  }

  /** The state of the last `outcomes`, as its `after` needs it. */
  caller(): Caller {
    return new Caller(this.keys.objects);
  }

  private rolling(instruction: Instruction): Successors<Value> {
    const { machine } = this;
    const { operands, slot, next } = instruction;
    const chance = instruction.chance as Chance;
    const isDice = chance.of === "dice" || chance.of === "stored";
    const isDraw = chance.of === "draw";
    const known = memoryOf(this.rolled, instruction);
    return {
      outcomes: (frame) => {
        const values = evaluateAll(operands, frame, machine.constants);
        if (!isDice) return outcomesOf(chance, values, this.dice, machine.budget);
        const key = this.keys.quickOf(values);
        machine.budget.spend(this.keys.cost);
        if (!known.has(key)) known.set(key, outcomesOf(chance, values, this.dice, machine.budget));
        return known.get(key) as Pmf<Value>;
      },
      after: (before, outcome) => {
        const frame = isDraw ? machine.copyOf(before) : before.slice();
        if (isDraw) frame[slot] = (operands[0](frame, machine.constants) as Value[]).splice(outcome as number, 1)[0];
        else frame[slot] = isDice && Array.isArray(outcome) ? outcome.slice() : outcome;
        return { frame, isOwn: isDraw };
      },
      next: () => next,
    };
  }

  private calling({ rule, operands, slot, next, place }: Instruction): Successors<Ending> {
    const code = this.machine.codeOf(rule);
    const slots = [slot];
    const argsIn = (frame: Frame): Value[] => evaluateAll(operands, frame, this.machine.constants);
    return {
      unsolvedKey: (frame) => this.unsolvedKey(code, argsIn(frame)),
      outcomes: (frame) => {
        const args = argsIn(frame);
        try {
          return this.call(code, args);
        } catch (error) {
          throw leavingCall(error, code.rule, args, place);
        }
      },
      after: (frame, ending, caller) => ({ frame: caller.resumed(this.machine, frame, ending, slots), isOwn: false }),
      next: () => next,
    };
  }

  private crossing(flow: Flow, from: number, stretch: Stretch): Successors<Ending> {
    const inputsIn = (frame: Frame): Value[] => stretch.inputs.map((slot) => frame[slot]);
    return {
      unsolvedKey: (frame) => this.unsolvedKey(stretch, inputsIn(frame)),
      outcomes: (frame) => this.stretch(flow, from, stretch, inputsIn(frame)),
      after: (frame, ending, caller) => ({
        frame: caller.resumed(this.machine, frame, ending, ending.slots),
        isOwn: false,
      }),
      next: (ending) => ending.position,
    };
  }

  private goRound(run: Run, states: Waiting, instruction: Instruction): void {
    const { position } = states;
    const returned = run.returned?.get(position) ?? [];
    run.returned?.delete(position);
    const chance = returned.reduce((sum, each) => sum + each.chance, states.chance);
    const loop = run.loops.get(position) ?? new LoopWatch(run.flow.instructions, position);
    run.loops.set(position, loop);
    if (!loop.goesOn(chance, this.machine.budget.tail)) {
      run.unresolved += chance;
      return;
    }
    if (loop.passes > allowance[2]) tooManySteps();
    let departures = run.endings;
    for (const later of run.waiting.values()) departures += later.arrivals;
    if (returned.length === 0) loop.checkProgress(states, departures, this.keys, this.machine.budget);
    for (const each of returned) this.follow(run, each.frame, false, each.position, each.chance);
    for (const state of states.states.values())
      this.follow(run, states.unpack(state, frameFor(run.flow.code, [])), false, instruction.next, state.chance);
  }
}
