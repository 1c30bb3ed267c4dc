// The sweep point that a chart of one case opens on.
import type { MeasureHeading } from "../../analysis/result.ts";
import type { Cases, PointSteps } from "../cases.ts";
import { headlinesOf } from "../findings.ts";

/** A distribution drawn from fewer trials than this is mostly noise. */
export const FEW_TRIALS = 1000;

const named = new WeakMap<Cases, PointSteps[]>();

/** What the summary says of a variant comes before what it says of the sweep. */
function pointsNamed(cases: Cases): PointSteps[] {
  const points =
    named.get(cases) ??
    headlinesOf(cases)
      .sort((a, b) => Number(a.variant === undefined) - Number(b.variant === undefined))
      .flatMap((headline) => headline.points ?? []);
  named.set(cases, points);
  return points;
}

/**
 * The first case that the summary names, where the measure varies and enough trials count. Failing that, the one where
 * the variants differ most, the middle of the sweep, or any other.
 */
export function openingPoint(cases: Cases, { name }: MeasureHeading): PointSteps {
  const { result, variants, points } = cases;
  const differing = cases.comparisonsOf(name).filter(({ clear }) => clear);
  const candidates = [
    ...pointsNamed(cases),
    ...differing.slice(0, 1).map(({ point }) => cases.stepsOf(point)),
    result.sweep.map(({ values }) => (values.length - 1) >> 1),
    ...points,
  ];
  const worthOf = (steps: PointSteps): number => {
    const all = variants.map((_, variant) => cases.at(variant, steps));
    const counts = all.map(({ measures, method }) => {
      const { count, held } = measures[name];
      return method === "exact" && held.value > 0 ? FEW_TRIALS : count;
    });
    const varies = all.some(({ measures }) => measures[name].pmf.length > 1 || measures[name].series);
    return varies ? 1 + Math.min(FEW_TRIALS, ...counts) : 0;
  };
  const worths = candidates.map(worthOf);
  return candidates[worths.indexOf(worths.reduce((a, b) => Math.max(a, b)))];
}
