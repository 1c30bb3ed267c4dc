// What each variant changes, with the paired intervals.

import { formatChange, formatTogether, NOTHING, type Unit } from "../../analysis/format.ts";
import { REPORT, unseenChance } from "../../analysis/intervals.ts";
import { numberAt, positionText, positionWord } from "../../analysis/labels.ts";
import type { Comparison, MeasureHeading } from "../../analysis/result.ts";
import { counted } from "../../analysis/wording.ts";
import { type Cases, distinct, type PointSteps, withStep } from "../cases.ts";
import { commonest } from "../metric.ts";
import { byChange, changeOf, changeText, sidesOf, unitOf } from "../tables/comparisons.ts";
import { somePositions } from "../tables/distribution.ts";
import { type Bar, barsPlot } from "./bars.ts";
import { type Chart, type Choice, type Drawing, sentences } from "./chart.ts";
import { controlsOf, type Picker, pointCaption, pointPicker, stepPicker, variantPicker } from "./controls.ts";
import { linesPlot, MOST_ON_A_LINE } from "./lines.ts";
import { intervalCaption } from "./parts.ts";

const MOST_BARS = 24;
const MOST_RANKED = 12;

/** Where on the chart a comparison goes. */
interface Spot {
  label: string;
  x?: number;
  steps: PointSteps;
  /** The outcome or position. */
  part?: string | number;
  /** The one series that it shows, where each has rows of its own. */
  only?: number;
}

interface Layout {
  spots: Spot[];
  /** What the number line shows, where the spots lie on one. */
  xTitle?: string;
  caption?: string;
}

const keyOf = (variant: string, steps: PointSteps, part?: string | number): string =>
  JSON.stringify([variant, steps, part]);

export function differencesChart(cases: Cases, measure: MeasureHeading, outcomes?: Picker<string>): Chart | undefined {
  const comparisons = cases.comparisonsOf(measure.name);
  if (!comparisons.some(({ difference }) => difference !== null)) return undefined;
  const { result, axes } = cases;
  const found = new Map(
    comparisons.map((each) => [keyOf(each.variant, cases.stepsOf(each.point), each.outcome ?? each.position), each]),
  );
  const unit = unitOf(comparisons[0]);
  const variants = variantPicker(cases);
  const fixed = pointPicker(cases, measure, measure.kind === "series" ? axes : []);
  const picked = axes.length > 0 ? outcomes : undefined;

  function layOut(choice: Choice, count: number, at: (spot: Spot, series: number) => Comparison | undefined): Layout {
    const steps = fixed.pick(choice);
    if (measure.kind === "series") {
      const length = cases.at(0, steps).measures[measure.name].series?.length ?? 0;
      const spots = somePositions(length, MOST_ON_A_LINE).map((part) => ({
        label: positionText(measure, part),
        x: numberAt(measure, part),
        steps,
        part,
      }));
      return { spots, xTitle: positionWord(measure), caption: pointCaption(cases, steps, axes) };
    }
    if (axes.length === 0) {
      if (measure.kind !== "name") return { spots: [{ label: measure.label, steps }] };
      const names = commonest(result, measure, 12);
      return {
        spots: distinct(names.map((name) => cases.labels.name(name))).map((label, at) => ({
          label,
          steps,
          part: names[at],
        })),
      };
    }
    const part = picked?.pick(choice);
    const [axis] = axes;
    if (axes.length === 1 && axis.numbers) {
      const along = stepPicker(axis, MOST_ON_A_LINE);
      const spots = along.pick(choice).map((step) => {
        const at = withStep(steps, axis, step);
        return { label: cases.describe(at), x: axis.numbers?.[step], steps: at, part };
      });
      return { spots, xTitle: axis.title, caption: along.caption };
    }
    const spots = cases.points.map((at) => ({ label: cases.describe(at), steps: at, part }));
    if (axes.length === 1 && spots.length * count <= MOST_BARS) return { spots };
    const most = Math.max(2, Math.min(8, Math.floor(MOST_RANKED / count)));
    const largest = Array.from({ length: count }, (_, only) => {
      const compared = spots.flatMap((spot) => {
        const comparison = at(spot, only);
        return comparison ? [{ spot: { ...spot, only }, comparison }] : [];
      });
      compared.sort(
        (a, b) => Number(b.comparison.clear) - Number(a.comparison.clear) || byChange(a.comparison, b.comparison),
      );
      return compared
        .filter(({ comparison }, rank) => rank < most && (rank === 0 || comparison.clear))
        .map(({ spot }) => spot);
    });
    return { spots: largest.flat(), caption: `The largest changes among ${counted(spots.length, "case")}.` };
  }

  return {
    kind: "differences",
    controls: controlsOf(picked ?? { controls: [] }, fixed, variants),
    draw(choice, width): Drawing {
      const series = variants.pick(choice).slice(1);
      const at = ({ steps, part }: Spot, place: number): Comparison | undefined => {
        const { variant } = series[place];
        const compared = found.get(keyOf(result.variants[variant].name, steps, part));
        return compared ?? (typeof part === "string" ? unseenIn(cases, measure, variant, steps, part) : undefined);
      };
      const { spots, xTitle, caption } = layOut(choice, series.length, at);
      const tipAt = (row: number): string => {
        const lines = series.map(({ label }, place) => `${label}\t${beforeAndAfter(cases, at(spots[row], place))}`);
        return [spots[row].label, ...lines].join("\n");
      };
      const figureAt = (row: number, place: number): ReturnType<typeof changeOf> => {
        const comparison = at(spots[row], place);
        return comparison ? changeOf(comparison) : { value: null, interval: null };
      };
      const barAt = (row: number, place: number): Bar | undefined => {
        if ((spots[row].only ?? place) !== place) return undefined;
        const figure = figureAt(row, place);
        return { figure, text: formatChange(figure, unit), tip: tipAt(row) };
      };
      const shared = { series, unit, changes: true };
      const figures = spots.flatMap((_, row) => series.map((_, place) => figureAt(row, place)));
      const oneLine = spots.some(({ only }) => only !== undefined);
      const { plot, caption: hidden } = xTitle
        ? linesPlot({ ...shared, xs: spots.map(({ x = 0 }) => x), xTitle, figureAt, tipAt }, width)
        : {
            plot: barsPlot({ ...shared, dots: true, oneLine, rows: spots.map(({ label }) => label), barAt }, width),
            caption: "",
          };
      return {
        title: `Change in ${changing(cases, measure, picked?.pick(choice))}`,
        caption: sentences(
          againstCaption(cases, unit),
          caption,
          intervalCaption(figures, xTitle ? "Bands" : "Short lines"),
          hidden,
        ),
        plot,
      };
    },
  };
}

/** A result does not compare an outcome that neither variant had. If they were sampled, it may only be rare. */
function unseenIn(
  cases: Cases,
  { name }: MeasureHeading,
  variant: number,
  steps: PointSteps,
  outcome: string,
): Comparison | undefined {
  const [first, second] = [cases.at(0, steps), cases.at(variant, steps)];
  const sides = [first.measures[name], second.measures[name]];
  if (sides.some(({ pmf }) => pmf.length === 0)) return undefined;
  const margin = Math.min(1, Math.max(...sides.map(({ count }) => (count > 0 ? unseenChance(count, REPORT.tail) : 0))));
  return {
    ...{ variant: second.variant, against: first.variant, point: second.point, measure: name, outcome },
    ...{ of: "probability", before: 0, after: 0, difference: 0, interval: [0 - margin, margin] },
    ...{ clear: false, size: 0, sentence: "" },
  };
}

function changing({ labels }: Cases, { kind, label, booleans }: MeasureHeading, outcome?: string): string {
  if (outcome !== undefined) return `the chance that ${label} is “${labels.name(outcome)}”`;
  if (kind === "name") return `the chance of each outcome: ${label}`;
  return kind === "boolean" || booleans ? `the chance of “${label}”` : `average ${label}`;
}

export function againstCaption({ variants }: Cases, unit: Unit): string {
  return `Against “${variants[0]}”${unit === "probability" ? ", in percentage points" : ""}.`;
}

export function beforeAndAfter(cases: Cases, comparison?: Comparison): string {
  if (!comparison) return NOTHING;
  const [before, after] = formatTogether(sidesOf(cases, comparison), unitOf(comparison));
  return `${before} → ${after} (${changeText(comparison)})`;
}
