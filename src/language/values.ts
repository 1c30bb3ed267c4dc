import type { Dice } from "./dice.ts";

/** What params, tables and variables hold. All plain data, so that it can be sent to a worker. */
export type Value = Scalar | null | Value[] | GameRecord | Table | StoredDice;
export type Scalar = number | boolean | string;

/** A field's name in a form that is safe in generated code and clashes with nothing in JavaScript. */
export type FieldKey = `f${string}`;

export interface GameRecord {
  kind?: undefined;
  [key: FieldKey]: Value;
}

/** Both ends belong to it; an open end is infinite. */
export interface RangeRow {
  low: number;
  high: number;
  /** The key as written. */
  text: string;
  value: Value;
}

export interface Table {
  kind: "table";
  /** The path to it, for messages. */
  name: string;
  /** Rows under one name or one number, in file order. */
  rows: Map<string | number, Value>;
  /** Rows under a range, ascending. They overlap neither each other nor a numbered row. */
  ranges: RangeRow[];
}

/** Dice that are not yet rolled: the sum of its terms and its bonus. */
export interface StoredDice {
  kind: "dice";
  text: string;
  terms: { sign: 1 | -1; dice: Dice }[];
  bonus: number;
}

/** Spelling one out is slow, and the same few are asked for again and again. */
const knownKeys = new Map<string, FieldKey>();
const knownNames = new Map<FieldKey, string>();
const MOST_KNOWN_KEYS = 4096;

export function fieldKey(name: string): FieldKey {
  const known = knownKeys.get(name);
  if (known) return known;
  let key: FieldKey = "f";
  for (let at = 0; at < name.length; at++) key = `${key}_${name.charCodeAt(at).toString(36)}`;
  if (knownKeys.size < MOST_KNOWN_KEYS) {
    knownKeys.set(name, key);
    knownNames.set(key, name);
  }
  return key;
}

export function fieldName(key: FieldKey): string {
  return (
    knownNames.get(key) ??
    key
      .split("_")
      .slice(1)
      .map((code) => String.fromCharCode(Number.parseInt(code, 36)))
      .join("")
  );
}

/** The fields of a face-down card, under names that no rule can write. Its pile is None once it has a face. */
export const CARD = { pile: fieldKey("\npile"), face: fieldKey("\nface") };

export function isCard(value: Value): value is GameRecord & { isCard: true } {
  return isRecord(value) && CARD.pile in value;
}

export function makeRecord(fields: Iterable<[name: string, value: Value]>): GameRecord {
  const record: GameRecord = {};
  for (const [name, value] of fields) record[fieldKey(name)] = value;
  return record;
}

export function fieldKeys(record: GameRecord): FieldKey[] {
  return Object.keys(record) as FieldKey[];
}

export function isRecord(value: Value): value is GameRecord {
  return typeof value === "object" && value !== null && !Array.isArray(value) && value.kind === undefined;
}

export function isTable(value: Value): value is Table {
  return (value as Table | null)?.kind === "table";
}

export function isStoredDice(value: Value): value is StoredDice {
  return (value as StoredDice | null)?.kind === "dice";
}

/** The values directly inside a list, record or table. */
export function partsOf(value: Value): Value[] {
  if (Array.isArray(value)) return value;
  if (isTable(value)) return [...value.rows.values(), ...value.ranges.map((row) => row.value)];
  return isRecord(value) ? Object.values(value) : [];
}
