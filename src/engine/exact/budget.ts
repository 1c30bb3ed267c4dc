import { Refusal } from "../../language/diagnostic.ts";

/** What `auto` spends on a scenario before it samples instead: about a quarter of a second. */
export const AUTO_STATES = 200_000;

export const USUAL_TAIL = 1e-12;

/** Other work in states, so that a state stands for about the same time and memory whatever is being done. */
export const COST = {
  /** One multiply-and-add in an array of chances. */
  product: 1 / 250,
  /** One update of a Map. */
  entry: 1 / 6,
  /** One statement run. */
  statement: 1 / 20,
  /** One variable, field or element copied or compared. */
  part: 1 / 25,
} as const;

/** The solver ran out of budget. Sampling would still work. */
export class TooManyStates extends Refusal {}

/** Thrown where the budget runs out. `solve` makes `TooManyStates` of it. */
export class Exhausted extends Error {}

/**
 * Another way to the same answer, where it cannot be told beforehand which is quicker. Each time that the work has grown
 * fourfold, it is given half as many states. It throws its answer if it finds one.
 */
export type Rival = (states: number) => void;

const FIRST_MILESTONE = 32_000;

/** A count of work, never the clock, so that the same input always gives the same answer. */
export class Budget {
  limit: number;
  /** The share of a loop's chance that may be left unresolved. Exploding dice leave less. */
  tail = USUAL_TAIL;
  spent = 0;
  /** It gives up on work that will almost surely not fit, and not only on work that cannot. */
  isThrifty = false;
  /** What the last work done `once` cost, without other such work inside it. */
  lastCost = 0;
  /** What the work now being done is booked to. */
  account: { spent: number } | undefined;
  private readonly rival: Rival | undefined;
  private milestone = FIRST_MILESTONE;
  private aside = 0;
  private spentOnce = 0;

  constructor(limit: number, rival?: Rival) {
    this.limit = limit;
    this.rival = rival;
  }

  get left(): number {
    return this.limit - this.spent;
  }

  /** Pays for work before it is done. What cannot be paid for is not counted. */
  spend(states: number): void {
    if (!(this.spent + states <= this.limit)) this.giveUp(states);
    this.spent += states;
    if (this.account) this.account.spent += states;
    while (this.spent - this.aside > this.milestone) {
      this.milestone *= 4;
      this.rival?.(this.milestone / 8);
    }
  }

  /** Work whose result is kept, so that only the first to need it pays. */
  once<T>(work: () => T): T {
    const { spent, spentOnce } = this;
    const result = work();
    this.lastCost = this.spent - spent - (this.spentOnce - spentOnce);
    this.spentOnce = spentOnce + this.spent - spent;
    return result;
  }

  /** Work that an earlier case may have done already. It brings on no rival, or a case's figures would depend on others. */
  shared<T>(work: () => T): T {
    const { spent, aside } = this;
    this.aside = Infinity;
    try {
      return this.once(work);
    } finally {
      this.aside = aside + this.spent - spent;
    }
  }

  /** Gives up now if work that is sure to come would not fit. */
  foresee(states: number): void {
    if (!(this.spent + states <= this.limit)) this.giveUp(states);
  }

  giveUp(wanted: number): never {
    if (this.account) this.account.spent += wanted;
    throw new Exhausted();
  }
}
