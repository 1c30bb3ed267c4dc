// A published sheet holds much that no rule reads, so its cells are judged only once the checker knows what is read.
import type { Compiled } from "../../language/compile.ts";
import { type Diagnostic, formatPlace, Refusal, withNotes } from "../../language/diagnostic.ts";
import { withCommas } from "../../language/limits.ts";
import { doubtStoredDice } from "../../language/literal.ts";
import { isStoredDice } from "../../language/values.ts";
import { isRead } from "../cells.ts";
import type { Data, Remark, Single } from "../data.ts";
import type { Stack } from "../merge/stack.ts";
import { firstOf, shown } from "../mistakes.ts";
import { pathText } from "../path.ts";
import type { Path } from "../scenario.ts";

const MOST_NAMED = 4;

/** The cells under one field of a table, or the values of a param, that a rule can read. */
export type ColumnRead = { path: Path; single: Single }[];

/** `stacksOf` gives the stacks in which a param or table takes its different values. */
export function columnsRead(
  names: string[],
  stacksOf: (name: string) => Iterable<Stack>,
  reads: Compiled["reads"],
): ColumnRead[] {
  const columns = new Map<string, ColumnRead>();
  for (const name of names.filter((each) => reads([each]))) {
    const seen = new Set<Data>();
    for (const stack of stacksOf(name)) {
      const visit = (data: Data, path: Path, column: string): void => {
        if (seen.has(data) || (data.is !== "single" && !isRead(path, stack, reads))) return;
        seen.add(data);
        if (data.is === "list") for (const [at, item] of data.items.entries()) visit(item, [...path, at], column);
        else if (data.is === "map")
          for (const [key, slot] of data.slots)
            visit(slot.data, [...path, key], data.table ? column : `${column}.${key}`);
        else if (isRead(path, stack, reads)) {
          if (!columns.has(column)) columns.set(column, []);
          columns.get(column)?.push({ path, single: data });
        }
      };
      const constant = stack.get(name);
      if (constant) visit(constant.data, [name], name);
    }
  }
  return [...columns.values()];
}

/** The remark on the first of these cells, and how many more there are. */
function remarkOn([first, ...rest]: ColumnRead, kind: "flaw" | "doubt", more: string): Diagnostic[] {
  if (!first) return [];
  const { path, single } = first;
  const notes = [`a rule can read it, as ${shown(pathText(path))}`];
  return [firstOf(rest.length + 1, { ...(single.cell?.[kind] as Remark), place: single.place, notes }, more)];
}

/** The names that stand where numbers were probably meant, such as `n/a` or `5"`. */
function oddNames(column: ColumnRead): ColumnRead {
  const isMixed = column.some(({ single: { value } }) => typeof value !== "string" && value !== null);
  return column.filter(({ single: { value } }) => typeof value === "string" && (isMixed || /^\W?\d/.test(value)));
}

export function refuseFlawedCells(columns: ColumnRead[]): void {
  const found = columns.flatMap((column) => {
    const flawed = column.filter(({ single }) => single.cell?.flaw);
    const all = flawed.length > 0 ? [...flawed, ...oddNames(column)] : [];
    return remarkOn(all, "flaw", "other cells of this column that cannot be understood");
  });
  if (found.length > 0) throw new Refusal(found);
}

/** Warnings about cells that may not mean what they are read as. */
export function doubtfulCells(columns: ColumnRead[], { testedNames }: Compiled): Diagnostic[] {
  return columns.flatMap((column) => {
    const doubted = column.filter(({ single }) => single.cell?.doubt);
    return [
      ...remarkOn(doubted, "doubt", "other such cells in this column"),
      ...namesTakenForTrue(column, testedNames),
      ...doubtfulDice(column),
    ];
  });
}

function doubtfulDice(column: ColumnRead): Diagnostic[] {
  const seen = new Set<string>();
  return column.flatMap(({ single: { value, place } }) =>
    isStoredDice(value) && seen.size < seen.add(value.text).size ? doubtStoredDice(value, place) : [],
  );
}

function namesTakenForTrue(column: ColumnRead, tested: Compiled["testedNames"]): Diagnostic[] {
  const names = namesIn(column.filter(({ single }) => single.cell));
  const own = column[0].path.at(-1);
  const testOf = (name: string) =>
    tested.find(({ names, field }) => (field ?? own) === own && (names?.has(name) ?? field !== undefined));
  const [first, ...rest] = [...names].filter(([name]) => testOf(name));
  if (!first) return [];
  const [name, [{ path, single }]] = first;
  return [
    {
      message: `${shown(pathText(path))} is the name ${shown(name)}, and every name counts as true`,
      place: single.place,
      hint: 'write `true` and `false` in the sheet, or let the rule compare the cell with a name, as in `== "yes"`',
      notes: [
        `it may be tested at ${formatPlace(testOf(name)?.place ?? single.place)}`,
        ...rest.slice(0, MOST_NAMED).map(([, [cell]]) => `${nameNote(cell)}, and so true too`),
      ],
    },
  ];
}

/** The cells that hold each name, the commonest name first. */
function namesIn(column: ColumnRead): Map<string, ColumnRead> {
  const names = new Map<string, ColumnRead>();
  for (const cell of column) {
    const { value } = cell.single;
    if (typeof value === "string") (names.get(value) ?? names.set(value, []).get(value))?.push(cell);
  }
  return new Map([...names].sort(([, a], [, b]) => b.length - a.length));
}

function nameNote({ path, single }: ColumnRead[number]): string {
  return `${formatPlace(single.place)}: ${shown(pathText(path))} is the name ${shown(String(single.value))}`;
}

/** The checker sees that a name stands where a number should, but not in which row. */
export function withOddCell(diagnostic: Diagnostic, columns: ColumnRead[]): Diagnostic {
  const { message } = diagnostic;
  if (!/\bis (?:sometimes .*)?(?:a|the) name/.test(message)) return diagnostic;
  const suspects = columns.flatMap((column) => {
    const odd = oddNames(column);
    const names = odd.length > 0 ? odd : column.filter(({ single }) => single.cell && typeof single.value === "string");
    if (names.length === 0) return [];
    const [{ path, single }] = names;
    const isNamed = message.includes(`.${path.at(-1)}\``) || message.includes(JSON.stringify(single.value));
    return isNamed || odd.length > 0 ? { names, isNamed } : [];
  });
  const named = suspects.filter(({ isNamed }) => isNamed);
  const notes = (named.length > 0 ? named : suspects).slice(0, MOST_NAMED).map(({ names: [first, ...rest] }) => {
    const more = rest.length > 0 ? `; other names in its column: ${withCommas(rest.length)}` : "";
    const isTarget = first.single.cell && /^\d+\+$/.test(String(first.single.value));
    return `${nameNote(first)}${more}${isTarget ? "; without its quotes, or with the file under `sheets`, it is a number" : ""}`;
  });
  return withNotes(diagnostic, ...notes);
}
