// One statistic across the sweep: a line or bars over one path, a heat map over two, and menus for any more.

import { extremesNote, formatEstimate, formatFigure, type Quantity, sharedDecimals } from "../../analysis/format.ts";
import type { MeasureHeading } from "../../analysis/result.ts";
import { type Cases, type PointSteps, type SweptLine, withStep } from "../cases.ts";
import type { Metric } from "../metric.ts";
import { type Bar, barsPlot } from "./bars.ts";
import { type Chart, type Drawing, sentences } from "./chart.ts";
import {
  controlsOf,
  MOST_SERIES,
  type Picker,
  pagePicker,
  pointCaption,
  pointPicker,
  seriesOf,
  stepPicker,
  variantPicker,
} from "./controls.ts";
import { heatPlot } from "./heat.ts";
import { linesPlot, MOST_ON_A_LINE } from "./lines.ts";
import { intervalCaption, tipOf } from "./parts.ts";
import { NEUTRAL } from "./theme.ts";

const MOST_ROWS = 30;
const MOST_PATCHES_ACROSS = 60;

export function overviewChart(cases: Cases, measure: MeasureHeading, metrics: Picker<Metric>): Chart {
  const { axes } = cases;
  if (axes.length === 0) return variantBars(cases, metrics);
  if (axes.length > 1) return heatMap(cases, measure, metrics);
  return (axes[0].numbers ? lineOver : barsOver)(cases, axes[0], metrics);
}

function barOf({ figures, unit }: Metric, decimals: number, index: number, name: string): Bar {
  const figure = figures[index];
  return { figure, text: formatFigure(figure, unit, decimals), tip: `${name}\n${formatEstimate(figure, unit)}` };
}

const barsCaption = ({ figures, unit }: Metric): string =>
  sentences(intervalCaption(figures, "Short lines"), ...extremesNote(figures, unit));

function variantBars(cases: Cases, metrics: Picker<Metric>): Chart {
  const page = pagePicker("page", "variants", cases.variants, MOST_ROWS);
  return {
    kind: "bars",
    controls: controlsOf(metrics, page),
    draw(choice, width): Drawing {
      const metric = metrics.pick(choice);
      const shown = page.pick(choice);
      const decimals = sharedDecimals(metric.figures, metric.unit);
      const alone = metric.unit === "probability" ? "chance" : metric.title;
      const rows = shown.map((variant) => (cases.variants.length > 1 ? cases.variants[variant] : alone));
      const oneLine = cases.variants.length <= MOST_SERIES;
      const plot = barsPlot(
        {
          rows,
          series: oneLine ? rows.map(seriesOf) : [{ label: metric.title, color: NEUTRAL }],
          oneLine,
          unit: metric.unit,
          barAt: (row, at) => (oneLine && at !== row ? undefined : barOf(metric, decimals, shown[row], rows[row])),
        },
        width,
      );
      return { title: metric.title, caption: barsCaption(metric), plot };
    },
  };
}

function barsOver(cases: Cases, axis: SweptLine, metrics: Picker<Metric>): Chart {
  const [variants, page] = [variantPicker(cases), stepPicker(axis, MOST_ROWS)];
  return {
    kind: "bars",
    controls: controlsOf(metrics, variants, page),
    draw(choice, width): Drawing {
      const [metric, series, steps] = [metrics.pick(choice), variants.pick(choice), page.pick(choice)];
      const decimals = sharedDecimals(metric.figures, metric.unit);
      const barAt = (row: number, at: number): Bar => {
        const [{ variant }, point] = [series[at], withStep(cases.points[0], axis, steps[row])];
        return barOf(metric, decimals, cases.indexOf(variant, point), cases.name(variant, point));
      };
      const plot = barsPlot({ rows: steps.map((step) => axis.labels[step]), series, unit: metric.unit, barAt }, width);
      return {
        title: `${metric.title}, by ${axis.title}`,
        caption: barsCaption(metric),
        plot,
      };
    },
  };
}

function lineOver(cases: Cases, axis: SweptLine, metrics: Picker<Metric>): Chart {
  const [variants, along] = [variantPicker(cases), stepPicker(axis, MOST_ON_A_LINE)];
  return {
    kind: "line",
    controls: controlsOf(metrics, variants),
    draw(choice, width): Drawing {
      const [{ title, unit, figures }, series, steps] = [
        metrics.pick(choice),
        variants.pick(choice),
        along.pick(choice),
      ];
      const pointAt = (x: number): PointSteps => withStep(cases.points[0], axis, steps[x]);
      const figureAt = (x: number, at: number): Quantity => figures[cases.indexOf(series[at].variant, pointAt(x))];
      const tipAt = (x: number): string =>
        tipOf(
          cases.describe(pointAt(x)),
          series.map(({ label }, at) => [label, formatEstimate(figureAt(x, at), unit)]),
        );
      const xs = steps.map((step) => axis.numbers?.[step] ?? step);
      const { plot, caption } = linesPlot({ xs, xTitle: axis.title, series, unit, figureAt, tipAt }, width);
      return {
        title: `${title}, by ${axis.title}`,
        caption: sentences(intervalCaption(figures, "Bands"), along.caption, caption),
        plot,
      };
    },
  };
}

/** The first two axes. Numbers go across, as does the second unless it has many names. */
function layOut([first, second]: SweptLine[]): [rows: SweptLine, columns: SweptLine] {
  if (!first.numbers !== !second.numbers) return first.numbers ? [second, first] : [first, second];
  return !first.numbers && second.labels.length > Math.max(8, first.labels.length) ? [second, first] : [first, second];
}

function heatMap(cases: Cases, measure: MeasureHeading, metrics: Picker<Metric>): Chart {
  const [down, across] = layOut(cases.axes);
  const others = cases.axes.slice(2);
  const [variants, fixed] = [variantPicker(cases), pointPicker(cases, measure, others)];
  const [rows, columns] = [
    stepPicker(down, down.numbers ? 60 : 40),
    stepPicker(across, across.numbers ? MOST_PATCHES_ACROSS : 20),
  ];
  return {
    kind: "heat map",
    controls: controlsOf(metrics, fixed, variants, rows, columns),
    draw(choice, width): Drawing {
      const [{ title, unit, figures }, panels, start] = [
        metrics.pick(choice),
        variants.pick(choice),
        fixed.pick(choice),
      ];
      const [rowSteps, columnSteps] = [rows.pick(choice), columns.pick(choice)];
      // Fewer digits than the table has, to be taken in at a glance.
      const known = sharedDecimals(figures, unit);
      const decimals = Math.min(known, sharedDecimals(figures.map(exactOf), unit) - (unit === "probability" ? 2 : 1));
      const labelled = ({ title, labels }: SweptLine, steps: number[]): { title: string; labels: string[] } => {
        return { title, labels: steps.map((step) => labels[step]) };
      };
      const plot = heatPlot(
        {
          rows: labelled(down, rowSteps),
          columns: labelled(across, columnSteps),
          panels: panels.map(({ label }) => (cases.variants.length > 1 ? label : undefined)),
          unit,
          patchAt(panel, row, column) {
            const steps = withStep(withStep(start, down, rowSteps[row]), across, columnSteps[column]);
            const { variant } = panels[panel];
            const figure = figures[cases.indexOf(variant, steps)];
            const tip = `${cases.name(variant, steps)}\n${formatEstimate(figure, unit)}`;
            return { value: figure.value, text: formatFigure(figure, unit, decimals), tip };
          },
        },
        width,
      );
      return {
        title: `${title}, by ${down.title} and ${across.title}`,
        caption: sentences(
          pointCaption(cases, start, others),
          "Darker is higher.",
          ...extremesNote(figures, unit),
          rows.caption,
          columns.caption,
        ),
        plot,
      };
    },
  };
}

const exactOf = ({ value }: Quantity): Quantity => ({ value, interval: null });
