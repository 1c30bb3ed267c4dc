// What a chart cannot show at once, the reader picks from a menu.
import type { MeasureHeading } from "../../analysis/result.ts";
import { type Cases, type PointSteps, type SweptLine, withStep } from "../cases.ts";
import { somePositions } from "../tables/distribution.ts";
import type { Choice, Control } from "./chart.ts";
import { openingPoint } from "./opening.ts";
import type { Series } from "./parts.ts";
import { SERIES_COLORS, SERIES_SHAPES } from "./theme.ts";

export const MOST_SERIES = SERIES_COLORS.length;

export const seriesOf = (label: string, at: number): Series => ({
  label,
  color: SERIES_COLORS[at % MOST_SERIES],
  shape: SERIES_SHAPES[at % MOST_SERIES],
});

export interface Picker<T> {
  controls: Control[];
  pick(choice: Choice): T;
}

/** A menu for each of these axes. */
export function pointPicker(cases: Cases, measure: MeasureHeading, axes: SweptLine[]): Picker<PointSteps> {
  const start = axes.length > 0 ? openingPoint(cases, measure) : cases.points[0];
  return {
    controls: axes.map(({ at, title, labels }) => ({
      key: `axis${at}`,
      label: title,
      options: labels,
      initial: start[at],
    })),
    pick: (choice) => axes.reduce((steps, axis) => withStep(steps, axis, choice[`axis${axis.at}`]), start),
  };
}

/** `For sword, range 30.`, or nothing when nothing is held fixed. */
export function pointCaption(cases: Cases, steps: PointSteps, axes: SweptLine[]): string {
  return axes.length > 0 ? `For ${cases.describe(steps, axes)}.` : "";
}

/** Places in `labels`, `size` at a time. The first `kept` are on every page. */
export function pagePicker(key: string, label: string, labels: string[], size: number, kept = 0): Picker<number[]> {
  const [places, step] = [[...labels.keys()], size - kept];
  const pages = Array.from({ length: Math.ceil((places.length - kept) / step) }, (_, at) =>
    places.slice(kept + at * step, kept + (at + 1) * step),
  );
  const options = pages.map((page) =>
    [...new Set([page[0], page[page.length - 1]])].map((at) => labels[at]).join(" … "),
  );
  const captions = pages.map(({ length }) => `Shows ${kept + length} of the ${labels.length} ${label}.`);
  const control = { key, label: `${label}, ${size} of ${labels.length} at a time`, options, initial: 0, captions };
  return {
    controls: pages.length > 1 ? [control] : [],
    pick: (choice) => [...places.slice(0, kept), ...(pages[choice[key] ?? 0] ?? [])],
  };
}

export type VariantSeries = Series & { variant: number };

/** The first variant, and as many others as there are colours for. Charts turn the page together, so colours agree. */
export function variantPicker({ variants }: Cases): Picker<VariantSeries[]> {
  const { controls, pick } = pagePicker("variants", "variants", variants, MOST_SERIES, 1);
  return {
    controls: controls.map((control) => ({ ...control, shared: true })),
    pick: (choice) => pick(choice).map((variant, at) => ({ ...seriesOf(variants[variant], at), variant })),
  };
}

/** At most so many steps of an axis: numbers are thinned out, and names are paged. */
export function stepPicker(axis: SweptLine, most: number): Picker<number[]> & { caption: string } {
  const { numbers, labels, title, at } = axis;
  if (!numbers) return { ...pagePicker(`page${at}`, `values of ${title}`, labels, most), caption: "" };
  const ascending = numbers.map((_, step) => step).sort((a, b) => numbers[a] - numbers[b]);
  const steps = somePositions(ascending.length, most).map((place) => ascending[place]);
  const caption =
    steps.length < labels.length ? `Shows ${steps.length} of the ${labels.length} values of ${title}.` : "";
  return { controls: [], pick: () => steps, caption };
}

export const controlsOf = (...pickers: { controls: Control[] }[]): Control[] =>
  pickers.flatMap(({ controls }) => controls);
