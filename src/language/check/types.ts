// A type is everything that a value could be: some plain kinds, and the places where its lists and records are made.
// Types only ever grow, so the checker can repeat until nothing changes.
import type { Expression } from "../core.ts";
import { DICE, type Kinds, LIST, NAME, NUMBER, NUMERIC, RECORD, TABLE } from "../kinds.ts";
import type { Place } from "../source.ts";

/** A variable that may have been assigned. */
export const SET = 1024;
/** Dice that a rule may have replaced with a number, as in `foe.health = roll(foe.health)`. Only the trial can tell. */
export const ROLLED = 2048;

/** A param between 0 and 1, as `45%` is, and the face of a d100. To compare the two is a slip. */
export const SHARE = 1;
export const PERCENTILE = 2;

export const MOST_NAMES = 256;

export interface Type {
  /** Its kinds other than lists, records and tables, with `SET` and `ROLLED`. */
  flags: number;
  /** `SHARE` and `PERCENTILE`, which serve warnings only. */
  scales: number;
  /** The names that it could be, unless they are too many to follow. */
  names: ReadonlySet<string> | undefined;
  /** Ascending by id. */
  sites: readonly Site[];
}

export interface Typed {
  expression: Expression;
  type: Type;
  place: Place;
}

interface SiteBase {
  id: number;
  /** For what is read-only: the param or table that it is in. */
  origin?: string;
  /** How many rules' arguments lie behind it. */
  depth: number;
}

export interface ListSite extends SiteBase {
  is: "list";
  item: Type;
  /** The first kind put into it. */
  kind?: Kind;
}

export interface TupleSite extends SiteBase {
  is: "tuple";
  items: Type[];
}

export interface RecordSite extends SiteBase {
  is: "record";
  fields: Map<string, Type>;
  /** Fields that only some of these records have. */
  optional: Set<string>;
  /** Fields that it lacks and other rows of its table have, so that a guarded read is no mistake. */
  related?: () => Iterable<string>;
  /** A rule tests it with `in`, so a missing field may be expected. */
  probed?: boolean;
  read: Set<string>;
  /** It holds what was credited. */
  isCounter?: boolean;
  /** For a copy: the records that its fields come from, but for those replaced. */
  copied?: { from: Set<RecordSite>; replaced: Set<string> };
}

export interface TableSite extends SiteBase {
  is: "table";
  name: string;
  keys: Type;
  rowNames: string[];
  anyRow(): Type;
  /** Undefined when there is no such row. */
  row(key: string | number): Type | undefined;
  probed?: boolean;
  read: Set<string | number> | "all";
  /** For a copy: what any of its rows may hold. */
  held?: Type;
}

export type Site = ListSite | TupleSite | RecordSite | TableSite;
export type Kind = "number" | "name" | "dice" | Site["is"];

const NO_NAMES: ReadonlySet<string> = new Set();

export function plain(flags: number, scales = 0): Type {
  return { flags, scales, names: NO_NAMES, sites: [] };
}

/** The type of what never gives a value: an element of an empty list, or a mistake. */
export const NEVER = plain(0);

export function ofSite(site: Site): Type {
  return { flags: 0, scales: 0, names: NO_NAMES, sites: [site] };
}

export function ofNames(names: Iterable<string>): Type {
  const all = new Set(names);
  return all.size === 0 ? NEVER : { flags: NAME, scales: 0, names: all.size > MOST_NAMES ? undefined : all, sites: [] };
}

export function withFlags(type: Type, flags: number): Type {
  return flags === type.flags ? type : { flags, scales: type.scales, names: type.names, sites: type.sites };
}

/** What is left of a type once dice that may have been rolled are known to have been. */
export function onceRolled(type: Type): Type {
  return type.flags & ROLLED ? withFlags(type, type.flags & ~(DICE | ROLLED)) : type;
}

/** The type of `value` when it is stored over `known`. */
export function storedOver(known: Type, value: Type): Type {
  return known.flags & DICE && value.flags & NUMERIC && !(value.flags & DICE)
    ? withFlags(value, value.flags | ROLLED)
    : value;
}

/** Gives `a` itself when `b` adds nothing, so that growth shows by identity. */
export function join(a: Type, b: Type): Type {
  if (a === b) return a;
  const flags = a.flags | b.flags;
  const names = joinNames(a.names, b.names);
  const scales = a.scales | b.scales;
  const added = b.sites.length === 0 ? b.sites : b.sites.filter((site) => !a.sites.includes(site));
  if (flags === a.flags && names === a.names && scales === a.scales && added.length === 0) return a;
  return {
    flags,
    scales,
    names,
    sites: added.length === 0 ? a.sites : [...a.sites, ...added].sort((x, y) => x.id - y.id),
  };
}

export function joinAll(types: Iterable<Type>): Type {
  let all = NEVER;
  for (const type of types) all = all === NEVER ? type : join(all, type);
  return all;
}

function joinNames(a: Type["names"], b: Type["names"]): Type["names"] {
  if (!a || !b) return undefined;
  if (a === b || b.size === 0) return a;
  if (a.size === 0) return b;
  const all = new Set([...a, ...b]);
  return all.size === a.size ? a : all.size > MOST_NAMES ? undefined : all;
}

export function sitesOf<Is extends Site["is"]>(type: Type, is: Is): (Site & { is: Is })[] {
  return type.sites.filter((site): site is Site & { is: Is } => site.is === is);
}

const KINDS_OF_SITES = { list: LIST, tuple: LIST, record: RECORD, table: TABLE };

/** What the core keeps of a type. */
export function coreKinds({ flags, sites }: Type): Kinds {
  return sites.reduce((kinds, { is }) => kinds | KINDS_OF_SITES[is], flags & ~(SET | ROLLED));
}

/** None is no kind, a boolean counts as a number, and a number may stand for dice. */
export function kindsOf({ flags, sites }: Type): Kind[] {
  const kinds: Kind[] = [];
  for (const { is } of sites) if (!kinds.includes(is)) kinds.push(is);
  if (flags & (DICE | NUMERIC)) kinds.push(flags & DICE ? "dice" : "number");
  if (flags & NAME) kinds.push("name");
  return kinds;
}

export function describeKinds(type: Type): string {
  const words = kindsOf(type).map((kind) => {
    if (kind === "number" && !(type.flags & NUMBER)) return "true or false";
    if (kind === "name" && type.names?.size === 1) return `the name ${JSON.stringify([...type.names][0])}`;
    return kind === "dice" ? "dice" : `a ${kind}`;
  });
  return words.length === 0 ? "None" : words.length === 1 ? words[0] : `sometimes ${words.join(" and sometimes ")}`;
}

/** What a list or tuple holds. */
export function itemsOf(type: Type): Type {
  return joinAll(
    type.sites.flatMap((site) => (site.is === "list" ? [site.item] : site.is === "tuple" ? site.items : [])),
  );
}

export function partsOfSite(site: Site): Iterable<Type> {
  if (site.is === "list") return [site.item];
  return site.is === "tuple" ? site.items : site.is === "record" ? site.fields.values() : [site.anyRow()];
}

/** Whether nothing in or under a value can be changed. */
export function isSealed(type: Type): boolean {
  const isFixed = (site: Site): boolean => site.origin !== undefined || site.is === "tuple";
  return type.sites.every(isFixed) && writableSites([type]).size === 0;
}

/** The lists, records and tables in or under some values that can be changed. */
export function writableSites(types: Type[]): Set<Site> {
  const seen = new Set(types.flatMap((type) => type.sites));
  for (const site of seen) {
    if (site.origin !== undefined) continue;
    for (const part of partsOfSite(site)) for (const inner of part.sites) seen.add(inner);
  }
  return new Set([...seen].filter((site) => site.origin === undefined && site.is !== "tuple"));
}
