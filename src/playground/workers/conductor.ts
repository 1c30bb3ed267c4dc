// The entry point of the Web Worker that loads, solves and analyses, so that the page itself only ever draws.
import { analyse } from "../../analysis/analyse.ts";
import { buildWithClaims } from "../../analysis/claims/build.ts";
import { caseText } from "../../analysis/wording.ts";
import type { Answer, Sampled } from "../../engine/tally.ts";
import { type Diagnostic, Refusal } from "../../language/diagnostic.ts";
import { renderTrace } from "../../report/trace.ts";
import { givesUpSoon, looksAhead, Pool } from "../../runner/pool.ts";
import { withFirmness } from "../../runner/search/firmness.ts";
import { sensitivity } from "../../runner/search/sensitivity.ts";
import { runTuning } from "../../runner/search/tuning.ts";
import { traceCase } from "../../runner/trace.ts";
import { readSource } from "../../scenario/load.ts";
import { readRoll } from "../../scenario/roll.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { fetchBundle, filesOf } from "../files.ts";
import { allMistakes, allWarnings } from "../inspector/mistakes.ts";
import { OpenScenario } from "../inspector/open-scenario.ts";
import type { Job, News, Order } from "../messages.ts";
import { problemOf, toldOnPage } from "../problems.ts";
import { paramsOf } from "./params.ts";
import { Players } from "./players.ts";

/** The first estimate is of about this many trials over all the cases, and of at least two for each group. */
const FIRST_LOOK = { inAll: 2_000, inACase: 128 };
/** A trial that looks ahead is hundreds of plain ones. */
const FIRST_LOOK_AHEAD = { inAll: 128, inACase: 16 };
const GROWTH = 8;
const MOST_MS_BETWEEN_LOOKS = 2_500;
const MOST_CASES_LISTED = 500;

const bundle = fetchBundle();
const players = new Players();
let current: { id: number; stop: AbortController; isRead?: boolean; scenario?: Scenario } = {
  id: 0,
  stop: new AbortController(),
};

/** The scenario of the last run, if `auto` had to sample it. */
let gaveUpOn: string | undefined;

// One pool serves every run, since the workers know its programs by number.
const pool = new Pool({
  startWorkers: async () => players,
  eager: true,
  onProgress({ unit, done }) {
    if (unit === "positions") tell({ id: current.id, is: "solving", positions: done });
  },
  get signal() {
    return current.stop.signal;
  },
});

const tell = (news: News): void => postMessage(news);

addEventListener("message", ({ data: order }: MessageEvent<Order>) => {
  if (order.is === "trace") return trace(order);
  current.stop.abort();
  players.abandon();
  const { id, job } = order;
  current = { id, stop: new AbortController() };
  const { signal } = current.stop;
  tell({ id, is: "heard" });
  run(id, job, signal).catch(async (error) => {
    if (signal.aborted) return;
    const isPlayable = current.scenario !== undefined;
    const told =
      error instanceof Refusal ? error.diagnostics : [{ message: `oddsmith met a fault of its own: ${error}` }];
    // Once the files have been read, the compiler finds every mistake by itself.
    const mistakes = current.isRead ? told : await withMore(told, job, allMistakes);
    tell({ id, is: "refused", problems: mistakes.map((each) => problemOf(each, "error", job)), isPlayable });
  });
});

async function run(id: number, job: Job, signal: AbortSignal): Promise<void> {
  const { version, rulebooks } = await bundle;
  const project = "project" in job ? job.project : undefined;
  const files = filesOf(project, rulebooks);
  const source = await ("project" in job ? readSource(job.project.path, files) : readRoll(job.rolls, [], files));
  signal.throwIfAborted();
  current.isRead = true;
  const { scenario } = buildWithClaims(source);
  current.scenario = scenario;
  tell({ id, is: "loaded" });

  const file = "project" in job && job.bundled ? job.project.path.replace(/\.yaml$/, "") : project?.path;
  if ("project" in job && job.search) {
    await outline(id, job, scenario);
    signal.throwIfAborted();
    const options = { ...job.search, version, file };
    const overrides = { assume: false };
    const found =
      "of" in options ? sensitivity(source, overrides, pool, options) : runTuning(source, overrides, pool, options);
    return tell({ id, is: "found", result: await found });
  }
  let outlined: Promise<void> | undefined;
  try {
    for await (const [answers, trials] of estimates(scenario, signal)) {
      signal.throwIfAborted();
      const result = analyse(scenario, answers, { version, file });
      tell({ id, is: "result", result, trials, wanted: scenario.settings.trials });
      // After the first figures, which are what the reader waits for.
      outlined ??= outline(id, job, scenario);
      if (trials < scenario.settings.trials || scenario.assumptions.length === 0) continue;
      tell({ id, is: "result", result: await withFirmness(result, scenario, pool), trials, wanted: trials });
    }
  } finally {
    if (!signal.aborted) await (outlined ?? outline(id, job, scenario));
  }
}

async function outline(id: number, job: Job, scenario: Scenario): Promise<void> {
  const warnings = (await withMore(scenario.warnings, job, allWarnings)).map((each) => problemOf(each, "warning", job));
  tell({ id, is: "outline", params: "project" in job ? paramsOf(scenario) : [], cases: caseNames(scenario), warnings });
}

/** What the loader told, and what `find` adds to it. A fault in the search for more must not hide what is known. */
async function withMore(told: Diagnostic[], job: Job, find: typeof allMistakes): Promise<Diagnostic[]> {
  if (!("project" in job)) return told;
  return OpenScenario.read(job.project, (await bundle).rulebooks)
    .then((scenario) => find(scenario, told))
    .catch((error) => {
      console.error(error);
      return told;
    });
}

function caseNames({ cases, variants }: Scenario): string[] {
  return cases
    .slice(0, MOST_CASES_LISTED)
    .map((each) => caseText({ ...each, variant: variants.length > 1 ? each.variant : undefined }));
}

/** The solution, or else the tallies of more and more trials, each with the number of trials so far. */
async function* estimates(
  { name, cases, settings }: Scenario,
  signal: AbortSignal,
): AsyncGenerator<[Answer[], number]> {
  let totals: Sampled[] | undefined;
  const { inAll, inACase } = cases.some(looksAhead) ? FIRST_LOOK_AHEAD : FIRST_LOOK;
  let more = Math.max(inACase, Math.ceil(inAll / cases.length));
  const mayGiveUp = givesUpSoon(cases, settings.method);
  // An edit seldom brings a game within the solver's reach, so the first estimate does not wait for it to give up again.
  const solvesAt = mayGiveUp && gaveUpOn === name && more < settings.trials ? more : 0;
  for (let from = 0; from < settings.trials; ) {
    signal.throwIfAborted();
    if (from === solvesAt) {
      const solved = await pool.solve(cases, settings);
      gaveUpOn = mayGiveUp && !solved ? name : undefined;
      if (solved) return yield [solved, settings.trials];
    }
    const [to, start] = [Math.min(settings.trials, from + more), performance.now()];
    totals = await pool.sample({ cases, seed: settings.seed, from, to, totals });
    more = Math.ceil(more * Math.min(GROWTH, MOST_MS_BETWEEN_LOOKS / (performance.now() - start)));
    from = to;
    yield [totals, to];
  }
}

function trace({ id, at, trial, depth }: Order & { is: "trace" }): void {
  const { scenario } = current;
  if (id !== current.id || !scenario?.cases[at]) return;
  const story = traceCase(scenario, at, { trial, depth });
  const gist = story.story.isGist ? ["This is the gist. Open the rules to see the changes that no roll causes."] : [];
  tell({
    id,
    is: "trace",
    text: [renderTrace(story, { width: Infinity, color: false }), ...gist, ...story.faults.map(toldOnPage)].join(
      "\n\n",
    ),
  });
}
