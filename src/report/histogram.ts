// Several distributions of numbers over one set of rows, trimmed and grouped until they can be read.
import type { Distribution } from "../analysis/result.ts";
import { upTo, valueText } from "../analysis/wording.ts";
import { tidy } from "../language/tidy.ts";
import { NEARLY_ONE } from "./metric.ts";

export interface Bin {
  label: string;
  /** The least and the greatest value in it. */
  low: number;
  high: number;
  /** Where it stands on a chart. */
  middle: number;
  /** It gathers a whole tail. */
  tail?: boolean;
}

export interface Chances {
  exactly: number[];
  atMost: number[];
  atLeast: number[];
}

export interface Histogram {
  bins: Bin[];
  /** One for each distribution. */
  chances: Chances[];
  /** How wide the bins are, where values were grouped. */
  width?: number;
  /** The ends of what is left, on each side that was trimmed. */
  below?: number;
  above?: number;
}

export interface Binning {
  /** Up to this many values are shown whole. */
  whole: number;
  /** Past that, each tail is trimmed while it holds less than this in every distribution. */
  tail: number;
  /** If more values than this are left, they are grouped. */
  most: number;
}

export const EVERY_VALUE: Binning = { whole: Number.POSITIVE_INFINITY, tail: 0, most: Number.POSITIVE_INFINITY };

/** With the measure's `step`, each value stands for all from it up to the next step, and the labels say so. */
export function histogramOf(distributions: Distribution[], binning: Binning, step?: number): Histogram {
  const seen = new Set<number>();
  for (const { pmf } of distributions) for (const { value } of pmf) seen.add(Number(value));
  const values = [...seen].sort((a, b) => a - b);
  const [from, to] = values.length > binning.whole ? bodyOf(distributions, binning.tail) : [-Infinity, Infinity];
  // A tail of one value is shown as itself.
  const first = Math.max(0, values.indexOf(from)) > 1 ? values.indexOf(from) : 0;
  const last = values.includes(to) && values.indexOf(to) < values.length - 2 ? values.indexOf(to) : values.length - 1;
  const body = values.slice(first, last + 1);
  const width = body.length > binning.most ? roundWidth((values[last] - values[first]) / (binning.most * 0.8)) : 0;
  const bins = width > 0 ? grouped(body, width) : body.map(binOf);
  if (step) for (const bin of bins) bin.label = `${valueText(bin.low)} to ${upTo(bin.high, step)}`;
  const histogram: Histogram = { bins, chances: [], width: width || undefined };
  if (first > 0) {
    histogram.below = values[first];
    bins.unshift(tailOf(values[0], values[first - 1], upTo(values[first - 1], step)));
  }
  if (last < values.length - 1) {
    histogram.above = values[last];
    bins.push(tailOf(values[last + 1], values[values.length - 1], `${valueText(values[last + 1])} or more`));
  }
  histogram.chances = distributions.map((each) => chancesIn(bins, each));
  return histogram;
}

export const binOf = (value: number): Bin => ({ label: valueText(value), low: value, high: value, middle: value });
const tailOf = (low: number, high: number, label: string): Bin => ({ label, low, high, middle: low, tail: true });

function bodyOf(distributions: Distribution[], tail: number): [number, number] {
  const edge = (pmf: Distribution["pmf"]): number => {
    let passed = 0;
    return Number(
      pmf.find(({ p }) => {
        passed += p;
        return passed >= tail;
      })?.value,
    );
  };
  const filled = distributions.filter(({ pmf }) => pmf.length > 0);
  return [
    filled.reduce((least, { pmf }) => Math.min(least, edge(pmf)), Infinity),
    filled.reduce((most, { pmf }) => Math.max(most, edge(pmf.toReversed())), -Infinity),
  ];
}

/** The next 1, 2 or 5 times a power of ten. */
function roundWidth(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return tidy(power * ([1, 2, 5].find((step) => step * power >= least) ?? 10));
}

function grouped(values: number[], width: number): Bin[] {
  const whole = values.every(Number.isInteger);
  const bins: Bin[] = [];
  let current: number | undefined;
  for (const value of values) {
    const start = tidy(Math.floor(tidy(value / width)) * width);
    if (start !== current) bins.push({ ...binOf(value), middle: start + (whole ? width - 1 : width) / 2 });
    current = start;
    const bin = bins[bins.length - 1];
    bin.high = value;
    if (bin.low < value) bin.label = `${valueText(bin.low)} to ${valueText(value)}`;
  }
  return bins;
}

function chancesIn(bins: Bin[], { pmf }: Distribution): Chances {
  const exactly = bins.map(() => 0);
  let at = 0;
  for (const { value, p } of pmf) {
    while (Number(value) > bins[at].high) at++;
    exactly[at] += p;
  }
  return chancesOf(exactly);
}

/** From the shares of all the values in order. No chance is 1 unless it is certain. */
export function chancesOf(exactly: number[]): Chances {
  const filled = exactly.filter((p) => p > 0).length;
  return {
    exactly: exactly.map((p) => (p === 0 ? 0 : filled === 1 ? 1 : Math.min(p, NEARLY_ONE))),
    atMost: cumulative(exactly),
    atLeast: cumulative(exactly.toReversed()).reverse(),
  };
}

/** Running totals, which are 1 once nothing is left and never before. */
function cumulative(shares: number[]): number[] {
  const last = shares.findLastIndex((p) => p > 0);
  let total = 0;
  return shares.map((p, at) => {
    total += p;
    return last >= 0 && at >= last ? 1 : Math.min(total, NEARLY_ONE);
  });
}
