// Tells from a few of the calls that wait at a stop that they will not all fit, where giving up costs only exactness.
import { Generator } from "../runtime/random.ts";
import type { Budget } from "./budget.ts";

/** Calls that would have fitted are given up on less than once in this many times, however unevenly they cost. */
const ODDS = 1000;

/**
 * Does jobs in a random order until it is clear whether the rest fit. If they do, a job costs no more than its share
 * of the budget on average, so the product of cost over share is unlikely ever to grow large (Ville's inequality).
 * `work` must keep its result, and give only the cost that no other job could have spared it.
 */
export function checkFit<Job>(budget: Budget, jobs: Job[], work: (job: Job) => number): void {
  const random = new Generator().start(0n, jobs.length);
  const left = jobs.slice();
  for (let odds = 1; left.length > 0 && odds > 1 / ODDS; ) {
    const share = budget.left / left.length;
    const [job] = left.splice(random.below(left.length), 1);
    odds *= work(job) / share;
    if (odds >= ODDS) budget.giveUp(budget.left);
  }
}
