import type { Quantity, Unit } from "../../analysis/format.ts";
import type { ChartLayer, Plot } from "./chart.ts";
import { extent, fitLabels, legendOf, rowAxis, type Series, singlePlot, TIP, valueAxis } from "./parts.ts";
import { INK, LINE_HEIGHT, RULE, textWidth } from "./theme.ts";

export interface Bar {
  figure: Quantity;
  text: string;
  tip: string;
}

export interface Bars {
  rows: string[];
  series: Series[];
  unit: Unit;
  /** The bars are changes, so chances are in points, and the series are named even when there is one. */
  changes?: boolean;
  /** A dot on a thin stem, in place of each bar. */
  dots?: boolean;
  /** The series share one line in each row, since their bars never meet. */
  oneLine?: boolean;
  barAt(row: number, series: number): Bar | undefined;
}

/** Level bars from zero, each with its interval and its figure. */
export function barsPlot({ rows, series, unit, changes, dots, oneLine, barAt }: Bars, width: number): Plot {
  const labels = fitLabels(rows, Math.min(260, width * 0.36));
  const scale = changes && unit === "probability" ? 100 : 1;
  const room = width - labels.width - 16;
  const legend = legendOf(series, room, undefined, changes);
  const values = labels.texts.flatMap((row, rowAt) =>
    legend.keys.flatMap((key, seriesAt) => {
      const bar = barAt(rowAt, seriesAt);
      if (!bar) return [];
      const value = (bar.figure.value ?? 0) * scale;
      const [low, high] = bar.figure.interval?.map((end) => end * scale) ?? [value, value];
      const left = value < 0;
      const unknown = bar.figure.value === null && { unknown: true };
      return [
        { row, series: key, value, low, high, end: left ? low : high, left, text: bar.text, tip: bar.tip, ...unknown },
      ];
    }),
  );
  const [least, most] = extent([0, ...values.flatMap(({ low, high }) => [low, high])]);
  const gap = dots ? 9 : 5;
  const marginOn = (left: boolean): number =>
    values.reduce(
      (widest, each) => (each.left === left ? Math.max(widest, textWidth(each.text) + gap + 6) : widest),
      0,
    );
  const span = most - least || 1;
  const perPixel = span / Math.max(30, room - marginOn(true) - marginOn(false));
  const domain = [least - marginOn(true) * perPixel, least + span + marginOn(false) * perPixel];
  const ticks = Math.max(2, Math.round(room / 110));
  const axis = valueAxis(scale === 1 ? unit : "number", ticks);
  // The room left for the figures is no reason to label a chance above 100%.
  if (unit === "probability" && !changes && domain[1] > 1)
    axis.values = ticks > 3 ? [0, 0.25, 0.5, 0.75, 1] : [0, 0.5, 1];
  const x = { type: "quantitative", scale: { domain, nice: false, zero: false }, axis } as const;
  const lanes = oneLine ? 1 : series.length;
  const thickness = lanes > 1 || dots ? 15 * lanes : 20;
  const step = Math.max(thickness + (lanes > 1 ? 14 : 10), labels.lines * LINE_HEIGHT + 8);
  const place = {
    y: {
      field: "row",
      type: "nominal",
      scale: { domain: labels.texts, paddingInner: 1 - thickness / step, paddingOuter: (1 - thickness / step) / 2 },
      axis: rowAxis(),
    },
    ...(lanes > 1 && {
      yOffset: { field: "series", scale: { domain: legend.keys, paddingInner: 0.1 } },
    }),
  } as const;
  const color = { ...legend.color, ...(oneLine && !changes && { legend: null }) };
  const at = { field: "value", stack: null, ...x };
  const body: ChartLayer[] = dots
    ? [
        { mark: { type: "rule", strokeWidth: 2, opacity: 0.35 }, encoding: { x: at, x2: { datum: 0 }, color } },
        {
          transform: [{ filter: "!datum.unknown" }],
          mark: { type: "circle", size: 80, opacity: 1 },
          encoding: { x: at, color },
        },
      ]
    : [{ mark: { type: "bar", cornerRadius: 1.5 }, encoding: { x: at, color } }];
  const marks: ChartLayer = {
    data: { values },
    encoding: { ...place, ...TIP },
    layer: [
      ...body,
      {
        mark: { type: "rule", color: INK, strokeWidth: 1.5 },
        encoding: { x: { field: "low", ...x }, x2: { field: "high" } },
      },
      {
        mark: {
          type: "text",
          align: { expr: "datum.left ? 'right' : 'left'" },
          dx: { expr: `datum.left ? -${gap} : ${gap}` },
        },
        encoding: { x: { field: "end", ...x }, text: { field: "text" } },
      },
    ],
  };
  const zero: ChartLayer = {
    data: { values: [{ value: 0 }] },
    mark: { type: "rule", color: RULE },
    encoding: { x: { field: "value", ...x } },
  };
  return singlePlot(width, step * rows.length, [marks, zero]);
}
