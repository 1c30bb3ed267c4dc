// Tables with a row or a cell for each case of a sweep.

import {
  extremesNote,
  formatEstimate,
  formatMargin,
  NOTHING,
  type Quantity,
  sharedDecimals,
} from "../../analysis/format.ts";
import { numberAt, positionWord } from "../../analysis/labels.ts";
import type { CaseResult, MeasureHeading } from "../../analysis/result.ts";
import { valueText } from "../../analysis/wording.ts";
import { type Cases, type PointSteps, type SweptLine, withStep } from "../cases.ts";
import { histogramOf } from "../histogram.ts";
import {
  cellOf,
  commonest,
  figureOfSeries,
  heldMetric,
  type Metric,
  meanOf,
  metricOf,
  outcomesOf,
  unitOfSeries,
} from "../metric.ts";
import { type Cell, type Column, type ReportTable, type Row, words } from "../table.ts";
import {
  chanceDecimals,
  positionsReached,
  SUMMARY_COLUMNS,
  shareCell,
  somePositions,
  summariser,
} from "./distribution.ts";
import { rankCells, standingsOf } from "./standings.ts";

const MOST_ACROSS = 20;
const GAPS = "A dash marks a case with no figure, as when no trial meets the condition.";
const STANDINGS = ["average", "rank"];
/** With more variants than this, their ranks would crowd out their figures. */
const MOST_RANKED = 4;

/** Things with names, which are worth ranking. Two take no ranking unless they head the rows of a grid. */
const isRoster = ({ numbers, labels }: SweptLine, fewest = 3): boolean =>
  !numbers && labels.length >= fewest && labels.some((label) => label !== "true" && label !== "false");

/** Columns that can be filled for any case, which is given by its place in `result.cases`. */
export interface ColumnSet {
  columns: Column[];
  cellsOf(index: number): Cell[];
  notes?: string[];
}

const keyColumns = (axes: SweptLine[]): Column[] => axes.map(({ title }) => ({ title, words: true }));
const keyCells = (axes: SweptLine[], steps: PointSteps): Cell[] =>
  axes.map(({ at, labels }) => words(labels[steps[at]]));

/** The sweep down the side, variant by variant, and the sets of columns across. */
export function listCases(cases: Cases, sets: ColumnSet[]): ReportTable {
  const { axes, variants, points } = cases;
  return {
    columns: [...keyColumns(axes), ...sets.flatMap(({ columns }) => columns)],
    grouping: "variant",
    rows: variants.flatMap((name, variant) =>
      points.map((steps) => ({
        group: variants.length > 1 ? name : undefined,
        cells: [...keyCells(axes, steps), ...sets.flatMap(({ cellsOf }) => cellsOf(cases.indexOf(variant, steps)))],
      })),
    ),
    notes: [...new Set(sets.flatMap(({ notes = [] }) => notes))],
  };
}

/** What a table that leaves out the margins says of them. */
export function marginNotes({ figures, unit }: Omit<Metric, "title">, decimals: number): string[] {
  const margins = figures.map((figure) => formatMargin(figure, unit, decimals).slice(2)).filter(Boolean);
  const extremes = extremesNote(figures, unit);
  if (margins.length === 0) return extremes;
  const widest = margins.reduce((a, b) => (Number(b) > Number(a) ? b : a));
  const units = unit === "number" ? "" : widest === "1" ? " point" : " points";
  return [`Each is known to ± ${widest}${units} or better.`, ...extremes];
}

/** One statistic over the whole sweep: across go the variants, or with two swept paths one of those. */
export function gridOf(cases: Cases, metric: Metric): ReportTable {
  const { axes, variants, points } = cases;
  const { title, unit, figures } = metric;
  const isWhole = figures.every(({ value, interval }) => [value ?? 0, ...(interval ?? [])].every(Number.isInteger));
  const decimals = unit === "number" && isWhole ? 0 : sharedDecimals(figures, unit);
  const cell = (variant: number, steps: PointSteps): Cell =>
    cellOf(figures[cases.indexOf(variant, steps)], unit, decimals);
  const gaps = figures.some(({ value }) => value === null) ? [GAPS] : [];
  const notes = [...marginNotes(metric, decimals), ...gaps];
  if (axes.length === 0) {
    const rows = figures.map((figure, at) => ({
      cells: [words(variants[at]), { text: formatEstimate(figure, unit), value: figure.value }],
    }));
    return { title, columns: [{ title: "variant", words: true }, { title }], rows, notes: gaps };
  }
  const across =
    axes.length > 1 || variants.length > MOST_ACROSS
      ? axes.findLast(({ labels }) => labels.length <= MOST_ACROSS)
      : undefined;
  if (!across) {
    const columns = variants.length > 1 ? variants.map((name) => ({ title: name })) : [{ title }];
    const ranked = axes.length === 1 && isRoster(axes[0]) && variants.length <= MOST_RANKED ? variants : [];
    const ranks = ranked.map((_, variant) => rankCells(points.map((steps) => figures[cases.indexOf(variant, steps)])));
    const rows = points.map((steps, at) => ({
      cells: [
        ...keyCells(axes, steps),
        ...variants.map((_, variant) => cell(variant, steps)),
        ...ranks.map((cells) => cells[at]),
      ],
    }));
    const rankColumns = ranked.map((name) => (ranked.length > 1 ? { title: name, group: "rank" } : { title: "rank" }));
    return {
      title,
      columns: [...keyColumns(axes), ...columns, ...rankColumns.map((column) => ({ ...column, minor: true }))],
      rows,
      notes,
    };
  }
  const down = axes.filter((axis) => axis !== across);
  const starts = points.filter((steps) => steps[across.at] === 0);
  const ranked = down.some((axis) => isRoster(axis, 2))
    ? "rows"
    : down.length > 0 && isRoster(across)
      ? "columns"
      : undefined;
  const rows = variants.flatMap((name, variant): Row[] => {
    const group = variants.length > 1 && down.length > 0 ? name : undefined;
    const lines = starts.map((steps): Quantity[] =>
      across.labels.map((_, step) => figures[cases.indexOf(variant, withStep(steps, across, step))]),
    );
    const beside = ranked === "rows" ? standingsOf(lines, unit, decimals) : [];
    const body = starts.map((steps, at) => ({
      group,
      cells: [
        ...(down.length > 0 ? keyCells(down, steps) : [words(name)]),
        ...lines[at].map((figure) => cellOf(figure, unit, decimals)),
        ...(beside[at] ?? []),
      ],
    }));
    if (ranked !== "columns") return body;
    const columns = across.labels.map((_, step) => lines.map((line) => line[step]));
    const below = standingsOf(columns, unit, decimals);
    const feet = STANDINGS.map((label, at) => ({
      group,
      foot: true,
      cells: [...down.map((_, key) => words(key === 0 ? label : "")), ...below.map((cells) => cells[at])],
    }));
    return [...body, ...feet];
  });
  return {
    title,
    columns: [
      ...(down.length > 0 ? keyColumns(down) : [{ title: "variant", words: true }]),
      ...across.labels.map((label) => ({ title: label, group: across.title })),
      ...(ranked === "rows" ? STANDINGS.map((label) => ({ title: label })) : []),
    ],
    grouping: "variant",
    rows,
    notes,
  };
}

export function metricColumn(metric: Metric, column: Column): ColumnSet {
  const decimals = sharedDecimals(metric.figures, metric.unit);
  return {
    columns: [column],
    cellsOf: (index) => [cellOf(metric.figures[index], metric.unit, decimals)],
    notes: marginNotes(metric, decimals),
  };
}

export function heldColumns({ result }: Cases, measure: MeasureHeading): ColumnSet[] {
  if (!measure.conditional) return [];
  const metric = heldMetric(result, measure);
  return [{ ...metricColumn(metric, { title: "counted" }), notes: extremesNote(metric.figures, metric.unit) }];
}

const summariesOf = ({ result }: Cases, { name }: MeasureHeading): CaseResult["measures"][string][] =>
  result.cases.map(({ measures }) => measures[name]);

export function summaryColumns(cases: Cases, measure: MeasureHeading): ColumnSet {
  const all = summariesOf(cases, measure);
  const summarise = summariser(all);
  return { columns: SUMMARY_COLUMNS, cellsOf: (index) => summarise(all[index]) };
}

/** The chance of each name. */
export function outcomeColumns(cases: Cases, measure: MeasureHeading): ColumnSet {
  const all = summariesOf(cases, measure);
  const outcomes = commonest(cases.result, measure, MOST_ACROSS);
  const total = outcomesOf(cases.result, measure).length;
  const decimals = chanceDecimals(all);
  return {
    columns: outcomes.map((outcome) => ({ title: cases.labels.name(outcome) })),
    cellsOf: (index) =>
      outcomes.map((outcome) => {
        const share = all[index].pmf.find(({ value }) => value === outcome);
        return shareCell(share?.p ?? 0, all[index], decimals);
      }),
    notes: total > outcomes.length ? [`The ${outcomes.length} commonest of ${total} outcomes.`] : [],
  };
}

/** The average and the chance of each value, unless there are more values than `most`. */
export function valueColumns(cases: Cases, measure: MeasureHeading, most: number): ColumnSet | undefined {
  const all = summariesOf(cases, measure);
  const { bins, chances, width } = histogramOf(all, { whole: most, tail: 0.001, most });
  if (width !== undefined) return undefined;
  const decimals = chanceDecimals(all);
  const average = metricColumn(metricOf(cases, measure), { title: "average" });
  return {
    columns: [...average.columns, ...bins.map(({ label }) => ({ title: label }))],
    cellsOf: (index) => [
      ...average.cellsOf(index),
      ...chances[index].exactly.map((p) => shareCell(p, all[index], decimals)),
    ],
  };
}

/** A series' average at some of its positions. */
export function positionColumns(cases: Cases, measure: MeasureHeading): ColumnSet {
  const all = summariesOf(cases, measure).map(({ series = [] }) => series);
  const reach = all.reduce((most, series) => Math.max(most, positionsReached(series)), 0);
  const positions = somePositions(reach, 9);
  const unit = unitOfSeries(measure);
  const figures = all.flatMap((series) => positions.flatMap((at) => (series[at] ? [meanOf(series[at])] : [])));
  const decimals = sharedDecimals(figures, unit);
  return {
    notes: marginNotes({ figures, unit }, decimals),
    columns: positions.map((at) => ({
      title: valueText(numberAt(measure, at)),
      group: `${figureOfSeries(measure)} at ${positionWord(measure)}`,
    })),
    cellsOf: (index) =>
      positions.map((at) =>
        all[index][at] ? cellOf(meanOf(all[index][at]), unit, decimals) : { text: NOTHING, value: null },
      ),
  };
}
