// Solves the part of a rule in which a list of rolls or cards lives, without listing what the list can be. That part
// is run once on unknown dice, and only what comes out of it is worked out. Where that cannot be done, or a fault can
// be reached, it gives nothing, and the solver lists the outcomes.
import type { Measure } from "../../../language/core.ts";
import { Fault } from "../../../language/fault.ts";
import { Budget, Exhausted, type Rival } from "../budget.ts";
import type { KnownDice } from "../chances.ts";
import { evaluateAll, type Frame, PlacedFault } from "../evaluate.ts";
import type { Flow } from "../flow.ts";
import { memoryOf } from "../heap.ts";
import type { Pmf } from "../pmf.ts";
import { type Formula, Formulas, Inexpressible, inexpressible } from "./formula.ts";
import { type MeasurePart, unrollMeasure } from "./measures.ts";
import { Memory } from "./memory.ts";
import { FormulaOdds } from "./odds.ts";
import { outcomesWhere } from "./outcomes.ts";
import { DiceBox, Rolls } from "./rolls.ts";
import { type Open, Unknowns } from "./unknowns.ts";
import { type Solver, Unroller, type Way } from "./unroll.ts";

/** Where a state comes out. With the trials that end, these make up all of it. */
export interface Passage extends Pmf<{ position: number; frame: Frame }> {
  /** For the trials that end, each measure by itself. */
  measures?: MeasurePart[];
}

export interface PassageOptions {
  /** Lists with no more outcomes than this are listed. */
  fewWays: number;
  /** Solves the whole case by listing. */
  listing?: Rival;
}

/** Lists with no more outcomes than this are as quickly listed. */
export const FEW_WAYS = 200;
/** Running the rules once may cost this share of the case's limit. So may all failures, before no more is tried. */
const VENTURED = 1 / 15;
/** Working the formulas out may cost this many states for each outcome that it spares, and some to begin with. */
const WORTH = { each: 5, first: 5000 };
/** A roll is given up on once its failures have cost this many states. */
const PATIENCE = 500;
/** The states that listing is given where it goes first. */
const FIRST_TURN = 500_000;
/** A loop that has drawn this many cards has shown what it does with them. If no list follows, listing need not wait. */
const LONG_DRAW = 8;

export class Passages {
  /** The most dice and cards that any passage has had. */
  mostDice = 0;
  private readonly solver: Solver;
  private readonly fewWays: number;
  private readonly f: Formulas;
  private readonly odds: FormulaOdds;
  private readonly box: DiceBox;
  /** What has been spent in vain, by position and the numbers that it was given. */
  private readonly failures = new Map<Flow, Map<string, number>>();
  /** Of what formulas have cost, the part that the case has been charged. */
  private paid = 0;
  /** The part spent in vain. It has a limit of its own, so that listing can still solve all that it could without. */
  private wasted = 0;
  /** Until it has had its one turn to go first. */
  private listingFirst: Rival | undefined;

  constructor(solver: Solver, dice: KnownDice, { fewWays, listing }: PassageOptions) {
    this.solver = solver;
    this.fewWays = fewWays;
    this.listingFirst = fewWays > 0 ? listing : undefined;
    this.f = new Formulas(new Budget(0, listing));
    this.odds = new FormulaOdds(this.f);
    this.box = new DiceBox(this.odds, dice, solver.machine.budget);
  }

  /** `measures` are given for the trial. The frame holds the live slots alone. */
  passage(flow: Flow, position: number, frame: Frame, measures?: Measure[]): Passage | undefined {
    const { budget, constants } = this.solver.machine;
    const failures = memoryOf(this.failures, flow);
    const operands = evaluateAll(flow.instructions[position]?.operands ?? [], frame, constants);
    const key = [position, ...operands.filter((operand) => typeof operand === "number")].join();
    const failed = failures.get(key) ?? 0;
    if (failed >= PATIENCE || this.wasted > budget.limit * VENTURED) return undefined;

    const own = this.f.budget;
    // A rule that is called on the way may have a passage of its own, which is paid for there.
    const [before, outerLimit] = [own.spent - this.paid - this.wasted, own.limit];
    const most = own.spent + budget.limit - Math.max(budget.spent, this.wasted);
    let passage: Passage | undefined;
    try {
      own.limit = Math.min(most, own.spent + budget.limit * VENTURED);
      passage = this.solved(flow, position, frame, measures, most);
    } catch (error) {
      if (![Inexpressible, Exhausted, Fault, PlacedFault].some((kind) => error instanceof kind)) throw error;
    }
    own.limit = outerLimit;
    const spent = own.spent - this.paid - this.wasted - before;
    if (passage) {
      this.paid += spent;
      budget.spend(spent);
    } else {
      this.wasted += spent;
      failures.set(key, failed + Math.max(spent, PATIENCE / 8));
    }
    return passage;
  }

  private offerListing(rolls: Rolls): void {
    if (rolls.areFew || !rolls.areLikelyQuickerListed) return;
    this.listingFirst?.(FIRST_TURN);
    this.listingFirst = undefined;
  }

  private solved(flow: Flow, from: number, frame: Frame, measures: Measure[] | undefined, most: number): Passage {
    const { f, odds } = this;
    const { rules } = this.solver.machine.program;
    const u = new Unknowns(f);
    const rolls = new Rolls(u, this.box, this.fewWays);
    const unroller = new Unroller(u, rolls, this.solver);
    const end = flow.instructions.length;
    const liveIn = (way: Way): Open[] => flow.liveAt(way.position).map((slot) => way.frame[slot]);
    let stops = 0;
    const isOver = (way: Way): boolean => {
      const { is, next } = flow.instructions[way.position];
      if (is === "round" && rolls.cards >= LONG_DRAW && Math.max(...flow.code.lists) < way.position)
        this.offerListing(rolls);
      // A list that has not begun by the end of this pass of the loop is not waited for.
      const isDue = rolls.ways > 1 || (is === "round" && next <= from);
      return stops++ > 0 && isDue && !way.memory.holdsOpenList(liveIn(way));
    };
    const start = { position: from, frame: frame.slice(), memory: new Memory(u), tests: [] };
    const rollsLater = measures?.some(({ when, value }) =>
      [when, value].some((each) => each && rules[each.rule].rolls),
    );
    const lastRoll = rollsLater ? end : flow.instructions.findLastIndex(({ stops }) => stops);
    const ways = unroller.run(flow, start, end, isOver, lastRoll);
    const reaches = (way: Way): Formula => (ways.length > 1 ? f.all(way.tests) : f.one);
    const unresolved = rolls.takeUnresolved();
    // Measures that roll pools of their own are solved for each way in which the trial ends, if no list is in that.
    const deals = ({ value }: Measure): boolean => this.solver.machine.codeOf(value.rule).lists.size > 0;
    const isMeasured = (way: Way): boolean =>
      way.position === end && (from === end || !measures?.some(deals) || way.memory.holdsOpenList(liveIn(way)));
    const last = measures && ways.find(isMeasured);
    const parts = last && measures.map((measure) => unrollMeasure(unroller, last, reaches(last), measure));
    if (rolls.areFew) inexpressible();
    this.offerListing(rolls);

    f.budget.limit = Math.min(most, f.budget.spent + WORTH.first + WORTH.each * rolls.ways);
    for (const faults of new Set(unroller.faults)) if (odds.of(u.arranged(faults)).values.includes(1)) inexpressible();
    const passage: Passage = { values: [], chances: [], unresolved };
    for (const way of ways.filter((each) => each !== last)) {
      const { position } = way;
      const { values, chances } = outcomesWhere(odds, way.memory, reaches(way), liveIn(way), 1 - unresolved);
      values.forEach((live, at) => {
        const after: Frame = [];
        for (const [place, slot] of flow.liveAt(position).entries()) after[slot] = live[place];
        passage.values.push({ position, frame: after });
        passage.chances.push(chances[at]);
      });
    }
    passage.measures = parts?.map((part) => part(odds, 1 - unresolved));
    this.mostDice = Math.max(this.mostDice, rolls.dice);
    return passage;
  }
}
