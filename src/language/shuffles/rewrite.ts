// Rewrites a rule so that it turns each card up just before it looks at it.
import type { Expression, Operation, Rule, Statement, StatementOf } from "../core.ts";
import { refuse } from "../diagnostic.ts";
import { ANY, LIST, WHOLE } from "../kinds.ts";
import type { Place } from "../source.ts";
import { expressionsIn, expressionsOf, kindsOf, mapBlocks, mapExpressions, mapParts } from "../walk.ts";
import type { Cursors } from "./cursors.ts";
import { type Dealer, HIDDEN } from "./dealer.ts";
import { type Decks, isShuffle } from "./decks.ts";
import { literalOf, operandsOf } from "./terms.ts";
import type { DeckUse } from "./uses.ts";
import { type Walk, walkOf } from "./walks.ts";
import { type LocalExpression, Writer } from "./writer.ts";

const GIVES_AWAY =
  "this goes by the order of a shuffled list, which would show its cards to whoever decides next; " +
  "shuffle last, as in `shuffled([card for card in deck if ...])`, or show them with `deck = draw(deck, len(deck))`";
const REMOVES_UNSEEN =
  "`remove` takes the first such card of a shuffled list, which would show whoever decides next something of its order; " +
  "write `rest = shuffled(deck)`, remove it from `rest`, and then `deck = shuffled(rest)`";

type Step = StatementOf<"change" | "chance">;

export class Rewriter {
  /** The rules that settle cards themselves. */
  readonly turning = new Set<Rule>();
  private readonly decks: Decks;
  private readonly dealer: Dealer;
  private readonly cursors: Cursors;
  /** Only those that have to be written otherwise. */
  private readonly uses = new Map<DeckUse["by"], DeckUse[]>();
  private w: Writer;

  constructor(decks: Decks, dealer: Dealer, cursors: Cursors, place: Place) {
    this.decks = decks;
    this.dealer = dealer;
    this.cursors = cursors;
    this.w = new Writer({ slots: [], body: [] }, place);
    const turns = decks.uses.filter((use) => this.turns(use));
    for (const { rule } of turns) this.turning.add(rule);
    for (const use of turns) this.uses.set(use.by, [...(this.uses.get(use.by) ?? []), use]);
    for (const { how, place } of turns)
      if (how === "buries" || how === "owns")
        refuse(
          "this copies or compares a shuffled list, or something that holds one, and its order has to stay unseen by deciders",
          place,
          "copy first and shuffle last, as in `shuffled(copy(cards))`; `list(deck)` is a new list of the same face-down cards",
        );
  }

  rule(rule: Rule): Rule {
    this.w = new Writer(rule, this.w.place);
    const body = this.block(rule.body);
    return { ...rule, slots: this.w.slots, body };
  }

  private turns(use: DeckUse): boolean {
    const { how, lists } = use;
    if (this.decks.hasPile(lists) && (how === "pops" || how === "removes")) return true;
    if (!this.decks.hasFaceDown(lists)) return false;
    return how === "slices" ? this.decks.deals(use) : how !== "moves" && how !== "adds" && how !== "sets";
  }

  private block(block: Statement[]): Statement[] {
    return this.w.block(() => {
      for (const statement of block) this.statement(statement);
    });
  }

  private statement(written: Statement): void {
    const { w, dealer, decks } = this;
    const uses = this.uses.get(written) ?? [];
    const walk = walkOf(written);
    if (walk) for (const use of uses) this.beforeWalk(walk, use);
    const statement = mapExpressions(written, (each) => this.expression(each));
    if ("place" in statement && statement.place) w.place = statement.place;
    if (statement.is === "return") w.emit({ ...statement, value: this.prepared([statement.value], uses)[0] });
    else if (statement.is !== "change" && statement.is !== "chance")
      w.emit(mapBlocks(statement, (each) => this.block(each)));
    else if (isShuffle(statement)) {
      const routine = decks.hasFaceDown([decks.sites.madeBy(written)]) ? "shuffle" : "pile";
      const operands = this.prepared(statement.operands, uses);
      w.emit({ is: "call", rule: dealer.numberOf(routine), operands, slot: statement.slot, place: w.place });
    } else if (statement.is === "change" && (statement.name === "append" || statement.name === "extend")) {
      const isBag = dealer.names && !statement.gathers && decks.areBags(decks.sites.of(expressionsOf(written)[0]));
      const [list, added] = statement.operands;
      const held = isBag ? w.settle(list) : list;
      w.emit({ ...statement, operands: [held, added] });
      if (isBag) dealer.arrange(w, held);
    } else this.step({ ...statement, operands: this.prepared(statement.operands, uses) }, uses.at(0));
  }

  private beforeWalk({ list }: Walk, use: DeckUse): void {
    this.w.place = use.place;
    if (use.how === "counts") this.w.assign(list as LocalExpression, this.contents(list, use));
    else this.guard(list, use);
  }

  private step(statement: Step, use: DeckUse | undefined): void {
    const { w, dealer, decks } = this;
    const [list, operand] = statement.operands;
    const isPile = use && decks.hasPile(use.lists) && !decks.hasFaceDown(use.lists);
    if (use?.how === "draws") w.assign(statement, dealer.call(w, "draw", list));
    else if (use?.how === "pops" && isPile) {
      // The position no longer matters, but it must still be there.
      if (literalOf(operand) !== -1 && literalOf(operand) !== 0) w.hold(w.apply("item", ANY, list, operand));
      w.emit({ is: "chance", chance: { of: "draw" }, operands: [list], slot: statement.slot, place: statement.place });
    } else {
      // With two alike, taking the first leaves the other more likely to lie late.
      if (use?.how === "removes" && isPile)
        w.refuseIf(w.test("greater", w.apply("count", WHOLE, list, operand), 1), REMOVES_UNSEEN);
      w.emit(statement);
    }
  }

  private expression(written: Expression): Expression {
    const { w, dealer } = this;
    if (written.is === "choice" && expressionsIn([written.yes, written.no]).some((each) => this.isRewritten(each))) {
      const result = w.variable(written.kinds);
      const branch = (value: Expression) => () => w.assign(result, this.expression(value));
      w.when(this.expression(written.test), branch(written.yes), branch(written.no));
      return result;
    }
    const expression = mapParts(written, (part) => this.expression(part));
    if (expression.is !== "operation" || !this.isRewritten(written)) return expression;
    w.place = expression.place;
    const uses = this.uses.get(written as Operation) ?? [];
    const operands = this.prepared(expression.operands, uses);
    const result = w.hold({ ...expression, operands });
    if (uses.some(({ how }) => how === "slices")) dealer.call(w, "turnAll", result);
    if (this.makesBag(written)) dealer.arrange(w, result);
    const passed = this.cursors.get(written as Operation);
    if (passed !== undefined) dealer.arrange(w, operands[0], w.apply("add", WHOLE, operands[1], passed));
    return result;
  }

  private isRewritten(expression: Expression): boolean {
    const isJoin = operandsOf(expression, "join").length > 0;
    return expression.is === "operation" && (this.uses.has(expression) || (isJoin && this.makesBag(expression)));
  }

  private makesBag(expression: Expression): boolean {
    const isNew = expression.is === "operation" && (expression.name === "join" || expression.name === "slice");
    return isNew && this.dealer.names !== undefined && this.decks.areBags(this.decks.sites.of(expression));
  }

  /** The operands, once whatever is about to be read of them is face up. */
  private prepared(given: Expression[], uses: DeckUse[]): Expression[] {
    const { w } = this;
    const operands = uses.length > 0 ? given.map((each) => w.settle(each)) : given;
    // What is sought has to be turned up before the search.
    for (const use of uses.toSorted((a, b) => Number(b.how === "sweeps") - Number(a.how === "sweeps"))) {
      if (!this.decks.hasFaceDown(use.lists)) continue;
      const operand = operands[use.at];
      if (use.how === "counts") operands[use.at] = this.contents(operand, use);
      else if (kindsOf(operand) === LIST) this.turnFor(use, operand, operands[1]);
      else if (operand.is === "local")
        w.when(w.test("isKind", operand, LIST), () => this.turnFor(use, { ...operand, kinds: LIST }, operands[1]));
    }
    return operands;
  }

  private turnFor(use: DeckUse, list: Expression, operand: Expression): void {
    const { w, dealer, decks } = this;
    switch (use.how) {
      case "reads":
      case "pops":
        dealer.call(w, "turn", list, kindsOf(operand) === WHOLE ? operand : w.apply("wholeNumber", WHOLE, operand));
        return;
      case "removes":
      case "finds":
        if (decks.areBags(use.lists)) w.refill(list, this.contents(list, use));
        else {
          const mayTurn = use.how === "finds" || !decks.live.isBeforeDecision(use.statement);
          w.refuseIf(w.test("sameNumber", dealer.call(w, "find", list, operand, mayTurn), HIDDEN), REMOVES_UNSEEN);
        }
        return;
      case "sweeps":
      case "sorts":
      case "shows":
        if (use.how === "sweeps") this.guard(list, use);
        dealer.call(w, "turnAll", list);
    }
  }

  /** Counting a part of a deck shows which cards are in it. Shuffling it or choosing from it must not. */
  private contents(list: Expression, { by, statement }: DeckUse): LocalExpression {
    const mayShow = by.is !== "chance" || !this.decks.live.isBeforeDecision(statement);
    return this.dealer.call(this.w, "contents", list, mayShow);
  }

  private guard(list: Expression, sweep: DeckUse): void {
    if (this.decks.givesAway(sweep) === "yes") this.w.refuseIf(this.dealer.call(this.w, "hides", list), GIVES_AWAY);
  }
}
