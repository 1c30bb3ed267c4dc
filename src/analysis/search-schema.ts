// What `tune` and `sensitivity` find, defined as `result-schema.ts` defines a run. docs/json.md describes each field.
import * as z from "zod/mini";
import { count, estimate, heading, interval, point, pointValue, unit } from "./result-schema.ts";

const [text, number, flag] = [z.string(), z.number(), z.boolean()];
const caseName = z.object({ variant: z.optional(text), point });
/** Either is null where it is unknown. */
const quantity = z.object({ value: z.nullable(number), interval: z.nullable(interval) });
const some = <Item>(item: z.ZodMiniType<Item>): z.ZodMiniType<Item[]> => z.array(item).check(z.minLength(1));

const searchHeading = {
  ...heading,
  /** How decisions were made. */
  notes: z.optional(z.array(text)),
  /** Some variant looks ahead, even if none that the search played. */
  looksAhead: z.optional(flag),
};

const nudge = z.object({
  value: number,
  /** The statistic there, and its change with a paired interval. Null where it is undefined or the rules refuse. */
  figure: z.nullable(number),
  difference: z.nullable(number),
  interval: z.nullable(interval),
  /** What the rules said, if they refused this value. */
  refused: z.optional(text),
});

const effect = z.object({
  path: text,
  value: number,
  step: number,
  down: nudge,
  up: nudge,
  /** The larger of the two changes, without its sign. */
  size: number,
  /** One of the two intervals leaves out 0. */
  clear: flag,
});

/** A boolean turned the other way. Its `value` is as the scenario has it. */
const flip = z.object({ ...nudge.shape, path: text, value: flag, size: number, clear: flag });

export const sensitivityResult = z.object({
  ...searchHeading,
  kind: z.literal("sensitivity"),
  /** As written. */
  statistic: text,
  /** The paths that the search was held to. */
  only: z.optional(z.array(text)),
  /** Whether it reads best as a percentage. */
  of: unit,
  variant: text,
  point,
  /** 0 when exact. */
  trials: count,
  /** The case was solved, but at some changed values it had to be sampled. */
  trialsWhereSampled: z.optional(count),
  /** With nothing changed. */
  base: estimate,
  /** Largest first. */
  effects: z.array(effect),
  flips: z.optional(z.array(flip)),
  /** The paths that were tried and changed nothing at all. */
  inert: z.array(text),
});

const tuneHeading = {
  ...searchHeading,
  /** Each `--vary`, as written. */
  vary: some(text),
  statistic: text,
  of: unit,
  /** The most trials that a value could be given. */
  budget: count,
  /** The answer first, then what to know about it. */
  sentences: z.array(text),
};

/** One value that `tune` tried. */
const probe = z.object({
  value: number,
  /** The target's statistic there. Null where it is undefined. */
  figure: z.nullable(number),
  interval: z.nullable(interval),
  /** 0 when exact. */
  trials: count,
});

export const tuneResult = z.object({
  ...tuneHeading,
  ...probe.shape,
  kind: z.literal("tune"),
  path: text,
  range: interval,
  /** Only whole values were tried. */
  whole: flag,
  /** The case that was tuned, without the paths that the statistic is averaged over. */
  variant: text,
  point,
  /** What the target left open, and was taken. */
  asked: caseName,
  /** As written. It reads `statistic relation goal`. */
  target: text,
  relation: z.enum(["==", "<", "<=", ">", ">="]),
  goal: number,
  /** The statistic meets or crosses the goal in the range. Otherwise `value` is only the closest. */
  reached: flag,
  /** What to write: of the values that do as well as `value`, the nearest to the present one. */
  fair: z.optional(number),
  /** The number as the file has it, unless it is swept. */
  current: z.optional(probe),
  /** The statistic is the same from one value to another, and `beyond` has the values just outside. */
  plateau: z.optional(z.object({ from: number, to: number, beyond: z.array(probe) })),
  /** The next value on the other side of the goal, when the statistic steps over it. */
  across: z.optional(probe),
  /** The statistic was not seen both to rise and to fall. */
  monotone: flag,
  /** The values on either side of `value`: whole neighbours, or the two sides of a jump. */
  neighbours: z.array(probe),
  /** The other stretches of the range in which the goal is crossed. */
  otherCrossings: z.array(interval),
  /** Everything that the search tried, ascending. */
  scan: z.array(probe),
});

export const pricesResult = z.object({
  ...tuneHeading,
  kind: z.literal("prices"),
  /** The path whose values are the rows. */
  each: text,
  target: text,
  /** `together` is the row's figure with every row at its fair value. It is absent unless rows bear on each other. */
  rows: some(z.object({ name: pointValue, tuned: tuneResult, together: z.optional(quantity) })),
});

/** The statistic at one value of a path, with the others at their best. */
const slope = z.object({
  value: pointValue,
  figure: quantity,
  /** Less the best's figure, paired. */
  difference: quantity,
  /** It is at most `slack` worse than the best. */
  near: flag,
});

/** The best that one case can do. Every figure is from dice that the search did not use. */
const optimum = z.object({
  ...caseName.shape,
  /** What tells it from the others, as readers are shown it. Empty when there are none. */
  label: text,
  /** By path. One that this variant does not have is left out. */
  settings: point,
  figure: quantity,
  /** 0 when exact. */
  trials: count,
  /** How many settings the search tried, of how many there are. */
  tried: count,
  possible: number,
  /** With the file's own values. Absent when a varied path is swept. */
  written: z.optional(z.object({ settings: point, figure: quantity, gain: quantity })),
  /** Its best less the first variant's best, paired. */
  lead: z.optional(quantity),
  /** How much worse than the best still counts as the top. */
  slack: number,
  profiles: z.array(z.object({ path: text, ordered: flag, slopes: some(slope) })),
});

export const optimumResult = z.object({
  ...tuneHeading,
  kind: z.literal("optimum"),
  aim: z.enum(["maximize", "minimize"]),
  each: z.optional(text),
  /** Every profile of one path has the same values. */
  optima: some(optimum).check(
    z.refine((optima) => {
      const profiles = optima.flatMap((each) => each.profiles);
      const lengths = new Map(profiles.map(({ path, slopes }) => [path, slopes.length]));
      return profiles.every(({ path, slopes }) => lengths.get(path) === slopes.length);
    }, "its profiles do not match"),
  ),
});
