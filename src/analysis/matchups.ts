// A sweep of options against the same options is a game: which to pick, when the other side picks too?
import { mean } from "simple-statistics";
import { equilibrium } from "./equilibrium.ts";
import { exactly, formatFigure } from "./format.ts";
import { groupedBy } from "./grouped.ts";
import { wilson } from "./intervals.ts";
import type { Labels } from "./labels.ts";
import { chanceThat } from "./pmf.ts";
import type { CaseResult, Interval, Matchup, MeasureHeading, Result, SweepAxis } from "./result.ts";
import { listed, percent, valueText } from "./wording.ts";

const WINNING = /(?:^|[^a-z])(?:wins?|won|winner|winning|victory|victor|victorious|beats|prevails)(?![a-z])/i;
const LOSING = /(?:^|[^a-z])(?:loses?|lost|loss|loser|defeated|dies|died|dead|draws?|drawn|tied?|stalemate)(?![a-z])/i;
const ROUNDING = 1e-9;

type Study = Pick<Result, "sweep" | "measures" | "cases">;

interface Contest {
  rows: SweepAxis;
  columns: SweepAxis;
  measure: string;
  /** The value of the measure that is a win for this option in the row. */
  win(option: string): string | true;
}

export function findMatchups(study: Study, labels: Labels): Matchup[] {
  const contest = findContest(study);
  if (!contest) return [];
  const seats = new Set([...contest.rows.paths, ...contest.columns.paths]);
  const rest = ({ point }: CaseResult): Matchup["point"] =>
    Object.fromEntries(Object.entries(point).filter(([path]) => !seats.has(path)));
  return groupedBy(study.cases, (each) => JSON.stringify([each.variant, rest(each)]))
    .filter((cases) => cases.every(({ measures }) => measures[contest.measure].pmf.length > 0))
    .map((cases) => ({ variant: cases[0].variant, point: rest(cases[0]), ...matchup(contest, cases, labels) }));
}

function optionsOf({ values }: SweepAxis): string[] {
  return values.map((step) => step.map(valueText).join(", "));
}

function findContest(study: Study): Contest | undefined {
  const sets = study.sweep.map((axis) => JSON.stringify(optionsOf(axis).sort()));
  for (const [at, first] of study.sweep.entries()) {
    const second = study.sweep[sets.indexOf(sets[at], at + 1)];
    const options = new Set(optionsOf(first));
    if (!second || options.size < 2 || options.size < first.values.length) continue;
    const promising = study.measures.filter(({ name, record }) => !record && WINNING.test(name));
    // Two paths over 1..5, or over false and true, are seldom rivals unless a measure speaks of winning.
    const named = first.values.every((step) => step.some((value) => typeof value === "string"));
    const others = named ? study.measures.filter(({ name, record }) => !record && !LOSING.test(name)) : [];
    for (const measure of [...promising, ...others]) {
      const contest = contestOf(study.cases, measure, first, second);
      if (contest) return contest;
    }
  }
  return undefined;
}

function contestOf(
  cases: CaseResult[],
  info: MeasureHeading,
  first: SweepAxis,
  second: SweepAxis,
): Contest | undefined {
  const measure = info.name;
  const [firstWords, secondWords] = [wordsOf(first.paths.join(" ")), wordsOf(second.paths.join(" "))];
  const names = (text: string, own: string[], other: string[]): boolean =>
    wordsOf(text).some((word) => own.includes(word) && !other.includes(word));
  if (info.kind === "boolean") {
    const turned = names(measure, secondWords, firstWords) && !names(measure, firstWords, secondWords);
    return { rows: turned ? second : first, columns: turned ? first : second, measure, win: () => true };
  }
  if (info.kind !== "name" || !WINNING.test(measure)) return undefined;
  const outcomes = new Set(cases.flatMap(({ measures }) => measures[measure].pmf.map(({ value }) => String(value))));
  const seat = [...outcomes].find((outcome) => names(outcome, firstWords, secondWords));
  if (seat !== undefined) return { rows: first, columns: second, measure, win: () => seat };
  const byOption = optionsOf(first).some((option) => outcomes.has(option));
  return byOption ? { rows: first, columns: second, measure, win: (option) => option } : undefined;
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().split(/[^\p{L}\p{N}]+/u);
}

function matchup(
  { rows, columns, measure, win }: Contest,
  cases: CaseResult[],
  labels: Labels,
): Omit<Matchup, "variant" | "point"> {
  const options = optionsOf(rows);
  const places = new Map(options.map((option, at) => [option, at]));
  const matrix = options.map((): number[] => []);
  const intervals = options.map((): Interval[] => []);
  for (const { point, measures, method } of cases) {
    const [row, column] = [rows, columns].map(
      ({ paths }) => places.get(paths.map((path) => valueText(point[path])).join(", ")) as number,
    );
    const { pmf, count } = measures[measure];
    // An option that meets itself and is named as the winner has won in one seat and lost in the other.
    const mirrored = row === column && win(options[row]) === options[row];
    const p = chanceThat(pmf, (value) => value === win(options[row])) / (mirrored ? 2 : 1);
    matrix[row][column] = p;
    intervals[row][column] = method === "exact" ? [p, p] : wilson(p * count, count);
  }

  const wins = matrix.map((row, a) => row.map((p, b) => (p + 1 - matrix[b][a]) / 2));
  const width = (a: number, b: number): number => intervals[a][b][1] - intervals[a][b][0];
  const margins = matrix.map((row, a) => row.map((_, b) => (a === b ? 0 : (width(a, b) + width(b, a)) / 4)));
  const ranked = wins
    .map((row, at) => ({ at, score: mean(row.filter((_, other) => other !== at)) }))
    .sort((a, b) => b.score - a.score);
  const beats = (a: number, b: number): boolean => {
    const lead = (reply: number): number =>
      (wins[a][reply] - wins[b][reply]) / (margins[a][reply] + margins[b][reply] + ROUNDING);
    return options.every((_, reply) => lead(reply) >= -1) && options.some((_, reply) => lead(reply) > 2);
  };
  const found = {
    measure,
    rows: rows.paths.join(", "),
    columns: columns.paths.join(", "),
    options,
    matrix,
    intervals,
    ranking: ranked.map(({ at, score }) => ({ option: options[at], score })),
    dominated: options.flatMap((option, at) => {
      const better = ranked.find((other) => other.at !== at && beats(other.at, at));
      return better ? { option, by: options[better.at] } : [];
    }),
    equilibrium: equilibrium(wins).map((share, at) => ({ option: options[at], share })),
  };
  const margin = Math.max(...margins[ranked[0].at]);
  return { ...found, sentence: sentenceOf(found, margin, labels) };
}

function sentenceOf(found: Omit<Matchup, "variant" | "point" | "sentence">, margin: number, labels: Labels): string {
  const { measure, rows, ranking, dominated } = found;
  const nameOf = ({ option }: { option: string }): string => labels.value(rows, option);
  const [best] = ranking;
  const leaders = ranking.filter(({ score }) => best.score - score <= 2 * margin + ROUNDING).map(nameOf);
  const score = percent(best.score, margin);
  const lead =
    leaders.length === 1
      ? `${nameOf(best)} ranks first, winning ${score} against the other options`
      : `${listed(leaders)} cannot be told apart at the top, winning about ${score} against the other options`;
  const sentences = [
    `Reading “${labels.name(measure)}” as a win for “${labels.path(rows)}” and a draw as half a win, ${lead}.`,
  ];
  if (dominated.length > 0)
    sentences.push(`There is always something at least as good as ${listed(dominated.map(nameOf))}.`);
  const mix = found.equilibrium.filter(({ share }) => share > 0).sort((a, b) => b.share - a.share);
  if (mix.length === 1) sentences.push(`No option does better than even against ${nameOf(mix[0])}.`);
  else if (mix.length > 1)
    sentences.push(
      `The safest mix is ${listed(mix.map((each) => `${nameOf(each)} ${formatFigure(exactly(each.share), "probability", 0)}`))}.`,
    );
  return sentences.join(" ");
}
