// What each statement and operation does with the lists that it is given.
import type { Expression, Operation, Program, Rule, Statement, StatementOf } from "../core.ts";
import type { Place } from "../source.ts";
import { blocksOf, expressionsIn, expressionsOf, readingsOf, statementsIn } from "../walk.ts";
import { decides, type Liveness } from "./flow.ts";
import type { Sites, ValueSite } from "./sites.ts";
import { bare, isSame, literalOf } from "./terms.ts";
import { blindWalk, exitsOf, walkOf } from "./walks.ts";

/** These give the same whatever the list's order, unless it passes into another list that is read in order. */
const BLIND = ["counts", "draws", "removes", "adds", "moves"] as const;
/** These go by position, or take in the whole order. */
type InOrder = "reads" | "pops" | "sets" | "slices" | "finds" | "shows" | "sweeps" | "sorts" | "owns" | "buries";

export interface DeckUse {
  /**
   * `counts` asks which cards it holds. `shows` offers or measures them all, and `sweeps` goes through them all with no
   * decision on the way. `buries` copies or compares something that holds the list.
   */
  how: (typeof BLIND)[number] | InOrder;
  by: Operation | Statement;
  /** Which operand it is. For a loop, the list is the one that it walks. */
  at: number;
  lists: ValueSite[];
  /** The lists that take on its order. */
  into: ValueSite[];
  rule: Rule;
  statement: Statement;
  place: Place;
}

export const isBlind = ({ how }: DeckUse): boolean => (BLIND as readonly string[]).includes(how);

export function usesIn(program: Program, sites: Sites, live: Liveness): DeckUse[] {
  const { rules, trial } = program;
  const measured = new Set(readingsOf(program).map(({ rule }) => rules[rule]));
  const uses: DeckUse[] = [];

  function inStatement(statement: Statement, rule: Rule): void {
    const noter =
      (by: DeckUse["by"], operands: Expression[]): Note =>
      (how, at = 0, more = {}) => {
        const place = "place" in by && by.place ? by.place : (rule.place as Place);
        uses.push({ how, by, at, lists: sites.of(operands[at]), into: [], rule, statement, place, ...more });
      };
    for (const each of expressionsIn(expressionsOf(statement)))
      if (each.is === "operation") inOperation(each, noter(each, each.operands), sites);
    const note = noter(statement, expressionsOf(statement));
    if (statement.is === "change") inChange(statement, note, sites);
    else if (statement.is === "chance") inChance(statement, note);
    else if (statement.is === "return" && measured.has(rule)) note("shows");

    const walk = walkOf(statement);
    const into = walk && blindWalk(walk, program, sites, live);
    if (walk && into) noter(statement, [walk.list])("counts", 0, { into });
    else if (walk && exitsOf(walk).length === 0 && !statementsIn(walk.body).some((each) => decides(each, rules)))
      noter(statement, [walk.list])("sweeps");
    for (const inner of blocksOf(statement).flat()) if (!into || inner !== walk?.take) inStatement(inner, rule);
  }

  for (const rule of [...rules, trial]) for (const statement of rule.body) inStatement(statement, rule);
  return uses.filter(({ lists }) => lists.length > 0);
}

type Note = (how: DeckUse["how"], at?: number, more?: Partial<DeckUse>) => void;

/** The lists in a list are compared too. */
function compared(operands: Expression[], at: number, how: DeckUse["how"], note: Note, sites: Sites): void {
  const itemsOf = (lists: ValueSite[]): ValueSite[] => sites.itemsOf(lists);
  note(how, at);
  note("buries", at, { lists: sites.reach(itemsOf(sites.of(operands[at])), itemsOf) });
}

function inOperation(operation: Operation, note: Note, sites: Sites): void {
  const { name, operands } = operation;
  const compare = (...hows: DeckUse["how"][]): void => {
    for (const [at, how] of hows.entries()) compared(operands, at, how, note, sites);
  };
  const moved = { into: sites.of(operation) };
  const isEmpty = (each: Expression): boolean => each.is === "list" && each.items.length === 0;
  switch (name) {
    case "item":
    case "itemAt":
      note("reads");
      break;
    case "slice": {
      const [, from, to, by] = operands.map(literalOf);
      note(from === null && to === null && (by === null || by === -1) ? "moves" : "slices", 0, moved);
      break;
    }
    case "join":
    case "repeat":
    case "reversed":
    case "copyFlat":
      for (const at of operands.keys()) note("moves", at, moved);
      break;
    case "contains":
      compare("sweeps", "counts");
      break;
    case "count":
      compare("counts", "sweeps");
      break;
    case "indexOf":
      compare("finds", "sweeps");
      break;
    case "sortedBy":
      if (isSame(operands[0], operands[1])) compare("counts", "counts");
      else compare("sweeps", "sorts");
      break;
    case "equal":
    case "order":
    case "least":
    case "greatest":
      if (!operands.map(bare).some(isEmpty)) compare(...operands.map(() => "sweeps" as const));
      break;
    case "own":
      if (literalOf(operands[2])) note("owns");
      break;
    case "copy":
    case "snapshot":
      note("buries", 0, { lists: sites.reach(sites.of(operands[0])) });
  }
}

function inChange({ name, operands }: StatementOf<"change">, note: Note, sites: Sites): void {
  if (name === "pop") note("pops");
  if (name === "setItem") note("sets");
  if (name === "append" || name === "extend" || name === "repeatInPlace") note("adds");
  if (name === "extend") note("moves", 1, { into: sites.of(operands[0]) });
  if (name !== "remove") return;
  compared(operands, 0, "removes", note, sites);
  compared(operands, 1, "sweeps", note, sites);
}

function inChance({ chance: { of }, operands }: StatementOf<"chance">, note: Note): void {
  if (of === "draw") note("draws");
  else if (of === "decision") note("shows");
  else if (of === "shuffled" || (of === "choose" && operands.length === 1)) note("counts");
  else if (of === "choose") for (const at of operands.keys()) note("sweeps", at);
}
