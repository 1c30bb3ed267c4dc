// A compiled program with its memory: loads a case, plays trials, and answers what the code asks of its host.

import type { Program } from "../../language/core.ts";
import { refuse } from "../../language/diagnostic.ts";
import { Fault } from "../../language/fault.ts";
import { LIST } from "../../language/kinds.ts";
import { LIMITS } from "../../language/limits.ts";
import { tidy } from "../../language/tidy.ts";
import type { Table, Value } from "../../language/values.ts";
import { statementsOf } from "../../language/walk.ts";
import { randomSource, resolveChance } from "../interpret/chance.ts";
import type { Runaway } from "../interpret/interpreter.ts";
import { termsIn } from "../passes/flow.ts";
import { withSteadyValues } from "../passes/hoist.ts";
import type { Optimised } from "../passes/optimise.ts";
import { allowance, resetAllowance } from "../runtime/allowance.ts";
import * as arithmetic from "../runtime/arithmetic.ts";
import { checkedChance } from "../runtime/odds.ts";
import { Generator } from "../runtime/random.ts";
import { GROUPS } from "../tally.ts";
import { ModuleTooLarge } from "../wasm/module.ts";
import { Counts } from "./counts.ts";
import { type Exports, emitProgram } from "./emit/program.ts";
import { columnTable } from "./emit/records.ts";
import type { CodeSetting, HOST } from "./emit/setting.ts";
import type { GuideTable } from "./guide-table.ts";
import { Image } from "./image.ts";
import {
  ARENA,
  BUCKET_BITS,
  CELL,
  fieldOffsets,
  HASH_MULTIPLIER,
  LIST_HEAD,
  RANDOM,
  regionsOf,
  SCRIPT,
  STEPS_LEFT,
  TABLE_ENTRY,
  TOP,
  tagOf,
  WORD,
} from "./layout.ts";

/** A table site and the arguments that it was reached with. */
export interface Sighting {
  site: number;
  args: (Value | undefined)[];
}

export interface KernelCase {
  constants: Value[];
  key: bigint;
  maxSteps: number;
  /** The most used first. */
  tables: (Sighting & { table: GuideTable })[];
}

interface PlayedOut {
  count: number;
  sum: number;
  steps: number;
}

/** Giving up is slow, so careful code takes over a case in which quick code does so more often than this. */
const GIVING_UP = { atFirst: 16, inTrials: 2000 };
/** The engine moves to its optimised code only between calls, so the first batches are short. */
const FIRST_BATCH = 16;
/** What earlier cases left in the image may come to this before it is started afresh. */
const STALE_BYTES = 8 * 2 ** 20;

/** The image has grown, and the trial can now be played from its start. */
class Restart extends Error {}

/** Each takes little room, but reserves gigabytes of addresses so that the code needs no bounds checks. */
function newMemory(): WebAssembly.Memory {
  try {
    return new WebAssembly.Memory({ initial: 1 });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const hint = "under a limit on virtual memory, such as `ulimit -v`, set NODE_OPTIONS=--disable-wasm-trap-handler";
    refuse("the system would not reserve memory for playing trials", undefined, hint);
  }
}

export class Kernel {
  readonly counts: Counts;
  private readonly memory = newMemory();
  private readonly image: Image;
  private readonly setting: Omit<CodeSetting, "careful" | "roots"> & { unsure: Set<number> };
  private codes: { quick?: Exports; careful?: Exports } = {};
  private loaded: KernelCase | undefined;
  private firstEnd: number | undefined;
  private filledBuckets: number[] = [];
  private sightings: Sighting[] = [];
  private roots: CodeSetting["roots"] = [];
  private played = 0;
  private inCase = { played: 0, givenUp: 0 };

  constructor(code: Optimised) {
    const regions = regionsOf(code.program, code.program.rules.length - code.firstSite);
    const { rules, trial, layouts } = code.program;
    const lookedUp = [...rules, trial]
      .flatMap(({ body }) => termsIn(body))
      .map((term) => (term.is === "operation" ? columnTable(term) : undefined));
    const columns = [...new Set(lookedUp)].filter((index) => index !== undefined);
    this.image = new Image(this.memory, regions.end, fieldOffsets(layouts), columns.length);
    this.setting = { ...code, regions, columns, image: this.image, unsure: new Set(), hostRolls: [], addedFields: [] };
    this.counts = new Counts(this.image, (counter) => this.code("quick").count(counter));
  }

  isStale(): boolean {
    return this.firstEnd !== undefined && this.image.end > 2 * this.firstEnd + STALE_BYTES;
  }

  load(wanted: KernelCase): void {
    if (this.loaded === wanted) return;
    const { image, setting } = this;
    const values = withSteadyValues(setting.steady, wanted.constants);
    for (const [index, value] of values.entries())
      if (value === undefined && !setting.unsure.has(index)) {
        setting.unsure.add(index);
        this.codes = {};
      }
    // Written first, the code has the same addresses in every case, and the engine compiles equal code only once.
    this.code("quick");
    for (const [index, value] of values.entries()) image.write(setting.regions.constants + CELL * index, value);
    for (const [column, index] of setting.columns.entries())
      image.fillColumn(column, values[index] as Table | undefined);
    for (const bucket of this.filledBuckets) image.setWord(bucket, 0);
    this.filledBuckets = wanted.tables.toReversed().map((each) => this.addTable(each));
    image.view.setBigUint64(WORD.key, wanted.key, true);
    image.setWord(WORD.maxSteps, wanted.maxSteps);
    this.firstEnd ??= image.end;
    this.inCase = { played: 0, givenUp: 0 };
    this.loaded = wanted;
  }

  /** Plays and counts trials of one group. Gives how many it played before one that only the interpreter can. */
  play(first: number, count: number): number {
    const { inCase } = this;
    let done = 0;
    while (done < count) {
      const isQuick = inCase.givenUp < GIVING_UP.atFirst + inCase.played / GIVING_UP.inTrials;
      const batch = Math.min(count - done, FIRST_BATCH + Math.floor(this.played / 8));
      const played = this.attempt(isQuick ? "quick" : "careful", first + GROUPS * done, batch);
      done += played;
      this.played += played;
      inCase.played += played;
      if (played === batch) continue;
      if (!isQuick || this.attempt("careful", first + GROUPS * done, 1) === 0) break;
      inCase.givenUp++;
      done++;
    }
    return done;
  }

  /** As `play`, for playouts of a trial that makes these choices. Gives the sums of one decider's aim and of the steps. */
  playOut(trial: number, choices: number[], first: number, wanted: number, decider: number): PlayedOut {
    const { image } = this;
    const { script, aims } = this.setting.regions;
    const [sum, steps] = [aims + CELL * decider, script + SCRIPT.steps];
    image.view.setBigUint64(script + SCRIPT.trial, BigInt(trial), true);
    image.setWord(script + SCRIPT.length, choices.length);
    for (const [at, choice] of choices.entries()) image.setWord(script + SCRIPT.choices + 4 * at, choice);
    for (const address of [sum, steps]) image.view.setFloat64(address, 0);
    const count = this.play(first, wanted);
    image.setWord(script + SCRIPT.length, 0);
    return { count, sum: image.view.getFloat64(sum, true), steps: image.view.getFloat64(steps, true) };
  }

  /** If the trial that was last given up had used all its steps: the loop that went round most, as `program` has it. */
  runaway(program: Program): Runaway | undefined {
    const { image, setting } = this;
    if (image.word(WORD.outOfSteps) === 0) return undefined;
    const [own, given] = [setting.written, program].map((each) => statementsOf(each).filter((it) => it.is === "loop"));
    const places = new Map(own.map(({ place }, at) => [place, given[at].place]));
    const loops = this.roots.map((loop, at) => ({
      loop: loop && places.get(loop),
      passes: loop ? image.word(setting.regions.roots + CELL * at) - 1 : 0,
    }));
    return loops.reduce((most, each) => (each.passes > most.passes ? each : most), { loop: undefined, passes: 0 });
  }

  /** Plays one trial to see what it does, and counts nothing. */
  pilot(trial: number): { sightings: Sighting[]; steps: number } | undefined {
    const { image } = this;
    image.setWord(WORD.piloting, 1);
    const isPlayed = this.attempt("quick", trial, 1) > 0 || this.attempt("careful", trial, 1) > 0;
    image.setWord(WORD.piloting, 0);
    this.counts.clear();
    const steps = image.word(WORD.maxSteps) - image.word(STEPS_LEFT.address);
    return isPlayed ? { sightings: this.sightings, steps } : undefined;
  }

  /** Gives how many trials were played before the code gave up. */
  private attempt(kind: "quick" | "careful", first: number, count: number): number {
    const { play } = this.code(kind);
    for (let played = 0; ; ) {
      this.prepare(kind);
      try {
        play(first + GROUPS * played, count - played);
        return count;
      } catch (error) {
        played += this.image.word(WORD.played);
        if (error instanceof WebAssembly.RuntimeError || error instanceof Fault) return played;
        if (!(error instanceof Restart)) throw error;
      }
    }
  }

  private prepare(kind: "quick" | "careful"): void {
    const { image } = this;
    const arena = image.end;
    image.reach(arena + ARENA.usual + (kind === "careful" ? ARENA.inOnePass : 0));
    // Quick code counts no elements. Its arena ends where the memory does, so that it traps short of their limit.
    const quickTop = image.size - Math.min(ARENA.usual, CELL * LIMITS.elementsInTrial);
    image.setWord(WORD.firstTop, kind === "quick" ? quickTop : arena);
    image.setWord(WORD.arena, arena);
    image.setWord(WORD.outOfSteps, 0);
    if (this.sightings.length > 0) this.sightings = [];
  }

  private code(kind: "quick" | "careful"): Exports {
    this.codes[kind] ??= this.compile(kind === "careful");
    return this.codes[kind];
  }

  private compile(careful: boolean): Exports {
    const setting: CodeSetting = { ...this.setting, careful, roots: [] };
    let bytes: Uint8Array<ArrayBuffer>;
    try {
      bytes = emitProgram(setting);
    } catch (error) {
      if (!(error instanceof ModuleTooLarge)) throw error;
      bytes = emitProgram(setting, true);
    }
    if (careful) this.roots = setting.roots;
    this.image.setWord(WORD.rootBytes, CELL * this.roots.length);
    const host = { ...this.host(), memory: this.memory };
    return new WebAssembly.Instance(new WebAssembly.Module(bytes), { host }).exports as unknown as Exports;
  }

  private host(): Record<keyof typeof HOST, (...operands: number[]) => unknown> {
    const { image, setting } = this;
    const { gap, floor, ceil, round, roundTo, floorDivide, remainder, power, wholeNumber } = arithmetic;
    const generator = new Generator();
    const source = randomSource(generator);
    return {
      ...{ tidy, gap, floor, ceil, round, roundTo, floorDivide, remainder, power, wholeNumber, checkedChance },
      roll: (roll, operands) => {
        [generator.low, generator.high] = [image.word(RANDOM.address) >>> 0, image.word(RANDOM.address + 4) >>> 0];
        resetAllowance(image.word(STEPS_LEFT.address));
        this.handBack(resolveChance(setting.hostRolls[roll], image.readList(operands) as Value[], source));
        image.setWord(STEPS_LEFT.address, allowance[0]);
        image.setWord(RANDOM.address, generator.low);
        image.setWord(RANDOM.address + 4, generator.high);
      },
      sight: (site, args) => this.sightings.push({ site, args: image.readList(args) }),
      derive(shape, purpose) {
        image.derive(shape, purpose, setting.addedFields[purpose]);
        throw new Restart();
      },
      study(dice, fact) {
        const { end } = image;
        image.writeFact(dice, fact);
        if (image.end > end) throw new Restart();
      },
      drain: () => this.counts.drain(),
    };
  }

  /** A pool is the trial's to change, so it goes in the arena. */
  private handBack(rolled: Value): void {
    const { image } = this;
    if (!Array.isArray(rolled)) {
      image.write(WORD.handed, rolled);
      return;
    }
    const list = image.word(TOP.address);
    if (list + LIST_HEAD.bytes + CELL * rolled.length > image.size)
      throw new WebAssembly.RuntimeError("the arena is full");
    image.setWord(TOP.address, image.writeList(list, rolled));
    image.setWord(WORD.handed, list);
    image.setWord(WORD.handed + 4, tagOf(LIST));
  }

  /** Puts a table at the head of its bucket, whose address it gives. It hashes as the code does. */
  private addTable({ site, args, table }: KernelCase["tables"][number]): number {
    const { image } = this;
    const entry = image.allot(TABLE_ENTRY.args + CELL * args.length);
    let hash = 0;
    for (const [at, arg] of args.entries()) {
      image.write(entry + TABLE_ENTRY.args + CELL * at, arg);
      hash = Math.imul(hash + image.word(entry + TABLE_ENTRY.args + CELL * at), HASH_MULTIPLIER);
    }
    const bucket = this.setting.regions.buckets + 4 * (site * 2 ** BUCKET_BITS + (hash >>> (32 - BUCKET_BITS)));
    image.setWords(entry, TABLE_ENTRY, { next: image.word(bucket), guide: image.guideOf(table), shift: table.shift });
    image.setWord(bucket, entry);
    return bucket;
  }
}
