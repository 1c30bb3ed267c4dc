// A decision's policy as a table: a line for each mix of some variables, with the choices in runs along one number.
import { groupsOf, type ShownValue, type VariableColumn } from "./variables.ts";

export interface AdviceLine {
  when: ShownValue[];
  reached: number;
  runs: { from?: number; to?: number; take: string }[];
}

export interface AdviceLines {
  /** The variables of `when`. A chart has the last of them, and holds the others as the most reached line has them. */
  order: VariableColumn[];
  along?: VariableColumn;
  lines: AdviceLine[];
  leftOut: number;
}

const MOST_LINES = 500;
const MOST_RUNS = 2000;

const isNumeric = ({ values }: VariableColumn): boolean => values.every((value) => typeof value === "number");

/** How often each row is come to, and a long run of rows in the order in which play might come to them. */
export interface Traffic {
  reached: Float64Array;
  tour: number[];
}

/** Unless the columns are `complete`, a line may stand twice, with different choices. */
export function linesOf(
  columns: VariableColumn[],
  choices: VariableColumn,
  { reached, tour }: Traffic,
  complete: boolean,
): AdviceLines {
  const along = complete ? liveliest(columns.filter(isNumeric), tour) : undefined;
  const { of, firsts, starts, sorted } = tabled(complete ? columns : [...columns, choices], along, reached.length);
  const order = columns.filter((column) => column !== along).sort((a, b) => a.values.length - b.values.length);
  const often = new Float64Array(firsts.length);
  reached.forEach((times, row) => {
    often[of[row]] += times;
  });
  const ranked = [...firsts.keys()].sort((a, b) => often[b] - often[a]);
  const isCharted = (group: number): boolean =>
    order.slice(0, -1).every(({ codes }) => codes[firsts[group]] === codes[firsts[ranked[0]]]);
  const lines: AdviceLine[] = [];
  let runs = 0;
  // The lines of the chart and the most reached have half the room each, and either may use what the other leaves.
  for (const group of new Set([...ranked.filter(isCharted).slice(0, MOST_LINES / 2), ...ranked.slice(0, MOST_LINES)])) {
    if (lines.length === MOST_LINES || runs > MOST_RUNS) break;
    const line: AdviceLine = { when: order.map((column) => column.at(firsts[group])), reached: often[group], runs: [] };
    for (const row of sorted.subarray(starts[group], starts[group + 1])) {
      const [take, value, last] = [String(choices.at(row)), along?.at(row) as number | undefined, line.runs.at(-1)];
      if (last?.take === take) last.to = value;
      else line.runs.push({ from: value, to: value, take });
    }
    lines.push(line);
    runs += line.runs.length;
  }
  return { order, along, lines: lines.sort(inOrder), leftOut: firsts.length - lines.length };
}

/** A player thinks of a threshold on what keeps changing: on a roll rather than the round, which is set before it. */
function liveliest(columns: VariableColumn[], tour: number[]): VariableColumn | undefined {
  const changes = columns.map(
    ({ codes }) => tour.filter((row, at) => at > 0 && codes[row] !== codes[tour[at - 1]]).length,
  );
  return columns.findLast((_, at) => changes[at] >= 0.7 * Math.max(...changes));
}

/** The rows by their groups in the other columns, and within each by `along`. */
function tabled(columns: VariableColumn[], along: VariableColumn | undefined, length: number) {
  const { of, firsts } = groupsOf(
    columns.filter((column) => column !== along),
    length,
  );
  let sorted: Int32Array = of.map((_, row) => row);
  if (along) {
    const ranks = new Int32Array(along.values.length);
    const ascending = [...ranks.keys()].sort((a, b) => Number(along.values[a]) - Number(along.values[b]));
    for (const [rank, code] of ascending.entries()) ranks[code] = rank;
    sorted = sortedBy(sorted, (row) => ranks[along.codes[row]], ranks.length).sorted;
  }
  return { of, firsts, ...sortedBy(sorted, (row) => of[row], firsts.length) };
}

/** A counting sort, which keeps equal rows in order. */
function sortedBy(rows: Int32Array, keyOf: (row: number) => number, keys: number) {
  const starts = new Int32Array(keys + 1);
  for (const row of rows) starts[keyOf(row) + 1]++;
  for (let key = 0; key < keys; key++) starts[key + 1] += starts[key];
  const [sorted, next] = [new Int32Array(rows.length), starts.slice()];
  for (const row of rows) sorted[next[keyOf(row)]++] = row;
  return { sorted, starts };
}

function inOrder({ when: one }: AdviceLine, { when: other }: AdviceLine): number {
  const at = one.findIndex((value, column) => value !== other[column]);
  if (at < 0) return 0;
  const [a, b] = [one[at], other[at]];
  return typeof a === "number" && typeof b === "number" ? a - b : String(a) < String(b) ? -1 : 1;
}
