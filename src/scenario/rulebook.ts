import { checkRules } from "../language/compile.ts";
import { commentAt } from "../language/source.ts";
import { type Data, DEFAULTS, plainOf } from "./data.ts";
import { type Book, type Constant, nameOf } from "./layer.ts";
import { filledRow } from "./merge/constants.ts";
import { lineageOf, Stack, stackOf } from "./merge/stack.ts";
import { Mistakes } from "./mistakes.ts";
import type { Contents, ListedName, Source } from "./scenario.ts";

const MOST_SHOWN = 8;

/** Checks the names and calls in every rule, called or not, and that every param and table can be made. */
export function checkRulebook(source: Source): void {
  const mistakes = new Mistakes();
  // A scenario's rules may lean on what only its sweep or its variants give.
  const everything = new Stack(stackOf(source.book));
  for (const variant of source.variants) for (const use of variant.uses) everything.addBook(use.book);
  const given = [
    ...source.sweep.flatMap(({ targets }) => targets.map(({ path }) => String(path[0]))),
    ...source.variants.flatMap(({ constants }) => [...constants.keys()]),
  ];
  const names = [...everything.names(), ...given];
  const byName = new Map(source.variants.map((variant) => [variant.name, variant]));
  const stack = new Stack(stackOf(source.book));
  const lineage = source.variants.length > 0 ? lineageOf(source.variants[0], byName) : [];
  for (const layer of lineage) for (const use of layer.uses) stack.addBook(use.book);
  for (const layer of lineage) stack.add(layer);
  const rules = stack.rules().map((rule) => rule.syntax);
  mistakes.attempt(() => checkRules(rules, names));
  for (const name of stack.names()) mistakes.attempt(() => stack.build(name));
  mistakes.settle();
}

export function contentsOf(source: Source): Contents {
  const { book } = source;
  const stack = stackOf(book);
  const rules = new Map<string, ListedName>();
  for (const { syntax, signature } of stack.rules()) {
    const { name, place } = syntax;
    const description = commentAt(place) ?? rules.get(name)?.description;
    rules.set(name, { name, text: signature, description, place, own: place.file === source.place?.file });
  }
  const descriptions = describeConstants(book, new Map(), new Set());
  const constants = (of: Constant["of"]): ListedName[] =>
    stack.names().flatMap((name) => {
      const constant = stack.get(name) as Constant;
      if (constant.of !== of) return [];
      const text = of === "tables" ? rowsInBrief(constant.data) : inBrief(constant.data);
      const whole = (): Data => filled(constant.data);
      return {
        name,
        text,
        whole,
        description: descriptions.get(name),
        place: constant.place,
        own: book.constants.has(name),
      };
    });
  return {
    title: book.title ?? nameOf(source),
    description: book.description,
    source: book.source,
    uses: book.uses.map((use) => use.text),
    rules: [...rules.values()],
    params: constants("params"),
    tables: constants("tables"),
  };
}

/** The topmost comment on each param and table. */
function describeConstants(book: Book, found: Map<string, string>, seen: Set<Book>): Map<string, string> {
  seen.add(book);
  for (const use of book.uses) if (!seen.has(use.book)) describeConstants(use.book, found, seen);
  for (const [name, { place }] of book.constants) {
    const comment = commentAt(place);
    if (comment) found.set(name, comment);
  }
  return found;
}

function filled(data: Data): Data {
  if (data.is === "single") return data;
  if (data.is === "list") return { ...data, items: data.items.map(filled) };
  const rows = [...data.slots].filter(([key]) => !data.table || key !== DEFAULTS);
  const fill = (row: Data): Data => filled(data.table ? filledRow(data, row) : row);
  return { ...data, slots: new Map(rows.map(([key, slot]) => [key, { ...slot, data: fill(slot.data) }])) };
}

function listed(parts: string[], most = MOST_SHOWN): string {
  const more = parts.length - most;
  return more > 1 ? `${parts.slice(0, most).join(", ")} and ${more} more` : parts.join(", ");
}

export const inBrief = (data: Data): string => asWritten(data, MOST_SHOWN);

/** With no more than `most` parts of any list, record or table. */
export function asWritten(data: Data, most = Number.POSITIVE_INFINITY): string {
  if (data.is === "single") return String(plainOf(data) ?? "None");
  if (data.is === "list")
    return `[${listed(
      data.items.map((item) => asWritten(item, most)),
      most,
    )}]`;
  return `{ ${listed(
    [...data.slots].map(([key, slot]) => `${slot.range?.text ?? key}: ${asWritten(slot.data, most)}`),
    most,
  )} }`;
}

export function rowsInBrief(data: Data): string {
  if (data.is !== "map") return inBrief(data);
  const rows = [...data.slots].filter(([key]) => key !== DEFAULTS);
  return listed(rows.map(([key, { range }]) => range?.text ?? String(key)));
}
