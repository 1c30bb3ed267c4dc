import type { Expression } from "../core.ts";
import { BOOLEAN, DICE, FRACTION, NUMBER, WHOLE } from "../kinds.ts";
import type { StepOf } from "../lower/draft.ts";
import { quoted } from "../source.ts";
import { assigned, writableList } from "./changes.ts";
import type { Context, Outcome } from "./context.ts";
import { checkElements } from "./lookups.ts";
import { checkTerms } from "./terms.ts";
import { itemsOf, PERCENTILE, plain, type Type, type Typed } from "./types.ts";

const isWritten = (operand: Expression | undefined, value: number): boolean =>
  operand?.is === "literal" && operand.value === value;

export function checkChance(context: Context, step: StepOf<"chance">): Outcome {
  const { chance, slot, place } = step;
  const given = checkTerms(context, step.operands);
  const rolled = (operands: Typed[], type: Type): Outcome => {
    context.rolls = true;
    return {
      statement: { is: "chance", chance, operands: operands.map(({ expression }) => expression), slot, place },
      type,
    };
  };
  switch (chance.of) {
    case "dice": {
      const operands = given.map((operand) => context.number(operand));
      const { faces = [], min, max, success } = chance.notation;
      const fractional =
        !success && [...faces, min, max].some((at) => at !== undefined && operands[at].type.flags & FRACTION);
      const [count, sides] = [chance.notation.count, chance.notation.sides ?? -1].map((at) => operands[at]?.expression);
      const isPercentile = !success && isWritten(count, 1) && isWritten(sides, 100);
      const face = plain(fractional ? NUMBER : WHOLE, isPercentile ? PERCENTILE : 0);
      return rolled(operands, chance.pool ? context.newList(step, face) : face);
    }
    case "stored": {
      const dice = context.present(given[0]);
      const kind = context.kindAmong(
        dice,
        ["dice", "number"],
        "dice are needed here",
        "in a param or table, write dice with their count and no quotes: `2d6+3`; a group such as `{d6, d8}kh` goes in a rule",
      );
      if (kind === "number" && !chance.pool) return assigned(slot, context.number(dice), place);
      if (kind === "number")
        context.report(
          `${quoted(dice.place)} is a number, so it has no dice to put in a pool`,
          dice.place,
          "write the dice alone, as in `pool(3d6)`, and join pools with `+`",
        );
      const total = plain(dice.type.flags & DICE && dice.type.flags & FRACTION ? NUMBER : WHOLE);
      return rolled([dice], chance.pool ? context.newList(step, total) : total);
    }
    case "chance":
      return rolled([context.number(given[0])], plain(BOOLEAN));
    case "choose": {
      const list = checkElements(context, given, step);
      const weights = given.slice(1).map((each) => context.sequence(each));
      for (const each of weights)
        context.kindAmong({ ...each, type: itemsOf(each.type) }, ["number"], "weights are numbers");
      return rolled([list, ...weights], itemsOf(list.type));
    }
    case "draw": {
      const deck = writableList(context, given[0]);
      return rolled([deck], itemsOf(deck.type));
    }
    case "decision":
      context.decides = true;
      return rolled(given, plain(WHOLE));
    case "shuffled": {
      const list = checkElements(context, given, step.operands[0]);
      return rolled([list], context.newList(step, itemsOf(list.type)));
    }
  }
}
