import { printable } from "./escape.ts";
import { dealt, keyCount, notesOf, type ReportTable, type Row, runsOf } from "./table.ts";
import { paint, type Terminal, widthOf, wrap } from "./terminal.ts";

const INDENT = "  ";
const GAP = 2;
const GROUP_GAP = 4;
const BAR = { shortest: 4, longest: 40 };
const EIGHTHS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

/** A column on the screen, or the bar beside one. */
interface Slot {
  at: number;
  title: string;
  group?: string;
  left: boolean;
  width: number;
  bar?: number;
}

/** The table's lines, within the terminal's width: headings wrap, minor columns go, and at last the table is split. */
export function tableAsText(table: ReportTable, terminal: Terminal): string[] {
  const room = terminal.width - INDENT.length;
  const title = table.title ? wrap(table.title, terminal.width).map((line) => paint(line, "bold", terminal)) : [];
  const parts = (table.rows.length > 0 ? layOut(table, room) : []).map((slots) => draw(table, slots, terminal));
  const notes = notesOf(table)
    .flatMap((note) => wrap(note, room))
    .map((line) => paint(line, "dim", terminal));
  const body = [...parts.flatMap((part, at) => (at > 0 ? ["", ...part] : part)), ...notes];
  return [...title, ...body.map((line) => (INDENT + line).trimEnd())];
}

const gapBefore = (slots: Slot[], at: number): number => {
  if (at === 0) return 0;
  return slots[at].group === slots[at - 1].group || slots[at - 1].group === undefined ? GAP : GROUP_GAP;
};
const spanOf = (slots: Slot[]): number => slots.reduce((sum, { width }, at) => sum + width + gapBefore(slots, at), 0);
const widest = (texts: string[]): number => texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);

function layOut(table: ReportTable, room: number): Slot[][] {
  const keys = keyCount(table);
  const indent = table.rows.some((row) => row.group !== undefined) ? INDENT.length : 0;
  const cellWidths = table.columns.map(
    (_, at) => widest(table.rows.map(({ cells }) => printable(cells[at].text))) + (at === 0 ? indent : 0),
  );
  const slotsFor = (titleRoom: number, minor: boolean): Slot[] =>
    table.columns.flatMap(({ title, group, words = false, minor: isMinor }, at) => {
      if (isMinor && !minor) return [];
      const longestWord = Math.min(widest(title.split(" ")), titleRoom * 1.5);
      const width = Math.max(cellWidths[at], widest(wrap(title, Math.max(titleRoom, cellWidths[at], longestWord))), 1);
      return [{ at, title, group, left: words, width }];
    });
  const bars = table.columns.filter(({ bar }) => bar !== undefined).length;
  const tries = [slotsFor(28, true), slotsFor(16, true), slotsFor(9, true), slotsFor(16, false), slotsFor(9, false)];
  const fitting =
    tries.find((slots) => spanOf(slots) + bars * (BAR.shortest + GAP) <= room) ??
    tries.find((slots) => spanOf(slots) <= room);
  const parts = fitting ? [fitting] : split(tries[tries.length - 1], keys, room);
  return parts.map((slots) => widenGroups(withBars(slots, table, room), room));
}

/** Narrows the columns of words, and deals the others out over as many tables as it takes. */
function split(slots: Slot[], keys: number, room: number): Slot[][] {
  const narrow = (some: Slot[], goal: () => boolean, least: number): void => {
    for (const slot of some) slot.width = Math.min(slot.width, room);
    while (some.length > 0 && !goal()) {
      const slot = some.reduce((a, b) => (b.width > a.width ? b : a));
      if (slot.width <= least) return;
      slot.width--;
    }
  };
  const wordy = slots.filter(({ left }) => left);
  const trial = slots.map((slot) => (slot.left ? { ...slot, width: Math.min(slot.width, 16) } : slot));
  if (spanOf(trial) <= room) {
    narrow(wordy, () => spanOf(slots) <= room, 16);
    return [slots];
  }
  const names = slots.slice(0, keys);
  narrow(names, () => spanOf(names) <= room * 0.55, 3);
  const rest = slots.slice(keys);
  for (const slot of rest) slot.width = Math.max(3, Math.min(slot.width, room - spanOf(names) - GAP));
  const fits = (some: Slot[]): boolean => spanOf([...names, ...some]) <= room;
  return dealt(rest, fits).map((part) => [...names, ...part]);
}

function withBars(slots: Slot[], table: ReportTable, room: number): Slot[] {
  const barred = slots.filter(({ at }) => table.columns[at].bar !== undefined);
  const width = Math.min(BAR.longest, Math.floor((room - spanOf(slots)) / barred.length) - GAP);
  if (barred.length === 0 || width < BAR.shortest) return slots;
  // A bar goes at the end of its group, so that the figures stay together.
  return runsOf(slots).flatMap(({ items }) => {
    const own = items.filter((slot) => barred.includes(slot));
    const barOf = (slot: Slot): Slot => ({ ...slot, title: "", left: true, width, bar: table.columns[slot.at].bar });
    if (own.length === 1 && !items[items.length - 1].left) return [...items, barOf(own[0])];
    return items.flatMap((slot) => (own.includes(slot) ? [slot, barOf(slot)] : [slot]));
  });
}

/** Spends spare room on headings that are wider than their columns. */
function widenGroups(slots: Slot[], room: number): Slot[] {
  const copy = slots.map((slot) => ({ ...slot }));
  for (const { group, items } of runsOf(copy)) {
    const lack = Math.min(widthOf(group ?? ""), 30) - spanOf(items);
    items[0].width += Math.max(0, Math.min(lack, room - spanOf(copy)));
  }
  return copy;
}

function pad(text: string, { width, left }: Pick<Slot, "width" | "left">): string {
  const space = " ".repeat(Math.max(0, width - widthOf(text)));
  return left ? text + space : space + text;
}

function barOf(share: number, width: number): string {
  const eighths = Math.round(Math.min(1, Math.max(0, share)) * width * 8);
  return "█".repeat(eighths >> 3) + EIGHTHS[eighths % 8];
}

function draw(table: ReportTable, slots: Slot[], terminal: Terminal): string[] {
  /** Cells of several lines, side by side. */
  const across = (places: Slot[], cells: string[][], fromBottom: boolean): string[] => {
    const height = Math.max(...cells.map((lines) => lines.length));
    return Array.from({ length: height }, (_, line) =>
      places
        .map((slot, at) => {
          const text = cells[at][fromBottom ? line - height + cells[at].length : line] ?? "";
          const shown = slot.bar === undefined ? text : paint(text, "cyan", terminal);
          return " ".repeat(gapBefore(places, at)) + pad(text, slot).replace(text, () => shown);
        })
        .join("")
        .trimEnd(),
    );
  };
  const headed = (places: Slot[]): string[] =>
    across(
      places,
      places.map(({ title, width }) => wrap(title, width)),
      true,
    );
  const groups = runsOf(slots).map(({ group, items }): Slot => {
    return { at: 0, title: group ?? "", group, left: true, width: spanOf(items) };
  });
  const rules = groups.map((slot) => ({ ...slot, title: slot.group === undefined ? "" : "─".repeat(slot.width) }));
  const grouped = groups.some(({ group }) => group !== undefined);
  const head = [
    ...(grouped ? [...headed(groups), ...headed(rules).map((line) => paint(line, "dim", terminal))] : []),
    ...headed(slots).map((line) => paint(line, "dim", terminal)),
  ];
  const linesOf = ({ cells, group }: Row): string[] => {
    const texts = slots.map(({ at, width, bar }) => {
      if (bar !== undefined) return [barOf((cells[at].value ?? 0) * bar, width)];
      const lead = at === 0 && group !== undefined ? INDENT : "";
      return wrap(cells[at].text, width - lead.length).map((line) => lead + line);
    });
    return across(slots, texts, false);
  };
  const body = runsOf(table.rows).flatMap(({ group, items }) => [
    ...(group === undefined ? [] : wrap(group, terminal.width - INDENT.length)).map((line) =>
      paint(line, "cyan", terminal),
    ),
    ...items.flatMap(linesOf),
  ]);
  return [...head, ...body];
}
