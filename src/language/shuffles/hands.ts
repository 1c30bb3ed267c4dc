// `deck[:5]` may be a hand, which is dealt face up, or a stock, which stays face down. What is then done with it tells.
import type { Operation, Program, Statement } from "../core.ts";
import type { Diagnostic } from "../diagnostic.ts";
import { statementsIn, statementsOf } from "../walk.ts";
import { decides, type Liveness } from "./flow.ts";
import type { Sites, ValueSite } from "./sites.ts";
import { isSame, literalOf, operandsOf } from "./terms.ts";
import { type DeckUse, isBlind } from "./uses.ts";
import { walkOf } from "./walks.ts";

export interface Dealing {
  isHand: boolean;
  /** Where the designer may have meant the other. */
  doubt?: Diagnostic;
}

const AS_HAND = {
  message: "deciders see these cards, as a hand that is dealt face up",
  hint: "if so, write `draw(deck, 5)`; to keep them face down, leave them in the deck until they are looked at",
};
const AS_STOCK = {
  message: "deciders see each of these cards only once it is reached, as in a deck",
  hint: "if so, `pop` them from the deck one at a time; to deal a hand face up, write `draw(deck, 5)`",
};

/** `deck[:5]`, `deck[-5:]` and `deck[2:4]` pick some cards out, where `deck[5:]` and `deck[:-5]` are what is left. */
function picksOut({ how, by }: DeckUse): boolean {
  if (how !== "slices") return false;
  const [, from, to] = (by as Operation).operands;
  const [isFromEnd, isToEnd] = [from, to].map(
    (end) => Number(literalOf(end)) < 0 || operandsOf(end, "negate").length > 0,
  );
  return isFromEnd || (literalOf(to) !== null && !isToEnd);
}

/** `deck = deck[:20]` is still the deck. */
function replacesDeck({ by, statement }: DeckUse): boolean {
  if (statement.is !== "assign" && statement.is !== "setField") return false;
  const [deck] = operandsOf(statement.value, "slice");
  if (!deck || deck !== (by as Operation).operands[0]) return false;
  return statement.is === "assign"
    ? isSame(deck, { is: "local", slot: statement.slot, kinds: 0 })
    : isSame(deck, { is: "field", record: statement.record, key: statement.key, kinds: 0 });
}

/** The lists that may take on the order of these. */
export function downstream(lists: ValueSite[], moves: DeckUse[], sites: Sites): ValueSite[] {
  return sites.reach(lists, ([site]) => moves.flatMap((use) => (use.lists.includes(site) ? use.into : [])));
}

export function dealings(program: Program, uses: DeckUse[], sites: Sites, live: Liveness): Map<DeckUse, Dealing> {
  const statements = statementsOf(program);
  const isDecision = (statement: Statement): boolean => decides(statement, program.rules);
  const held = statements
    .filter(isDecision)
    .flatMap((each) => [...live.before(each)].flatMap((slot) => sites.inSlot(each, slot)));
  const atDecisions = new Set(sites.reach(held));
  const slowTakes = new Set<Statement>(
    statements.flatMap((each) => {
      const walk = walkOf(each);
      return walk && statementsIn(walk.body).some(isDecision) ? walk.take : [];
    }),
  );
  const moves = uses.filter((use) => use.how === "moves" || (use.how === "slices" && !picksOut(use)));
  const isPop = ({ how, by }: DeckUse): boolean =>
    how === "pops" && "operands" in by && literalOf(by.operands[1]) !== undefined;

  function dealingOf(slice: DeckUse): Dealing {
    // Cards that have joined the rest of the deck are no longer the slice's own.
    const rest = downstream(slice.lists, moves, sites).filter((site) => !slice.into.includes(site));
    const own = downstream(slice.into, moves, sites).filter((site) => !rest.includes(site));
    const looks = uses.filter(
      ({ how, lists }) => how !== "moves" && how !== "adds" && lists.some((site) => own.includes(site)),
    );
    const inTurn = looks.filter((use) => isPop(use) || slowTakes.has(use.statement));
    const isHeld = own.some((site) => atDecisions.has(site));
    const isOffered = looks.some(({ how, by }) => how === "shows" && by.is === "chance");
    const isHand = isOffered || (inTurn.length === 0 && (isHeld || looks.some(({ how }) => how === "sweeps")));
    const isPlain = isOffered || !isHeld || (inTurn.length > 0 && looks.every((use) => isPop(use) || isBlind(use)));
    return { isHand, doubt: isPlain ? undefined : { ...(isHand ? AS_HAND : AS_STOCK), place: slice.place } };
  }

  return new Map(uses.filter((use) => picksOut(use) && !replacesDeck(use)).map((use) => [use, dealingOf(use)]));
}
