import { join } from "node:path";
import { expect, test } from "vitest";
import { pigAlone } from "../../best/games.ts";
import { folderWith, oddsmithJson } from "../../cli/oddsmith.ts";
import { serve } from "../../playground/serve.ts";
import { eventually, inEachBrowser, linkTo, SIMPLE } from "./tab.ts";

inEachBrowser((visit) => {
  test("the first visit draws its sample, which can be downloaded", async () => {
    const tab = await visit(await serve());
    await tab.done();
    expect((await tab.texts("#report .plot svg")).length).toBeGreaterThan(0);
    expect((await tab.downloaded("#save-csv")).text).toMatch(/^\ufeffvariant,/);
    expect((await tab.downloaded("button::-p-text(Save as SVG)")).text).toContain("<svg");
    const { name } = await tab.downloaded("#save-yaml");
    expect(await tab.text("#repeat")).toMatch(new RegExp(`First download the YAML, as ${name}[^]*run ${name}`));
  });

  test("best play is solved, and its policy told and drawn", async () => {
    const tab = await visit(await linkTo(pigAlone(100)));
    await tab.done();
    expect((await tab.means())[0]).toBeCloseTo(12.5452323, 6);
    expect(await tab.text("#report .findings")).toContain("roll up to 18, hold from 19");
    await eventually(() => tab.text("#charts-best-play")).toContain("The best choice by held and score");
  });

  test("a game that had to be sampled is solved once an edit makes it small enough", async () => {
    const game = (sides) =>
      `method: auto\ntrials: 5000\ntrial: |\n  a, b, c = d${sides}, d${sides}, d${sides}\nmeasure:\n  it: (a * b + c) % 2\n`;
    const tab = await visit(await linkTo(game(1000)));
    expect((await tab.result()).cases[0].method).toBe("sample");
    await tab.write(game(6));
    await eventually(() => tab.text("#status")).toBe("Solved exactly");
    expect(await tab.means()).toEqual([0.5]);
  });

  test("credits, joint tables and conditions are answered", async () => {
    const tab = await visit(
      await linkTo(`trial: |
  a, b = d6, d6
  credit("damage", "axe", a)
  credit("damage", "bow", 3 * b)
measure:
  damage: credited("damage")
  doubles: a == b
cross: [damage.axe, doubles]
expect:
  - mean(damage.bow given doubles and damage.axe > 4) == 16.5
`),
    );
    expect((await tab.result()).verdicts.map(({ status }) => status)).toEqual(["pass"]);
    expect(await tab.text("#report")).toMatch(/bow \(10\.5, or 75% of the whole\).*damage \(axe\) by doubles/s);
  });

  test("quick rolls are compared, outlast a reload, and are what is downloaded", async () => {
    const tab = await visit(await linkTo(SIMPLE));
    const means = [Number((15869 / 1296).toFixed(9)), 10.5];
    for (const line of ["4d6kh3 vs 3d6", "4d6kh3, 3d6"]) {
      await tab.fill("#roll", line);
      expect(await tab.means()).toEqual(means);
    }
    await tab.reload();
    expect(await tab.means()).toEqual(means);
    const { name, text } = await tab.downloaded("#save-yaml");
    const { measures } = oddsmithJson(["run", join(folderWith({ [name]: text }), name), "--method", "exact"]).cases[0];
    expect(Object.values(measures).map(({ mean }) => mean)).toEqual(means.map((mean) => expect.closeTo(mean, 8)));
    await tab.button("Back to the scenario");
    expect(await tab.means()).toEqual([5.5]);
  });

  test("a study is refined from an estimate, and is gone from under a draft that has a mistake", async () => {
    const tab = await visit(await linkTo(SIMPLE));
    await tab.write("params:\n  bonus = 5\nmeasure: [bonus]");
    await tab.pick("autofire-vs-dodge");
    await tab.find("[data-state=refining] #report:not(.stale) #repeat");
    expect(await tab.text("#status")).toMatch(/^Estimate from [\d,]+ of/);
    expect(await tab.text("#repeat")).toContain("oddsmith run autofire-vs-dodge --");
    await tab.pick("sent (edited)");
    await eventually(() => tab.text("#problems")).toContain("`bonus: 5`");
    expect(await tab.text("#report")).toBe("");
  });

  test("a mistake is in sight however far the report is scrolled", async () => {
    const tab = await visit(await linkTo(SIMPLE));
    await tab.done();
    await (await tab.find("#repeat")).scrollIntoView();
    expect(await tab.isInSight("#report h1")).toBe(false);
    await tab.write("trial: |\n  health = 5\n  whle health > 0:\n    health -= 1\nmeasure: [health]");
    await eventually(() => tab.text("#problems")).toContain("`while");
    expect(await tab.isInSight("#problems li")).toBe(true);
  });

  test("trials can be stepped through both ways", async () => {
    const tab = await visit(await linkTo("trial: |\n  n = d1000\nmeasure: [n]"));
    const story = () => tab.text("#trial-story");
    await tab.click("#trial summary");
    await eventually(story).toContain("d1000");
    const first = await story();
    await tab.button("Next");
    await eventually(story).not.toBe(first);
    await tab.button("Previous");
    await eventually(story).toBe(first);
  });

  test("an endless loop can be watched, names no flag, and leaves the page alive", async () => {
    const tab = await visit(await linkTo("trials: 1M\ntrial: |\n  n = 1\n  while n > 0: n = d6\nmeasure: [n]"));
    await tab.click("#trial summary");
    await eventually(() => tab.text("#trial-story")).toMatch(/d6.*loop passes/s);
    expect(await tab.text("#problems")).toContain("loop passes");
    expect(await tab.text("#problems, #trial-story")).not.toContain("--");
    // Each trial stays under the limit, but together they would take hours.
    await tab.write("trials: 1M\ntrial: |\n  n = 0\n  for i in range(4_000_000): n = d6\nmeasure: [n]");
    await eventually(() => tab.text("#problems")).toBe("");
    await tab.write(`trials: 1000\n${SIMPLE.replace("d6", "d1")}`);
    expect(await tab.means()).toEqual([3]);
  });
});
