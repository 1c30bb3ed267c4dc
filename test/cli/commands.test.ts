import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { progressLine } from "../../src/cli/progress.ts";
import { MIXED } from "../runner/scenarios.ts";
import { folderWith, oddsmith, oddsmithJson, ROOT } from "./oddsmith.ts";

const meansOf = (result) => result.cases.flatMap((each) => Object.values(each.measures).map(({ mean }) => mean));
const near = (...numbers) => numbers.map((number) => expect.closeTo(number, 9));

describe("help", () => {
  const commands = [
    ...oddsmith(["--help"])
      .stdout.split("Commands:")[1]
      .split("\n\n")[0]
      .matchAll(/^ {2}(\w+)/gm),
  ]
    .map(([, name]) => name)
    .filter((name) => name !== "help");
  const manual = readFileSync(join(ROOT, "docs/commands.md"), "utf8");

  test("with no arguments, the commands are listed", () => {
    expect(oddsmith([])).toMatchObject({ status: 0, stdout: expect.stringMatching(/run .*\n/) });
  });

  test.each(commands)("%s has an example, and all its flags are in the manual", (name) => {
    const { status, stdout } = oddsmith([name, "--help"]);
    expect(status).toBe(0);
    expect(stdout).toMatch(new RegExp(`Examples?:\\n {2}oddsmith ${name}`));
    expect(stdout, "cmd.exe knows only double quotes").not.toMatch(/^ {2}oddsmith .*'/m);
    expect(manual).toContain(`## ${name}`);
    expect(manual).toContain(`| [\`${name}\`](#${name}) |`);
    for (const [, flag] of stdout.matchAll(/^ {2}(--[\w-]+)/gm)) expect(manual).toContain(`\`${flag}`);
  });
});

test.each([
  ["rnu dice.yaml", /did you mean run/i],
  ["run", /file/],
  ["run dice", /did you mean `dice.yaml`/],
  ["run gun-vs-sheild", /did you mean `gun-vs-shield`/],
  ["run dice.yaml --trails 5", /--trials/],
  ["run dice.yaml --trials many", /many/],
  ["run dice.yaml --workers 0", /whole number from 1/],
  ["run dice.yaml --format xml", /text, json, csv, md/],
  ["run dice.yaml --shard 0/2", /count from 1/],
  ["run dice.yaml --png", /--out/],
  ["run dice.yaml --trials 1e12 --table mean(rol)", /did you mean `roll`/],
  ["roll d6 --swep n=1..2", /did you mean `--sweep`/],
  ["roll 2d6 + 3", /roll "2d6 \+ 3"/],
  ["report dice.yaml", /not a saved result/],
  ["report absent.json", /no such file/],
  ["new dice", /already there/],
])("`oddsmith %s` is refused with status 2 and what to do", (line, message) => {
  const { status, stdout, stderr } = oddsmith(line.split(" "), {
    cwd: folderWith({ "dice.yaml": "measure: { roll: d6 }" }),
  });
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(message);
});

describe("run", () => {
  test("worker threads give the same output as the main thread", () => {
    const cwd = folderWith({ "mixed.yaml": MIXED });
    const on = (workers) =>
      oddsmith(["run", "mixed.yaml", "--trials", "200k", "--workers", workers, "--format", "json"], { cwd });
    const alone = on("1");
    expect(JSON.parse(alone.stdout).cases[0].trials).toBe(200_000);
    expect(on("3")).toEqual({ status: 0, stdout: alone.stdout, stderr: "" });
  });

  test("an error in a worker gives the calls, their values and the case", () => {
    const text =
      "params: { n: 0 }\nrules:\n  share(loot, heads): loot / heads\nmeasure:\n  x: share(12, d6 - n)\nsweep: { n: [0, 1] }";
    const { status, stderr } = oddsmith(["run", "a.yaml", "--trials", "1000", "--workers", "2"], {
      cwd: folderWith({ "a.yaml": text }),
    });
    expect(status).toBe(2);
    expect(stderr).toMatch(/^a\.yaml:3:.*share\(.*12.*0\).*in the case: n = 1/s);
  });

  test("a folder gives one line of JSON for each scenario, passing over its rulebooks", () => {
    const cwd = folderWith({
      "my games/book.yaml": "rules: { hit: 2d6 }",
      "my games/a.yaml": "use: ./book.yaml\nmeasure: { hit: hit() }",
      "my games/more/b.yml": "measure: { roll: d4 }",
    });
    const lines = oddsmith(["run", "my games", "--format", "json"], { cwd }).stdout.trim().split("\n");
    expect(lines.flatMap((line) => meansOf(JSON.parse(line)))).toEqual(near(7, 2.5));
  });

  test("a bundled scenario runs by name, even beside a folder of that name", () => {
    const cwd = folderWith({ "test-odds/index.html": "" });
    expect(oddsmithJson(["run", "test-odds"], { cwd }).file).toBe("test-odds");
  });

  test("--max-steps moves the limit on a trial", () => {
    const cwd = folderWith({ "a.yaml": "trial: |\n  n = 0\n  while n < 500:\n    n += d2\nmeasure: [n]\ntrials: 10" });
    expect(oddsmith(["run", "a.yaml", "--max-steps", "100", "--workers", "2"], { cwd }).status).toBe(2);
    expect(oddsmith(["run", "a.yaml", "--max-steps", "10k"], { cwd }).status).toBe(0);
  });
});

describe("roll", () => {
  test("solves each expression, also one that starts with a minus", () => {
    const result = oddsmithJson(["roll", "-1d4+2", "4d6kh3", "-d6"]);
    expect(result.cases[0].method).toBe("exact");
    expect(Object.keys(result.cases[0].measures)).toEqual(["-1d4+2", "4d6kh3", "-d6"]);
    expect(meansOf(result)).toEqual(near(-0.5, 15869 / 1296, -3.5));
  });

  test("calls a rulebook's rules over a sweep that makes its own param", () => {
    const cwd = folderWith({ "book.yaml": "rules:\n  passes(goal): d20 <= goal" });
    const result = oddsmithJson(["roll", "--use", "book.yaml", "--sweep", "goal=5..15 by 5", "passes(goal)"], { cwd });
    expect(meansOf(result)).toEqual(near(0.25, 0.5, 0.75));
  });
});

test("validate tells of every file, and fails for a wrong example or claim", () => {
  const book = (total) => `rules: { hit: 2d6 }\nexamples:\n  seven: { dice: [3, 4], expect: hit() == ${total} }`;
  const cwd = folderWith({
    "good.yaml": book(7),
    "bad.yaml": book(8),
    "claim.yaml": "measure: { roll: d6 }\nexpect:\n  - mean(rol) > 1",
  });
  const { status, stdout, stderr } = oddsmith(["validate", "."], { cwd });
  expect(status).toBe(2);
  expect(stdout).toBe("ok  good.yaml: a rulebook, 1 example passed\n");
  expect(stderr).toMatch(/bad\.yaml:3:.*claim\.yaml:3:/s);
});

test("list shows what is bundled, and a file's rules with their descriptions", () => {
  const { rulebooks, scenarios } = oddsmithJson(["list"]);
  expect(rulebooks.map(({ name }) => name)).toContain("fading-suns");
  expect(scenarios.map(({ name }) => name)).toContain("gun-vs-shield");
  const cwd = folderWith({
    "core.yaml": "rules: { miss: 0 }",
    "book.yaml":
      "use: ./core.yaml\nparams:\n  luck: 2 # Added to blows.\nrules:\n  # One blow.\n  hit(skill): d6 + skill + luck",
  });
  const { stdout } = oddsmith(["list", "book.yaml"], { cwd });
  expect(stdout).toMatch(/hit\(skill\)\s+One blow\..*luck: 2\s+Added to blows\./s);
  expect(stdout).not.toContain("miss");
  expect(oddsmith(["list", "book.yaml", "--all"], { cwd }).stdout).toContain("miss");
});

test("list shows a table or a param whole, with its defaults filled in", () => {
  const cwd = folderWith({
    "book.yaml": `params: { deck: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11] }
tables:
  foes: { defaults: { attacks: 1 }, rat: { bite: d4 }, troll: { attacks: 3, heals: true } }
  mood: { ..5: hostile, 6+: wary }`,
  });
  const list = (...more) => oddsmith(["list", "book.yaml", ...more], { cwd });
  expect(list("foes").stdout).toMatch(/^ +foes\n +attacks +bite +heals\n +rat +1 +d4\n +troll +3 +true\n$/);
  expect(list().stdout).toContain("8 and 3 more]");
  expect(list("--full").stdout).toMatch(/9, 10, 11\].*troll +3.*\.\.5 +hostile\n +6\+ +wary/s);
  expect(oddsmithJson(["list", "book.yaml", "foes"], { cwd }).tables.map(({ value }) => value)).toEqual([
    { rat: { attacks: 1, bite: "d4" }, troll: { attacks: 3, heals: true } },
  ]);
  expect(list("fos")).toMatchObject({ status: 2, stderr: expect.stringContaining("did you mean `foes`?") });
});

test("`use` of a bundled scenario says how to get at it", () => {
  const cwd = folderWith({ "a.yaml": "use: gun-vs-shield\nmeasure: { x: d6 }" });
  expect(oddsmith(["run", "a.yaml"], { cwd }).stderr).toContain("oddsmith new mine --from gun-vs-shield");
});

test("list counts a rulebook's chapters as part of it", () => {
  const cwd = folderWith({ "game.yaml": "use: ./game/combat.yaml", "game/combat.yaml": "rules: { parry: d6 }" });
  expect(oddsmith(["list", "game.yaml"], { cwd }).stdout).toMatch(/Rules in game.combat\.yaml\n +parry/);
});

test("new writes a scenario that passes its own checks and names a schema that exists", () => {
  const cwd = folderWith();
  expect(oddsmith(["new", "keen edge"], { cwd }).status).toBe(0);
  expect(oddsmith(["check", "keen edge.yaml"], { cwd }).status).toBe(0);
  const [, schema] = /\$schema=(.*)/.exec(readFileSync(join(cwd, "keen edge.yaml"), "utf8"));
  expect(existsSync(fileURLToPath(schema))).toBe(true);
  expect(oddsmith(["new", "copy", "--from", "gun-vs-shield"], { cwd }).status).toBe(0);
  expect(oddsmith(["validate", "copy.yaml"], { cwd }).status).toBe(0);
});

describe("report", () => {
  test("remakes a run's output from its JSON, however that was saved", () => {
    const cwd = folderWith({ "mixed.yaml": `${MIXED}trials: 1000` });
    const result = oddsmithJson(["run", "mixed.yaml"], { cwd });
    const text = `\ufeff${JSON.stringify(result, null, 2).replaceAll("\n", "\r\n")}`;
    writeFileSync(join(cwd, "saved.json"), Buffer.from(text, "utf16le"));
    expect(oddsmith(["report", "saved.json"], { cwd })).toEqual(oddsmith(["run", "mixed.yaml"], { cwd }));
  });

  test("opens a result of format 1", () => {
    const out = folderWith();
    const { status, stdout } = oddsmith(["report", "test/fixtures/result-1.json", "--out", out]);
    expect(status).toBe(0);
    expect(stdout).toContain("laden");
    expect(existsSync(join(out, "index.html"))).toBe(true);
  });
});

test.each(["run", "run --format md", "run --format csv", "trace", "check", "sensitivity --of mean(x)", "list"])(
  "under GitHub Actions, `%s` lets none of a file's words become a workflow command",
  (line) => {
    const text = `title: "::error::a ##[error]b"\ndescription: "::warning::c"\nparams: { n: 1 }\nmeasure: { x: d2 + n }
variants: { "::notice::d": {}, other: {} }\nexpect: mean(x) > 0`;
    const run = (env) => oddsmith([...line.split(" "), "a.yaml"], { cwd: folderWith({ "a.yaml": text }), env });
    const command = /^\s*::|##\[/m;
    expect(run({}).stdout).toMatch(command);
    const { status, stdout, stderr } = run({ GITHUB_ACTIONS: "true" });
    expect(status).toBe(0);
    expect(stdout + stderr).not.toMatch(command);
  },
);

test("a result records the flags that repeat it", () => {
  const flags = ["--set", "a=2", "--sweep", "b=1..2", "--max-steps", "50", "--no-tabulate"];
  expect(oddsmithJson(["roll", "d6 + a + b", "--workers", "1", ...flags]).flags).toEqual(flags);
  expect(oddsmithJson(["roll", "d6"]).flags).toEqual([]);
});

test("the progress line has the share done, the rate and the time left", () => {
  expect(progressLine({ unit: "trials", done: 25e6, total: 1e8 }, 2.5e6)).toBe(
    "█████░░░░░░░░░░░░░░░  25%  25M of 100M trials  2.5M/s  30 s left",
  );
});
