// Comparing and copying the lists and records that a state can change. Everything else goes by value or identity.
import { type FieldKey, type GameRecord, isTable, partsOf, type Value } from "../../language/values.ts";
import { type Holder, replaceParts, shallowCopy } from "../runtime/copying.ts";
import { isReadOnly } from "../runtime/read-only.ts";
import { COST } from "./budget.ts";

export type Changeable = Holder;

export function isChangeable(value: Value): value is Changeable {
  if (typeof value !== "object" || value === null) return false;
  return (Array.isArray(value) || value.kind !== "dice") && !isReadOnly(value);
}

const FEW = 12;

/** Numbers objects in the order of their first visit. Most states hold so few that a search beats a Map. */
export class Numbering {
  readonly objects: Changeable[] = [];
  private numbers: Map<Value, number> | undefined;

  /** -1 for one that has no number. */
  find(object: Value): number {
    if (this.numbers) return this.numbers.get(object) ?? -1;
    for (let at = 0; at < this.objects.length; at++) if (this.objects[at] === object) return at;
    return -1;
  }

  add(object: Changeable): number {
    const number = this.objects.push(object) - 1;
    if (number === FEW) this.numbers = new Map(this.objects.map((each, at) => [each, at]));
    else this.numbers?.set(object, number);
    return number;
  }
}

/** A record's fields so far, in order. `latest` spares the lookup, since nearly always one field follows. */
interface Shape {
  number: number;
  /** What the last of those fields held when first seen, unless that can change. */
  usual: Value | undefined;
  latest: { key: string; shape: Shape } | undefined;
  next: Map<string, Shape>;
}

// The first character of each part of a key. A numbered part is followed by its number.
const UNASSIGNED = 0;
const NONE = 1;
const FALSE = 2;
const TRUE = 3;
const ATOM = 4;
const OBJECT = 5;
const LIST_END = 6;
const RECORD_END = 7;
const NUMBER = 8;
const SKIP = 9;
const LEAST_WHOLE = -100;
const ZERO = 10 - LEAST_WHOLE;
const BASE = 0x8000;
const LONGEST_PIECE = 200;
/** A list of each length, for the characters on their way into a key. Making one for each key is slow. */
const PIECES = Array.from({ length: LONGEST_PIECE + 1 }, (_, length) => Array<number>(length).fill(0));
const DOUBLE = new Float64Array(1);
const DOUBLE_BITS = new Uint16Array(DOUBLE.buffer);

/** Among lists of one length, equal just when the values are. */
export type Key = string | number;

/** How many codes each value may have, by how many values there are, for all to fit in one number. */
const DIGITS = Array.from({ length: 9 }, (_, count) => Math.min(1024, 2 ** Math.floor(53 / count)));
const KEY_COST = 0.4;
const NO_OBJECTS: Changeable[] = [];

/** Writes values as text that is equal just when they are, with the same lists and records shared in the same way. */
export class Keys {
  /** The lists and records met by the last call, in the order of their first visit. */
  objects: Changeable[] = [];
  /** What it costs to write the last key and look it up. */
  cost = 0;
  private met = new Numbering();
  private readonly codes: number[] = [];
  private length = 0;
  private parts = 0;
  private readonly atoms = new Map<Value, number>();
  private readonly noFields: Shape = { number: 0, usual: undefined, latest: undefined, next: new Map() };
  private shapes = 1;

  /** A few small whole numbers, as most states of dice are, make one number. That is far quicker than text. */
  quickOf(values: Value[]): Key {
    if (values.length >= DIGITS.length) return this.of(values);
    const base = DIGITS[values.length];
    const zero = base >> 2;
    let key = 0;
    for (let at = values.length - 1; at >= 0; at--) {
      const value = values[at];
      let digit: number;
      if (typeof value === "number") {
        digit = zero + value;
        if ((value | 0) !== value || digit <= TRUE || digit >= base) return this.of(values);
      } else if (value === undefined) digit = UNASSIGNED;
      else if (typeof value === "boolean") digit = value ? TRUE : FALSE;
      else return this.of(values);
      key = key * base + digit;
    }
    this.objects = NO_OBJECTS;
    this.cost = KEY_COST + values.length * COST.part;
    return key;
  }

  of(values: Value[]): string {
    this.length = 0;
    this.parts = values.length;
    this.met = new Numbering();
    const { objects } = this.met;
    this.objects = objects;
    for (let at = 0; at < values.length; at++) this.write(values[at]);
    for (let at = 0; at < objects.length; at++) this.writeInside(objects[at]);
    const { codes, length } = this;
    this.cost = KEY_COST + (this.parts + 2 * objects.length) * COST.part;
    let key = "";
    for (let at = 0; at < length; at += LONGEST_PIECE) {
      const piece = PIECES[Math.min(length - at, LONGEST_PIECE)];
      for (let next = 0; next < piece.length; next++) piece[next] = codes[at + next];
      key += String.fromCharCode.apply(null, piece);
    }
    return key;
  }

  private write(value: Value | undefined): void {
    if (typeof value === "number") {
      if ((value | 0) === value && value >= LEAST_WHOLE && value < BASE) this.codes[this.length++] = ZERO + value;
      else this.writeBits(value);
    } else if (value === undefined) this.codes[this.length++] = UNASSIGNED;
    else if (typeof value === "boolean") this.codes[this.length++] = value ? TRUE : FALSE;
    else if (value === null) this.codes[this.length++] = NONE;
    else if (typeof value === "string") this.writeAtom(value);
    else {
      const known = this.met.find(value);
      if (known >= 0) this.writeNumbered(OBJECT, known);
      else if (isChangeable(value)) this.writeNumbered(OBJECT, this.met.add(value));
      else this.writeAtom(value);
    }
  }

  private writeInside(object: Changeable): void {
    if (Array.isArray(object)) this.writeList(object);
    else if (!isTable(object)) this.writeRecord(object);
    else {
      this.writeAtom(object.name);
      this.writeList([...object.rows.keys(), ...object.ranges.map(({ text }) => text), ...partsOf(object)]);
    }
  }

  private writeList(list: Value[]): void {
    this.parts += list.length;
    for (let at = 0; at < list.length; at++) this.write(list[at]);
    this.codes[this.length++] = LIST_END;
  }

  /** Few of a character's fields ever change, so one that holds what it usually does is skipped. */
  private writeRecord(record: GameRecord): void {
    let shape = this.noFields;
    let skipped = 0;
    for (const key in record) {
      const value = record[key as FieldKey];
      this.parts++;
      shape = shape.latest?.key === key ? shape.latest.shape : this.shapeAfter(shape, key, value);
      if (value === shape.usual) skipped++;
      else {
        if (skipped > 0) this.writeNumbered(SKIP, skipped);
        skipped = 0;
        this.write(value);
      }
    }
    this.writeNumbered(RECORD_END, shape.number);
  }

  private shapeAfter(before: Shape, key: string, value: Value): Shape {
    const shape = before.next.get(key) ?? {
      number: this.shapes++,
      usual: isChangeable(value) ? undefined : value,
      latest: undefined,
      next: new Map(),
    };
    before.next.set(key, shape);
    before.latest = { key, shape };
    return shape;
  }

  private writeBits(number: number): void {
    DOUBLE[0] = number;
    this.codes[this.length++] = NUMBER;
    for (let at = 0; at < DOUBLE_BITS.length; at++) this.codes[this.length++] = DOUBLE_BITS[at];
  }

  private writeAtom(atom: Value): void {
    let number = this.atoms.get(atom);
    if (number === undefined) {
      number = this.atoms.size;
      this.atoms.set(atom, number);
    }
    this.writeNumbered(ATOM, number);
  }

  /** A second character follows only when the first has its top bit set. */
  private writeNumbered(tag: number, number: number): void {
    this.codes[this.length++] = tag;
    if (number >= BASE) this.codes[this.length++] = BASE + Math.floor(number / BASE);
    this.codes[this.length++] = number % BASE;
  }
}

/** What has been worked out for one owner, by key. */
export function memoryOf<Owner, T>(memories: Map<Owner, Map<Key, T>>, owner: Owner): Map<Key, T> {
  const memory = memories.get(owner) ?? new Map<Key, T>();
  memories.set(owner, memory);
  return memory;
}

/** Deep copies that keep what was shared shared. It works from a queue, since records may form long chains. */
export class Copier {
  /** The fields and elements copied. */
  parts = 0;
  private readonly originals = new Numbering();
  private readonly copies: Changeable[] = [];

  all(values: Value[]): Value[] {
    const copy = values.slice();
    this.finishList(copy);
    for (let at = 0; at < this.copies.length; at++) {
      const next = this.copies[at];
      if (Array.isArray(next)) this.finishList(next);
      else if (isTable(next)) this.parts += replaceParts(next, (part) => this.begin(part));
      else this.finishRecord(next);
    }
    return copy;
  }

  private finishList(list: Value[]): void {
    for (let at = 0; at < list.length; at++) if (typeof list[at] === "object") list[at] = this.begin(list[at]);
    this.parts += list.length / 2;
  }

  private finishRecord(record: GameRecord): void {
    for (const key in record) {
      const value = record[key as FieldKey];
      if (typeof value === "object") record[key as FieldKey] = this.begin(value);
      this.parts++;
    }
  }

  private begin(value: Value): Value {
    const known = this.originals.find(value);
    if (known >= 0) return this.copies[known];
    if (!isChangeable(value)) return value;
    const copy = shallowCopy(value);
    this.originals.add(value);
    this.copies.push(copy);
    this.parts += 2;
    return copy;
  }
}
