// A call or a stretch is solved once, on the first caller's lists and records. This makes it happen to any caller's.
import { partsOf, type Value } from "../../language/values.ts";
import { replaceParts, shallowCopy } from "../runtime/copying.ts";
import { type Budget, COST } from "./budget.ts";
import type { Frame } from "./evaluate.ts";
import { type Changeable, isChangeable, Numbering } from "./heap.ts";
import type { Machine } from "./machine.ts";

/** One way in which a call or a stretch ends. */
export interface Ending {
  position: number;
  /** The slots that it gives values for. */
  slots: number[];
  values: Value[];
  /** What has become of the caller's lists and records. Left out when it neither changed nor made any. */
  held: Changeable[] | undefined;
  /** Every list and record in `values` and `held`, however deep. */
  objects: Changeable[];
}

/** A state's lists and records, by what a call means for them. */
interface Belongings {
  /** The inputs, then the others from which an input can be reached. */
  affected: Numbering;
  /** The inputs, then all others. */
  all: Numbering;
}

/** One state that has made a call, or entered a stretch. */
export class Caller {
  private readonly inputs: Changeable[];
  private belongings: Belongings | undefined;

  /** `inputs` are all the lists and records that went in, in the order of an ending's `held`. */
  constructor(inputs: Changeable[]) {
    this.inputs = inputs;
  }

  /**
   * A new frame in which the ending has happened: the inputs are changed, and its values are in `slots`. It shares with
   * the old frame all that does not lead to an input.
   */
  resumed(machine: Machine, before: Frame, ending: Ending, slots: number[]): Frame {
    const frame = before.slice();
    let { values, held } = ending;
    if (held) {
      this.belongings ??= belongingsOf(before, this.inputs, machine.budget);
      const { all, affected } = this.belongings;
      // The state may have this ending's objects already, from an earlier call that looked the same.
      if (anyFrom(all, this.inputs.length, ending.objects)) {
        values = machine.copyOf(values.concat(held));
        held = values.slice(slots.length) as Changeable[];
      }
      redirect(
        frame,
        affected,
        affected.objects.length > held.length ? withHolders(held, affected, machine.budget) : held,
      );
    }
    for (let at = 0; at < slots.length; at++) frame[slots[at]] = values[at];
    return frame;
  }
}

/** What has become of all the affected objects, given what has become of the inputs. */
function withHolders(held: Changeable[], affected: Numbering, budget: Budget): Changeable[] {
  const now = affected.objects.slice();
  for (let at = 0; at < now.length; at++) now[at] = at < held.length ? held[at] : shallowCopy(now[at]);
  let parts = 0;
  for (let at = held.length; at < now.length; at++) parts += redirect(now[at], affected, now);
  budget.spend(parts * COST.part);
  return now;
}

/** Whether any of the objects has a number of at least `first`. */
function anyFrom(numbering: Numbering, first: number, objects: Changeable[]): boolean {
  if (numbering.objects.length === first) return false;
  for (let at = 0; at < objects.length; at++) if (numbering.find(objects[at]) >= first) return true;
  return false;
}

/** Where the holder has one of the `old` objects, gives it the one in that place of `now`. Gives its count of parts. */
function redirect(holder: Changeable, old: Numbering, now: Changeable[]): number {
  if (!Array.isArray(holder))
    return replaceParts(holder, (part) => (typeof part === "object" ? (now[old.find(part)] ?? part) : part));
  for (let at = 0; at < holder.length; at++) {
    const number = typeof holder[at] === "object" ? old.find(holder[at]) : -1;
    if (number >= 0) holder[at] = now[number];
  }
  return holder.length;
}

function belongingsOf(frame: Frame, inputs: Changeable[], budget: Budget): Belongings {
  const all = new Numbering();
  const affected = new Numbering();
  for (let at = 0; at < inputs.length; at++) {
    all.add(inputs[at]);
    affected.add(inputs[at]);
  }
  const links: { holder: Changeable; part: Changeable }[] = [];
  for (let next = inputs.length - 1; next < all.objects.length; next++) {
    const holder = next < inputs.length ? frame : all.objects[next];
    const parts = partsOf(holder);
    for (let at = 0; at < parts.length; at++) {
      const part = parts[at];
      if (typeof part !== "object") continue;
      if (all.find(part) < 0) {
        if (!isChangeable(part)) continue;
        all.add(part);
      }
      if (holder !== frame) links.push({ holder, part: part as Changeable });
    }
    budget.spend(parts.length * COST.product);
  }
  // Parts are met after their holders, so one sweep from the end does it, unless some point back.
  for (let known = -1; known < affected.objects.length; ) {
    known = affected.objects.length;
    for (let at = links.length - 1; at >= 0; at--)
      if (affected.find(links[at].part) >= 0 && affected.find(links[at].holder) < 0) affected.add(links[at].holder);
    budget.spend(links.length * COST.product);
  }
  return { all, affected };
}
