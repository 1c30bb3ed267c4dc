import { formatTogether, within } from "./format.ts";
import { type Labels, positionText } from "./labels.ts";
import type { Comparison, Distribution, MeasureHeading } from "./result.ts";
import { amount, inPoints, percent, points, upTo } from "./wording.ts";

type Figures = Omit<Comparison, "sentence">;

/** A comparison in plain words. `reshaped` says that the CDFs differ by more than noise. */
export function comparisonSentence(
  found: Figures,
  measure: MeasureHeading,
  labels: Labels,
  first: Distribution,
  second: Distribution,
  reshaped: boolean,
): string {
  const { outcome, position, shift } = found;
  const label = labels.measure(measure);
  const subject =
    outcome !== undefined
      ? `“${label}: ${labels.name(outcome)}”`
      : position !== undefined
        ? `${label} at ${positionText(measure, position)}`
        : label;
  const sentences = [headline(found, subject, labels)];
  if (reshaped && shift && !found.clear) {
    const change = `${points(Math.abs(shift.difference), halfWidthOf(second.held) || 0.002)} ${moreOrLess(shift.difference)}`;
    sentences.push(`The shape differs, though: ${upTo(Number(shift.value), measure.step)} is ${change} likely.`);
  }
  const [a, b] = [first.held, second.held];
  if (found.difference !== null && (a.interval[0] > b.interval[1] + 1e-9 || b.interval[0] > a.interval[1] + 1e-9)) {
    const [now, then] = formatTogether([b, a], "probability").map((text) => text.replace(" of trials", ""));
    sentences.push(`It is counted in ${now} of trials, against ${then}.`);
  }
  return sentences.join(" ");
}

function headline(found: Figures, subject: string, labels: Labels): string {
  const { before, after, difference, interval } = found;
  const [variant, against] = [found.variant, found.against].map((name) => `“${labels.name(name)}”`);
  if (before === null || after === null || difference === null) {
    const never = before === after ? `${variant} or ${against}` : after === null ? variant : against;
    return `With ${never}, ${subject} was never counted, so there is nothing to compare.`;
  }
  if (!interval) return `Too few trials counted ${subject} to compare ${variant} with ${against}.`;

  const margin = halfWidthOf({ interval });
  const chance = found.of === "probability";
  const figure = `the ${chance ? "chance" : "mean"} of ${subject}`;
  const [level, gap] = chance ? [percent, points] : [amount, amount];
  if (found.clear) {
    const unit = chance ? "probability" : "number";
    const figures = [Math.abs(difference), after, before].map((value) => within(value, margin, unit));
    const [size, now, then] = formatTogether(figures, unit);
    const change = chance
      ? `is ${inPoints(size)} ${moreOrLess(difference)} likely`
      : `averages ${size} ${moreOrLess(difference)}`;
    return `With ${variant}, ${subject} ${change} than with ${against} (${now} against ${then}).`;
  }
  if (margin === 0) return `With ${variant}, ${figure} is the same as with ${against} (${level(after)}).`;
  const largest = roundedUp(Math.max(-interval[0], interval[1]));
  return `With ${variant}, no difference from ${against} larger than ${gap(largest)} was found in ${figure}.`;
}

function moreOrLess(difference: number): string {
  return difference > 0 ? "more" : "less";
}

function halfWidthOf({ interval }: { interval: [number, number] }): number {
  return (interval[1] - interval[0]) / 2;
}

/** To two significant digits. */
function roundedUp(value: number): number {
  const unit = 10 ** (Math.floor(Math.log10(value)) - 1);
  return Math.ceil(value / unit) * unit;
}
