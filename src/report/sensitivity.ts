// What `sensitivity` found, in the words and the table that every format shows.
import {
  formatChange,
  formatEstimate,
  formatTogether,
  marginOf,
  type Quantity,
  type Unit,
  within,
} from "../analysis/format.ts";
import { Labels } from "../analysis/labels.ts";
import type { Flip, Nudge, SensitivityResult } from "../analysis/search-result.ts";
import { counted, inPoints, listed, valueText } from "../analysis/wording.ts";
import { rowsAsCsv } from "./csv-rows.ts";
import { type Cell, type ReportTable, words } from "./table.ts";

const MOST_LISTED = 8;

export function sensitivitySentences(result: SensitivityResult): string[] {
  const { statistic, base, of, effects } = result;
  const labels = new Labels(result);
  // A value without its path could be taken for the one whose chances these are.
  const swept = Object.entries(result.point).map(
    ([path, value]) => `${labels.path(path)} = ${labels.value(path, value)}`,
  );
  const where = [labels.case({ variant: result.variant, point: {} }), ...swept].filter(Boolean).join(", ");
  const now = `${statistic} is ${formatEstimate(base, of)}${where && ` for ${where}`}.`;
  const top = effects.find(({ clear }) => clear);
  const flip = result.flips?.find(({ clear }) => clear);
  const worth = flip && `${formatChange(worthOf(flip), of)}${of === "probability" ? " points" : ""}`;
  const flipped = flip
    ? [`Of the switches, ${labels.pathToEdit(flip.path)} counts most: true against false is ${worth}.`]
    : [];
  const seen = [...effects, ...(result.flips ?? [])].some(({ size }) => size > 0);
  const none = seen ? "These trials are too few to show that any change is real." : "No number was found to change it.";
  if (!top) return [now, ...(flip ? flipped : [none])];
  const { value, figure, difference } = Math.abs(top.up.difference ?? 0) >= top.size ? top.up : top.down;
  const [there, size] = formatTogether(
    [figure ?? 0, top.size].map((each) => within(each, marginOf(base), of)),
    of,
  );
  const change = `${(difference ?? 0) > 0 ? "+" : "-"}${of === "probability" ? inPoints(size) : size}`;
  const moved = `${valueText(value)} instead of ${valueText(top.value)}`;
  return [
    now,
    ...flipped,
    `${flip ? "Of the numbers, " : ""}${labels.pathToEdit(top.path)} matters most: ${moved} makes it ${there} (${change}).`,
  ];
}

function changeCell({ difference, interval, refused }: Nudge, unit: Unit): Cell {
  return { text: refused ? "refused" : formatChange({ value: difference, interval }, unit, true), value: difference };
}

/** The statistic with a boolean true, less that with it false. */
export function worthOf({ value, difference, interval }: Flip): Quantity {
  if (!value || difference === null) return { value: difference, interval };
  return { value: -difference, interval: interval && [-interval[1], -interval[0]] };
}

export function sensitivityTables(result: SensitivityResult): ReportTable[] {
  const { flips = [], of, statistic } = result;
  const switches: ReportTable = {
    columns: [{ title: "switch", words: true }, { title: "now", words: true }, { title: "true against false" }],
    rows: flips.map((flip) => {
      const worth = worthOf(flip);
      const text = flip.refused ? "refused" : formatChange(worth, of, true);
      return { cells: [words(flip.path), words(String(flip.value)), { text, value: worth.value }] };
    }),
    notes: [
      `What each is worth to ${statistic}${of === "probability" ? ", in percentage points" : ""}, with the others as written.`,
      ...flips
        .flatMap(({ path, value, refused }) => (refused ? `${path} = ${!value} was refused: ${refused}.` : []))
        .slice(0, MOST_LISTED),
    ],
  };
  return [...(flips.length > 0 ? [switches] : []), sensitivityTable(result)];
}

export function sensitivityCsv({ effects, flips = [] }: SensitivityResult): string {
  const changes = [
    ...effects.flatMap(({ path, value, down, up }) => [down, up].map((nudge) => ({ ...nudge, path, from: value }))),
    ...flips.map((flip) => ({ ...flip, from: String(flip.value), value: String(!flip.value) })),
  ];
  const rows = changes.map(({ path, from, value, figure, difference, interval, refused }) => [
    path,
    from,
    value,
    figure,
    difference,
    interval?.[0],
    interval?.[1],
    refused,
  ]);
  return rowsAsCsv([["path", "value", "changed to", "figure", "difference", "low", "high", "refused"], ...rows]);
}

function methodNote({ trials, trialsWhereSampled: some }: SensitivityResult): string {
  if (some) return `Solved exactly, but for the changes with a ±, a 95% interval from ${counted(some, "trial")}.`;
  return trials > 0 ? `${counted(trials, "trial")} at each value; ± is a 95% interval.` : "Solved exactly.";
}

/** Its paths are as written, since they are what the reader will edit. With no rows, only its notes are shown. */
export function sensitivityTable(result: SensitivityResult): ReportTable {
  const { effects, inert, of, statistic } = result;
  const refusals = effects.flatMap(({ path, down, up }) =>
    [down, up].flatMap(({ value, refused }) =>
      refused ? `${path} = ${valueText(value)} was refused: ${refused}.` : [],
    ),
  );
  const others =
    inert.length > MOST_LISTED ? [...inert.slice(0, MOST_LISTED), `${inert.length - MOST_LISTED} more`] : inert;
  return {
    columns: [
      { title: "number", words: true },
      ...["value", "step", "one step down", "one step up"].map((title) => ({ title })),
    ],
    rows: effects.map(({ path, value, step, down, up }) => ({
      cells: [
        words(path),
        ...[value, step].map((each) => ({ text: valueText(each), value: each })),
        ...[down, up].map((nudge) => changeCell(nudge, of)),
      ],
    })),
    notes: [
      ...(effects.length > 0
        ? [`The change in ${statistic}${of === "probability" ? ", in percentage points" : ""}.`]
        : []),
      ...(inert.length > 0 ? [`No change was seen from ${listed(others)}.`] : []),
      ...refusals.slice(0, MOST_LISTED),
      methodNote(result),
    ],
  };
}
