import jStat from "jstat";
import { expect, test } from "vitest";
import { equilibrium } from "../../src/analysis/equilibrium.ts";
import { run } from "./study.ts";

const pair = (before, after, measure = "{ x: x }") => `
trial: |
  x = ${before}
measure: ${measure}
variants:
  old: {}
  new:
    trial: |
      x = ${after}`;

test("an exact comparison gives the difference, the largest shift and a sentence", async () => {
  const [found] = (await run(pair("d20", "2d20kh"))).comparisons;
  expect(found.difference).toBeCloseTo(3.325, 10);
  expect(found.shift).toEqual({ value: 10, difference: expect.closeTo(-0.25, 10) });
  expect(found.sentence).toBe("With “new”, x averages 3.33 more than with “old” (13.83 against 10.50).");
});

test("the same mean in another shape is told as such", async () => {
  const [found] = (await run(pair("d11 + 1", "2d6"))).comparisons;
  expect(found).toMatchObject({ difference: 0, clear: false });
  expect(found.sentence).toMatch(/is the same as.*shape differs, though: 4 or less is 10.6 points less likely/);
});

test("a change of shape in a measure with a step is told by where the step ends", async () => {
  // Under 10 is 8 in 11 against 30 in 36.
  const [found] = (await run(pair("d11 + 1", "2d6", "{ x: { value: x, step: 2 } }"))).comparisons;
  expect(found.sentence).toMatch(/shape differs, though: under 10 is 10.6 points more likely/);
});

test("pairing narrows the interval, but variants that always agreed may still differ", async () => {
  const { comparisons, cases } = await run(pair("d100", "d100 + 0"), { trials: 10_000 });
  const [low, high] = comparisons[0].interval;
  expect(low).toBeLessThan(0);
  expect(high).toBeGreaterThan(0);
  expect(high).toBeLessThan((cases[0].measures.x.interval[1] - cases[0].measures.x.mean) / 10);
  expect(comparisons[0].sentence).toMatch(/no difference from “old” larger than 0\.0\d+ was found/);
});

test("names are compared outcome by outcome, the largest change first", async () => {
  const text = pair('choose(["a", "b"])', 'choose(["a", "b", "c"], weights = [4, 2, 4])');
  const { comparisons } = await run(text);
  expect(comparisons.map(({ outcome, difference }) => [outcome, Number(difference.toFixed(9))])).toEqual([
    ["c", 0.4],
    ["b", -0.3],
    ["a", -0.1],
  ]);
});

test("a boolean in one variant is compared with a number in another", async () => {
  const [found] = (await run(pair("d2 == 1", "d4"))).comparisons;
  expect(found).toMatchObject({ of: "mean", difference: expect.closeTo(2, 10) });
});

test("a measure that one variant never counts has no difference, and says why", async () => {
  const text = pair("d6", "d4", "{ x: { value: x, when: x > 4 } }");
  const [found] = (await run(text, { trials: 1000 })).comparisons;
  expect(found).toMatchObject({ difference: null, interval: null, after: null });
  expect(found.sentence).toMatch(/“new”, x was never counted/);
});

const contest = (measure, options = "[rock, paper, scissors, pebble]") => `
params: { left: rock, right: rock }
tables:
  odds:
    rock: { rock: 0.5, paper: 0.2, scissors: 0.7, pebble: 0.6 }
    paper: { rock: 0.8, paper: 0.5, scissors: 0.4, pebble: 0.9 }
    scissors: { rock: 0.3, paper: 0.6, scissors: 0.5, pebble: 0.4 }
    pebble: { rock: 0.4, paper: 0.1, scissors: 0.6, pebble: 0.5 }
trial: x = chance(odds[left][right])
measure:
  ${measure}
sweep: { left: ${options}, right: [pebble, scissors, paper, rock] }`;

test.each(["won: x", "right wins: not x", "winner: left if x else right", `winner: '"left" if x else "right"'`])(
  "a matchup has a ranking, dominated options and an equilibrium (%s)",
  async (measure) => {
    const [matchup] = (await run(contest(measure))).matchups;
    const at = (option) => matchup.options.indexOf(option);
    expect(matchup.matrix[at("paper")][at("rock")]).toBeCloseTo(0.8, 10);
    expect(matchup.ranking.map(({ option }) => option)).toEqual(["paper", "rock", "scissors", "pebble"]);
    expect(matchup.dominated).toEqual([{ option: "pebble", by: "rock" }]);
    // In a cycle of three, each is played in proportion to the edge between the other two.
    const shares = ["rock", "paper", "scissors", "pebble"].map((option) => matchup.equilibrium[at(option)].share);
    expect(shares).toEqual([1 / 6, 1 / 3, 1 / 2, 0].map((share) => expect.closeTo(share, 7)));
  },
);

test("a sweep of different options, or with no measure of winning, is no matchup", async () => {
  expect((await run(contest("won: x", "[rock, paper]"))).matchups).toEqual([]);
  expect((await run(contest("lost: not x"))).matchups).toEqual([]);
});

test("no reply beats the equilibrium of a large game", () => {
  const edge = (a, b) => Math.sin(a * 12.9898 + b * b * 78.233) / 4;
  const wins = Array.from({ length: 60 }, (_, a) =>
    Array.from({ length: 60 }, (_, b) => 0.5 + edge(a, b) - edge(b, a)),
  );
  const mix = equilibrium(wins);
  expect(mix.reduce((sum, share) => sum + share)).toBeCloseTo(1, 6);
  for (const reply of wins.keys())
    expect(mix.reduce((sum, share, at) => sum + share * wins[at][reply], 0)).toBeGreaterThan(0.5 - 1e-6);
});

test("the interval for a few differing trials is nearly as wide as the exact one", async () => {
  const text = pair("d1000 > 1000", "d1000 == 1");
  for (let seed = 0; seed < 10; seed++) {
    const [{ difference, interval }] = (await run(text, { trials: 3000, seed })).comparisons;
    const differing = Math.round(difference * 3000);
    // Clopper and Pearson's one-sided 95% limit.
    expect(interval[1]).toBeGreaterThan(jStat.beta.inv(0.95, differing + 1, 3000 - differing));
  }
});
