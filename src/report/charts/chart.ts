import type { TopLevelSpec } from "vega-lite";
import type { ReportTable } from "../table.ts";
import { CONFIG, PAPER, wrapText } from "./theme.ts";

/** Something that the reader picks. Keys are ours, never the user's. */
export interface Control {
  key: string;
  /** A control without one is a row of buttons; with one, a menu. */
  label?: string;
  options: string[];
  initial: number;
  /** For each option, what the caption must say when it is picked, since files and paper have no menus. */
  captions?: string[];
  /** Every chart on the page follows it. */
  shared?: boolean;
}

/** The option picked, for each control's key. */
export type Choice = Record<string, number>;

export type Layered = Extract<TopLevelSpec, { layer: unknown }>;
export type ChartLayer = Layered["layer"][number];
export type Plot = Layered | Extract<TopLevelSpec, { concat: unknown }>;

export interface Drawing {
  title: string;
  caption: string;
  /** The user's words appear in it only as values: never in a field's name or in an expression of ours. */
  plot: Plot;
  /** The figures behind it, where the page has no other table of them. */
  tables?: (whole: boolean) => ReportTable[];
}

export interface Chart {
  kind: string;
  controls: Control[];
  /** The options of its `view` control that each get a file, and the words for their names. */
  views?: string[];
  draw(choice: Choice, width: number): Drawing;
}

/** The drawing, with what its menus leave out in its caption. */
export function drawingOf(chart: Chart, choice: Choice, width: number): Drawing {
  const drawing = chart.draw(choice, width);
  const leftOut = chart.controls.map(({ key, captions }) => captions?.[choice[key]]);
  return { ...drawing, caption: sentences(drawing.caption, ...leftOut) };
}

export function initialChoice({ controls }: Chart): Choice {
  return Object.fromEntries(controls.map(({ key, initial }) => [key, initial]));
}

/**
 * Vega-Lite quotes a scale's labels in an expression, where Vega takes "if", "constructor" and the like for names
 * despite the quotes. A space after them does not show.
 */
function guarded(plot: Plot): Plot {
  const mistaken = (value: unknown): boolean =>
    typeof value === "string" && (value === "if" || value in Object.prototype);
  return JSON.parse(JSON.stringify(plot, (_, value) => (mistaken(value) ? `${value} ` : value)));
}

export const BARE_MARGIN = 2;

/** For a page, which shows the title and caption itself. */
export function bareSpec({ plot }: Drawing): TopLevelSpec {
  return { background: "transparent", padding: BARE_MARGIN, ...guarded(plot), config: CONFIG };
}

const PICTURE_WIDTH = 860;
const MARGIN = 16;

/** For a file, which must explain itself. */
export function pictureOf(chart: Chart, choice: Choice, width = PICTURE_WIDTH): { title: string; spec: TopLevelSpec } {
  const { title, caption, plot } = drawingOf(chart, choice, width);
  const spec: TopLevelSpec = {
    $schema: "https://vega.github.io/schema/vega-lite/v6.json",
    title: {
      text: wrapText(title, width, 16, true),
      subtitle: caption ? wrapText(caption, width) : undefined,
      fontSize: 16,
      subtitleLineHeight: 16,
      subtitlePadding: 6,
      offset: 14,
    },
    background: PAPER,
    padding: MARGIN,
    ...guarded(plot),
    config: CONFIG,
  };
  return { title, spec };
}

/** Joins what there is to say into a caption. */
export const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" ");
