// One table for every format to lay out. Its text is the user's own: each format escapes it.

export interface Cell {
  text: string;
  /** The unrounded figure, for spreadsheets. */
  value?: number | null;
}

export interface Column {
  title: string;
  /** A heading over this column and those next to it that have the same one. */
  group?: string;
  /** It holds words, which stand to the left. Such columns at the start of a table name its rows. */
  words?: boolean;
  /** Where the format can, each figure has a bar beside it, of this length at 1. */
  bar?: number;
  /** A narrow terminal may leave it out. */
  minor?: boolean;
}

export interface Row {
  cells: Cell[];
  /** It sums up the rows above, so a program would mistake it for one of them. */
  foot?: boolean;
  /** A heading over this row and those next to it that have the same one. */
  group?: string;
}

export interface ReportTable {
  title?: string;
  columns: Column[];
  rows: Row[];
  /** What the rows' groups are, for a format that gives them a column. */
  grouping?: string;
  notes?: string[];
  /** What the table leaves out, in a sentence. Each format adds how to see the rest. */
  abridged?: string;
}

/** The notes of a format that has `--full`. */
export function notesOf({ notes = [], abridged }: ReportTable): string[] {
  return abridged ? [`${abridged} --full shows everything.`, ...notes] : notes;
}

export const words = (text: string): Cell => ({ text });

/** How many columns name the rows. */
export function keyCount({ columns }: ReportTable): number {
  return Math.max(
    1,
    columns.findIndex((column) => !column.words),
  );
}

/** Runs of neighbours that share a group. */
export function runsOf<T extends { group?: string }>(items: T[]): { group?: string; items: T[] }[] {
  const runs: { group?: string; items: T[] }[] = [];
  for (const item of items) {
    const last = runs.at(-1);
    if (last && last.group === item.group) last.items.push(item);
    else runs.push({ group: item.group, items: [item] });
  }
  return runs;
}

/** The same table with one row of headings and no groups. */
export function flattened(table: ReportTable): ReportTable {
  const columns = table.columns.map(({ group, ...column }) =>
    group === undefined ? column : { ...column, title: `${group}: ${column.title}` },
  );
  if (table.rows.every((row) => row.group === undefined)) return { ...table, columns };
  return {
    ...table,
    columns: [{ title: table.grouping ?? "", words: true }, ...columns],
    rows: table.rows.map((row) => ({ cells: [words(row.group ?? ""), ...row.cells] })),
  };
}

/** The first of them has the title for all. */
export function titled(title: string, tables: ReportTable[]): ReportTable[] {
  return tables.map((table, at) => (at === 0 ? { ...table, title } : table));
}

export function abridge(table: ReportTable, what: string): ReportTable {
  return { ...table, abridged: table.abridged ? `${what} ${table.abridged}` : what };
}

/** The first rows only. */
export function shortened(table: ReportTable, most: number): ReportTable {
  if (table.rows.length <= most) return table;
  return abridge({ ...table, rows: table.rows.slice(0, most) }, `The first ${most} of ${table.rows.length} rows.`);
}

/** Deals items out over as many parts as it takes for each to fit. A group stays together if it fits by itself. */
export function dealt<T extends { group?: string }>(items: T[], fits: (part: T[]) => boolean): T[][] {
  const parts: T[][] = [[]];
  const units = runsOf(items).flatMap((run) => (fits(run.items) ? [run.items] : run.items.map((item) => [item])));
  for (const unit of units) {
    const last = parts[parts.length - 1];
    if (last.length === 0 || fits([...last, ...unit])) last.push(...unit);
    else parts.push(unit);
  }
  return parts;
}
