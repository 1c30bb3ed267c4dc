import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, oddsmith, oddsmithJson } from "./oddsmith.ts";

const ATTACK = `title: An attack
params: { armor: 15, unread: 1 }
tables: { foes: { defaults: { bonus: 2 }, rat: {}, goblin: { damage: d6 } } }
rules:
  lands(foe): d20 + foe.bonus >= armor
trial: |
  hit = lands(foes.goblin)
measure:
  harm: { value: roll(foes.goblin.damage), when: hit }
  hit: hit
expect: [P(hit) < 45%]
`;

const twoFiles = (before, after) => ({ cwd: folderWith({ "old.yaml": before, "new.yaml": after }) });
const diffOf = (before, after, ...flags) =>
  oddsmithJson(["diff", "old.yaml", "new.yaml", ...flags], twoFiles(before, after));
const STRONGER = ATTACK.replace("{ damage: d6 }", "{ damage: d6, bonus: 4 }");

test("diff names the input, gives each measure a row, and says which claim turned", () => {
  const { status, stdout } = oddsmith(["diff", "old.yaml", "new.yaml"], twoFiles(ATTACK, STRONGER));
  expect(status).toBe(0);
  // 13 or more on a d20, and then 11 or more.
  expect(stdout).toMatch(/foes\.goblin\.bonus 2 → 4\n.*\bhit +40(\.0+)?% +50(\.0+)?% +\+10 points\n/s);
  expect(stdout).toContain("harm: counted in 40% of trials before, and in 50% after.");
  expect(stdout).toContain("held, now fails: P(hit) < 45%");
});

test("a sampled difference is paired", () => {
  const { measures } = diffOf(ATTACK, STRONGER, "--trials", "40000", "--no-tabulate");
  const [low, high] = measures.find(({ measure }) => measure === "hit").interval;
  expect(Math.abs((low + high) / 2 - 0.1)).toBeLessThan(0.006);
  // One trial in ten differs, for a margin of 0.003. Two separate samples would have 0.007.
  expect((high - low) / 2).toBeLessThan(0.0045);
});

test.each([
  ["bonus: 2", "bonus: 3", [["value", "foes.defaults.bonus"]]],
  [">= armor", "> armor", [["rule", "lands"]]],
  ["= lands", "= not lands", [["trial", "trial"]]],
  ["  hit: hit", "  hit: hit\n  miss: not hit", [["measure", "miss"]]],
  ["expect:", "sweep: { armor: [15, 16] }\nexpect:", [["sweep", "armor"]]],
  ["expect:", "variants: { plain: {}, soft: { params: { armor: 5 } } }\nexpect:", [["variant", "soft"]]],
  [
    "45%",
    "55%",
    [
      ["claim", "P(hit) < 55%"],
      ["claim", "P(hit) < 45%"],
    ],
  ],
])("changing %s to %s is told once", (before, after, told) => {
  expect(diffOf(ATTACK, ATTACK.replace(before, after)).inputs.map(({ of, name }) => [of, name])).toEqual(told);
});

test("a change of shape is told though the mean stands still", () => {
  const [row] = diffOf("measure: { x: 2d6 }", "measure: { x: d11 + 1 }").measures;
  expect(row).toMatchObject({ difference: 0, moved: 1, remarks: [expect.stringContaining("shape")] });
});

test("comments, layout and what nothing reads leave a scenario unchanged", () => {
  const edited = `# Hello\n${ATTACK}`
    .replace("unread: 1", "unread: 2")
    .replace("rat: {}", "bat: {}")
    .replace("d20 +", "d20  +");
  expect(oddsmith(["diff", "old.yaml", "new.yaml"], twoFiles(ATTACK, edited)).stdout).toBe("new.yaml: unchanged.\n");
});

function repository(files) {
  const cwd = folderWith(files);
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...args], { cwd });
  git("init", "--quiet");
  git("add", ".");
  git("commit", "--quiet", "--no-gpg-sign", "--message", "Before");
  return { cwd, git, write: (name, text) => writeFileSync(join(cwd, name), text) };
}

test("--against reads rulebooks and sheets as they were, and follows what came, went or moved", () => {
  const { cwd, git, write } = repository({
    "foes.csv": "name,bonus\ngoblin,2\n",
    "book.yaml": "tables: { foes: foes.csv }\nrules:\n  swing(): d6 + foes.goblin.bonus\n",
    "studies/a fight.yaml": "use: ../book.yaml\nmeasure: { blow: swing() }\n",
    "studies/gone.yaml": "measure: { x: d4 }\n",
    "studies/mended.yaml": "measure: { x: nothing }\n",
    "studies/one.yaml": "measure: { total: 3d6 }\n",
  });
  write("foes.csv", "name,bonus\ngoblin,4\n");
  write("book.yaml", "tables: { foes: foes.csv }\nrules:\n  swing(): d8 + foes.goblin.bonus\n");
  write("studies/mended.yaml", "measure: { x: d2 }\n");
  write("studies/new.yaml", "measure: { y: d12 }\n");
  rmSync(join(cwd, "studies/gone.yaml"));
  git("mv", "studies/one.yaml", "studies/two.yaml");
  const { stdout } = oddsmith(["diff", ".", "--against", "HEAD", "--format", "json"], { cwd: join(cwd, "studies") });
  const results = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(results.map(({ file, status }) => `${file} ${status}`)).toEqual([
    "a fight.yaml changed",
    "mended.yaml broken before",
    "new.yaml added",
    "two.yaml unchanged",
    "gone.yaml removed",
  ]);
  expect(results[0].inputs.map(({ name }) => name)).toEqual(["foes.goblin.bonus", "swing"]);
  expect(results[0].measures[0].difference).toBeCloseTo(8.5 - 5.5);

  const unknown = oddsmith(["diff", "studies", "--against", "mian"], { cwd });
  expect([unknown.status, unknown.stderr]).toEqual([2, expect.stringContaining("no revision called mian")]);
});

test("--out draws before against after, and its result opens again", () => {
  const options = twoFiles(ATTACK, STRONGER);
  const { stdout } = oddsmith(["diff", "old.yaml", "new.yaml", "--format", "md", "--out", "out"], options);
  expect(stdout).toContain("- `foes.goblin.bonus 2 → 4`");
  expect(readFileSync(join(options.cwd, "out/index.html"), "utf8")).toContain("oddsmith diff old.yaml new.yaml");
  const { variants } = oddsmithJson(["report", "out/result.json"], options);
  expect(variants.map(({ name }) => name)).toEqual(["before", "after"]);
});

test("side by side, the shorter version of a series that holds stays at its last value", () => {
  const series = (length, after = ", after: hold") =>
    `measure: { hp: { value: "[10 * i + d2 for i in range(${length})]"${after} } }`;
  const means = (before, after) => {
    const options = twoFiles(before, after);
    oddsmith(["diff", "old.yaml", "new.yaml", "--out", "out"], options);
    const { cases } = oddsmithJson(["report", "out/result.json"], options);
    return cases.map(({ measures }) => measures.hp.series.map(({ mean }) => mean));
  };
  const [short, long] = [
    [1.5, 11.5, 11.5, 11.5],
    [1.5, 11.5, 21.5, 31.5],
  ];
  expect(means(series(2), series(4))).toEqual([short, long]);
  expect(means(series(4), series(2))).toEqual([long, short]);
  expect(means(series(2, ""), series(4))).toEqual([[1.5, 11.5], long]);
});

test("a change of shape in a measure with a step is told by the step's upper end", () => {
  // Both average 10, but only the second is ever under 10.
  const [row] = diffOf(...["10", "choose([5, 15])"].map((x) => `measure: { x: { value: "${x}", step: 10 } }`)).measures;
  expect(row.remarks).toEqual(["its shape changed, most in the chance of under 10"]);
});
