// What a run found. All plain JSON, so that a saved result remakes every report. docs/json.md describes each field.
// What can be opened again is defined in `result-schema.ts`.
import type { output } from "zod/mini";
import type { Scalar } from "../language/values.ts";
import type { Quantity } from "./format.ts";
import type { result } from "./result-schema.ts";

export const RESULT_FORMAT = 1;

/** Low and high. 95% and uncorrected unless its field says otherwise. Both ends are equal for an exact figure. */
export type Interval = [low: number, high: number];

/** A swept value. Dice are their text. */
export type PointValue = Scalar | null | PointValue[] | { [field: string]: PointValue };

/** Swept paths, as written, and their values. */
export type Point = Record<string, PointValue>;

export interface Result extends output<typeof result> {}
export type VariantInfo = Result["variants"][number];
/** One line of `sweep`. */
export type SweepAxis = Result["sweep"][number];
export type MeasureHeading = Result["measures"][number];
export type CaseResult = Result["cases"][number];
export type PolicyResult = NonNullable<CaseResult["policy"]>;
export type DecisionPolicy = PolicyResult["decisions"][number];
export type MeasureSummary = CaseResult["measures"][string];
/** A measure in one case, or one position of a series. */
export type Distribution = NonNullable<MeasureSummary["series"]>[number];
export type Estimate = Distribution["held"];
export type Share = Distribution["pmf"][number];
export type Percentile = Distribution["percentiles"][number];
/** One variant against the first, in one measure at one sweep point. */
export type Comparison = Result["comparisons"][number];
export type Verdict = Result["verdicts"][number];
export type Status = Verdict["status"];
/** A claim at one value of whatever it leaves unpinned. */
export type Finding = Verdict["findings"][number];
/** A claim over the values of one assumption. */
export type Firmness = NonNullable<Verdict["assumptions"]>[number];
export type CaseName = Pick<Finding, "variant" | "point">;
export type Figure = Finding["figures"][number];
/** Options against the same options, in one measure, under one variant, at one point of the other axes. */
export type Matchup = Result["matchups"][number];
export type StatisticTable = NonNullable<Result["tables"]>[number];

export type Cross = NonNullable<Result["crosses"]>[number];

/** A measure against its baseline, or a case or measure that only one side has. */
export interface Drift extends CaseName {
  status: Status;
  change: "drift" | "added" | "removed" | "kind";
  /** Absent when a whole case was added or removed. */
  measure?: string;
  /** The largest change in a cumulative probability, with its bounds at the verdict's confidence. */
  gap?: number;
  bounds?: Interval;
  /** What moved, in plain words. It names the measure but not the case. */
  sentence: string;
}

export interface BaselineVerdict {
  file: string;
  tolerance: number;
  status: Status;
  /** How many measures, over all cases, came to each status. */
  counts: Record<Status, number>;
  /** How many of the passes were counted so seldom that they were held to the tolerance as a share of all trials. */
  coarse: number;
  /** All that did not pass: failures first, each status with the largest gap first. */
  drifts: Drift[];
  /** How many of the passes needed no trials, since their inputs are those that were recorded. */
  unchanged: number;
  /** When it has failed: each measure as recorded and as it is now, the largest change first. */
  measures?: MeasureChange[];
}

export interface CheckResult {
  format: typeof RESULT_FORMAT;
  kind: "check";
  version: string;
  file: string;
  title: string;
  seed: string;
  /** `fail` if anything failed, else `undecided` if anything is. */
  status: Status;
  /** The most trials that a case could be given, and the trials played in all cases together. */
  budget: number;
  trials: number;
  /** How many cases were solved exactly. */
  solved: number;
  verdicts: Verdict[];
  /** Claims had to hold at every assumed value too. */
  firm?: boolean;
  baseline?: BaselineVerdict;
  /** The baseline that `--update` wrote. */
  recorded?: string;
  notes: string[];
}

/** A measure before and after a change, in the case, and the outcome or position, where it moved most. */
export interface MeasureChange
  extends CaseName,
    Pick<Comparison, "measure" | "outcome" | "position" | "of" | "difference" | "interval" | "size"> {
  label: string;
  /** What the series calls `position`, as `round 3`. */
  positionLabel?: string;
  before: Quantity;
  after: Quantity;
  /** What moved that these figures do not show. */
  remarks: string[];
  /** In how many cases it was compared, and in how many of them it was seen to move. */
  compared: number;
  moved: number;
}

export interface InputChange {
  of: "value" | "rule" | "trial" | "play" | "variant" | "sweep" | "measure" | "claim";
  /** For a value, its path. */
  name: string;
  /** As written. Null where it is absent. */
  before: string | null;
  after: string | null;
  /** Those in which it changed, unless that is all of them. */
  variants?: string[];
}

export interface ClaimChange extends Pick<Verdict, "claim" | "source"> {
  /** Null for a new claim. */
  before: Status | null;
  after: Status;
  /** In how many cases it failed, and fails. */
  failing: [before: number, after: number];
  /** The case that is now furthest from holding. */
  finding: Finding;
}

export interface DiffResult extends Pick<Result, "format" | "version" | "title" | "labels"> {
  kind: "diff";
  file: string;
  /** The old file, or the revision. */
  against: string;
  /** Only a `changed` scenario is played. */
  status: "changed" | "unchanged" | "added" | "removed" | "broken before";
  inputs: InputChange[];
  /** The largest change first. */
  measures: MeasureChange[];
  claims: ClaimChange[];
  /** In each case of each version. 0 when exact. */
  trials: number;
  seed?: string;
  notes: string[];
}
