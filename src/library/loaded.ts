// What a caller holds of a scenario is only a handle, so that the compiled form can change between releases.
import type { ClaimedScenario } from "../analysis/claims/build.ts";
import type { CaseOptions } from "../runner/options.ts";
import type { Source } from "../scenario/scenario.ts";
import type { Scenario } from "./types.ts";

export interface Loaded extends ClaimedScenario {
  source: Source;
  path: string;
  /** `path` is a real place, beside which a baseline may lie. */
  onDisk: boolean;
  choices: CaseOptions;
}

const loaded = new WeakMap<Scenario, Loaded>();

export function remember(handle: Scenario, contents: Loaded): Scenario {
  loaded.set(Object.freeze(handle), contents);
  return handle;
}

export function contentsBehind(handle: Scenario): Loaded {
  const contents = loaded.get(handle);
  if (!contents)
    throw new TypeError("expected a scenario from `await loadScenario(...)` or `await parseScenario(...)`");
  return contents;
}
