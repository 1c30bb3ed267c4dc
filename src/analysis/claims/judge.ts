// One instance of a claim: pass, fail or undecided, and the figures that say so.
import type { Figure, Finding, Status } from "../result.ts";
import { worst } from "../status.ts";
import { amount, percent, points } from "../wording.ts";
import type { Claim, Link, Side } from "./claims.ts";
import type { TermEvaluator } from "./evaluate.ts";
import { figuresSentence, type ShownFigure } from "./figures-sentence.ts";
import type { ClaimInstance } from "./instances.ts";
import { type Bounded, Missing, UNEXPLORED } from "./statistics.ts";
import { isProbability, statisticsIn } from "./term.ts";

export interface Judged {
  status: Status;
  /** How far it is from not holding. Negative when it seems not to hold. */
  room: number;
  /** Made on demand, since few of a large sweep's instances are shown. */
  finding(): Finding;
}

export function judge({ links }: Claim, { name, cases, along }: ClaimInstance, evaluator: TermEvaluator): Judged {
  const shown = new Map<Side | Link, ShownFigure>();
  const outcomes = links.map((link) => {
    const sides = [link.left, link.right];
    const [left, right] = sides.map(({ term }) => evaluator.sumOf(term, cases));
    const difference = evaluator.combine(left, "-", right);
    const lead = evaluator.read(difference);
    sides.forEach((side, at) => {
      if (statisticsIn(side.term).length === 0) return;
      const text = along ? `${side.text} at ${along[at]}` : side.text;
      shown.set(side, {
        text,
        figure: evaluator.read(at ? right : left),
        style: isProbability(side.term) ? percent : amount,
      });
    });
    if (sides.every((side) => shown.has(side)) && !(lead instanceof Missing) && lead.trials > 0) {
      const figure = along ? evaluator.read(evaluator.combine(right, "-", left)) : lead;
      const style = sides.every(({ term }) => isProbability(term)) ? points : amount;
      shown.set(link, { text: along ? "the change" : "the difference", figure, style });
    }
    if (lead instanceof Missing) return { status: "undecided" as const, room: Number.NEGATIVE_INFINITY };
    const size = Math.max(Math.abs(left.constant), Math.abs(right.constant));
    const status = statusOf(
      lead,
      link,
      size,
      sides.every((side) => shown.has(side)),
    );
    return {
      status,
      // A case that passes by being compared with itself is the least worth showing.
      room: status === "pass" && difference.parts.size === 0 ? Number.MAX_VALUE : roomOf(lead.value, link),
      note: noteOn(lead, link, difference.parts.size),
    };
  });

  const status = worst(outcomes.map((each) => each.status));
  const room = Math.min(...outcomes.map((each) => each.room));
  const finding = (): Finding => {
    const figures = [...shown.values()];
    const known = figures.flatMap(({ figure }) => (figure instanceof Missing ? [] : figure));
    const notes = [
      ...outcomes.map((each) => each.status !== "pass" && each.note),
      ...known.map(({ doubt }) => status === "undecided" && doubt),
    ];
    return {
      ...name,
      status,
      figures: figures.map(figureOf),
      trials: Math.max(0, ...known.map(({ trials }) => trials)),
      sentence: [figuresSentence(figures, Math.abs(room)), ...new Set(notes.filter(Boolean))].join(" "),
    };
  };
  return { status, room, finding };
}

/** From the bounds on the left side less the right. `size` is that of the written numbers, which carry rounding. */
function statusOf({ bounds, grade }: Bounded, { relation }: Link, size: number, isBetweenFigures: boolean): Status {
  const [low, high] = bounds.map((end) => (Math.abs(end) <= 4 * Number.EPSILON * size ? 0 : end));
  const tied = low <= 0 && high >= 0;
  // Exact figures that agree to within rounding are equal. But "never" and "always" are about the unexplored too.
  const isEqual = tied && (grade === "exact" || (grade === "truncated" && isBetweenFigures));
  const signs = isEqual ? [0] : [...(low < 0 ? [-1] : []), ...(tied ? [0] : []), ...(high > 0 ? [1] : [])];
  const allowed = { "<": [-1], "<=": [-1, 0], ">": [1], ">=": [0, 1], "==": [0], "!=": [-1, 1] }[relation];
  if (signs.length > 0 && signs.every((sign) => allowed.includes(sign))) return "pass";
  return signs.length === 0 || signs.some((sign) => allowed.includes(sign)) || (tied && grade === "truncated")
    ? "undecided"
    : "fail";
}

function roomOf(lead: number, { relation }: Link): number {
  if (relation === "==" || relation === "!=") return relation === "==" ? -Math.abs(lead) : Math.abs(lead);
  return relation === "<" || relation === "<=" ? -lead : lead;
}

function noteOn({ trials, grade, bounds }: Bounded, { relation }: Link, parts: number): string | undefined {
  if (parts === 0) return "Here a case is compared with itself; pin both sides to leave it out.";
  if (relation === "==" && trials > 0) return "Sampling cannot show that two figures are equal.";
  return grade === "truncated" && bounds[0] <= 0 && bounds[1] >= 0 ? UNEXPLORED : undefined;
}

function figureOf({ text, figure }: ShownFigure): Figure {
  if (figure instanceof Missing) return { text, value: null, bounds: [null, null] };
  const [low, high] = figure.grade === "exact" ? [figure.value, figure.value] : figure.bounds;
  return {
    text,
    value: figure.value,
    bounds: [Number.isFinite(low) ? low : null, Number.isFinite(high) ? high : null],
  };
}
