import { GROUPS, type Sampled, type Solved } from "../engine/tally.ts";
import type { Case } from "../scenario/scenario.ts";
import { refusalIn } from "./in-case.ts";
import { optionsFor } from "./options.ts";
import { Packer } from "./packer.ts";
import type { PoolOptions } from "./pool.ts";
import { type Request, Schedule, type Slice } from "./schedule.ts";
import type { Block, Executor, Reply, SharedProgram, Task } from "./task.ts";
import { TaskRunner } from "./task-runner.ts";
import { yieldToEvents } from "./yield.ts";

const TASK_MS = 40;
/** With many workers, tasks are longer, so that the main thread has no more than this many a second to take in. */
const MOST_TASKS_A_SECOND = 400;
/** A task that runs this many times over its length is handed back. */
const OVERRUN = 2.5;
/** Trials played only to be timed. */
const PROBES = [64, 512, 4096];
/** Workers take about this long to start and warm up, so a job with less than this left stays on the main thread. */
const WORTH_WORKERS_MS = 200;
/** The main thread's pace means little until the rules have been compiled and optimised. */
const WARM_UP_MS = 60;
/** A search makes many short requests, which together are worth workers. */
const MOST_ON_MAIN_MS = 1000;
/** So many trials are worth workers however simple they are. */
const SURELY_LONG = 30_000_000;
const FIRST_BUDGET = 65_536;
/** How many tasks each worker may run ahead of the slowest, which bounds memory. */
const MOST_AHEAD = 16;

type Outcome = { slices: Slice[]; reply: Reply } | { error: unknown };

/**
 * Hands a schedule's slices out as tasks: on the main thread at first, and on workers once they are worth starting.
 * piscina queues them, but cannot size them by the pace so far, and does not run in the playground.
 */
export class Dispatcher {
  readonly #options: PoolOptions;
  readonly #runner = new TaskRunner();
  readonly #packer = new Packer();
  /** The programs that some worker has been given. */
  readonly #sent = new WeakSet<SharedProgram>();
  #workers?: Promise<Executor>;
  #msOnMain = 0;

  constructor(options: PoolOptions) {
    this.#options = options;
  }

  /** With `staysHere`, no worker is given any of it. */
  async sample(request: Request, staysHere = false): Promise<Sampled[]> {
    const { signal, onProgress } = this.#options;
    const schedule = new Schedule(request, this.#options.room);
    const outcomes: Outcome[] = [];
    let [running, budget, msPerTrial] = [0, FIRST_BUDGET, 0];
    let wake = (): void => {};
    if (!staysHere && this.#msOnMain === 0 && !this.#workersFor(schedule.trials, 0))
      msPerTrial = await this.#probe(request);
    for (;;) {
      const workers = staysHere ? undefined : await this.#workersFor(schedule.trials - schedule.played, msPerTrial);
      signal?.throwIfAborted();
      // Each worker has a second task waiting, so that it never idles while the main thread adds up.
      const room = workers ? 2 * workers.size : 1;
      const share = Math.min(budget, Math.ceil(schedule.trials / room));
      while (running < room) {
        const slices = schedule.take(share, MOST_AHEAD * room * share);
        if (slices.length === 0) break;
        running++;
        void this.#play(request, slices, workers)
          .then((reply) => outcomes.push({ slices, reply }))
          .catch((error) => outcomes.push({ error }))
          .then(() => wake());
      }
      if (running === 0) return schedule.totals;
      if (outcomes.length === 0) await unlessAborted(new Promise<void>((resolve) => (wake = resolve)), signal);
      for (const outcome of outcomes.splice(0)) {
        if ("error" in outcome) throw outcome.error;
        running--;
        schedule.settle(outcome.slices, outcome.reply);
        msPerTrial = outcome.reply.msPerTrial ?? msPerTrial;
        if (msPerTrial > 0) budget = Math.ceil(taskLength(workers) / msPerTrial);
      }
      onProgress?.({ unit: "trials", done: schedule.played, total: schedule.trials });
    }
  }

  /** Solves cases on the workers, and gives their answers, or the first refusal, in order. */
  async *solve(cases: readonly Case[], msPerCase: number): AsyncGenerator<Solved> {
    const { signal, startWorkers } = this.#options;
    this.#workers ??= startWorkers?.();
    const workers = (await this.#workers) as Executor;
    const ahead = MOST_AHEAD * workers.size;
    const size = Math.ceil(Math.min(taskLength(workers) / msPerCase, cases.length / ahead));
    const running: { batch: Case[]; reply: Promise<Reply> }[] = [];
    for (let from = 0; from < cases.length || running.length > 0; ) {
      for (; from < cases.length && running.length < ahead; from += size) {
        const batch = cases.slice(from, from + size);
        const packed = batch.map((each) => this.#packer.packed(each));
        const reply = this.#send({ ...this.#taskFor(batch, "", workers), cases: packed }, workers);
        // Once an earlier case has been refused, nothing waits for it.
        reply.catch(() => {});
        running.push({ batch, reply });
      }
      const [{ batch, reply }] = running.splice(0, 1);
      const { solved = [], refused } = await unlessAborted(reply, signal);
      yield* solved;
      if (refused) throw refusalIn(batch[solved.length], refused);
    }
  }

  async close(): Promise<void> {
    // Workers that failed to start have already failed the request that needed them.
    await (await this.#workers?.catch(() => undefined))?.close();
  }

  /** Times a few trials, since even one group of a slow case would keep the workers from starting for seconds. */
  async #probe(request: Request): Promise<number> {
    const { cases, from = 0, to } = request;
    let msPerTrial = 0;
    for (const trials of this.#options.startWorkers && cases.length > 0 ? PROBES : []) {
      if (this.#msOnMain > WARM_UP_MS || 3 * GROUPS * trials > to - from) break;
      const reply = await this.#play(request, [{ position: 0, from, to: from + GROUPS * trials, groups: [0] }]);
      msPerTrial = reply.msPerTrial ?? 0;
    }
    return msPerTrial;
  }

  #workersFor(trialsLeft: number, msPerTrial: number): Promise<Executor> | undefined {
    const { startWorkers, eager } = this.#options;
    const long = this.#msOnMain > WARM_UP_MS && trialsLeft * msPerTrial > WORTH_WORKERS_MS;
    if (trialsLeft > 0 && (eager || long || trialsLeft >= SURELY_LONG || this.#msOnMain > MOST_ON_MAIN_MS))
      this.#workers ??= startWorkers?.();
    return this.#workers;
  }

  async #play({ cases, seed }: Request, slices: Slice[], workers?: Executor): Promise<Reply> {
    const blocks = slices.map(({ position, from, to, groups }): Block => {
      const each = cases[position];
      return { from, to, groups, sampler: this.#packer.samplerOf(each, seed), ...this.#packer.packed(each) };
    });
    const task = {
      ...this.#taskFor(
        slices.map(({ position }) => cases[position]),
        seed,
        workers,
      ),
      blocks,
    };
    return workers ? this.#send(task, workers) : this.#playOnMain(task);
  }

  #taskFor(cases: Case[], seed: string, workers?: Executor): Task {
    return {
      blocks: [],
      programs: this.#packer.programsOf(cases),
      options: { seed, ...optionsFor("trial", this.#options) },
      timeLimit: OVERRUN * taskLength(workers),
    };
  }

  /** We cannot choose the worker, so a program that has been sent is left out until a worker says that it lacks it. */
  async #send(task: Task, workers: Executor): Promise<Reply> {
    const unsent = task.programs.filter((program) => !this.#sent.has(program));
    for (const program of unsent) this.#sent.add(program);
    const reply = await workers.run({ ...task, programs: unsent });
    return reply.lacksProgram ? workers.run(task) : reply;
  }

  async #playOnMain(task: Task): Promise<Reply> {
    await yieldToEvents();
    const start = performance.now();
    const reply = this.#runner.play({ ...task, timeLimit: TASK_MS });
    this.#msOnMain += performance.now() - start;
    return reply;
  }
}

function taskLength(workers?: Executor): number {
  return Math.max(TASK_MS, (1000 * (workers?.size ?? 1)) / MOST_TASKS_A_SECOND);
}

function unlessAborted<T>(promise: Promise<T>, signal?: AbortSignal): Promise<T> {
  signal?.throwIfAborted();
  return new Promise((resolve, reject) => {
    const onAbort = (): void => reject(signal?.reason);
    signal?.addEventListener("abort", onAbort);
    promise.then(resolve, reject).finally(() => signal?.removeEventListener("abort", onAbort));
  });
}
