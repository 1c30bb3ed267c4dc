import { formatEstimate } from "../../analysis/format.ts";
import { numberAt, positionText, positionWord } from "../../analysis/labels.ts";
import type { Distribution, MeasureHeading } from "../../analysis/result.ts";
import { valueText } from "../../analysis/wording.ts";
import type { Cases } from "../cases.ts";
import { EVERY_VALUE } from "../histogram.ts";
import { figureOfSeries, meanOf, percentileOf, unitOfSeries } from "../metric.ts";
import { dwindles, positionsReached, reachedBy, seriesTable, somePositions, THINNEST } from "../tables/distribution.ts";
import { BINNING } from "../tables/measure.ts";
import { type Chart, type ChartLayer, type Drawing, type Layered, sentences } from "./chart.ts";
import { controlsOf, pointCaption, pointPicker, variantPicker } from "./controls.ts";
import {
  extent,
  hoverStrips,
  numberAxis,
  panelColumns,
  panelPlot,
  panelTitle,
  panelWidth,
  plotHeight,
  valueAxis,
} from "./parts.ts";

const MOST_POSITIONS = 200;
const AXIS_ROOM = 46;

function rowOf(
  measure: MeasureHeading,
  at: Distribution,
  position: number,
): Record<"x" | "p5" | "p25" | "p75" | "p95" | "mean", number> & { tip: string } {
  const [p5, p25, p50, p75, p95] = [5, 25, 50, 75, 95].map((percent) => percentileOf(at, percent) ?? 0);
  const spread = [
    `median\t${valueText(p50)}`,
    `middle half\t${valueText(p25)} to ${valueText(p75)}`,
    `9 in 10\t${valueText(p5)} to ${valueText(p95)}`,
  ];
  const tip = [
    positionText(measure, position),
    `${figureOfSeries(measure)}\t${formatEstimate(meanOf(at), unitOfSeries(measure))}`,
    ...(measure.booleans ? [] : spread),
    `reached by\t${formatEstimate(reachedBy(at), "probability")}`,
  ];
  return { x: numberAt(measure, position), p5, p25, p75, p95, mean: at.mean ?? 0, tip: tip.join("\n") };
}

/** A series: its average along the way, within the bands that hold most trials. One panel a variant. */
export function fanChart(cases: Cases, measure: MeasureHeading): Chart {
  const [fixed, variants] = [pointPicker(cases, measure, cases.axes), variantPicker(cases)];
  return {
    kind: "fan",
    controls: controlsOf(fixed, variants),
    draw(choice, width): Drawing {
      const steps = fixed.pick(choice);
      const picked = variants
        .pick(choice)
        .map((each) => ({ ...each, series: cases.at(each.variant, steps).measures[measure.name].series ?? [] }));
      const furthest = Math.max(...picked.map(({ series }) => positionsReached(series)));
      const subjects = picked.map((each) => {
        const { series } = each;
        const reach = measure.after ? Math.min(furthest, series.length) : positionsReached(series);
        return {
          ...each,
          reach,
          rows: somePositions(reach, MOST_POSITIONS).map((at) => rowOf(measure, series[at], at)),
        };
      });
      const all = subjects.flatMap(({ rows }) => rows);
      const first = numberAt(measure, 0);
      const last = Math.max(first + 1, extent(all.map(({ x }) => x))[1]);
      const ticks = somePositions(last - first + 1, MOST_POSITIONS).map((at) => first + at);
      const range = measure.booleans
        ? [0, 1]
        : extent(all.flatMap(({ p5, p95, mean }) => [0, p5, p95, mean])).map((end) => end * 1.02);
      const across = panelColumns(subjects.length, width - AXIS_ROOM, 200);
      const each = panelWidth(width - AXIS_ROOM, across);
      const panels = subjects.map(({ label, color, rows }, at): Layered => {
        const axis = numberAxis(positionWord(measure), ticks, each + 40);
        const x = {
          field: "x",
          type: "quantitative",
          scale: { domain: [first, last] as number[], nice: false },
          axis,
        } as const;
        const y = {
          type: "quantitative",
          scale: { domain: range, nice: true },
          axis: { ...valueAxis(unitOfSeries(measure), 5), labelFlush: true, labels: at % across === 0 },
        } as const;
        const band = (low: string, high: string, opacity: number): ChartLayer => ({
          mark: { type: "area", color, opacity },
          encoding: { x, y: { field: low, ...y }, y2: { field: high } },
        });
        const line: ChartLayer = {
          mark: { type: "line", color, strokeWidth: 2.2, ...(rows.length === 1 && { point: { color } }) },
          encoding: { x, y: { field: "mean", ...y } },
        };
        return {
          title: panelTitle(cases.variants.length > 1 ? label : undefined, each),
          width: each,
          height: plotHeight(each),
          data: { values: rows.map(({ tip: _, ...row }) => row) },
          layer: [
            ...(measure.booleans ? [] : [band("p5", "p95", 0.16), band("p25", "p75", 0.26)]),
            line,
            hoverStrips(rows, [first, last]),
          ],
        };
      });
      const trimmed = subjects.some(({ series, reach }) => reach < series.length);
      const isPartial = subjects.some(({ series }) => dwindles(series));
      return {
        title: `Along the way: ${measure.label}`,
        caption: sentences(
          pointCaption(cases, steps, cases.axes),
          measure.booleans
            ? "The line is the chance."
            : "The line is the average. The inner band holds the middle half of trials, and the outer one 9 in 10.",
          measure.step !== undefined && `The bands' edges are rounded down to steps of ${measure.step}.`,
          isPartial && `Each ${positionWord(measure)} counts only the trials that reach it.`,
          trimmed && `Positions that under ${THINNEST * 100}% reach are trimmed.`,
        ),
        plot: panelPlot(panels, across),
        tables:
          cases.axes.length > 0
            ? (whole) => [seriesTable(measure, subjects, (whole ? EVERY_VALUE : BINNING).whole)]
            : undefined,
      };
    },
  };
}
