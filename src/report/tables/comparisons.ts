import {
  exactly,
  extremesNote,
  formatChange,
  formatFigure,
  NOTHING,
  type Quantity,
  sharedDecimals,
  type Unit,
  within,
} from "../../analysis/format.ts";
import { groupedBy } from "../../analysis/grouped.ts";
import { type Labels, positionText } from "../../analysis/labels.ts";
import type { Comparison, Matchup, MeasureChange } from "../../analysis/result.ts";
import { upTo, valueText } from "../../analysis/wording.ts";
import type { Cases } from "../cases.ts";
import { cellOf, chanceOf, meanOf } from "../metric.ts";
import { type ReportTable, type Row, words } from "../table.ts";

export const unitOf = ({ of }: Pick<Comparison, "of">): Unit => (of === "probability" ? "probability" : "number");
export const changeOf = ({ difference, interval }: Pick<Comparison, "difference" | "interval">): Quantity => ({
  value: difference,
  interval,
});

/** The two figures that were compared, with their own intervals. */
export function sidesOf(cases: Cases, comparison: Comparison): [before: Quantity, after: Quantity] {
  const { point, measure, outcome, position, of, against, variant } = comparison;
  const side = (name: string): Quantity => {
    const from = cases.at(cases.variantOf(name), cases.stepsOf(point));
    const summary = from.measures[measure];
    const distribution = position === undefined ? summary : summary.series?.[position];
    if (!distribution) return { value: null, interval: null };
    return of === "probability" && position === undefined
      ? chanceOf(outcome ?? true, distribution, from)
      : meanOf(distribution);
  };
  return [side(against), side(variant)];
}

/** The change, with its margin and unit. */
export function changeText(comparison: Pick<Comparison, "of" | "difference" | "interval">): string {
  const text = formatChange(changeOf(comparison), unitOf(comparison), true);
  return comparison.of === "probability" && comparison.difference !== null ? `${text} points` : text;
}

/** Where the chance of a value or less moves most, and by how many points. */
function shiftText({ shift, point, measure }: Comparison, cases: Cases): string {
  if (!shift || Math.abs(shift.difference) < 1e-12) return NOTHING;
  const { trials } = cases.at(0, cases.stepsOf(point));
  const margin = trials > 0 ? 1 / Math.sqrt(trials) : 0.001;
  const { value, difference } = shift;
  const change = formatChange(within(difference, margin, "number"), "probability");
  const step = cases.result.measures.find(({ name }) => name === measure)?.step;
  if (step) return `${change} ${upTo(Number(value), step)}`;
  return `${change} at ${cases.labels.name(valueText(value))}`;
}

/** What was compared: the measure, and its outcome or position. */
function subjectOf({ result, labels }: Cases, { measure, outcome, position }: Comparison): string {
  const info = result.measures.find(({ name }) => name === measure);
  const positionLabel = position === undefined ? undefined : positionText(info ?? {}, position);
  return subjectText({ label: info?.label ?? measure, outcome, positionLabel }, labels);
}

export function subjectText(
  { label, outcome, positionLabel }: Pick<MeasureChange, "label" | "outcome" | "positionLabel">,
  labels: Labels,
): string {
  if (outcome !== undefined) return `${label}: ${labels.name(outcome)}`;
  return positionLabel ? `${label}, ${positionLabel}` : label;
}

/** Variant by variant, and in a sweep measure by measure. */
export function comparisonsTable(cases: Cases, comparisons: Comparison[]): ReportTable {
  const { axes, variants } = cases;
  const swept = axes.length > 0;
  const shifted = comparisons.some(({ shift }) => shift);
  const chances = comparisons.flatMap((each) => (each.of === "probability" ? sidesOf(cases, each) : []));
  const rowOf = (comparison: Comparison): Row => {
    const steps = cases.stepsOf(comparison.point);
    const [sides, unit] = [sidesOf(cases, comparison), unitOf(comparison)];
    const subject = subjectOf(cases, comparison);
    const variant = variants[cases.variantOf(comparison.variant)];
    return {
      group: swept ? `${variant}: ${subject}` : variant,
      cells: [
        ...(swept ? axes.map(({ at, labels }) => words(labels[steps[at]])) : [words(subject)]),
        ...sides.map((side) => cellOf(side, unit, sharedDecimals(sides, unit))),
        { text: changeText(comparison), value: comparison.difference },
        ...(shifted ? [words(shiftText(comparison, cases))] : []),
      ],
    };
  };
  return {
    columns: [
      ...(swept ? axes.map(({ title }) => ({ title, words: true })) : [{ title: "measure", words: true }]),
      { title: variants[0] },
      { title: "variant" },
      { title: "change" },
      ...(shifted ? [{ title: "largest CDF shift (points)", minor: true }] : []),
    ],
    grouping: "what changes",
    rows: groupedBy(comparisons.map(rowOf), ({ group }) => group).flat(),
    notes: extremesNote(chances, "probability"),
  };
}

export const byChange = (a: Comparison, b: Comparison): number =>
  Math.abs(b.difference ?? 0) - Math.abs(a.difference ?? 0);

/** For each variant, the measures that it changes most, each in the cases where it changes most. */
export function largestChanges({ result }: Cases, measures: number, points: number): Comparison[] {
  const clear = result.comparisons.filter((each) => each.clear);
  return groupedBy(clear, ({ variant }) => variant).flatMap((own) =>
    groupedBy(own, ({ measure }) => measure)
      .slice(0, measures)
      .flatMap((alike) => {
        const [{ outcome, position }] = alike.sort(byChange);
        return alike.filter((each) => each.outcome === outcome && each.position === position).slice(0, points);
      }),
  );
}

export function rankingTable(
  { rows, ranking, equilibrium, dominated, intervals }: Matchup,
  labels: Labels,
): ReportTable {
  // Both figures come from the matrix, and are known about as well as its cells.
  const margin = Math.max(...intervals.flatMap((row) => Math.max(...row.map(([low, high]) => (high - low) / 2))));
  const wins = ranking.map(({ score }) => within(score, margin, "probability"));
  return {
    columns: [
      { title: "option", words: true },
      { title: "wins", bar: 1 },
      { title: "best mix" },
      { title: "outdone by", words: true },
    ],
    rows: ranking.map(({ option }, at) => {
      const share = equilibrium.find((each) => each.option === option)?.share ?? 0;
      const better = dominated.filter((each) => each.option === option).map(({ by }) => labels.value(rows, by));
      return {
        cells: [
          words(labels.value(rows, option)),
          cellOf(wins[at], "probability", 1),
          { text: formatFigure(exactly(share), "probability", 0), value: share },
          words(better.join(", ")),
        ],
      };
    }),
    notes: [
      "Wins are against all the others, taking each seat half the time. No single option beats the best mix. One that is outdone does no better than that other against anything.",
      ...extremesNote(wins, "probability"),
    ],
  };
}
