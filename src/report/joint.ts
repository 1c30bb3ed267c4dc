// A joint distribution laid out as a grid, for its table and its heat map.
import type { Quantity } from "../analysis/format.ts";
import { ascending } from "../analysis/pmf.ts";
import type { Cross, Distribution, MeasureHeading } from "../analysis/result.ts";
import { emptyDistribution } from "../analysis/summarise.ts";
import type { Scalar } from "../language/values.ts";
import type { Cases } from "./cases.ts";
import { type Binning, histogramOf } from "./histogram.ts";

export interface JointSide {
  title: string;
  labels: string[];
  placeOf(value: Scalar): number;
  /** Some of its labels stand for several values. */
  isGrouped: boolean;
}

export interface Joint {
  rows: JointSide;
  columns: JointSide;
  /** For each case that was asked for. `counted` says how many trials the chances rest on. */
  grids: { chances: number[][]; held: Quantity; counted: Distribution }[];
}

export const JOINT_BINNING: Binning = { whole: 16, tail: 0.0005, most: 24 };

export function crossedMeasures({ result }: Cases, { rows, columns }: Cross): MeasureHeading[] {
  return [rows, columns].map((name) => result.measures.find((measure) => measure.name === name) as MeasureHeading);
}

export function crossTitle(cases: Cases, cross: Cross): string {
  return crossedMeasures(cases, cross)
    .map(({ label }) => label)
    .join(" by ");
}

/** These cases, by their places in `result.cases`, over the same rows and columns. */
export function jointOf(cases: Cases, cross: Cross, indexes: number[], binning: Binning): Joint {
  const shown = indexes.map((index) => cross.cases[index]);
  const [rows, columns] = crossedMeasures(cases, cross).map((measure, at) => {
    const marginals = shown.map(({ count, held, pmf }) => {
      const shares = pmf.map((cell) => ({ value: at === 0 ? cell.row : cell.column, p: cell.p }));
      return {
        ...emptyDistribution(count, held),
        pmf: shares.sort((a, b) => ascending(measure.order)(a.value, b.value)),
      };
    });
    return sideOf(cases, measure, marginals, binning);
  });
  const grids = shown.map(({ count, held, pmf }) => {
    const chances = rows.labels.map(() => columns.labels.map(() => 0));
    for (const { row, column, p } of pmf) chances[rows.placeOf(row)][columns.placeOf(column)] += p;
    return {
      chances,
      held,
      counted: { ...emptyDistribution(count, held), pmf: pmf.map(({ row, p }) => ({ value: row, p })) },
    };
  });
  return { rows, columns, grids };
}

function sideOf(
  { labels }: Cases,
  { label: title, kind, order, step }: MeasureHeading,
  marginals: Distribution[],
  binning: Binning,
): JointSide {
  if (kind === "number") {
    const { bins } = histogramOf(marginals, binning, step);
    return {
      title,
      labels: bins.map(({ label }) => label),
      placeOf: (value) => bins.findIndex(({ high }) => Number(value) <= high),
      isGrouped: bins.some(({ low, high }) => low < high),
    };
  }
  const values = [...new Set(marginals.flatMap(({ pmf }) => pmf.map(({ value }) => value)))].sort(ascending(order));
  const textOf = (value: Scalar): string => (typeof value === "string" ? labels.name(value) : value ? "yes" : "no");
  return { title, labels: values.map(textOf), placeOf: (value) => values.indexOf(value), isGrouped: false };
}
