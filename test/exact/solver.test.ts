import { describe, expect, test } from "vitest";
import { AUTO_STATES, Ledger, solve, TooManyStates } from "../../src/engine/exact/solve.ts";
import { solveDice, solveRule } from "../../src/engine/exact/tabulate.ts";
import { Refusal } from "../../src/language/diagnostic.ts";
import { load } from "../scenario/memory.ts";

const indented = (text) => text.replace(/^/gm, "  ");

/** The last line is the measure. `more` is YAML, and comes after it. */
async function caseOf(program, more = "") {
  const lines = program.split("\n");
  const trial = indented(lines.slice(0, -1).join("\n") || "pass");
  return (await load(`trial: |\n${trial}\nmeasure:\n  it: ${lines.at(-1)}\n${more}`)).cases[0];
}

async function solved(program, more, options = {}) {
  const each = await caseOf(program, more);
  const ledger = new Ledger();
  const { measures, unresolved } = solve(each.program, each.constants(), {
    maxStates: AUTO_STATES,
    ledger,
    ...options,
  });
  return { ...measures[0], ...measures[0].positions[0], unresolved, spent: ledger.spent };
}

const failure = (...args) => solved(...args).catch((error) => error);

describe("answers", () => {
  test("a loop that may go on for ever is followed to 1e-12, and the rest is reported", async () => {
    const { chances, mean, variance, unresolved } = await solved("n = 1\nwhile d6 != 6:\n  n += 1\nn");
    expect(mean).toBeCloseTo(6, 8);
    expect(variance).toBeCloseTo(30, 6);
    expect(unresolved / (5 / 6) ** chances.size).toBeCloseTo(1, 10);
    expect(unresolved).toBeLessThan(1e-12);
  });

  test("a loop of fixed length leaves nothing unresolved, however rare its outcomes", async () => {
    const { chances, unresolved } = await solved("n = 0\nfor i in range(30):\n  n += d6\nn");
    expect(unresolved).toBe(0);
    expect(chances.get(180) * 6 ** 30).toBeCloseTo(1, 10);
  });

  test("what rules and measures leave unresolved is counted too", async () => {
    const { chances, unresolved } = await solved("x = wild() + wild()\nx + d4!", "rules:\n  wild: d6!");
    const total = [...chances.values()].reduce((a, b) => a + b);
    expect(unresolved).toBeGreaterThan(0);
    expect(Math.abs(1 - total - unresolved)).toBeLessThan(5e-15);
  });

  test("a `when` that hardly ever holds is followed further", async () => {
    const { mean, chance } = await solved("n = 1\nwhile d2 == 1:\n  n += 1\n{ value: n, when: n > 36 }");
    expect(chance * 2 ** 36).toBeCloseTo(1, 7);
    expect(mean).toBeCloseTo(38, 7);
  });

  test("a mean that the rarest outcomes still move is followed further, or not given", async () => {
    const prize = (growth) => `prize = 1\nwhile chance(50%):\n  prize *= ${growth}\nprize`;
    expect((await solved(prize(1.5))).mean).toBeCloseTo(2, 7);
    for (const growth of [1.9, 2]) {
      const refusal = await failure(prize(growth));
      expect(refusal).toBeInstanceOf(TooManyStates);
      expect(refusal.message).toMatch(/^main.yaml:6:.*too rare/);
    }
  });

  test("an endless series stops before the positions that the cut would bend", async () => {
    const { positions } = await solved("log = [1]\nwhile d2 == 1:\n  log.append(1)\nlog.append(0)\nlog");
    expect(positions.length).toBeGreaterThan(20);
    for (const { mean } of positions.slice(1)) expect(mean).toBeCloseTo(0.5, 3);
  });

  test("large values that lie close together keep their mean and variance", async () => {
    const { mean, variance } = await solved("10 ** 15 + 3d6");
    expect(mean).toBe(1e15 + 10.5);
    expect(variance).toBeCloseTo(35 / 4, 10);
  });

  test("a growing value is followed further at any position of a series, however seldom that is reached", async () => {
    const pot = "pot, throws = 1, 0\nwhile odds and d2 == 1 and throws < 52:\n  pot, throws = pot * 2, throws + 1";
    for (const odds of ["100%", "0.0001%"]) {
      const { positions } = await solved(`odds = chance(${odds})\n${pot}\npots = [1, pot] if odds else [1]\npots`);
      expect(positions[1].mean).toBeCloseTo(27, 7);
    }
  });

  test("drawing keeps the order of what is left", async () => {
    const { chances } = await solved("deck = [1, 2, 1]\ndraw(deck)\ndeck[0] * 10 + deck[1]");
    expect([...chances.keys()].sort()).toEqual([11, 12, 21]);
  });

  test("a chance that is 0 on paper reaches no fault", async () => {
    expect((await solved("x = 0\nif chance(0.1 + 0.2 - 0.3):\n  x = 1 // x\nx")).mean).toBe(0);
  });
});

describe("sharing", () => {
  const RULES = `rules:
  recruit: "{hp: d2, marks: []}"
  hurt(a, b): |
    a.hp -= d2
    return b.hp`;

  test("a remembered call makes new records each time", async () => {
    const program = "a, b = recruit(), recruit()\na.marks.append(1)\n(a == b) + len(b.marks)";
    expect((await solved(program, RULES)).mean).toBe(0);
  });

  test("a remembered pool is a new list each time", async () => {
    expect((await solved("a, b = pool(2d2), pool(2d2)\na.pop()\nlen(b)")).mean).toBe(2);
  });

  test("a call on one record twice is not taken for a call on twins", async () => {
    const program = "a = {hp: 5}\nb = a if d2 == 1 else {hp: 5}\nseen = hurt(a, b)\nseen";
    expect((await solved(program, RULES)).mean).toBeCloseTo((5 + 3.5) / 2, 12);
  });

  test("records that hold each other are changed together", async () => {
    const program = "a = {hp: 5, foe: None}\nb = {hp: 5, foe: a}\na.foe = b\nhurt(a.foe, a)\nb.foe.foe.hp";
    expect((await solved(program, RULES)).mean).toBeCloseTo(3.5, 12);
  });
});

describe("merging", () => {
  test.each([
    ["variables that are no longer needed", "n = 0\nfor i in range(40):\n  a, b = d20, d20\n  n += a > b\nn", 19],
    ["a count that nothing reads", "n, hp = 0, 200\nwhile hp > 0:\n  n += 1\n  hp -= d2\nhp", -1 / 3],
    ["a roll that is only compared", "n = 1\nwhile d1000 > 10:\n  n += 1\nn", 100],
    ["equal cards", "deck = [0] * 500 + [1] * 500\nsum(draw(deck, 3))", 1.5],
    ["equal orders", "sum(shuffled([0] * 30 + [1] * 2)[:8])", 0.5],
  ])("%s cost few states", async (_, program, mean) => {
    const answer = await solved(program);
    expect(answer.mean).toBeCloseTo(mean, 7);
    expect(answer.spent).toBeLessThan(AUTO_STATES / 2);
  });
});

describe("refusals", () => {
  test("a fault is found however rare, with its calls and their values", async () => {
    const refusal = await failure("x = share(20d6)\nx", "rules:\n  share(total): d6 // (total - 120)");
    expect(refusal).toBeInstanceOf(Refusal);
    expect(refusal).not.toBeInstanceOf(TooManyStates);
    expect(refusal.message).toMatch(/^main.yaml:6:.*zero[\s\S]*in share\(total = 120\), called at main.yaml:2:7/);
  });

  test.each([
    ["with dice", "hp = 9\nwhile hp > 0:\n  hp -= max(0, d6 - 6)\nhp"],
    ["that counts its rounds", "hp, n = 9, 0\nwhile hp > 0:\n  n += 1\n  hp -= max(0, d6 - 6)\nn"],
    ["that most trials leave", "armor = d6\nwhile d6 <= armor:\n  pass\narmor"],
    ["that goes in circles", "at = 0\nwhile at < 7:\n  at = (at + d1) % 7\nat"],
    ["without dice", "at = 0\nwhile at < 7:\n  for i in range(3): at = (at + 1) % 7\nat"],
  ])("an endless loop %s is refused at its line, well within a budget", async (_, program) => {
    const refusal = await failure(program);
    expect(refusal).not.toBeInstanceOf(TooManyStates);
    expect(refusal.message).toMatch(/^main.yaml:3:3: .*never ends/);
  });

  test("a long loop that does end is not taken for an endless one", async () => {
    expect((await solved("n = 0\nwhile n < 500:\n  n += d1\nn")).mean).toBe(500);
    expect((await solved("r = {n: 0}\nwhile r.n < 5000:\n  r.n += 1\nr.n")).mean).toBe(5000);
  });

  test("a loop that runs away is named when the budget ends", async () => {
    const refusal = await failure("n = 1\nwhile n > 0:\n  for i in range(3): n += i\nn");
    expect(refusal).toBeInstanceOf(TooManyStates);
    expect(refusal.message).toMatch(/^main.yaml:3:3: this loop had not ended/);
  });

  test("the limit on steps holds", async () => {
    const refusal = await failure("n = 0\nwhile n < 500:\n  n += d1\nn", "", { maxSteps: 100 });
    expect(refusal.message).toMatch(/^main.yaml:3:3: .*limit of 100 loop passes/);
  });

  test("too many states are foreseen, and blamed on the line that multiplies them", async () => {
    const { program, constants } = await caseOf("a = d6\nb = d300\nc = d1000\nd = d2\n(a + b + c + d) % 2");
    const ledger = new Ledger();
    expect(() => solve(program, constants(), { maxStates: AUTO_STATES, ledger })).toThrow(
      /^main.yaml:4:7: the states multiply here.*200,000[\s\S]*combination of `a`, `b`/,
    );
    expect(ledger.spent).toBeLessThan(AUTO_STATES / 10);
  });

  test("with no budget left it gives up at once", async () => {
    expect(await failure("1 + 1", "", { maxStates: 0 })).toBeInstanceOf(TooManyStates);
  });
});

describe("a case that could be sampled instead", () => {
  const RULES = `rules:
  walk(start, steps): |
    at = start
    for i in range(steps):
      at += d6
    return at % 2
  toll(start): walk(start % 12, 20) + d2
  ambush(face): walk(0, 40 if face == 1 else 1)`;

  test("is given up on early when a few of its calls show that the rest will not fit", async () => {
    const { program, constants } = await caseOf("a = d300\nb = walk(a, 20)\na + b", RULES);
    const spent = (isThrifty) => {
      const ledger = new Ledger();
      expect(() => solve(program, constants(), { maxStates: AUTO_STATES, ledger, isThrifty })).toThrow(TooManyStates);
      return ledger.spent;
    };
    expect(spent(false)).toBeGreaterThan(0.9 * AUTO_STATES);
    expect(spent(true)).toBeLessThan(AUTO_STATES / 5);
  });

  // A sum of d6 is odd half of the time, wherever it starts.
  test.each([
    ["calls that cost alike", "walk(a, 5)", 0.5],
    ["a first call that costs far more than the rest", "ambush(a)", 0.5],
    ["many states that make few distinct calls", "walk(a % 5, 20)", 0.5],
    ["calls that share their work", "toll(a)", 2],
  ])("is solved with hardly a state to spare, given %s", async (_, call, mean) => {
    const program = `a = d300\nb = ${call}\na + b`;
    const { spent } = await solved(program, RULES);
    const answer = await solved(program, RULES, { maxStates: 1.01 * spent, isThrifty: true });
    expect(answer.mean).toBeCloseTo(150.5 + mean, 10);
  });
});

test("a ledger adds up what its cases spend, and works out each roll once", async () => {
  const { program, constants } = await caseOf("10d10!!kh5 >= 40");
  const ledger = new Ledger();
  solve(program, constants(), { maxStates: AUTO_STATES, ledger });
  const first = ledger.spent;
  solve(program, constants(), { maxStates: AUTO_STATES, ledger });
  expect(ledger.spent).toBeGreaterThan(first);
  expect(ledger.spent).toBeLessThan(1.2 * first);
});

describe("tables for the sampler", () => {
  async function tabulate(body, args, maxStates = 10_000) {
    const { program, constants } = await caseOf("it(1)", `rules:\n  it(n): ${body}`);
    const rule = program.rules.findIndex(({ name, arity }) => name === "it" && arity === 1);
    const ask = () => solveRule(program, constants(), rule, args, maxStates);
    const first = ask();
    expect(ask()).toEqual(first);
    return first;
  }

  test("a rule gives each result once, and the same whenever it is asked", async () => {
    const { outcomes } = await tabulate("d4 + d4 >= n", [7]);
    expect(new Map(outcomes.values.map((value, at) => [value, outcomes.chances[at]]))).toEqual(
      new Map([
        [false, 13 / 16],
        [true, 3 / 16],
      ]),
    );
  });

  test("there is no table over budget, or where a fault can be reached", async () => {
    const large = await tabulate("(n)d100 * d100", [5], 1000);
    expect(large.outcomes).toBeUndefined();
    expect(large.spent).toBeLessThanOrEqual(1000);
    expect((await tabulate("6 // (d6 - n)", [3])).outcomes).toBeUndefined();
    expect((await tabulate("6 // (d6 - n)", [0])).outcomes.values).toEqual([6, 3, 2, 1]);
  });

  test("dice have tables of their own", () => {
    expect(solveDice({ count: 2, sides: 2, keepHighest: 1 }, 100).outcomes).toEqual({
      values: [1, 2],
      chances: [0.25, 0.75],
    });
    expect(solveDice({ count: 1, sides: 1e9 }, 100).outcomes).toBeUndefined();
  });
});
