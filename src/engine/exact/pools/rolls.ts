// Chance statements as unknown dice and cards.
import type { Chance } from "../../../language/core.ts";
import { bindDice, type Dice } from "../../../language/dice.ts";
import type { Value } from "../../../language/values.ts";
import { poolOf } from "../../runtime/roll.ts";
import { type Budget, COST } from "../budget.ts";
import { type KnownDice, outcomesOf } from "../chances.ts";
import { multisets, tailOf } from "../dice/distribution.ts";
import { rolledDice } from "../dice/rolled.ts";
import type { Pmf } from "../pmf.ts";
import { type Element, isSure, sliced, sorted, valuesOf } from "./elements.ts";
import { type DiceSource, type Formula, inexpressible, type UnknownDie } from "./formula.ts";
import { Deck, type Memory, type Shuffle } from "./memory.ts";
import type { FormulaOdds } from "./odds.ts";
import { isSettled, type Open, present, type Unknowns, Whole } from "./unknowns.ts";

/** The dice of earlier stretches. The same rolls get the same dice, so that a formula met again is known again. */
export class DiceBox {
  readonly odds: FormulaOdds;
  readonly known: KnownDice;
  /** The case's own, which pays for distributions that outlast a stretch. */
  readonly budget: Budget;
  private readonly sources = new WeakMap<Pmf<Value>, DiceSource>();
  private readonly dice = new Map<DiceSource, Map<string, UnknownDie[]>>();

  constructor(odds: FormulaOdds, known: KnownDice, budget: Budget) {
    this.odds = odds;
    this.known = known;
    this.budget = budget;
  }

  /** One independent die, or a sorted pool of several. */
  diceFor(pmf: Pmf<Value>, size: number, turn: number): UnknownDie[] {
    const single = this.sources.get(pmf) ?? this.odds.diceWith(pmf.chances);
    this.sources.set(pmf, single);
    const made = this.dice.get(single) ?? new Map<string, UnknownDie[]>();
    this.dice.set(single, made);
    const source: DiceSource = size === 1 ? single : { ...single, is: "pool", size };
    const dice = made.get(`${turn} ${size}`) ?? Array.from({ length: size }, (_, index) => ({ source, index, turn }));
    made.set(`${turn} ${size}`, dice);
    return dice;
  }
}

const LARGEST_POOL = 1000;
/** With more rolls than this beside its lists, it is a whole fight, which is better followed state by state. */
const MOST_UNLISTED = 30;
const MORE_WHEN_REROLLED = 25;
/** Many rolls come to the same tally, and listing merges them as it goes. */
const MORE_WHEN_TALLIED = 25;
const FEW_KINDS = 20;

export class Rolls {
  /** About how many outcomes the lists would have if each were listed. */
  ways = 1;
  /** How many dice have been rolled and cards turned up. */
  dice = 0;
  /** How often a deck has been taken from or shuffled again. */
  cards = 0;
  /** Whether rolls have gone into the fields of a record. */
  areTallied = false;
  /** Whether anything unknown has gone into a list. */
  private areListed = false;
  /** Whether a card has been drawn on only some ways. */
  areDrawnInDoubt = false;
  private readonly u: Unknowns;
  private readonly box: DiceBox;
  private readonly fewWays: number;
  private readonly shuffles = new Map<Value, Shuffle>();
  private readonly made: Shuffle[] = [];
  private turn = 0;
  private unresolved = 0;
  /** How many outcomes each roll has had since something last went into a list. */
  private readonly loose: number[] = [];

  constructor(u: Unknowns, box: DiceBox, fewWays: number) {
    this.u = u;
    this.fewWays = fewWays;
    this.box = box;
  }

  /** Whether it would be as quick to list the outcomes. */
  get areFew(): boolean {
    return this.ways <= this.fewWays * (this.areTallied ? MORE_WHEN_TALLIED : 1);
  }

  get areFewIfAllListed(): boolean {
    return this.loose.reduce((ways, outcomes) => ways * outcomes, this.ways) <= this.fewWays;
  }

  /** Cards of a few kinds that are drawn until something happens, and kept in no list, give formulas nothing to merge. */
  get areLikelyQuickerListed(): boolean {
    return this.areDrawnInDoubt && !this.areListed && this.made.every(({ faces }) => faces.length <= FEW_KINDS);
  }

  /** Something unknown has gone into a list, and is taken to be made of the latest rolls. */
  noteListed(): void {
    this.areListed = true;
    for (const outcomes of this.loose.splice(0)) this.ways *= outcomes;
  }

  /** What rolls that explode have left out since this was last asked. */
  takeUnresolved(): number {
    const { unresolved } = this;
    this.unresolved = 0;
    return unresolved;
  }

  roll(memory: Memory, chance: Chance, operands: Open[]): Open {
    const { u, box } = this;
    const outcomeOf = (values: Open[]): Open =>
      this.outcome(outcomesOf(chance, values as Value[], box.known, box.budget));
    switch (chance.of) {
      case "dice":
      case "stored":
        // Rerolling some dice of a small pool, as in Yahtzee, is done sooner for each pool in turn.
        if (chance.pool && !operands.every(isSettled) && this.ways < this.fewWays * MORE_WHEN_REROLLED) inexpressible();
        return u.overAll(operands, (values) => {
          values.forEach(present);
          if (!chance.pool) return outcomeOf(values);
          const dice = chance.of === "dice" ? bindDice(chance.notation, values as number[]) : poolOf(values[0]);
          return memory.newList(this.pool(dice));
        });
      case "chance":
        return u.overAll(operands, outcomeOf);
      case "choose": {
        const [list, weights] = operands.map((operand) => valuesOf(memory.elementsOf(operand)));
        return weights?.every(isSettled) === false ? inexpressible() : outcomeOf([list, weights] as Value[]);
      }
      case "draw":
        return memory.change(operands[0], (list) => {
          const contents = memory.contentsOf(list);
          const deck = contents instanceof Deck ? contents : this.deckOf(list, contents as Element[]);
          this.ways *= deck.shuffle.faces.length;
          return this.take(memory, list, deck);
        });
      case "shuffled": {
        const [list] = operands;
        const contents = Array.isArray(list) && memory.contentsOf(list);
        if (contents instanceof Deck) {
          this.cards++;
          return memory.reshuffled(list as Value, contents);
        }
        const shuffle = this.shuffleOf(this.gathered(memory.elementsOf(list)));
        let count = 0;
        for (const alike of shuffle.source.weights) for (let at = 1; at <= alike; at++) this.ways *= ++count / at;
        return memory.newList(count > 0 ? new Deck(shuffle, [], true) : []);
      }
      case "decision":
        return inexpressible();
      default:
        return chance satisfies never;
    }
  }

  take(memory: Memory, list: Value, deck: Deck): Open {
    this.cards++;
    return memory.take(list, deck);
  }

  /** One of some outcomes. */
  outcome(pmf: Pmf<Value>): Open {
    this.leaveOut(pmf.unresolved);
    if (this.loose.push(pmf.values.length) > MOST_UNLISTED) inexpressible();
    return this.rolled(pmf, 1)[0];
  }

  private rolled(pmf: Pmf<Value>, size: number): Open[] {
    if (pmf.values.length === 0) inexpressible();
    this.dice += size;
    return this.box.diceFor(pmf, size, this.turn++).map(this.u.showing(pmf.values));
  }

  private leaveOut(chance: number): void {
    this.unresolved += chance - this.unresolved * chance;
  }

  /** The kept dice, highest first. */
  private pool(dice: Dice): Element[] {
    const { u, box } = this;
    const { f } = u;
    if (dice.count === 0) return [];
    if (dice.count > LARGEST_POOL) inexpressible();
    const { kinds, counts } = rolledDice(dice, tailOf(box.budget), box.budget);
    this.leaveOut(counts.unresolved);
    const [way] = this.rolled({ ...counts, values: [...counts.values.keys()] }, 1);
    const all = kinds.flatMap((kind, at): Element[] => {
      const count = u.formulaOf(u.overValues(way, (each) => counts.values[each as number][at]));
      if (count.high > LARGEST_POOL) inexpressible();
      // The dice that are always there can come sorted. Those that explosions add come one by one.
      const falling = { ...kind, values: kind.values.toReversed(), chances: kind.chances.toReversed() };
      const values = count.low > 0 ? this.rolled(falling, count.low) : [];
      while (values.length < count.high) values.push(...this.rolled(falling, 1));
      return values.map((value, place) => ({ has: f.atLeastZero(f.total([count], -place - 1)), value }));
    });
    const ranks = (): Formula[][] => all.map(({ value }) => [u.formulaOf(value)]);
    const highestFirst = kinds.length === 1 && all.every(isSure) ? all : sorted(u, all, ranks(), true);
    const { keepHighest, keepLowest, dropHighest, dropLowest } = dice;
    let kept = sliced(u, highestFirst, dropHighest ?? null, keepHighest ?? (dropLowest ? -dropLowest : null), null);
    if (keepLowest !== undefined) kept = keepLowest > 0 ? sliced(u, highestFirst, -keepLowest, null, null) : [];
    this.ways *= multisets(kinds[0].values.length, Math.min(dice.count, kept.length)) * counts.values.length;
    return kept;
  }

  /** Branches that each begin to draw from a list share one order, so that they can be joined again. */
  private deckOf(list: Value, elements: Element[]): Deck {
    const known = this.shuffles.get(list);
    const shuffle = known?.before === elements ? known : this.shuffleOf(elements);
    this.shuffles.set(list, shuffle);
    return new Deck(shuffle, [], false);
  }

  /** If these are all the cards of an earlier shuffle, they are put back in the order that they had before it. */
  private gathered(elements: Element[]): Element[] {
    const { u } = this;
    if (elements.every((each) => isSure(each) && isSettled(each.value))) return elements;
    const identityOf = (card: Open): unknown => (card instanceof Whole ? card.formula : card);
    const given = new Set(elements);
    const isAllOf = ({ before, remainders, cardAt }: Shuffle): boolean => {
      u.f.budget.spend(elements.length * COST.entry);
      const [left, drawn] = [...remainders].find(([each]) => each.every((card) => given.has(card))) ?? [
        [],
        before.length,
      ];
      const others = elements.filter((each) => !left.includes(each));
      if (elements.length !== left.length + drawn || others.length !== drawn || !others.every(isSure)) return false;
      const missing = new Set(others.map((_, place) => identityOf(cardAt(place))));
      return others.every(({ value }) => missing.delete(identityOf(value)));
    };
    return this.made.findLast(isAllOf)?.before ?? elements;
  }

  private shuffleOf(before: Element[]): Shuffle {
    const { f } = this.u;
    f.budget.spend(before.length * COST.part);
    const faces: Open[] = [];
    const weights: number[] = [];
    for (const card of valuesOf(before)) {
      if (faces.length > 0 && faces.at(-1) === card) weights[weights.length - 1]++;
      else weights[faces.push(card) - 1] = 1;
    }
    const source: DiceSource = { is: "deck", weights, size: before.length, from: 0, mask: 1 };
    const dice: UnknownDie[] = [];
    let lastCards = -1;
    const dieAt = (index: number): UnknownDie => {
      // Cards that are turned up together have one turn.
      if (!dice[index] && lastCards !== this.cards) [lastCards, this.turn] = [this.cards, this.turn + 1];
      if (!dice[index]) this.dice++;
      dice[index] ??= { source, index, turn: this.turn };
      return dice[index];
    };
    const [card, column] = [this.u.showing(faces), f.column([...faces.keys()])];
    const turned: Open[] = [];
    const cardAt = (at: number): Open => {
      turned[at] ??= card(dieAt(at));
      return turned[at];
    };
    const faceAt = (at: number): Formula => f.die(dieAt(at), column);
    const shuffle = { before, faces, source, faceAt, cardAt, remainders: new Map() };
    this.made.push(shuffle);
    return shuffle;
  }
}
