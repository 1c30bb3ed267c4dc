// Which variables matter where. States that differ only in the others are one state.
import { type Instruction, type RuleCode, type Slots, slotList, slotSet } from "./code.ts";

/**
 * The instructions from a roll up to where its result has been used, as in `if d20 >= goal`. They are solved once for
 * each value of their inputs, and every state with those inputs then meets only the few outcomes that are left.
 */
export interface Stretch {
  /** It is left at any position from here on. */
  to: number;
  inputs: number[];
  writes: Set<number>;
}

interface End {
  to: number;
  inputs: Slots;
  written: Slots;
  /** How many new values it hands on. */
  fresh: number;
}

const LONGEST_STRETCH = 100;
const FLOWS = new WeakMap<RuleCode, Flow>();

export function flowOf(code: RuleCode): Flow {
  const flow = FLOWS.get(code) ?? new Flow(code);
  FLOWS.set(code, flow);
  return flow;
}

export class Flow {
  readonly code: RuleCode;
  /** A variable that nothing reads is skipped, or it would keep states apart for nothing. */
  readonly instructions: Instruction[];
  private readonly live: Slots[];
  private readonly liveLists: number[][] = [];
  private readonly stretches: Stretch[][] = [];
  private readonly loops = new Map<number, Stretch | undefined>();

  constructor(code: RuleCode) {
    this.code = code;
    this.live = liveness(code);
    this.instructions = code.instructions.map((instruction) => needed(instruction, this.live));
  }

  /** The slots that may be read from this position on, ending in the held slot. */
  liveAt(position: number): number[] {
    this.liveLists[position] ??= [...slotList(this.live[position]), this.code.heldSlot];
    return this.liveLists[position];
  }

  /** The longest stretch from this position that ends by `to`. */
  stretchFrom(position: number, to: number): Stretch | undefined {
    this.stretches[position] ??= this.findStretches(position);
    return this.stretches[position].findLast((stretch) => stretch.to <= to);
  }

  /** The rest of the loop that ends at `end`, from a position in it, unless it changes a list or record. */
  restOfLoop(from: number, end: number): Stretch | undefined {
    if (!this.loops.has(from)) {
      const body = this.instructions.slice(this.instructions[end].next, end);
      const written = slotSet(body.map(({ slot }) => slot));
      const touched = body.reduce((slots, { reads }) => slots | reads, written);
      const stretch = { to: end + 1, inputs: slotList(touched & this.live[from]), writes: new Set(slotList(written)) };
      this.loops.set(from, body.some(({ changes }) => changes) ? undefined : stretch);
    }
    return this.loops.get(from);
  }

  /** The end of the innermost loop that rolls and holds both positions, or -1. */
  loopAround(first: number, last: number): number {
    return this.instructions.findIndex(({ is, next }, at) => is === "round" && next <= first && last < at);
  }

  /** One as far as the roll itself is needed, and one as far as any variable made from it is. */
  private findStretches(from: number): Stretch[] {
    const ends = this.endsFrom(from);
    if (ends.length === 0) return [];
    const sameInputs = ends.filter(({ inputs }) => inputs === ends[0].inputs);
    const near = sameInputs.reduce((best, end) => (end.fresh < best.fresh ? end : best));
    const far = ends.find(({ to, fresh }) => to > near.to && fresh < near.fresh);
    const isInLoop = this.loopAround(from, from) >= 0;
    // With every live slot among its inputs, it is met again only where a loop comes back to the same state.
    const isShared = ({ inputs }: End): boolean => inputs !== this.live[from];
    return [near.to > from + 1 && (isInLoop || isShared(near)) && near, far && isShared(far) && far].flatMap((end) =>
      end ? [{ to: end.to, inputs: slotList(end.inputs), writes: new Set(slotList(end.written)) }] : [],
    );
  }

  /** Where a stretch could end, nearest first. */
  private endsFrom(from: number): End[] {
    const { instructions, live } = this;
    const rolled = slotSet([instructions[from].slot]);
    const ahead = new Set([from]);
    const ends: End[] = [];
    let [touched, written, hasChanged, isUsed] = [0n, 0n, false, false];
    for (let at = from; at < Math.min(instructions.length, from + LONGEST_STRETCH); at++) {
      if (!ahead.delete(at)) continue;
      const { is, stops, changes, reads, slot, next, otherwise } = instructions[at];
      if (at > from && this.code.lists.has(at)) break;
      // Once an input is changed or dropped, states could merge at a stop, and solving each alone would repeat work.
      if (is === "round" || (stops && (hasChanged || live[from] & (written | (touched & ~live[at]))))) break;
      hasChanged ||= changes;
      written |= slotSet([slot]);
      touched |= reads | written;
      for (const target of [next, otherwise]) if (target > at) ahead.add(target);
      const leaving = [...ahead].reduce((slots, target) => slots | live[target], 0n);
      // The roll's slot may be used again for a later one.
      isUsed ||= (leaving & rolled) === 0n;
      if (!isUsed) continue;
      const inputs = touched & live[from];
      const fresh = slotList(leaving & written & ~inputs).length;
      ends.push({ to: at + 1, inputs, written, fresh });
      if (fresh === 0) break;
    }
    return ends;
  }
}

function liveness({ instructions, liveAtEnd }: RuleCode): Slots[] {
  const live = [...instructions.map(() => 0n), liveAtEnd];
  for (let settled = false; !settled; ) {
    settled = true;
    for (let at = instructions.length - 1; at >= 0; at--) {
      const { next, otherwise, slot, reads } = needed(instructions[at], live);
      const after = live[next] | (otherwise < 0 ? 0n : live[otherwise]);
      const before = (after & ~slotSet([slot])) | reads;
      if (before !== live[at]) settled = false;
      live[at] = before;
    }
  }
  return live;
}

function needed(instruction: Instruction, live: Slots[]): Instruction {
  const { unread, slot, next } = instruction;
  return unread && (live[next] & slotSet([slot])) === 0n ? unread : instruction;
}
