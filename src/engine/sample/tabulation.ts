// Which rolls and rules get tables. A table changes which random words a trial uses, so the choice depends only on
// the case and the trial's number, never on the clock or on what a thread has played before.
import type { Program } from "../../language/core.ts";
import { bindDice } from "../../language/dice.ts";
import type { Value } from "../../language/values.ts";
import { statementsIn } from "../../language/walk.ts";
import { evaluatorOf } from "../exact/evaluate.ts";
import { solveDice, solveRule, type Tabulated } from "../exact/tabulate.ts";
import { termsIn } from "../passes/flow.ts";
import type { TableSites } from "../passes/table-sites.ts";
import { isReadOnly } from "../runtime/read-only.ts";
import { type GuideTable, guideTableOf } from "./guide-table.ts";
import type { Kernel, KernelCase, Sighting } from "./kernel.ts";

/** Short runs are not worth any tables, and longer ones are worth more. `worth` is in trials. */
export const STAGES = [
  { start: 0, worth: 0, pilotTrials: 0, pilotSteps: 0 },
  { start: 4096, worth: 32_768, pilotTrials: 128, pilotSteps: 8_000 },
  { start: 262_144, worth: 262_144, pilotTrials: 1024, pilotSteps: 50_000 },
];
/** The solver spends about as long on a state as the sampler does on this many steps. */
const STEPS_IN_A_STATE = 400;
const BUDGET = { least: 1024, most: 131_072 };
/** What a table costs in states, beyond solving it. */
const STATES_IN_A_TABLE = 10;
const MOST_REMEMBERED = 2_000;

interface Solution {
  table?: GuideTable;
  spent: number;
}

/** The kernel must hold the case, with no tables. */
export function chooseTables(
  sites: TableSites,
  constants: Value[],
  kernel: Kernel,
  stage: number,
): KernelCase["tables"] {
  const { uses, stepsInATrial } = pilot(kernel, stage);
  const afforded = (STAGES[stage].worth * stepsInATrial) / STEPS_IN_A_STATE;
  // A power of two, so that the cases of a sweep can share what was solved.
  const budget = Math.min(BUDGET.most, Math.max(BUDGET.least, 2 ** Math.ceil(Math.log2(afforded))));
  const tables: KernelCase["tables"] = [];
  const tooLarge = new Set<number>();
  let left = budget;
  for (const use of uses) {
    if (left <= 0 || tooLarge.has(use.site)) continue;
    const { table, spent } = solve(sites, constants, use, budget / 4);
    left -= spent + STATES_IN_A_TABLE;
    if (table) tables.push({ ...use, table });
    else tooLarge.add(use.site);
  }
  return tables;
}

/** Plays a few trials to see which arguments come up more than once, most often first. */
function pilot(kernel: Kernel, stage: number): { uses: Sighting[]; stepsInATrial: number } {
  const seen = new Map<string, Sighting & { times: number }>();
  let [trials, steps] = [0, 0];
  for (; trials < STAGES[stage].pilotTrials && steps < STAGES[stage].pilotSteps; trials++) {
    // A trial that fails will fail when its turn comes, and is explained then.
    const played = kernel.pilot(trials);
    if (!played) break;
    steps += played.steps;
    for (const sighting of played.sightings) {
      // A tuple is made anew each time, so its table would never be found.
      if (sighting.args.some((arg) => typeof arg === "object" && arg !== null && !isReadOnly(arg))) continue;
      const key = keyOfSighting(sighting);
      const use = seen.get(key);
      if (use) use.times++;
      else seen.set(key, { ...sighting, times: 1 });
    }
  }
  const uses = [...seen.values()].filter(({ times }) => times > 1).sort((a, b) => b.times - a.times);
  return { uses, stepsInATrial: steps / Math.max(1, trials) };
}

const identities = new WeakMap<object, number>();
let identified = 0;

/** Equal for the same site and the very same arguments. */
export function keyOfSighting({ site, args }: Sighting): string {
  let key = `${site}`;
  for (const arg of args) {
    if (typeof arg !== "object" || arg === null) key += ` ${typeof arg === "string" ? JSON.stringify(arg) : arg}`;
    else key += ` #${identities.get(arg) ?? identities.set(arg, ++identified).get(arg)}`;
  }
  return key;
}

const solvedDice = new Map<string, Solution>();
const solvedRules = new WeakMap<Program, Map<string, Solution>>();

function solve(
  { program, firstRule }: TableSites,
  constants: Value[],
  { site, args }: Sighting,
  maxStates: number,
): Solution {
  const rule = firstRule + site;
  const [roll, next] = program.rules[rule].body;
  if (roll.is === "chance" && roll.chance.of === "dice" && next.is === "return") {
    const operands = roll.operands.map((operand) => evaluatorOf(operand)(args as Value[], []));
    const dice = bindDice(roll.chance.notation, operands as number[]);
    return remembered(solvedDice, JSON.stringify([dice, maxStates]), () => solveDice(dice, maxStates));
  }
  const known = solvedRules.get(program) ?? new Map<string, Solution>();
  solvedRules.set(program, known);
  const read = constantsRead(program)[rule].map((index) => constants[index]);
  const key = keyOfSighting({ site, args: [maxStates, ...args, ...read] });
  return remembered(known, key, () => solveRule(program, constants, rule, args as Value[], maxStates));
}

function remembered(known: Map<string, Solution>, key: string, work: () => Tabulated): Solution {
  if (known.size > MOST_REMEMBERED) known.clear();
  if (!known.has(key)) {
    const { outcomes, spent } = work();
    known.set(key, { table: outcomes && guideTableOf(outcomes), spent });
  }
  return known.get(key) as Solution;
}

const readByRules = new WeakMap<Program, number[][]>();

/** For each rule, the constants that it or the rules under it read. */
function constantsRead(program: Program): number[][] {
  const read = readByRules.get(program) ?? [];
  readByRules.set(program, read);
  for (const { body } of program.rules.slice(read.length)) {
    const own = termsIn(body).flatMap((term) => (term.is === "constant" ? term.index : []));
    const called = statementsIn(body).flatMap((statement) => (statement.is === "call" ? read[statement.rule] : []));
    read.push([...new Set([...own, ...called])]);
  }
  return read;
}
