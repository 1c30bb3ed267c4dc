// Where the cursor is among the scenario's keys. It goes by indents alone, which half-typed YAML still has.
import type { ZodMiniObject } from "zod/mini";
import { EXAMPLE, FILE, MEASURE, VARIANT } from "../../scenario/read/schema.ts";

const KEY = /^ *(?:- +)?("[^"]*"|'[^']*'|[^\s#[{"'][^#]*?) *:(?: +|$)/;
const OPENS_TEXT = /:\s+[|>][-+]?\s*(#.*)?$/;

export interface Caret {
  offset: number;
  /** Counted from 1. */
  line: number;
  /** Its line, up to it. */
  before: string;
  /** The variant that it is in. */
  variant?: string;
  /** The keys that it is under, from those of the scenario, a variant or an example down. */
  keys: string[];
  /** A key goes here, and not a value. */
  isAtKey: boolean;
  /** The keys that the format allows here, where it has a fixed set. */
  schema?: ZodMiniObject;
}

export function cursorAt(text: string, at: number): Caret {
  // As the loader holds it.
  const above = text.slice(0, at).normalize();
  const lines = above.split("\n");
  const line = lines.length;
  const before = lines.pop() as string;
  const parents: string[] = [];
  let indent = before.search(/[^ ]|$/) + Number(/^ *- /.test(before));
  for (const each of lines.reverse()) {
    const own = each.search(/[^ ]/);
    if (own < 0 || own >= indent || each[own] === "#") continue;
    parents.unshift(each);
    indent = own;
  }
  const opener = parents.findIndex((each) => OPENS_TEXT.test(each));
  const holders = opener < 0 ? [...parents, before] : parents.slice(0, opener + 1);
  const all = holders.flatMap((each) => KEY.exec(each)?.[1].replace(/^["']|["']$/g, "") ?? []);
  const isAtKey = opener < 0 && !KEY.test(before) && !/^ *[-[{]/.test(before);
  const isInside = (all[0] === "variants" || all[0] === "examples") && all.length >= 2;
  const keys = isInside ? all.slice(2) : all;
  const top = isInside ? (all[0] === "variants" ? VARIANT : EXAMPLE) : FILE;
  const schema = keys.length === 0 ? top : keys[0] === "measure" && keys.length === 2 ? MEASURE : undefined;
  const variant = all[0] === "variants" ? all[1] : undefined;
  return { offset: above.length, line, before, variant, keys, isAtKey, schema: isAtKey ? schema : undefined };
}
