import { extremesNote, formatChange, formatEstimate, formatFigure, sharedDecimals } from "../../analysis/format.ts";
import type { Cases } from "../cases.ts";
import { type Field, shareText } from "../records.ts";
import { changeOf } from "../tables/comparisons.ts";
import { type Bar, barsPlot } from "./bars.ts";
import { type Chart, type Drawing, sentences } from "./chart.ts";
import { controlsOf, pagePicker, pointCaption, pointPicker, variantPicker } from "./controls.ts";
import { againstCaption, beforeAndAfter } from "./differences.ts";
import { intervalCaption } from "./parts.ts";

const MOST_ROWS = 30;

function pickersFor(cases: Cases, fields: Field[]) {
  const [{ measure, metric }] = fields;
  const [fixed, variants] = [pointPicker(cases, measure, cases.axes), variantPicker(cases)];
  const ranks = fields.map((_, at) => String(at + 1));
  const page = pagePicker("page", "ranks", ranks, MOST_ROWS);
  return { unit: metric.unit, controls: controlsOf(fixed, variants, page), fixed, variants, page };
}

/** The fields of a record as bars, ranked as they stand under the first variant. */
export function recordChart(cases: Cases, label: string, fields: Field[]): Chart {
  const { unit, controls, fixed, variants, page } = pickersFor(cases, fields);
  return {
    kind: "ranked bars",
    controls,
    draw(choice, width): Drawing {
      const [steps, series] = [fixed.pick(choice), variants.pick(choice)];
      const indexes = series.map(({ variant }) => cases.indexOf(variant, steps));
      const levelOf = ({ metric }: Field): number => metric.figures[indexes[0]].value ?? -Number.MAX_VALUE;
      const ranked = fields.toSorted((a, b) => levelOf(b) - levelOf(a));
      const shown = page.pick(choice).map((at) => ranked[at]);
      const figures = shown.flatMap(({ metric }) => indexes.map((index) => metric.figures[index]));
      const decimals = sharedDecimals(figures, unit);
      const barAt = (row: number, at: number): Bar => {
        const [figure, part] = [shown[row].metric, shown[row].share].map((metric) => metric?.figures[indexes[at]]);
        const known = figure ?? { value: null, interval: null };
        const hasPart = part !== undefined && part.value !== null;
        const name = [shown[row].label, cases.name(series[at].variant, steps)].filter(Boolean).join(", ");
        return {
          figure: known,
          text:
            formatFigure(known, unit, decimals) +
            (hasPart ? ` (${shareText(part, formatFigure(part, "probability", 0))})` : ""),
          tip: [
            name,
            formatEstimate(known, unit),
            ...(hasPart ? [`${formatEstimate(part, "probability")} of the whole`] : []),
          ].join("\n"),
        };
      };
      return {
        title: unit === "probability" ? `Chance of “${label}”` : `Average ${label}`,
        caption: sentences(
          pointCaption(cases, steps, cases.axes),
          fields[0].share && "Each one’s share of the whole is in brackets.",
          intervalCaption(figures, "Short lines"),
          ...extremesNote(figures, unit),
        ),
        plot: barsPlot({ rows: shown.map((field) => field.label), series, unit, barAt }, width),
      };
    },
  };
}

/** What each variant does to each field, with the paired intervals. */
export function recordDifferencesChart(cases: Cases, label: string, fields: Field[]): Chart {
  const { unit, controls, fixed, variants, page } = pickersFor(cases, fields);
  return {
    kind: "differences",
    controls,
    draw(choice, width): Drawing {
      const [steps, series] = [fixed.pick(choice), variants.pick(choice).slice(1)];
      const shown = page.pick(choice).map((at) => fields[at]);
      const bars = shown.map((field) => {
        const here = cases
          .comparisonsOf(field.measure.name)
          .filter(({ point }) => cases.indexOf(0, cases.stepsOf(point)) === cases.indexOf(0, steps));
        return series.map(({ variant, label: name }): Bar => {
          const comparison = here.find((each) => cases.variantOf(each.variant) === variant);
          const figure = comparison ? changeOf(comparison) : { value: null, interval: null };
          return {
            figure,
            text: formatChange(figure, unit),
            tip: `${field.label}\n${name}\t${beforeAndAfter(cases, comparison)}`,
          };
        });
      });
      const rows = shown.map((field) => field.label);
      return {
        title: unit === "probability" ? `Change in the chance of “${label}”` : `Change in average ${label}`,
        caption: sentences(
          againstCaption(cases, unit),
          pointCaption(cases, steps, cases.axes),
          intervalCaption(
            bars.flat().map(({ figure }) => figure),
            "Short lines",
          ),
        ),
        plot: barsPlot({ rows, series, unit, changes: true, dots: true, barAt: (row, at) => bars[row][at] }, width),
      };
    },
  };
}
