// Plays a written-out trial from one position to the next. A position is a point at which a roll or a decision is
// next, or the end, with all the values that can steer the game from there.
import type { Rule } from "../../language/core.ts";
import type { GameRecord, Value } from "../../language/values.ts";
import { COST } from "../exact/budget.ts";
import { codeOf, type Instruction, slotSet } from "../exact/code.ts";
import { type Frame, placed } from "../exact/evaluate.ts";
import type { Explorer, Successors } from "../exact/explorer.ts";
import { Flow } from "../exact/flow.ts";
import { Keys } from "../exact/heap.ts";
import { CycleWatch, WATCH_FROM } from "../exact/loops.ts";
import { frameFor } from "../exact/machine.ts";
import { type Layout, layoutsOf, type Total } from "./counters.ts";
import { Positions } from "./positions.ts";

/** A point of the trial at which positions stand. */
export interface Stop extends Layout {
  /** The end has none. */
  instruction: Instruction | undefined;
  /** For a decision. */
  decider: number | undefined;
  /** For a roll. */
  successors: Successors<unknown> | undefined;
}

export class GameWalk {
  readonly positions = new Positions();
  readonly flow: Flow;
  /** What the last move added to each total. */
  readonly gains: Float64Array;
  /** By the number of their instructions. Only those that have been come to are there. */
  readonly stops: Stop[] = [];
  /** Some roll has had outcomes too rare to list. */
  hasLeftOut = false;
  private readonly explorer: Explorer;
  private readonly layoutAt: (position: number) => Layout;
  private readonly keys = new Keys();

  /** The `wanted` slots are read at the end: as `totals` where they are among those, and otherwise as they are. */
  constructor(explorer: Explorer, trial: Rule, wanted: number[], totals: Total[]) {
    const { program, constants } = explorer.machine;
    this.explorer = explorer;
    this.flow = new Flow({ ...codeOf(program, trial), liveAtEnd: slotSet(wanted) });
    this.layoutAt = layoutsOf(program, this.flow, constants, totals);
    this.gains = new Float64Array(totals.length);
  }

  /** Comes to the first position, which is number 0. */
  start(): void {
    this.arrive(frameFor(this.flow.code, []), true, 0);
  }

  stopOf(position: number): Stop {
    return this.stops[this.positions.stopOf(position)];
  }

  /** Its counters are empty. */
  frameOf(position: number): Frame {
    const { kept, emptied } = this.stopOf(position);
    const frame = frameFor(this.flow.code, []);
    this.positions.read(position, frame, kept);
    for (const { slot, value } of emptied) frame[slot] = value;
    return frame;
  }

  optionsAt({ instruction }: Stop, frame: Frame): Value[] {
    return this.operand(instruction as Instruction, 0, frame) as Value[];
  }

  usualAt({ instruction }: Stop, frame: Frame): number {
    return this.operand(instruction as Instruction, 1, frame) as number;
  }

  /** The position that an option leads to. */
  choose({ instruction }: Stop, before: Frame, option: number): number {
    const { slot, next } = instruction as Instruction;
    const frame = before.slice();
    frame[slot] = option;
    return this.arrive(frame, false, next);
  }

  /** Tells `each` of every way in which a roll can go, and gives the chance that is left unresolved. */
  roll(stop: Stop, frame: Frame, each: (position: number, chance: number) => void): number {
    const { explorer } = this;
    const successors = stop.successors as Successors<unknown>;
    try {
      explorer.machine.begin();
      const { values, chances, unresolved } = successors.outcomes(frame);
      const caller = explorer.caller();
      for (let at = 0; at < values.length; at++) {
        if (chances[at] === 0) continue;
        const after = successors.after(frame, values[at], caller);
        each(this.arrive(after.frame, after.isOwn, successors.next(values[at])), chances[at]);
      }
      this.hasLeftOut ||= unresolved > 0;
      return unresolved;
    } catch (error) {
      throw placed(error, stop.instruction?.place);
    }
  }

  private operand({ operands, place }: Instruction, at: number, frame: Frame): Value {
    const { machine } = this.explorer;
    try {
      machine.begin();
      return operands[at](frame, machine.constants);
    } catch (error) {
      throw placed(error, place);
    }
  }

  private arrive(start: Frame, isOwn: boolean, from: number): number {
    const { machine } = this.explorer;
    const { code, instructions } = this.flow;
    let at = machine.advance(code, instructions, start, isOwn, from, instructions.length);
    // A loop that rolls on some passes may go round for ever on others.
    let watch: CycleWatch | undefined;
    for (let passes = 1; at < instructions.length && instructions[at].is === "round"; passes++) {
      const { next, place } = instructions[at];
      if (passes >= WATCH_FROM)
        try {
          watch ??= new CycleWatch(code.instructions, at);
          watch.check(machine.frame, passes, this.keys, machine.budget);
        } catch (error) {
          throw placed(error, place);
        }
      at = machine.advance(
        code,
        instructions,
        machine.frame,
        isOwn || machine.frame !== start,
        next,
        instructions.length,
      );
    }
    const { frame } = machine;
    const { gains, positions } = this;
    const { kept, shares } = this.stops[at] ?? this.addStop(at);
    for (let total = 0; total < gains.length; total++) gains[total] = 0;
    for (const { slot, key, total, weight } of shares)
      gains[total] += weight * Number((key ? (frame[slot] as GameRecord | undefined)?.[key] : frame[slot]) ?? 0);
    const position = positions.numberOf(at, frame, kept, true);
    machine.budget.spend(positions.written * COST.product);
    return position;
  }

  private addStop(at: number): Stop {
    const instruction = this.flow.instructions.at(at);
    const decider = instruction?.chance?.of === "decision" ? instruction.chance.decider : undefined;
    const successors = instruction && decider === undefined ? this.explorer.successors(instruction) : undefined;
    this.stops[at] = { ...this.layoutAt(at), instruction, decider, successors };
    return this.stops[at];
  }
}
