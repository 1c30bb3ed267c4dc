// What passes between the scheduler and whatever plays trials for it. All of it survives structured clone.

import type { TrialSpan } from "../engine/sample/sampler.ts";
import type { Sampled, Solved } from "../engine/tally.ts";
import { GROUPS } from "../engine/tally.ts";
import type { Program } from "../language/core.ts";
import type { Diagnostic } from "../language/diagnostic.ts";
import type { Value } from "../language/values.ts";
import type { TrialOptions } from "./options.ts";
import type { Packed } from "./packing.ts";

/** With its groups spelt out. */
export interface TrialRange extends TrialSpan {
  groups: number[];
}

/** What the cases of one program share. A worker is sent it once, and keeps it. */
export interface SharedProgram {
  id: number;
  program: Program;
  /** Every list, record and table in the constants of one of those cases. */
  objects: Value[];
}

export interface PackedCase {
  /** The id of its shared program. */
  program: number;
  constants: Packed[];
}

export interface Block extends TrialRange, PackedCase {
  /** The same for every block of one case and seed, so that a worker can keep its sampler. */
  sampler: number;
}

export interface Task {
  blocks: Block[];
  /** To be solved, all of them, whatever the time limit. */
  cases?: PackedCase[];
  programs: SharedProgram[];
  options: TrialOptions & { seed: string };
  /** After this many milliseconds, what is left of the task is handed back. */
  timeLimit: number;
}

/** What came of the first `groups` groups of a block. */
export interface Played {
  groups: number;
  sampled: Sampled;
}

export interface Reply {
  /** For the task's first blocks, in order. Only the last can be unfinished. */
  played: Played[];
  /** For the task's first cases, in order. */
  solved?: Solved[];
  /** Why the block or case after those could not be answered. */
  refused?: Diagnostic[];
  /** The task must be sent again with its programs. */
  lacksProgram?: boolean;
  msPerTrial?: number;
}

/** Something that plays tasks: the main thread, Node's worker threads, a browser's Web Workers. */
export interface Executor {
  /** How many tasks it plays at once. It queues the rest. */
  size: number;
  run(task: Task): Promise<Reply>;
  close(): Promise<void>;
}

export function trialsIn({ from, to, groups }: TrialRange): number {
  const before = (trial: number, group: number): number => Math.ceil((trial - group) / GROUPS);
  return groups.reduce((sum, group) => sum + before(to, group) - before(from, group), 0);
}
