// What the rest of the program knows of scenarios. Files are read once into a `Source` (`load.ts`, or `roll.ts` when
// there is no file), from which `build.ts` makes a `Scenario` as often as it is asked.

import type { Compiled, KeptSyntax } from "../language/compile.ts";
import type { Program } from "../language/core.ts";
import type { Diagnostic } from "../language/diagnostic.ts";
import type { Place, Snippet } from "../language/source.ts";
import type { Node } from "../language/syntax.ts";
import type { Scalar, Value } from "../language/values.ts";
import type { Data } from "./data.ts";
import type { Trial } from "./layer.ts";
import type { Stack } from "./merge/stack.ts";
import type { Span } from "./read/span.ts";

export type { Source } from "./layer.ts";

/** The loader's only way to the outside. */
export interface Files {
  /** A file's text (see `decode`). When it cannot be had, throws an Error whose message says why in a few words. */
  read(path: string, encoding?: string): string | Promise<string>;
  /** The path of the file that `from` calls `relative`. Messages show it, so keep it short. */
  resolve(from: string, relative: string): string;
  /** The path of a bundled rulebook, if there is one of that name. */
  rulebook(name: string): string | undefined;
  /** The names of the bundled rulebooks. */
  rulebooks(): string[];
  /** Whether a bundled scenario has this name. It serves only to word a message. */
  hasScenario?(name: string): boolean;
  /** The same text for every path to one file, so that it is merged once. The default is the path itself. */
  identity?(path: string): string;
}

/** A param or table, then the fields, rows or list positions inside it. A range's row goes by its key as written. */
export type Path = readonly (string | number)[];

export const METHODS = ["auto", "sample", "exact"] as const;
export type Method = (typeof METHODS)[number];

export const PLAYS = ["usual", "random", "best", "ahead"] as const;
export type Play = (typeof PLAYS)[number];

/** How a variant's decisions are made. A decider has no name if its decisions have no `by`. */
export interface VariantPlay {
  deciders: { name?: string; play: Play; aim?: string }[];
  /** If anyone looks ahead. */
  playouts?: number;
}

/** What flags and searches change. Each beats the file, and text is read as it would be typed after the flag. */
export interface Overrides {
  /** `PATH=VALUE`. It takes the path out of the file's sweep. */
  set?: (string | Assignment)[];
  /** `PATH=VALUES`. It replaces the file's axis for that path, or adds one. */
  sweep?: (string | { path: string | Path; values: Value[] })[];
  /** Laid over everything, a variant's own keys and the sweep included, and with it nothing is refused for being unread. */
  adjust?: Assignment[];
  /** The variants to keep, in the file's order. */
  variants?: string[];
  trials?: string | number;
  precision?: string | number;
  seed?: string | number;
  method?: string;
  /** A way to play, or `DECIDER=WAY`. */
  play?: string | string[];
  playouts?: string | number;
  /** False leaves the figures under `assume` as they are. */
  assume?: boolean;
  /** Hidden measures, which follow the file's own. */
  measures?: ExtraMeasure[];
  /** Keeps the credits that no measure reads, for a trace to tell. */
  keepsCredits?: boolean;
}

export interface Assignment {
  path: string | Path;
  value: Value;
}

export interface ExtraMeasure {
  name: string;
  value: Snippet | Node;
  when?: Snippet | Node;
  step?: number;
  kept?: KeptSyntax[];
}

export interface Scenario {
  /** The file's name without its folder or ending; `roll` when there is no file. */
  name: string;
  /** Its `title`, or else its name. */
  title: string;
  description?: string;
  labels?: Record<string, string>;
  /** The scenario itself, then each rulebook and spreadsheet that it reaches. */
  files: FileRead[];
  /** A file without variants has one, named `default`. */
  variants: Variant[];
  axes: Axis[];
  /** In the order of every program's measures. */
  measures: MeasureInfo[];
  settings: Settings;
  expect: Snippet[];
  assumptions: Assumption[];
  /** The statistics and joint tables that its hidden measures let a run work out. */
  tables?: string[];
  crosses?: CrossSides[];
  /** What runs, but is probably not what was meant. */
  warnings: Diagnostic[];
  /** Variant by variant; within one, the last axis turns fastest. */
  cases: Case[];
  /** Compiled again with more overrides. Its measures keep their positions. */
  rebuilt(more: Overrides): Scenario;
}

/** A figure that the author is unsure of. */
export interface Assumption {
  span: Span;
  /** As the scenario has it. */
  value: Plain;
  /** Those in which it is moved. */
  variants: string[];
}

/** The measures down and across a joint table. */
export type CrossSides = [rows: Snippet, columns: Snippet];

export interface FileRead {
  path: string;
  text: string;
  /** A bundled rulebook's name. */
  bundled?: string;
}

export interface Settings {
  /** For each case: as given, or what `precision` needs, or 1,000,000. */
  trials: number;
  /** Whether the file or a flag gave `trials` or `precision`. */
  trialsGiven: boolean;
  precision?: number;
  seed: string;
  /** With its default already chosen. */
  method: Method;
  /** Whether the file or a flag named the method. */
  methodGiven: boolean;
  tolerance: number;
}

export interface Variant {
  name: string;
  description?: string;
  /** Where it is named in the file. */
  place?: Place;
  /** The rules that it or its rulebooks define, each with the scenario's rule that it replaces. */
  rules: { name: string; text: string; replaces?: string }[];
  /** The rulebooks that it adds, as written. */
  uses: string[];
  /** The values that its own `params` and `tables` set. */
  sets: { path: string; value: Plain }[];
  /** Its own trial, if it has one. */
  trial?: string;
  /** If anything is decided in it. */
  play?: VariantPlay;
  /** Whether it has a `play` of its own. */
  setsPlay: boolean;
  program: Program;
  /** Every single value in its params and tables, at the first sweep point. */
  cells(): ConstantCell[];
  /** All that it is made of, at the first sweep point. */
  written(): { stack: Stack; compiled: Compiled; trial?: Trial; swept: Path[] };
  cellAt(path: Path): ConstantCell | undefined;
}

export interface ConstantCell {
  path: Path;
  /** The path as `--set` takes it. */
  text: string;
  /** A number, boolean, name, None or dice. */
  value: Value;
  /** Whether a trial or measure could read it. */
  read: boolean;
  swept: boolean;
  of: "params" | "tables";
  place: Place;
}

/** A value as JSON holds it. Dice are their text. */
export type Plain = Scalar | null | Plain[] | { [key: string]: Plain };

export interface Axis {
  /** As written. There are several when they move together. */
  paths: string[];
  /** For each step along the axis, one value for each path. */
  values: Plain[][];
}

export interface MeasureInfo {
  name: string;
  /** Its `label`, or else its name. */
  label: string;
  place: Place;
  value: Node;
  when?: Node;
  /** The two as written. */
  valueText: string;
  whenText?: string;
  order?: string[];
  step?: number;
  kept?: KeptSyntax[];
  /** For a field of a measure that is a record: that measure, and which field. */
  record?: { name: string; label: string; field: string; credited: boolean };
  /** For a series: what its positions are called, and the number of the first. */
  index?: string;
  first?: number;
  /** For a series whose trials stay in the count, at their last value, once they have ended. */
  after?: "hold";
  /** False leaves it out of baselines. */
  baseline?: boolean;
  /** It is there for a statistic, and no report shows it. Such measures come last. */
  hidden: boolean;
}

/** One variant at one sweep point. */
export interface Case {
  variant: string;
  point: Record<string, Plain>;
  /** Its step along each axis. */
  steps: number[];
  program: Program;
  /**
   * In the order of `program.constants`, made on demand. Whatever the sweep did not touch is the very same object in
   * all the variant's cases.
   */
  constants(): Value[];
}

/** A worked example. Its program has one boolean measure for each of its conditions. */
export interface Example {
  name: string;
  place: Place;
  /** What chance must give, in order. */
  dice: { value: Value; place: Place }[];
  expect: Snippet[];
  program: Program;
  constants(): Value[];
}

/** A file and what it offers, with the rulebooks that it uses. */
export interface Contents {
  title: string;
  description?: string;
  source?: string;
  /** The rulebooks that it names, as written. */
  uses: string[];
  rules: ListedName[];
  params: ListedName[];
  tables: ListedName[];
}

export interface ListedName {
  name: string;
  /** A rule's signature, a param's value, or a table's rows in brief. */
  text: string;
  /** A param or table whole, with what `defaults` adds to its rows. */
  whole?: () => Data;
  /** The comment above its key or at the end of that line. */
  description?: string;
  place: Place;
  /** The file itself defines it, and not one that it uses. */
  own: boolean;
}
