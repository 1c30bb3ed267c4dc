import { expect, test } from "vitest";
import { Budget, Exhausted } from "../../src/engine/exact/budget.ts";
import { checkFit } from "../../src/engine/exact/foresight.ts";

/** How many jobs were done before it gave up, if it did. The limit is a share of what they cost in all. */
function doneWhenGivenUp(costs, share) {
  const budget = new Budget(share * costs.reduce((a, b) => a + b));
  let done = 0;
  try {
    checkFit(budget, costs, (cost) => {
      done++;
      budget.spend(cost);
      return cost;
    });
  } catch (error) {
    expect(error).toBeInstanceOf(Exhausted);
    return done;
  }
}

test.each([2, 5, 20])("jobs that fit are given up on about once in 1,000 times at most, with 1 in %i dear", (every) => {
  const lists = Array.from({ length: 1000 }, (_, more) =>
    Array.from({ length: 20 + more }, (_, at) => (at % every === 0 ? 100 : 1)),
  );
  expect(lists.filter((costs) => doneWhenGivenUp(costs, 1.001)).length).toBeLessThan(5);
});

test("jobs that cost three times the limit are given up on after seven, since 3^7 is past 1,000", () => {
  expect(doneWhenGivenUp(Array(10_000).fill(6), 1 / 3)).toBe(7);
});
