import { expect, test } from "vitest";
import { solve, TooManyStates } from "../../src/engine/exact/solve.ts";
import { createSampler } from "../../src/engine/sample/sampler.ts";
import { STAGES } from "../../src/engine/sample/tabulation.ts";
import { Refusal } from "../../src/language/diagnostic.ts";
import { load } from "../scenario/memory.ts";
import { everyTrial } from "./every-trial.ts";
import { linkedScenario } from "./random-links.ts";
import { randomScenario } from "./random-rules.ts";
import { wideScenario } from "./random-values.ts";

// PROGRAMS=2000 FIRST=500 npx vitest run agreement   searches further.
const PROGRAMS = Number(process.env.PROGRAMS ?? 100);
const FIRST = Number(process.env.FIRST ?? 0);
const TRIALS = 2000;

function attempt(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** Each value of each position of each measure, with what two answers say of it. */
function* sideBySide(solved, other) {
  for (const [index, { positions }] of solved.measures.entries())
    for (let at = 0; at < Math.max(positions.length, other[index].length); at++) {
      const [ours, theirs] = [positions[at]?.chances ?? new Map(), other[index][at] ?? new Map()];
      for (const value of new Set([...ours.keys(), ...theirs.keys()]))
        yield { index, at, value, chance: ours.get(value) ?? 0, other: theirs.get(value) ?? 0 };
    }
}

/** By the likelihood ratio, at about 6 standard deviations. */
function isImplausible(seen, chance) {
  const term = (count, share) => (count > 0 ? count * Math.log(count / (TRIALS * Math.max(share, 1e-15))) : 0);
  return 2 * (term(seen, chance) + term(TRIALS - seen, 1 - chance)) > 36;
}

/** Says how far the three could be compared. */
function holdToOneAnother({ program, constants }, text) {
  const solved = attempt(() => solve(program, constants(), { maxStates: 100_000 }));
  if (solved instanceof TooManyStates) return "large";
  const slow = attempt(() => everyTrial(program, constants(), { least: 1e-6, mostWays: 3000 }));
  if (solved instanceof Refusal) {
    if (slow && !(slow instanceof Refusal)) expect(slow.missing, `${text}\n${solved.message}`).toBeGreaterThan(0);
    return "faulty";
  }
  expect(slow?.message, text).toBeUndefined();
  expect(solved.unresolved, text).toBeLessThan(1e-10);
  for (const [index, { when }] of program.measures.entries())
    if (!when) expect(solved.measures[index].chance, text).toBeCloseTo(1, 10);

  for (const tabulate of [false, true]) {
    const sampler = createSampler(program, constants(), { seed: "agreement", tabulate });
    const { measures } = sampler.sample({ from: STAGES.at(-1).start, to: STAGES.at(-1).start + TRIALS });
    const counts = measures.map(({ positions }) => positions.map((tally) => tally.counts));
    const wrong = [...sideBySide(solved, counts)].filter(({ chance, other }) => isImplausible(other, chance));
    expect(wrong, `${text}\nsampled, with tabulate = ${tabulate}`).toEqual([]);
  }
  if (!slow) return "sampled";
  const isClose = ({ chance, other }) => chance > other - 1e-10 && chance < other + slow.missing + 1e-10;
  expect(
    [...sideBySide(solved, slow.measures)].filter((pair) => !isClose(pair)),
    text,
  ).toEqual([]);
  return "enumerated";
}

// Wide programs roll more, and some are written to fail, so fewer can be played every way.
test.each([
  ["rules", randomScenario, PROGRAMS, 1 / 2],
  ["rules with names, tables, None and faults", wideScenario, PROGRAMS / 4, 1 / 5],
  ["records that hold one another", linkedScenario, PROGRAMS / 4, 4 / 5],
])(
  "the solver, the sampler and playing every sequence of dice agree on random %s",
  async (_, write, programs, enumerated) => {
    const reached = { enumerated: 0, sampled: 0, faulty: 0, large: 0, refused: 0 };
    for (let seed = FIRST; seed < FIRST + programs; seed++) {
      const text = `# ${seed}\n${write(seed)}`;
      const scenario = await load(text).catch((error) => error);
      if (scenario instanceof Refusal) {
        if (process.env.SHOW) console.log(seed, scenario.message);
        reached.refused++;
      } else reached[holdToOneAnother(scenario.cases[0], text)]++;
    }
    if (process.env.SHOW) console.log(reached);
    expect(reached.enumerated).toBeGreaterThan(programs * enumerated);
    expect(reached.refused + reached.large).toBeLessThan(programs / 5);
  },
  PROGRAMS * 2000,
);
