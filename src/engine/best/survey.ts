// Opens positions in the order in which they are found, until none is left or the rest could hardly be come to.
import { LIMITS } from "../../language/limits.ts";
import { Exhausted } from "../exact/budget.ts";
import { PlacedFault } from "../exact/evaluate.ts";
import { CHANCE, circuitsOf, Graph } from "./graph.ts";
import type { GameWalk } from "./walk.ts";
import { Worth } from "./worth.ts";

export interface Survey {
  graph: Graph;
  /** If some positions were left unopened: from each, the most that any way of playing could make the chance of them. */
  beyond?: Float64Array;
}

export interface SurveyOptions {
  /** The chance that may be left. */
  tail: number;
  /** Adds a position's moves to the graph, and gives its mover. */
  open(position: number, graph: Graph): number;
  onProgress?(positions: number): void;
}

/** A smaller game is opened whole, however unlikely its corners. */
const FIRST_LOOK = 4096;
const PROGRESS_EVERY = 8192;
const MOST_BYTES = 2 ** 28;

export function survey(walk: GameWalk, { tail, open, onProgress }: SurveyOptions): Survey {
  const { positions } = walk;
  const graph = new Graph();
  graph.makeRoom(positions.count);
  for (let look = FIRST_LOOK; graph.opened < positions.count; ) {
    try {
      graph.close(open(graph.opened, graph), positions.count);
    } catch (error) {
      // A prize that doubles at every step overflows long before the first look.
      const beyond = error instanceof PlacedFault && isOverflow(error) && beyondIn(graph, tail);
      if (!beyond) throw error;
      return { graph, beyond };
    }
    if (positions.count > LIMITS.positions || graph.moves > LIMITS.moves || positions.size > MOST_BYTES)
      throw new Exhausted();
    if (graph.opened % PROGRESS_EVERY === 0) onProgress?.(positions.count);
    if (graph.opened < look || graph.opened === positions.count) continue;
    look *= 2;
    const beyond = beyondIn(graph, tail);
    if (beyond) return { graph, beyond };
  }
  return { graph };
}

export function isOverflow({ message }: PlacedFault): boolean {
  return message.startsWith("this number is too large");
}

function beyondIn(graph: Graph, tail: number): Float64Array | undefined {
  graph.seal();
  const { count, opened, firsts, targets, amounts, movers } = graph;
  const gains = new Float64Array(count).fill(1, opened);
  // One sweep gives too little, and nearly always more than enough.
  const least = gains.slice();
  for (let position = opened - 1; position >= 0; position--)
    for (let move = firsts[position]; move < firsts[position + 1]; move++)
      if (movers[position] === CHANCE) least[position] += amounts[move] * least[targets[move]];
      else least[position] = Math.max(least[position], least[targets[move]]);
  if (least[0] > tail) return undefined;
  const { values } = new Worth(graph, circuitsOf(graph), { gains, sizes: gains, options: 0, signs: [1, 1] }).findBest();
  return values[0] <= tail ? values : undefined;
}
