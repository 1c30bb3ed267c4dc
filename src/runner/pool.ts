import type { BestOptions } from "../engine/best/game.ts";
import { AUTO_STATES, Ledger, solve, TooManyStates } from "../engine/exact/solve.ts";
import type { Sampled, Solved } from "../engine/tally.ts";
import { Refusal } from "../language/diagnostic.ts";
import { LIMITS } from "../language/limits.ts";
import type { Case, Method } from "../scenario/scenario.ts";
import type { Dispatcher } from "./dispatcher.ts";
import { refusalIn } from "./in-case.ts";
import type { TrialOptions } from "./options.ts";
import { checkRoom, type Room, valuesIn } from "./room.ts";
import type { Request } from "./schedule.ts";
import type { Executor } from "./task.ts";
import { yieldToEvents } from "./yield.ts";

/** How far the present step has come: in trials, in cases solved, or in positions of best play out of their limit. */
export interface Progress {
  unit: "trials" | "cases" | "positions";
  done: number;
  total: number;
}

export interface PoolOptions extends TrialOptions {
  /** Without it, everything is played on the calling thread. */
  startWorkers?(): Promise<Executor>;
  /** Start the workers for any job, however small. */
  eager?: boolean;
  room?: Room;
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

/** The least that sampling costs, in the solver's states. */
const SAMPLING_COST = { case: 200, draw: 1 / 400 };

/** Trials under best play are interpreted, so a measure is worth this many times more work to solve. */
const SLOWER_TRIALS = 5;
const LARGE_POLICY = 500_000;

/** Workers take a while to start, and each must warm its solver up. */
const WORTH_WORKERS_MS = 600;

/** Such a case can only be sampled. */
export const looksAhead = ({ program }: Case): boolean => program.play?.how === "ahead";

/** The solver gets only a head start. Best play has to be solved even to be sampled, and is then slow to sample. */
export const givesUpSoon = (cases: readonly Case[], method: Method): boolean =>
  method === "auto" && !cases.some(({ program }) => program.play);

/** Answers cases. One pool serves any number of scenarios and requests, and must be closed. */
export class Pool {
  readonly #options: PoolOptions;
  #dispatcher?: Promise<Dispatcher>;

  constructor(options: PoolOptions = {}) {
    this.#options = options;
  }

  get room(): Room | undefined {
    return this.#options.room;
  }

  /** Each case's tallies, which are the same whatever the workers. */
  async sample(request: Request): Promise<Sampled[]> {
    const staysHere = await this.#hasLargePolicy(request.cases);
    return (await this.#loadDispatcher()).sample(request, staysHere);
  }

  /**
   * Each case solved, or nothing when the method says to sample. `auto` goes on while solving has been less work than
   * sampling the same cases would have been, with `headStart` states to spare.
   */
  async solve(
    cases: readonly Case[],
    { method, trials = 0 }: { method: Method; trials?: number },
    headStart = AUTO_STATES,
  ): Promise<Solved[] | undefined> {
    if (method === "sample" || cases.some(looksAhead)) return undefined;
    const { maxSteps, signal, onProgress, startWorkers, eager } = this.#options;
    const ledger = new Ledger();
    const answers: Solved[] = [];
    let values = 0;
    const take = (answer: Solved): void => {
      answers.push(answer);
      values += valuesIn(answer);
      checkRoom(values, this.room);
      onProgress?.({ unit: "cases", done: answers.length, total: cases.length });
    };
    const isThrifty = givesUpSoon(cases, method);
    const spare = method === "auto" ? SLOWER_TRIALS * headStart : undefined;
    const start = performance.now();
    for (const each of cases) {
      await yieldToEvents();
      signal?.throwIfAborted();
      const [ms, done, left] = [performance.now() - start, answers.length, cases.length - answers.length];
      const isLong = eager || (ms > WORTH_WORKERS_MS / 2 && (ms / done) * left > WORTH_WORKERS_MS);
      // What `auto` may spend on a case depends on those before it, so it takes them in turn.
      if (method === "exact" && startWorkers && done > 0 && left > 1 && isLong) {
        for await (const answer of (await this.#loadDispatcher()).solve(cases.slice(done), ms / done)) take(answer);
        break;
      }
      const spared = done * SAMPLING_COST.case + ledger.draws * trials * SAMPLING_COST.draw;
      const maxStates = Math.min(LIMITS.states, isThrifty ? headStart + spared - ledger.spent : Infinity);
      let answer: Solved;
      try {
        answer = each.program.play
          ? (await import("../engine/best/odds.ts")).solveBest(each.program, each.constants(), {
              ...this.#bestOptions(),
              spare,
            })
          : solve(each.program, each.constants(), { maxStates, maxSteps, ledger, isThrifty });
      } catch (error) {
        if (method === "auto" && error instanceof TooManyStates) return undefined;
        throw error instanceof Refusal ? refusalIn(each, error.diagnostics) : error;
      }
      take(answer);
    }
    return answers;
  }

  async close(): Promise<void> {
    await (await this.#dispatcher)?.close();
  }

  /** Each worker would solve it again, and take as much memory. The first case stands for all. */
  async #hasLargePolicy(cases: readonly Case[]): Promise<boolean> {
    const first = cases.find(({ program }) => program.play?.how === "best");
    if (!first) return false;
    const { policyOf } = await import("../engine/best/policy.ts");
    try {
      return policyOf(first.program, first.constants(), this.#bestOptions()).advice.positions > LARGE_POLICY;
    } catch (error) {
      throw error instanceof Refusal ? refusalIn(first, error.diagnostics) : error;
    }
  }

  #bestOptions(): BestOptions {
    const { maxSteps, onProgress } = this.#options;
    return { maxSteps, onProgress: (done) => onProgress?.({ unit: "positions", done, total: LIMITS.positions }) };
  }

  #loadDispatcher(): Promise<Dispatcher> {
    this.#dispatcher ??= import("./dispatcher.ts").then(({ Dispatcher }) => new Dispatcher(this.#options));
    return this.#dispatcher;
  }
}
