import { refuse } from "../language/diagnostic.ts";
import { parseExpression } from "../language/parse.ts";
import { wholeSnippet } from "../language/source.ts";
import { type Observe, reported, TermEvaluator } from "./claims/evaluate.ts";
import { casesFrom } from "./claims/instances.ts";
import { readTerm } from "./claims/read-term.ts";
import { type ClaimScope, combinations, savedScope } from "./claims/scope.ts";
import { Missing } from "./claims/statistics.ts";
import { averagedPaths, type ClaimTerm, isProbability, statisticsIn } from "./claims/term.ts";
import { REPORT } from "./intervals.ts";
import { observeSaved } from "./observed.ts";
import type { Result, StatisticTable } from "./result.ts";

/** The result with a table for each of these statistics, if there are any. */
export function withTables(result: Result, statistics: string[] = []): Result {
  return statistics.length > 0
    ? {
        ...result,
        tables: statistics.map(
          (text) => result.tables?.find((each) => each.text === text) ?? evaluateStatistic(result, text),
        ),
      }
    : result;
}

/** A statistic, such as `mean(rounds)`, in each case of a result. */
export function evaluateStatistic(result: Result, text: string): StatisticTable {
  return tableOf(result, text, savedScope(result), (at, index) =>
    observeSaved(result.cases[at], result.measures[index]),
  );
}

export function tableOf(
  result: Pick<Result, "cases">,
  text: string,
  scope: ClaimScope,
  observe: Observe,
): StatisticTable {
  const term = readTableTerm(text, scope);
  const statistics = statisticsIn(term);
  const evaluator = new TermEvaluator(observe, REPORT);
  const cells = combinations(scope.axes.map(({ values }) => values.map((_, step) => step))).map((steps, at) => {
    const { variant, point, method } = result.cases[at];
    const cases = casesFrom(statistics, steps, scope);
    const figure = cases && evaluator.read(evaluator.sumOf(term, cases));
    const exact = !figure || figure instanceof Missing ? method === "exact" : figure.grade !== "estimate";
    return { variant, point, ...reported(figure), exact };
  });
  return { text, of: isProbability(term) ? "probability" : "number", over: averagedPaths(term, scope), cells };
}

export function readTableTerm(text: string, scope: ClaimScope): ClaimTerm {
  const node = parseExpression(wholeSnippet("--table", text));
  const term = readTerm(node, scope);
  const statistics = statisticsIn(term);
  if (statistics.length === 0) refuse("there is no statistic in this", node.place, "as in `mean(rounds)`");
  for (const statistic of statistics)
    if (!statistic.bound && !scope.want)
      refuse(
        "a result keeps each measure apart, and by its `step`, so it cannot tell this",
        statistic.place,
        "ask when the trials are played: give `--table` to `oddsmith run`, or `tables` to `loadScenario`",
      );
  return term;
}
