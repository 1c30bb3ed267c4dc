// The answer in a few sentences: what the first measure comes to, and what each variant does to it.

import { decimalsIn, formatEstimate, formatFigure, formatTogether, formatValue } from "../analysis/format.ts";
import { groupedBy } from "../analysis/grouped.ts";
import { positionText } from "../analysis/labels.ts";
import type { Comparison, MeasureHeading, Result } from "../analysis/result.ts";
import { counted, listed, stepEnd, valueText } from "../analysis/wording.ts";
import type { Cases, PointSteps } from "./cases.ts";
import {
  chanceOf,
  commonest,
  extremesOf,
  figureOfSeries,
  type Metric,
  meanOf,
  metricOf,
  outcomeMetric,
  percentileOf,
  unitOfSeries,
} from "./metric.ts";
import { decisionNames, decisionText, gainText, playedIn } from "./policy.ts";
import {
  type Field,
  fieldsBeside,
  isRecord,
  type RankedRecord,
  shareText,
  writtenLabel,
  writtenMeasures,
} from "./records.ts";
import { byChange, changeText, sidesOf, unitOf } from "./tables/comparisons.ts";
import { dwindles, positionsReached } from "./tables/distribution.ts";

export interface Headline {
  /** A measure or a variant. */
  about: string;
  /** Set when it is a variant: its place among them. */
  variant?: number;
  text: string;
  /** The sweep points that it names, the most telling first. */
  points?: PointSteps[];
}

type Told = Pick<Headline, "text" | "points">;

const MOST_VARIANTS = 8;
const MOST_MEASURES = 4;
const MOST_DECISIONS = 4;

/** The author's own words, which come before the answer. */
export function paragraphsOf({ description = "" }: Pick<Result, "description">): string[] {
  return description
    .split(/\n\s*\n/)
    .map((text) => text.trim())
    .filter(Boolean);
}

export function headlinesOf(cases: Cases): Headline[] {
  const { result, variants } = cases;
  const measures = writtenMeasures(cases)
    .slice(0, variants.length > 1 ? 1 : MOST_MEASURES)
    .filter((measure) => isRecord(measure) || measure.name !== result.matchups[0]?.measure);
  const levels = measures.map((measure) => {
    const { text, points } = toldOf(cases, measure);
    return {
      about: measure.label,
      points,
      text: variants.length > 1 ? `With “${variants[0]}”, ${text}` : capitalised(text),
    };
  });
  const matchups = result.matchups.slice(0, 1).map(({ sentence, variant, point }) => {
    const whose = variants.length > 1 ? `“${cases.labels.name(variant)}”` : "";
    const where = [whose, cases.labels.point(point)].filter(Boolean).join(", ");
    return { about: "matchups", text: where ? `For ${where}: ${sentence}` : sentence };
  });
  return [...levels, ...matchups, ...variantHeadlines(cases), ...policyHeadlines(cases)];
}

/** Of the first case that was played best. */
function policyHeadlines(cases: Cases): Headline[] {
  const played = playedIn(cases);
  if (played.length === 0) return [];
  const [{ name, policy }] = played;
  const lead = played.length > 1 ? `${name}, ` : "";
  const names = decisionNames(policy);
  return [
    { about: lead ? `what skill is worth (${name})` : "what skill is worth", text: gainText(policy) },
    ...policy.decisions.slice(0, MOST_DECISIONS).map((decision, at) => ({
      about: `what to do (${lead}${names[at]})`,
      text: capitalised(decisionText(decision)),
    })),
  ];
}

/** A name such as d20 stays as it is. */
const capitalised = (text: string): string => text.replace(/^\p{Ll}(?=\p{Ll})/u, (letter) => letter.toUpperCase());
const NEVER_COUNTED = "no trial was counted.";

function toldOf(cases: Cases, measure: MeasureHeading | RankedRecord): Told {
  if (!isRecord(measure)) return cases.axes.length > 0 ? rangeOf(cases, measure) : { text: levelOf(cases, measure) };
  const [fields] = measure.kinds;
  if (cases.axes.length === 0) return { text: rankingOf(fields) };
  const { text, points } = rangeOf(cases, fields[0].measure);
  const highest = `the highest on average over the sweep is ${fields[0].label}`;
  return { text: `${highest}, for which ${text}`, points };
}

function rankingOf(fields: Field[]): string {
  const highest = fields.filter(({ metric }) => metric.figures[0].value !== null).slice(0, 4);
  if (highest.length === 0) return NEVER_COUNTED;
  const { unit } = highest[0].metric;
  const figures = formatTogether(
    highest.map(({ metric }) => metric.figures[0]),
    unit,
  );
  const shares = highest.flatMap(({ share }) => (share && share.figures[0].value !== null ? share.figures[0] : []));
  const parts = formatTogether(shares, "probability").map((text, at) => shareText(shares[at], text));
  const [first, ...rest] = highest.map(({ label }, at) =>
    parts[at]
      ? `${label} (${figures[at]}, or ${parts[at]}${at === 0 ? " of the whole" : ""})`
      : `${label} (${figures[at]})`,
  );
  return `the highest ${unit === "number" ? "average" : "chance"} is ${first}${rest.length > 0 ? `, then ${listed(rest)}` : ""}.`;
}

function levelOf(cases: Cases, measure: MeasureHeading): string {
  const [from] = cases.result.cases;
  const summary = from.measures[measure.name];
  const { series = [], pmf } = summary;
  if (series.length > 0) {
    const last = positionsReached(series) - 1;
    const [start, end] = formatTogether([series[0], series[last]].map(meanOf), unitOfSeries(measure));
    const { held } = series[last];
    const whose = dwindles(series.slice(0, last + 1))
      ? `, in the ${formatFigure(held, "probability")} of trials that get that far`
      : "";
    return `the ${figureOfSeries(measure)} goes from ${start} at ${positionText(measure, 0)} to ${end} at ${positionText(measure, last)}${whose}.`;
  }
  if (pmf.length === 0) return NEVER_COUNTED;
  if (measure.kind === "boolean")
    return `the chance is ${formatEstimate(chanceOf(true, summary, from), "probability")}.`;
  if (measure.kind === "name") {
    const likeliest = pmf.toSorted((a, b) => b.p - a.p).slice(0, 4);
    const chances = likeliest.map(({ value }) => chanceOf(value, summary, from));
    const shares = formatTogether(chances, "probability").map(
      (text, at) => `${cases.labels.name(String(likeliest[at].value))} (${text})`,
    );
    return `the likeliest is ${shares[0]}${shares.length > 1 ? `, then ${listed(shares.slice(1))}` : ""}.`;
  }
  const average = `the average is ${formatEstimate(meanOf(summary), "number")}`;
  const [low, high] = [5, 95].map((percent) => percentileOf(summary, percent));
  if (low === null || high === null) return `${average}.`;
  // Each value then stands for all those up to the next step.
  if (measure.step)
    return `${average}, and at least 9 results in 10 are at least ${valueText(low)} and under ${valueText(stepEnd(high, measure.step))}.`;
  const decimals = decimalsIn(average);
  const [least, most] = [formatValue(low, decimals, Math.floor), formatValue(high, decimals, Math.ceil)];
  const range = least === most ? least : `between ${least} and ${most}`;
  return `${average}, and at least 9 results in 10 are ${range}.`;
}

/** For names, the commonest outcome under the first variant, over the whole sweep. */
export function leadingOutcome({ result, points }: Cases, measure: MeasureHeading): string | undefined {
  return commonest({ ...result, cases: result.cases.slice(0, points.length) }, measure, 1)[0];
}

function rangeOf(cases: Cases, measure: MeasureHeading): Told {
  const { result, points } = cases;
  const between = (what: string, metric: Metric): Told => {
    const ends = extremesOf(metric, points.length);
    if (!ends) return { text: NEVER_COUNTED };
    const [low, high] = formatTogether([metric.figures[ends.low], metric.figures[ends.high]], metric.unit);
    if (low === high) return { text: `${what} is ${low} throughout the sweep.` };
    const named = [points[ends.high], points[ends.low]];
    const [most, least] = named.map((steps) => cases.describe(steps));
    return { text: `${what} runs from ${low} (${least}) to ${high} (${most}).`, points: named };
  };
  if (measure.kind === "name") {
    const outcome = leadingOutcome(cases, measure);
    if (outcome === undefined) return { text: NEVER_COUNTED };
    return between(
      `the commonest is “${cases.labels.name(outcome)}”, whose chance`,
      outcomeMetric(cases, measure, outcome),
    );
  }
  if (measure.kind !== "series") {
    return between(measure.kind === "boolean" ? "the chance" : "the average", metricOf(cases, measure));
  }
  const all = result.cases.slice(0, points.length).map(({ measures }) => measures[measure.name].series ?? []);
  const last = all.reduce((least, series) => Math.min(least, positionsReached(series)), Number.POSITIVE_INFINITY) - 1;
  if (last < 0) return { text: "some cases count no trial." };
  const figures = all.map((series) => meanOf(series[last]));
  const whose = all.some((series) => dwindles(series.slice(0, last + 1))) ? ", in the trials that get that far," : "";
  return between(`the ${figureOfSeries(measure)} at ${positionText(measure, last)}${whose}`, {
    title: "",
    unit: unitOfSeries(measure),
    figures,
  });
}

function variantHeadlines(cases: Cases): Headline[] {
  const { result, variants } = cases;
  const [first] = result.measures;
  const byVariant = new Map(
    groupedBy(result.comparisons, ({ variant }) => variant).map((own) => [own[0].variant, own]),
  );
  const movers = fieldsBeside(cases, first)
    .flatMap(({ name }) => cases.comparisonsOf(name))
    .sort(byChange);
  const told = new Set(
    [...new Set([...movers.map(({ variant }) => variant), ...byVariant.keys()])].slice(0, MOST_VARIANTS),
  );
  const headlines = result.variants.flatMap(({ name }, variant): Headline[] =>
    told.has(name) ? [{ about: variants[variant], variant, ...effectOf(cases, byVariant.get(name) ?? []) }] : [],
  );
  const others = byVariant.size - told.size;
  if (others > 0)
    headlines.push({
      about: counted(others, "other variant"),
      text: `No larger change in ${writtenLabel(cases, first)} than those above.`,
    });
  return headlines;
}

/** A comparison's own sentence, less the variant's name, which stands beside it. */
function sentenceOf({ labels }: Cases, { sentence, variant, difference }: Comparison): string {
  const opening = `With “${labels.name(variant)}”, `;
  return difference !== null && sentence.startsWith(opening) ? capitalised(sentence.slice(opening.length)) : sentence;
}

/** What a variant does to the first measure that it clearly changes, and in a record to the field that moves most. */
function effectOf(cases: Cases, comparisons: Comparison[]): Told {
  const { measures } = cases.result;
  const moved = measures.find(({ name }) => comparisons.some((each) => each.measure === name && each.clear));
  if (!moved) {
    const closest = comparisons.find((each) => each.measure === measures[0].name) ?? comparisons[0];
    return {
      text:
        cases.axes.length > 0 ? "No clear change in any measure, anywhere in the sweep." : sentenceOf(cases, closest),
    };
  }
  const clearIn = ({ name }: MeasureHeading): Comparison[] =>
    comparisons.filter((each) => each.measure === name && each.clear);
  const moveOf = (field: MeasureHeading): number =>
    clearIn(field).reduce((most, { difference }) => Math.max(most, Math.abs(difference ?? 0)), 0);
  const changed = fieldsBeside(cases, moved).reduce((a, b) => (moveOf(b) > moveOf(a) + 1e-12 ? b : a), moved);
  const own = clearIn(changed);
  // The outcome that the first sentence is about keeps its place unless another moves far more.
  const leading = changed.kind === "name" ? leadingOutcome(cases, changed) : undefined;
  const sizeOf = ({ difference, outcome }: Comparison): number =>
    Math.abs(difference ?? 0) * (outcome === leading ? 2 : 1);
  // Of equal changes, the first in the sweep is told.
  const placeOf = ({ point }: Comparison): number => cases.indexOf(0, cases.stepsOf(point));
  const largest = own
    .toSorted((a, b) => placeOf(a) - placeOf(b))
    .reduce((a, b) => (sizeOf(b) > sizeOf(a) + 1e-12 ? b : a));
  const isFirst = (changed.record?.name ?? changed.name) === (measures[0].record?.name ?? measures[0].name);
  const skipped = isFirst ? "" : `No clear change in ${writtenLabel(cases, measures[0])}. `;
  if (cases.axes.length === 0) return { text: skipped + sentenceOf(cases, largest) };
  const alike = own.filter(({ outcome, position }) => outcome === largest.outcome && position === largest.position);
  const raised = alike.filter(({ difference }) => (difference ?? 0) > 0).length;
  const [before, after] = formatTogether(sidesOf(cases, largest), unitOf(largest));
  const change = before === after ? changeText(largest) : `from ${before} to ${after}`;
  const steps = cases.stepsOf(largest.point);
  const reach = reachText(nounFor(cases, changed, largest), raised, alike.length - raised, cases.points.length);
  const mixed = raised > 0 && raised < alike.length;
  const most = mixed ? `It ${(largest.difference ?? 0) > 0 ? "rises" : "falls"} most` : "Most";
  return { text: `${skipped}${reach} ${most} for ${cases.describe(steps)}: ${change}.`, points: [steps] };
}

function nounFor({ labels }: Cases, measure: MeasureHeading, { of, outcome, position }: Comparison): string {
  const { label } = measure;
  if (outcome !== undefined) return `the chance that ${label} is “${labels.name(outcome)}”`;
  const noun = of === "probability" ? `the chance of “${label}”` : label;
  return position === undefined ? noun : `${noun} at ${positionText(measure, position)}`;
}

function reachText(noun: string, raised: number, lowered: number, total: number): string {
  const [verb, other] = raised >= lowered ? ["Raises", "lowers"] : ["Lowers", "raises"];
  const [most, fewest] = [Math.max(raised, lowered), Math.min(raised, lowered)];
  if (most === total) return `${verb} ${noun} in every case.`;
  return `${verb} ${noun} in ${most} of ${counted(total, "case")}${fewest > 0 ? `, and ${other} it in ${fewest}` : ""}.`;
}
