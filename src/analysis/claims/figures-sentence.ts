// The figures behind a verdict, in words.
import { decimalsIn } from "../format.ts";
import { amount, percent } from "../wording.ts";
import { type Bounded, Missing } from "./statistics.ts";

export interface ShownFigure {
  text: string;
  figure: Bounded | Missing;
  style: (value: number, margin?: number, fewestDecimals?: number) => string;
}

/** `room` is how far the claim is from turning. All its numbers have one precision, and so have its chances. */
export function figuresSentence(figures: ShownFigure[], room: number): string {
  const decimalsOf = ({ figure, style }: ShownFigure): number =>
    figure instanceof Missing ? 0 : decimalsIn(style(shownValue(figure), resolutionOf(figure, room)));
  const phrases = figures.map((each) => {
    const alike = figures.filter(({ style }) => (style === amount) === (each.style === amount));
    return `${each.text} is ${phraseOf(each, room, Math.max(...alike.map(decimalsOf)))}`;
  });
  return `${phrases.join("; ")}.`;
}

function shownValue({ value, bounds: [low, high], grade }: Bounded): number {
  return grade === "exact" && low <= 0 && high >= 0 ? 0 : value;
}

/** The least difference that a figure's digits must show, or 0 to leave that to its size. */
function resolutionOf({ value, bounds: [low, high], grade }: Bounded, room: number): number {
  if (grade === "truncated") return 0;
  if (grade === "estimate") return [value, low, high].every(Number.isInteger) ? 0 : (high - low) / 2;
  // A figure that only just misses its limit must not be rounded onto it.
  return room > high - low + 1e-12 * Math.abs(value) && room < Math.abs(value) / 500 ? room : 0;
}

function phraseOf({ figure, style }: ShownFigure, room: number, decimals: number): string {
  if (figure instanceof Missing) return `unknown: ${figure.reason}`;
  const { value, bounds, grade } = figure;
  const [low, high] = bounds;
  const written = (number: number): string => style(number, resolutionOf(figure, room), decimals);
  const phrase = written(shownValue(figure));
  if (grade === "truncated") return `${phrase} among the outcomes that were explored`;
  if (grade === "exact") return `${phrase} (exact)`;
  // What happened in every trial, or in none, is not thereby certain.
  if (style === percent && low < high && (value === 0 || value === 1))
    return value === 1 ? `at least ${written(low)}` : `at most ${written(high)}`;
  if (low === high || !bounds.some(Number.isFinite)) return phrase;
  if (bounds.every(Number.isFinite)) return `${phrase} (between ${written(low)} and ${written(high)})`;
  return `${phrase} (${Number.isFinite(low) ? `at least ${written(low)}` : `at most ${written(high)}`})`;
}
