import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, oddsmith, oddsmithJson, ROOT } from "./oddsmith.ts";

const filesIn = (folder, ending) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(ending));

for (const [folder, tags] of Object.entries({ rulebooks: [], scenarios: ["slow"] }))
  test(`every file in ${folder} is valid, and its worked examples hold`, { tags }, () => {
    const { status, stdout, stderr } = oddsmith(["validate", folder]);
    expect(stderr).toBe("");
    expect(status).toBe(0);
    expect(stdout.trim().split("\n")).toHaveLength(filesIn(folder, ".yaml").length);
  });

// The tutorial's files need one another, and have a test of their own.
const pages = filesIn("docs", ".md").filter((file) => file !== "tutorial.md");
const fences = ["README.md", ...pages.map((file) => join("docs", file))].flatMap((page) =>
  [...readFileSync(join(ROOT, page), "utf8").matchAll(/^( *)```yaml\r?\n( *title: *(.*)[\s\S]*?)^\1```/gm)].map(
    ([, , text, title]) => [page, title, text],
  ),
);

test("the manual has scenarios to run", () => {
  expect(fences.length).toBeGreaterThan(0);
});

test.each(fences)("the file in %s titled %s works", (_page, _title, text) => {
  const cwd = folderWith({ "example.yaml": text });
  expect(oddsmith(["validate", "example.yaml"], { cwd })).toMatchObject({ status: 0, stderr: "" });
  if (!/^ *measure:/m.test(text)) return;
  expect(oddsmithJson(["run", "example.yaml", "--trials", "5000"], { cwd }).cases.length).toBeGreaterThan(0);
});
