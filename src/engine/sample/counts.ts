// The raw counts that compiled code keeps, and how they become tallies. Rounding, steps and sums wait until then.
import type { Measure } from "../../language/core.ts";
import { placed } from "../../language/fault.ts";
import { tidy } from "../../language/tidy.ts";
import type { Scalar, Value } from "../../language/values.ts";
import { checkDistinct, measuredNone, onStep } from "../runtime/measured.ts";
import { addMoments, emptyTally, type MeasureTally, outcomeCounts, type Tally } from "../tally.ts";
import type { Image } from "./image.ts";
import { COUNT, COUNTS, WORD } from "./layout.ts";

interface Seen {
  value: Value | undefined;
  times: number;
}

/** Stands for a whole series, each of whose positions has a counter of its own. */
const A_SERIES: Value = [];

export class Counts {
  private readonly image: Image;
  private readonly countHanded: (counter: number) => void;
  /** By position and then measure, in the order in which each value first came up. */
  private seen: (Seen[] | undefined)[] = [];

  constructor(image: Image, countHanded: (counter: number) => void) {
    this.image = image;
    this.countHanded = countHanded;
  }

  /** Counts a trial that the interpreter played, just as the code would have, so that the sums come out the same. */
  add(values: (Value | undefined)[]): void {
    const count = (value: Value, counter: number): void => {
      this.image.write(WORD.handed, value);
      this.countHanded(counter + 1);
    };
    for (const [at, value] of values.entries()) {
      if (Array.isArray(value))
        for (const [position, item] of value.entries()) count(item, at + position * values.length);
      if (value !== undefined) count(Array.isArray(value) ? A_SERIES : value, at);
    }
  }

  /** Empties the table in memory. */
  drain(): void {
    const { image, seen } = this;
    const end = COUNTS.used + image.word(WORD.counted);
    for (let used = COUNTS.used; used < end; used += 4) {
      const entry = COUNTS.entries + image.word(used);
      const counter = image.word(entry + COUNT.counter) - 1;
      seen[counter] ??= [];
      seen[counter].push({ value: image.read(entry + COUNT.value), times: image.word(entry + COUNT.times) });
      image.setWord(entry + COUNT.counter, 0);
      image.setWord(entry + COUNT.times, 0);
    }
    image.setWord(WORD.counted, 0);
  }

  clear(): void {
    this.drain();
    this.seen = [];
  }

  /** Moves the counts, which are all of one group, into the tallies of the measures. */
  moveInto(tallies: MeasureTally[], group: number, measures: Measure[]): void {
    this.drain();
    const { seen } = this;
    this.seen = [];
    measures.forEach((measure, index) => {
      const into = tallies[index];
      for (const { value, times } of seen[index] ?? [])
        if (measure.kind !== "series" || Array.isArray(value)) into.count += times;
      for (let at = 0; at === 0 || seen[index + at * measures.length]; at++) {
        const values = (seen[index + at * measures.length] ?? []).filter(({ value }) => !Array.isArray(value));
        if (values.length === 0 && measure.kind === "series") break;
        into.positions[at] ??= emptyTally();
        placed(measure.place, () => addCounts(measure, group, values, into.positions[at]));
      }
    });
  }
}

function addCounts({ kind, step }: Measure, group: number, seen: Seen[], tally: Tally): void {
  let trials = 0;
  let sum = 0;
  let spread = 0;
  for (const each of seen) {
    const { value, times } = each;
    if (value === null) measuredNone();
    let listed = value as Scalar;
    if (typeof value === "string") outcomeCounts(tally, value)[group] += times;
    else {
      each.value = tidy(Number(value));
      sum += each.value * times;
      if (kind !== "boolean") listed = onStep(each.value, step);
    }
    tally.counts.set(listed, (tally.counts.get(listed) ?? 0) + times);
    trials += times;
  }
  if (seen.length > 1 && kind !== "name")
    for (const { value, times } of seen) spread += times * ((value as number) - sum / trials) ** 2;
  addMoments(tally.moments, group, trials, sum, spread);
  checkDistinct(tally.counts.size);
}
