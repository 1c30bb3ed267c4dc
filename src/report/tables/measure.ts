// Which tables suit a measure, given the shape of the run.

import { extremesNote } from "../../analysis/format.ts";
import { positionWord } from "../../analysis/labels.ts";
import type { MeasureHeading } from "../../analysis/result.ts";
import { valueText } from "../../analysis/wording.ts";
import type { Cases, PointSteps } from "../cases.ts";
import { type Binning, EVERY_VALUE } from "../histogram.ts";
import { heldMetric, type Labelled, metricOf, outcomesOf } from "../metric.ts";
import { abridge, type ReportTable, titled } from "../table.ts";
import {
  chanceTable,
  dwindles,
  type LabelledSeries,
  outcomesTable,
  seriesTable,
  summaryTable,
  valuesTable,
} from "./distribution.ts";
import {
  gridOf,
  heldColumns,
  listCases,
  metricColumn,
  outcomeColumns,
  positionColumns,
  summaryColumns,
} from "./sweep.ts";

export const BINNING: Binning = { whole: 25, tail: 0.0005, most: 50 };
const MOST_SIDE_BY_SIDE = 8;
const MOST_VARIANTS = 3 * MOST_SIDE_BY_SIDE;

export function subjectsAt(cases: Cases, { name }: MeasureHeading, steps: PointSteps): Labelled[] {
  return cases.variants.map((label, variant) => {
    const from = cases.at(variant, steps);
    return { label, distribution: from.measures[name], from };
  });
}

/** The variants side by side at one sweep point. */
export function tablesAt(cases: Cases, measure: MeasureHeading, steps: PointSteps, binning: Binning): ReportTable[] {
  const subjects = subjectsAt(cases, measure, steps);
  const some = binning === EVERY_VALUE ? subjects : subjects.slice(0, MOST_VARIANTS);
  const inTurn = (tableOf: (part: Labelled[]) => ReportTable): ReportTable[] => {
    const count = Math.ceil(some.length / MOST_SIDE_BY_SIDE);
    return Array.from({ length: count }, (_, at) => {
      const table = tableOf(
        some.slice(Math.ceil((at * some.length) / count), Math.ceil(((at + 1) * some.length) / count)),
      );
      const isCut = at === count - 1 && some.length < subjects.length;
      return isCut ? abridge(table, `The first ${some.length} of ${subjects.length} variants.`) : table;
    });
  };
  switch (measure.kind) {
    case "boolean":
      return [chanceTable(subjects)];
    case "name": {
      const outcomes = outcomesOf(cases.result, measure);
      return inTurn((part) => outcomesTable(part, outcomes, measure.order !== undefined, cases.labels));
    }
    case "series": {
      const seriesOf = ({ label, from }: Labelled): LabelledSeries => ({
        label,
        series: from.measures[measure.name].series ?? [],
      });
      return inTurn((part) => seriesTable(measure, part.map(seriesOf), binning.whole));
    }
    case "number":
      return [summaryTable(subjects), ...inTurn((part) => valuesTable(part, binning, measure.step))].filter(
        ({ rows }) => rows.length > 0,
      );
  }
}

/** The whole sweep in brief. */
function sweepTables(cases: Cases, measure: MeasureHeading): ReportTable[] {
  const { result, axes, variants } = cases;
  const held = heldColumns(cases, measure);
  if (measure.kind === "name") return [listCases(cases, [outcomeColumns(cases, measure), ...held])];
  if (measure.kind === "series") return [listCases(cases, [positionColumns(cases, measure), ...held])];
  const metric = metricOf(cases, measure);
  if (axes.length === 1 && variants.length === 1) {
    const set =
      measure.kind === "number" ? summaryColumns(cases, measure) : metricColumn(metric, { title: "chance", bar: 1 });
    return [listCases(cases, [set, ...held])];
  }
  const grid = { ...gridOf(cases, metric), title: measure.kind === "number" ? "Average" : "Chance" };
  if (!measure.conditional) return [grid];
  const counted = heldMetric(result, measure);
  const notes = extremesNote(counted.figures, counted.unit);
  return [grid, { ...gridOf(cases, counted), title: "Share of trials counted", notes }];
}

export function measureTables(cases: Cases, measure: MeasureHeading, full = false): ReportTable[] {
  const binning = full ? EVERY_VALUE : BINNING;
  if (cases.axes.length === 0) return tablesAt(cases, measure, cases.points[0], binning);
  const brief = sweepTables(cases, measure);
  if (!full || measure.kind === "boolean") return brief;
  const apart = (steps: PointSteps): ReportTable[] =>
    titled(cases.describe(steps), tablesAt(cases, measure, steps, binning));
  return [...brief, ...cases.points.flatMap(apart)];
}

/** What to bear in mind when reading any of a measure's figures. */
export function remarksOn(cases: Cases, measure: MeasureHeading): string[] {
  const { result } = cases;
  const warned = result.cases.flatMap(({ measures }, at) => {
    const { caution } = measures[measure.name];
    return caution ? [{ caution, at }] : [];
  });
  const cautions = warned.slice(0, 1).map(({ caution, at }) => {
    const name = cases.nameAt(at);
    const others = warned.length > 1 ? ` and ${warned.length - 1} more` : "";
    return name ? `Take care with “${name}”${others}. ${caution}` : caution;
  });
  return [
    ...(measure.when === undefined ? [] : [`Counted only when ${measure.when}.`]),
    ...(measure.after ? ["A trial that has ended stays in the count, at its last value."] : []),
    ...(result.cases.some(({ measures }) => dwindles(measures[measure.name].series ?? []))
      ? [
          `Each ${positionWord(measure)} counts only the trials that reach it. To keep the others, give the measure “after: hold”.`,
        ]
      : []),
    ...(measure.step ? [`Values are rounded down to steps of ${valueText(measure.step)}; averages are not.`] : []),
    ...cautions,
  ];
}
