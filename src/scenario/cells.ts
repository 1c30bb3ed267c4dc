import type { Compiled } from "../language/compile.ts";
import { type Data, DEFAULTS } from "./data.ts";
import type { Stack } from "./merge/stack.ts";
import { partAt, pathText, startsWith } from "./path.ts";
import type { ConstantCell, Path } from "./scenario.ts";

/** Whether a path could be read. What stands under `defaults` is read through the rows that lack it. */
export function isRead(path: Path, stack: Stack, reads: Compiled["reads"]): boolean {
  const at = path.indexOf(DEFAULTS, 1);
  const table = at > 0 ? stack.at(path.slice(0, at)) : undefined;
  if (table?.is !== "map" || !table.table) return reads(path);
  const rest = path.slice(at + 1);
  for (const [key, { data }] of table.slots) {
    if (key === DEFAULTS || data.is !== "map") continue;
    const own = rest.reduce(partAt, data as Data | undefined);
    if ((!own || own.is === "map") && isRead(path.with(at, key), stack, reads)) return true;
  }
  return false;
}

/** The single value at a path, which a row may have from `defaults`. */
export function cellAt(path: Path, stack: Stack, compiled: Compiled, swept: Path[]): ConstantCell | undefined {
  const [data, constant] = [stack.at(path), stack.get(String(path[0]))];
  if (data?.is !== "single" || !constant) return undefined;
  return {
    path,
    text: pathText(path),
    value: data.value,
    read: isRead(path, stack, compiled.reads),
    swept: swept.some((start) => startsWith(path, start)),
    of: constant.of,
    place: data.place,
  };
}

/** Every single value as it was written: one under `defaults` stands once, and not in each row. */
export function cellsOf(stack: Stack, compiled: Compiled, swept: Path[]): ConstantCell[] {
  const cells: ConstantCell[] = [];
  const visit = (data: Data | undefined, path: Path): void => {
    if (data?.is === "list") for (const [index, item] of data.items.entries()) visit(item, [...path, index]);
    else if (data?.is === "map") for (const [key, slot] of data.slots) visit(slot.data, [...path, key]);
    else if (data) cells.push(cellAt(path, stack, compiled, swept) as ConstantCell);
  };
  for (const name of stack.names()) visit(stack.get(name)?.data, [name]);
  return cells;
}
