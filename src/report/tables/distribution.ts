// Tables of a few distributions side by side: the variants of one measure, or the expressions of a roll.

import {
  formatEstimate,
  formatValue,
  marginOf,
  NOTHING,
  type Quantity,
  sharedDecimals,
} from "../../analysis/format.ts";
import { type Labels, numberAt, positionWord } from "../../analysis/labels.ts";
import type { Distribution, MeasureHeading } from "../../analysis/result.ts";
import { valueText } from "../../analysis/wording.ts";
import { type Binning, type Chances, chancesOf, histogramOf } from "../histogram.ts";
import { cellOf, chance, chanceOf, type Labelled, meanOf, percentileOf } from "../metric.ts";
import { type Cell, type Column, type ReportTable, words } from "../table.ts";

const PERCENTILES = [5, 25, 50, 75, 95];

export const SUMMARY_COLUMNS: Column[] = [
  { title: "average" },
  { title: "sd" },
  ...PERCENTILES.map((percent) => ({
    title: percent === 50 ? "median" : `${percent}%`,
    minor: percent === 25 || percent === 75,
  })),
];

/** Gives the cells under `SUMMARY_COLUMNS`, with digits that suit all of these distributions. */
export function summariser(all: Distribution[]): (distribution: Distribution) => Cell[] {
  const decimals = sharedDecimals(all.map(meanOf), "number");
  return (distribution) => {
    const { mean, interval, sd } = distribution;
    // The sd is known about as well as the mean.
    const shift = (sd ?? 0) - (mean ?? 0);
    const spread: Quantity = { value: sd, interval: interval && [interval[0] + shift, interval[1] + shift] };
    return [
      { text: formatEstimate(meanOf(distribution), "number", decimals), value: mean },
      cellOf(spread, "number", decimals),
      ...PERCENTILES.map((percent) => percentileOf(distribution, percent)).map((value) => ({
        text: value === null ? NOTHING : formatValue(value, decimals),
        value,
      })),
    ];
  };
}

/** Each subject is a row, which is named only when there are several. */
function bySubject(subjects: Labelled[], columns: Column[], cellsOf: (subject: Labelled) => Cell[]): ReportTable {
  const named = subjects.length > 1;
  const partial = subjects.some(({ distribution }) => distribution.held.value < 1);
  return {
    columns: [...(named ? [{ title: "", words: true }] : []), ...columns, ...(partial ? [{ title: "counted" }] : [])],
    rows: subjects.map((subject) => ({
      cells: [
        ...(named ? [words(subject.label)] : []),
        ...cellsOf(subject),
        ...(partial ? [partCell(subject.distribution.held)] : []),
      ],
    })),
  };
}

export function summaryTable(subjects: Labelled[]): ReportTable {
  const summarise = summariser(subjects.map(({ distribution }) => distribution));
  return bySubject(subjects, SUMMARY_COLUMNS, ({ distribution }) => summarise(distribution));
}

export function chanceTable(subjects: Labelled[]): ReportTable {
  const figures = subjects.map(({ distribution, from }) => chanceOf(true, distribution, from));
  const decimals = subjects.length > 1 ? sharedDecimals(figures, "probability") : undefined;
  return bySubject(subjects, [{ title: "chance", bar: 1 }], ({ distribution, from }) => {
    const figure = chanceOf(true, distribution, from);
    return [{ text: formatEstimate(figure, "probability", decimals), value: figure.value }];
  });
}

/** The decimals that even chances would have, so that a whole column reads alike. */
export function chanceDecimals(distributions: Distribution[]): number {
  return sharedDecimals(
    distributions.map((each) => chance(0.5, each)),
    "probability",
  );
}

/** A part of the trials played. That it was all of them is no promise that it always is. */
export function partCell(part: Quantity, decimals?: number): Cell {
  return part.value === 1 && marginOf(part) > 0 ? { text: "all", value: 1 } : cellOf(part, "probability", decimals);
}

/** A share of a PMF. What never came up is a dash, which promises less than 0% and is quieter. */
export function shareCell(p: number, distribution: Distribution, decimals: number): Cell {
  if (p === 0) return { text: NOTHING, value: distribution.pmf.length > 0 ? 0 : null };
  return partCell(chance(p, distribution), decimals);
}

function chancesTable(
  first: Column,
  labels: string[],
  subjects: Labelled[],
  all: Chances[],
  ranked: boolean,
): ReportTable {
  const decimals = chanceDecimals(subjects.map(({ distribution }) => distribution));
  const tallest = all.reduce((most, { exactly }) => exactly.reduce((a, b) => Math.max(a, b), most), 0);
  const bar = 1 / (tallest || 1);
  const columnsOf = ({ label }: Labelled): Column[] => {
    if (!ranked) return [{ title: subjects.length > 1 ? label : "chance", bar }];
    const group = subjects.length > 1 ? label : undefined;
    return [
      { title: "exactly", group, bar },
      { title: "at most", group, minor: subjects.length > 1 },
      { title: "at least", group },
    ];
  };
  const cellsOf = ({ distribution }: Labelled, { exactly, atMost, atLeast }: Chances, row: number): Cell[] =>
    (ranked ? [exactly, atMost, atLeast] : [exactly]).map((each) => shareCell(each[row], distribution, decimals));
  return {
    columns: [first, ...subjects.flatMap(columnsOf)],
    rows: labels.map((label, row) => ({
      cells: [words(label), ...subjects.flatMap((subject, at) => cellsOf(subject, all[at], row))],
    })),
  };
}

/** The PMF, the CDF and the at-least curve. */
export function valuesTable(subjects: Labelled[], binning: Binning, step?: number): ReportTable {
  const { bins, chances, width, below, above } = histogramOf(
    subjects.map(({ distribution }) => distribution),
    binning,
    step,
  );
  const labels = bins.map(({ label }) => label);
  const done = [
    below === undefined && above === undefined ? "" : "Long tails are trimmed to one row.",
    width === undefined ? "" : `Values are grouped by ${valueText(width)}.`,
  ].filter(Boolean);
  return {
    ...chancesTable({ title: "value" }, labels, subjects, chances, true),
    abridged: done.join(" ") || undefined,
  };
}

/** Names, with cumulative chances too when they have an order. */
export function outcomesTable(subjects: Labelled[], outcomes: string[], ranked: boolean, labels: Labels): ReportTable {
  const chances = subjects.map(({ distribution }): Chances => {
    const shares = new Map(distribution.pmf.map(({ value, p }) => [value, p]));
    return chancesOf(outcomes.map((outcome) => shares.get(outcome) ?? 0));
  });
  const notes = subjects.flatMap(({ label, distribution: { held } }) => {
    const whose = subjects.length > 1 ? ` (${label})` : "";
    return held.value < 1 ? [`Counted in ${formatEstimate(held, "probability")} of trials${whose}.`] : [];
  });
  const names = outcomes.map((outcome) => labels.name(outcome));
  return { ...chancesTable({ title: "outcome", words: true }, names, subjects, chances, ranked), notes };
}

/** Evenly spaced positions, from the first to the last. */
export function somePositions(length: number, most: number): number[] {
  const stride = Math.max(1, Math.ceil((length - 1) / (most - 1)));
  return Array.from({ length }, (_, at) => at).filter((at) => at % stride === 0 || at === length - 1);
}

/** Fewer trials than this reach the far end of a long series. */
export const THINNEST = 0.01;

/** The share of trials that get as far as a position, whether or not the others are held in its count. */
export const reachedBy = (at: Distribution): Quantity => (at.going === undefined ? at.held : chance(at.going, at));
const goingAt = ({ going, held }: Distribution): number => going ?? held.value;

/** Whether later positions count fewer trials than the first. */
export const dwindles = (series: Distribution[]): boolean =>
  series.some(({ held }) => held.value < series[0].held.value - 1e-9);

/** How many of a series' positions enough trials reach. */
export function positionsReached(series: Distribution[]): number {
  return series.findLastIndex((at) => goingAt(at) >= THINNEST * series[0].held.value) + 1;
}

export interface LabelledSeries {
  label: string;
  series: Distribution[];
}

export function seriesTable(measure: MeasureHeading, subjects: LabelledSeries[], most: number): ReportTable {
  const longest = subjects.reduce((length, { series }) => Math.max(length, series.length), 0);
  const reach = longest <= most ? longest : Math.max(...subjects.map(({ series }) => positionsReached(series)));
  const positions = somePositions(reach, most);
  const shown = subjects.flatMap(({ series }) => series.slice(0, reach));
  const summarise = summariser(shown);
  const decimals = chanceDecimals(subjects.flatMap(({ series }) => series.slice(0, 1)));
  const several = subjects.length > 1;
  const someEnd = shown.some((at) => goingAt(at) < 1 - 1e-9);
  const figures = measure.booleans
    ? [{ title: "chance", bar: several ? undefined : 1, minor: false }]
    : SUMMARY_COLUMNS;
  const figuresOf = (at: Distribution): Cell[] =>
    measure.booleans ? [{ text: formatEstimate(meanOf(at), "probability", decimals), value: at.mean }] : summarise(at);
  const columns = [
    ...figures.map((column, at) => ({ ...column, minor: several ? at > 0 : column.minor })),
    ...(someEnd ? [{ title: "reached" }] : []),
  ];
  const cellsOf = (at?: Distribution): Cell[] =>
    at
      ? [...figuresOf(at), ...(someEnd ? [partCell(reachedBy(at), decimals)] : [])]
      : columns.map(() => ({ text: NOTHING, value: null }));
  return {
    columns: [
      { title: positionWord(measure) },
      ...subjects.flatMap(({ label }) => columns.map((column) => ({ ...column, group: several ? label : undefined }))),
    ],
    rows: positions.map((at) => ({
      cells: [words(String(numberAt(measure, at))), ...subjects.flatMap(({ series }) => cellsOf(series[at]))],
    })),
    abridged: positions.length < longest ? `${positions.length} of ${longest} positions.` : undefined,
  };
}
