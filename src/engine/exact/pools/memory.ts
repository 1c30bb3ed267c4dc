// What the lists and records hold along one way through a rule. The objects themselves are never changed: they only
// name their contents, so that two ways can go apart and be joined again.
import { type FieldKey, type GameRecord, isRecord, isTable, type Value } from "../../../language/values.ts";
import { checkDrawable } from "../../runtime/odds.ts";
import { COST } from "../budget.ts";
import { isChangeable } from "../heap.ts";
import { type Element, isSure, picked, possible, sure } from "./elements.ts";
import { type DiceSource, type Formula, inexpressible } from "./formula.ts";
import { joined } from "./joining.ts";
import { isRemovedIf } from "./removals.ts";
import { isSettled, OneOf, type Open, optionsOf, present, type Unknowns } from "./unknowns.ts";

export type OpenFields = Record<FieldKey, Open>;

/** A list's cards in a random order, each unknown until it is read. Every way through the rule has the same order. */
export interface Shuffle {
  before: Element[];
  /** The cards in `before`, where equal neighbours are one face. */
  faces: Open[];
  source: DiceSource;
  /** The face at a place in the order. */
  faceAt(place: number): Formula;
  cardAt(place: number): Open;
  /** What was left, in its old order, after each number of draws at which that was read. */
  remainders: Map<Element[], number>;
}

/** A list that has only been taken from since it was shuffled, or since the first card was drawn from it. */
export class Deck {
  readonly shuffle: Shuffle;
  /** For the first places of the order, whether that card has been taken. */
  readonly taken: Formula[];
  /** Otherwise what is left lies as it did before. */
  readonly isShuffled: boolean;

  constructor(shuffle: Shuffle, taken: Formula[], isShuffled: boolean) {
    this.shuffle = shuffle;
    this.taken = taken;
    this.isShuffled = isShuffled;
  }
}

export type Holdings = Element[] | Deck | OpenFields;

/** The contents of a deck whose order has gone to a shuffled copy. Nothing may read it again. */
const GIVEN_AWAY: Element[] = [];
const LONGEST_LIST = 10_000;
/** A change to one of several objects is a change to each, under a test. */
const MOST_CHANGED = 8;

export class Memory {
  readonly u: Unknowns;
  /** What objects held when they were made or first read, along any way. */
  private readonly original: Map<Value, Holdings>;
  private changed: Map<Value, Holdings>;
  private isOwn = false;

  constructor(u: Unknowns, original = new Map<Value, Holdings>(), changed = new Map<Value, Holdings>()) {
    this.u = u;
    this.original = original;
    this.changed = changed;
  }

  fork(): Memory {
    this.isOwn = false;
    return new Memory(this.u, this.original, this.changed);
  }

  /** Keeps its own contents where the test holds, and otherwise takes the other's. */
  join(test: Formula, other: Memory): void {
    if (this.changed === other.changed) return;
    this.u.f.budget.spend((this.changed.size + other.changed.size) * COST.part);
    for (const object of new Set([...this.changed.keys(), ...other.changed.keys()])) {
      const [ours, theirs] = [this, other].map(({ changed }) => changed.get(object) ?? this.original.get(object));
      this.write(object, ours && theirs ? this.either(test, ours, theirs) : ((ours ?? theirs) as Holdings));
    }
  }

  newList(contents: Element[] | Deck): Value {
    const list: Value[] = [];
    // A list that is filled on one branch alone then needs no tests on its elements.
    if (Array.isArray(contents) && contents.length === 0) this.write(list, contents);
    else this.original.set(list, checked(contents));
    return list;
  }

  /** It has the keys of its fields, but not their values. */
  newRecord(fields: OpenFields): GameRecord {
    const record: GameRecord = {};
    for (const key in fields) record[key as FieldKey] = null;
    this.original.set(record, fields);
    return record;
  }

  contentsOf(object: Value): Holdings {
    present(object);
    let contents = this.changed.get(object) ?? this.original.get(object);
    if (!contents) {
      if (Array.isArray(object)) contents = checked(sure(this.u, object));
      else contents = isRecord(object) ? object : inexpressible();
      this.original.set(object, contents);
    }
    return contents === GIVEN_AWAY ? inexpressible() : contents;
  }

  fieldsOf(record: Open): OpenFields {
    return this.contentsOf(record as Value) as OpenFields;
  }

  /** To read a deck is to see its order, so it is a deck no longer. */
  elementsOf(list: Open): Element[] {
    if (list instanceof OneOf) {
      const options = optionsOf(list);
      const lists = options.map((option) => (Array.isArray(option) ? this.elementsOf(option) : []));
      const places = new Map(options.map((option, at) => [option, at]));
      return picked(this.u, lists, (values) => this.u.over(list, (option) => values[places.get(option) as number]));
    }
    if (!Array.isArray(present(list))) return inexpressible();
    const contents = this.contentsOf(list as Value);
    if (!(contents instanceof Deck)) return contents as Element[];
    const elements = this.laidOut(contents);
    this.write(list as Value, elements);
    return elements;
  }

  write(object: Value, contents: Holdings): void {
    if (!this.isOwn) {
      this.u.f.budget.spend(this.changed.size * COST.part);
      this.changed = new Map(this.changed);
      this.isOwn = true;
    }
    this.changed.set(object, checked(contents));
  }

  /** Changes the object that `target` is. The work writes to the object that it is given, and to no other. */
  change(target: Open, work: (object: Value) => Open): Open {
    if (!(target instanceof OneOf)) return work(target as Value);
    if (optionsOf(target).length > MOST_CHANGED) inexpressible();
    return this.u.over(target, (option) => {
      const object = option as Value;
      const before = this.contentsOf(object);
      const result = work(object);
      const isIt = this.u.test(target, (each) => each === object);
      this.write(object, this.either(isIt, this.contentsOf(object), before));
      return result;
    });
  }

  /** Takes the next card of a deck's order. */
  take(list: Value, { shuffle, taken, isShuffled }: Deck): Open {
    if (taken.length === shuffle.before.length) {
      if (taken.every(({ low }) => low === 1)) checkDrawable([]);
      inexpressible();
    }
    this.u.f.budget.spend(taken.length * COST.product);
    this.write(list, new Deck(shuffle, [...taken, this.u.f.one], isShuffled));
    return shuffle.cardAt(taken.length);
  }

  /** What is left of a deck, in the order that nobody has seen. */
  reshuffled(list: Value, { shuffle, taken }: Deck): Value {
    this.write(list, GIVEN_AWAY);
    return this.newList(new Deck(shuffle, taken, true));
  }

  /** Whether it has read or taken from any deck of the memory that it was forked from. */
  hasUsedDecksOf(before: Memory): boolean {
    return [...this.changed].some(([object, now]) => {
      const then = before.changed.get(object) ?? before.original.get(object);
      return then instanceof Deck && then !== now;
    });
  }

  /** Whether some list among these values, or inside them, is not settled. */
  holdsOpenList(values: Open[]): boolean {
    const [outside, inside] = [new Set(values), new Set<Open>()];
    for (const seen of [outside, inside])
      for (const value of seen) {
        this.u.f.budget.spend(COST.part);
        if (!isSettled(value) && seen === inside) return true;
        if (value instanceof OneOf) {
          if (optionsOf(value).some(Array.isArray)) return true;
          for (const option of value.options) seen.add(option);
        }
        if (!isSettled(value) || !isChangeable(value) || isTable(value)) continue;
        const contents = this.contentsOf(value);
        if (contents instanceof Deck || (Array.isArray(contents) && !contents.every(isSure))) return true;
        if (Array.isArray(contents)) for (const element of contents) inside.add(element.value);
        else for (const field of Object.values(contents)) seen.add(field);
      }
    return false;
  }

  private laidOut({ shuffle, taken, isShuffled }: Deck): Element[] {
    const { f } = this.u;
    if (isShuffled) {
      const cards = shuffle.before.map((_, place) => ({
        has: f.not(taken[place] ?? f.zero),
        value: shuffle.cardAt(place),
      }));
      return possible([...cards.slice(taken.length), ...cards.slice(0, taken.length)]);
    }
    const left = possible(
      shuffle.faces.flatMap((value, face) => {
        const gone = f.total(taken.map((test, place) => f.all([test, f.equals(shuffle.faceAt(place), face)])));
        const count = shuffle.source.weights[face];
        return Array.from({ length: count }, (_, at) => ({ has: f.atLeastZero(f.sum(at, [gone], [-1])), value }));
      }),
    );
    if (taken.every(({ low }) => low === 1)) shuffle.remainders.set(left, taken.length);
    return left;
  }

  private either(test: Formula, yes: Holdings, no: Holdings): Holdings {
    const { u } = this;
    if (yes === GIVEN_AWAY || no === GIVEN_AWAY) return GIVEN_AWAY;
    if (yes === no || isRemovedIf(test, yes, no)) return yes;
    if (isRemovedIf(u.f.not(test), no, yes)) return no;
    if (!(yes instanceof Deck || Array.isArray(yes))) {
      const fields: OpenFields = {};
      for (const key of Object.keys(yes) as FieldKey[]) fields[key] = u.either(test, yes[key], (no as OpenFields)[key]);
      return fields;
    }
    const sides = [yes, no as Element[] | Deck];
    const deck = sides.find((side) => side instanceof Deck);
    const taken = sides.map((side) => {
      if (side instanceof Deck) return side.shuffle === deck?.shuffle ? side.taken : undefined;
      return side === deck?.shuffle.before && !deck.isShuffled ? [] : undefined;
    });
    const [ours, theirs] = taken;
    if (deck && ours && theirs) {
      const tests = Array.from({ length: Math.max(ours.length, theirs.length) }, (_, place) =>
        joined(u.f, test, ours[place] ?? u.f.zero, theirs[place] ?? u.f.zero),
      );
      return new Deck(deck.shuffle, tests, deck.isShuffled);
    }
    const lists = sides.map((side) => (side instanceof Deck ? this.laidOut(side) : side));
    return picked(u, lists, ([first, second]) => u.either(test, first, second));
  }
}

/** Longer lists are left to the solver, which holds them to the limits. */
function checked<T extends Holdings>(contents: T): T {
  return Array.isArray(contents) && contents.length > LONGEST_LIST ? inexpressible() : contents;
}
