import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openBaseline } from "../../src/analysis/baseline/open.ts";
import { messageOf } from "../scenario/memory.ts";
import { check, record } from "./study.ts";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
const RAID = fixture("raid.yaml");
/** Written by the first release. It is never recorded again: later releases must go on reading it. */
const FORMAT_1 = fixture("raid.baseline.json");

const drifts = async (text, overrides, recorded = FORMAT_1) => (await check(text, overrides, recorded)).baseline.drifts;

test.each(["exact", "sample"])(
  "a baseline in format 1 opens, and an unchanged scenario passes (%s)",
  async (method) => {
    const { status, baseline } = await check(RAID, { method, seed: "another" }, FORMAT_1);
    expect(status).toBe("pass");
    expect(baseline.counts.pass).toBe(10);
  },
);

test("recording twice gives the same small file, with a line for each distribution", async () => {
  const text = "measure: { x: d1000000 / 7, won: d2 == 1 }";
  const first = await record(text, { method: "sample", trials: 100_000 });
  expect(await record(text, { method: "sample", trials: 100_000 })).toBe(first);
  expect(first.length).toBeLessThan(30_000);
  expect(first.split("\n").filter((line) => /"kind"/.test(line))).toHaveLength(2);
});

test.each([
  ["guard: 12", "guard: 13", /P\(inside\) went from 45% to 40%: a drift of 5 points/],
  ["2d6", "2d6 + 1", /P\(loot <= 7\) went from 58.33% to 41.67%.*mean went from 7 to 8/],
  ["roll > 15", "roll > 16", /P\(alarm <= "raised"\) went from 75% to 80%/],
  ["range(d3)", "range(d4)", /torches\[3\] was counted in 0% of trials, and now in 25%/],
  ["3 - n", "3 - 2 * n", /P\(torches\[\d\] <= -?\d\) went from 0% to 100%/],
  ["d1000", "d1020", /P\(coins <= \d+\)/],
  ["inside: inside", "inside: roll", /inside was a boolean, and is now a number/],
])("changing %s to %s fails, and says what moved", async (before, after, sentence) => {
  expect(await drifts(RAID.replace(before, after), {})).toContainEqual(
    expect.objectContaining({ status: "fail", sentence: expect.stringMatching(sentence) }),
  );
  expect((await drifts(RAID.replace(before, after), { method: "sample" }))[0].status).toBe("fail");
});

test("a drift within the tolerance passes", async () => {
  expect(await drifts(RAID.replace("d1000", "d1005"), {})).toEqual([]);
  expect(await drifts(`${RAID.replace("d1000", "d1020")}tolerance: 3%`, {})).toEqual([]);
});

test("added and removed cases and measures are reported", async () => {
  const found = await drifts(RAID.replace("drunk guards", "sleepy guards").replace("coins:", "silver:"), {});
  expect(found.map(({ change, variant, measure }) => `${change} ${measure ?? variant}`).sort()).toEqual([
    "added silver",
    "added sleepy guards",
    "removed coins",
    "removed drunk guards",
  ]);
  expect(await drifts(RAID, { variants: ["as written"] })).toEqual([]);
});

test("the order of a sweep's lines does not matter", async () => {
  const text = (sweep) => `params: { a: 1, b: 1 }\nmeasure: { x: d6 + a * b }\nsweep: { ${sweep} }`;
  expect(await drifts(text("b: [3, 1], a: 1..2"), {}, await record(text("a: 1..2, b: [1, 3]")))).toEqual([]);
});

test("at the default budget, seldom counted measures pass unchanged on other dice, and fail when they move", async () => {
  const text = (die) => `
trial: |
  roll = d100
  track = [d6]
  while d3 > 1:
    track.append(d6)
measure: { crit: { value: ${die}, when: roll == 1 }, often: { value: d6, when: roll <= 35 }, track: track }
method: sample`;
  const recorded = await record(text("d6"));
  expect((await check(text("7 - d6"), { seed: "other" }, recorded)).baseline).toMatchObject({ status: "pass" });
  expect(await drifts(text("d8"), { seed: "other" }, recorded)).toMatchObject([{ measure: "crit", status: "fail" }]);
});

test("too small a budget is undecided, and says how many trials it takes", async () => {
  const overrides = { method: "sample", trials: 10_000 };
  const { status, notes } = await check(
    "measure: { x: 7 - d6 }",
    { ...overrides, seed: 2 },
    await record("measure: { x: d6 }", overrides),
  );
  expect(status).toBe("undecided");
  expect(notes[0]).toMatch(/10,000 trials may be too few.*about \d{3},000 trials/);
});

test.each([
  ["", /it is empty/],
  [FORMAT_1.slice(0, 200), /not valid JSON/],
  [`<<<<<<< HEAD\n${FORMAT_1}`, /merge conflict/],
  ["null", /damaged/],
  ['{ "format": 1, "cases": [] }', /damaged at cases/],
  [FORMAT_1.replace('"format": 1', '"format": 2'), /format 2/],
  [FORMAT_1.replace("[12,1]", "[12,0.99]"), /loot\.cdf: a CDF must end at 1/],
  [FORMAT_1.replace("[true,0.45]", "[true,0.4]"), /add up to 1/],
  [FORMAT_1.replace('"cdf"', '"cfd"'), /distribution is missing/],
])("a damaged baseline is a clear error (%#)", async (text, message) => {
  expect(await messageOf(() => openBaseline(text, "b.json"))).toMatch(message);
});

const FEW = `params: { bonus: 1, spare: 2 }
tables: { foes: { rat: { die: d4 }, ogre: { die: d12 } } }
rules: { "swing()": "roll(foes.rat.die) + bonus" }
measure: { total: swing(), luck: { value: d20, baseline: false } }
method: sample
trials: 500
`;

test.each([
  ["trials: 500", "trials: 20\nseed: other"],
  ["spare: 2", "spare: 3"],
  ["die: d12", "die: d10"],
  ["value: d20", "value: d100"],
  ["params:", "# A remark\nparams:"],
])("with %s changed to %s, the inputs are as recorded and no trial is needed", async (before, after) => {
  const { status, trials, baseline } = await check(FEW.replace(before, after), {}, await record(FEW));
  expect([status, trials, baseline.unchanged]).toEqual(["pass", 0, 1]);
});

test.each([
  ["bonus: 1", "bonus: 9"],
  ["die: d4", "die: d100"],
  ["+ bonus", "+ 9 * bonus"],
])("with %s changed to %s, they are not", async (before, after) => {
  expect((await check(FEW.replace(before, after), {}, await record(FEW))).status).toBe("fail");
});

test("another way to play is another input", async () => {
  const text = "trial: x = d2 + decide([0, 10])\nmeasure: [x]\naim: maximize mean(x)\nplay: ahead\ntrials: 300";
  expect((await check(text.replace("maximize", "minimize"), {}, await record(text))).status).toBe("fail");
});

test("a record that was edited is compared, though its inputs are the same", async () => {
  const edited = (await record(FEW)).replace(/"cdf":\[.*\]\]/, '"cdf":[[40,1]]');
  expect((await check(FEW, {}, edited)).status).toBe("fail");
});

test("a measure that is left out may still be in a record of the first release", async () => {
  expect(await drifts(RAID.replace("coins: d1000", "coins: { value: d20, baseline: false }"), {})).toEqual([]);
});

test("a failure has one row for each measure, the largest change first", async () => {
  const { measures } = (await check(RAID.replace("2d6", "2d6 + 1"), {}, FORMAT_1)).baseline;
  expect(measures.map(({ moved }) => moved > 0)).toEqual([true, false, false, false, false]);
  expect(measures[0]).toMatchObject({ measure: "loot", before: { value: 7 }, difference: expect.closeTo(1, 9) });
  expect(measures.slice(1).map(({ difference, remarks }) => [difference, remarks])).toEqual(Array(4).fill([0, []]));
});

test("a failure's row for a series has its own name for the position, and a chance stays one", async () => {
  const text = "measure:\n  up: { value: '[true, d10 > 2]', index: round, first: 1 }";
  const { baseline } = await check(text.replace("> 2", "> 5"), {}, await record(text));
  expect(baseline.measures).toMatchObject([
    { position: 1, positionLabel: "round 2", of: "probability", difference: expect.closeTo(-0.3, 9) },
  ]);
});

const HELD = (length) => `
trial: |
  track = [0, 1]
  if chance(0.1%):
    track = [0] + [1 for _ in range(${length})]
measure:
  track: { value: track, after: hold }
  die: d6`;

// Once held, both are 0 and then 1 for ever.
test.each([
  [2, 5],
  [5, 2],
])("a series that holds has not drifted when its longest trial goes from %i to %i", async (before, after) => {
  const recorded = await record(HELD(before));
  expect(await drifts(HELD(after), {}, recorded)).toEqual([]);
  const { measures } = (await check(HELD(after).replace("d6", "d8"), {}, recorded)).baseline;
  expect(measures.find(({ measure }) => measure === "track")).toMatchObject({ difference: 0, remarks: [], size: 0 });
});

test("a series that holds is still watched past the end of its record", async () => {
  const held = (list) => `measure:\n  track: { value: "${list}", after: hold }`;
  const [{ sentence }] = await drifts(held("[0, 1, 2]"), {}, await record(held("[0, 1]")));
  expect(sentence).toMatch(/^P\(track\[2\] <= 1\) went from 100% to 0%/);
});

test("a drift in a measure with a step is told as a claim would read it", async () => {
  const text = (die) => `measure:\n  gold: { value: ${die}, step: 10 }`;
  const [{ sentence }] = await drifts(text("d10"), {}, await record(text("d12")));
  expect(sentence).toMatch(/^P\(gold < 10\) went from 75% to 90%/);
});
