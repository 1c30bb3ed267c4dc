// Rewrites two kinds of loop into forms that show what they do with a list's order.
import type { Expression, Program, Rule, Statement, StatementOf } from "../core.ts";
import { ANY, LIST, WHOLE } from "../kinds.ts";
import {
  expressionsOf,
  mapBlocks,
  mapExpressions,
  rewriteExpression,
  rewriteStatements,
  slotsRead,
  statementsIn,
} from "../walk.ts";
import { Liveness } from "./flow.ts";
import { isSame, operandsOf, slotOf } from "./terms.ts";
import { acts, walkOf } from "./walks.ts";
import { type LocalExpression, Writer } from "./writer.ts";

export function withPlainWalks(program: Program): Program {
  const live = new Liveness(program);
  const inRule = (rule: Rule): Rule => {
    let writer: Writer | undefined;
    const inBlock = (block: Statement[]): Statement[] =>
      block.flatMap((written, at) => {
        const statement = mapBlocks(written, inBlock);
        if (statement.is !== "loop") return statement;
        writer ??= new Writer(rule, statement.place);
        const left = live.after(written);
        return asExtend(statement, left) ?? asWalk(statement, block[at - 1], left, writer, program.rules) ?? statement;
      });
    const body = inBlock(rule.body);
    return { ...rule, slots: writer?.slots ?? rule.slots, body };
  };
  return { ...program, rules: program.rules.map(inRule), trial: inRule(program.trial) };
}

/** `list(deck)` and `[card for card in deck]` only move cards. */
function asExtend(loop: StatementOf<"loop">, liveAfter: ReadonlySet<number>): Statement | undefined {
  const walk = walkOf(loop);
  const last = walk?.body.at(-1);
  if (!walk || last?.is !== "change" || last.name !== "append" || !last.gathers) return undefined;
  const cards = [walk.take.slot];
  for (const each of walk.body.slice(0, -1)) {
    if (each.is !== "assign" || each.value.is !== "local" || !cards.includes(each.value.slot)) return undefined;
    cards.push(each.slot);
  }
  const [list, card] = last.operands;
  if (card.is !== "local" || !cards.includes(card.slot) || cards.some((slot) => liveAfter.has(slot))) return undefined;
  return { ...last, name: "extend", operands: [list, walk.list] };
}

/** `for at in range(first, len(deck))`, where `at` is only used in `deck[at]`, is `for card in deck[first:]`. */
function asWalk(
  loop: StatementOf<"loop">,
  before: Statement | undefined,
  liveAfter: ReadonlySet<number>,
  w: Writer,
  rules: Rule[],
): Statement[] | undefined {
  const [test, take, step, name, ...body] = loop.body;
  if (
    before?.is !== "assign" ||
    test?.is !== "if" ||
    take?.is !== "assign" ||
    step?.is !== "assign" ||
    name?.is !== "assign"
  )
    return undefined;
  const [list] = operandsOf(before.value, "length");
  const [counter, stop] = operandsOf(operandsOf(test.test, "not")[0], "less");
  const counts = [take.value, operandsOf(step.value, "next")[0], counter].every((each) => slotOf(each) === step.slot);
  if (!list || !counts || slotOf(stop) !== before.slot || slotOf(name.value) !== take.slot || liveAfter.has(name.slot))
    return undefined;

  const item = w.variable(ANY);
  const byItem = (part: Expression): Expression => {
    const [from, at] = part.is === "operation" && part.name === "item" ? part.operands : [];
    return from && isSame(from, list) && slotOf(at) === name.slot
      ? { ...item, kinds: (part as LocalExpression).kinds }
      : part;
  };
  const walked = rewriteStatements(body, (each) => mapExpressions(each, (whole) => rewriteExpression(whole, byItem)));
  const inside = statementsIn(walked);
  const read = slotsRead(inside.flatMap(expressionsOf));
  const disturbs = (each: Statement): boolean =>
    acts(each, rules) || ("slot" in each && [name.slot, ...slotsRead([list])].includes(each.slot));
  if (!read.includes(item.slot) || read.includes(name.slot) || inside.some(disturbs)) return undefined;

  w.place = loop.place;
  return w.block(() => {
    const cards = w.slice(list, counter, null);
    // A range that starts below zero goes through the end of the list, and then all of it.
    w.when(w.test("less", counter, 0), () => {
      w.hold(w.apply("hasLength", LIST, cards, w.apply("negate", WHOLE, counter)));
      w.assign(cards, w.apply("join", LIST, cards, list));
    });
    const position = w.hold(0);
    const head = w.block(() => {
      w.emit({ ...test, test: w.test("not", w.test("less", position, w.length(cards))) });
      w.assign(item, w.apply("itemAt", ANY, cards, position));
      w.assign(position, w.apply("next", WHOLE, position));
    });
    w.emit({ ...loop, body: [...head, ...walked] });
  });
}
