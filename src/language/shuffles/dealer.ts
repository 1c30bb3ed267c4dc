// The rules that handle face-down cards. A card is a record that points to its pile, a plain list of the faces that its
// cards may have, and it draws its face from there when it is turned up. Every list that holds the card then sees that.
import type { Expression, Rule } from "../core.ts";
import { ANY, BOOLEAN, type Kinds, LIST, NAME, NONE, NUMBER, NUMERIC, RECORD, WHOLE } from "../kinds.ts";
import type { Place } from "../source.ts";
import { CARD, type FieldKey, fieldName } from "../values.ts";
import { type CoreOperand, type LocalExpression, termOf, Writer } from "./writer.ts";

/** What `find` gives when there is no such card, and when only turning cards up could tell where it is. */
export const [MISSING, HIDDEN] = [-1, -2];

const SHOWS_PART =
  "these are only some of a shuffle's unseen cards, and mixing them anew would show deciders which; " +
  "they are in random order already, so take them as they lie, or deal the others face up with `draw`";

interface Routine {
  takes: Kinds[];
  gives: Kinds;
  write(dealer: Dealer, writer: Writer, ...args: LocalExpression[]): CoreOperand;
}

const as = (local: LocalExpression, kinds: Kinds): LocalExpression => ({ ...local, kinds });
const field = (card: LocalExpression, key: FieldKey, kinds: Kinds): Expression => ({
  is: "field",
  record: as(card, RECORD),
  key,
  kinds,
});
const pileOf = (card: LocalExpression): Expression => field(card, CARD.pile, LIST);
const both = (test: Expression, yes: Expression): Expression => ({
  is: "choice",
  test,
  yes,
  no: termOf(false),
  kinds: BOOLEAN,
});
const isKind = (w: Writer, value: LocalExpression, kinds: Kinds): Expression => w.test("isKind", value, kinds);
const isCard = (w: Writer, cell: LocalExpression): Expression =>
  both(isKind(w, cell, RECORD), w.test("hasField", fieldName(CARD.pile), as(cell, RECORD)));
const isDown = (w: Writer, cell: LocalExpression): Expression =>
  both(isCard(w, cell), w.test("not", w.test("identical", field(cell, CARD.pile, LIST | NONE), null)));

function setField(w: Writer, card: LocalExpression, key: FieldKey, value: CoreOperand): void {
  w.emit({ is: "setField", record: as(card, RECORD), key, value: termOf(value), place: w.place });
}

const ROUTINES = {
  /** A shuffle whose result is a pile. */
  pile: {
    takes: [LIST],
    gives: LIST,
    write(dealer, w, cards) {
      const pile = w.hold(w.apply("copyFlat", LIST, cards));
      dealer.arrange(w, pile);
      return pile;
    },
  },
  /** A shuffle whose result is face down. */
  shuffle: {
    takes: [LIST],
    gives: LIST,
    write(dealer, w, cards) {
      const pile = dealer.call(w, "pile", cards);
      return w.map(pile, () => ({ is: "record", keys: [CARD.pile, CARD.face], values: [pile, termOf(null)] }));
    },
  },
  /** What a cell of a list holds, turned up if need be. */
  faceOf: {
    takes: [ANY],
    gives: ANY,
    write(_, w, cell) {
      w.when(w.test("not", isCard(w, cell)), () => w.return(cell));
      w.when(isDown(w, cell), () => {
        setField(w, cell, CARD.face, w.draw(pileOf(cell)));
        setField(w, cell, CARD.pile, null);
      });
      return field(cell, CARD.face, ANY);
    },
  },
  /** Leaves a position that is not there for the designer's own operation to refuse. */
  turn: {
    takes: [LIST, WHOLE],
    gives: NONE,
    write(dealer, w, list, at) {
      const isThere = both(
        w.test("less", at, w.length(list)),
        w.test("atMost", w.apply("negate", WHOLE, at), w.length(list)),
      );
      w.when(isThere, () => {
        const cell = w.hold(w.apply("item", ANY, list, at));
        w.when(isCard(w, cell), () => w.change("setItem", list, at, dealer.call(w, "faceOf", cell)));
      });
      return null;
    },
  },
  turnAll: {
    takes: [LIST],
    gives: NONE,
    write(dealer, w, list) {
      w.forEach(list, (_, at) => dealer.call(w, "turn", list, at));
      return null;
    },
  },
  draw: {
    takes: [LIST],
    gives: ANY,
    write(dealer, w, list) {
      return dealer.call(w, "faceOf", w.draw(list));
    },
  },
  /** Whether there is an order to give away. */
  hides: {
    takes: [LIST],
    gives: BOOLEAN,
    write(_, w, list) {
      w.forEach(list, (cell) =>
        w.when(both(isDown(w, cell), w.test("greater", w.length(pileOf(cell)), 1)), () => w.return(true)),
      );
      return false;
    },
  },
  /** The position of the first such card. A card that cannot be it stays face down. */
  find: {
    takes: [LIST, ANY, BOOLEAN],
    gives: WHOLE,
    write(dealer, w, list, sought, mayTurn) {
      w.forEach(list, (cell, at) => {
        const isOther = w.hold(both(isDown(w, cell), w.test("not", w.test("contains", sought, pileOf(cell)))));
        w.when(w.test("not", isOther), () => {
          w.when(both(isDown(w, cell), w.test("not", mayTurn)), () => w.return(HIDDEN));
          dealer.call(w, "turn", list, at);
          w.when(w.test("equal", w.apply("item", ANY, list, at), sought), () => w.return(at));
        });
      });
      return MISSING;
    },
  },
  /** A plain list of the same cards, in an order that means nothing. */
  contents: {
    takes: [LIST, BOOLEAN],
    gives: LIST,
    write(dealer, w, list, mayShow) {
      const [faces, parts] = [w.newList(), w.newList()];
      w.forEach(list, (cell) => {
        const isNew = w.hold(isDown(w, cell));
        w.when(
          isNew,
          () => {
            w.forEach(parts, (part) =>
              w.when(w.test("identical", as(part, LIST), pileOf(cell)), () => w.assign(isNew, false)),
            );
            w.when(isNew, () => {
              const part = dealer.call(w, "setApart", list, pileOf(cell), mayShow);
              w.change("append", parts, part);
              w.change("extend", faces, part);
            });
          },
          () => w.change("append", faces, dealer.call(w, "faceOf", cell)),
        );
      });
      return faces;
    },
  },
  /** Gives a list's cards from one pile a pile of their own. That settles which cards they are, but not which is where. */
  setApart: {
    takes: [LIST, LIST, BOOLEAN],
    gives: LIST,
    write(dealer, w, list, pile, mayShow) {
      const [part, count] = [w.newList(), w.hold(0)];
      w.forEach(list, (cell) =>
        w.when(isDown(w, cell), () => {
          const twice =
            "a list holds one face-down card of this shuffle twice, and so cannot be counted unseen; shuffle last";
          w.refuseIf(w.test("identical", pileOf(cell), part), twice);
          w.when(w.test("identical", pileOf(cell), pile), () => {
            setField(w, cell, CARD.pile, part);
            w.assign(count, w.apply("next", WHOLE, count));
          });
        }),
      );
      // The smaller side is drawn, which has fewer ways to come out.
      const [from, to] = [w.hold(pile), w.hold(part)];
      const others = w.hold(w.apply("subtract", WHOLE, w.length(pile), count));
      w.refuseIf(both(w.test("not", mayShow), w.test("greater", others, 0)), SHOWS_PART);
      w.when(w.test("less", others, count), () => {
        w.change("extend", part, pile);
        w.change("repeatInPlace", pile, 0);
        for (const [slot, value] of [
          [from, part],
          [to, pile],
          [count, others],
        ])
          w.assign(slot, value);
      });
      w.repeatWhile(w.test("less", w.length(to), count), () => {
        w.change("append", to, w.draw(from));
        dealer.arrange(w, to);
      });
      return part;
    },
  },
  /** Puts the first so many elements in a standard order, so that states that differ only in that order are one. */
  arrange: {
    takes: [LIST, WHOLE],
    gives: NONE,
    write(dealer, w, list, count) {
      const head = w.slice(list, null, count);
      const ranks = w.map(head, (item) => {
        const rank = dealer.call(w, "ranks", item);
        // Of those that rank alike, the ones that are equal must lie together.
        w.change("append", rank, w.apply("indexOf", WHOLE, head, item));
        return rank;
      });
      w.forEach(w.hold(w.apply("sortedBy", LIST, head, ranks, false)), (item, at) =>
        w.change("setItem", list, at, item),
      );
      return null;
    },
  },
  /** Numbers that stand for a value, or for each thing directly in it. */
  ranks: {
    takes: [ANY],
    gives: LIST,
    write(dealer, w, item) {
      const rankOf = (part: Expression): LocalExpression => dealer.call(w, "rank", part);
      w.when(isKind(w, item, LIST), () => w.return(w.map(as(item, LIST), rankOf)));
      w.when(isCard(w, item), () => w.return({ is: "list", items: [termOf(Number.MIN_SAFE_INTEGER)] }));
      w.when(isKind(w, item, RECORD), () => {
        const names = w.hold(w.apply("fieldNames", LIST, as(item, RECORD)));
        w.return(w.map(names, (name) => rankOf(w.apply("namedField", ANY, as(item, RECORD), as(name, NAME), ""))));
      });
      return { is: "list", items: [rankOf(item)] };
    },
  },
  rank: {
    takes: [ANY],
    gives: NUMERIC,
    write(dealer, w, value) {
      const names: Expression = { is: "list", items: (dealer.names ?? []).map(termOf) };
      w.when(isKind(w, value, NUMBER | BOOLEAN), () => w.return(as(value, NUMERIC)));
      w.when(both(isKind(w, value, NAME), w.test("contains", as(value, NAME), names)), () =>
        w.return(w.apply("indexOf", WHOLE, names, as(value, NAME))),
      );
      return -1;
    },
  },
} satisfies Record<string, Routine> as Record<RoutineName, Routine>;

type RoutineName =
  | "pile"
  | "shuffle"
  | "faceOf"
  | "turn"
  | "turnAll"
  | "draw"
  | "hides"
  | "find"
  | "contents"
  | "setApart"
  | "arrange"
  | "ranks"
  | "rank";

const TOLD: Partial<Record<RoutineName, Rule["dealer"]>> = {
  pile: "shuffles",
  shuffle: "shuffles",
  faceOf: "turns",
  arrange: "arranges",
};

/** Writes each rule when it is first called. They are numbered on from the program's own. */
export class Dealer {
  readonly rules: Rule[] = [];
  /** The names that cards may have, in their standard order. Without them, nothing is arranged. */
  readonly names: string[] | undefined;
  private readonly first: number;
  private readonly numbers = new Map<RoutineName, number>();
  private readonly place: Place;

  constructor(first: number, place: Place, names?: string[]) {
    this.first = first;
    this.place = place;
    this.names = names;
  }

  call(writer: Writer, name: RoutineName, ...operands: CoreOperand[]): LocalExpression {
    return writer.call(this.numberOf(name), ROUTINES[name].gives, ...operands);
  }

  numberOf(name: RoutineName): number {
    return this.numbers.get(name) ?? this.write(name);
  }

  arrange(writer: Writer, list: Expression, count = writer.length(list)): void {
    if (this.names) this.call(writer, "arrange", list, count);
  }

  private write(name: RoutineName): number {
    const { takes, write } = ROUTINES[name];
    const writer = new Writer({ slots: [], body: [] }, this.place);
    const args = takes.map((kinds) => writer.variable(kinds));
    const body = writer.block(() => writer.return(write(this, writer, ...args)));
    const flags = { rolls: false, sealed: false, sealedResult: false, dealer: TOLD[name] ?? "handles" };
    const number = this.first + this.rules.push({ name, slots: writer.slots, arity: args.length, body, ...flags }) - 1;
    this.numbers.set(name, number);
    return number;
  }
}
