// Rewrites reports/ from the bundled studies.

import { type SpawnSyncOptionsWithStringEncoding, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { parse } from "yaml";
import { Labels } from "../src/analysis/labels.ts";
import type { CheckResult, Result } from "../src/analysis/result.ts";
import { Cases } from "../src/report/cases.ts";
import { chartsOf, type NamedChart } from "../src/report/charts/choose.ts";
import { escapeMarkdown } from "../src/report/escape.ts";
import { descriptionBlocks, renderMarkdown, verdictList } from "../src/report/markdown.ts";
import { tableAsMarkdown } from "../src/report/markdown-table.ts";
import { metricOf } from "../src/report/metric.ts";
import { picturesOf } from "../src/report/out/pictures.ts";
import { listCases, metricColumn } from "../src/report/tables/sweep.ts";
import { tallyOf } from "../src/report/verdicts.ts";

/** The studies that get a page. The first four are those of `npm start`. */
const HEADLINES = [
  "gun-vs-shield",
  "autofire-vs-dodge",
  "intrigue-matchups",
  "faction-campaign",
  "flanking-and-criticals",
  "party-initiative",
  "pig",
];
const DICE = { d20: "fading-suns", "2d10": "fading-suns/2d10" };
const ODDS = { PMF: "goal_die() == goal", CDF: "goal_die() <= goal", "E(R)": "roll_value(goal_die(), goal)" };

interface Image {
  title: string;
  path: string;
}

/** What this needs of a study or a rulebook, as written. */
interface Written {
  title: string;
  description?: string;
  use?: string | string[];
  expect?: unknown;
}

const files = new Map<string, string>();
const imageOf = ({ title, path }: Image): string => `![${escapeMarkdown(title)}](${path})`;
const read = (path: string): Written => parse(readFileSync(path, "utf8"), { merge: true });

function page(name: string, blocks: string[]): void {
  files.set(`${name}.md`, `${blocks.filter(Boolean).join("\n\n")}\n`);
}

function oddsmith<Printed = Result>(...args: string[]): Printed[] {
  const options: SpawnSyncOptionsWithStringEncoding = {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    stdio: ["ignore", "pipe", "inherit"],
  };
  const { status, stdout } = spawnSync(process.execPath, ["dist/cli.js", ...args, "--format", "json"], options);
  // A claim that fails or stays undecided is a finding too.
  if (![0, 1, 3].includes(status ?? -1) || stdout === "") process.exit(1);
  const lines = stdout.trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

async function keep(name: string, chart: NamedChart): Promise<Image> {
  const [{ title, svg }] = await picturesOf(chart);
  const path = `charts/${name}-${chart.kind.replace(" ", "-")}.svg`;
  files.set(path, `${svg}\n`);
  return { title, path };
}

/** A study's page, with the first chart of each kind. */
async function headlinePage(result: Result): Promise<string[]> {
  const charts = chartsOf(result).flatMap((group) => group.charts);
  const images: Image[] = [];
  for (const chart of charts) {
    if (chart === charts.find(({ kind }) => kind === chart.kind)) images.push(await keep(result.name, chart));
  }
  files.set(`${result.name}.md`, renderMarkdown(result, { images }));
  return [
    `## [${escapeMarkdown(result.title)}](${result.name}.md)`,
    imageOf(images.find(({ path }) => path.endsWith("-policy.svg")) ?? images[0]),
  ];
}

/** The two dice as the variants of one result, so that they share a table and a chart. */
async function dicePage(): Promise<void> {
  const rolls = Object.entries(DICE).map(([variant, rulebook]) => {
    const [result] = oddsmith("roll", "--use", rulebook, "--sweep", "goal=1..20", ...Object.values(ODDS));
    return { variant, result };
  });
  const panels = rolls.flatMap(({ variant, result }) =>
    Object.keys(ODDS).map((title, at) =>
      metricColumn(metricOf(new Cases(result), result.measures[at]), { title, group: variant }),
    ),
  );
  const [{ result: first }] = rolls;
  const both: Result = {
    ...first,
    variants: rolls.map(({ variant }) => ({ ...first.variants[0], name: variant })),
    measures: [{ ...first.measures[2], label: "victory points, a botch counting -1" }],
    cases: rolls.flatMap(({ variant, result }) => result.cases.map((each) => ({ ...each, variant }))),
  };
  const commands = Object.values(DICE).map(
    (rulebook) => `oddsmith roll --use ${rulebook} --sweep goal=1..20 "${Object.values(ODDS).join('" "')}"`,
  );
  page("d20-vs-2d10", [
    "# The Fading Suns goal roll on a d20 and on 2d10",
    "PMF is the chance that the dice show the goal exactly, and CDF that they show it or less. E(R) is the expected value of a roll against that goal, in victory points: a success is worth at least 1, a critical doubles it, and a botch is -1. A 19 or 20 fails whatever the goal, and the lowest roll always succeeds.",
    'Every figure is exact. The table that "Fading Suns Modifications" credits to Jay Verkuilen is lost, so this one is rebuilt from the rules and may differ from his. [The study](../scenarios/d20-vs-2d10.yaml) also tries both without criticals.',
    imageOf(await keep("d20-vs-2d10", chartsOf(both)[0].charts[0])),
    tableAsMarkdown(listCases(new Cases(first), panels)),
    `\`\`\`\n${commands.join("\n")}\n\`\`\``,
  ]);
}

function findingsPage(): void {
  const studies = readdirSync("scenarios")
    .filter((file) => file.endsWith(".yaml"))
    .map((file) => ({ ...read(`scenarios/${file}`), path: `scenarios/${file}` }))
    .filter(({ expect }) => expect);
  const checks = oddsmith<CheckResult>("check", ...studies.map(({ path }) => path));
  const games = new Map<string, string[]>();
  for (const [at, study] of studies.entries()) {
    const [rulebook] = [study.use ?? []].flat();
    const game = rulebook ? read(`rulebooks/${rulebook.split("/")[0]}.yaml`).title : "Other games";
    const { verdicts } = checks[at];
    games.set(game, [
      ...(games.get(game) ?? []),
      `### [${escapeMarkdown(study.title)}](../${study.path})`,
      ...descriptionBlocks(study),
      `<details><summary>${tallyOf(verdicts)}</summary>\n\n${verdictList(verdicts, new Labels({}))}\n\n</details>`,
    ]);
  }
  const sorted = [...games].sort(([, a], [, b]) => b.length - a.length);
  page("findings", [
    "# What the studies found",
    "Each study asks one question of a game's rules and answers it, with the conditions under which the answer turns. Below that are its claims, as `oddsmith check` judges them at each assumed value. `oddsmith run NAME --out report` gives any study's figures and charts.",
    ...sorted.flatMap(([game, blocks]) => [`## ${escapeMarkdown(game)}`, ...blocks]),
  ]);
}

const leads: string[] = [];
for (const result of oddsmith("run", ...HEADLINES)) leads.push(...(await headlinePage(result)));
await dicePage();
findingsPage();
page("README", [
  "# Gallery",
  "`npm run gallery` writes everything in this folder from the bundled studies. `npm start` gives the first four studies below as full reports, with every chart and its switches; to save time, its factions keep to their rules of thumb.",
  "- [What the studies found](findings.md) about each game's rules\n- [The goal roll on a d20 and on 2d10](d20-vs-2d10.md): PMF, CDF and E(R)",
  ...leads,
]);

rmSync("reports/charts", { recursive: true, force: true });
mkdirSync("reports/charts", { recursive: true });
for (const [path, text] of files) writeFileSync(`reports/${path}`, text);
console.log(`Wrote ${files.size} files in reports/.`);
