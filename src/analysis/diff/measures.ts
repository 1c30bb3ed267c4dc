// One row for each measure: where it moved most, and from what to what.
import { compare, figureOf } from "../compare.ts";
import { marginOf } from "../format.ts";
import { type Labels, positionText } from "../labels.ts";
import { type Observed, sampleOf } from "../observed.ts";
import type { CaseName, Comparison, Estimate, MeasureChange, MeasureHeading } from "../result.ts";
import { percent, upTo, valueText } from "../wording.ts";

/** What rounding alone can do to a solved chance, as a baseline records it. */
const ROUNDING = 1e-9;

/** A measure in one case, as it was and as it is. */
export interface Sides extends CaseName {
  before: Observed;
  after: Observed;
}

export function compareSides({ point, before, after }: Sides, measure: MeasureHeading, labels: Labels): Comparison[] {
  return compare({ variant: "after", against: "before", point }, measure, before, after, labels);
}

/** Of a measure's outcomes or positions in one case, the one that moved most. Nothing if its kind has changed. */
export function changeIn(
  { variant, point, before, after }: Sides,
  measure: MeasureHeading,
  comparisons: Comparison[],
  labels: Labels,
): MeasureChange | undefined {
  const weight = ({ difference, position }: Comparison): number =>
    Math.abs(difference ?? 0) *
    Math.min(...[before, after].map((side) => sampleOf(side, position).distribution.held.value));
  const [most] = comparisons.toSorted((a, b) => Number(b.clear) - Number(a.clear) || weight(b) - weight(a));
  if (!most) return undefined;
  const { outcome, position, of, difference, interval, clear, shift } = most;
  const remarks: string[] = [];
  let size = comparisons.reduce((largest, each) => Math.max(largest, each.difference === null ? 0 : each.size), 0);
  if (!clear && most.size > 0 && shift && of === "mean")
    remarks.push(
      `its shape changed, most ${measure.step ? `in the chance of ${upTo(Number(shift.value), measure.step)}` : `at ${valueText(shift.value)}`}`,
    );

  // A mean can stand still while the share of trials that it speaks for moves.
  const [often] = [...new Set([undefined, ...comparisons.map((each) => each.position)])]
    .map((at) => ({ at, held: [before, after].map((side) => sampleOf(side, at).distribution.held) }))
    .map((each) => ({ ...each, gap: gapBetween(each.held) }))
    .sort((a, b) => b.gap - a.gap);
  if (often.gap > ROUNDING + before.unresolved + after.unresolved) {
    const what = often.at === undefined ? "counted" : `${positionText(measure, often.at)} is reached`;
    const margin = Math.max(...often.held.map(marginOf));
    const [then, now] = often.held.map(({ value }) => percent(value, margin));
    remarks.push(`${what} in ${then} of trials before, and in ${now} after`);
    size = Math.max(size, often.gap);
  }
  return {
    measure: measure.name,
    label: labels.measure(measure),
    variant,
    point,
    outcome,
    position,
    positionLabel: position === undefined ? undefined : positionText(measure, position),
    of,
    before: figureOf(most, sampleOf(before, position)),
    after: figureOf(most, sampleOf(after, position)),
    difference,
    interval,
    size,
    remarks,
    compared: 1,
    moved: Number(clear || size > 0),
  };
}

/** Between two intervals. Negative where they overlap. */
function gapBetween([{ interval: a }, { interval: b }]: Estimate[]): number {
  return Math.max(a[0] - b[1], b[0] - a[1]);
}

/** Each measure in the case where it moved most, and the measures by how far any of their chances moved. */
export function largestOfEach(changes: MeasureChange[]): MeasureChange[] {
  const rows = new Map<string, MeasureChange>();
  const sure = ({ difference, interval }: MeasureChange): number =>
    interval ? Math.max(interval[0], -interval[1], 0) : Math.abs(difference ?? 0);
  for (const change of changes) {
    const row = rows.get(change.measure);
    if (!row) {
      rows.set(change.measure, change);
      continue;
    }
    const isLarger = (change.moved - Math.sign(row.moved) || sure(change) - sure(row) || change.size - row.size) > 0;
    rows.set(change.measure, {
      ...(isLarger ? change : row),
      size: Math.max(row.size, change.size),
      compared: row.compared + change.compared,
      moved: row.moved + change.moved,
    });
  }
  return [...rows.values()].sort((a, b) => Math.sign(b.moved) - Math.sign(a.moved) || b.size - a.size);
}
