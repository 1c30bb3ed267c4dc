// The settings that make a statistic highest or lowest, in each variant, and how much they matter.
import type { Origin } from "../../analysis/analyse.ts";
import { reported } from "../../analysis/claims/evaluate.ts";
import { readTerm } from "../../analysis/claims/read-term.ts";
import { isProbability, statisticsIn } from "../../analysis/claims/term.ts";
import { Labels } from "../../analysis/labels.ts";
import { optimumSentences } from "../../analysis/optimum-sentences.ts";
import type { Optimum, OptimumResult } from "../../analysis/search-result.ts";
import { refuse } from "../../language/diagnostic.ts";
import { withCommas } from "../../language/limits.ts";
import { parseExpression } from "../../language/parse.ts";
import { wholeSnippet } from "../../language/source.ts";
import { buildScenario } from "../../scenario/build.ts";
import { overlaps } from "../../scenario/path.ts";
import { evenMarks, type Marks, marksOf, type Span } from "../../scenario/read/span.ts";
import type { Overrides, Scenario, Source } from "../../scenario/scenario.ts";
import type { Pool } from "../pool.ts";
import { type PricedRow, rowsOf } from "./each.ts";
import { cellsUnder, Hill, writtenValue } from "./hill.ts";
import { refuseUnknownPath } from "./pose.ts";
import { headingOf, Question } from "./question.ts";
import { countOf, findBest } from "./race.ts";
import { readVary } from "./read-tuning.ts";
import { PROFILE_GAPS, Top } from "./top.ts";

const DIGITS = 2;
/** Lists are tried whole, in every combination with at least three values of each range. */
const MOST_SCANNED = 4096;
/** Without `--each`. */
const ONLY_ROW: PricedRow = { name: null, at: {}, pathOf: ({ path }) => path };

export interface OptimiseOptions extends Origin {
  vary: string[];
  each?: string;
  aim: OptimumResult["aim"];
  statistic: string;
}

interface Climb {
  top: Top;
  label: string;
  tried: number;
  /** The first variant's, in the same row. */
  first?: Top;
}

export async function optimise(
  source: Source,
  given: Overrides,
  pool: Pool,
  options: OptimiseOptions,
): Promise<OptimumResult> {
  const { aim, vary, statistic } = options;
  const each = options.each?.trim();
  const node = parseExpression(wholeSnippet(`--${aim}`, statistic));
  const spans = vary.map((text) => readVary(text, source));
  const { overrides, rows } =
    each === undefined ? { overrides: given, rows: [ONLY_ROW] } : rowsOf(source, given, each, spans);
  const plain = buildScenario(source, overrides);
  const inRow = (span: Span, row: PricedRow): Span => ({ ...span, path: row.pathOf(span) });
  const marks = spans.map((span) => {
    const values = rows.flatMap((row) => plain.variants.map((variant) => writtenValue(variant, inRow(span, row))));
    return marksOf(
      span,
      values.find((value) => typeof value === "number" && !Number.isInteger(value)),
      DIGITS,
    );
  });
  const courses = rows.map((row) => new Map(spans.map((span, at) => [inRow(span, row), marks[at]])));
  for (const course of courses) checkSpans(course, plain);
  // Setting a path takes it out of the sweep.
  const unswept = courses.flatMap((course) =>
    [...course].flatMap(([span, { at }]) =>
      cellsUnder(plain, span).some(({ swept }) => swept) ? { path: span.path, value: at(0).value } : [],
    ),
  );
  const set = [...(overrides.set ?? []), ...unswept];
  const labels = new Labels(plain);

  const climbs: Climb[] = [];
  for (const [at, row] of rows.entries()) {
    const ask = (variants?: string[]): Question =>
      new Question(source, { ...overrides, set, variants }, (scope) => readTerm(node, scope), node, row.at);
    const whole = ask(overrides.variants);
    const isPinned = statisticsIn(whole.term).some(({ pins }) => pins[0] !== undefined);
    const variants = isPinned || plain.variants.length === 1 ? [undefined] : plain.variants.map(({ name }) => name);
    let first: Top | undefined;
    for (const variant of variants) {
      const hill = new Hill(
        variant === undefined ? whole : ask([variant]),
        courses[at],
        aim === "maximize" ? 1 : -1,
        pool,
      );
      const label = labels.case({ variant, point: each === undefined ? {} : { [each]: row.name } });
      const { best, tried } = await findBest(hill);
      if (!best)
        refuse(
          `\`${statistic.trim()}\` was undefined at every value tried${label && ` for ${label}`}`,
          node.place,
          "is its measure ever counted?",
        );
      const top = new Top(hill, best, await hill.confirm(best));
      climbs.push({ top, label, tried, first });
      first ??= top;
    }
  }

  // Every top is shown at the values that show any of them.
  const shown = new Map(spans.map(({ text }, at) => [text, evenMarks(marks[at], PROFILE_GAPS)]));
  for (const { top } of climbs)
    for (const [at, { text }] of top.hill.spans.entries()) shown.get(text)?.push(...(await top.landmarks(at)));
  const optima: Optimum[] = [];
  for (const climb of climbs) optima.push(await describe(climb, shown, unswept.length === 0));
  const { term } = climbs[0].top.hill.question;
  const result = {
    ...headingOf(
      plain,
      options,
      climbs.map(({ top }) => top.hill.question),
    ),
    kind: "optimum" as const,
    vary,
    each,
    aim,
    statistic: statistic.trim(),
    of: isProbability(term) ? ("probability" as const) : ("number" as const),
    budget: plain.settings.trials,
    optima,
  };
  return { ...result, sentences: optimumSentences(result, climbs[0].top.hill.question.chosen) };
}

function checkSpans(marks: Map<Span, Marks>, plain: Scenario): void {
  const spans = [...marks.keys()];
  for (const span of spans) {
    const { text, place } = span;
    const cells = cellsUnder(plain, span);
    const first = spans.find(({ path }) => overlaps(path, span.path));
    if (first !== span) refuse(`\`${text}\` is already varied`, place);
    if (cells.length === 0) refuseUnknownPath(plain, span, "value");
    if (
      span.is === "range" &&
      cells.some(({ value, path }) => typeof value !== "number" || path.length > span.path.length)
    )
      refuse(
        `\`${text}\` is not a number, so it has no range`,
        place,
        "list the values to try, as in `stance=bold,wary`",
      );
    // A name that chooses which rows are read is itself read, so this holds at every setting.
    if (!cells.some(({ read }) => read)) refuse(`nothing reads \`${text}\`, so changing it would do nothing`, place);
  }
  const scanned = [...marks.values()].reduce((product, each) => product * evenMarks(each, 2).length, 1);
  if (scanned > MOST_SCANNED)
    refuse(
      `these values make more than ${withCommas(MOST_SCANNED)} settings to scan`,
      undefined,
      "vary fewer paths, or list fewer values",
    );
}

async function describe(
  { top, label, tried, first }: Climb,
  shown: Map<string, number[]>,
  hasWritten: boolean,
): Promise<Optimum> {
  const { hill, best, evidence, figure, slack } = top;
  const { question, spans } = hill;
  const written = hasWritten ? await hill.confirm([]) : undefined;
  const profiles: Optimum["profiles"] = [];
  for (const [at, span] of spans.entries()) {
    const slopes = [];
    for (const mark of [...new Set(shown.get(span.text))].sort((a, b) => a - b))
      slopes.push(await top.slopeAt(at, mark));
    profiles.push({ path: span.text, ordered: span.is === "range", slopes });
  }
  return {
    variant: question.instance.name.variant,
    point: question.instance.name.point,
    label,
    settings: hill.valuesOf(best),
    figure,
    trials: evidence.trials / question.positions.length,
    tried,
    possible: countOf(hill.marks),
    written: written && {
      settings: hill.writtenValues,
      figure: reported(question.read(written.observe)),
      gain: reported(question.change(written.observe, evidence.observe)),
    },
    lead: first && reported(question.change(first.evidence.observe, evidence.observe, first.hill.question)),
    slack,
    profiles,
  };
}
