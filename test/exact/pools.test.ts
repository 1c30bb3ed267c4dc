import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { Explorer } from "../../src/engine/exact/explorer.ts";
import { FormulaOdds } from "../../src/engine/exact/pools/odds.ts";
import { Unroller } from "../../src/engine/exact/pools/unroll.ts";
import { AUTO_STATES, Ledger, solve, TooManyStates } from "../../src/engine/exact/solve.ts";
import { Refusal } from "../../src/language/diagnostic.ts";
import { load } from "../scenario/memory.ts";

const RULEBOOK = readFileSync("rulebooks/dice-pools.yaml", "utf8");

/** Lines that start with `?` are the measures. */
async function solved(program, options = {}) {
  const lines = program.split("\n");
  const trial = ["pass", ...lines.filter((line) => !line.startsWith("?"))].map((line) => `  ${line}`);
  const measures = lines.filter((line) => line.startsWith("?")).map((line, at) => `  m${at}:${line.slice(1)}`);
  const text = ["use: dice-pools", "trial: |", ...trial, "measure:", ...measures].join("\n");
  const [each] = (await load({ "main.yaml": text, "bundled/dice-pools.yaml": RULEBOOK })).cases;
  const ledger = new Ledger();
  const answer = solve(each.program, each.constants(), { maxStates: AUTO_STATES, ledger, ...options });
  return { ...answer, ...answer.measures[0].positions[0], spent: ledger.spent };
}

const choose = (n, k) => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);
const upTo = (count) => Array.from({ length: count }, (_, at) => at + 1);
const total = (numbers) => numbers.reduce((a, b) => a + b, 0);
/** The mean of the highest of some dice. */
const highest = (count, sides) => total(upTo(sides).map((face) => 1 - ((face - 1) / sides) ** count));

describe("lists far too many to list have the means that a formula gives", () => {
  const DECK = "deck = shuffled(standard_deck())\n";
  test.each([
    ["the best of a list of rolls", "xs = [d20 for i in range(30)]\n? max(xs)", highest(30, 20)],
    ["the last of a sorted list", "? sorted([d12 for i in range(15)])[-1]", highest(15, 12)],
    ["a list of lists", "xs = [[d6 for i in range(5)] for j in range(6)]\n? max(max(x) for x in xs)", highest(30, 6)],
    [
      "the best of a list of records",
      "foes = [{speed: d20, size: d4} for i in range(20)]\n? max(foe.speed for foe in foes)",
      highest(20, 20),
    ],
    ["the top of a large deck", "? sum(card < 100 for card in shuffled(list(range(400)))[:8])", 2],
    ["different faces", "? len(distinct_faces(pool(15d12)))", 12 * (1 - (11 / 12) ** 15)],
    [
      "a tally kept in a loop",
      "n = [0] * 10\nfor i in range(12):\n  n[d10 - 1] += 1\n? n.count(0)",
      10 * (9 / 10) ** 12,
    ],
    [
      "pairs found by position",
      "xs, n = [d20 for i in range(10)], 0\nfor i in range(10):\n  for j in range(i):\n    if xs[i] == xs[j]: n += 1\n? n",
      45 / 20,
    ],
    ["a filtered pool", "hits = [d for d in pool(20d10) if d >= 7]\n? sum(hits)", (20 * 34) / 10],
    ["a pool that explodes", "? pool(8d10!).count(1)", 8 / 9],
    ["a pool against a roll", "goal = 2d6\n? sum(d >= goal for d in pool(12d12))", 6],
    ["cards until an ace", `${DECK}n = 1\nwhile deck.pop().rank != 14:\n  n += 1\n? n`, 53 / 5],
    [
      "an ace in each of four hands",
      `${DECK}hands = [deck[13 * p : 13 * p + 13] for p in range(4)]\n? all(14 in ranks_of(hand) for hand in hands)`,
      13 ** 4 / choose(52, 4),
    ],
    [
      "suits missing from a hand",
      "n = {clubs: 0, diamonds: 0, hearts: 0, spades: 0}\nfor c in draw(standard_deck(), 13):\n  n[c.suit] += 1\n? sum(n[s] == 0 for s in n)",
      (4 * choose(39, 13)) / choose(52, 13),
    ],
    [
      "a full house",
      "sets = matching_sets(ranks_of(draw(standard_deck(), 5)))\n? len(sets) == 2 and sets[0].size == 3",
      3744 / choose(52, 5),
    ],
    [
      "a pile that is drafted from the top",
      "xs, n = [d20 for i in range(16)], 0\nwhile len(xs) > 1:\n  n += max(xs)\n  xs.remove(max(xs))\n? n",
      16 * 10.5 - (21 - highest(16, 20)),
    ],
    [
      "the lowest die rolled again",
      "xs = [d10 for i in range(12)]\nxs[xs.index(min(xs))] = d10\n? sum(xs)",
      13 * 5.5 - (11 - highest(12, 10)),
    ],
    [
      "rolls that beat the best of those under a limit",
      "a, b = [d20 for i in range(6)], [d20 for i in range(6)]\nbest = max([x for x in b if x <= 12], default = 0)\nown = max([x for x in a if x <= 12], default = 0)\n? sum(x > best for x in a) + sum(x > own for x in b)",
      (12 * total(upTo(20).map((face) => ((8 + Math.min(face - 1, 12)) / 20) ** 6))) / 20,
    ],
    [
      "a roll that is pushed if it has no six",
      "xs = [d6 for i in range(8)]\nif 6 not in xs:\n  xs = [x if x == 1 else d6 for x in xs]\n? xs.count(6)",
      8 / 6 + (5 / 6) ** 8 * 8 * (4 / 5) * (1 / 6),
    ],
    ["how many sets", "? len(matching_sets(pool(12d10)))", 10 * (1 - 0.9 ** 12 - 1.2 * 0.9 ** 11)],
    [
      "a mulligan, shuffled back in",
      "deck = [1] * 24 + [0] * 36\nhand = draw(deck, 7)\nif sum(hand) == 0:\n  deck = shuffled(deck + hand)\n  hand = draw(deck, 6)\n? sum(hand)",
      0.4 * (7 + (6 * choose(36, 7)) / choose(60, 7)),
    ],
    ["what is left in a deck", "deck = [1] * 17 + [0] * 23\ndraw(deck, 15)\n? sum(deck)", (25 * 17) / 40],
    [
      "scores that are each rolled until good enough",
      "xs = []\nfor i in range(12):\n  x = d10\n  while x < 5:\n    x = d10\n  xs.append(x)\n? max(xs)",
      4 + highest(12, 6),
    ],
  ])("%s", async (_, program, mean) => {
    expect((await solved(program)).mean).toBeCloseTo(mean, 9);
  });
});

test("a list that is rolled again until it passes is followed like any other loop", async () => {
  const roll = "xs = [d10 for i in range(12)]";
  const { mean, chances, unresolved } = await solved(`${roll}\nwhile min(xs) < 2:\n  ${roll}\n? sum(xs)`);
  expect(mean).toBeCloseTo(12 * 6, 8);
  expect(unresolved).toBeGreaterThan(0);
  expect(unresolved).toBeLessThan(1e-12);
  expect(total([...chances.values()]) + unresolved).toBeCloseTo(1, 13);
});

test("a series is solved position by position", async () => {
  const { positions } = (await solved("? sorted([d20 for i in range(10)])")).measures[0];
  expect(positions[9].mean).toBeCloseTo(highest(10, 20), 10);
  expect(total(positions.map(({ mean }) => mean))).toBeCloseTo(105, 10);
});

test("what one measure's own dice leave unresolved is not held against another", async () => {
  const { measures } = await solved("xs = pool(10d10)\n? sum(xs)\n? xs[0] + d6!");
  expect(measures.map(({ unresolved }) => unresolved > 0)).toEqual([false, true]);
});

test("a `when` that draws, and its value, each draw from a deck of their own", async () => {
  const program = "deck = shuffled(list(range(5)))\n? { value: draw(deck), when: draw(deck) == 0 }";
  expect((await solved(program, { fewWays: 0 })).mean).toBeCloseTo(2, 12);
});

test("a fault that one outcome reaches is reported at its place, and one that none does is not", async () => {
  const refusal = await solved("xs = pool(6d6)\n? 1 / (sum(xs) - 36)").catch((error) => error);
  expect(refusal).toBeInstanceOf(Refusal);
  expect(refusal).not.toBeInstanceOf(TooManyStates);
  expect(refusal.message).toMatch(/^main.yaml:6:.*zero/);
  const { mean } = await solved("xs = pool(20d6)\n? 0 // (xs[0] - xs[-1] + 1)");
  expect(mean).toBe(0);
});

test("measures of unrelated things are solved apart", async () => {
  const { measures } = await solved("a, b, c, e = d100, d100, d100, d100\n? a\n? b\n? c + e");
  expect(measures.map(({ positions }) => positions[0].mean)).toEqual(
    [50.5, 50.5, 101].map((mean) => expect.closeTo(mean, 10)),
  );
});

test("cards of a few kinds that are drawn up to a total are listed, with no formulas tried first", async () => {
  const formulas = vi.spyOn(FormulaOdds.prototype, "of");
  const { mean } = await solved("deck, n = [1] * 4 + [0] * 48, 1\nwhile draw(deck) == 0:\n  n += 1\n? n");
  expect(mean).toBeCloseTo(53 / 5, 10);
  expect(formulas).not.toHaveBeenCalled();
  formulas.mockRestore();
});

test("outcomes that are still few when the rolling is over are listed, and the rest is not unrolled", async () => {
  const calls = vi.spyOn(Unroller.prototype, "call");
  const { mean } = await solved("xs = [d4 for i in range(2)]\nn = len(distinct_faces(xs))\n? n");
  expect(mean).toBeCloseTo(7 / 4, 12);
  expect(calls).not.toHaveBeenCalled();
  calls.mockRestore();
});

test("the way in which a case is solved does not depend on the dice that earlier cases worked out", async () => {
  const ledger = new Ledger();
  const program = "a, b = 0, 0\nfor i in range(11):\n  a += d6\n  b += d6\n? a\n? b\n? 120d20kh50";
  const trials = vi.spyOn(Explorer.prototype, "trial");
  const attempts = async () => {
    trials.mockClear();
    await solved(program, { ledger, maxStates: 1_000_000 });
    return trials.mock.calls.length;
  };
  const first = await attempts();
  expect(first).toBeGreaterThan(1);
  expect(await attempts()).toBe(first);
  trials.mockRestore();
});

test("doubling the pools costs a small power of two", async () => {
  const cost = async (n) => (await solved(`? sum(a > b for a, b in zip(pool(${n}d6), pool(${n}d6)))`)).spent;
  expect((await cost(16)) / (await cost(8))).toBeLessThan(2 ** 4);
});
