import { formatEstimate } from "../../analysis/format.ts";
import type { MeasureHeading } from "../../analysis/result.ts";
import { listed } from "../../analysis/wording.ts";
import { type Cases, distinct, type PointSteps, withStep } from "../cases.ts";
import { chancesOf } from "../histogram.ts";
import { chance, commonest, outcomesOf } from "../metric.ts";
import { shareCell } from "../tables/distribution.ts";
import { type Chart, type Drawing, sentences } from "./chart.ts";
import { controlsOf, pagePicker, pointCaption, pointPicker, stepPicker, variantPicker } from "./controls.ts";
import type { Series } from "./parts.ts";
import { type Stacks, stacksPlot } from "./stacks.ts";
import { colorAt, FIRST_TO_LAST, NAME_COLORS, OTHER_COLOR } from "./theme.ts";

const MOST_ROWS = 25;
const MOST_RANKED = 14;
/** A smaller share is thinner than the line between two. */
const LEAST_SEEN = 0.005;

/** The outcomes of a named measure as stacked shares, in their order. */
export function sharesChart(cases: Cases, measure: MeasureHeading): Chart {
  const { result, axes, variants } = cases;
  const [axis, ...others] = axes;
  const names = commonest(result, measure, measure.order ? MOST_RANKED : NAME_COLORS.length);
  const rest = outcomesOf(result, measure).length - names.length;
  const colorOf = (at: number): string => {
    if (at === names.length) return OTHER_COLOR;
    return measure.order ? colorAt(FIRST_TO_LAST, at / Math.max(1, names.length - 1)) : NAME_COLORS[at];
  };
  const outcomes = distinct([
    ...names.map((name) => cases.labels.name(name)),
    ...(rest > 0 ? [`${rest} more`] : []),
  ]).map((label, at): Series => ({ label, color: colorOf(at) }));
  const stackOf = (variant: number, steps: PointSteps): ReturnType<Stacks["stackAt"]> => {
    const summary = cases.at(variant, steps).measures[measure.name];
    const ps = outcomes.map(() => 0);
    for (const { value, p } of summary.pmf) ps[(names.indexOf(String(value)) + 1 || outcomes.length) - 1] += p;
    const { exactly } = chancesOf(ps);
    const lines = exactly.map((p, at) => `${outcomes[at].label}\t${formatEstimate(chance(p, summary), "probability")}`);
    return {
      shares: exactly.map((p) => ({ p, text: shareCell(p, summary, 0).text })),
      tip: [cases.name(variant, steps) || measure.label, ...lines].join("\n"),
    };
  };
  const [fixed, panels] = [pointPicker(cases, measure, others), variantPicker(cases)];
  const rows = axis
    ? stepPicker(axis, MOST_ROWS)
    : { ...pagePicker("page", "variants", variants, MOST_ROWS), caption: "" };
  return {
    kind: "shares",
    controls: axis ? controlsOf(fixed, panels, rows) : rows.controls,
    draw(choice, width): Drawing {
      const [start, shown, series] = [fixed.pick(choice), rows.pick(choice), panels.pick(choice)];
      const named = variants.length > 1;
      const stacks: Stacks = axis
        ? {
            rows: { title: axis.title, labels: shown.map((step) => axis.labels[step]) },
            panels: series.map(({ label }) => (named ? label : undefined)),
            outcomes,
            stackAt: (panel, row) => stackOf(series[panel].variant, withStep(start, axis, shown[row])),
          }
        : {
            rows: { labels: shown.map((variant) => (named ? variants[variant] : "")) },
            panels: [undefined],
            outcomes,
            stackAt: (_, row) => stackOf(shown[row], start),
          };
      const all = stacks.panels.flatMap((_, panel) => shown.map((_, row) => stacks.stackAt(panel, row).shares));
      const unseen = outcomes.filter((_, at) => all.every((shares) => shares[at].p < LEAST_SEEN));
      const rare = unseen.length > 0 && `Too rare to see here: ${listed(unseen.map(({ label }) => label))}.`;
      return {
        title: `Share of each outcome: ${measure.label}${axis ? `, by ${axis.title}` : ""}`,
        caption: sentences(pointCaption(cases, start, others), rows.caption, rare),
        plot: stacksPlot(stacks, width),
      };
    },
  };
}
