// What a solved game has to tell a designer: what best play gains, what it does, and where the usual choices go wrong.
import { positionOf } from "../../language/source.ts";
import type { Value } from "../../language/values.ts";
import { Exhausted } from "../exact/budget.ts";
import type { Frame } from "../exact/evaluate.ts";
import { isChangeable } from "../exact/heap.ts";
import { Generator } from "../runtime/random.ts";
import { type NamedValue, nameOf } from "../trace/names.ts";
import type { Game } from "./game.ts";
import { CHANCE, DECIDER } from "./graph.ts";
import { type AdviceLine, linesOf } from "./lines.ts";
import { propagate } from "./propagate.ts";
import {
  fewestOf,
  groupsOf,
  LAST_RESORT,
  plainly,
  type ShownValue,
  type Variable,
  VariableColumn,
  VariableShape,
} from "./variables.ts";
import type { Stop } from "./walk.ts";
import { Unsolvable, Worth } from "./worth.ts";

/** Plain data. `analysis/result-schema.ts` says what each field means. */
export interface Advice {
  positions: number;
  deciders: { name?: string; aim: string; best: number; usual: number | null }[];
  decisions: DecisionAdvice[];
}

interface DecisionAdvice {
  decider: number;
  source: string;
  options: { name: string; taken: number; worthless: boolean }[];
  variables: string[];
  along?: string;
  complete: boolean;
  lines: AdviceLine[];
  leftOut: number;
  costs: { when: ShownValue[]; usual: string; best: string; loss: number; reached: number }[];
}

/** Near the positions that were left unopened, the choices are not to be trusted. */
const TRUSTED = 1e-9;
const LEAST_CHANCE = 1e-14;
const TOUR_LENGTH = 10_000;
const MOST_OPTIONS = 100;
const MOST_COSTS = 20;
/** Each takes four bytes. */
const MOST_CELLS = 40_000_000;
const MOST_VARIABLES = 64;

export function adviceOn(game: Game): Advice {
  const { deciders, graph, walk, worth, beyond, aimOf } = game;
  const visits = visitsUnder(game, worth.choices) ?? new Float64Array(graph.count);
  const usuals = deciders.map((_, decider) => usualPlay(game, decider));
  const rows = new Map<Stop, number[]>(walk.stops.flatMap((stop) => (stop.decider === undefined ? [] : [[stop, []]])));
  for (let position = 0; position < graph.opened; position++)
    if (graph.movers[position] !== CHANCE && !(beyond && beyond[position] > TRUSTED))
      rows.get(walk.stopOf(position))?.push(position);
  const tour = tourOf(game);
  const written = deciders.toSorted((a, b) => a.place.offset - b.place.offset);
  return {
    positions: graph.opened,
    deciders: written.map((decider) => {
      const at = deciders.indexOf(decider);
      const usual = usuals[at] ? aimOf(at, usuals[at].worth) : null;
      return { name: decider.name, aim: decider.text, best: aimOf(at, worth.values[0]), usual };
    }),
    decisions: [...rows]
      .filter(([, positions]) => positions.length > 0)
      .map(([stop, positions]) => {
        const at = stop.decider as number;
        const play = { visits, usually: usuals[at]?.visits ?? visits, tour };
        return { decider: written.indexOf(deciders[at]), ...adviceAt(game, stop, positions, play) };
      })
      .sort((a, b) => a.decider - b.decider),
  };
}

/** The positions of some trials, one after another. It only settles how a policy is laid out. */
function tourOf({ graph, worth }: Game): number[] {
  const { firsts, targets, amounts, movers } = graph;
  const generator = new Generator().start(0n, 0);
  const tour = [0];
  for (let position = 0; tour.length < TOUR_LENGTH; tour.push(position)) {
    let move = firsts[position];
    const end = firsts[position + 1];
    if (movers[position] !== CHANCE) move += worth.choices[position];
    else for (let left = generator.uniform() - amounts[move]; left > 0 && move + 1 < end; ) left -= amounts[++move];
    position = move < end ? targets[move] : 0;
  }
  return tour;
}

function rowsAmong(positions: number[], tour: number[]): number[] {
  const rows = new Map(tour.map((position) => [position, -1]));
  positions.forEach((position, row) => {
    if (rows.has(position)) rows.set(position, row);
  });
  return tour.map((position) => rows.get(position) as number).filter((row) => row >= 0);
}

/** Nothing if it takes too long. */
function visitsUnder({ graph, circuits }: Game, choices: Int32Array): Float64Array | undefined {
  const visits = new Float64Array(graph.count);
  try {
    propagate(graph, circuits, { choices, least: LEAST_CHANCE, visits });
    return visits.map((times) => Math.max(0, times));
  } catch (error) {
    if (error instanceof Exhausted) return undefined;
    throw error;
  }
}

/** One decider plays as usual, and any other keeps to best play. Nothing if that need not end, or hardly ends. */
function usualPlay(game: Game, decider: number): { worth: number; visits?: Float64Array } | undefined {
  const { graph, circuits, stakes, worth, usuals } = game;
  const choices = worth.choices.map((choice, at) => (graph.movers[at] === DECIDER + decider ? usuals[at] : choice));
  try {
    const [first] = new Worth(graph, circuits, stakes).follow(choices).values;
    return Number.isNaN(first) ? undefined : { worth: first, visits: visitsUnder(game, choices) };
  } catch (error) {
    if (error instanceof Unsolvable) return undefined;
    throw error;
  }
}

function adviceAt(
  game: Game,
  stop: Stop,
  positions: number[],
  { visits, usually, tour }: { visits: Float64Array; usually: Float64Array; tour: number[] },
): Omit<DecisionAdvice, "decider"> {
  const { walk, worth, usuals, constants } = game;
  const { length } = positions;
  const named = stop.kept.flatMap((slot) => {
    const name = walk.flow.code.rule.slots[slot];
    return name === null ? [] : [{ slot, name, shape: new VariableShape() }];
  });
  const labels = new Map<Value, ShownValue>();
  const label = (value: Value): ShownValue => {
    if (typeof value !== "object" || value === null || isChangeable(value)) return plainly(value);
    if (!labels.has(value)) labels.set(value, nameOf(value, constants) ?? plainly(value));
    return labels.get(value) as ShownValue;
  };
  const namesAt = (frame: Frame): string[] =>
    walk.optionsAt(stop, frame).map((option) => {
      if (!isChangeable(option) || Array.isArray(option)) return String(label(option) ?? "None");
      const variables = named.map(({ name, slot }): NamedValue => [name, frame[slot]]);
      return nameOf(option, variables) ?? String(label(option));
    });

  const [choices, usual, offered] = ["choice", "usual", "options"].map((name) => new VariableColumn(name, length));
  const options = new Map<string, { taken: number; isWorse: boolean; isBetter: boolean }>();
  const losses = new Float64Array(length);
  positions.forEach((position, row) => {
    const frame = walk.frameOf(position);
    for (const { slot, shape } of named) shape.see(frame[slot], label);
    const names = namesAt(frame);
    const lost = names.map((_, option) => worth.lossOf(position, option));
    const matters = lost.some((loss) => loss > 0);
    names.forEach((name, option) => {
      const known = options.get(name) ?? { taken: 0, isWorse: false, isBetter: false };
      options.set(name, known);
      if (option === worth.choices[position]) known.taken += visits[position];
      if (lost[option] > 0) known.isWorse = true;
      else if (matters) known.isBetter = true;
    });
    choices.set(row, names[worth.choices[position]]);
    usual.set(row, names[usuals[position]]);
    offered.set(row, names.join(", "));
    losses[row] = lost[usuals[position]];
  });

  const variables = named
    .flatMap(({ name, slot, shape }) => shape.variables(name, (frame) => frame[slot], label))
    .slice(0, choices.values.length > 1 ? Math.min(MOST_VARIABLES, Math.floor(MOST_CELLS / length)) : 0);
  const columns = new Map<Variable, VariableColumn>(
    variables.map((each) => [each, new VariableColumn(each.name, length)]),
  );
  if (variables.length > 0)
    positions.forEach((position, row) => {
      const frame = walk.frameOf(position);
      for (const [{ read }, column] of columns) column.set(row, read(frame));
    });
  columns.set({ name: offered.name, read: () => null, rank: LAST_RESORT }, offered);
  const fewest = fewestOf(columns, choices);
  const shown = fewest ?? [...columns.values()].filter(({ values }) => values.length > 1).slice(0, 4);
  const reached = Float64Array.from(positions, (position) => visits[position]);
  const { order, along, ...table } = linesOf(
    shown,
    choices,
    { reached, tour: rowsAmong(positions, tour) },
    fewest !== undefined,
  );

  const { place } = stop.instruction ?? {};
  const ranked = [...options].sort(([, a], [, b]) => b.taken - a.taken);
  return {
    source: place ? `${place.file.name.replace(/.*[\\/]/, "")}:${positionOf(place).line}` : "",
    options: (options.size > MOST_OPTIONS ? ranked.slice(0, MOST_OPTIONS) : [...options]).map(
      ([name, { taken, isWorse, isBetter }]) => ({ name, taken, worthless: isWorse && !isBetter }),
    ),
    variables: order.map(({ name }) => name),
    along: along?.name,
    complete: fewest !== undefined,
    ...table,
    costs: costsOf([...order, ...(along ? [along] : [])], [usual, choices], losses, (row) => usually[positions[row]]),
  };
}

/** Weighted by how often usual play comes to them, the losses of all decisions add up to what best play gains. */
function costsOf(
  columns: VariableColumn[],
  [usual, best]: [VariableColumn, VariableColumn],
  losses: Float64Array,
  reachedAt: (row: number) => number,
): DecisionAdvice["costs"] {
  const { of, firsts } = groupsOf([...columns, usual, best], losses.length);
  const [costs, reached] = [new Float64Array(firsts.length), new Float64Array(firsts.length)];
  losses.forEach((loss, row) => {
    costs[of[row]] += loss * reachedAt(row);
    reached[of[row]] += reachedAt(row);
  });
  return [...firsts.keys()]
    .filter((group) => costs[group] > 0)
    .sort((a, b) => costs[b] - costs[a])
    .slice(0, MOST_COSTS)
    .map((group) => ({
      when: columns.map((column) => column.at(firsts[group])),
      usual: String(usual.at(firsts[group])),
      best: String(best.at(firsts[group])),
      loss: costs[group] / reached[group],
      reached: reached[group],
    }));
}
