import type { Program } from "../../language/core.ts";
import { type Diagnostic, Refusal } from "../../language/diagnostic.ts";
import { BOOLEAN } from "../../language/kinds.ts";
import type { Value } from "../../language/values.ts";
import { explained } from "../exact/evaluate.ts";
import type { ChanceSource } from "../interpret/chance.ts";
import { Interpreter } from "../interpret/interpreter.ts";
import { createSampler, type Sampler } from "../sample/sampler.ts";
import { folded } from "./fold.ts";
import { shown } from "./names.ts";
import { Narrator } from "./narrator.ts";
import { ChanceRecording } from "./recording.ts";
import { type Story, storyOf } from "./story.ts";

/** One trial, in words. Plain data. */
export interface Trace {
  /** Counted from 1. */
  trial: number;
  story: Story;
  /** Those that were reached. `value` is left out where a measure's `when` did not hold. */
  measures: { name: string; value?: string; story: Story }[];
  /** What stopped the trial, if anything did. */
  faults: Diagnostic[];
}

export interface TraceOptions {
  seed: string;
  /** Counted from 1, which is the default. */
  trial?: number;
  maxSteps?: number;
  /** How many of the measures a run has. Any after those were added to ask a question, and must not sway its tables. */
  sampled?: number;
  /** Past this many, the middle of the story is left out. */
  mostLines?: number;
  /** Rules are told in full down to this many calls from the trial. Deeper ones tell only what they do. */
  depth?: number;
  /** The same case with the credits that no measure reads. */
  fuller?: { program: Program; constants(): Value[] };
}

export const MOST_LINES = 200;
/** Starting a trial takes about as long as this many statements. */
const STATEMENTS_IN_A_START = 10;

function samplerOf(program: Program, constants: Value[], { seed, maxSteps, sampled }: TraceOptions): Sampler {
  return createSampler({ ...program, measures: program.measures.slice(0, sampled) }, constants, { seed, maxSteps });
}

export function traceTrial(program: Program, constants: Value[], options: TraceOptions): Trace {
  const { trial = 1, fuller, maxSteps } = options;
  const first = samplerOf(program, constants, options).replay(trial - 1);
  // A credit may look at a face-down card, and the same luck would then deal other cards.
  if (!fuller || program.rules.some(({ dealer }) => dealer)) return tell(first, program, options);
  const recording = new ChanceRecording();
  first.decide &&= recording.overhearDecisions(first.decide);
  const trace = tell(first, program, options, recording);
  if (!isWhole(trace)) return trace;
  // The sampler would draw the fuller program's dice in another way, so it is given those that have just been rolled.
  const second = new Interpreter(fuller.program, fuller.constants(), recording.again, maxSteps);
  second.decide = first.decide && recording.next;
  const retold = tell(second, fuller.program, options);
  return isWhole(retold) ? retold : trace;
}

function isWhole({ story, measures, faults }: Trace): boolean {
  return faults.length === 0 && !story.overflows && !measures.some((each) => each.story.overflows);
}

function tell(
  interpreter: Interpreter,
  { measures }: Program,
  options: TraceOptions,
  recording?: ChanceRecording,
): Trace {
  const { trial = 1, depth = 0, mostLines = MOST_LINES } = options;
  const narrator = new Narrator(interpreter, depth, mostLines);
  interpreter.witness = recording
    ? Object.assign(narrator, { overhear: (source: ChanceSource) => recording.overhear(source) })
    : narrator;
  const stories: Story[] = [];
  const watched = <T>(play: () => T): T => {
    Object.assign(narrator, { happenings: [], overflows: false });
    try {
      return play();
    } finally {
      narrator.breakOff();
      const { lines, isGist } = folded(narrator.happenings, depth === 0);
      stories.push({ ...storyOf(lines, mostLines, narrator.overflows), isGist });
    }
  };
  const values: (Value | undefined)[] = [];
  let faults: Diagnostic[] = [];
  try {
    const variables = watched(() => interpreter.trial());
    for (const measure of measures) values.push(watched(() => interpreter.measure(measure, variables)));
  } catch (error) {
    const refusal = explained(error);
    if (!(refusal instanceof Refusal)) throw refusal;
    faults = refusal.diagnostics;
  }
  const told = stories.slice(1).map((story, at) => {
    const { name, kind, numbers } = measures[at];
    // A series is counted in numbers, even when the rules filled it with booleans.
    const counted = values[at];
    const value = kind === "series" && numbers === BOOLEAN && Array.isArray(counted) ? counted.map(Boolean) : counted;
    return { name, value: value === undefined ? value : shown(value, () => undefined), story };
  });
  return { trial, story: stories[0], measures: told, faults };
}

export interface SearchOptions extends Omit<TraceOptions, "mostLines" | "depth" | "fuller"> {
  /** Whether a trial is the one wanted, given its measures. */
  wanted(measures: (Value | undefined)[]): boolean;
  mostTrials: number;
  /** Statements run in all, so that long trials are tried less often. */
  mostWork?: number;
}

/** The first trial from `trial` on that is wanted or that faults, and how many were tried. */
export function findTrial(
  program: Program,
  constants: Value[],
  options: SearchOptions,
): { trial?: number; tried: number } {
  const { trial: first = 1, wanted, mostTrials, mostWork = Infinity } = options;
  const sampler = samplerOf(program, constants, options);
  let [tried, work] = [0, 0];
  while (tried < mostTrials && work < mostWork) {
    const trial = first + tried++;
    const interpreter = sampler.replay(trial - 1);
    let measures: (Value | undefined)[];
    try {
      const variables = interpreter.trial();
      measures = program.measures.map((measure) => interpreter.measure(measure, variables));
    } catch (error) {
      if (explained(error) instanceof Refusal) return { trial, tried };
      throw error;
    }
    work += interpreter.statements + STATEMENTS_IN_A_START;
    if (wanted(measures)) return { trial, tried };
  }
  return { tried };
}
