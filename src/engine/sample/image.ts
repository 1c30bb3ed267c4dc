// The read-only part of the sampler's memory: a case's params and tables, the shapes of records, and guide tables.

import { DICE_FACTS } from "../../language/core.ts";
import { isPlain } from "../../language/dice.ts";
import { BOOLEAN, kindOfValue, NONE, UNSET } from "../../language/kinds.ts";
import {
  type FieldKey,
  fieldKey,
  fieldKeys,
  fieldName,
  type GameRecord,
  isRecord,
  isStoredDice,
  isTable,
  makeRecord,
  partsOf,
  type StoredDice,
  type Table,
  type Value,
} from "../../language/values.ts";
import { DICE_FACT } from "../runtime/dice-facts.ts";
import type { GuideTable } from "./guide-table.ts";
import {
  AS_RECORD,
  CELL,
  DERIVED,
  FIRST_TAG,
  FRACTION_SHIFT,
  LIST_HEAD,
  NAME_HEAD,
  NAMED,
  OUTCOME,
  PAGE,
  RECORD_HEAD,
  SHAPE,
  SPAN,
  STORED_DICE,
  tagOf,
} from "./layout.ts";

/** Numbered rows get a run of offsets if it is no longer than this many times their count, or than `SHORT_RUN`. */
const RUN_FOR_A_ROW = 16;
const SHORT_RUN = 1024;
const BITS = new DataView(new ArrayBuffer(CELL));

/** What has been written stays, so the cases of a sweep pay only for what they change. */
export class Image {
  /** The first address past it. */
  end: number;
  private readonly memory: WebAssembly.Memory;
  private readonly offsets: Map<FieldKey, number>;
  /** Past the offset of the last field. */
  private readonly widest: number;
  private readonly columns: (Table | undefined)[];
  private readonly names = new Map<string, number>();
  private bytes = new Uint8Array();
  private cached = new DataView(this.bytes.buffer as ArrayBufferLike);
  private readonly addresses = new Map<object, number>();
  private readonly values = new Map<number, Value>();
  private readonly shapes = new Map<string, { address: number; offsets: number[]; bytes: number }>();
  private readonly shaped = new Map<number, FieldKey[] | Table>();

  constructor(memory: WebAssembly.Memory, start: number, offsets: Map<FieldKey, number>, columns: number) {
    this.memory = memory;
    this.end = start;
    this.offsets = offsets;
    this.widest = [...offsets.values()].reduce((most, offset) => Math.max(most, offset), 0) + CELL;
    this.columns = Array(columns).fill(undefined);
    this.reach(start);
  }

  get view(): DataView {
    // Growing the memory empties every view of it.
    if (this.bytes.length === 0)
      [this.bytes, this.cached] = [new Uint8Array(this.memory.buffer), new DataView(this.memory.buffer)];
    return this.cached;
  }

  /** Of the whole memory, in bytes. */
  get size(): number {
    return this.view.byteLength;
  }

  addressOfName(name: string): number {
    let address = this.names.get(name);
    if (address === undefined) {
      address = this.allot(NAME_HEAD.bytes + CELL * this.columns.length);
      this.setWords(address, NAME_HEAD, { field: this.offsetOf(fieldKey(name)), serial: this.names.size });
      for (const column of this.columns.keys()) this.write(address + NAME_HEAD.bytes + CELL * column, undefined);
      this.names.set(name, address);
      this.values.set(address, name);
    }
    return address;
  }

  /** Gives each name its row of this table, in place of the table before. */
  fillColumn(column: number, table: Table | undefined): void {
    const before = this.columns[column];
    if (before === table) return;
    const put = (key: string | number, row: Value | undefined): void => {
      if (typeof key === "string") this.write(this.addressOfName(key) + NAME_HEAD.bytes + CELL * column, row);
    };
    for (const key of before?.rows.keys() ?? []) if (!table?.rows.has(key)) put(key, undefined);
    for (const [key, row] of table?.rows ?? []) if (before?.rows.get(key) !== row) put(key, row);
    this.columns[column] = table;
  }

  /** Where every record keeps a field. Code that names a field which no record has is never reached. */
  offsetOf(key: FieldKey): number {
    return this.offsets.get(key) ?? 0;
  }

  word(address: number): number {
    return this.view.getInt32(address, true);
  }

  setWord(address: number, word: number): void {
    this.view.setInt32(address, word, true);
  }

  /** Grows the memory to hold this many bytes. */
  reach(bytes: number): void {
    const missing = bytes - this.size;
    if (missing > 0) this.memory.grow(Math.ceil(Math.max(missing, bytes / 4) / PAGE));
  }

  /** Zeroed bytes. */
  allot(bytes: number): number {
    const address = this.end;
    this.end += CELL * Math.ceil(bytes / CELL);
    this.reach(this.end);
    new Uint8Array(this.view.buffer, address, this.end - address).fill(0);
    return address;
  }

  write(address: number, value: Value | undefined): void {
    if (typeof value !== "number") this.setHalves(address, this.payloadOf(value), tagOf(kindOfValue(value)));
    else if (Number.isInteger(value)) this.setHalves(address, value, Math.floor(value / 2 ** 32));
    else {
      BITS.setFloat64(0, value, true);
      this.setHalves(address, BITS.getInt32(0, true), BITS.getInt32(4, true) + FRACTION_SHIFT);
    }
  }

  private setHalves(address: number, low: number, high: number): void {
    const { view } = this;
    view.setInt32(address, low, true);
    view.setInt32(address + 4, high, true);
  }

  /** What a cell holds. A list or record that the trial made is given as a new, empty list. */
  read(address: number): Value | undefined {
    const { view } = this;
    const low = view.getUint32(address, true);
    const high = view.getInt32(address + 4, true);
    if (Math.abs(high) <= 2 ** 21) return high * 2 ** 32 + low;
    if (high < FIRST_TAG) {
      BITS.setUint32(0, low, true);
      BITS.setInt32(4, high - FRACTION_SHIFT, true);
      return BITS.getFloat64(0, true);
    }
    const kind = 1 << (high - FIRST_TAG);
    if (kind === NONE || kind === UNSET) return kind === NONE ? null : undefined;
    return kind === BOOLEAN ? low === 1 : (this.values.get(low) ?? []);
  }

  readList(list: number): (Value | undefined)[] {
    const [length, cells] = [this.word(list + LIST_HEAD.length), this.word(list + LIST_HEAD.cells)];
    const values: (Value | undefined)[] = [];
    for (let at = 0; at < length; at++) values.push(this.read(cells + CELL * at));
    return values;
  }

  /** Gives the address after the list. */
  writeList(address: number, items: Value[]): number {
    const cells = address + LIST_HEAD.bytes;
    this.setWords(address, LIST_HEAD, { length: items.length, twin: 0, cells, room: items.length });
    for (const [at, item] of items.entries()) this.write(cells + CELL * at, item);
    return cells + CELL * items.length;
  }

  recordShape(keys: FieldKey[]): { address: number; offsets: number[]; bytes: number } {
    const text = keys.join();
    let shape = this.shapes.get(text);
    if (!shape) {
      const offsets = this.offsetsOf(keys);
      const bytes = offsets.reduce((most, offset) => Math.max(most, offset + CELL), RECORD_HEAD.bytes);
      const names = keys.map(fieldName);
      const address = this.writeShape(names, bytes, Math.max(bytes, this.widest));
      for (const [at, name] of names.entries())
        this.setWord(address + SHAPE.named + offsets[at], this.addressOfName(name));
      shape = { address, offsets, bytes };
      this.shapes.set(text, shape);
      this.shaped.set(shape.address, keys);
    }
    return shape;
  }

  /** Adds to a shape's chain: the shape that has the `added` fields too, or its table as a record. */
  derive(shape: number, purpose: number, added: FieldKey[]): void {
    const source = this.shaped.get(shape);
    const address =
      purpose === AS_RECORD
        ? this.payloadOf(makeRecord((source as Table).rows as Map<string, Value>))
        : this.recordShape([...new Set([...(source as FieldKey[]), ...added])]).address;
    const link = this.allot(DERIVED.bytes);
    this.setWords(link, DERIVED, { purpose, address, next: this.word(shape + SHAPE.derived) });
    this.setWord(shape + SHAPE.derived, link);
  }

  /** Fills in one of the cells that stored dice have for `DICE_FACTS`. */
  writeFact(dice: number, fact: number): void {
    this.write(
      dice + STORED_DICE.facts + CELL * fact,
      DICE_FACT[DICE_FACTS[fact]](this.values.get(dice) as StoredDice),
    );
  }

  /** Each entry of the guide is the address of an `OUTCOME`. */
  guideOf(table: GuideTable): number {
    const known = this.addresses.get(table);
    if (known) return known;
    const { values, limits, fine, guide } = table;
    const [address, outcomes] = [this.allot(4 * guide.length), this.allot(OUTCOME.bytes * values.length)];
    const { view } = this;
    for (let cell = 0; cell < guide.length; cell++)
      view.setInt32(address + 4 * cell, outcomes + OUTCOME.bytes * guide[cell], true);
    values.forEach((value, at) => {
      this.setWords(outcomes + OUTCOME.bytes * at, OUTCOME, { limit: limits[at], fine: fine[at] });
      this.write(outcomes + OUTCOME.bytes * at + OUTCOME.value, value);
    });
    this.addresses.set(table, address);
    return address;
  }

  setWords<Name extends string>(address: number, layout: Record<Name, number>, words: { [N in Name]?: number }): void {
    for (const name in words) this.setWord(address + layout[name], words[name] as number);
  }

  private payloadOf(value: Exclude<Value, number> | undefined): number {
    if (typeof value === "string") return this.addressOfName(value);
    if (typeof value !== "object" || value === null) return Number(value === true);
    let address = this.addresses.get(value);
    if (address === undefined) {
      if (isRecord(value)) address = this.writeRecord(value);
      else if (isTable(value)) address = this.writeTable(value);
      else address = isStoredDice(value) ? this.writeDice(value) : this.newList(value);
      this.addresses.set(value, address);
      this.values.set(address, value);
    }
    return address;
  }

  private newList(items: Value[]): number {
    const address = this.allot(LIST_HEAD.bytes + CELL * items.length);
    this.writeList(address, items);
    return address;
  }

  private writeRecord(record: GameRecord): number {
    const keys = fieldKeys(record);
    const shape = this.recordShape(keys);
    const address = this.allot(shape.bytes);
    this.setWord(address + RECORD_HEAD.shape, shape.address);
    for (const [at, key] of keys.entries()) this.write(address + shape.offsets[at], record[key]);
    return address;
  }

  /** A record that no rule reads may have fields with no offset, or with the same. Those take any that is free. */
  private offsetsOf(keys: FieldKey[]): number[] {
    const taken = new Set<number>();
    const take = (offset: number | undefined): number | undefined =>
      offset === undefined || taken.has(offset) ? undefined : taken.add(offset) && offset;
    let free = RECORD_HEAD.bytes;
    return keys
      .map((key) => take(this.offsets.get(key)))
      .map((offset) => {
        if (offset !== undefined) return offset;
        while (take(free) === undefined) free += CELL;
        return free;
      });
  }

  private writeTable(table: Table): number {
    const { rows, ranges } = table;
    const parts = partsOf(table);
    const offsets = parts.map((_, at) => RECORD_HEAD.bytes + CELL * at);
    const bytes = RECORD_HEAD.bytes + CELL * parts.length;
    const keys = [...rows.keys()];
    const shape = this.writeTableShape(keys, offsets, bytes);
    this.shaped.set(shape, table);
    this.setWords(shape, SHAPE, { count: parts.length, firstRange: RECORD_HEAD.bytes + CELL * rows.size });
    if (ranges.length > 0) this.setWord(shape + SHAPE.keys, 0);
    const spans = [
      ...keys.flatMap((key, at) => (typeof key === "number" ? { low: key, high: key, offset: offsets[at] } : [])),
      ...ranges.map(({ low, high }, at) => ({ low, high, offset: offsets[rows.size + at] })),
    ];
    if (spans.length > 0)
      this.writeSpans(
        shape,
        spans.sort((a, b) => a.low - b.low),
      );
    const address = this.allot(bytes);
    this.setWord(address + RECORD_HEAD.shape, shape);
    for (const [at, part] of parts.entries()) this.write(address + offsets[at], part);
    return address;
  }

  private writeSpans(shape: number, spans: { low: number; high: number; offset: number }[]): void {
    const address = this.allot(SPAN.bytes * spans.length);
    this.setWords(shape, SHAPE, { spans: address, spanCount: spans.length });
    spans.forEach(({ low, high, offset }, at) => {
      this.view.setFloat64(address + SPAN.bytes * at + SPAN.low, low, true);
      this.view.setFloat64(address + SPAN.bytes * at + SPAN.high, high, true);
      this.setWord(address + SPAN.bytes * at + SPAN.offset, offset);
    });
    // The run goes some way into open ends, since rolls do.
    const [first, last] = [spans[0], spans[spans.length - 1]];
    const lowest = Math.floor(Number.isFinite(first.low) ? first.low : first.high - SHORT_RUN / 16);
    const highest = Math.ceil(Number.isFinite(last.high) ? last.high : last.low + SHORT_RUN / 16);
    const run = highest - lowest + 1;
    if (!(run <= Math.max(SHORT_RUN, RUN_FOR_A_ROW * spans.length) && Math.abs(lowest) < 2 ** 30)) return;
    const offsets = this.allot(4 * run);
    this.setWords(shape, SHAPE, { lowest, run, offsets });
    for (const { low, high, offset } of spans)
      for (let key = Math.max(lowest, Math.ceil(low)); key <= Math.min(highest, high); key++)
        this.setWord(offsets + 4 * (key - lowest), offset);
  }

  private writeShape(keys: (string | number)[], bytes: number, namedBytes: number): number {
    const shape = this.allot(SHAPE.named + namedBytes);
    this.setWords(shape, SHAPE, { bytes, count: keys.length, keys: this.newList(keys) });
    return shape;
  }

  private writeTableShape(keys: (string | number)[], offsets: number[], bytes: number): number {
    const named = keys.flatMap((key, at) =>
      typeof key === "string" ? { name: this.addressOfName(key), offset: offsets[at] } : [],
    );
    const serials = named.map(({ name }) => this.word(name + NAME_HEAD.serial));
    let entries = 2 ** Math.ceil(Math.log2(Math.max(1, named.length)));
    while (new Set(serials.map((serial) => serial % entries)).size < named.length) entries *= 2;
    const shape = this.writeShape(keys, bytes, NAMED.bytes * entries);
    this.setWord(shape + SHAPE.mask, entries - 1);
    for (const [at, entry] of named.entries())
      this.setWords(shape + SHAPE.named + NAMED.bytes * (serials[at] % entries), NAMED, entry);
    return shape;
  }

  private writeDice({ terms, bonus }: StoredDice): number {
    const address = this.allot(STORED_DICE.bytes);
    for (const at of DICE_FACTS.keys()) this.write(address + STORED_DICE.facts + CELL * at, undefined);
    const [{ sign, dice }] = terms;
    if (terms.length > 1 || sign < 0 || !isPlain(dice) || (bonus | 0) !== bonus) return address;
    this.setWords(address, STORED_DICE, { count: dice.count, sides: dice.sides, bonus });
    return address;
  }
}
