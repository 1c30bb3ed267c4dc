import { appendFileSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import type { Command } from "commander";
import { baselineText } from "../../analysis/baseline/baseline.ts";
import type { ClaimedScenario } from "../../analysis/claims/build.ts";
import type { CheckResult } from "../../analysis/result.ts";
import { worst } from "../../analysis/status.ts";
import { type Diagnostic, Refusal, refuse } from "../../language/diagnostic.ts";
import { baselineBeside, readBaseline } from "../../node/baseline.ts";
import { checkTargets, type OutputFile, streamAt } from "../../node/target.ts";
import { attemptWrite, writeWhole } from "../../node/write.ts";
import { packageVersion } from "../../package.ts";
import { renderAnnotations } from "../../report/check/annotations.ts";
import { renderJunit } from "../../report/check/junit.ts";
import { renderCheckMarkdown } from "../../report/check/markdown.ts";
import type { Format } from "../../report/formats.ts";
import { renderersFor } from "../../report/formats.ts";
import type { Pool } from "../../runner/pool.ts";
import { type CheckOptions, checkScenario, recordScenario } from "../../runner/search/check.ts";
import { addExamples, addSharedFlags, type SharedFlags } from "../flags.ts";
import { buildScenarios, gatherLater, pathsRead } from "../inputs.ts";
import { withPool } from "../progress.ts";
import { inGitHubActions, print, STATUS, tell, tellGitHub, terminal } from "../terminal.ts";

interface CheckFlags extends SharedFlags {
  update?: boolean;
  firm?: boolean;
  junit?: string;
  summary?: string;
}

interface Job extends ClaimedScenario {
  baselineFile: string;
  baseline?: CheckOptions["baseline"];
}

export function define(command: Command): void {
  command
    .argument("<file...>", "scenario files, folders of them, or bundled scenarios' names")
    .option("--update", "record NAME.baseline.json beside each file, for later checks to compare with")
    .option("--firm", "a claim must also hold at every value under `assume`")
    .option("--junit <file>", "also write the verdicts as JUnit XML")
    .option("--summary <file>", "also write them as Markdown, for a job summary or a pull request");
  addExamples(
    addSharedFlags(command),
    "check my-rule.yaml",
    "check scenarios --update",
    "check scenarios --junit balance.xml",
  )
    .addHelpText("after", "\nExit status: 0 all passed, 1 something failed, 2 bad input, 3 something stayed undecided.")
    .action(check);
}

async function check(names: string[], flags: CheckFlags): Promise<void> {
  const jobs = await prepare(names, flags);
  const baselines = jobs.flatMap(({ baseline }) => baseline?.file ?? []);
  checkTargets(targetsOf(jobs, flags), [...pathsRead(jobs.map(({ scenario }) => scenario)), ...baselines]);
  const results: CheckResult[] = [];
  await withPool(flags, async (pool) => {
    for (const job of jobs) results.push(await checkOne(job, pool, flags));
  });
  try {
    if (flags.junit !== undefined) await writeTo(flags.junit, renderJunit(results));
    if (flags.summary !== undefined) await writeSummary(flags.summary, renderCheckMarkdown(results));
  } finally {
    await show(results, flags.format);
  }
  process.exitCode = { pass: 0, fail: STATUS.failed, undecided: STATUS.undecided }[
    worst(results.map(({ status }) => status))
  ];
}

/** Reads every file and baseline before the first trial. */
async function prepare(names: string[], flags: CheckFlags): Promise<Job[]> {
  if (flags.update && flags.variants) refuse("`--update` records every variant, so it cannot go with `--variant`");
  if (flags.firm && flags.assume === false)
    refuse("`--firm` moves the assumptions, so it cannot go with `--no-assume`");
  const found: Diagnostic[] = [];
  const jobs: Job[] = [];
  for (const built of await buildScenarios(names, flags))
    await gatherLater(found, async () => {
      const baselineFile = baselineBeside(built.scenario.files[0].path);
      jobs.push({ ...built, baselineFile, baseline: flags.update ? undefined : await readBaseline(baselineFile) });
    });
  if (found.length > 0) throw new Refusal(found);
  // A gate that guards nothing must not look like one that passed.
  if (!flags.update && jobs.every(({ scenario, baseline }) => scenario.expect.length === 0 && !baseline)) {
    const why = jobs.some(({ leftOut }) => leftOut.length > 0)
      ? "no claim about these cases"
      : "no claim under `expect`";
    const hint = "add a claim such as `P(won) >= 50%` under `expect`, or record a baseline with `--update`";
    refuse(`there is nothing to check in ${names.join(", ")}: ${why}, and no baseline`, undefined, hint);
  }
  return jobs;
}

function targetsOf(jobs: Job[], { update, junit, summary }: CheckFlags): OutputFile[] {
  const targets = update
    ? jobs.map(({ baselineFile }): OutputFile => ({ path: baselineFile, kind: "a baseline" }))
    : [];
  const hint = (flag: string, example: string): string =>
    `the word after \`${flag}\` is the file to write, as in \`${flag} ${example}\``;
  if (junit !== undefined) targets.push({ path: junit, kind: "JUnit XML", hint: hint("--junit", "balance.xml") });
  if (summary !== undefined && summary !== process.env.GITHUB_STEP_SUMMARY)
    targets.push({ path: summary, kind: "a summary of a balance check", hint: hint("--summary", "balance.md") });
  return targets;
}

async function checkOne(
  { scenario, leftOut, baseline, baselineFile }: Job,
  pool: Pool,
  flags: CheckFlags,
): Promise<CheckResult> {
  const options = { version: packageVersion(), firm: flags.firm, baseline, someVariants: flags.variants !== undefined };
  const notes = leftOut.map((claim) => `Left out, since a flag removed a case that it names: ${claim}`);
  if (flags.update) {
    const { baseline: recorded, result } = await recordScenario(scenario, pool, options);
    writeWhole(baselineFile, baselineText(recorded));
    return { ...result, recorded: baselineFile, notes: [...notes, ...result.notes] };
  }
  if (scenario.expect.length === 0 && !baseline) notes.push("Nothing to check: no claim, and no baseline.");
  const result = await checkScenario(scenario, pool, options);
  return { ...result, notes: [...notes, ...result.notes] };
}

/** A step's other commands write to the job summary too. */
async function writeSummary(file: string, markdown: string): Promise<void> {
  if (file !== process.env.GITHUB_STEP_SUMMARY) return writeTo(file, markdown);
  attemptWrite(file, () => appendFileSync(file, `${markdown}\n`));
}

async function writeTo(file: string, text: string): Promise<void> {
  const stream = streamAt(file);
  if (stream === "stdout") await print(text);
  else if (stream === "stderr") tell(text.trimEnd());
  else writeWhole(file, text);
}

async function show(results: CheckResult[], format: Format): Promise<void> {
  await print(await renderersFor(format).check(results, terminal()));
  if (!inGitHubActions()) return;
  const root = process.env.GITHUB_WORKSPACE || process.cwd();
  const annotations = renderAnnotations(results, (file) => relative(root, resolve(file)).replaceAll(sep, "/"));
  // The runner reads both streams, and a program may be reading the other formats.
  tellGitHub(annotations, format === "text" ? process.stdout : process.stderr);
}
