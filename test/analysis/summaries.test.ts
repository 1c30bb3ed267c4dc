import { expect, test } from "vitest";
import { openResult } from "../../src/analysis/saved.ts";
import { evaluateStatistic } from "../../src/analysis/statistic-table.ts";
import { messageOf } from "../scenario/memory.ts";
import { run } from "./study.ts";

const only = async (text, overrides = {}) => (await run(text, overrides)).cases[0].measures;

test("an exact summary has the textbook figures and no sampling error", async () => {
  const { total, even } = await only("measure: { total: 2d6, even: d6 % 2 == 0 }");
  expect(total.mean).toBeCloseTo(7, 12);
  expect(total.interval[0]).toBe(total.interval[1]);
  expect(total.sd).toBeCloseTo(Math.sqrt(35 / 6), 12);
  expect(total.percentiles.map(({ value }) => value)).toEqual([2, 3, 4, 5, 7, 9, 10, 11, 12]);
  expect(even.pmf.map(({ value }) => value)).toEqual([false, true]);
});

test("a CDF of exactly one half reaches the median", async () => {
  const measures = await only("measure: { a: d6, b: d10, c: 3d6, e: d100 }");
  expect(Object.values(measures).map(({ percentiles }) => percentiles[4].value)).toEqual([3, 5, 10, 50]);
});

test("a sampled mean has the normal interval, even far from zero", async () => {
  const { far } = await only("measure: { far: 1e12 + d6 }", { trials: 40_000 });
  expect(far.sd).toBeCloseTo(Math.sqrt(35 / 12), 1);
  expect(far.interval[1] - far.mean).toBeCloseTo((1.96 * far.sd) / 200, 3);
});

test("a measure that never varied is not known for certain", async () => {
  const { loot, crit } = await only("measure: { loot: 0 + chance(1e-9), crit: chance(1e-9) }", { trials: 1000 });
  expect(loot.interval[1]).toBeCloseTo(0.003, 4);
  expect(crit.interval[1]).toBeGreaterThan(0.003);
});

test.each(["exact", "sample"])("`when` says how often it held, and may never hold (%s)", async (method) => {
  const text = "trial: x = d4\nmeasure: { high: { value: x, when: x > 3 }, none: { value: x, when: x > 4 } }";
  const { high, none } = await only(text, { method, trials: 20_000 });
  expect(high.held.value).toBeCloseTo(0.25, 1);
  expect(high.pmf).toEqual([{ value: 4, p: 1 }]);
  expect(none).toMatchObject({ count: 0, mean: null, interval: null, pmf: [], held: { value: 0 } });
});

test("names follow their order, and a series has a distribution for each position", async () => {
  const { grade, track } = await only(`
measure:
  grade: { value: 'choose(["good", "bad", "fair"])', order: [bad, fair, good] }
  track: "[n for n in range(d2)]"`);
  expect(grade.pmf.map(({ value }) => value)).toEqual(["bad", "fair", "good"]);
  expect(track.series.map(({ held, mean }) => [held.value, mean])).toEqual([
    [1, 0],
    [0.5, 1],
  ]);
});

test("a mean that rests on a few rare values carries a caution", async () => {
  const { jackpot, tame } = await only("measure: { jackpot: 1000 * chance(0.1%), tame: d6! }", { trials: 5000 });
  expect(jackpot.caution).toMatch(/rare/);
  expect(tame.caution).toBeUndefined();
});

const GRID = `
params: { bonus: 0 }
trial: x = d6 + bonus
measure: { x: x, __proto__: x > 5, big roll: { value: x, step: 2 } }
variants: { plain: {}, lucky: { trial: x = 2d6kh + bonus } }
sweep: { bonus: [0, 2] }`;

test("a statistic is worked out for each case of a saved result", async () => {
  const result = openResult(JSON.parse(JSON.stringify(await run(GRID))), "r.json");
  const values = (text) => evaluateStatistic(result, text).cells.map(({ value }) => Number(value.toFixed(9)));
  expect(values("P(x >= 6) * 36")).toEqual([6, 18, 11, 27]);
  expect(values("P(__proto__) * 36")).toEqual([6, 18, 11, 27]);
  expect(values('36 * (mean(x) - mean(x, variant = "plain"))')).toEqual([0, 0, 35, 35]);
  expect(values("P(big_roll >= 6) * 36")).toEqual([6, 18, 11, 27]);
  expect(await messageOf(() => evaluateStatistic(result, "P(big_roll <= 4)"))).toMatch(/step/);
});

test("two trials do not bound a median", async () => {
  expect(evaluateStatistic(await run(GRID, { trials: 2 }), "median(x)").cells[0].interval).toBeNull();
});

test.each([1, 2, 3, 65])("%i trials give a result that is valid JSON throughout", async (trials) => {
  const result = await run(GRID, { trials });
  expect(openResult(JSON.parse(JSON.stringify(result)), "r.json")).toEqual(result);
  expect(result.comparisons.map(({ sentence }) => sentence).join()).not.toMatch(/NaN|undefined|infinity/i);
});

test.each([
  [(json) => json.cases.pop(), /has 3 cases, where its variants and sweep make 4/],
  [(json) => json.cases.reverse(), /cases\[0\] is out of place/],
  [(json) => delete json.cases[1].measures.x, /cases\[1\] lacks the measure `x`/],
  [(json) => json.cases[0].measures.x.pmf.pop(), /at cases\[0\]\.measures\.x\.pmf: its probabilities do not add up/],
  [(json) => Object.assign(Object.values(json.cases[0].measures)[1], { mean: "1" }), /damaged at cases\[0\].*mean/],
  [(json) => Object.assign(json, { format: 2 }), /format 2.*\n.*update oddsmith/],
  [
    (json) => Object.assign(json, { tables: [{ text: "mean(x)", of: "number", cells: [] }] }),
    /the table of `mean\(x\)` does not fit its cases/,
  ],
  [(json) => Object.assign(json.comparisons[0], { against: "nobody" }), /compares a variant or measure/],
  [(json) => delete json.format, /not the result of a run/],
])("a damaged result is a clear error (%#)", async (damage, message) => {
  const json = JSON.parse(JSON.stringify(await run(GRID)));
  damage(json);
  expect(await messageOf(() => openResult(json, "r.json"))).toMatch(message);
});

test("a name that could have come up but did not has a chance of 0, and a misspelt one is refused", async () => {
  const text = `params: { edge: 0 }\ntrial: |\n  x = "critical" if d20 + edge > 20 else "plain"\nmeasure: [x]`;
  const result = JSON.parse(JSON.stringify(await run(text)));
  expect(evaluateStatistic(result, 'P(x == "critical")').cells[0].value).toBe(0);
  expect(await messageOf(() => evaluateStatistic(result, 'P(x == "critcal")'))).toMatch(/did you mean `critical`/);
});

test("an `order` needs only the names that are counted", async () => {
  const blow = (more) =>
    `trial: blow = choose(["miss", "hit", "crit"])\nmeasure:\n  it: { value: blow, order: [hit, crit]${more} }`;
  for (const method of ["exact", "sample"]) {
    const settings = { method, trials: 1000 };
    const { it } = await only(blow(', when: blow != "miss"'), settings);
    expect(it.pmf.map(({ value }) => value)).toEqual(["hit", "crit"]);
    await expect(only(blow(""), settings)).rejects.toThrow("can be `miss`, which its `order` leaves out");
  }
});

test("a sampled mean of large values that lie close together keeps its digits", async () => {
  const meanOf = async (offset) =>
    (await run(`measure: { x: ${offset} + d6 }\nmethod: sample\ntrials: 20000`)).cases[0].measures.x;
  const [small, large] = [await meanOf(0), await meanOf("10 ** 15")];
  expect(large.mean).toBe(1e15 + small.mean);
  expect(large.sd).toBeCloseTo(small.sd, 9);
});
