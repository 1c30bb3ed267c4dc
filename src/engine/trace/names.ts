// Records go by what the designer calls them, as `foes[1]` or `weapons.longsword`, and not by their contents.
import { describe } from "../../language/describe.ts";
import {
  CARD,
  fieldKeys,
  fieldName,
  type GameRecord,
  isCard,
  isRecord,
  isTable,
  type Value,
} from "../../language/values.ts";
import { isReadOnly } from "../runtime/read-only.ts";

export type NamedValue = [name: string, value: Value];

const MOST_VISITS = 5000;
const MOST_ITEMS = 12;

/** The first way to a list or record from these variables. Fields are tried last, so `b` is never `a.target`. */
export function nameOf(target: Value, variables: NamedValue[]): string | undefined {
  for (const throughFields of [false, true]) {
    const seen = new Set<Value>();
    for (const variable of variables) {
      const queue = [variable];
      for (const [name, value] of queue) {
        if (value === target) return name;
        if (typeof value !== "object" || seen.has(value) || seen.size > MOST_VISITS) continue;
        seen.add(value);
        if (isReadOnly(value) && !isReadOnly(target)) continue;
        for (const part of namedParts(name, value, throughFields)) if (typeof part[1] === "object") queue.push(part);
      }
    }
  }
  return undefined;
}

function namedParts(name: string, value: Value, throughFields: boolean): NamedValue[] {
  const step = (key: string | number): string =>
    /^[a-z_]\w*$/i.test(`${key}`) ? `${name}.${key}` : `${name}[${JSON.stringify(key)}]`;
  if (Array.isArray(value)) return value.slice(0, MOST_VISITS).map((item, at) => [step(at), item]);
  if (isCard(value)) return [[name, value[CARD.face]]];
  if (isRecord(value)) return throughFields ? fieldKeys(value).map((key) => [step(fieldName(key)), value[key]]) : [];
  if (!isTable(value)) return [];
  const ranges = value.ranges.map((row): NamedValue => [`${name}[${row.text}]`, row.value]);
  return [...[...value.rows].map(([key, row]): NamedValue => [step(key), row]), ...ranges];
}

/** Like `describe`, but a record that has a name goes by it, as does a list of records. */
export function shown(value: Value, named: (value: Value) => string | undefined, depth = 2): string {
  if (isCard(value)) return value[CARD.pile] ? "?" : shown(value[CARD.face], named, depth);
  const isLong =
    Array.isArray(value) && (value.length > MOST_ITEMS || value.some((item) => isRecord(item) && !isCard(item)));
  const name = isLong || isRecord(value) ? named(value) : undefined;
  if (name !== undefined) return name;
  if (depth === 0 || !(Array.isArray(value) || isRecord(value))) return describe(value, depth);
  return contentsOf(value, named, depth);
}

/** What is in a list or record, whatever its own name. */
export function contentsOf(
  value: Value[] | GameRecord,
  named: (value: Value) => string | undefined,
  depth = 2,
): string {
  const part = (each: Value): string => shown(each, named, depth - 1);
  if (Array.isArray(value)) {
    const more = value.length > MOST_ITEMS ? `, and ${value.length - MOST_ITEMS} more` : "";
    return `[${value.slice(0, MOST_ITEMS).map(part).join(", ")}${more}]`;
  }
  const keys = fieldKeys(value);
  const fields = keys.slice(0, MOST_ITEMS).map((key) => `${fieldName(key)}: ${part(value[key])}`);
  return `{${fields.join(", ")}${keys.length > MOST_ITEMS ? ", ..." : ""}}`;
}
