// Where a rule's variables are kept. A slot has a local for each type that it is read as, and an assignment sets every
// one of those that it could feed; the engine drops the rest. Careful code keeps lists and records where they can be found.
import type { Rule } from "../../../language/core.ts";
import { type Kinds, LIST, RECORD, TABLE } from "../../../language/kinds.ts";
import { termsIn } from "../../passes/flow.ts";
import { type Code, drop, I32, i64, type Local, set, type ValueType } from "../../wasm/code.ts";
import { as, cellOf, load, type TypedCode, term, typeOf } from "./cells.ts";
import { type Fn, newRoot } from "./setting.ts";

export class Variables {
  private readonly fn: Fn;
  private readonly locals = new Map<number, Map<ValueType, { local: Local; kinds: Kinds }>>();
  private readonly roots = new Map<number, number>();

  constructor(fn: Fn, { body }: Rule) {
    this.fn = fn;
    const reads = termsIn(body).filter((each) => each.is === "local");
    for (const { slot, kinds } of reads)
      if (fn.setting.careful && kinds & (LIST | RECORD | TABLE) && !this.roots.has(slot))
        this.roots.set(slot, newRoot(fn));
    for (const { slot, kinds } of reads) {
      if (this.roots.has(slot)) continue;
      const held = this.locals.get(slot) ?? new Map();
      const known = held.get(typeOf(kinds)) ?? { local: fn.variable(typeOf(kinds)), kinds };
      this.locals.set(slot, held.set(typeOf(kinds), { ...known, kinds: known.kinds | kinds }));
    }
  }

  isRead(slot: number): boolean {
    return this.roots.has(slot) || this.locals.has(slot);
  }

  read(slot: number, kinds: Kinds): TypedCode {
    const root = this.roots.get(slot);
    if (root !== undefined) return load(this.fn, 0, root, kinds);
    return term(kinds, this.locals.get(slot)?.get(typeOf(kinds))?.local as Local);
  }

  write(slot: number, value: TypedCode): Code {
    const { fn } = this;
    const root = this.roots.get(slot);
    if (root !== undefined) return i64.store(0, root, cellOf(fn, value));
    const fed = [...(this.locals.get(slot)?.values() ?? [])].filter(({ kinds }) => kinds & value.kinds);
    const setAll = (code: Code): Code =>
      fed.map(({ local, kinds }) => set(local, as(fn, term(value.kinds, code), local.type === I32 ? LIST : kinds)));
    if (fed.length === 0) return drop(value.code);
    return fed.length === 1 ? setAll(value.code) : fn.hold(typeOf(value.kinds), value.code, setAll);
  }
}
