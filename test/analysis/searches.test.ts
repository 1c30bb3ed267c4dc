import { expect, test } from "vitest";
import { searchCommand } from "../../src/report/provenance.ts";
import { sensitivityTable } from "../../src/report/sensitivity.ts";
import { sensitivity } from "../../src/runner/search/sensitivity.ts";
import { meetTarget } from "../../src/runner/search/target.ts";
import { runTuning } from "../../src/runner/search/tuning.ts";
import { messageOf, read } from "../scenario/memory.ts";
import { origin, pool } from "./study.ts";

const tuned = async (text, vary, target, overrides = {}) =>
  meetTarget(await read(text), overrides, pool, { ...origin, vary, target });
const ranked = async (text, of, overrides = {}, only?) =>
  sensitivity(await read(text), overrides, pool, { ...origin, of, only });
const METHODS = [{ method: "exact" }, { method: "sample", trials: 200_000 }];
const TEST = "params: { goal: 5, name: a, idle: 1 }\nmeasure: { won: 3d6 >= goal }";

test.each(METHODS)("a whole value is found, with both its neighbours (%o)", async (overrides) => {
  const result = await tuned(TEST, "goal=-100..100", "P(won) == 40%", overrides);
  expect(result).toMatchObject({ value: 12, whole: true, reached: true, monotone: true, otherCrossings: [] });
  expect(result.neighbours.map(({ value }) => value)).toEqual([11, 13]);
  expect([result, ...result.neighbours].map(({ figure }) => figure)).toEqual(
    [81 / 216, 0.5, 56 / 216].map((p) => expect.closeTo(p, 2)),
  );
});

test.each(METHODS)("a fractional value is found (%o)", async (overrides) => {
  const text = "params: { p: 30% }\nmeasure: { both: chance(p) and chance(p) }";
  const result = await tuned(text, "p=0..1", "50% == P(both)", overrides);
  expect(result).toMatchObject({ whole: false, reached: true, neighbours: [], otherCrossings: [] });
  expect(result.value).toBeCloseTo(Math.SQRT1_2, overrides.method === "exact" ? 4 : 2);
});

test.each(METHODS)("an unreachable target gives the closest value, and says so (%o)", async (overrides) => {
  const result = await tuned(TEST, "goal=12..16", "P(won) == 90%", overrides);
  expect(result).toMatchObject({ value: 12, reached: false });
  expect(result.sentences.join(" ")).toMatch(/No value of goal from 12 to 16.*an end of the range/);
});

test.each(METHODS)("a response that rises and falls has both its crossings told (%o)", async (overrides) => {
  const result = await tuned("params: { n: 1 }\nmeasure: { hit: 3d6 == n }", "n=3..18", "P(hit) == 7%", overrides);
  expect(result.monotone).toBe(false);
  expect([7, 14]).toContain(result.value);
  expect(result.otherCrossings).toEqual([result.value === 7 ? [13, 14] : [7, 8]]);
});

test("a peak between two stops of the scan is found", async () => {
  const result = await tuned("params: { n: 1 }\nmeasure: { x: d2 - abs(n - 531) }", "n=0..1000", "mean(x) == 5");
  expect(result).toMatchObject({ value: 531, reached: false });
});

test.each(METHODS)("a target just short of where a measure stops being counted is found (%o)", async (overrides) => {
  const text = "params: { n: 3 }\ntrial: x = d6\nmeasure: { kept: { value: x, when: x >= n } }";
  const result = await tuned(text, "n=-100..100", "mean(kept) == 5.4", overrides);
  expect(result).toMatchObject({ value: 5, reached: true, figure: expect.closeTo((5 + 6) / 2, 1) });
});

test("a jump over the target is told, with both its sides", async () => {
  const result = await tuned("params: { k: 1.5 }\nmeasure: { won: d4 <= k }", "k=0..4", "P(won) == 45%");
  expect(result).toMatchObject({ value: 2, figure: 0.5, neighbours: [{ figure: 0.25 }] });
  expect(result.sentences.join(" ")).toMatch(/jumps over/);
});

test.each([
  ["both set it", "old: { params: { goal: 11 } }, new: { params: { goal: 12, edge: 4 } }"],
  ["its rulebook sets it", "old: {}, new: { use: ./house.yaml }"],
])("the rule as written keeps its number while a house rule is tuned: %s", async (_, variants) => {
  const text = `params: { goal: 11, edge: 0 }\nmeasure: { won: d20 + edge >= goal }\nvariants: { ${variants} }`;
  const source = await read({ "main.yaml": text, "house.yaml": "params: { goal: 12, edge: 4 }" });
  for (const target of [
    'P(won) == P(won, variant = "old")',
    'P(won, variant = "old") == P(won)',
    'P(won, variant = "old") == P(won, variant = "new")',
  ]) {
    const result = await meetTarget(source, {}, pool, { ...origin, vary: "goal=3..18", target });
    expect(result).toMatchObject({ value: 11 + 4, variant: "new", reached: true, figure: 0 });
    expect(result.sentences).toContainEqual(expect.stringMatching(/^goal is 12 now, which gives -?15(\.0+)?%/));
  }
});

test("a house rule's own number is tuned until it matches the rule as written", async () => {
  const text = `
params: { goal: 16 }
rules: { throw(): d20 }
measure: { won: throw() >= goal }
variants: { old: {}, new: { params: { goal: 3 }, rules: { throw(): 3d6 } } }`;
  const result = await tuned(text, "goal=3..18", 'P(won) == P(won, variant = "old")');
  expect(result).toMatchObject({ value: 13, variant: "new", figure: expect.closeTo(56 / 216 - 0.25, 9) });
});

test("a swept path can be tuned, in steps", async () => {
  expect((await tuned(`${TEST}\nsweep: { goal: 3..5 }`, "goal=0..20 by 4", "P(won) == 50%")).value).toBe(12);
});

test.each([
  ["gaol=1..9", "P(won) == 50%", /reads no number at `gaol`[\s\S]*goal/],
  ["idle=1..9", "P(won) == 50%", /nothing reads `idle`/],
  ["name=1..9", "P(won) == 50%", /only a number/],
  ["goal=9..1", "P(won) == 50%", /lower number to a higher/],
  ["goal=1...9", "P(won) == 50%", /not a range/],
  ["goal", "P(won) == 50%", /a path and a range/],
  ["goal=1..9", "P(won) != 50%", /should equal/],
  ["goal=1..9", "P(won) == 50", /did you mean `50%`/],
])("--vary %s --target %s is refused", async (vary, target, message) => {
  expect(await messageOf(() => tuned(TEST, vary, target))).toMatch(message);
});

const BLOW = `
params: { dice: 2, bonus: 1, luck: 100%, hero: { might: 3, spare: 9 }, scale: 0.5, least: -5, weapon: axe }
tables: { weapons: { axe: { edge: 1 }, bow: { edge: 2 } } }
measure:
  damage: max(least, (dice)d6) + bonus + 2 * hero.might + 10 * scale + 0.5 * weapons[weapon].edge + chance(luck)`;

test.each(METHODS)("numbers are ranked by what one step does (%o)", async (overrides) => {
  const { effects, inert, base } = await ranked(BLOW, "mean(damage)", overrides);
  expect(base.value).toBeCloseTo(20.5, 1);
  const changes = Object.fromEntries(effects.map(({ path, down }) => [path, Number(down.difference.toFixed(1))]));
  expect(changes).toEqual({ dice: -3.5, "hero.might": -2, bonus: -1, luck: -1, scale: -0.5, "weapons.axe.edge": -0.5 });
  expect(effects.slice(0, 2).map(({ path }) => path)).toEqual(["dice", "hero.might"]);
  expect(effects.find(({ path }) => path === "luck").up.refused).toMatch(/chance/);
  expect(inert).toEqual(["least"]);
});

test("a pinned sweep point is nudged from its own value", async () => {
  const { effects, point } = await ranked(`${TEST}\nsweep: { goal: [5, 11] }`, "P(won, goal = 11)");
  expect(point).toEqual({ goal: 11 });
  expect(effects).toMatchObject([{ path: "goal", value: 11, up: { difference: expect.closeTo(-0.125, 9) } }]);
});

test("`only` narrows the numbers tried", async () => {
  expect((await ranked(BLOW, "mean(damage)", {}, ["hero"])).effects.map(({ path }) => path)).toEqual(["hero.might"]);
  expect(await messageOf(() => ranked(BLOW, "mean(damage)", {}, ["heroo"]))).toMatch(/did you mean `hero`/);
});

test("a solved search is not repeated with --method exact, which a variant that looks ahead would refuse", async () => {
  const text = (play) => `
params: { goal: 4 }
trial: won = d6 + decide([0, 1]) >= goal
measure: [won]
aim: maximize P(won)
play: usual
variants: { plain: {}, clever: { play: ${play} } }`;
  const commands = async (play) =>
    [await tuned(text(play), "goal=2..6", "P(won) == 50%"), await ranked(text(play), "P(won)")].map((result) => {
      expect(result.trials).toBe(0);
      return searchCommand(JSON.parse(JSON.stringify(result)));
    });
  for (const command of await commands("ahead")) expect(command).not.toContain("--method");
  for (const command of await commands("random")) expect(command).toContain("--method exact");
});

test("a search that solved some figures and sampled others is repeated in the same way", async () => {
  // One d20 is solved at once, and twelve have a million states.
  const source = await read(`
params: { n: 1, k: 3 }
trial: |
  t = 0
  for i in range(n):
    t = (t * 31 + d20) % 1000003
measure: { won: t % 7 < k }
sweep: { n: [1, 12] }`);
  const options = { ...origin, vary: ["k=3..4"], each: "n", target: "P(won) == 50%" };
  const result = await runTuning(source, { trials: 2000 }, pool, options);
  expect(result).toMatchObject({ rows: [{ tuned: { trials: 0 } }, { tuned: { trials: 2000 } }] });
  expect(searchCommand(result)).toMatch(/%["'] --method auto --trials 2000 --seed oddsmith$/);
  expect(searchCommand({ ...result, looksAhead: true })).toMatch(/%["'] --trials 2000 --seed oddsmith$/);
  const sampled = await runTuning(source, { trials: 2000, method: "sample" }, pool, options);
  expect(searchCommand(sampled)).toContain("--method sample --trials 2000");
});

test("sensitivity says so when a step takes a solved case out of the solver's reach", async () => {
  const source = await read(`
params: { n: 1 }
trial: |
  t = 0
  for i in range(1 if n < 2 else 12):
    t = (t * 31 + d20) % 1000003
measure: { won: t % 7 < 3 }`);
  const result = await sensitivity(source, { trials: 2000 }, pool, { ...origin, of: "P(won)" });
  // 1, 2, 7, 8, 9, 14, 15 and 16 of a d20.
  expect(result).toMatchObject({ trials: 0, trialsWhereSampled: 2000, base: { value: expect.closeTo(0.4, 12) } });
  expect(sensitivityTable(result).notes.at(-1)).toMatch(/^Solved exactly, but for .* 2,000 trials/);
  expect(searchCommand(result)).toContain("--method auto --trials 2000");
});
