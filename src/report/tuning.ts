// The tables of `tune`, for a target, for a roster and for the best settings.
import { formatChange, formatEstimate, type Quantity, type Unit } from "../analysis/format.ts";
import { Labels } from "../analysis/labels.ts";
import { settingsText } from "../analysis/optimum-sentences.ts";
import type { OptimumResult, PricesResult, Probe, TuneResult } from "../analysis/search-result.ts";
import { meetsItself } from "../analysis/tune-sentences.ts";
import { counted, valueText } from "../analysis/wording.ts";
import { withCommas } from "../language/limits.ts";
import { tidy } from "../language/tidy.ts";
import { rowsAsCsv } from "./csv-rows.ts";
import { type Cell, type ReportTable, words } from "./table.ts";

/** A bisection's last probes crowd round the answer. Rows are at least this share of the range apart. */
const LEAST_SPACING = 1 / 40;

export const quantityOf = ({ figure, interval }: Probe): Quantity => ({ value: figure, interval });

const figureCell = (figure: Quantity | undefined, unit: Unit): Cell =>
  figure ? { text: formatEstimate(figure, unit), value: figure.value } : words("");
const changeCell = (change: Quantity | undefined, unit: Unit): Cell =>
  change ? { text: formatChange(change, unit, true), value: change.value } : words("");
const numberCell = (value: number | undefined): Cell =>
  value === undefined ? words("") : { text: valueText(value), value };

const methodNote = (trials: number): string =>
  trials > 0
    ? `The answer was confirmed on other dice, with ${counted(trials, "trial")}; ± is a 95% interval.`
    : "Solved exactly.";

/** The confirmed values, and those of the scan that are not crowded against them, ascending. */
export function probesShown(result: TuneResult): Probe[] {
  const { scan, range, neighbours, plateau } = result;
  const shown = [
    ...new Map(
      [result, ...neighbours, ...(plateau?.beyond ?? [])].map((probe: Probe) => [probe.value, probe]),
    ).values(),
  ];
  const spacing = LEAST_SPACING * (range[1] - range[0]);
  for (const probe of scan) if (shown.every((each) => Math.abs(each.value - probe.value) >= spacing)) shown.push(probe);
  return shown.sort((a, b) => a.value - b.value);
}

export function tuneTable(result: TuneResult): ReportTable {
  const { path, statistic, value, of, trials, relation, fair } = result;
  const mark = relation !== "==" && fair !== undefined ? "← just met" : "← closest";
  return {
    columns: [{ title: path }, { title: statistic }, { title: "", words: true }],
    rows: probesShown(result).map((probe) => ({
      cells: [numberCell(probe.value), figureCell(quantityOf(probe), of), words(probe.value === value ? mark : "")],
    })),
    notes: [methodNote(trials)],
  };
}

export function tuneCsv({ path, scan }: TuneResult): string {
  const rows = scan.map(({ value, figure, interval, trials }) => [value, figure, interval?.[0], interval?.[1], trials]);
  return rowsAsCsv([[path, "figure", "low", "high", "trials"], ...rows]);
}

const atFair = (tuned: TuneResult): Probe =>
  tuned.current && tuned.current.value === tuned.fair ? tuned.current : tuned;

/** Why a fair value is less plain than it looks. */
function caveatOf(row: PricesResult["rows"][number], each: string): string {
  const { reached, fair, plateau, otherCrossings, value, range, figure, goal } = row.tuned;
  if (meetsItself(row, each)) return "it meets itself, so both sides change";
  if (plateau?.beyond.length === 0) return figure === goal ? "on target at any value" : "it makes no difference";
  if (!reached) return `out of reach; the closest is ${value}${range.includes(value) ? ", an end of the range" : ""}`;
  if (fair === undefined) return "met at every value";
  const others = otherCrossings.map(([from, to]) => `also between ${from} and ${to}`);
  return [...(plateau ? [`the same from ${plateau.from} to ${plateau.to}`] : []), ...others.slice(0, 2)].join("; ");
}

export function pricesTable(result: PricesResult): ReportTable {
  const { each, rows, of, statistic } = result;
  const labels = new Labels(result);
  const caveats = rows.map((row) => caveatOf(row, each));
  const hasSteps = rows.some(({ tuned }) => tuned.across);
  const hasTogether = rows.some(({ together }) => together);
  const hasCaveats = caveats.some(Boolean);
  return {
    columns: [
      { title: labels.path(each), words: true },
      ...["now", "fair", "change"].map((title) => ({ title })),
      ...["now", "at fair", ...(hasSteps ? ["other side"] : []), ...(hasTogether ? ["all changed"] : [])].map(
        (title) => ({ title, group: statistic }),
      ),
      ...(hasCaveats ? [{ title: "", words: true }] : []),
    ],
    rows: rows.map(({ name, tuned, together }, at) => {
      const { current, fair, across } = tuned;
      const change = current && fair !== undefined ? tidy(fair - current.value) : undefined;
      return {
        cells: [
          words(labels.value(each, name)),
          numberCell(current?.value),
          numberCell(fair),
          change && change > 0 ? { text: `+${valueText(change)}`, value: change } : numberCell(change),
          figureCell(current && quantityOf(current), of),
          figureCell(fair === undefined ? undefined : quantityOf(atFair(tuned)), of),
          ...(hasSteps ? [words(across ? `${formatEstimate(quantityOf(across), of)} at ${across.value}` : "")] : []),
          ...(hasTogether ? [figureCell(together, of)] : []),
          ...(hasCaveats ? [words(caveats[at])] : []),
        ],
      };
    }),
    notes: [
      ...(hasSteps ? ["“Other side” is the next value past the target."] : []),
      methodNote(Math.max(...rows.map(({ tuned }) => tuned.trials))),
    ],
  };
}

export function pricesCsv({ each, rows }: PricesResult): string {
  const lines = rows.map((row) => {
    const { name, tuned, together } = row;
    const { path, current, fair, across } = tuned;
    const { figure, interval, trials } = atFair(tuned);
    return [
      valueText(name),
      path,
      current?.value,
      current?.figure,
      fair,
      figure,
      interval?.[0],
      interval?.[1],
      trials,
      across?.value,
      across?.figure,
      together?.value,
      caveatOf(row, each),
    ];
  });
  const heading =
    "path,now,figure now,fair,figure,low,high,trials,other side,figure there,figure with all changed,note";
  return rowsAsCsv([[each, ...heading.split(",")], ...lines]);
}

export const variedPaths = ({ optima }: OptimumResult): string[] => [
  ...new Set(optima.flatMap(({ profiles }) => profiles.map(({ path }) => path))),
];

/** Best against best, and then each path's values with the others at their best. */
export function optimumTables(result: OptimumResult): ReportTable[] {
  const { optima, statistic, of } = result;
  const labels = new Labels(result);
  const several = optima.length > 1;
  const names = optima.map(({ label }) => label);
  const leads = optima.some(({ lead }) => lead);
  const paths = variedPaths(result);
  const summary: ReportTable = {
    title: leads ? "Best against best" : undefined,
    columns: [
      { title: result.each ? "case" : "variant", words: true },
      { title: "best settings", words: true },
      ...["as in the file", "at best", ...(leads ? ["from the first variant"] : [])].map((title) => ({
        title,
        group: statistic,
      })),
    ],
    rows: optima.map(({ settings, figure, written, lead }, at) => ({
      cells: [
        words(names[at]),
        words(settingsText(settings)),
        figureCell(written?.figure, of),
        figureCell(figure, of),
        ...(leads ? [changeCell(lead, of)] : []),
      ],
    })),
  };
  const profiles = paths.map((path): ReportTable => {
    const columns = optima.flatMap(({ profiles, settings }, at) =>
      profiles
        .filter((each) => each.path === path)
        .map(({ slopes }) => ({ slopes, best: valueText(settings[path]), group: several ? names[at] : undefined })),
    );
    return {
      title: paths.length > 1 ? `${labels.pathToEdit(path)}, with the others at their best` : undefined,
      columns: [
        { title: labels.pathToEdit(path), words: true },
        ...columns.flatMap(({ group }) => [
          { title: statistic, group },
          { title: "from the best", group },
        ]),
      ],
      rows: columns[0].slopes.map(({ value }, row) => ({
        cells: [
          words(valueText(value)),
          ...columns.flatMap(({ slopes, best }) => [
            figureCell(slopes[row].figure, of),
            valueText(value) === best ? words("best") : changeCell(slopes[row].difference, of),
          ]),
        ],
      })),
    };
  });
  const tables = [...(several ? [summary] : []), ...profiles];
  const partial = optima.find(({ tried, possible }) => tried < possible);
  const notes = [
    ...(of === "probability" ? ["Differences are in percentage points."] : []),
    partial
      ? `${withCommas(partial.tried)} of ${counted(partial.possible, "setting")} were tried, so a narrow peak could be missed.`
      : "Every setting was tried.",
    methodNote(Math.max(...optima.map(({ trials }) => trials))),
  ];
  return tables.map((table, at) => (at === tables.length - 1 ? { ...table, notes } : table));
}

export function optimumCsv({ optima }: OptimumResult): string {
  const rows = optima.flatMap(({ label, settings, profiles }) =>
    profiles.flatMap(({ path, slopes }) =>
      slopes.map(({ value, figure, difference, near }) => [
        label,
        path,
        typeof value === "number" ? value : valueText(value),
        valueText(value) === valueText(settings[path]) ? "best" : near ? "near" : "",
        ...[figure, difference].flatMap((each) => [each.value, each.interval?.[0], each.interval?.[1]]),
      ]),
    ),
  );
  const heading = "case,path,value,standing,figure,low,high,difference,difference low,difference high";
  return rowsAsCsv([heading.split(","), ...rows]);
}
