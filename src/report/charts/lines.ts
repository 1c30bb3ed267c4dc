import type { Quantity, Unit } from "../../analysis/format.ts";
import { listed } from "../../analysis/wording.ts";
import { type ChartLayer, type Drawing, sentences } from "./chart.ts";
import { overlapsOf } from "./overlaps.ts";
import { extent, hoverStrips, legendOf, numberAxis, plotHeight, type Series, singlePlot, valueAxis } from "./parts.ts";
import { INK, RULE } from "./theme.ts";

export interface Lines {
  /** Ascending. */
  xs: number[];
  xTitle: string;
  series: Series[];
  legendTitle?: string;
  unit: Unit;
  /** They are changes, so chances are in points, zero is marked, and the series are named even when there is one. */
  changes?: boolean;
  /** How one point leads to the next. Columns stand side by side instead, within this width. */
  join?: "step-after" | "step-before" | { columns: number };
  figureAt(x: number, series: number): Quantity | undefined;
  tipAt(x: number): string;
}

export const MOST_ON_A_LINE = 300;
const STROKE = 2;
/** How much wider a line is than one on top of it, and than the top of a stack. */
const WIDER = { each: 4, most: 13 };
const MARKER = 6.5;

/** Lines over a number line, each within the band of its intervals. The caption finds any that others cover. */
export function linesPlot(lines: Lines, width: number): Pick<Drawing, "plot" | "caption"> {
  const { xs, series, unit, changes, join } = lines;
  const scale = changes && unit === "probability" ? 100 : 1;
  const slot = typeof join === "object" ? join.columns : 0;
  const filled = slot * (series.length > 2 ? 0.72 : 0.82);
  const thickness = filled / series.length;
  const { keys, color } = legendOf(series, width - 50, lines.legendTitle, changes);
  const rows = keys.map((key, seriesAt) =>
    xs.map((x, at) => {
      const { value = null, interval = null } = lines.figureAt(at, seriesAt) ?? {};
      const y = value === null ? null : value * scale;
      const [low, high] = interval?.map((end) => end * scale) ?? [y, y];
      const middle = x - filled / 2 + (seriesAt + 0.5) * thickness;
      const sides = slot > 0 && { left: middle - thickness / 2, right: middle + thickness / 2 };
      return { series: key, x: middle, y, low, high, ...sides };
    }),
  );
  const values = rows.flat();
  const [first, last] = extent(xs);
  const margin = slot * 0.6 || (last - first) * 0.02 || 1;
  const domain = [first - margin, last + margin];
  const [least, most] = extent(values.flatMap(({ y }) => y ?? []));
  const x = {
    field: "x",
    type: "quantitative",
    scale: { domain, nice: false, zero: false },
    axis: numberAxis(lines.xTitle, xs, width),
  } as const;
  // Zero is left out only where it would flatten the lines.
  const zero = changes || slot > 0 || least < most * 0.7 || least === most;
  const axis = valueAxis(scale === 1 ? unit : "number", 5);
  const y = { field: "y", type: "quantitative", scale: { zero }, axis } as const;
  const range = { x, y: { ...y, field: "low" }, y2: { field: "high" } };
  const uncertain = values.some(({ low, high }) => low !== high);
  const [bottom, top] = extent([...values.flatMap(({ low, high }) => [low ?? least, high ?? most]), zero ? 0 : least]);
  const heights = series.map(({ label }, at) => ({ label, ys: rows[at].map((row) => row.y) }));
  const { depths, caption } = slot > 0 ? { depths: [], caption: "" } : overlapsOf(heights, xs, top - bottom);
  const absent = heights.filter(({ ys }) => ys.every((each) => each === null)).map(({ label }) => `“${label}”`);

  const columns = (): ChartLayer[] => {
    const encoding = { x: { ...x, field: "left" }, x2: { field: "right" }, y, y2: { datum: 0 }, color };
    const whiskers: ChartLayer = { mark: { type: "rule", color: INK, opacity: 0.6 }, encoding: range };
    return [{ mark: "rect", encoding }, ...(uncertain ? [whiskers] : [])];
  };
  const curves = (): ChartLayer[] => {
    const interpolate = typeof join === "string" ? join : "linear";
    const step = Math.min(WIDER.each, WIDER.most / Math.max(...depths));
    const legend = "legend" in color ? color.legend : null;
    const shapes = { domain: keys, range: series.map(({ shape = "circle" }) => shape) };
    const shape = { field: "series", type: "nominal", scale: shapes, legend } as const;
    const band: ChartLayer = { mark: { type: "area", opacity: 0.18, interpolate }, encoding: { ...range, color } };
    const strokes = [...new Set(depths)]
      .sort((a, b) => b - a)
      .flatMap((depth): ChartLayer[] => {
        const transform = [{ filter: { field: "depth", equal: depth } }];
        const strokeWidth = STROKE + depth * step;
        const line = { type: "line", strokeWidth, strokeJoin: "round", strokeCap: "round", interpolate } as const;
        const point = { type: "point", filled: true, size: (MARKER + depth * step) ** 2, opacity: 1 } as const;
        return [
          { transform, mark: line, encoding: { x, y, color } },
          ...(xs.length <= width / 14 ? [{ transform, mark: point, encoding: { x, y, color, shape } }] : []),
        ];
      });
    return [...(uncertain ? [band] : []), ...strokes];
  };
  const level: ChartLayer = { data: { values: [{ y: 0 }] }, mark: { type: "rule", color: RULE }, encoding: { y } };
  const spots = xs.map((each, at) => ({ x: each, tip: lines.tipAt(at) }));
  const plot = singlePlot(width, plotHeight(width), [
    ...(changes ? [level] : []),
    {
      data: { values: rows.flatMap((own, at) => own.map((row) => ({ ...row, depth: depths[at] }))) },
      layer: slot > 0 ? columns() : curves(),
    },
    hoverStrips(spots, domain),
  ]);
  const lacking = absent.length > 0 && keys.length > 1 && `There are no figures for ${listed(absent)}.`;
  return { plot, caption: sentences(caption, lacking) };
}
