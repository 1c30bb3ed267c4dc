// A recorded measure, read back as if it had just been played.
import { wilson } from "../intervals.ts";
import type { Observed } from "../observed.ts";
import type { Distribution, Interval, Share } from "../result.ts";
import { DECIMALS, type Recorded, type RecordedMeasure } from "./baseline.ts";

const Z = 1.96;
/** A mean is recorded to six digits. */
const MEAN_ROUNDING = 5e-6;

/** `now` lends its means where they differ from the record's by no more than rounding. */
export function recall(recorded: RecordedMeasure, trials: number, now: Observed): Observed {
  const series = recorded.series?.map((each, at) => distributionOf(each, trials, now.summary.series?.[at]));
  const summary = { ...distributionOf(recorded, trials, now.summary), kind: recorded.kind, series };
  return { summary, trials, unresolved: trials > 0 ? 0 : 10 ** -DECIMALS.exact, step: now.step, after: now.after };
}

function distributionOf({ held = 1, mean, cdf, shares }: Recorded, trials: number, now?: Distribution): Distribution {
  const pmf: Share[] =
    cdf?.map(([value, atMost], at) => ({ value, p: atMost - (cdf[at - 1]?.[1] ?? 0) })) ??
    shares?.map(([value, p]) => ({ value, p })) ??
    [];
  const count = Math.round(held * trials);
  const share = (p: number, of: number): Interval => (trials > 0 ? wilson(Math.round(p * of), of) : [p, p]);
  const known = { count, held: { value: held, interval: share(held, trials) }, percentiles: [], pmf };
  if (typeof pmf[0]?.value === "boolean") {
    const p = pmf.find(({ value }) => value)?.p ?? 0;
    return { ...known, mean: p, interval: share(p, count), sd: Math.sqrt(p * (1 - p)) };
  }
  if (mean === undefined) return { ...known, mean: null, interval: null, sd: null };
  const centre = now?.mean != null && Math.abs(now.mean - mean) <= MEAN_ROUNDING * Math.abs(mean) ? now.mean : mean;
  const sd = Math.sqrt(pmf.reduce((sum, { value, p }) => sum + p * (Number(value) - mean) ** 2, 0));
  const margin = trials > 0 ? (Z * sd) / Math.sqrt(count) : 0;
  return { ...known, mean: centre, interval: count === 1 ? null : [centre - margin, centre + margin], sd };
}
