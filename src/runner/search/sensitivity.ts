import type { Origin } from "../../analysis/analyse.ts";
import { reported } from "../../analysis/claims/evaluate.ts";
import { readTerm } from "../../analysis/claims/read-term.ts";
import { Missing } from "../../analysis/claims/statistics.ts";
import { isProbability } from "../../analysis/claims/term.ts";
import type { Effect, Flip, Nudge, SensitivityResult } from "../../analysis/search-result.ts";
import type { Answer } from "../../engine/tally.ts";
import { Refusal, refuse } from "../../language/diagnostic.ts";
import { parseExpression } from "../../language/parse.ts";
import { wholeSnippet } from "../../language/source.ts";
import { suggest } from "../../language/suggest.ts";
import { tidy } from "../../language/tidy.ts";
import { pathText, readPath, startsWith } from "../../scenario/path.ts";
import type { ConstantCell, Overrides, Path, Source } from "../../scenario/scenario.ts";
import type { Pool } from "../pool.ts";
import { Evidence } from "./evidence.ts";
import { headingOf, Question } from "./question.ts";

/** A fraction's step, as a share of itself. */
const FRACTION_STEP = 0.1;
/** Most of a rulebook's cells play no part in any one case, which a share of the trials is enough to show. */
const SCREEN = { share: 1 / 16, fewest: 16_384, cells: 12 };

export interface SensitivityOptions extends Origin {
  /** As in `P(won)`. */
  of: string;
  /** Paths. Only the values at or under them are tried. */
  only?: string[];
}

interface Knob {
  path: Path;
  text: string;
  value: number | boolean;
}

/** Ranks the numbers and booleans that a case reads by what a step or a flip does to a statistic. */
export async function sensitivity(
  source: Source,
  overrides: Overrides,
  pool: Pool,
  options: SensitivityOptions,
): Promise<SensitivityResult> {
  const { of, only } = options;
  const node = parseExpression(wholeSnippet("--of", of));
  const question = new Question(source, overrides, (scope) => readTerm(node, scope), node);
  const { scenario, positions } = question;
  const { trials } = scenario.settings;
  const cells = chosenCells(knobsOf(question), only);
  if (cells.length === 0)
    refuse(
      "this scenario reads no number or boolean that could be changed",
      undefined,
      "move numbers from the rules into `params`",
    );

  const base = new Evidence(scenario, pool);
  const exact = await base.solve(positions);
  await base.sample(positions, trials);
  const figure = question.read(base.observe);
  if (figure instanceof Missing) refuse(`\`${of.trim()}\` is unknown: ${figure.reason}`, node.place);
  const { value, interval } = reported(figure);
  if (value === null || !interval)
    refuse(`\`${of.trim()}\` has no bounds here`, node.place, figure.doubt ?? "play more trials");

  const screenTrials = Math.max(SCREEN.fewest, Math.ceil(trials * SCREEN.share));
  // A statistic that rests on rare trials needs them all.
  const steady =
    interval[1] - interval[0] <
    Math.min(Math.abs(value), isProbability(question.term) ? 1 - value : Number.POSITIVE_INFINITY) / 20;
  const screen =
    !exact && steady && cells.length > SCREEN.cells && screenTrials < trials ? new Evidence(scenario, pool) : undefined;
  await screen?.sample(positions, screenTrials);
  const alike = (a: Evidence, b: Evidence): boolean =>
    positions.every((at) => sameTrials(a.answers.get(at), b.answers.get(at)));

  let isPartlySampled = false;
  const nudge = async <To extends Knob["value"]>(
    { path }: Knob,
    to: To,
  ): Promise<Omit<Nudge, "value"> & { value: To; moved: boolean }> => {
    try {
      const changed = new Evidence(question.rebuilt({ adjust: [{ path, value: to }] }), pool);
      if (exact) await changed.solve(positions);
      if (screen) await changed.sample(positions, screenTrials);
      if (screen && alike(screen, changed))
        return {
          value: to,
          figure: value,
          difference: 0,
          interval: reported(question.change(screen.observe, changed.observe)).interval,
          moved: false,
        };
      await changed.sample(positions, trials);
      isPartlySampled ||= exact && changed.trials > 0;
      const figure = reported(question.read(changed.observe)).value;
      const change = reported(question.change(base.observe, changed.observe));
      return { value: to, figure, difference: change.value, interval: change.interval, moved: change.value !== 0 };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return {
        value: to,
        figure: null,
        difference: null,
        interval: null,
        refused: error.diagnostics[0].message,
        moved: true,
      };
    }
  };

  const effects: Effect[] = [];
  const inert: string[] = [];
  const flips: Flip[] = [];
  const isClear = ({ interval }: Pick<Nudge, "interval">): boolean =>
    interval !== null && (interval[0] > 0 || interval[1] < 0);
  for (const cell of cells) {
    if (typeof cell.value === "boolean") {
      const { moved, ...flip } = await nudge(cell, !cell.value);
      if (moved)
        flips.push({
          path: cell.text,
          ...flip,
          value: cell.value,
          size: Math.abs(flip.difference ?? 0),
          clear: isClear(flip),
        });
      else inert.push(cell.text);
      continue;
    }
    const step = Number.isInteger(cell.value) ? 1 : tidy(Math.abs(cell.value) * FRACTION_STEP);
    const { moved: movedDown, ...down } = await nudge(cell, tidy(cell.value - step));
    const { moved: movedUp, ...up } = await nudge(cell, tidy(cell.value + step));
    const size = Math.max(Math.abs(down.difference ?? 0), Math.abs(up.difference ?? 0));
    const clear = [down, up].some(isClear);
    if (movedDown || movedUp) effects.push({ path: cell.text, value: cell.value, step, down, up, size, clear });
    else inert.push(cell.text);
  }
  const { variant, point } = question.nameOf(question.cases[0]);
  return {
    ...headingOf(scenario, options, [question]),
    kind: "sensitivity",
    statistic: of.trim(),
    only,
    of: isProbability(question.term) ? "probability" : "number",
    variant,
    point,
    trials: exact ? 0 : trials,
    ...(isPartlySampled ? { trialsWhereSampled: trials } : {}),
    base: { value, interval },
    effects: effects.sort((a, b) => b.size - a.size),
    flips: flips.sort((a, b) => b.size - a.size),
    inert,
  };
}

/** The numbers and booleans that the question's cases read, and on which they agree. */
function knobsOf({ scenario, cases }: Question): Knob[] {
  const found = new Map<string, Knob | undefined>();
  for (const { variant, point } of cases)
    for (const cell of scenario.variants.find(({ name }) => name === variant)?.cells() ?? []) {
      const value = cell.swept ? sweptValue(cell, point) : cell.value;
      if (!cell.read || (typeof value !== "number" && typeof value !== "boolean")) continue;
      const agreed = !found.has(cell.text) || found.get(cell.text)?.value === value;
      found.set(cell.text, agreed ? { path: cell.path, text: cell.text, value } : undefined);
    }
  return [...found.values()].filter((cell) => cell !== undefined);
}

/** Cells hold the first sweep point's values. */
function sweptValue({ path, place }: ConstantCell, point: Record<string, unknown>): unknown {
  for (const [text, value] of Object.entries(point)) {
    const start = readPath({ is: "text", text, style: "plain", place });
    if (startsWith(path, start)) return path.slice(start.length).reduce((part, key) => Object(part)[key], value);
  }
  return undefined;
}

function chosenCells(cells: Knob[], only: string[] = []): Knob[] {
  const starts = only.map((text) => {
    const place = wholeSnippet("--only", text).placeAt(0, text.length);
    const start = readPath({ is: "text", text: text.trim(), style: "plain", place });
    const known = new Set(cells.flatMap(({ path }) => [pathText(path.slice(0, 1)), pathText(path)]));
    if (!cells.some(({ path }) => startsWith(path, start)))
      refuse(`the scenario reads no number or boolean at \`${text}\``, place, suggest(text, known, "paths"));
    return start;
  });
  return starts.length === 0 ? cells : cells.filter(({ path }) => starts.some((start) => startsWith(path, start)));
}

/** Every group of trials came to the same sums, in every measure. */
function sameTrials(a?: Answer, b?: Answer): boolean {
  const sums = (answer?: Answer): string | undefined =>
    answer?.method === "sample"
      ? answer.measures
          .flatMap(({ positions }) =>
            positions.map(({ moments, outcomes = [] }) => `${moments} ${[...outcomes].sort()}`),
          )
          .join()
      : undefined;
  return sums(a) === sums(b);
}
