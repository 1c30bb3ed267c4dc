// When to stop following a loop, and how to tell that one will never end.
import { fault } from "../../language/fault.ts";
import type { Budget } from "./budget.ts";
import { type Instruction, type Slots, slotList, slotSet } from "./code.ts";
import type { Frame } from "./evaluate.ts";
import type { Keys } from "./heap.ts";
import type { Waiting } from "./waiting.ts";

/** Most loops are over long before this, and are spared the search for an endless one. */
export const WATCH_FROM = 64;
/** A longer state is too costly to compare at every pass. */
const LONGEST_WATCHED = 200;

/** Follows one run of a loop that rolls, pass by pass. */
export class LoopWatch {
  passes = 0;
  private readonly instructions: Instruction[];
  private readonly end: number;
  private entered = 0;
  private departures = 0;
  /** What has gone round since anything last left. */
  private readonly circling = new Set<string>();
  private steering: Set<number> | undefined;

  constructor(instructions: Instruction[], end: number) {
    this.instructions = instructions;
    this.end = end;
  }

  /** Counts a pass, and says whether what is left is worth another. */
  goesOn(inside: number, tail: number): boolean {
    if (this.passes++ === 0) this.entered = inside;
    return inside >= this.entered * tail;
  }

  /** Faults if the states lead only to each other. `departures` counts the states that have got past the loop. */
  checkProgress(states: Waiting, departures: number, keys: Keys, budget: Budget): void {
    const hasLeft = departures !== this.departures;
    this.departures = departures;
    if (this.passes < WATCH_FROM) return;
    if (hasLeft) {
      if (this.circling.size > 0) this.circling.clear();
      return;
    }
    this.steering ??= new Set(steeringSlots(this.instructions, this.end));
    const { steering } = this;
    const known = this.circling.size;
    for (const { values } of states.states.values()) {
      const key = keys.of(values.filter((_, at) => steering.has(states.slots[at])));
      budget.spend(keys.cost);
      this.circling.add(key);
    }
    if (this.circling.size === known) neverEnds();
  }
}

/** Watches a loop that does not roll for a state that comes back (Brent's method, on the passes after each doubling). */
export class CycleWatch {
  private readonly steering: number[];
  private marked = "";
  private until = 0;

  constructor(instructions: Instruction[], end: number) {
    this.steering = steeringSlots(instructions, end);
  }

  /** To be called at every pass from `WATCH_FROM` on. */
  check(frame: Frame, passes: number, keys: Keys, budget: Budget): void {
    const isDoubling = (passes & (passes - 1)) === 0;
    if (!isDoubling && passes > this.until) return;
    const key = keys.of(this.steering.map((slot) => frame[slot]));
    budget.spend(keys.cost);
    if (isDoubling) {
      this.marked = key;
      this.until = key.length > LONGEST_WATCHED ? 0 : passes + Math.sqrt(passes);
    } else if (key === this.marked) neverEnds();
    else if (key.length > LONGEST_WATCHED) this.until = 0;
  }
}

/** The slots that can bear on whether the loop that ends here is ever left: all but those that only feed themselves. */
function steeringSlots(instructions: Instruction[], end: number): number[] {
  const body = instructions.slice(instructions[end].next, end);
  const own = ({ is, changes, slot }: Instruction): Slots => (is === "assign" && !changes ? slotSet([slot]) : 0n);
  return slotList(body.reduce((slots, each) => slots | (each.reads & ~own(each)), 0n));
}

function neverEnds(): never {
  return fault(
    "this loop can reach a point from which it never ends",
    "give it a way out, such as a limit on the rounds: `while ... and rounds < 100`",
  );
}
