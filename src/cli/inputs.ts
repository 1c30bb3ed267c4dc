import type { Asked, ClaimedScenario } from "../analysis/claims/build.ts";
import { type Diagnostic, gather, Refusal, refuse } from "../language/diagnostic.ts";
import { bundled, diskFiles, YAML_ENDING } from "../node/files.ts";
import { filesUnder, findFile } from "../node/find.ts";
import { type Options, optionsFor } from "../runner/options.ts";
import { readSource } from "../scenario/load.ts";
import type { Scenario, Source } from "../scenario/scenario.ts";
import { noteWarnings } from "./warnings.ts";

const LARGE_TEXT = 10_000;

export interface Input {
  path: string;
  /** It was found in a folder, and not asked for by name. */
  inFolder: boolean;
}

/** The files that arguments stand for, each once. An argument is a file, a folder or a bundled name. */
export function findInputs(names: string[]): Input[] {
  const inputs = names.flatMap((name): Input[] => {
    const paths = filesUnder(name, YAML_ENDING);
    // A report's folder is often named after its scenario, and does not hide it.
    if (!paths || (paths.length === 0 && bundled("scenarios").has(name)))
      return [{ path: findFile(name), inFolder: false }];
    if (paths.length === 0) refuse(`there are no .yaml files in ${name}`);
    return paths.map((path) => ({ path, inFolder: true }));
  });
  return [...new Map(inputs.map((input) => [diskFiles.identity?.(input.path), input])).values()];
}

/** Reads one file or bundled scenario. */
export function readOne(name: string): Promise<Source> {
  return readSource(findFile(name), diskFiles);
}

/** Reads every scenario that the arguments stand for, passing over the rulebooks in a folder. */
async function readScenarios(names: string[]): Promise<Source[]> {
  const found: Diagnostic[] = [];
  const sources: Source[] = [];
  for (const { path, inFolder } of findInputs(names)) {
    const source = await gatherLater(found, () => readSource(path, diskFiles));
    if (source && (source.isScenario || !inFolder)) sources.push(source);
  }
  if (found.length > 0) throw new Refusal(found);
  if (sources.length === 0)
    refuse(`there are only rulebooks in ${names.join(", ")}, and no scenario with a \`measure\``);
  return sources;
}

/** Builds every scenario before the first is run, so that a slip in the last does not cost the others' time. */
export async function buildScenarios(names: string[], flags: Options & Asked): Promise<ClaimedScenario[]> {
  // `roll` and `list` read files too, and start sooner without this.
  const { buildWithClaims } = await import("../analysis/claims/build.ts");
  const found: Diagnostic[] = [];
  const sources = await readScenarios(names);
  await optimiseLaterIfLarge(sources);
  const built = sources.flatMap(
    (source) => gather(found, () => buildWithClaims(source, optionsFor("cases", flags), flags)) ?? [],
  );
  for (const { scenario } of built) noteWarnings(scenario);
  if (found.length > 0) throw new Refusal(found);
  return built;
}

/**
 * Node 20 optimises code so eagerly that it spends longer on our compiler than the compiler takes to run, which on a whole
 * rulebook is a third of a short run. Later versions wait by themselves, and lack the flag.
 */
async function optimiseLaterIfLarge(sources: Source[]): Promise<void> {
  const characters = sources.flatMap(({ files }) => files).reduce((sum, { text }) => sum + text.length, 0);
  if (characters > LARGE_TEXT && process.versions.node.startsWith("20."))
    (await import("node:v8")).setFlagsFromString("--interrupt-budget=1000000");
}

/** Every file that the scenarios were made from, none of which a command may write over. */
export function pathsRead(scenarios: Scenario[]): string[] {
  return scenarios.flatMap(({ files }) => files.map(({ path }) => path));
}

/** `gather`, for work that is awaited. */
export async function gatherLater<T>(found: Diagnostic[], work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    for (const diagnostic of error.diagnostics) found.push(diagnostic);
    return undefined;
  }
}
