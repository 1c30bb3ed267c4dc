// Pieces of Vega-Lite that several kinds of plot share.
import { marginOf, type Quantity, type Unit } from "../../analysis/format.ts";
import type { ChartLayer, Layered, Plot } from "./chart.ts";
import { INK, LINE_HEIGHT, textWidth, wrapText } from "./theme.ts";

type Encoding = NonNullable<Layered["encoding"]>;
type Axis = NonNullable<Extract<NonNullable<Encoding["x"]>, { axis?: unknown }>["axis"]>;
type Color = NonNullable<Encoding["color"]>;

/** One of the things that a plot compares. */
export interface Series {
  label: string;
  color: string;
  shape?: string;
}

export const TIP = { tooltip: { field: "tip" } };
const LINES = "split(datum.label, '\\n')";

export function singlePlot(width: number, height: number, layer: ChartLayer[]): Layered {
  return { width, height, autosize: { type: "fit-x", contains: "content" }, layer };
}

const PANEL_GAP = 22;

/** Small multiples. Their sizes are the caller's to work out, since Vega-Lite cannot fit them to a width. */
export function panelPlot(panels: Layered[], columns: number): Plot {
  return { concat: panels, columns, spacing: PANEL_GAP, align: "each" };
}

/** As many panels to a row as fit, evened out over the rows. */
export function panelColumns(count: number, room: number, narrowest: number): number {
  const most = Math.max(1, Math.floor((room + PANEL_GAP) / (narrowest + PANEL_GAP)));
  return Math.ceil(count / Math.ceil(count / most));
}

export const panelWidth = (room: number, columns: number): number =>
  Math.floor((room - PANEL_GAP * (columns - 1)) / columns);

export function panelTitle(text: string | undefined, width: number): Layered["title"] {
  return text === undefined ? undefined : { text: wrapText(text, width, 13, true), frame: "group", offset: 8 };
}

export interface AxisLabels {
  /** Their lines are joined by newlines. */
  texts: string[];
  width: number;
  lines: number;
}

export function fitLabels(labels: string[], room: number): AxisLabels {
  const wrapped = labels.map((label) => wrapText(label, room));
  const seen = new Map<string, number>();
  // Rows that read alike are kept apart by spaces of no width.
  const unique = (text: string): string => {
    const count = seen.get(text) ?? 0;
    seen.set(text, count + 1);
    return text + "\u200b".repeat(count);
  };
  return {
    texts: wrapped.map((lines) => unique(lines.join("\n"))),
    width: Math.ceil(wrapped.flat().reduce((most, line) => Math.max(most, textWidth(line)), 0)),
    lines: wrapped.reduce((most, { length }) => Math.max(most, length), 1),
  };
}

/** For rows, whose labels may have several lines. A title too long for their height is left to the chart's own. */
export function rowAxis(title?: string, height = 0): Axis {
  return {
    title: title !== undefined && textWidth(title) <= height ? title : null,
    domain: false,
    ticks: false,
    labelColor: INK,
    labelExpr: LINES,
    labelLineHeight: LINE_HEIGHT,
    labelOffset: { expr: `${-LINE_HEIGHT / 2} * (length(${LINES}) - 1)` },
    labelPadding: 8,
  };
}

export function columnAxis(title: string[] | null, angle: number): Axis {
  return { ...rowAxis(), title, labelOffset: 0, labelAngle: angle, labelPadding: 6 };
}

export function valueAxis(unit: Unit, ticks: number): Axis {
  return { title: null, domain: false, ticks: false, tickCount: ticks, ...(unit === "probability" && { format: "%" }) };
}

export function numberAxis(title: string, values: number[], width: number): Axis {
  const longest = Math.max(...[values[0], values[values.length - 1]].map((value) => textWidth(String(value ?? 0))));
  const room = Math.floor((width - 50) / (Math.min(longest, 70) + 22));
  const whole = values.every(Number.isInteger);
  const even = values.every((value, at) => at < 2 || value - values[at - 1] === values[1] - values[0]);
  const count = values[values.length - 1] - values[0] + 1;
  const ticks = whole && !even && count <= room ? Array.from({ length: count }, (_, at) => values[0] + at) : values;
  return {
    title: wrapText(title, width - 60),
    grid: false,
    labelOverlap: true,
    labelFlush: false,
    ...(whole && { tickMinStep: 1, format: ",d" }),
    ...(whole && (even || count <= room) && ticks.length <= room
      ? { values: ticks }
      : { tickCount: Math.max(2, Math.min(10, room)) }),
  };
}

/** A mark and the space around it. */
const SYMBOL_ROOM = 36;

export interface Legend {
  /** What each series is called in the `series` field: its label, in as many lines as it needs. */
  keys: string[];
  color: Color;
}

/** Colours by the `series` field, with a legend that fits the width when there is more than one. */
export function legendOf(series: Series[], width: number, title?: string, always = false): Legend {
  const { texts: keys } = fitLabels(
    series.map(({ label }) => label),
    Math.max(100, width - SYMBOL_ROOM),
  );
  const widths = keys.map((key) => Math.max(...key.split("\n").map((line) => textWidth(line))) + SYMBOL_ROOM);
  const fits = (columns: number): boolean => {
    const widest = Array.from({ length: columns }, (_, at) => Math.max(...widths.filter((_, i) => i % columns === at)));
    return widest.reduce((a, b) => a + b) <= width;
  };
  const columns = keys.map((_, at) => keys.length - at).find(fits) ?? 1;
  const legend = { title: title === undefined ? null : wrapText(title, width), columns, labelExpr: LINES };
  const scale = { domain: keys, range: series.map(({ color }) => color) };
  return {
    keys,
    color: { field: "series", type: "nominal", scale, legend: keys.length > 1 || always ? legend : null },
  };
}

/** Unseen strips that show one tooltip for all that stands at an x. `spots` are ascending. */
export function hoverStrips(spots: { x: number; tip: string }[], [low, high]: number[]): ChartLayer {
  const values = spots.map(({ x, tip }, at) => ({
    x: at === 0 ? low : (spots[at - 1].x + x) / 2,
    x2: at === spots.length - 1 ? high : (x + spots[at + 1].x) / 2,
    tip,
  }));
  return {
    data: { values },
    mark: { type: "rect", fill: INK, opacity: 0 },
    encoding: { x: { field: "x", type: "quantitative" }, x2: { field: "x2" }, ...TIP },
  };
}

/** A heading and a line for each figure, which needs no label when it is alone. */
export function tipOf(heading: string, lines: [label: string, figure: string][]): string {
  return [heading, ...lines.map((line) => (lines.length > 1 ? line.join("\t") : line[1]))].join("\n");
}

export function areIntervalsSeen(figures: Quantity[]): boolean {
  const [least, most] = extent(figures.flatMap(({ value }) => value ?? []));
  return figures.some(({ interval }) => interval && interval[1] - interval[0] > (most - least || Math.abs(most)) / 60);
}

/** What to call the marks that show intervals. */
export function intervalCaption(figures: Quantity[], marks: string): string {
  if (figures.every((figure) => marginOf(figure) === 0)) return "";
  return areIntervalsSeen(figures) ? `${marks} are 95% intervals.` : "The 95% intervals are too narrow to see.";
}

export const plotHeight = (width: number): number => Math.round(Math.min(280, Math.max(190, width * 0.42)));

export function extent(values: number[]): [low: number, high: number] {
  if (values.length === 0) return [0, 1];
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}
