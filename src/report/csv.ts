// Figures for spreadsheets: one row a fact, unrounded, with chances from 0 to 1.

import { NoLabels } from "../analysis/labels.ts";
import type { CaseResult, DecisionPolicy, Distribution, MeasureHeading, Point, Result } from "../analysis/result.ts";
import { PERCENTS } from "../analysis/summarise.ts";
import { valueText } from "../analysis/wording.ts";
import { Cases } from "./cases.ts";
import { type CsvValue, rowsAsCsv, tableAsCsv } from "./csv-rows.ts";
import type { Pieces } from "./formats.ts";
import { chancesOf } from "./histogram.ts";
import { percentileOf } from "./metric.ts";
import type { ReportOptions } from "./options.ts";
import { askedTables } from "./outline.ts";
import { decisionNames, whenText } from "./policy.ts";

const ROWS_IN_PIECE = 1000;

interface Row {
  variant: string;
  point: Point;
  cells: CsvValue[];
}

export function renderCsv(given: Result | Result[], options: ReportOptions = {}): string {
  return [...csvPieces([given].flat(), options)].join("");
}

/** Every distribution, or the grids that were asked for. Several results share one header. */
export function csvPieces(results: Result[], { onlyTables, crosses }: ReportOptions): Pieces {
  if (!onlyTables) return distributionsCsv(results);
  const grids = results.flatMap((result) => askedTables(new Cases(result, new NoLabels())));
  const joint = crosses ? [[...crossesCsv(results)].join("")] : [];
  return [[...grids.map(tableAsCsv), ...joint].join("\n")];
}

/** Rows that start with the case that they are about. */
function* sheet(results: Result[], titles: string[], rowsOf: (result: Result) => Iterable<Row>): Pieces {
  const paths = [...new Set(results.flatMap(({ sweep }) => sweep.flatMap((axis) => axis.paths)))];
  const lead = results.length > 1 ? ["scenario", "variant"] : ["variant"];
  const pathTitles = paths.map((path) => ([...lead, ...titles].includes(path) ? `swept_${path}` : path));
  const swept = (point: Point, path: string): CsvValue => {
    if (!Object.hasOwn(point, path)) return null;
    const value = point[path];
    return typeof value === "object" ? valueText(value) : value;
  };
  let rows: CsvValue[][] = [[...lead, ...pathTitles, ...titles]];
  for (const result of results)
    for (const { variant, point, cells } of rowsOf(result)) {
      if (rows.length === ROWS_IN_PIECE) {
        yield rowsAsCsv(rows);
        rows = [];
      }
      const name = results.length > 1 ? [result.name] : [];
      rows.push([...name, variant, ...paths.map((path) => swept(point, path)), ...cells]);
    }
  yield rowsAsCsv(rows);
}

/** Rows about each measure in each case, and about each position of a series. */
function measureSheet(
  results: Result[],
  titles: string[],
  rowsOf: (distribution: Distribution, measure: MeasureHeading, from: CaseResult) => CsvValue[][],
): Pieces {
  return sheet(results, ["measure", "position", ...titles], function* ({ cases, measures }) {
    for (const from of cases)
      for (const measure of measures) {
        const summary = from.measures[measure.name];
        for (const [at, distribution] of (summary.series ?? [summary]).entries())
          for (const cells of rowsOf(distribution, measure, from))
            yield {
              variant: from.variant,
              point: from.point,
              cells: [measure.name, summary.series ? at : null, ...cells],
            };
      }
  });
}

/** No param can have this name, so no swept column is renamed to make way for it. */
const STEP = "value step";
/** A column for a step is there only if some measure has one, and comes last. */
const hasSteps = (results: Result[]): boolean => results.some(({ measures }) => measures.some(({ step }) => step));

export function distributionsCsv(results: Result[]): Pieces {
  const titles = ["value", "probability", "at_most", "at_least", "method"];
  const stepped = hasSteps(results);
  return measureSheet(results, stepped ? [...titles, STEP] : titles, ({ pmf }, { kind, order, step }, { method }) => {
    const ranked = kind !== "name" || order !== undefined;
    const { atMost, atLeast } = ranked ? chancesOf(pmf.map(({ p }) => p)) : { atMost: [], atLeast: [] };
    return pmf.map(({ value, p }, at) => [value, p, atMost[at], atLeast[at], method, ...(stepped ? [step] : [])]);
  });
}

export function summaryCsv(result: Result): Pieces {
  const percentiles = PERCENTS.map((percent) => `p${percent}`);
  const titles = ["mean", "mean_low", "mean_high", "sd", ...percentiles, "counted", "method", "trials"];
  const hasShares = result.measures.some(({ record }) => record?.credited);
  const stepped = hasSteps([result]);
  return measureSheet(
    [result],
    [...titles, ...(hasShares ? ["share"] : []), ...(stepped ? [STEP] : [])],
    (distribution, { name, step }, { method, trials, measures }) => {
      const share = hasShares ? [measures[name].share?.value] : [];
      const { mean, interval, sd, held } = distribution;
      const values = PERCENTS.map((percent) => percentileOf(distribution, percent));
      return [
        [
          mean,
          interval?.[0],
          interval?.[1],
          sd,
          ...values,
          held.value,
          method,
          trials,
          ...share,
          ...(stepped ? [step] : []),
        ],
      ];
    },
  );
}

export function crossesCsv(results: Result[]): Pieces {
  const titles = ["row_measure", "column_measure", "row", "column", "probability", "method"];
  const stepped = hasSteps(results);
  return sheet(
    results,
    stepped ? [...titles, "row_step", "column_step"] : titles,
    function* ({ crosses = [], cases, measures }) {
      for (const { rows, columns, cases: joint } of crosses) {
        const steps = stepped ? [rows, columns].map((side) => measures.find(({ name }) => name === side)?.step) : [];
        for (const [at, { variant, point, method }] of cases.entries())
          for (const { row, column, p } of joint[at].pmf)
            yield { variant, point, cells: [rows, columns, row, column, p, method, ...steps] };
      }
    },
  );
}

/** What to do at each decision, and where the usual choice costs most. */
export function policyCsv(result: Result): Pieces {
  const titles = ["when", "along", "from", "to", "take", "row_reached"];
  return decisionSheet(result, titles, ({ variables, along, lines }) =>
    lines.flatMap(({ when, runs, reached }) =>
      runs.map(({ from, to, take }) => [whenText(variables, when), along, from, to, take, reached]),
    ),
  );
}

export function costsCsv(result: Result): Pieces {
  return decisionSheet(result, ["when", "usual", "best", "loss", "reached"], ({ variables, along = "", costs }) =>
    costs.map(({ when, usual, best, loss, reached }) => [
      whenText([...variables, along], when),
      usual,
      best,
      loss,
      reached,
    ]),
  );
}

export function optionsCsv(result: Result): Pieces {
  return decisionSheet(result, ["option", "taken", "worthless"], ({ options }) =>
    options.map(({ name, taken, worthless }) => [name, taken, worthless]),
  );
}

function decisionSheet(result: Result, titles: string[], rowsOf: (decision: DecisionPolicy) => CsvValue[][]): Pieces {
  return sheet([result], ["decision", ...titles], function* ({ cases }) {
    for (const { variant, point, policy } of cases) {
      const names = policy ? decisionNames(policy) : [];
      for (const [at, decision] of policy?.decisions.entries() ?? [])
        for (const cells of rowsOf(decision)) yield { variant, point, cells: [names[at], ...cells] };
    }
  });
}

export function comparisonsCsv(result: Result): Pieces {
  const titles = ["against", "measure", "outcome", "position", "before", "after", "difference", "low", "high", "clear"];
  return sheet([result], titles, ({ comparisons }) =>
    comparisons.map(({ variant, point, against, measure, outcome, position, ...figures }) => {
      const { before, after, difference, interval, clear } = figures;
      const cells = [
        against,
        measure,
        outcome,
        position,
        before,
        after,
        difference,
        interval?.[0],
        interval?.[1],
        clear,
      ];
      return { variant, point, cells };
    }),
  );
}
