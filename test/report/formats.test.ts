import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { withTables } from "../../src/analysis/statistic-table.ts";
import { renderCsv } from "../../src/report/csv.ts";
import { render } from "../../src/report/formats.ts";
import { renderHtml } from "../../src/report/html.ts";
import { renderMarkdown } from "../../src/report/markdown.ts";
import { widthOf } from "../../src/report/terminal.ts";
import { renderText } from "../../src/report/text.ts";
import { AWKWARD, fight, HANDS, LABELLED, manyVariants, ONE_SIDED, resultOf, rollOf, TWO_DICE } from "./scenarios.ts";

/** The lines, without bars and with single spaces. */
const linesOf = (text: string) => text.split("\n").map((line) => line.replace(/[█-▏]/g, "").trim().replace(/ +/g, " "));
const inOrder = (text: string, parts: string[]) => {
  const places = parts.map((part) => text.indexOf(part));
  expect(places).not.toContain(-1);
  expect(places).toEqual(places.toSorted((a, b) => a - b));
};

const csvParse = (text) => Papa.parse(text, { header: true, skipEmptyLines: true }).data;

describe("text", () => {
  test("puts the question and the answer first, and the method last", async () => {
    const text = renderText(await resultOf(TWO_DICE));
    inOrder(text, [
      "One die or two?",
      "kinder",
      "average is 6.5",
      "two dice: Total averages 0.5 more",
      "1 of 2 claims holds",
      "16.67%",
      "median",
      "Exact",
    ]);
  });

  test("shows the PMF, the CDF and the at-least chances of each variant at 80 columns", async () => {
    const lines = linesOf(renderText(await resultOf(TWO_DICE), { width: 80 }));
    expect(lines).toContain("4 8.33% 33.33% 75.00% 8.33% 16.67% 91.67%");
    expect(lines).toContain("1 8.33% 8.33% 100% – – 100%");
    expect(lines).toContain("two dice 7.00 2.42 3 5 7 9 11");
  });

  test("fits any width, with colour or without", async () => {
    const results = [
      await resultOf(TWO_DICE),
      await resultOf(AWKWARD),
      await resultOf(HANDS),
      await resultOf(fight("weapon: [dagger, great_axe], armor: 0..1, health: 1..12"), { trials: 200 }),
      await rollOf(["3d6", "4d6kh3", "2d10", "d20", "max(d20, d20) + min(d4, d4) - sum(pool(3d6kh2))"]),
      await rollOf(["(n)d6cs>=5", "d6 > n"], { sweep: ["n=1..12"] }),
    ];
    for (const result of results) {
      for (const width of [30, 47, 80, 120]) {
        const plain = renderText(result, { width });
        expect(plain.split("\n").filter((line) => widthOf(line) > width)).toEqual([]);
        expect(plain).not.toMatch(/[^\P{Cc}\n]/u);
        const colored = renderText(result, { width, color: true });
        expect(colored.replace(/\p{Cc}\[\d+m/gu, "")).toBe(plain);
        expect(colored).not.toBe(plain);
      }
    }
  });

  test("gives a sweep a grid, and each case's table only when asked", async () => {
    const result = await resultOf("params: { a: 0, b: 0 }\nmeasure: { x: d4 + a * b }\nsweep: { a: 1..2, b: 1..3 }");
    const brief = renderText(result);
    expect(linesOf(brief)).toEqual(expect.arrayContaining(["a 1 2 3", "1 3.50 4.50 5.50", "2 4.50 6.50 8.50"]));
    expect(brief).toContain("from 3.5 (a = 1, b = 1) to 8.5 (a = 2, b = 3)");
    expect(brief).not.toContain("at least");
    expect(renderText(result, { full: true }).match(/at least/g)).toHaveLength(6);
  });

  test("counts the cases in which a variant helps and hurts", async () => {
    const yaml = TWO_DICE.replace("total: total", "reached: total >= goal").replace(
      /expect:.*/s,
      "params: { goal: 0 }\nsweep: { goal: 1..12 }",
    );
    // In 36ths, d12 reaches 1 to 12 with 36, 33, 30 ... 3, and 2d6 with 36, 36, 35, 33, 30, 26, 21, 15, 10, 6, 3, 1.
    expect(renderText(await resultOf(yaml)).replace(/\s+/g, " ")).toContain(
      "Raises the chance of “reached” in 6 of 12 cases, and lowers it in 4. It rises most for goal 4: from 75.00% to 91.67%.",
    );
  });

  test("among many variants, tells of those that change the first measure most", async () => {
    const text = renderText(await resultOf(manyVariants(20)));
    expect(text.match(/(?<=• )v\d+/g)).toEqual(["v12", "v13", "v14", "v15", "v16", "v17", "v18", "v19"]);
    expect(text).toContain("11 other variants: No larger change in x");
  });

  test("a position that every trial reaches is reached 100% of the time", async () => {
    const lines = linesOf(renderText(await rollOf(["[d10] + [0] * (d3 - 1)"])));
    expect(lines.filter((line) => /^\d .*%$/.test(line)).map((line) => line.split(" ").at(-1))).toEqual([
      "100%",
      "66.67%",
      "33.33%",
    ]);
  });

  test("gathers a long tail in one row and says so, unless asked for every value", async () => {
    const result = await rollOf(["d6!"]);
    expect(renderText(result)).toMatch(/35 or more +<0\.01%.*\n.*trimmed/);
    expect(renderText(result, { full: true })).toMatch(/^ +61 +<0\.01%/m);
  });

  test("never calls what sampling did not see impossible", async () => {
    const text = renderText(await rollOf(["chance(0.000000001)", "chance(0.999999999)", "20d6"], { trials: 1000 }));
    expect(text).not.toMatch(/[ (](0|100)(\.0+)?%/);
    expect(text).toContain("Sampled: 1,000 trials");
  });

  test("never calls impossible what the solver left unexplored", async () => {
    expect(renderText(await rollOf(["d6! > 500"]))).toMatch(/<0\.0+1%.*unexplored/s);
  });

  test("prints a roll over a goal as a rulebook would", async () => {
    const lines = linesOf(renderText(await rollOf(["d20 <= goal", "2d10 <= goal"], { sweep: ["goal=1..20"] })));
    expect(lines.slice(0, 3)).toEqual(["goal d20 <= goal 2d10 <= goal", "1 5.00% 0%", "2 10.00% 1.00%"]);
    const counts = linesOf(renderText(await rollOf(["(n)d2cs2"], { sweep: ["n=1..2"] })));
    expect(counts).toEqual(expect.arrayContaining(["n average 0 1 2", "2 1.00 25.00% 50.00% 25.00%"]));
  });
});

describe("labels", () => {
  test("stand for names in the terminal and in Markdown", async () => {
    const result = await resultOf(LABELLED);
    for (const text of [renderText(result), renderMarkdown(result)]) {
      expect(text.replace(/\s+/g, " ")).toContain(
        "With “as written”, the average runs from 2.5 (long sword, tower shield) to 4.5 (AR-7, no shield).",
      );
      expect(text).not.toContain("_");
    }
  });

  test("reach the sentences that a result carries", async () => {
    const { comparisons } = await resultOf(LABELLED);
    expect(comparisons.find(({ outcome }) => outcome === "clean_kill")?.sentence).toMatch(
      /^With “house rule”, “how it ends: clean kill” is 16.67 points more likely than with “as written”/,
    );
    const { matchups } = await resultOf(`${HANDS}labels: { dud: the blank die }`);
    expect(matchups[0].sentence).toContain("as good as the blank die");
  });

  test("stay out of CSV, which programs read", async () => {
    const [row] = csvParse(renderCsv(withTables(await resultOf(LABELLED), ["mean(Runden)"]), { onlyTables: true }));
    expect(row).toMatchObject({ variant: "as_written", main_weapon: "long_sword", "shield: tower": "2.5" });
  });
});

test("a claim that pins every case is not said to be closest at none", async () => {
  const result = await resultOf(`${manyVariants(2)}\nexpect: ["mean(x) > 9"]`);
  for (const finding of result.verdicts[0].findings) finding.variant = undefined;
  expect(renderText(result)).toContain("Fails in both cases. Worst: mean(x) is 3.5");
});

test("every one of twelve variants has its chances, and past 24 --full has the rest", async () => {
  const columns = async (count: number, full = false) =>
    renderMarkdown(await resultOf(manyVariants(count)), { full }).match(/v\d+: exactly/g)?.length;
  expect([await columns(12), await columns(30), await columns(30, true)]).toEqual([12, 24, 30]);
});

describe("--table", () => {
  const yaml = `${TWO_DICE.replace("total = throw()", "total = throw() + bonus")}params: { bonus: 0 }\nsweep: { bonus: 0..1 }`;

  test("pivots one statistic in every format", async () => {
    const result = withTables(await resultOf(yaml), ["P(total >= 12)"]);
    expect(linesOf(renderText(result, { onlyTables: true }))).toEqual(
      expect.arrayContaining(["0 8.33% 2.78%", "1 16.67% 8.33%"]),
    );
    expect(renderMarkdown(result, { onlyTables: true })).toContain(
      "| bonus | one die | two dice |\n| --- | ---: | ---: |\n| 0 | 8.33% | 2.78% |",
    );
    expect(Number(csvParse(renderCsv(result, { onlyTables: true }))[1]["two dice"])).toBeCloseTo(3 / 36, 12);
    expect(JSON.parse(await render([result], "json")).tables[0].cells[0].value).toBeCloseTo(1 / 12, 12);
  });
});

describe("CSV", () => {
  test("has a row for each value, unrounded", async () => {
    const row = csvParse(renderCsv(await resultOf(TWO_DICE))).find(
      ({ variant, measure, value }) => variant === "two dice" && measure === "total" && value === "4",
    );
    const thirtySixths = [row?.probability, row?.at_most, row?.at_least].map((text) => Number(text) * 36);
    expect(thirtySixths).toEqual([3, 6, 33].map((each) => expect.closeTo(each, 10)));
  });

  test("gives several scenarios one header, in which no swept path takes another column's name", async () => {
    const first = await resultOf("params: { value: 0 }\nmeasure: { x: value }\nsweep: { value: [-1, 2] }", {}, "first");
    const second = await resultOf("measure: { x: 5 }", {}, "second");
    expect(renderCsv([first, second]).trim().split("\n")).toEqual([
      "scenario,variant,swept_value,measure,position,value,probability,at_most,at_least,method",
      "first,default,-1,x,,-1,1,1,1,exact",
      "first,default,2,x,,2,1,1,1,exact",
      "second,default,,x,,5,1,1,1,exact",
    ]);
  });

  test("holds no formula", async () => {
    const cells = csvParse(renderCsv(await resultOf(AWKWARD))).flatMap((row) => Object.values(row));
    expect(cells.filter((cell) => /^[=+@-]/.test(cell))).toEqual([]);
    expect(cells).toEqual(expect.arrayContaining(["'=1+1", "'=SUM(A1)", "'@here", 'a|b "c" \\ <i>剣</i>']));
  });
});

test("Markdown keeps its tables' shape and has no markup of the user's", async () => {
  const markdown = renderMarkdown(await resultOf(AWKWARD));
  const tables = markdown.split("\n\n").filter((block) => block.startsWith("|"));
  expect(tables.length).toBeGreaterThan(3);
  for (const table of tables) {
    const widths = table.split("\n").map((line) => line.replace(/\\./g, "").split("|").length);
    expect(new Set(widths).size).toBe(1);
  }
  expect(markdown.replace(/\\./g, "")).not.toMatch(/<[a-z/!]|\]\(/);
});

test("JSON has one line a scenario", async () => {
  const result = await resultOf(TWO_DICE);
  const lines = (await render([result, result], "json")).trimEnd().split("\n");
  expect(lines.map((line) => JSON.parse(line).title)).toEqual(["One die or two?", "One die or two?"]);
});

test("the page goes from the question to the verdicts, charts, tables and how to repeat it", async () => {
  const html = renderHtml(await resultOf(TWO_DICE, { trials: 5000, seed: "my seed" }));
  inOrder(html.slice(html.indexOf("<body>")), [
    "<h1>One die or two?",
    'class="findings"',
    "P(high) &gt; 20%",
    "<figure",
    "<table>",
    "oddsmith run study.yaml --method sample --trials 5000 --seed &quot;my seed&quot;",
    "oddsmith 1.2.3",
    "A bell curve. Replaces throw.",
    "throw: 2d6",
  ]);
});

test("the range of a measure with a step takes in the whole of its last step", async () => {
  const text = renderText(await resultOf("measure:\n  gold: { value: d999, step: 500 }"), { width: 200 });
  expect(text).toContain("at least 9 results in 10 are at least 0 and under 1000.");
});

test("an outcome that is all but certain is not shown as certain", async () => {
  const result = await resultOf(`measure: { luck: '"rare" if 30d6 == 180 else "usual"' }`);
  expect(linesOf(renderText(result))).toContain("usual >99.99%");
});

test("a joint table's only column adds up to certainty", async () => {
  for (const die of ["d6", "d7", "d10", "d13", "2d6", "3d6", "2d10"]) {
    const result = await resultOf(`measure: { x: ${die}, y: 1 }\ncross: [x, y]`);
    expect(linesOf(renderText(result)), die).toContain("total 100% 100%");
  }
});

test("a sampled share of the whole is not called a share of trials", async () => {
  const text = renderText(await resultOf(ONE_SIDED), { width: 200 });
  expect(text).toMatch(/knight \([\d.]+, or all of the whole\), then mage \([\d.]+, or none\)/);
});

test("the matchups headline names its variant when there are several", async () => {
  const variants = "variants: { as_printed: {}, loaded: { tables: { dice: { dud: [10, 10, 10] } } } }";
  expect(renderText(await resultOf(HANDS + variants), { width: 300 })).toContain("matchups: For “as printed”: Reading");
  expect(renderText(await resultOf(HANDS), { width: 300 })).toContain("matchups: Reading");
});

test("with a step, every table says which values a chance takes in", async () => {
  // Plain gives 250, 500, 750 or 1000, and rich 250 more.
  const result = await resultOf(`
params: { n: 0 }
trial: x = d4 * 250 + n
measure: { gold: { value: x, step: 500 }, high: x > 700 }
variants: { plain: {}, rich: { params: { n: 250 } } }
cross: [gold, high]`);
  const lines = linesOf(renderText(result, { width: 200 })).map((line) => line.replace(/ +/g, " "));
  expect(lines).toContain("500 to under 1000 50.00% 75.00% 75.00% 50.00% 50.00% 100%");
  expect(lines).toContain("500 to under 1000 25.00% 25.00% 50.00%");
  expect(lines).toContain("gold 625.00 875.00 +250 -25.0 under 500");
  const rows = csvParse(renderCsv(result));
  expect(rows[1]).toMatchObject({ measure: "gold", value: "500", at_most: "0.75", "value step": "500" });
  expect(rows[3]).toMatchObject({ measure: "high", "value step": "" });
  const long = renderText(await resultOf("measure: { x: { value: 20d10, step: 2 } }"));
  expect(long).toMatch(/^ +under \d+ /m);
  expect(long).not.toContain("or less");
});
