// The PMF, the CDF and the at-least curve, with the variants (or what else there is to compare) laid over each other.

import { formatEstimate, type Quantity } from "../../analysis/format.ts";
import type { MeasureHeading } from "../../analysis/result.ts";
import { counted, stepEnd, upTo, valueText } from "../../analysis/wording.ts";
import { withCommas } from "../../language/limits.ts";
import { tidy } from "../../language/tidy.ts";
import { type Cases, distinct, withStep } from "../cases.ts";
import { type Bin, binOf, type Chances, EVERY_VALUE, type Histogram, histogramOf } from "../histogram.ts";
import { chance, type Labelled, meanOf } from "../metric.ts";
import { summaryTable, valuesTable } from "../tables/distribution.ts";
import { BINNING } from "../tables/measure.ts";
import { type Chart, type Drawing, sentences } from "./chart.ts";
import {
  controlsOf,
  MOST_SERIES,
  type Picker,
  pagePicker,
  pointCaption,
  pointPicker,
  seriesOf,
  variantPicker,
} from "./controls.ts";
import { type Lines, linesPlot } from "./lines.ts";
import { FEW_TRIALS } from "./opening.ts";
import { areIntervalsSeen, extent, intervalCaption, tipOf } from "./parts.ts";

const CHART_BINNING = { whole: 16, tail: 0.001, most: 110 };

interface View {
  option: string;
  file: string;
  title: string;
  chances: keyof Chances;
  x(bin: Bin): number;
  heading(bin: Bin): string;
}

const VIEWS: View[] = [
  {
    option: "Exactly",
    file: "pmf",
    title: "Chance of each value",
    chances: "exactly",
    x: ({ middle }) => middle,
    heading: ({ label }) => label,
  },
  {
    option: "At most",
    file: "cdf",
    title: "Chance of each value or less",
    chances: "atMost",
    x: ({ high }) => high,
    heading: ({ high }) => `at most ${valueText(high)}`,
  },
  {
    option: "At least",
    file: "at-least",
    title: "Chance of each value or more",
    chances: "atLeast",
    x: ({ low }) => low,
    heading: ({ low }) => `at least ${valueText(low)}`,
  },
];

/** With a step, a running total takes in the whole of it, and so stands at its upper end. */
function viewWith(view: View, step?: number): View {
  if (!step || view.chances !== "atMost") return view;
  return {
    ...view,
    title: "Chance of less than each value",
    x: ({ high }) => stepEnd(high, step),
    heading: ({ high }) => upTo(high, step),
  };
}

interface Overlay {
  subjects: Labelled[];
  legendTitle?: string;
  caption: string;
}

function overlayOf(cases: Cases, measures: MeasureHeading[]): Picker<Overlay> {
  const [measure] = measures;
  const alone = cases.variants.length === 1 && measures.length === 1;
  const laid = alone ? cases.axes.find(({ labels }) => labels.length <= MOST_SERIES) : undefined;
  const others = cases.axes.filter((axis) => axis !== laid);
  const [fixed, variants] = [pointPicker(cases, measure, others), variantPicker(cases)];
  const labels = distinct(measures.map(({ label }) => label));
  const expressions = pagePicker("expressions", "expressions", labels, MOST_SERIES);
  return {
    controls: controlsOf(fixed, variants, expressions),
    pick(choice): Overlay {
      const steps = fixed.pick(choice);
      const subject = (label: string, variant: number, at = steps, { name } = measure): Labelled => {
        const from = cases.at(variant, at);
        return { label, distribution: from.measures[name], from };
      };
      const subjects =
        laid?.labels.map((label, step) => subject(label, 0, withStep(steps, laid, step))) ??
        (measures.length > 1
          ? expressions.pick(choice).map((at) => subject(labels[at], 0, steps, measures[at]))
          : variants.pick(choice).map(({ label, variant }) => subject(label, variant)));
      return { subjects, legendTitle: laid?.title, caption: pointCaption(cases, steps, others) };
    },
  };
}

function trimCaption({ below, above, width }: Histogram, step?: number): string {
  const sides = [
    ...(below === undefined ? [] : [`below ${valueText(below)}`]),
    ...(above === undefined ? [] : [step ? `from ${valueText(stepEnd(above, step))}` : `above ${valueText(above)}`]),
  ];
  const each = sides.length > 1 ? "tails are trimmed: each holds" : "tail is trimmed: it holds";
  return sentences(
    sides.length > 0 && `The ${each} under ${CHART_BINNING.tail * 100}% (${sides.join(" and ")}).`,
    step !== undefined &&
      `Values are counted in steps of ${valueText(step)}, each from a multiple to just under the next.`,
    width !== undefined && `Values are grouped by ${valueText(width)}.`,
  );
}

/** How many trials stand behind the curves, where they are few or a `when` leaves some out. */
function countCaption(subjects: Labelled[]): string {
  const sampled = subjects.filter(({ distribution }) => distribution.count > 0);
  if (sampled.every(({ distribution: { count }, from }) => count === from.trials && count >= FEW_TRIALS)) return "";
  const [fewest, most] = extent(sampled.map(({ distribution }) => distribution.count));
  const count = `${fewest < most ? `${withCommas(fewest)} to ` : ""}${counted(most, "trial")}`;
  return `${sampled.length > 1 ? "Each is drawn" : "Drawn"} from ${most < FEW_TRIALS ? "only " : ""}${count}.`;
}

/** A bin, and its place in the histogram: -1 for values that never came up. */
interface Shown {
  bin: Bin;
  at: number;
}

/** A line must come down to nothing between whole values that are apart, or it would show chances that are not there. */
function withGaps(seen: Shown[], binWidth?: number): Shown[] {
  if (binWidth === undefined && !seen.every(({ bin }) => Number.isInteger(bin.middle))) return seen;
  const gaps = seen.slice(1).map(({ bin }, at) => bin.middle - seen[at].bin.middle);
  const step = binWidth ?? Math.min(...gaps);
  return seen.flatMap((each, at) => {
    if (!(gaps[at] > 1.5 * step)) return [each];
    const ends = new Set([each.bin.middle + step, each.bin.middle + gaps[at] - step].map(tidy));
    const empty = [...ends].sort((a, b) => a - b).map((value) => ({ bin: binOf(value), at: -1 }));
    return [each, ...empty];
  });
}

/** Columns while there is room for them, and steps where a straight line would pass over a gap. */
function joinFor({ chances }: View, xs: number[], count: number, width: number): Lines["join"] {
  const gaps = xs.slice(1).map((x, at) => x - xs[at]);
  const narrowest = gaps.length > 0 ? Math.min(...gaps) : 1;
  const slots = (xs[xs.length - 1] - xs[0]) / narrowest + 1 || 1;
  if (chances !== "exactly") {
    if (slots < xs.length + 0.5) return undefined;
    return chances === "atMost" ? "step-after" : "step-before";
  }
  if (count > 1 && xs.length * count > Math.min(44, width / 9)) return undefined;
  // Values that are far apart and close together by turns still get columns that can be seen.
  return { columns: narrowest * Math.max(1, (slots * count * 2.5) / width) };
}

/** Several measures are the expressions of a roll. */
export function distributionChart(cases: Cases, measures: MeasureHeading[]): Chart {
  const overlay = overlayOf(cases, measures);
  const xTitle = measures.length > 1 ? "value" : measures[0].label;
  return {
    kind: "distribution",
    controls: [{ key: "view", options: VIEWS.map(({ option }) => option), initial: 0 }, ...overlay.controls],
    views: VIEWS.map(({ file }) => file),
    draw(choice, width): Drawing {
      const [{ step }] = measures;
      const view = viewWith(VIEWS[choice.view], step);
      const { subjects, legendTitle, caption } = overlay.pick(choice);
      const distributions = subjects.map(({ distribution }) => distribution);
      const histogram = histogramOf(distributions, CHART_BINNING, step);
      const seen = histogram.bins.flatMap((bin, at): Shown[] => (bin.tail ? [] : [{ bin, at }]));
      const join = joinFor(
        view,
        seen.map(({ bin }) => view.x(bin)),
        subjects.length,
        width,
      );
      const shown = view.chances === "exactly" && !join ? withGaps(seen, histogram.width) : seen;
      const xs = shown.map(({ bin }) => view.x(bin));
      const share = (x: number, subject: number): number => histogram.chances[subject][view.chances][shown[x].at] ?? 0;
      const chanceAt = (x: number, subject: number): Quantity => chance(share(x, subject), distributions[subject]);
      const figures = xs.flatMap((_, x) => subjects.map((_, at) => chanceAt(x, at)));
      const isRough = areIntervalsSeen(figures);
      const lines: Lines = {
        xs,
        xTitle,
        series: subjects.map(({ label }, at) => seriesOf(label, at)),
        legendTitle,
        unit: "probability",
        join,
        figureAt: (x, at) => (isRough ? chanceAt(x, at) : { ...chanceAt(x, at), interval: null }),
        tipAt: (x) =>
          tipOf(
            `${xTitle}: ${view.heading(shown[x].bin)}`,
            subjects.map(({ label }, at) => [label, formatEstimate(chanceAt(x, at), "probability")]),
          ),
      };
      const average = subjects.length === 1 && `The average is ${formatEstimate(meanOf(distributions[0]), "number")}.`;
      const intervals = isRough && intervalCaption(figures, typeof join === "object" ? "Short lines" : "Bands");
      const { plot, caption: hidden } = linesPlot(lines, width);
      return {
        title: measures.length > 1 ? view.title : `${view.title}: ${xTitle}`,
        caption:
          xs.length > 0
            ? sentences(caption, average, countCaption(subjects), intervals, trimCaption(histogram, step), hidden)
            : sentences(caption, "No trial was counted."),
        plot,
        tables:
          cases.axes.length > 0
            ? (whole) => [summaryTable(subjects), valuesTable(subjects, whole ? EVERY_VALUE : BINNING, step)]
            : undefined,
      };
    },
  };
}
