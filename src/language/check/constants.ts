// The types of params and tables, and which parts of them are read.

import { BOOLEAN, DICE, FRACTION, NONE, WHOLE } from "../kinds.ts";
import {
  fieldKeys,
  fieldName,
  type GameRecord,
  isRecord,
  isStoredDice,
  isTable,
  partsOf,
  type Scalar,
  type Table,
  type Value,
} from "../values.ts";
import {
  itemsOf,
  join,
  joinAll,
  NEVER,
  ofNames,
  ofSite,
  plain,
  type RecordSite,
  SHARE,
  type Site,
  sitesOf,
  type TableSite,
  type Type,
} from "./types.ts";

type Parts<Of> = Of extends Site ? Omit<Of, "id" | "depth"> : never;

export function typeOfScalar(value: Scalar | null): Type {
  return typeof value === "string" ? ofNames([value]) : plain(flagOf(value));
}

function flagOf(value: Value): number {
  if (typeof value === "number") return Number.isInteger(value) ? WHOLE : FRACTION;
  if (typeof value === "boolean") return BOOLEAN;
  if (value === null) return NONE;
  if (!isStoredDice(value)) return 0;
  const numbers = [
    value.bonus,
    ...value.terms.flatMap(({ dice }) => [...(dice.faces ?? []), dice.min ?? 0, dice.max ?? 0]),
  ];
  return numbers.every(Number.isInteger) ? DICE : DICE | FRACTION;
}

/** The one type of all the values that stand in the same position under the param or table `origin`. */
export function typeOfValues(values: Value[], origin: string, made: (make: (id: number) => Site) => Site): Type {
  const inner = (parts: Value[]): Type => typeOfValues(parts, origin, made);
  const distinct = [...new Set(values)];
  const sites: Site[] = [];
  const add = (parts: Parts<Site>): number => sites.push(made((id) => ({ ...parts, id, origin, depth: 0 })));

  const arrays = distinct.filter((value) => Array.isArray(value));
  const lists = arrays.filter((list) => !isMixed(list));
  if (lists.length > 0) add({ is: "list", item: inner(lists.flat()) });
  const tuples = arrays.filter(isMixed);
  for (const length of new Set(tuples.map((tuple) => tuple.length))) {
    const alike = tuples.filter((tuple) => tuple.length === length);
    add({ is: "tuple", items: alike[0].map((_, at) => inner(alike.map((tuple) => tuple[at]))) });
  }
  const records = distinct.filter(isRecord);
  if (records.length > 0) add(recordParts(records, inner));
  const tables = distinct.filter(isTable);
  if (tables.length > 0) add(tableParts(tables, inner));

  const flags = distinct.reduce((all: number, value) => all | flagOf(value), 0);
  const numbers = distinct.filter((value) => typeof value === "number");
  const isShare = Boolean(flags & FRACTION) && numbers.every((value) => value >= 0 && value <= 1);
  return joinAll([
    plain(flags, isShare ? SHARE : 0),
    ofNames(distinct.filter((value) => typeof value === "string")),
    ...sites.map(ofSite),
  ]);
}

/** A list of several kinds, such as `[goblin, 3]`, is read as a tuple. */
function isMixed(list: Value[]): boolean {
  const kindOf = (value: Value): string =>
    flagOf(value) ? "number" : Array.isArray(value) ? "list" : isTable(value) ? "table" : typeof value;
  return new Set(list.filter((value) => value !== null).map(kindOf)).size > 1;
}

function recordParts(records: GameRecord[], inner: (parts: Value[]) => Type): Parts<RecordSite> {
  const columns = new Map<`f${string}`, Value[]>();
  for (const record of records)
    for (const key of fieldKeys(record)) (columns.get(key) ?? columns.set(key, []).get(key))?.push(record[key]);
  const named = [...columns].map(([key, cells]) => ({ name: fieldName(key), cells }));
  return {
    is: "record",
    fields: new Map(named.map(({ name, cells }) => [name, inner(cells)])),
    optional: new Set(named.filter(({ cells }) => cells.length < records.length).map(({ name }) => name)),
    read: new Set(),
  };
}

function tableParts(tables: Table[], inner: (parts: Value[]) => Type): Parts<TableSite> {
  const keys = [...new Set(tables.flatMap((table) => [...table.rows.keys()]))];
  const rowNames = keys.filter((key) => typeof key === "string");
  const numbered = keys.reduce((flags: number, key) => flags | flagOf(key), 0);
  let all: Type | undefined;
  const anyRow = (): Type => {
    all ??= inner(tables.flatMap(partsOf));
    return all;
  };
  const rows = new Map<string | number, Type>();
  const row = (key: string | number): Type | undefined => {
    if (rows.has(key)) return rows.get(key);
    const found = tables.map((table) => table.rows.get(key)).filter((value) => value !== undefined);
    // In another case, the same number may fall in a range.
    if (found.length === 0 || (found.length < tables.length && typeof key === "number")) return undefined;
    const type = inner(found);
    for (const record of sitesOf(type, "record"))
      record.related = () => sitesOf(anyRow(), "record").flatMap((site) => [...site.fields.keys()]);
    rows.set(key, type);
    return type;
  };
  const ranged = tables.some((table) => table.ranges.length > 0) ? plain(WHOLE) : NEVER;
  const keyType = join(join(ofNames(rowNames), plain(numbered)), ranged);
  return { is: "table", name: tables[0].name, keys: keyType, rowNames, anyRow, row, read: new Set() };
}

export function noteFieldRead(site: RecordSite, name: string): void {
  if (site.read.has(name)) return;
  site.read.add(name);
  if (site.copied && !site.copied.replaced.has(name))
    for (const source of site.copied.from) noteFieldRead(source, name);
}

export function noteRowsRead(site: TableSite, keys: Iterable<string | number> | undefined): void {
  if (keys === undefined) site.read = "all";
  else if (site.read !== "all") for (const key of keys) site.read.add(key);
}

export function isRead(type: Type, [key, ...rest]: readonly (string | number)[]): boolean {
  if (key === undefined) return true;
  return type.sites.some((site) => {
    if (site.is === "record") return site.read.has(String(key)) && isRead(site.fields.get(String(key)) ?? NEVER, rest);
    if (site.is !== "table") return isRead(itemsOf(ofSite(site)), rest);
    if (site.read !== "all" && !site.read.has(key)) return false;
    return isRead(site.anyRow(), rest) || isRead(site.row(key) ?? NEVER, rest);
  });
}
