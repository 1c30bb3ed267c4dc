import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { buildWithClaims } from "../../src/analysis/claims/build.ts";
import { STATISTICS } from "../../src/analysis/claims/statistics.ts";
import { messageOf, read } from "../scenario/memory.ts";
import { build, check, expecting, run, statuses } from "./study.ts";

const DUEL = `
params: { skill: 0, foe: { armor: 1 } }
trial: |
  roll = d20
  won = roll + skill > 10
  damage = max(0, d6 - foe.armor)
measure:
  won: won
  roll: roll
  damage on a win: { value: damage, when: won }
  banded: { value: roll, step: 5 }
  grade:
    value: |
      "poor" if roll < 6 else "fair" if roll < 16 else "fine"
    order: [poor, fair, fine]
  track: "[roll, roll + 1]"
  spare: d6
variants:
  as written: {}
  soft: { params: { foe: { armor: 0 } } }
sweep:
  skill: [4, 0, 2]`;

const CLEAR = {
  "45% <= P(won) <= 75%": "pass",
  "P(won) >= 55%": "fail",
  "P(won, skill = 4) > 65% and P(not won, skill = 4) < 35%": "pass",
  "23% < P(3 <= roll <= 7) < 27%": "pass",
  "P(roll in [1, 20]) > 12%": "fail",
  '73% < P(grade >= "fair") < 77%': "pass",
  'P("fine" == grade) < 20%': "fail",
  "23% < P(won and roll <= 15, skill = 0) < 27%": "pass",
  "28% < P(banded <= 6) < 32%": "pass",
  "P(spare == 1 and spare + roll > 0 and spare < 2) > 15%": "pass",
  "P(damage_on_a_win == 0 and roll > 0, variant = as_written) > 15%": "pass",
  "11.3 < mean(track[1]) < 11.7": "pass",
  "P(track[0] > 10) > 55%": "fail",
  "5.6 < sd(roll) < 5.9": "pass",
  "percentile(roll, 88) >= 18": "pass",
  "median(damage_on_a_win) > 4": "fail",
  'mean(damage_on_a_win) - mean(damage_on_a_win, variant = "as written") <= 1.1': "pass",
  'mean(damage_on_a_win) >= mean(damage_on_a_win, variant = "as written")': "pass",
  'mean(damage_on_a_win) / mean(damage_on_a_win, variant = "soft") <= 1': "pass",
  'mean(damage_on_a_win) > mean(damage_on_a_win, variant = "as written")': "fail",
  "rises(P(won), over = skill)": "pass",
  "falls(P(won), over = skill)": "fail",
  "falls(-P(won), over = skill, variant = soft)": "pass",
};

test.each(["exact", "sample"])("claims that are clearly true or false are decided (%s)", async (method) => {
  expect(await statuses(DUEL, Object.keys(CLEAR), { method, trials: 60_000 })).toEqual(CLEAR);
});

test("a run judges the claims too, and shows no hidden measure", async () => {
  const { verdicts, measures, cases } = await run(expecting(DUEL, ...Object.keys(CLEAR)), { trials: 60_000 });
  expect(Object.fromEntries(verdicts.map(({ claim, status }) => [claim, status]))).toEqual(CLEAR);
  expect(Object.keys(cases[0].measures)).toEqual(measures.map(({ name }) => name));
  expect(measures).toHaveLength(7);
});

test("on its threshold a claim is decided by the solver, and undecided by sampling", async () => {
  const text = "measure: { x: 3d6, y: d6! }";
  const exact = {
    "P(x >= 11) >= 50%": "pass",
    "P(x >= 11) > 50%": "fail",
    "P(x == 18) == 1 / 216": "pass",
    "mean(y) <= 4.2": "pass",
    "mean(y) != 4.2": "fail",
    "P(x >= 11) >= 50.0001%": "fail",
    "P(y > 600) > 0": "undecided",
  };
  expect(await statuses(text, Object.keys(exact), { trials: 1000 })).toEqual(exact);
  expect(await statuses("measure: { x: 3d6 }", ["P(x > 18) > 0"])).toEqual({ "P(x > 18) > 0": "fail" });
  const sampled = await statuses(text, ["P(x >= 11) >= 50%", "mean(y) <= 4.2", "P(x > 18) <= 0"], { method: "sample" });
  expect(Object.values(sampled)).toEqual(["undecided", "undecided", "undecided"]);
});

test("a claim that sampling leaves undecided goes to the solver, though it is too slow to try first", {
  tags: ["slow"],
}, async () => {
  const duel = `
trial: |
  mine, theirs = 40, 40
  while mine > 0 and theirs > 0:
    mine -= 2d6 * (d20 > 10)
    theirs -= 2d6 * (d20 > 10)
measure: { lead: (mine > theirs) - (mine < theirs) }`;
  expect(await check(expecting(duel, "P(lead > 0) > 10%"), { trials: 5000 })).toMatchObject({
    status: "pass",
    solved: 0,
  });
  expect(await check(expecting(duel, "mean(lead) >= 0"), { trials: 5000 })).toMatchObject({
    status: "pass",
    solved: 1,
  });
});

test("a failure shows the case, the figure and its bounds", async () => {
  const [verdict] = (await check(expecting(DUEL, "P(won, variant = soft) >= 55%"), { method: "sample" })).verdicts;
  expect(verdict.counts).toEqual({ pass: 2, fail: 1, undecided: 0 });
  expect(verdict.source).toMatchObject({ file: "main.yaml", line: 25 });
  const [{ point, figures, sentence }] = verdict.findings;
  expect(point).toEqual({ skill: 0 });
  expect(figures[0].bounds[0]).toBeLessThan(0.5);
  expect(figures[0].bounds[1]).toBeGreaterThan(0.5);
  expect(sentence).toMatch(/is [\d.]+% \(between [\d.]+% and [\d.]+%\)/);
});

test("only the cases of undecided claims are sampled, and only until they are decided", async () => {
  const result = await check(expecting(DUEL, "P(won, variant = soft, skill = 4) > 50%"), {
    method: "sample",
    trials: 1e12,
  });
  expect(result).toMatchObject({ status: "pass", trials: 4096 });
});

test("a rare jackpot does not slip past a claim about a mean", async () => {
  const text = "measure: { loot: 1_000_000 if chance(0.005%) else d6 }";
  for (let seed = 0; seed < 10; seed++)
    expect(Object.values(await statuses(text, ["mean(loot) <= 10"], { method: "sample", seed }))).not.toContain("pass");
});

test("a few small values among zeros do not hold up a claim about their mean", async () => {
  const found = await statuses("measure: { bled: d3 * chance(0.002%) }", ["mean(bled) < 0.01"], { method: "sample" });
  expect(found).toEqual({ "mean(bled) < 0.01": "pass" });
});

test("what is unknown is undecided: an infinite mean, a measure never counted, a ratio over zero", async () => {
  const text = `
trial: |
  pot = 2
  while d2 == 1:
    pot *= 2
measure: { pot: pot, never: { value: pot, when: pot < 0 } }`;
  const claims = { "mean(pot) < 1000": "undecided", "mean(never) > 0": "undecided" };
  for (let seed = 0; seed < 5; seed++) expect(await statuses(text, Object.keys(claims), { seed })).toEqual(claims);
  const ratio = await statuses("measure: { a: d2 == 1, b: chance(0.02%) }", ["P(a) / (P(b) - 0.02%) < 1"], {
    method: "sample",
    trials: 9999,
  });
  expect(Object.values(ratio)).toEqual(["undecided"]);
});

test("a pin on one of two paths that move together leaves the other free", async () => {
  const text = 'params: { a: 1, b: 1 }\nmeasure: { x: a * 10 + b + d2 }\nsweep: { "a, b": [[1, 1], [1, 2], [2, 1]] }';
  const { verdicts } = await check(
    expecting(text, "mean(x, a = 1) < 13", "mean(x, a = 2) - mean(x, a = 1, b = 2) == 9"),
  );
  expect(verdicts.map(({ counts }) => counts)).toEqual([
    { pass: 1, fail: 1, undecided: 0 },
    { pass: 1, fail: 0, undecided: 0 },
  ]);
  expect(verdicts[0].findings[0].point).toEqual({ a: 1, b: 2 });
});

test("a flag that removes a claim's case leaves the claim out, but a slip is still refused", async () => {
  const source = await read(expecting(DUEL, "P(won, variant = soft) > 0", "P(won) > 0"));
  expect(buildWithClaims(source, { variants: ["as written"] }).leftOut).toEqual(["P(won, variant = soft) > 0"]);
  const slip = expecting(DUEL, "P(won, variant = sofft) > 0");
  expect(await messageOf(() => build(slip, { variants: ["as written"] }))).toMatch(/did you mean `soft`/);
});

test("`==` between sampled figures is refused", async () => {
  expect(await messageOf(() => build(expecting(`${DUEL}\nmethod: sample`, "P(won) == 50%")))).toMatch(/`==`/);
  expect(await messageOf(() => check(expecting(DUEL, "P(won) == 50%"), { method: "sample" }))).toMatch(
    /main.yaml:25:5: `==`/,
  );
});

test.each([
  ["P(wonn) > 0", /25:7: there is no measure named `wonn`[\s\S]*did you mean `won`/],
  ["average(roll) > 0", /write `mean`/],
  ["roll > 3", /`mean\(roll\)`/],
  ["P(won)", /claims nothing/],
  ["1 < 2", /no statistic/],
  ["P(roll) > 0", /not true or false/],
  ["P(won) <= 55", /did you mean `55%`/],
  ["mean(grade) > 1", /holds names/],
  ["mean(track) > 1", /`track\[0\]`/],
  ['P(grade == "fiar") > 0', /never `"fiar"`[\s\S]*fair/],
  ["P(grade == fair) > 0", /goes in quotes/],
  ["P(grade > 2) > 0", /is a name/],
  ['P(roll == "fair") > 0', /not a name/],
  ["P(won, skill = 3) > 0", /no case has skill = 3[\s\S]*4, 0, 2/],
  ["P(won, skil = 2) > 0", /did you mean `skill`/],
  ["P(won, foe.armor = 1) > 0", /not swept/],
  ["percentile(roll, 0.9) > 1", /two readings/],
  ["percentile(roll, 101) > 1", /0 to 100/],
  ["rises(P(won))", /over = /],
  ["rises(P(won, skill = 2), over = skill)", /do not pin/],
  ["P(won) > 0 or P(won) < 1", /cannot use `or`/],
  ["P(won) / 0 > 1", /divides by zero/],
])("%s is refused", async (claim, message) => {
  expect(await messageOf(() => build(expecting(DUEL, claim)))).toMatch(message);
});

test("a mean is undecided while too few values have been counted", async () => {
  // Its mean is 5000 / 1000 + 1.5 * 999 / 1000, or about 6.5.
  const loot = "5000 if d1000 == 1 else d2";
  for (let seed = 0; seed < 8; seed++)
    for (const [measure, trials] of [
      [`{ value: ${loot}, when: d2400 == 1 }`, 300_000],
      [loot, 1000],
    ]) {
      const text = expecting(`measure: { loot: ${measure} }`, "mean(loot) < 2", "sd(loot) < 2");
      const { verdicts } = await check(text, { method: "sample", seed, trials });
      expect(verdicts.map(({ status }) => status)).toEqual(["undecided", "undecided"]);
      expect(verdicts[0].findings[0].sentence).toContain("It takes 7,000 counted trials");
    }
});

test("a mean waits for counted trials, and not for all trials", async () => {
  const text = expecting("measure: { x: { value: d6, when: d4 == 1 } }", "mean(x) < 5");
  const { status, trials } = await check(text, { method: "sample", trials: 1e7 });
  expect(status).toBe("pass");
  expect(trials / 4).toBeGreaterThanOrEqual(2 ** 18);
});

test("what may lie among the unresolved outcomes is neither never nor always", async () => {
  // A stall has a chance of 2^-59.
  const text = `
trial: |
  rounds = 1
  while d2 == 1:
    rounds += 1
measure: { stalled: rounds >= 60, stalls: rounds // 60, rounds: rounds }`;
  const claims = {
    "P(stalled) == 0": "undecided",
    "P(stalled) <= 0": "undecided",
    "P(stalled) > 0": "undecided",
    "P(stalled) + P(rounds > 70) == 0": "undecided",
    "P(not stalled) >= 100%": "undecided",
    "mean(stalls) == 0": "undecided",
    "sd(stalls) <= 0": "undecided",
    "P(stalled) < 0.0001%": "pass",
    "P(stalled) >= 0": "pass",
    "mean(stalls) < 0.0001": "pass",
    "mean(rounds) == 2": "pass",
    "1.41421 < sd(rounds) < 1.41422": "pass",
  };
  expect(await statuses(text, Object.keys(claims), { method: "exact" })).toEqual(claims);
  // What one measure leaves unresolved does not touch another.
  expect(await statuses("measure: { x: 3d6, y: d6! }", ["P(x > 18) == 0"])).toEqual({ "P(x > 18) == 0": "pass" });
});

const pot = (goesOn, factor, measure = "pot") => `
trial: |
  pot = 1
  while chance(${goesOn}):
    pot *= ${factor}
measure:
  pot: ${measure}`;

// The variance is infinite when the chance times the square of the factor is 1 or more.
test.each([
  ["25%", 2],
  ["30%", 2],
  ["50%", 1.42],
  ["10%", 3.2],
  ["25%", 2, "d6 + (pot if d100 == 1 else 0)"],
])("an infinite sd is not under any limit: %s, times %s", async (...given) => {
  const claims = { "sd(pot) < 10": expect.not.stringMatching("pass"), "sd(pot) < 1_000_000": "undecided" };
  expect(await statuses(pot(...given), Object.keys(claims))).toEqual(claims);
  expect((await run(pot(...given))).cases[0].measures.pot.caution).toMatch(/may be infinite/);
});

test("nor is it when it is sampled", async () => {
  for (let seed = 0; seed < 20; seed++) {
    const found = await statuses(pot("25%", 2), ["sd(pot) < 10"], { method: "sample", trials: 50_000, seed });
    expect(found).toEqual({ "sd(pot) < 10": "undecided" });
  }
});

test("a heavy tail with a finite sd is still bounded", async () => {
  // The mean is 0.9 / 0.8 and the mean square 0.9 / 0.6, so the sd is 0.48412.
  expect(await statuses(pot("10%", 2), ["0.48 < sd(pot) < 0.49"])).toEqual({ "0.48 < sd(pot) < 0.49": "pass" });
  expect((await run(pot("10%", 2))).cases[0].measures.pot.caution).toBeUndefined();
});

test.each([...STATISTICS])("%s is in the manual, and its example runs", async (name, { example }) => {
  expect(readFileSync("docs/ci.md", "utf8")).toContain(`\`${name}(`);
  const game = 'trial: credit("damage", "knight", d6)\nmeasure: { rounds: d6, damage: credited("damage") }';
  expect(Object.values(await statuses(game, [`${example} > 0`]))).toEqual(["pass"]);
});
