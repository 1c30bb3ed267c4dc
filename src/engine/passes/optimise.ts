// The passes in order. Each goes from core to core, and only the sampler's compiled code is made from what they give.
import type { Program } from "../../language/core.ts";
import { stepsForCall } from "./cost.ts";
import { type Hoisted, hoistSteady } from "./hoist.ts";
import { inlineRules } from "./inline.ts";
import { hoistInvariants } from "./invariants.ts";
import { callTableSites, type TableSites } from "./table-sites.ts";
import { joinMeasures } from "./whole-trial.ts";

export interface Optimised extends Hoisted {
  /** What it was made from. */
  written: Program;
  /** The rule of the first table site. */
  firstSite: number;
  /** What a call of each rule counts as. */
  steps: number[];
}

export function optimise(sites: TableSites): Optimised {
  const firstSite = sites.firstRule;
  const steps = sites.program.rules.map((_, rule) => (rule < firstSite ? stepsForCall(sites.program, rule) : 0));
  const whole = joinMeasures(callTableSites(sites));
  const inlined = inlineRules(whole, (rule) => rule < firstSite && steps[rule] === 0);
  const { program, steady } = hoistSteady(inlined);
  return { program: hoistInvariants(program), steady, written: sites.program, firstSite, steps };
}
