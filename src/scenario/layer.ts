// Files once they are read: every rule parsed and every value understood, but nothing merged.
import type { MeasureSyntax } from "../language/compile.ts";
import type { Place, Snippet } from "../language/source.ts";
import type { RuleSyntax, StatementNode } from "../language/syntax.ts";
import type { Data } from "./data.ts";
import type { Playing } from "./read/play.ts";
import type { GivenSettings } from "./read/settings.ts";
import type { Span } from "./read/span.ts";
import type { WrittenAxis } from "./read/sweep.ts";
import type { CrossSides, Example, FileRead, MeasureInfo } from "./scenario.ts";

/** A param or a table. The two share one set of names. */
export interface Constant {
  data: Data;
  of: "params" | "tables";
  /** Of its name. */
  place: Place;
}

export interface WrittenRule {
  syntax: RuleSyntax;
  signature: string;
  body: string;
}

export interface Use {
  text: string;
  place: Place;
  book: Book;
}

export interface Layer {
  uses: Use[];
  constants: Map<string, Constant>;
  rules: WrittenRule[];
}

export interface Book extends Layer {
  /** As messages call it. */
  name: string;
  title?: string;
  description?: string;
  source?: string;
  /** Read only when a trial above it asks for it. */
  trial?: () => Trial;
}

export interface Trial {
  statements: StatementNode[];
  text: string;
}

export interface VariantLayer extends Layer {
  name: string;
  place?: Place;
  description?: string;
  from: { name: string; place: Place }[];
  trial?: Trial;
  playing?: Playing;
}

export interface ExampleLayer extends Layer, Pick<Example, "name" | "place" | "dice" | "expect"> {
  trial?: Trial;
  conditions: MeasureSyntax[];
}

export interface WrittenMeasure extends MeasureInfo {
  orderPlace?: Place;
}

/** A file and all that it reaches. */
export interface Source {
  path: string;
  /** It has keys that only a scenario has. */
  isScenario: boolean;
  /** Where a message about the whole file points. */
  place?: Place;
  files: FileRead[];
  book: Book;
  trial?: Trial;
  playing?: Playing;
  measures: WrittenMeasure[];
  variants: VariantLayer[];
  sweep: WrittenAxis[];
  assume: Span[];
  labels?: Record<string, string>;
  settings: GivenSettings;
  expect: Snippet[];
  crosses?: CrossSides[];
  examples: ExampleLayer[];
}

export function emptyLayer(): Layer {
  return { uses: [], constants: new Map(), rules: [] };
}

/** A file's name without its folder or ending. */
export function nameOf({ path }: Source): string {
  return (path.split(/[\\/]/).at(-1) as string).replace(/\.ya?ml$/i, "");
}
