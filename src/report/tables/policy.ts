import { exactly, formatFigure, NOTHING, sharedDecimals } from "../../analysis/format.ts";
import type { DecisionPolicy, PolicyResult } from "../../analysis/result.ts";
import { amount, counted, valueText } from "../../analysis/wording.ts";
import { withCommas } from "../../language/limits.ts";
import {
  type BestPlayed,
  decisionNames,
  type PolicyLine,
  runsText,
  statisticOf,
  timesText,
  unitOfAim,
} from "../policy.ts";
import { abridge, type Cell, type Column, type ReportTable, shortened, words } from "../table.ts";

const MOST = { cases: 2, decisions: 4, lines: 12, costs: 5, options: 12 };
const PER_TRIAL = "times a trial";

const worded = (title: string): Column => ({ title, words: true });
const times = (value: number): Cell => ({ text: timesText(value), value });

export function policyTables(played: BestPlayed[], full: boolean): ReportTable[] {
  const shown = full ? played : played.slice(0, MOST.cases);
  const told = shown.map(({ name, policy }) => {
    const names = decisionNames(policy);
    return policy.decisions.map((decision, at) => {
      const title = [played.length > 1 ? name : "", names[at]].filter(Boolean).join(", ");
      return [
        linesTable(decision, title, full),
        costsTable(policy, decision, title, full),
        optionsTable(decision, title, full),
      ].flatMap((table) => table ?? []);
    });
  });
  const [all, tables] = [
    played.flatMap(({ policy }) => policy.decisions),
    told.flat().slice(0, full ? undefined : MOST.decisions),
  ];
  const gains = played.length > 1 ? [gainsTable(played)] : [];
  const listed = [...gains, ...tables.flat()];
  if (tables.length === all.length || listed.length === 0) return listed;
  return listed.with(
    -1,
    abridge(listed[listed.length - 1], `The first ${tables.length} of ${counted(all.length, "decision")}.`),
  );
}

function gainsTable(played: BestPlayed[]): ReportTable {
  const rows = played.flatMap(({ name, policy }) => policy.deciders.map((decider) => ({ name, decider })));
  const figures = rows.map(({ decider }) => exactly(decider.best));
  return {
    title: "What best play gains",
    columns: [worded("case"), worded("aim"), { title: "best" }, { title: "usual" }],
    rows: rows.map(({ name, decider }) => {
      const unit = unitOfAim(decider);
      const figure = (value: number | null): Cell => ({
        text: value === null ? NOTHING : formatFigure(exactly(value), unit, sharedDecimals(figures, unit)),
        value,
      });
      const aim = decider.name === undefined ? decider.aim : `${decider.name}: ${decider.aim}`;
      return { cells: [words(name), words(aim), figure(decider.best), figure(decider.usual)] };
    }),
  };
}

/** Neighbours that say the same, and differ only in a last number, are one row. */
function merged({
  lines,
  leftOut,
}: DecisionPolicy): { first: PolicyLine; last: PolicyLine; text: string; reached: number }[] {
  const rows: ReturnType<typeof merged> = [];
  for (const line of lines) {
    const [row, text, value] = [rows.at(-1), runsText(line.runs), line.when.at(-1)];
    const before = row?.last.when.at(-1);
    const isNext =
      typeof value === "number" &&
      typeof before === "number" &&
      (leftOut === 0 || value === before + 1) &&
      line.when.slice(0, -1).every((each, at) => each === row?.last.when[at]);
    if (row && isNext && row.text === text) Object.assign(row, { last: line, reached: row.reached + line.reached });
    else rows.push({ first: line, last: line, text, reached: line.reached });
  }
  return rows;
}

function linesTable(decision: DecisionPolicy, title: string, full: boolean): ReportTable {
  const { variables, along, complete, leftOut } = decision;
  const rows = merged(decision);
  const kept = new Set(full ? rows : rows.toSorted((a, b) => b.reached - a.reached).slice(0, MOST.lines));
  return {
    title: `What to do: ${title}`,
    columns: [
      ...variables.map(worded),
      worded(along === undefined ? "take" : `take, by ${along}`),
      { title: PER_TRIAL },
    ],
    rows: rows
      .filter((row) => kept.has(row))
      .map(({ first, last, text, reached }) => {
        const when = first.when.map((value, at) => [...new Set([value, last.when[at]].map(valueText))].join(" to "));
        return { cells: [...when.map(words), words(text), times(reached)] };
      }),
    notes: [
      ...(leftOut > 0 ? [`The result leaves out ${withCommas(leftOut)} rows that are reached less often.`] : []),
      ...(complete ? [] : ["The choice also depends on values that have no name. Keep them in variables to see them."]),
    ],
    abridged: kept.size < rows.length ? `The ${kept.size} most reached of ${withCommas(rows.length)} rows.` : undefined,
  };
}

function costsTable(
  { deciders }: PolicyResult,
  decision: DecisionPolicy,
  title: string,
  full: boolean,
): ReportTable | undefined {
  const { variables, along, costs } = decision;
  if (costs.length === 0) return undefined;
  const decider = deciders[decision.decider];
  const scale = unitOfAim(decider) === "probability" ? 100 : 1;
  const loss = (value: number): Cell => ({ text: amount(+(scale * value).toPrecision(2)), value });
  const group = `${scale > 1 ? "points lost in" : "loss in"} ${statisticOf(decider)}`;
  const table: ReportTable = {
    title: `Where the usual choice costs most: ${title}`,
    columns: [
      ...[...variables, ...(along === undefined ? [] : [along]), "usual", "best"].map(worded),
      { title: PER_TRIAL },
      { title: "each time", group },
      { title: "a trial", group },
    ],
    rows: costs.map(({ when, usual, best, loss: lost, reached }) => ({
      cells: [...[...when.map(valueText), usual, best].map(words), times(reached), loss(lost), loss(lost * reached)],
    })),
  };
  return full ? table : shortened(table, MOST.costs);
}

/** Of two options, the table of what to do says enough. */
function optionsTable({ options }: DecisionPolicy, title: string, full: boolean): ReportTable | undefined {
  if (!full && options.length <= 2) return undefined;
  const table: ReportTable = {
    title: `How often each option is taken: ${title}`,
    columns: [worded("option"), { title: PER_TRIAL }],
    rows: options.map(({ name, taken, worthless }) => ({
      cells: [words(name), worthless ? { text: "never worth taking", value: taken } : times(taken)],
    })),
  };
  return full ? table : shortened(table, MOST.options);
}
