// The variables of one decision's positions as columns of plain values, and the fewest of them that settle the choice.
import { describe } from "../../language/describe.ts";
import { tidy } from "../../language/tidy.ts";
import {
  CARD,
  type FieldKey,
  fieldKeys,
  fieldName,
  type GameRecord,
  isRecord,
  type Scalar,
  type Value,
} from "../../language/values.ts";
import type { Frame } from "../exact/evaluate.ts";
import { isChangeable } from "../exact/heap.ts";

/** Null where a variable has no value, or a list no such item. */
export type ShownValue = Scalar | null;

export class VariableColumn {
  readonly name: string;
  /** For each row, a position in `values`. */
  readonly codes: Int32Array;
  readonly values: ShownValue[] = [];
  private readonly known = new Map<ShownValue, number>();

  constructor(name: string, rows: number) {
    this.name = name;
    this.codes = new Int32Array(rows);
  }

  set(row: number, value: ShownValue): void {
    let code = this.known.get(value);
    if (code === undefined) {
      code = this.values.push(value) - 1;
      this.known.set(value, code);
    }
    this.codes[row] = code;
  }

  at(row: number): ShownValue {
    return this.values[this.codes[row]];
  }
}

export interface Variable {
  name: string;
  read(frame: Frame): ShownValue;
  /** Those of a higher rank are the first to be done without. */
  rank: number;
  /** The short list that it tells a part of. */
  partOf?: Variable;
}

const RANK = { plain: 0, part: 1, derived: 2, whole: 3 };
export const LAST_RESORT = RANK.whole + 1;
const SHORT_LIST = 8;
const MOST_KINDS = 16;
const DEEPEST = 3;

type Read = (frame: Frame) => Value | undefined;
export type Labeller = (value: Value) => ShownValue;

/** All that one variable, or one part of it, has been seen to hold. */
export class VariableShape {
  private isPlain = false;
  private readonly lengths = new Set<number>();
  private readonly items: VariableShape[] = [];
  private readonly kinds = new Set<ShownValue>();
  /** What its face-down cards may be. */
  private readonly unseen = new Set<ShownValue>();
  private readonly fields = new Map<FieldKey, VariableShape>();

  see(held: Value | undefined, label: Labeller, depth = DEEPEST): void {
    if (held === undefined) return;
    const value = faceOf(held);
    if (depth === 0 || !isChangeable(value) || !(Array.isArray(value) || isRecord(value))) this.isPlain = true;
    else if (Array.isArray(value)) {
      this.lengths.add(value.length);
      for (const card of pileIn(value)) if (this.unseen.size <= MOST_KINDS) this.unseen.add(label(card));
      for (let at = 0; at < value.length; at++) {
        if (this.kinds.size <= MOST_KINDS) this.kinds.add(label(faceOf(value[at])));
        if (value.length > SHORT_LIST) continue;
        this.items[at] ??= new VariableShape();
        this.items[at].see(value[at], label, depth - 1);
      }
    } else
      for (const key of fieldKeys(value)) {
        if (!this.fields.has(key)) this.fields.set(key, new VariableShape());
        this.fields.get(key)?.see(value[key], label, depth - 1);
      }
  }

  variables(name: string, readHeld: Read, label: Labeller, rank = RANK.plain): Variable[] {
    const read: Read = (frame) => faceOf(readHeld(frame) ?? null);
    const plain: Variable = { name, read: (frame) => label(read(frame) ?? null), rank };
    if (this.isPlain) return [plain];
    const fields = [...this.fields].flatMap(([key, shape]) => {
      const field: Read = (frame) => {
        const record = read(frame) ?? null;
        return isRecord(record) ? record[key] : undefined;
      };
      return shape.variables(`${name}.${fieldName(key)}`, field, label, RANK.part);
    });
    if (this.lengths.size === 0) return fields;

    const cards = (frame: Frame): Value[] => {
      const value = read(frame);
      return Array.isArray(value) ? value : [];
    };
    const list = this.unseen.size > 0 ? (frame: Frame) => cards(frame).map(faceOf) : cards;
    const countOf = (kind: ShownValue, among: Value[]): number =>
      among.filter((item) => label(faceOf(item)) === kind).length;
    for (const kind of this.unseen.size > MOST_KINDS ? [] : this.unseen)
      fields.push({
        name: `unseen ${describe(kind)} in ${name}`,
        read: (frame) => countOf(kind, pileIn(cards(frame))),
        rank: RANK.part,
      });
    const items = this.items.flatMap((shape, at) =>
      shape.variables(`${name}[${at}]`, (frame) => list(frame)[at], label, RANK.part),
    );
    const isShort = Math.max(...this.lengths) <= SHORT_LIST;
    const length: Variable = { name: `len(${name})`, read: (frame) => list(frame).length, rank: RANK.derived };
    if (isShort && this.lengths.size === 1 && this.items.length < 5) return [...fields, ...items];
    if (isShort && !this.items.every(({ isPlain }) => isPlain)) return [...fields, length, ...items];
    const whole: Variable = { name, read: (frame) => `[${list(frame).map(label).join(", ")}]`, rank: RANK.whole };
    const counts = (this.kinds.size > MOST_KINDS ? [] : [...this.kinds]).map(
      (kind): Variable => ({
        name: `${name}.count(${describe(kind)})`,
        read: (frame) => countOf(kind, list(frame)),
        rank: RANK.part,
      }),
    );
    const parts = [...counts, length].map((part) => (isShort ? { ...part, partOf: whole } : part));
    return [...fields, ...parts, whole];
  }
}

/** A card that was shuffled shows its face only once it has been turned up. */
function faceOf(value: Value): Value {
  if (!isRecord(value) || !(CARD.pile in value)) return value;
  return value[CARD.pile] ? "?" : value[CARD.face];
}

function pileIn(list: Value[]): Value[] {
  const card = list.find((item) => isRecord(item) && item[CARD.pile]);
  return card ? ((card as GameRecord)[CARD.pile] as Value[]) : [];
}

export function plainly(value: Value): ShownValue {
  if (typeof value === "number") return tidy(value);
  return typeof value === "object" && value !== null ? describe(value) : value;
}

/** Numbers the rows so that two have one number just when they agree in these columns. */
export function groupsOf(columns: VariableColumn[], rows: number): { of: Int32Array; firsts: number[] } {
  const hashes = new Int32Array(rows);
  for (const { codes } of columns)
    for (let row = 0; row < rows; row++) {
      const mixed = Math.imul(hashes[row] ^ codes[row], 0x2c1b3c6d);
      hashes[row] = mixed ^ (mixed >>> 15);
    }
  const mask = 2 ** Math.ceil(Math.log2(2 * rows + 1)) - 1;
  const [table, of] = [new Int32Array(mask + 1).fill(-1), new Int32Array(rows)];
  const firsts: number[] = [];
  const agree = (one: number, other: number): boolean => columns.every(({ codes }) => codes[one] === codes[other]);
  for (let row = 0; row < rows; row++) {
    let entry = hashes[row] & mask;
    while (table[entry] >= 0 && !agree(firsts[table[entry]], row)) entry = (entry + 1) & mask;
    if (table[entry] < 0) table[entry] = firsts.push(row) - 1;
    of[row] = table[entry];
  }
  return { of, firsts };
}

function settles(columns: VariableColumn[], { codes }: VariableColumn): boolean {
  const { of, firsts } = groupsOf(columns, codes.length);
  return codes.every((code, row) => code === codes[firsts[of[row]]]);
}

/** Columns that settle the choice, of which none can be done without. Nothing if all of them do not settle it. */
export function fewestOf(
  columns: Map<Variable, VariableColumn>,
  choices: VariableColumn,
): VariableColumn[] | undefined {
  const pick = (variables: Variable[]): VariableColumn[] =>
    variables.map((each) => columns.get(each) as VariableColumn);
  const thinned = (variables: Variable[], spared: Variable[] = []): Variable[] =>
    variables
      .toReversed()
      .sort((a, b) => b.rank - a.rank)
      .reduce((kept, each) => {
        const rest = kept.filter((other) => other !== each);
        return !spared.includes(each) && settles(pick(rest), choices) ? rest : kept;
      }, variables);
  const all = [...columns.keys()].filter((each) => (columns.get(each)?.values.length ?? 0) > 1);
  if (!settles(pick(all), choices)) return undefined;
  const kept = thinned(all);
  // A hand is easier to read than how many it has of each card.
  const wholes = all.filter((whole) => kept.filter(({ partOf }) => partOf === whole).length > 2);
  const together = all.filter((each) => kept.includes(each) || wholes.includes(each));
  return pick(wholes.length > 0 ? thinned(together, wholes) : kept);
}
