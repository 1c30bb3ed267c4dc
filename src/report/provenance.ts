import { playNotes, playText } from "../analysis/play-sentences.ts";
import type { Result, VariantInfo } from "../analysis/result.ts";
import type { Search, TuneResult } from "../analysis/search-result.ts";
import { bothOrAll, counted, listed, valueText } from "../analysis/wording.ts";
import { withCommas } from "../language/limits.ts";
import { shellWord } from "./escape.ts";

export const isRoll = ({ file }: Result): boolean => file === undefined;

function trialsOf({ cases }: Result): [fewest: number, most: number] | undefined {
  const counts = cases.filter(({ method }) => method === "sample").map(({ trials }) => trials);
  if (counts.length === 0) return undefined;
  return [counts.reduce((a, b) => Math.min(a, b)), counts.reduce((a, b) => Math.max(a, b))];
}

/** `Exact` or `Sampled`, with what goes with it, and no full stop. */
export function methodOf(result: Result): string {
  const { cases } = result;
  const trials = trialsOf(result);
  if (!trials) {
    const unresolved = cases.reduce((most, each) => Math.max(most, each.unresolved ?? 0), 0);
    const left = unresolved > 0 ? `, but for a chance of ${unresolved.toExponential(0)} left unexplored` : "";
    return `Exact${cases.length > 1 ? ` in ${bothOrAll(cases.length)} cases` : ""}${left}`;
  }
  const sampled = cases.filter(({ method }) => method === "sample").length;
  const count = (trials[0] < trials[1] ? `${withCommas(trials[0])} to ` : "") + counted(trials[1], "trial");
  const solved = sampled < cases.length ? `, and ${withCommas(cases.length - sampled)} solved exactly` : "";
  return `Sampled: ${count}${sampled > 1 ? ` in each of ${withCommas(sampled)} cases` : ""}${solved}`;
}

const MARGIN_NOTE = "± marks a 95% interval, not corrected for the number of figures.";

export const isSampled = ({ cases }: Result): boolean => cases.some(({ method }) => method === "sample");

/** What a reader must know of the figures, in a sentence each. */
export function methodNotes(result: Result): string[] {
  const ways = new Set(result.variants.map(({ play }) => play && playText(play)));
  const [way] = ways;
  return [
    ...(isSampled(result) ? [MARGIN_NOTE] : []),
    // Where the variants differ in it, each says its own.
    ...(way && ways.size === 1 ? [`In decisions, ${way}.`] : []),
    ...playNotes(result.variants),
  ];
}

export function methodLine(result: Result): string {
  return [`${methodOf(result)}${isSampled(result) ? `, seed ${result.seed}` : ""}.`, ...methodNotes(result)].join(" ");
}

const methodFlags = (trials: number, seed: string): string[] =>
  trials > 0 ? ["--method", "sample", "--trials", String(trials), "--seed", seed] : ["--method", "exact"];

const commandOf = (...words: string[]): string => ["oddsmith", ...words].map(shellWord).join(" ");

export function commandFor(result: Result): string {
  const { file, measures, flags = [], seed } = result;
  const played = file === undefined ? ["roll", ...measures.map(({ name }) => name)] : ["run", file];
  const subject = result.diff ? ["diff", ...result.diff] : played;
  return commandOf(...subject, ...flags, ...methodFlags(trialsOf(result)?.[1] ?? 0, seed));
}

/** The values that were tried and gave a figure. */
const probesOf = ({ scan, neighbours, current, across, plateau }: TuneResult): TuneResult["scan"] =>
  [scan, neighbours, current ?? [], across ?? [], plateau?.beyond ?? []].flat().filter(({ figure }) => figure !== null);

/** A result of the first release has no `file`, but its name finds the scenario in its own folder. */
export function searchCommand(result: Search): string {
  const { name, file = `${name}.yaml`, statistic, flags = [], seed } = result;
  // Where a variant looks ahead, `--method exact` is refused, and the others are solved only if no method is given.
  const methodFor = (trials: number): string[] => (trials === 0 && result.looksAhead ? [] : methodFlags(trials, seed));
  // Only `auto` solves some and samples others. Where a variant looks ahead, naming it would sample them all.
  const auto = result.looksAhead ? [] : ["--method", "auto"];
  const mixed = (trials: number): string[] => [...auto, "--trials", String(trials), "--seed", seed];
  if (result.kind === "sensitivity") {
    const method = result.trialsWhereSampled ? mixed(result.trialsWhereSampled) : methodFor(result.trials);
    const paths = (result.only ?? []).flatMap((path) => ["--only", path]);
    return commandOf("sensitivity", file, "--of", statistic, ...paths, ...flags, ...method);
  }
  const aim = result.kind === "optimum" ? [`--${result.aim}`, statistic] : ["--target", result.target];
  const each = result.kind !== "tune" && result.each ? ["--each", result.each] : [];
  const answers =
    result.kind === "tune"
      ? [result]
      : result.kind === "prices"
        ? result.rows.map(({ tuned }) => tuned)
        : result.optima;
  const figures = answers.flatMap((answer): { trials: number }[] =>
    "scan" in answer ? [answer, ...probesOf(answer)] : [answer],
  );
  const sampled = figures.filter(({ trials }) => trials > 0).length;
  const method =
    sampled > 0 && sampled < figures.length ? mixed(result.budget) : methodFor(sampled > 0 ? result.budget : 0);
  return commandOf(
    "tune",
    file,
    ...each,
    ...result.vary.flatMap((text) => ["--vary", text]),
    ...aim,
    ...flags,
    ...method,
  );
}

/** What a variant does differently, in a sentence each. */
function changesOf({ replaced, rules, uses, sets, trial, play }: VariantInfo): string[] {
  const added = rules.map(({ name }) => name).filter((name) => !replaced.includes(name));
  const values = sets.slice(0, 12).map(({ path, value }) => `${path} = ${valueText(value)}`);
  if (sets.length > values.length) values.push(`${sets.length - values.length} more`);
  const parts: [string, string[]][] = [
    ["Uses", uses],
    ["Replaces", replaced],
    ["Adds", uses.length > 0 ? [] : added],
    ["Sets", values],
  ];
  return [
    ...parts.filter(([, items]) => items.length > 0).map(([verb, items]) => `${verb} ${listed(items)}.`),
    ...(trial === undefined ? [] : ["Has its own trial."]),
    ...(play ? [`In decisions, ${playText(play)}.`] : []),
  ];
}

/** Its description, and what it does differently. Empty if there is neither. */
export const variantText = (variant: VariantInfo): string =>
  [variant.description ?? "", ...changesOf(variant)]
    .map((text) => text.trim())
    .join(" ")
    .trim();

export const UNCHANGED = "The rules unchanged.";
