// Every option of a run. The command's flags, the library's checks and the record in a result are all made from this.

import { LIMITS } from "../language/limits.ts";
import { METHODS, type Overrides } from "../scenario/scenario.ts";

export const MOST_WORKERS = 256;

/** Options that are laid over the scenario's file. */
export interface CaseOptions
  extends Pick<Overrides, "variants" | "trials" | "precision" | "method" | "seed" | "assume" | "play" | "playouts"> {
  set?: string[];
  sweep?: string[];
}

/** Options that reach the engines as they are, on whichever thread. */
export interface TrialOptions {
  /** Loop passes plus dice allowed in one trial. */
  maxSteps?: number;
  /** False rolls every die, instead of drawing from a rule's exact odds. */
  tabulate?: boolean;
}

export interface WorkerOptions {
  /** 1 is the calling thread alone. The default is one for each core, started only for a job that is worth them. */
  workers?: number;
}

interface Scopes {
  cases: CaseOptions;
  trial: TrialOptions;
  workers: WorkerOptions;
}

export type Options = CaseOptions & TrialOptions & WorkerOptions;

export interface OptionDefinition {
  flag: string;
  help: string;
  /** It may be given several times. */
  list?: true;
  /** It is a whole number from 1 to this. */
  most?: number;
  choices?: string[];
  /** It means nothing to `trace` and `validate`, which answer no case. */
  onlyToAnswer?: true;
  /** A result keeps it among its `flags`, since no field of its own shows it. */
  recorded?: true;
}

const OPTIONS: { [Scope in keyof Scopes]: Record<keyof Scopes[Scope], OptionDefinition> } = {
  cases: {
    set: { flag: "--set <path=value>", help: "change a param or table cell", list: true, recorded: true },
    sweep: {
      flag: "--sweep <path=values>",
      help: "try each value: 1..20, 2..10 by 2, or a,b,c",
      list: true,
      recorded: true,
    },
    variants: { flag: "--variant <name>", help: "keep only this variant", list: true, recorded: true },
    trials: { flag: "--trials <count>", help: "trials for each case: 50000, 500k, 2e6, 10M", onlyToAnswer: true },
    precision: {
      flag: "--precision <share>",
      help: "instead of --trials: enough to know every probability this closely, as 0.1%",
      onlyToAnswer: true,
    },
    method: {
      flag: "--method <name>",
      help: "how to answer",
      choices: [...METHODS],
      onlyToAnswer: true,
    },
    play: {
      flag: "--play <way>",
      help: "how decisions are made: usual, random, best or ahead; for one decider, NAME=WAY",
      list: true,
      recorded: true,
    },
    playouts: {
      flag: "--playouts <count>",
      help: "playouts of each option when looking ahead (default: 100)",
      recorded: true,
    },
    seed: { flag: "--seed <text>", help: "other dice; the same seed always gives the same result" },
    assume: {
      flag: "--no-assume",
      help: "leave the figures under `assume` as they are, which is quicker",
      onlyToAnswer: true,
      recorded: true,
    },
  },
  trial: {
    maxSteps: {
      flag: "--max-steps <count>",
      help: "loop passes plus dice allowed in a trial (default: 10M)",
      most: LIMITS.mostSteps,
      recorded: true,
    },
    tabulate: {
      flag: "--no-tabulate",
      help: "roll every die, instead of drawing from a rule's exact odds",
      onlyToAnswer: true,
      recorded: true,
    },
  },
  workers: {
    workers: {
      flag: "--workers <count>",
      help: "threads to work on (default: one for each core)",
      most: MOST_WORKERS,
      onlyToAnswer: true,
    },
  },
};

export const DEFINITIONS = Object.values(OPTIONS).flatMap(Object.entries) as [keyof Options, OptionDefinition][];

/** The options of one scope, and nothing else that `given` may hold. */
export function optionsFor<Scope extends keyof Scopes>(scope: Scope, given: Scopes[Scope]): Scopes[Scope] {
  return Object.fromEntries(Object.entries(given).filter(([name]) => Object.hasOwn(OPTIONS[scope], name)));
}

/** The words of a command line that give the recorded options. */
export function recordedFlags(given: Options): string[] {
  return DEFINITIONS.filter(([, { recorded }]) => recorded).flatMap(([name, { flag }]) => {
    const [word, takesValue] = flag.split(" ");
    if (!takesValue) return given[name] === !word.startsWith("--no-") ? [word] : [];
    return [given[name] ?? []].flat().flatMap((value) => [word, String(value)]);
  });
}
