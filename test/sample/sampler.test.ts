import { expect, test } from "vitest";
import { findTableSites } from "../../src/engine/passes/table-sites.ts";
import { kernelOf } from "../../src/engine/sample/kernels.ts";
import { createSampler } from "../../src/engine/sample/sampler.ts";
import { addSampled } from "../../src/engine/tally.ts";
import { traceTrial } from "../../src/engine/trace/trace.ts";
import { load } from "../language/play.ts";

const FIGHT = `
params: { skill: 4 }
rules:
  test(dice): (dice + 2)d6kh(dice)
  blow(dice, armor): |
    result = test(dice)
    return 0 if result < 12 else max(0, result - armor) / 3
trial: |
  health, rounds = 20, 0
  while health > 0:
    rounds += 1
    health -= blow(skill, 5 + rounds % 2)
measure: [rounds, health]
sweep: { skill: [4, 5] }
`;

const samplerOf = (each, settings = {}) => createSampler(each.program, each.constants(), { seed: "1", ...settings });

test("groups played apart, with another case between them, add up to the same bits", async () => {
  const [one, other] = (await load(FIGHT)).cases;
  const block = { from: 0, to: 300_000 };
  const parts = { method: "sample", trials: 0, measures: [] };
  for (const first of [48, 0, 32, 16]) {
    const groups = Array.from({ length: 16 }, (_, at) => first + at);
    addSampled(parts, samplerOf(one).sample({ ...block, groups }));
    samplerOf(other).sample({ from: 9000, to: 10_000 });
  }
  expect(parts).toEqual(samplerOf(one).sample(block));
});

test("a longer run begins with the trials of a shorter one", async () => {
  const [each] = (await load(FIGHT)).cases;
  const total = samplerOf(each).sample({ from: 0, to: 8501 });
  addSampled(total, samplerOf(each).sample({ from: 8501, to: 9000 }));
  expect(total.measures[0].positions[0].counts).toEqual(
    samplerOf(each).sample({ from: 0, to: 9000 }).measures[0].positions[0].counts,
  );
});

test.each([true, false])(
  "4d6kh3 has its published odds with tabulation %s, also past 2^32 trials",
  async (tabulate) => {
    const ways = [1, 4, 10, 21, 38, 62, 91, 122, 148, 167, 172, 160, 131, 94, 54, 21];
    const [each] = (await load("measure: { total: 4d6kh3 }")).cases;
    const { trials, measures } = samplerOf(each, { tabulate }).sample({
      from: 2 ** 32 - 200_000,
      to: 2 ** 32 + 200_000,
    });
    expect(trials).toBe(400_000);
    ways.forEach((count, at) => {
      const expected = (trials * count) / 1296;
      expect(Math.abs(measures[0].positions[0].counts.get(at + 3) - expected)).toBeLessThan(5 * Math.sqrt(expected));
    });
  },
);

test("an error in a late trial is explained, though tables changed the stream before it", async () => {
  const [each] = (await load("rules: { odd(n): 1 // (n - 18) }\ntrial: total = 4d6kh3\nmeasure: { it: odd(total) }"))
    .cases;
  expect(() => samplerOf(each).sample({ from: 200_000, to: 300_000 })).toThrow(/zero[\s\S]*in odd\(n = 18\)/);
});

test("an error is explained when an inlined rule rolls from tables in several places", async () => {
  const rules = "rules:\n  add(log): |\n    log.total += 4d6kh3\n";
  const trial = "trial: |\n  log = {total: 0}\n  add(log)\n  other = 5d4kh2\n  add(log)\n  add(log)\n";
  const [each] = (await load(`${rules}${trial}measure: { it: other // (log.total - 50) }`)).cases;
  expect(() => samplerOf(each).sample({ from: 200_000, to: 300_000 })).toThrow(/divided by zero/);
});

test("a roll that goes straight into a rule has the odds of the two, and its errors name only that rule", async () => {
  const rules = "params: { a: 1 }\nrules:\n  roll_two(n): d(n) + d2\n  over(low, x, high): 12 // (x - low) + high\n";
  const measure = "measure:\n  it: over(a - 1, roll_two(a + 1), 100 * a)\nsweep: { a: [1, 3] }";
  const [passes, fails] = (await load(rules + measure)).cases;
  const { counts } = samplerOf(passes).sample({ from: 0, to: 200_000 }).measures[0].positions[0];
  expect([106, 104, 103].map((value) => Math.round(counts.get(value) / 2000))).toEqual([25, 50, 25]);
  expect(() => samplerOf(fails).sample({ from: 9000, to: 10_000 })).toThrow(
    /in over\(low = 2, x = 2, high = 300\), called at [\w.:]+$/,
  );
});

test("a failed run leaves nothing in the counts of the next", async () => {
  const [fails, passes] = (await load("params: { n: 1 }\nmeasure: { it: 6 // (d100 - n) }\nsweep: { n: [100, 0] }"))
    .cases;
  expect(() => samplerOf(fails).sample({ from: 0, to: 64_000 })).toThrow(/zero/);
  expect(samplerOf(passes).sample({ from: 0, to: 640 }).measures[0].count).toBe(640);
});

test("calls that double at every level meet the limit on steps", async () => {
  const rules = Array.from({ length: 60 }, (_, n) => `  r${n}(log): r${n + 1}(log) + r${n + 1}(log)`).join("\n");
  const [each] = (await load(`rules:\n${rules}\n  r60(log): log.n\nmeasure:\n  it: |\n    r0({n: 0})`)).cases;
  expect(() => samplerOf(each).sample({ from: 0, to: 1 })).toThrow(/10,000,000/);
});

test.each([
  [
    "millions of short-lived lists",
    "keep = [{n: 0}]\nfor i in range(1500000):\n  keep[0].n += len([i, i])\nx = keep[0].n",
    3e6,
  ],
  [
    "more than the arena at once",
    "all = [[i] * 1000 for i in range(3000)]\nx = sum(row[-1] for row in all)",
    1500 * 2999,
  ],
  [
    "a long chain of records",
    "last = None\nfor i in range(400000):\n  last = {n: i, next: last}\nx = copy(last).next.n",
    399_998,
  ],
  [
    "numbers near 2^53",
    "x = (2 ** 26 + d1) * (2 ** 27 - 3) % 1000",
    Number(((2n ** 26n + 1n) * (2n ** 27n - 3n)) % 1000n),
  ],
])("compiled code plays a trial with %s", async (_, trial, value) => {
  const [each] = (await load(`trial: |\n${trial.replace(/^/gm, "  ")}\nmeasure: [x]`)).cases;
  const sampler = samplerOf(each);
  expect(sampler.sample({ from: 0, to: 2 }).measures[0].positions[0].counts).toEqual(new Map([[value, 2]]));
  expect(sampler.interpreted).toBe(0);
});

test("the cases of a sweep each see their own rows", async () => {
  const tables = "params: { menu: [a, b] }\ntables: { prices: { a: 1, b: 2 } }\nsweep: { prices.b: [5, 7] }";
  const measure = "measure:\n  it: |\n    sum(prices[dish] if dish in prices else 100 for dish in menu + ['c'])";
  const { cases } = await load(`${tables}\n${measure}`);
  const totalOf = (each) => [...samplerOf(each).sample({ from: 0, to: 1 }).measures[0].positions[0].counts.keys()];
  expect([...cases, cases[0]].flatMap(totalOf)).toEqual([106, 108, 106]);
});

test("a trace tells the trial that was sampled, with dice that give what the tables did", async () => {
  const [each] = (await load("trial: total = 4d6kh3\nmeasure: [total]")).cases;
  for (const trial of [5, 5000, 5001, 300_000, 300_001]) {
    const [sampled] = samplerOf(each)
      .sample({ from: trial, to: trial + 1 })
      .measures[0].positions[0].counts.keys();
    const { story, measures } = traceTrial(each.program, each.constants(), { seed: "1", trial: trial + 1 });
    const kept = /: (.*)/
      .exec(story.opening[0].text)[1]
      .split(", ")
      .filter((face) => !face.includes("dropped"));
    expect([Number(measures[0].value), kept.reduce((sum, face) => sum + Number(face), 0)]).toEqual([sampled, sampled]);
  }
});

test("an endless loop is blamed, with its calls, even after a long one that ends", async () => {
  const rules = "rules:\n  spin(n): |\n    while n > 0:\n      n += 1\n";
  const [each] = (await load(`${rules}trial: |\n  x = sum(1 for i in range(50000))\n  x = spin(3) or 0\nmeasure: [x]`))
    .cases;
  expect(() => samplerOf(each).sample({ from: 0, to: 1 })).toThrow(
    /10,000,000[\s\S]*while n > 0[\s\S]*in spin\(n = 3\)/,
  );
});

test("variants that share their compiled code each see their own values", async () => {
  const { cases } = await load(
    "params: { bonus: 1, kit: sword }\ntables: { kits: { sword: 10, axe: 20 } }\nmeasure:\n  it: kits[kit] + bonus * d1\n" +
      "variants:\n  one: {}\n  two: { params: { bonus: 2, kit: axe } }\n  three: { tables: { kits: { sword: 30 } } }",
  );
  expect(new Set(cases.map(({ program }) => kernelOf(findTableSites(program)))).size).toBe(1);
  const totalOf = (each) => [...samplerOf(each).sample({ from: 0, to: 1 }).measures[0].positions[0].counts.keys()];
  expect([...cases, cases[0]].flatMap(totalOf)).toEqual([11, 22, 31, 11]);
});

test.each([
  ["an endless loop", "trial: |\n  x = sum(1 for i in range(50000))\n  while x > 0:\n    x += d2\nmeasure: [x]", 3],
  ["a measure of None", "trial: x = d2\nmeasure:\n  it: None if x > 0 else 1", 3],
])("%s is blamed on its own line, though the code came from the file before an edit", async (_, text, line) => {
  for (const added of [0, 2]) {
    const [each] = (await load("# a remark\n".repeat(added) + text)).cases;
    expect(() => samplerOf(each).sample({ from: 0, to: 1 })).toThrow(new RegExp(`yaml:${line + added}:`));
  }
});
