import type { Program } from "../../language/core.ts";
import type { Place } from "../../language/source.ts";
import type { Value } from "../../language/values.ts";
import { allowance, resetAllowance, spendSteps, TooManySteps } from "../runtime/allowance.ts";
import { type Budget, COST } from "./budget.ts";
import { codeOf, type Instruction, perform, type RuleCode, type Runner } from "./code.ts";
import { type Frame, leavingCall, placed } from "./evaluate.ts";
import { Copier, Keys } from "./heap.ts";
import { CycleWatch, WATCH_FROM } from "./loops.ts";

/** After this many passes for one state, a loop answers for its own work. */
const LONG_LOOP = 1000;
/** List operations say what they did by spending steps and elements. */
const STEP_IN_ELEMENTS = 8;

/** The work that has come from one place in a rule. */
interface Account {
  code: RuleCode;
  position: number;
  spent: number;
}

/** Runs the part of a rule between two stops, where nothing is left to chance. */
export class Machine implements Runner {
  readonly program: Program;
  readonly constants: Value[];
  readonly budget: Budget;
  readonly maxSteps: number | undefined;
  /** The frame that `advance` ended with, which is a copy if anything had to be changed. */
  frame: Frame = [];
  /** Of the loops now running, the one that has gone round most often, if any is long. */
  longest: { place: Place | undefined; passes: number } | undefined;
  readonly accounts = new Map<Instruction, Account>();
  private readonly codes: RuleCode[] = [];
  private statements = 0;
  private readonly keys = new Keys();
  private readonly cycles = new Map<Instruction, CycleWatch>();
  /** What was left of the allowance when list operations were last paid for. */
  private unspent = 0;

  constructor(program: Program, constants: Value[], budget: Budget, maxSteps?: number) {
    this.program = program;
    this.constants = constants;
    this.budget = budget;
    this.maxSteps = maxSteps;
  }

  codeOf(rule: number): RuleCode {
    this.codes[rule] ??= codeOf(this.program, this.program.rules[rule]);
    return this.codes[rule];
  }

  /** Books the work from now on to an instruction. */
  bookTo(code: RuleCode, position: number): void {
    const instruction = code.instructions[position];
    const account = this.accounts.get(instruction) ?? { code, position, spent: 0 };
    this.accounts.set(instruction, account);
    this.budget.account = account;
  }

  /** Runs from a position to the next stop, or to `to` or beyond, and gives where it ended. */
  advance(code: RuleCode, instructions: Instruction[], frame: Frame, isOwn: boolean, from: number, to: number): number {
    this.frame = frame;
    if (from >= to || instructions[from].stops) return from;
    const { account } = this.budget;
    this.begin();
    const position = this.run(code, instructions, frame, isOwn, from, to);
    this.pay();
    this.budget.account = account;
    return position;
  }

  /** The result of a rule that does not roll. Its arguments stay as they are. */
  resultOf(code: RuleCode, args: Value[]): Value {
    const { instructions } = code;
    this.advance(code, instructions, frameFor(code, args), false, 0, instructions.length);
    return this.frame[code.resultSlot];
  }

  /** Starts the limits on steps and list elements afresh. */
  begin(): void {
    if (this.unspent > 0) this.pay();
    resetAllowance(this.maxSteps);
    this.unspent = allowanceLeft();
    this.longest = undefined;
  }

  copyOf(values: Value[]): Value[] {
    const copier = new Copier();
    const copy = copier.all(values);
    this.budget.spend(copier.parts * COST.part);
    return copy;
  }

  private pay(): void {
    const left = allowanceLeft();
    this.budget.spend(this.statements * COST.statement + (this.unspent - left) * COST.part);
    this.unspent = left;
    this.statements = 0;
  }

  private run(
    code: RuleCode,
    instructions: Instruction[],
    frame: Frame,
    isOwn: boolean,
    from: number,
    to: number,
  ): number {
    let position = from;
    while (position < to) {
      const instruction = instructions[position];
      if (instruction.stops) break;
      if (instruction.changes && !isOwn) {
        frame = this.copyOf(frame);
        isOwn = true;
      }
      this.statements++;
      if (instruction.is === "again") this.goRound(code, position, frame);
      position = perform(instruction, frame, this);
    }
    this.frame = frame;
    return position;
  }

  call({ rule, place }: Instruction, args: Value[]): Value {
    const code = this.codeOf(rule);
    const frame = frameFor(code, args);
    this.statements += 2;
    try {
      this.run(code, code.instructions, frame, true, 0, code.instructions.length);
    } catch (error) {
      throw leavingCall(error, code.rule, args, place);
    }
    // Rules that call each other twice over take exponential time without any loop.
    if (this.statements > LONG_LOOP) this.pay();
    return frame[code.resultSlot];
  }

  private goRound(code: RuleCode, position: number, frame: Frame): void {
    const instruction = code.instructions[position];
    const passes = ((frame[instruction.slot] as number) | 0) + 1;
    frame[instruction.slot] = passes;
    if (passes % LONG_LOOP === 0 && passes > (this.longest?.passes ?? 0)) {
      this.longest = { place: instruction.place, passes };
      this.bookTo(code, position);
    }
    try {
      spendSteps(1);
      this.unspent -= STEP_IN_ELEMENTS;
      if (passes >= WATCH_FROM) {
        const watch = this.cycles.get(instruction) ?? new CycleWatch(code.instructions, position);
        if (passes === WATCH_FROM) this.cycles.set(instruction, watch);
        watch.check(frame, passes, this.keys, this.budget);
      }
    } catch (error) {
      throw placed(error, (error instanceof TooManySteps && this.longest?.place) || instruction.place);
    }
    if (this.statements > LONG_LOOP || this.unspent !== allowanceLeft()) this.pay();
  }
}

function allowanceLeft(): number {
  return STEP_IN_ELEMENTS * allowance[0] + allowance[1];
}

export function frameFor({ width }: RuleCode, args: Value[]): Frame {
  const frame = new Array<Value>(width);
  for (let at = 0; at < args.length; at++) frame[at] = args[at];
  return frame;
}
