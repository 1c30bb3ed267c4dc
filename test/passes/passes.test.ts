// Each pass on a small program, with what it should give written out by hand.
import { expect, test } from "vitest";
import { hoistSteady, withSteadyValues } from "../../src/engine/passes/hoist.ts";
import { inlineRules } from "../../src/engine/passes/inline.ts";
import { hoistInvariants } from "../../src/engine/passes/invariants.ts";
import { callTableSites, findTableSites } from "../../src/engine/passes/table-sites.ts";
import { joinMeasures } from "../../src/engine/passes/whole-trial.ts";
import { printRule } from "../../src/language/print.ts";
import { areAlike } from "../../src/language/walk.ts";
import { load } from "../language/play.ts";

async function caseOf(header, trial, measures = "[x]") {
  return (await load(`${header}\ntrial: |\n${trial.replace(/^/gm, "  ")}\nmeasure: ${measures}`)).cases[0];
}

const printed = (program, rule = program.trial) =>
  printRule(program, rule)
    .split("\n")
    .slice(1)
    .map((line) => line.slice(2));

test("the core says what kinds each variable and param may hold", async () => {
  const { program } = await caseOf(
    "params: { n: 2 }\nsweep: { n: [2, 2.5] }",
    "y = None if n > 2 else 1\nx = y is None",
  );
  expect(printRule(program, program.trial, true)).toBe(`trial():
  y = (greater($n:whole|fraction, 2) ? None : 1)
  x = identical(y:whole|None, None)
  return None`);
});

test("a roll and the calculation that it feeds become one table site, and one die is just rolled", async () => {
  const { program } = await caseOf("rules:\n  over(total, goal): total >= goal", "goal = d6\nx = over(4d6kh3, goal)");
  const sites = findTableSites(program);
  const called = callTableSites(sites);
  expect(printed(called)).toEqual([
    "%2 = roll dice(1, 6)",
    "goal = %2",
    "%3 = call table 0(goal)",
    "x = %3",
    "return None",
  ]);
  expect(called.rules.slice(sites.firstRule).map((rule) => printed(called, rule))).toEqual([
    ["%1 = call table 1()", "%1 = call over(%1, %0)", "return %1"],
    ["%0 = roll dice.keepHighest(4, 6, 3)", "return %0"],
  ]);
});

test("the measures join the trial, and one that may not be counted starts unset", async () => {
  const { program } = await caseOf("", "x = 1", "{ big: { value: x, when: x > 3 } }");
  expect(printed(joinMeasures(program))).toEqual([
    "big = unset()",
    ...["loop 0:", "  x = 1", "  break 0", "  break 0"],
    ...["%1 = call big(x)", "if %1:", "  big = call big(x)"],
    "return [big]",
  ]);
});

test("an inlined rule leaves by a jump only if it returns early", async () => {
  const rules = "rules:\n  twice(a): 2 * a\n  sign(b): |\n    if b < 0:\n      return -1\n    return 1";
  const { program } = await caseOf(rules, "x = sign(twice(3))");
  expect(printed(inlineRules(program, () => true))).toEqual([
    ...["a = 3", "%1 = multiply(2, a)"],
    ...["loop 1:", "  if less(%1, 0):", "    %2 = -1", "    break 1", "  %2 = 1", "  break 1"],
    ...["x = %2", "return None"],
  ]);
});

test("an inlined rule has its own copy of an argument only if it assigns to it", async () => {
  const rules = "rules:\n  raised(a, b): |\n    a += b\n    return a";
  const { program } = await caseOf(rules, "y = d6\nx = raised(y, y)");
  expect(printed(inlineRules(program, () => true)).slice(2, 4)).toEqual(["a = y", "a = add(a, y)"]);
});

test("what is steady in a case is worked out once, also through a variable, and what is written out is folded", async () => {
  const header = "tables: { arms: { axe: { edge: 4 } } }";
  const { program, constants } = await caseOf(header, "arm = arms.axe\nx = d6\nif 2 > 1:\n  x += arm.edge * (1 + 2)");
  const { program: hoisted, steady } = hoistSteady(program);
  expect(printed(hoisted)).toEqual(["arm = $0", "%2 = roll dice(1, 6)", "x = %2", "x = add(x, $1)", "return None"]);
  expect(withSteadyValues(steady, constants()).at(-1)).toBe(12);
});

test("a steady value that faults is left out, since no trial need reach it", async () => {
  const { program, constants } = await caseOf("params: { n: 0 }", "x = 0\nif d6 > 6:\n  x = 1 / n + 1");
  expect(withSteadyValues(hoistSteady(program).steady, constants())).toEqual([0, undefined]);
});

test("a loop reads a field beforehand only if nothing in it can set that field", async () => {
  const { program } = await caseOf("", "me = {hp: 9, cut: 2}\nwhile me.hp > 0:\n  me.hp = me.hp - me.cut\nx = 1");
  expect(printed(hoistInvariants(program)).slice(1, -2)).toEqual([
    "%3 = me.cut",
    ...["loop 0:", "  if not(greater(me.hp, 0)):", "    break 0", "  me.hp = subtract(me.hp, %3)"],
  ]);
});

test("parts of the core are alike only if nothing but their places differs", () => {
  expect(areAlike({ place: 1, items: [1, null] }, { place: 2, items: [1, null] })).toBe(true);
  expect(areAlike({ items: [1, null] }, { items: [1, 0] })).toBe(false);
  expect(areAlike({ keepHighest: undefined }, { keepLowest: 1 })).toBe(false);
});
