// Best play in words: what it gains, and what it does.
import { exactly, formatTogether, type Unit } from "../analysis/format.ts";
import type { DecisionPolicy, PointValue, PolicyResult } from "../analysis/result.ts";
import { amount, listed, valueText } from "../analysis/wording.ts";
import { type Cases, distinct } from "./cases.ts";

export type PolicyLine = DecisionPolicy["lines"][number];
type Decider = PolicyResult["deciders"][number];

/** A case that was played best. */
export interface BestPlayed {
  /** Empty for the only case. */
  name: string;
  variant: number;
  policy: PolicyResult;
}

const MOST_RUNS_SAID = 4;
const MOST_OPTIONS_SAID = 6;

export function playedIn(cases: Cases): BestPlayed[] {
  const { points } = cases;
  return cases.result.cases.flatMap(({ policy }, at) => {
    const variant = Math.floor(at / points.length);
    return policy ? [{ name: cases.name(variant, points[at % points.length]), variant, policy }] : [];
  });
}

/** `minimize mean(turns)` is of `mean(turns)`. */
export const statisticOf = ({ aim }: Decider): string => aim.replace(/^\S+ /, "");
export const unitOfAim = (decider: Decider): Unit => (statisticOf(decider).startsWith("P") ? "probability" : "number");

/** `first, line 13`. A file is named only if the decisions are in several. */
export function decisionNames({ deciders, decisions }: PolicyResult): string[] {
  const files = new Set(decisions.map(({ source }) => source.replace(/:\d+$/, "")));
  return distinct(
    decisions.map(({ decider, source }) =>
      [deciders[decider].name, files.size > 1 ? source : source.replace(/.*:/, "line ")].filter(Boolean).join(", "),
    ),
  );
}

/** `roll up to 20, hold from 21`. */
export function runsText(runs: PolicyLine["runs"]): string {
  return runs
    .map(({ from = 0, to = 0, take }, at) => {
      const [low, high] = [valueText(from), valueText(to)];
      if (runs.length === 1) return take;
      if (from === to) return `${take} at ${low}`;
      if (at === 0) return `${take} up to ${high}`;
      return at === runs.length - 1 ? `${take} from ${low}` : `${take} from ${low} to ${high}`;
    })
    .join(", ");
}

export const whenText = (variables: string[], when: PointValue[]): string =>
  when.map((value, at) => `${variables[at]} = ${valueText(value)}`).join(", ");

export const mostReached = ({ lines }: DecisionPolicy): PolicyLine =>
  lines.reduce((most, line) => (line.reached > most.reached ? line : most));

/** How often in a trial. */
export const timesText = (times: number): string =>
  times > 0 && times < 1e-4 ? "<0.0001" : amount(+times.toPrecision(3));

export function gainText({ deciders }: PolicyResult): string {
  const sentences = deciders.map((decider, at) => {
    const { name = "the unnamed decider", best, usual } = decider;
    const statistic = statisticOf(decider);
    const [high, low] = formatTogether([best, usual ?? best].map(exactly), unitOfAim(decider));
    const lead = at > 0 && statistic === statisticOf(deciders[0]) ? "" : `Under best play, ${statistic} is ${high}. `;
    const how = deciders.length > 1 ? `If only ${name} plays as usual` : "With the usual choices";
    const outcome = usual === null ? "the game hardly ends, or never" : `it is ${high === low ? "the same" : low}`;
    return `${lead}${how}, ${outcome}.`;
  });
  return sentences.join(" ");
}

/** A decision's policy in a sentence: all of it if it is short, and otherwise its commonest line. */
export function decisionText(decision: DecisionPolicy): string {
  const { variables, along, complete, options } = decision;
  const { when, runs } = mostReached(decision);
  const all = [...variables, ...(along === undefined ? [] : [along])];
  const depends = `the choice depends on ${listed([...all, ...(complete ? [] : ["values that have no name"])])}.`;
  const threshold = along !== undefined && runs.length > 1 && runs.length <= MOST_RUNS_SAID;
  let rule = threshold ? `${depends} With ${whenText(variables, when)}, go by ${along}: ${runsText(runs)}.` : depends;
  if (all.length === 0 && complete) rule = `always take ${runs[0].take}.`;
  else if (variables.length === 0 && threshold) rule = `go by ${along}: ${runsText(runs)}.`;
  const worthless = options.filter((option) => option.worthless).map(({ name }) => name);
  const more = worthless.length > MOST_OPTIONS_SAID ? [`${worthless.length - MOST_OPTIONS_SAID} more`] : [];
  const never = listed([...worthless.slice(0, MOST_OPTIONS_SAID), ...more]);
  return never ? `${rule} Never worth taking: ${never}.` : rule;
}
