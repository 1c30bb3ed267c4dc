// The types of what `tune` and `sensitivity` find, inferred from `search-schema.ts`.
import type { output } from "zod/mini";
import type { optimumResult, pricesResult, sensitivityResult, tuneResult } from "./search-schema.ts";

export interface SensitivityResult extends output<typeof sensitivityResult> {}
export type Effect = SensitivityResult["effects"][number];
export type Flip = NonNullable<SensitivityResult["flips"]>[number];
/** A number moved by one step. */
export type Nudge = Effect["up"];

export interface TuneResult extends output<typeof tuneResult> {}
export type Probe = TuneResult["scan"][number];
export interface PricesResult extends output<typeof pricesResult> {}

export interface OptimumResult extends output<typeof optimumResult> {}
export type Optimum = OptimumResult["optima"][number];
export type Slope = Optimum["profiles"][number]["slopes"][number];

export type Tuned = TuneResult | OptimumResult | PricesResult;
export type Search = Tuned | SensitivityResult;

/** What every search says of where it came from. */
export type SearchHeading = Pick<
  Search,
  "format" | "version" | "name" | "file" | "flags" | "title" | "labels" | "seed" | "notes" | "looksAhead"
>;
