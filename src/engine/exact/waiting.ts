import type { Value } from "../../language/values.ts";
import type { Budget } from "./budget.ts";
import type { Frame } from "./evaluate.ts";
import type { Changeable, Key, Keys } from "./heap.ts";

/** Its lists and records may be shared with other states, so they are copied before any is changed. */
export interface State {
  /** Of the live slots. */
  values: Value[];
  /** All the lists and records in those, kept only where a call or a stretch ends. */
  objects: Changeable[] | undefined;
  chance: number;
}

/** The states that have reached one position in a rule. Equal ones are merged as they arrive. */
export class Waiting {
  readonly position: number;
  readonly slots: number[];
  readonly states = new Map<Key, State>();
  arrivals = 0;
  private readonly isEnding: boolean;

  constructor(position: number, slots: number[], isEnding = false) {
    this.isEnding = isEnding;
    this.position = position;
    this.slots = slots;
  }

  add(frame: Frame, chance: number, keys: Keys, budget: Budget): void {
    const { slots } = this;
    const values = new Array<Value>(slots.length);
    for (let at = 0; at < slots.length; at++) values[at] = frame[slots[at]];
    const key = keys.quickOf(values);
    const known = this.states.get(key);
    // A state that is kept costs memory as well as time.
    budget.spend(known ? keys.cost : 0.5 + 2 * keys.cost);
    this.arrivals++;
    if (known) known.chance += chance;
    else this.states.set(key, { values, objects: this.isEnding ? keys.objects : undefined, chance });
  }

  /** Puts a state's values back in their slots. */
  unpack({ values }: State, frame: Frame): Frame {
    for (let at = 0; at < values.length; at++) frame[this.slots[at]] = values[at];
    return frame;
  }

  get chance(): number {
    let chance = 0;
    for (const state of this.states.values()) chance += state.chance;
    return chance;
  }
}
