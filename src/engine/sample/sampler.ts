// Plays the trials of one case. Compiled code plays all that it can, and the interpreter any other, on the same dice.
import type { Program } from "../../language/core.ts";
import { LIMITS } from "../../language/limits.ts";
import type { Value } from "../../language/values.ts";
import { policyOf } from "../best/policy.ts";
import { explained } from "../exact/evaluate.ts";
import { randomSource } from "../interpret/chance.ts";
import { Interpreter } from "../interpret/interpreter.ts";
import { findTableSites, type TableSites } from "../passes/table-sites.ts";
import { Generator, keyOf } from "../runtime/random.ts";
import { markReadOnly } from "../runtime/read-only.ts";
import { ALL_GROUPS, addSampled, GROUPS, type Sampled } from "../tally.ts";
import { lookingAhead } from "./ahead.ts";
import { drawFrom } from "./guide-table.ts";
import type { Kernel, KernelCase } from "./kernel.ts";
import { kernelOf } from "./kernels.ts";
import { chooseTables, keyOfSighting, STAGES } from "./tabulation.ts";

/** Blocks that each lie within one multiple of this and the next, added in order, give the same sums to the last bit. */
export const PIECE = 2 ** 20;

export interface SamplerSettings {
  seed: string;
  maxSteps?: number;
  tabulate?: boolean;
}

/** The trials numbered from `from` up to `to`, of the given groups or of all. */
export interface TrialSpan {
  from: number;
  to: number;
  groups?: readonly number[];
}

export interface Sampler {
  sample(block: TrialSpan): Sampled;
  /** An interpreter that is about to play this very trial, counted from 0. */
  replay(trial: number): Interpreter;
  /** How many trials `sample` has had to leave to the interpreter. */
  readonly interpreted: number;
}

const sitesOfPrograms = new WeakMap<Program, TableSites>();
let lastKey: { seed: string; key: bigint } | undefined;

export function createSampler(program: Program, constants: Value[], settings: SamplerSettings): Sampler {
  const { seed, maxSteps = LIMITS.steps, tabulate = true } = settings;
  const sites = sitesOfPrograms.get(program) ?? findTableSites(program);
  sitesOfPrograms.set(program, sites);
  if (lastKey?.seed !== seed) lastKey = { seed, key: keyOf(seed) };
  const { key } = lastKey;
  constants.forEach(markReadOnly);
  const policy = program.play?.how === "best" ? policyOf(program, constants, settings) : undefined;
  const staged: KernelCase[] = [{ constants, key, maxSteps, tables: [] }];
  const indexed: Map<string, KernelCase["tables"][number]>[] = [];

  function caseAt(stage: number): KernelCase {
    if (!tabulate || sites.uses.size === 0) return staged[0];
    staged[stage] ??= { ...staged[0], tables: chooseTables(sites, constants, loaded(staged[0]), stage) };
    return staged[stage];
  }

  function loaded(wanted: KernelCase): Kernel {
    const kernel = kernelOf(sites);
    kernel.load(wanted);
    return kernel;
  }

  // One trial that looks ahead is many playouts, so it is worth every table from the start.
  const stageOf = (trial: number): number => STAGES.findLastIndex(({ start }) => program.play || start <= trial);

  function replay(trial: number): Interpreter {
    const [interpreter] = interpreterOf(trial);
    const kernel = (): Kernel => loaded(caseAt(stageOf(trial)));
    if (policy) interpreter.decide = policy.decideFor(interpreter);
    else if (program.play)
      interpreter.decide = lookingAhead(program.play, { trial, kernel, interpreter: () => interpreterOf(trial) });
    return interpreter;
  }

  function interpreterOf(trial: number): [Interpreter, Generator] {
    const stage = stageOf(trial);
    const generator = new Generator().start(key, trial);
    indexed[stage] ??= new Map(caseAt(stage).tables.map((each) => [keyOfSighting(each), each]));
    const draw = (site: number, args: Value[]): Value | undefined => {
      const found = indexed[stage].get(keyOfSighting({ site, args }));
      return found && drawFrom(found.table, generator);
    };
    const aside = (): Generator => new Generator().start(~key, trial);
    const tables = indexed[stage].size > 0 ? { uses: sites.uses, draw, aside } : undefined;
    return [new Interpreter(program, constants, randomSource(generator), maxSteps, tables), generator];
  }

  function interpret(trial: number, kernel: Kernel): void {
    const runaway = program.play ? undefined : kernel.runaway(program);
    const interpreter = replay(trial);
    try {
      const variables = interpreter.trial(runaway);
      kernel.counts.add(program.measures.map((measure) => interpreter.measure(measure, variables)));
      sampler.interpreted++;
    } catch (error) {
      kernel.counts.clear();
      throw explained(error);
    }
  }

  function playGroup(kernel: Kernel, group: number, from: number, to: number, into: Sampled): void {
    const first = from + ((group - (from % GROUPS) + GROUPS) % GROUPS);
    const count = Math.ceil((to - first) / GROUPS);
    if (count <= 0) return;
    for (let done = 0; done < count; done++) {
      if (!program.play) done += kernel.play(first + GROUPS * done, count - done);
      if (done < count) interpret(first + GROUPS * done, kernel);
    }
    into.trials += count;
    kernel.counts.moveInto(into.measures, group, program.measures);
  }

  function samplePiece(from: number, to: number, groups: readonly number[]): Sampled {
    const piece: Sampled = {
      method: "sample",
      trials: 0,
      measures: program.measures.map(() => ({ count: 0, positions: [] })),
    };
    STAGES.forEach(({ start }, stage) => {
      const [first, last] = [Math.max(from, start), Math.min(to, STAGES[stage + 1]?.start ?? to)];
      if (first >= last) return;
      const kernel = loaded(caseAt(stageOf(first)));
      for (const group of groups) playGroup(kernel, group, first, last, piece);
    });
    return piece;
  }

  const sampler = {
    sample({ from, to, groups = ALL_GROUPS }: TrialSpan): Sampled {
      const endOfPiece = (start: number): number => Math.min(to, (Math.floor(start / PIECE) + 1) * PIECE);
      const total = samplePiece(from, endOfPiece(from), groups);
      for (let start = endOfPiece(from); start < to; start = endOfPiece(start))
        addSampled(total, samplePiece(start, endOfPiece(start), groups));
      if (policy && from === 0 && groups[0] === 0) total.advice = policy.advice;
      return total;
    },
    replay,
    interpreted: 0,
  };
  return sampler;
}
