// What the page and its workers say to each other.
import type { Result } from "../analysis/result.ts";
import type { Search } from "../analysis/search-result.ts";
import type { Tuning } from "../runner/search/tuning.ts";
import type { Project } from "./files.ts";

/** A `bundled` project is a study, unedited, which the command line knows by its name. */
export type Job = { project: Project; bundled: boolean; search?: SearchRequest } | { rolls: string[] };

/** A search that is wanted in place of the report: what `tune` or `sensitivity` would be given. */
export type SearchRequest = Tuning | { of: string; only: string[] };

export type Order = { id: number } & (
  | { is: "run"; job: Job }
  | { is: "trace"; at: number; trial: number; depth: number }
);

/** Each carries the `id` of the order to run that it belongs to. */
export type News = { id: number } & (
  | { is: "heard" }
  | { is: "loaded" }
  | { is: "outline"; params: Param[]; cases: string[]; warnings: Problem[] }
  /** `trials` are those played so far in each case, of `wanted`. */
  | { is: "result"; result: Result; trials: number; wanted: number }
  /** Best play has found so many positions. */
  | { is: "solving"; positions: number }
  | { is: "found"; result: Search }
  /** `isPlayable`: it loaded, and went wrong in a trial, which can be watched. */
  | { is: "refused"; problems: Problem[]; isPlayable: boolean }
  | { is: "trace"; text: string }
);

/**
 * The conductor asks the page for a new player in this seat, on the other end of the port. It starts none itself, since
 * Firefox, when debugged or automated, can hang a worker that starts another.
 */
export interface Seating {
  is: "seating";
  seat: number;
  port: MessagePort;
}

/** A param that the page has a control for, or a way to play. */
export interface Param {
  path: string[];
  /** For a way to play: what the scenario's `play` becomes with each option. */
  plays?: Record<string, string>;
  kind: "whole" | "decimal" | "chance" | "percent" | "dice" | "name" | "boolean";
  /** Its value, as a box or a menu shows it. */
  text: string;
  /** Its value, as a slider shows it. */
  number?: number;
  /** What a menu offers. For a name, the rows of the table that it is found in. */
  options?: string[];
}

/** What the editor asks the inspector, about an offset in the project's text. */
export interface EditorQuestion {
  about: keyof Answers;
  project: Project;
  offset: number;
}

export interface Answers {
  completions: Completions | undefined;
  word: Explanation | undefined;
}

export interface Completions {
  /** The part of a word that they would replace. */
  typed: string;
  words: Word[];
}

export interface Explanation {
  word: Word;
  /** Where it is defined. */
  at?: Spot;
}

export interface Word {
  label: string;
  kind:
    | "rule"
    | "param"
    | "table"
    | "variable"
    | "argument"
    | "row"
    | "field"
    | "function"
    | "keyword"
    | "key"
    | "rulebook";
  /** What follows the label: a rule's arguments, or a value. */
  detail?: string;
  description?: string;
  /** What completing it writes, if that is more than the label. */
  text?: string;
}

/** Some text in a file. Lines and columns count from 1. */
export interface Spot {
  path: string;
  line: number;
  column: number;
  length: number;
}

export interface Problem {
  severity: "error" | "warning";
  /** All of it, as the command line prints it. */
  text: string;
  /** Without the place and the quoted line. */
  brief: string;
  /** A quick roll has no file to point into. */
  at?: Spot;
}
