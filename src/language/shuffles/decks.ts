// How each list is kept, so that an order that nobody has seen is nowhere in the state.
import type { Operation, Program, Statement } from "../core.ts";
import type { Diagnostic } from "../diagnostic.ts";
import { statementsIn, statementsOf } from "../walk.ts";
import { Liveness } from "./flow.ts";
import { type Dealing, dealings, downstream } from "./hands.ts";
import { Sites, type ValueSite } from "./sites.ts";
import { type DeckUse, isBlind, usesIn } from "./uses.ts";
import { acts, decidesFirst, exitsOf, walkOf } from "./walks.ts";

export const isShuffle = (statement: Statement): boolean =>
  statement.is === "chance" && statement.chance.of === "shuffled";

const SHOWS_NEXT = {
  message: "this loop turns each card up before the decision in it is made",
  hint: "write `while deck:`, with `card = deck.pop()` before the decision to show the card, or after it to hide it",
};
const SHOWS_ORDER = {
  message: "this goes through a shuffled list, so deciders know its order from here on",
  hint: "if so, write `order = draw(order, len(order))` first; to keep the order hidden, go through `shuffled(order)`",
};

/**
 * A *bag* is a list whose order nothing depends on. A *pile* is a shuffled list that is only popped and counted: it stays
 * a plain list, and a pop draws from it. Any other shuffled list, and any that takes cards from one, is *face down*.
 */
export class Decks {
  readonly sites: Sites;
  readonly live: Liveness;
  readonly uses: DeckUse[];
  private readonly program: Program;
  private readonly ordered: Set<ValueSite>;
  private readonly dealings: Map<DeckUse, Dealing>;
  private readonly piles: Set<ValueSite>;
  /** For each face-down list, the shuffles that its cards may come from. */
  private readonly shuffles = new Map<ValueSite, Set<ValueSite>>();

  constructor(program: Program) {
    this.program = program;
    this.sites = new Sites(program);
    this.live = new Liveness(program);
    const uses = usesIn(program, this.sites, this.live);
    this.ordered = orderedBy(uses);
    this.uses = uses.flatMap((use) => this.seenThrough(use));
    this.dealings = dealings(program, this.uses, this.sites, this.live);
    const shuffled = statementsOf(program)
      .filter(isShuffle)
      .map((statement) => this.sites.madeBy(statement))
      .filter((site) => this.ordered.has(site));
    this.piles = this.pilesAmong(shuffled);
    for (const site of shuffled) if (!this.piles.has(site)) this.spread(site);
  }

  areBags(lists: ValueSite[]): boolean {
    return lists.length > 0 && !lists.some((site) => this.ordered.has(site));
  }

  hasPile(lists: ValueSite[]): boolean {
    return lists.some((site) => this.piles.has(site));
  }

  hasFaceDown(lists: ValueSite[]): boolean {
    return lists.some((site) => this.shuffles.has(site));
  }

  /** Whether a slice is a hand, which is turned up. */
  deals(use: DeckUse): boolean {
    return Boolean(this.dealings.get(use)?.isHand);
  }

  /**
   * Whether a sweep would give away cards that are still to be dealt. A shuffled order of play, which is only walked
   * through or sorted, is there for all to see. One that is acted on, and also read card by card, could be either.
   */
  givesAway(sweep: DeckUse): "yes" | "no" | "perhaps" {
    if (!this.live.isBeforeDecision(sweep.statement)) return "no";
    const shufflesOf = ({ lists }: DeckUse): ValueSite[] =>
      lists.flatMap((site) => [...(this.shuffles.get(site) ?? [])]);
    const others = this.uses.filter((use) => shufflesOf(use).some((site) => shufflesOf(sweep).includes(site)));
    if (others.some(({ how }) => how === "pops" || how === "draws" || how === "slices")) return "yes";
    const sweeping = others.flatMap(({ how, by }) => (how === "sweeps" && by.is === "loop" ? walkOf(by)?.take : []));
    const isLook = ({ how, statement }: DeckUse): boolean =>
      how === "reads" && !sweeping.some((take) => take === statement);
    const isDealt = ({ how, lists }: DeckUse): boolean =>
      ["pops", "slices", "reads", "moves"].includes(how) && lists.some((site) => sweep.into.includes(site));
    if (!others.some(isLook) && !this.uses.some(isDealt)) return "no";
    const body = sweep.by.is === "loop" ? statementsIn(sweep.by.body) : [];
    return body.some((each) => acts(each, this.program.rules)) ? "perhaps" : "yes";
  }

  /** The places at which deciders may see more or less than the designer means them to. */
  doubts(): Diagnostic[] {
    const { rules } = this.program;
    const walks = statementsOf(this.program).flatMap((each) => walkOf(each) ?? []);
    const early = new Map(walks.filter((walk) => decidesFirst(walk, rules)).map(({ take, loop }) => [take, loop]));
    return this.uses.flatMap((use) => {
      if (!this.hasFaceDown(use.lists)) return [];
      const loop = use.statement.is === "assign" && early.get(use.statement);
      if (loop) return { ...SHOWS_NEXT, place: loop.place };
      if (use.how === "sweeps" && this.givesAway(use) === "perhaps") return { ...SHOWS_ORDER, place: use.place };
      return this.dealings.get(use)?.doubt ?? [];
    });
  }

  /** A walk that hands its order on to a list that is read in order is not blind after all. */
  private seenThrough(use: DeckUse): DeckUse[] {
    const walk = use.by.is === "loop" ? walkOf(use.by) : undefined;
    if (!walk || !use.into.some((site) => this.ordered.has(site))) return [use];
    const reads: DeckUse = { ...use, how: "reads", by: walk.take.value as Operation, statement: walk.take, into: [] };
    return exitsOf(walk).length > 0 ? [reads] : [{ ...use, how: "sweeps" }, reads];
  }

  private pilesAmong(shuffled: ValueSite[]): Set<ValueSite> {
    const takes = (use: DeckUse): boolean =>
      use.how === "pops" || (use.how === "removes" && this.live.isBeforeDecision(use.statement));
    const suits = (use: DeckUse): boolean =>
      takes(use) || ["counts", "draws", "owns"].includes(use.how) || (use.how === "moves" && this.areBags(use.into));
    const unsuited = new Set(this.uses.flatMap((use) => (suits(use) ? [] : use.lists)));
    const piles = new Set(shuffled.filter((site) => !unsuited.has(site)));
    const isEmpty = (site: ValueSite): boolean =>
      site.maker?.is === "list" && site.maker.items.length === 0 && !unsuited.has(site);
    // A pop can only become a draw if every list that comes to it is a pile.
    for (let size = Infinity; piles.size < size; ) {
      size = piles.size;
      for (const { lists } of this.uses.filter(takes))
        if (!lists.every((site) => piles.has(site) || isEmpty(site))) for (const site of lists) piles.delete(site);
    }
    return piles;
  }

  private spread(shuffle: ValueSite): void {
    const moves = this.uses.filter((use) => use.how === "moves" || (use.how === "slices" && !this.deals(use)));
    for (const site of downstream([shuffle], moves, this.sites))
      this.shuffles.set(site, (this.shuffles.get(site) ?? new Set<ValueSite>()).add(shuffle));
  }
}

function orderedBy(uses: DeckUse[]): Set<ValueSite> {
  const ordered = new Set(uses.flatMap((use) => (isBlind(use) ? [] : use.lists)));
  for (const site of ordered)
    for (const { lists, into } of uses) if (into.includes(site)) for (const list of lists) ordered.add(list);
  return ordered;
}
