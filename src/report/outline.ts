// The tables of a report, in order and under their headings, for every format.
import type { Cases } from "./cases.ts";
import { statisticMetric } from "./metric.ts";
import type { ReportOptions } from "./options.ts";
import { playedIn } from "./policy.ts";
import { isRoll } from "./provenance.ts";
import { isRecord, writtenMeasures } from "./records.ts";
import { abridge, type ReportTable } from "./table.ts";
import { comparisonsTable, largestChanges, rankingTable } from "./tables/comparisons.ts";
import { crossTables } from "./tables/cross.ts";
import { measureTables, remarksOn } from "./tables/measure.ts";
import { policyTables } from "./tables/policy.ts";
import { recordTables, remarksOnRecord } from "./tables/record.ts";
import { rollTables } from "./tables/roll.ts";
import { gridOf } from "./tables/sweep.ts";

export interface Section {
  title?: string;
  remarks: string[];
  tables: ReportTable[];
}

const MOST_CHANGES = 24;
const MOST_RANKINGS = 4;

export function askedTables(cases: Cases): ReportTable[] {
  return (cases.result.tables ?? []).map((table) => gridOf(...statisticMetric(cases, table)));
}

/** Each section, to be made in brief or in full. One that has nothing to show has no tables. */
export function outlineOf(cases: Cases): ((full: boolean) => Section)[] {
  const { measures } = cases.result;
  if (isRoll(cases.result)) {
    const remarks = measures.flatMap((measure) => remarksOn(cases, measure));
    return [(full) => ({ remarks, tables: rollTables(cases, full) }), (full) => crossSection(cases, full)];
  }
  return [
    ...writtenMeasures(cases).map((measure) => (full: boolean) => ({
      title: measure.label,
      remarks: isRecord(measure) ? remarksOnRecord(cases, measure) : remarksOn(cases, measure),
      tables: isRecord(measure) ? recordTables(cases, measure, full) : measureTables(cases, measure, full),
    })),
    (full) => policySection(cases, full),
    (full) => ({ ...crossSection(cases, full), title: "Joint tables" }),
    (full) => rankingSection(cases, full),
    (full) => changeSection(cases, full),
  ];
}

/** What the terminal and Markdown show: the statistics asked for, or else everything. */
export function sectionsOf(cases: Cases, { onlyTables, crosses, full = false }: ReportOptions): Section[] {
  if (onlyTables)
    return [{ remarks: [], tables: [...askedTables(cases), ...(crosses ? crossSection(cases, full).tables : [])] }];
  return outlineOf(cases)
    .map((section) => section(full))
    .filter((section) => section.tables.length > 0);
}

function policySection(cases: Cases, full: boolean): Section {
  return { title: "Best play", remarks: [], tables: policyTables(playedIn(cases), full) };
}

function crossSection(cases: Cases, full: boolean): Section {
  return { remarks: [], tables: (cases.result.crosses ?? []).flatMap((cross) => crossTables(cases, cross, full)) };
}

function rankingSection({ result, variants, labels }: Cases, full: boolean): Section {
  const { matchups, measures } = result;
  const shown = full
    ? matchups
    : matchups.filter(({ measure }) => measure === matchups[0].measure).slice(0, MOST_RANKINGS);
  const rankings = shown.map((matchup) => rankingTable(matchup, labels));
  const tables = shown.map((matchup, at): ReportTable => {
    const label = measures.find(({ name }) => name === matchup.measure)?.label ?? matchup.measure;
    const name = labels.case({ variant: variants.length > 1 ? matchup.variant : undefined, point: matchup.point });
    const table = { ...rankings[at], title: name ? `${label}: ${name}` : label };
    if (at < shown.length - 1) return { ...table, notes: [] };
    const last = { ...table, notes: [...new Set(rankings.flatMap(({ notes = [] }) => notes))] };
    return shown.length < matchups.length ? abridge(last, `${shown.length} of ${matchups.length} rankings.`) : last;
  });
  return { title: "Matchups", remarks: [], tables };
}

function changeSection(cases: Cases, full: boolean): Section {
  const { result, variants, axes } = cases;
  const every = full || (axes.length === 0 && result.comparisons.length <= MOST_CHANGES);
  const few = variants.length > 5 ? 1 : 3;
  // With no sweep a measure takes one row, so there is room for more of them.
  const measures = axes.length > 0 ? few : Math.max(few, Math.floor(MOST_CHANGES / (variants.length - 1)));
  const shown = every
    ? result.comparisons.filter(({ clear, outcome, position }) => full || clear || (outcome ?? position) === undefined)
    : largestChanges(cases, measures, variants.length > 2 ? 2 : 3);
  const title = `${every ? "Changes" : "Largest changes"} from “${variants[0]}”`;
  return { title, remarks: [], tables: shown.length > 0 ? [comparisonsTable(cases, shown)] : [] };
}
