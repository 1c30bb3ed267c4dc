// Solves a case for best play: every position that any way of playing can come to, and the choice to make at each.
import type { Decider, EnginePlay, Program, Reading } from "../../language/core.ts";
import { type Diagnostic, formatPlace, Refusal, refuse } from "../../language/diagnostic.ts";
import { LIMITS, withCommas } from "../../language/limits.ts";
import type { Place } from "../../language/source.ts";
import type { Value } from "../../language/values.ts";
import { withoutPlaces } from "../../language/walk.ts";
import { Budget, Exhausted } from "../exact/budget.ts";
import { explained, PlacedFault } from "../exact/evaluate.ts";
import { Explorer } from "../exact/explorer.ts";
import { Machine } from "../exact/machine.ts";
import { markReadOnly } from "../runtime/read-only.ts";
import type { NamedValue } from "../trace/names.ts";
import { CHANCE, type Circuits, circuitsOf, DECIDER, type Graph, goesRound } from "./graph.ts";
import { grown } from "./positions.ts";
import { sliced } from "./slice.ts";
import { isOverflow, type Survey, survey } from "./survey.ts";
import { GameWalk } from "./walk.ts";
import { type Stakes, Unsolvable, Worth } from "./worth.ts";
import { type WrittenOut, writeOut } from "./written-out.ts";

export interface BestOptions {
  maxSteps?: number;
  /** Is told now and then how many positions have been found. */
  onProgress?(positions: number): void;
}

export interface Game extends Survey {
  deciders: Decider[];
  constants: NamedValue[];
  written: WrittenOut;
  walk: GameWalk;
  /** In the exact solver's states. */
  work: number;
  circuits: Circuits;
  stakes: Stakes;
  /** Its choices are the policy. */
  worth: Worth;
  usuals: Int32Array;
  /** A decider's aim, given the worth of the first position. */
  aimOf(decider: number, worth: number): number;
}

/** The work of running the rules for all the moves, in the exact solver's states. */
export const WORK = 4 * LIMITS.states;
/** Positions that no way of playing makes likelier than this may be left out. */
const TAIL = 1e-15;
/** How far they may then be able to move the aim, as a share of its size. */
const SETTLED = 1e-9;
const LOOK_AHEAD = "use `play: ahead`, which plays games of any size";

export function solveGame(program: Program, constants: Value[], options: BestOptions): Game {
  const { deciders } = program.play as EnginePlay;
  if (deciders.length > 2) refuseAims(deciders);
  for (const constant of constants) markReadOnly(constant);
  const isShared = deciders.every(({ aim }) => textOf(program, aim) === textOf(program, deciders[0].aim));
  const aims = (isShared ? deciders.slice(0, 1) : deciders).map(({ aim }) => aim);
  if (isShared && deciders[0].sign === deciders[1]?.sign) refuseAims(deciders);
  const written = writeOut(program, aims, deciders[0].place);
  const { trial, ending, aimSlots } = written;
  const budget = new Budget(WORK);
  const walk = new GameWalk(
    new Explorer(new Machine(program, constants, budget, options.maxSteps), new Map()),
    sliced(program, { ...trial, body: [...trial.body, ...ending] }, aimSlots),
    aimSlots,
    aimSlots.map((slot) => ({ slot })),
  );
  try {
    const named = program.constants.map((name, at): NamedValue => [name, constants[at]]);
    const game = { ...laidOut(walk, deciders, options), deciders, constants: named, written, walk };
    const circuits = circuitsOf(game.graph);
    const worth = new Worth(game.graph, circuits, game.stakes).findBest();
    if (game.beyond) checkGrowth(game.beyond[0], worth, deciders[0]);
    breakTies(game.graph, worth, game.usuals);
    checkEnding(game.graph, circuits, worth);
    return { ...game, work: budget.spent, circuits, worth };
  } catch (error) {
    if (error instanceof Exhausted) throw new Refusal([tooLarge(walk, deciders[0])]);
    if (error instanceof Unsolvable) throw new Refusal([unsolvable(error, walk, deciders)]);
    const refusal = explained(error);
    if (!(error instanceof PlacedFault && refusal instanceof Refusal)) throw refusal;
    const note = isOverflow(error)
      ? `some way of playing makes it grow without limit, so the aim at ${formatPlace(deciders[0].place)} may have no finite best value`
      : "best play tries every option, and some way of playing comes to this";
    throw new Refusal(refusal.diagnostics.map((each) => ({ ...each, notes: [...(each.notes ?? []), note] })));
  }
}

function textOf({ rules }: Program, { rule, slots }: Reading): string {
  return withoutPlaces([rules[rule].body, slots]);
}

function refuseAims(deciders: Decider[]): never {
  return refuse(
    deciders.length > 2
      ? `best play is for one decider, or two with opposite aims, and ${deciders.length} have aims here`
      : "best play is for one decider, or two with opposite aims, and here what one gains is not always what the other loses",
    deciders[deciders.length - 1].place,
    "use `play: ahead`, which takes any aims; or let one maximize what the other minimizes",
  );
}

function laidOut(
  walk: GameWalk,
  deciders: Decider[],
  { onProgress }: BestOptions,
): Survey & Pick<Game, "stakes" | "usuals" | "aimOf"> {
  const { gains: gained, positions } = walk;
  const [{ sign }, other = deciders[0]] = deciders;
  let [gains, sizes, usuals] = [new Float64Array(64), new Float64Array(64), new Int32Array(64)];
  // Two aims are opposite if together they come to the same on every way to a position.
  const together = (): number => (gained.length > 1 ? sign * gained[0] + other.sign * gained[1] : 0);
  walk.start();
  const [head, sums] = [sign * gained[0], [together()]];
  let atEnd = sums[0];
  const checkAims = (from: number, to: number): void => {
    const sum = sums[from] + together();
    sums[to] ??= sum;
    if (Math.abs(sums[to] - sum) > SETTLED * (Math.abs(sums[from]) + Math.abs(gained[0]) + Math.abs(gained[1])))
      refuseAims(deciders);
    if (!walk.stopOf(to).instruction) atEnd = sum;
  };

  const open = (position: number, graph: Graph): number => {
    if (position === gains.length)
      [gains, sizes, usuals] = [grown(gains, position), grown(sizes, position), grown(usuals, position)];
    const stop = walk.stopOf(position);
    if (!stop.instruction) return CHANCE;
    const frame = walk.frameOf(position);
    if (stop.decider === undefined) {
      let [gain, size] = [0, 0];
      walk.roll(stop, frame, (target, chance) => {
        if (gained.length > 1) checkAims(position, target);
        graph.add(target, chance);
        gain += chance * sign * gained[0];
        size += chance * Math.abs(gained[0]);
      });
      gains[position] = gain;
      sizes[position] = size;
      return CHANCE;
    }
    usuals[position] = walk.usualAt(stop, frame);
    const { length } = walk.optionsAt(stop, frame);
    for (let option = 0; option < length; option++) {
      const target = walk.choose(stop, frame, option);
      if (gained.length > 1) checkAims(position, target);
      graph.add(target, sign * gained[0]);
    }
    return DECIDER + stop.decider;
  };

  const found = survey(walk, { tail: TAIL, open, onProgress });
  if (gains.length < positions.count) [gains, sizes] = [grown(gains, positions.count), grown(sizes, positions.count)];
  return {
    ...found,
    stakes: { gains, sizes, options: 1, signs: deciders.map((_, at) => (at === 0 ? 1 : -1)) },
    usuals,
    aimOf: (decider, worth) => (decider === 0 ? sign * (head + worth) : other.sign * (atEnd - head - worth)) + 0,
  };
}

function checkGrowth(beyond: number, { sizes }: Worth, { place }: Decider): void {
  if (beyond * sizes.reduce((most, size) => Math.max(most, size), 0) > SETTLED * sizes[0])
    refuse(
      "this aim may have no finite best value: it rests on outcomes too rare to follow to their end",
      place,
      "cap a value that grows without limit, as in `min(prize, 1000)`, or limit the rounds",
    );
}

/** Among equally good options, takes the usual one, then the first. */
function breakTies({ opened, movers }: Graph, worth: Worth, usuals: Int32Array): void {
  for (let position = 0; position < opened; position++) {
    if (movers[position] === CHANCE) continue;
    let option = usuals[position];
    if (worth.lossOf(position, option) > 0)
      for (option = 0; option < worth.choices[position] && worth.lossOf(position, option) > 0; ) option++;
    worth.choices[position] = option;
  }
}

function checkEnding(graph: Graph, circuits: Circuits, worth: Worth): void {
  const { count, firsts, targets, movers } = graph;
  const isReached = new Uint8Array(count).fill(1, 0, 1);
  for (const waiting = [0]; waiting.length > 0; ) {
    const position = waiting.pop() as number;
    const first = firsts[position] + worth.choices[position];
    for (let move = first; move < (movers[position] === CHANCE ? firsts[position + 1] : first + 1); move++) {
      if (!isReached[targets[move]]) waiting.push(targets[move]);
      isReached[targets[move]] = 1;
    }
  }
  const { order, starts } = circuits;
  for (let circuit = 0; circuit + 1 < starts.length; circuit++) {
    if (!goesRound(graph, circuits, circuit)) continue;
    const endless = worth.endlessIn(order.subarray(starts[circuit], starts[circuit + 1]).filter((at) => isReached[at]));
    if (endless.length > 0) throw new Unsolvable("endless", endless);
  }
}

function unsolvable({ reason, positions }: Unsolvable, walk: GameWalk, deciders: Decider[]): Diagnostic {
  const stops = [...new Set(positions.map((position) => walk.stopOf(position)))];
  const decision = stops.find(({ decider }) => decider !== undefined);
  const { place: aim } = deciders[decision?.decider ?? 0];
  const places = stops.map((stop) => walk.stops.indexOf(stop));
  const end = walk.flow.loopAround(Math.min(...places), Math.max(...places));
  const loop = walk.flow.instructions[end]?.place ?? aim;
  const choice = decision?.instruction?.place ?? loop;
  const at = (place: Place): string => formatPlace(place);
  const limitIt = "a limit on the rounds: `while ... and rounds < 100`";
  switch (reason) {
    case "trap":
      return {
        message: "this loop can reach a point from which it never ends, whatever is decided",
        place: loop,
        hint: `give it a way out, such as ${limitIt}`,
      };
    case "unbounded":
      return {
        message: "this aim has no finite best value: a decider can go round for ever, and gain each time",
        place: aim,
        hint: `add a risk, a cost, or ${limitIt}`,
        notes: [`the decision is at ${at(choice)}, in the loop at ${at(loop)}`],
      };
    case "endless":
      return {
        message: "under best play this game need never end: putting off the end is as good here as any other option",
        place: choice,
        hint: `make waiting cost something, ${deciders.length > 1 ? "" : "give a `usual` choice that moves on, "}or add ${limitIt}`,
        notes: [`the loop is at ${at(loop)}, and the aim at ${at(aim)}`],
      };
    case "slow":
      return {
        message: `this loop goes round too often for best play to settle within ${withCommas(LIMITS.weighings)} weighings of a move`,
        place: loop,
        hint: LOOK_AHEAD,
      };
  }
}

/** Names the stop with the most positions, and what they differ in. */
export function crowdedIn({ positions, stops, flow }: GameWalk): Pick<Diagnostic, "place" | "notes"> {
  const counts = stops.map(() => 0);
  for (let position = 0; position < positions.count; position++) counts[positions.stopOf(position)]++;
  const stop = stops.at(counts.indexOf(counts.reduce((most, count) => Math.max(most, count), 0)));
  const names = [...new Set(stop?.kept.flatMap((slot) => flow.code.rule.slots[slot] ?? []))];
  const listed = names.map((name) => `\`${name}\``).join(", ");
  return {
    place: stop?.instruction?.place,
    notes:
      names.length > 0
        ? [`there is a position for each ${names.length > 1 ? "combination" : "value"} of ${listed}`]
        : [],
  };
}

function tooLarge(walk: GameWalk, aim: Decider): Diagnostic {
  const { place = aim.place, notes } = crowdedIn(walk);
  return {
    message: `this game is too large for best play, whose limits are ${withCommas(LIMITS.positions)} positions (fewer if they are large) and ${withCommas(LIMITS.moves)} moves between them`,
    place,
    hint: `${LOOK_AHEAD}; or end the game where a number stops mattering, or keep a count in place of a list`,
    notes,
  };
}
