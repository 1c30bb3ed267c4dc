import { describe, expect, test } from "vitest";
import { diceText, tellDice } from "../../src/engine/trace/dice-story.ts";
import { findTrial, traceTrial } from "../../src/engine/trace/trace.ts";
import { readPlainValue } from "../../src/language/literal.ts";
import { wholeSnippet } from "../../src/language/source.ts";
import { renderTrace } from "../../src/report/trace.ts";
import { randomScenario } from "../exact/random-rules.ts";
import { load } from "../scenario/memory.ts";

async function traced(text, options = {}) {
  const [{ program, constants }] = (await load(text)).cases;
  return traceTrial(program, constants(), { seed: "test", ...options });
}

describe("each die", () => {
  test.each([
    ["4d6kh3", [6, 1, 5, 3], "6, 1 (dropped), 5, 3"],
    ["3d6dh1dl1", [2, 2, 6], "2, 2 (dropped), 6 (dropped)"],
    ["2d6!", [6, 6, 2, 3], "6 (exploded), 6 (exploded), 2, 3"],
    ["2d10!!kl1", [10, 4, 9], "14 (10 + 4, dropped), 9"],
    ["d6!p", [6, 6, 1], "6 (exploded), 5 (6 less 1, exploded), 0 (1 less 1)"],
    ["2d6!o", [6, 6, 3], "6 (exploded), 6, 3"],
    ["d10!!o>=9", [9, 10], "19 (9 + 10)"],
    ["2d6ro<=2", [1, 2, 5], "2 (rerolled from 1), 5"],
    ["d6rr1!", [1, 1, 6, 1], "6 (rerolled from 1 and 1, exploded), 1"],
    ["2d6min2max5", [1, 6], "2 (raised from 1), 5 (capped from 6)"],
    ["3d10cs>=8cf1", [9, 1, 4], "9 (success), 1 (failure), 4"],
    ["2dF", [-1, 0], "-1, 0"],
    ["d{0, 1, 3}!>=1", [1, 0], "1 (exploded), 0"],
  ])("of %s is told", (text, faces, told) => {
    const { dice } = readPlainValue(wholeSnippet("test", text)).terms[0];
    expect(diceText(dice)).toBe(text);
    expect(tellDice(dice, faces)).toBe(told);
  });
});

describe("a trace", () => {
  test("tells calls, dice, changes and measures in the designer's own names", async () => {
    const trace = await traced(`
params: { goblin: { health: 5 } }
tables: { weapons: { axe: { damage: 2d1+1 } } }
rules:
  strike(weapon, target): |
    target.health -= roll(weapon.damage)
    return target.health <= 0
trial: |
  foes = [copy(goblin) for _ in range(2)]
  foes[1].health = 9
  rounds = 0
  while len(foes) > 1:
    rounds += 1
    down = strike(weapons.axe, foes[0])
    if down:
      foes.pop(0)
measure:
  rounds: rounds
  luck: d1
  late: { value: rounds, when: rounds > 5 }
`);
    expect(renderTrace(trace)).toBe(`foes = [{health: 5}, {health: 5}]
foes[1].health: 5 → 9
rounds = 0
pass 1 of \`while len(foes) > 1\`
  rounds: 0 → 1
  down = strike(weapon = weapons.axe, target = foes[0]) → false
    2d1+1: 1, 1 → 3
    foes[0].health: 5 → 2
pass 2 of \`while len(foes) > 1\`
  rounds: 1 → 2
  down = strike(weapon = weapons.axe, target = foes[0]) → true
    2d1+1: 1, 1 → 3
    foes[0].health: 2 → -1
  foes loses {health: -1}

Measures
  rounds: 2
  luck: 1
    d1 → 1
  late: not counted, as its \`when\` is false`);
  });

  test("that is long keeps its opening and its ending, and says how much is left out", async () => {
    const trace = await traced("trial: |\n  for i in range(1000): pass\nmeasure: [i]", { mostLines: 4 });
    expect(renderTrace(trace)).toContain("i = 0\ni = 1\ni = 2\n... 996 lines left out ...\ni = 999\n");
  });

  test("goes as far as a fault", async () => {
    const trace = await traced("trial: |\n  heirs = d1 - 1\n  share = 60 // heirs\nmeasure: [share]");
    expect(renderTrace(trace)).toBe("d1 → 1\nheirs = 0");
    expect(trace.faults[0].message).toContain("zero");
  });

  test("of an endless loop shows how it begins, and blames the loop", async () => {
    const text = "trial: |\n  n = 1\n  while n > 0:\n    for i in range(3): n = d1\nmeasure: [n]";
    const trace = await traced(text, { mostLines: 2, maxSteps: 300_000 });
    expect(renderTrace(trace)).toMatch(
      /^n = 1\npass 1: (n = d1 → 1(; )?){3}\n... more than [\d,]+ lines left out ...$/,
    );
    expect(trace.faults[0].place.offset).toBe(text.indexOf("while"));
  });

  test("depends on the seed and the trial's number alone", async () => {
    const told = async (options) => renderTrace(await traced("measure: { total: 20d20 }", options));
    expect(await told({ trial: 7 })).toBe(await told({ trial: 7 }));
    expect(await told({ trial: 7 })).not.toBe(await told({ trial: 8 }));
    expect(await told({ seed: "a" })).not.toBe(await told({ seed: "b" }));
  });

  test("passes on no escape codes", async () => {
    expect(renderTrace(await traced('measure: { "red\\e[31m": 1 }'))).not.toContain("\x1b");
  });

  test("of random rules is the very trial that a search plays, and shows nothing of the compiler's", async () => {
    for (let seed = 0; seed < 60; seed++) {
      const [{ program, constants }] = (await load(randomScenario(seed))).cases;
      const trace = traceTrial(program, constants(), { seed: "test", mostLines: 20 });
      expect(renderTrace(trace)).not.toMatch(/null|undefined|NaN|\[object|f_/);
      const wanted = (values) => {
        values.forEach((value, at) => {
          if (Number.isInteger(value)) expect(trace.measures[at].value).toBe(`${value}`);
        });
        return true;
      };
      expect(findTrial(program, constants(), { seed: "test", mostTrials: 1, wanted })).toEqual({ trial: 1, tried: 1 });
    }
  });
});

test("a list that has changed is never said to stay", async () => {
  const text = renderTrace(
    await traced(`
trial: |
  me = {discard: [1], deep: [[[1]]], health: 5}
  piles = [[1], [2]]
  me.discard += [2]
  piles[0] += [5]
  me.deep = [[[2]]]
  me.health += 0
measure: { n: len(me.discard) }`),
  );
  expect(text).toContain("me.discard gains [2]\npiles[0] gains [5]\nme.deep: ");
  expect(text.match(/.* stays .*/g)).toEqual(["me.health stays 5"]);
});
