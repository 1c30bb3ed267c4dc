import { describe, expect, test } from "vitest";
import { withTables } from "../../src/analysis/statistic-table.ts";
import { Cases } from "../../src/report/cases.ts";
import { bareSpec, initialChoice } from "../../src/report/charts/chart.ts";
import { chartsOf, type NamedChart, type Reportable } from "../../src/report/charts/choose.ts";
import { svgOf } from "../../src/report/charts/view.ts";
import { picturesOf } from "../../src/report/out/pictures.ts";
import { sectionsOf } from "../../src/report/outline.ts";
import { AWKWARD, fight, HANDS, manyVariants, ONE_SIDED, resultOf, rollOf, TWO_DICE } from "./scenarios.ts";

const chartsIn = (result: Reportable) => chartsOf(result).flatMap(({ charts }) => charts);
const kindsOf = (result: Reportable) => chartsOf(result).map(({ charts }) => charts.map(({ kind }) => kind).join(", "));
const menusOf = ({ controls }: NamedChart) => controls.flatMap(({ label }) => label ?? []);

function named(result: Reportable, id: string) {
  const chart = chartsIn(result).find((each) => each.id === id);
  if (!chart) throw new Error(`no chart is named ${id}`);
  return chart;
}

/** Every row of data in a chart that has this field. */
function rowsOf(chart: NamedChart, field: string, choice = {}) {
  const rows: Record<string, number & string>[] = [];
  JSON.stringify(chart.draw({ ...initialChoice(chart), ...choice }, 800).plot, (key, value) => {
    if (key === "data") rows.push(...value.values.filter((row: object) => field in row));
    return value;
  });
  return rows;
}

describe("the chart fits the data", () => {
  test.each([
    ["", "distribution", "shares", "bars"],
    ["health: 4..8", "line, distribution", "shares", "line"],
    ["weapon: [dagger, sword]", "bars, distribution", "shares", "bars"],
    ["weapon: [dagger, sword], health: 4..6", "heat map, distribution", "heat map, shares", "heat map"],
    ["weapon: [dagger], health: 4..6", "line, distribution", "shares", "line"],
  ])("over the sweep {%s}", async (sweep, number, name, boolean) => {
    const expected = [number, name, "fan", boolean].map((kinds) => `${kinds}, differences`);
    expect(kindsOf(await resultOf(fight(sweep)))).toEqual(expected);
  });

  test("a third swept path is a menu, which changes the heat map", async () => {
    const chart = named(
      await resultOf(fight("weapon: [dagger, sword], health: 4..6, armor: [0, 20]")),
      "rounds-heat-map",
    );
    expect(menusOf(chart)).toEqual(["armor"]);
    // Armor that thick lets through 1 a round.
    expect(rowsOf(chart, "value", { axis2: 1 }).map(({ value }) => value)).toEqual(Array(4).fill([4, 5, 6]).flat());
  });

  test("options against themselves are a matrix with the row's chance", async () => {
    const cells = rowsOf(named(await resultOf(HANDS), "won-matchups"), "value");
    expect(cells.find(({ row, column }) => row === "red" && column === "green")?.value).toBeCloseTo(5 / 9, 12);
    expect(cells.at(-1)).toMatchObject({ row: "dud", column: "dud" });
  });

  test("more variants than colours are paged, each page with the first variant", async () => {
    const result = await resultOf(manyVariants(10));
    const series = rowsOf(named(result, "x-distribution"), "series", { variants: 1 }).map((row) => row.series);
    expect([...new Set(series)]).toEqual(["v0", "v7", "v8", "v9"]);
  });
});

describe("a distribution", () => {
  test("switches between the PMF, the CDF and the at-least curve", async () => {
    const chart = named(await resultOf(TWO_DICE), "total-distribution");
    const atFour = (view: number) =>
      rowsOf(chart, "series", { view }).filter(({ series }) => series === "two dice")[3].y;
    expect([0, 1, 2].map((view) => Math.round(atFour(view) * 36))).toEqual([3, 6, 33]);
  });

  test("drawn as lines comes down to nothing where no value lies", async () => {
    const chart = named(
      await resultOf(manyVariants(4).replace("d6 + n", "d12 + n + 100 * (d2 - 1)")),
      "x-distribution",
    );
    const first = rowsOf(chart, "series").filter(({ series }) => series === "v3");
    expect(first.filter(({ x }) => x >= 15 && x <= 100).map(({ x, y }) => [x, Math.round(y * 24)])).toEqual([
      [15, 1],
      [16, 0],
      [100, 0],
    ]);
  });

  test("has its long tail trimmed, and says so", async () => {
    const chart = named(await rollOf(["d6!"]), "d6-distribution");
    // 23 or more has a chance of 2/6^4, and 25 or more of 1/6^4, which is under 0.1%.
    expect(chart.draw({ view: 0 }, 800).caption).toMatch(/trimmed.*above 23/);
    expect(rowsOf(chart, "y", { view: 2 }).at(-1)).toMatchObject({ x: 23, y: expect.closeTo(2 / 6 ** 4, 12) });
  });

  test("with thousands of values is grouped, and says so", async () => {
    const chart = named(await rollOf(["d5000"]), "d5000-distribution");
    expect(chart.draw({ view: 0 }, 800).caption).toMatch(/grouped by 100\./);
    expect(rowsOf(chart, "y")[1].y).toBeCloseTo(0.02, 12);
  });
});

test("named outcomes are stacked in their order", async () => {
  const stack = rowsOf(named(await resultOf(TWO_DICE), "grade-shares"), "end").filter(({ row }) => row === "one die");
  expect(stack.map(({ series, end }) => `${series} ${Math.round(end * 12)}`)).toEqual(["poor 3", "fair 9", "good 12"]);
});

test("a difference is the variant less the first", async () => {
  const [change] = rowsOf(named(await resultOf(TWO_DICE), "total-differences"), "text");
  expect(change).toMatchObject({ value: expect.closeTo(0.5, 12), text: "+0.5" });
});

test.each([
  ["awkward names", AWKWARD],
  [
    "awkward names in a heat map",
    `${AWKWARD.replace("{ foe: a }", "{ foe: a, n: 0 }").replaceAll("d6 +", "n + d6 +")}  n: 1..2`,
  ],
  [
    "measures that are never counted",
    fight("health: [40, 50]").replace("rounds: rounds", "rounds: { value: rounds, when: rounds < 0 }"),
  ],
  ["one trial", fight("health: 4..5, armor: 0..1").replace("2000", "1")],
  ["nothing random", 'measure: { n: 3, b: true, s: "[1]", w: \'"x"\', none: { value: \'"x"\', when: false } }'],
])("every chart is drawn with %s", async (_, yaml) => {
  for (const chart of chartsIn(await resultOf(yaml))) {
    const svgs = [
      ...(await picturesOf(chart)).map(({ svg }) => svg),
      await svgOf(bareSpec(chart.draw(initialChoice(chart), 300))),
    ];
    for (const svg of svgs) {
      expect(svg, chart.id).toContain("role-mark");
      expect(svg, chart.id).not.toMatch(/NaN|undefined|Infinity|\[object|native code/);
    }
  }
});

test("long labels wrap, and are neither cut nor allowed to widen the picture", async () => {
  const names = ["a two handed sword of considerable length and weight that few can lift", "dagger"];
  const yaml = `params: { w: x, n: 1 }\nmeasure: { hit: d6 > n + (w == "dagger") }\nsweep: { w: [${names}]`;
  for (const sweep of [" }", ", n: 1..3 }"]) {
    const [{ svg }] = await picturesOf(chartsIn(await resultOf(yaml + sweep))[0]);
    expect(svg.replace(/<[^>]+>/g, " ").replace(/ +/g, " ")).toContain(names[0]);
    expect(Number(/width="([\d.]+)"/.exec(svg)?.[1])).toBeLessThanOrEqual(860 + 2 * 16);
  }
});

describe("what every sampled trial gave", () => {
  const NOTE = "speak only of the trials played";
  const isExtreme = ({ text }) => /^(always|never)\b|\((always|never)\)/.test(text);

  test("is all of a share, as in the tables, and 100% only when solved", async () => {
    const textOf = async (method) => rowsOf(named(await resultOf(ONE_SIDED, { method }), "end-shares"), "text")[0].text;
    expect([await textOf("sample"), await textOf("exact")]).toEqual(["all", "100%"]);
  });

  test.each([
    ["variants", ONE_SIDED],
    ["a sweep", ONE_SIDED.replace(/variants:.*/, "sweep: { n: [0, 1] }")],
    [
      "both",
      `${ONE_SIDED.replace("{ n: 0 }", "{ n: 0, sides: 6 }").replace("d6)", "d(sides))")}sweep: { sides: [4, 6] }`,
    ],
    ["matchups", `${HANDS.replace("[0, 0, 1]", "[0, 0, 0]")}method: sample\ntrials: 1000`],
  ])("is called always or never only with a note (%s)", async (_, text) => {
    const result = await resultOf(text);
    const charts = chartsIn(result)
      .filter((chart) => rowsOf(chart, "text").some(isExtreme))
      .map((chart) => [chart.id, chart.draw(initialChoice(chart), 800).caption]);
    const tables = sectionsOf(new Cases(result), {}).flatMap(({ title, tables }) =>
      tables
        .filter(({ rows }) => rows.some(({ cells }) => cells.some(isExtreme)))
        .map((table) => [`${title} ${table.title}`, table.notes?.join()]),
    );
    expect(charts.length + tables.length).toBeGreaterThan(0);
    expect([...charts, ...tables].filter(([, said]) => !said?.includes(NOTE)).map(([name]) => name)).toEqual([]);
  });
});

test("a lone bar of an average is not labelled a chance", async () => {
  const [chart] = chartsIn(withTables(await resultOf("measure: { x: d6 }"), ["mean(x)"]));
  expect(rowsOf(chart, "row")).toMatchObject([{ row: "mean(x)", value: expect.closeTo(3.5, 9) }]);
});

test("the change in a name that neither variant gave is certain only if both were solved", async () => {
  const text = `
params: { n: 0 }
measure: { end: { value: '"rare" if d2 <= n else "usual"', when: n >= 0 } }
variants: { a: {}, b: { params: { n: 0.5 } }, c: { params: { n: 1 } }, uncounted: { params: { n: -1 } } }`;
  const rare = async (overrides) =>
    rowsOf(named(await resultOf(text, overrides), "end-differences"), "low").filter(({ row }) => row === "rare");
  const sampled = await rare({ trials: 100 });
  // What has a chance of 3.6% is missed by 100 trials one time in 40.
  const points = 100 * (1 - 0.025 ** (1 / 100));
  expect(sampled[0]).toMatchObject({ series: "b", low: expect.closeTo(-points, 0), high: expect.closeTo(points, 0) });
  expect(sampled[2]).toMatchObject({ series: "uncounted", text: "–" });
  // A dot for each of two names, in the two variants that can be compared.
  const chart = named(await resultOf(text, { trials: 100 }), "end-differences");
  const svg = await svgOf(bareSpec(chart.draw(initialChoice(chart), 800)));
  expect(svg.match(/class="mark-symbol role-mark.*?<\/g>/s)?.[0].match(/<path/g)).toHaveLength(4);
  expect((await rare({ method: "exact" }))[0]).toMatchObject({ series: "b", low: 0, high: 0 });
});

test("with a step, the CDF is drawn where it is true", async () => {
  const result = await resultOf("measure: { gold: { value: d1000 - 1, step: 250 } }");
  const chart = chartsIn(result).find(({ kind }) => kind === "distribution") as NamedChart;
  const tips = rowsOf(chart, "tip", { view: 1 }).map(({ tip }) => tip);
  expect(tips).toContainEqual(expect.stringMatching(/^gold: under 500\n.*50%$/));
  expect(chart.draw({ ...initialChoice(chart), view: 1 }, 800).title).toBe("Chance of less than each value: gold");
});
