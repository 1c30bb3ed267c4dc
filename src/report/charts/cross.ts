import { formatEstimate } from "../../analysis/format.ts";
import type { Cross } from "../../analysis/result.ts";
import { type Cases, distinct } from "../cases.ts";
import { crossedMeasures, crossTitle, JOINT_BINNING, jointOf } from "../joint.ts";
import { chance } from "../metric.ts";
import { crossTable } from "../tables/cross.ts";
import { partCell } from "../tables/distribution.ts";
import { type Chart, type Drawing, sentences } from "./chart.ts";
import { controlsOf, pointCaption, pointPicker, variantPicker } from "./controls.ts";
import { heatPlot, type Patch } from "./heat.ts";

/** How often each pair of values comes up together. One panel a variant. */
export function crossChart(cases: Cases, cross: Cross): Chart | undefined {
  if (cross.cases.every(({ pmf }) => pmf.length === 0)) return undefined;
  const [fixed, variants] = [pointPicker(cases, crossedMeasures(cases, cross)[0], cases.axes), variantPicker(cases)];
  return {
    kind: "heat map",
    controls: controlsOf(fixed, variants),
    draw(choice, width): Drawing {
      const [steps, panels] = [fixed.pick(choice), variants.pick(choice)];
      const indexes = panels.map(({ variant }) => cases.indexOf(variant, steps));
      const { rows, columns, grids } = jointOf(cases, cross, indexes, JOINT_BINNING);
      const patchAt = (panel: number, row: number, column: number): Patch => {
        const { chances, counted } = grids[panel];
        const p = chances[row]?.[column] ?? 0;
        const figure = chance(p, counted);
        const where = `${rows.title} ${rows.labels[row]}, ${columns.title} ${columns.labels[column]}`;
        const text = p > 0 ? partCell(figure, 1).text : "";
        return { value: p, text, tip: `${where}\n${formatEstimate(figure, "probability")}` };
      };
      const [down, across] = [rows, columns].map(({ title, labels }) => ({
        title,
        labels: labels.length > 0 ? distinct(labels) : ["never counted"],
      }));
      const titles = panels.map(({ label }) => (cases.variants.length > 1 ? label : undefined));
      return {
        title: `Together: ${crossTitle(cases, cross)}`,
        caption: sentences(
          pointCaption(cases, steps, cases.axes),
          "Each cell is the chance of both at once. Darker is likelier.",
        ),
        plot: heatPlot({ rows: down, columns: across, panels: titles, unit: "probability", patchAt }, width),
        tables:
          cases.axes.length > 0 ? (whole) => indexes.map((index) => crossTable(cases, cross, index, whole)) : undefined,
      };
    },
  };
}
