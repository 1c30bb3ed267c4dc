// What each verb means for the kinds that it is given.

import type { DiceFact, OperationName } from "../core.ts";
import { BOOLEAN, DICE, FRACTION, NAME, NONE, NUMBER, NUMERIC, WHOLE } from "../kinds.ts";
import type { Maker, Verb } from "../lower/draft.ts";
import { FOREIGN_FUNCTIONS } from "../parse/habits.ts";
import { type Place, quoted } from "../source.ts";
import { fieldName } from "../values.ts";
import { checkRankable, equality, extreme, isList, membership, numberHint, ordering, search } from "./comparisons.ts";
import { type Context, choice, type Meaning, operation, unreached } from "./context.ts";
import { checkElements, checkIndex, itemAt, poolHint } from "./lookups.ts";
import { namesOf, withField } from "./named-fields.ts";
import { itemsOf, joinAll, kindsOf, NEVER, onceRolled, plain, sitesOf, type Typed } from "./types.ts";

const TRUTH = plain(BOOLEAN);
const KEEPS_SCALE = new Set<OperationName>(["add", "subtract", "clamp"]);

export const VERBS: Record<Verb, Meaning> = {
  "+": plus,
  "-": arithmetic("subtract"),
  "*": times,
  "/": arithmetic("divide", NUMBER),
  "//": arithmetic("floorDivide", WHOLE),
  "%": arithmetic("remainder"),
  "**": power,
  negate: arithmetic("negate"),
  plus: (context, [value]) => context.number(value),
  abs: arithmetic("abs"),
  floor: arithmetic("floor", WHOLE),
  ceil: arithmetic("ceil", WHOLE),
  round: arithmetic("round", WHOLE),
  roundTo: (context, [value, digits], term) => arithmetic("roundTo")(context, [value, context.whole(digits)], term),
  clamp: arithmetic("clamp"),
  least: extreme("least"),
  greatest: extreme("greatest"),
  "<": ordering("less"),
  "<=": ordering("atMost"),
  ">": ordering("greater"),
  ">=": ordering("atLeast"),
  "==": equality,
  in: membership,
  isNone: (_, [value], { place }) => operation("identical", place, TRUTH, [value, none(place)]),
  not: (_, operands, { place }) => operation("not", place, TRUTH, operands),
  test: truth,
  len: length,
  index: checkIndex,
  slice,
  count: search("count"),
  indexOf: search("indexOf"),
  sortedBy: (context, operands, term) => {
    checkRankable(context, { ...operands[1], type: onceRolled(itemsOf(operands[1].type)) });
    return operation("sortedBy", term.place, context.newList(term, itemsOf(operands[0].type)), operands);
  },
  reversed: (context, operands, term) => {
    const list = checkElements(context, operands, term);
    return operation("reversed", term.place, context.newList(term, itemsOf(list.type)), [list]);
  },
  diceOf: diceFact("diceOf"),
  highest: diceFact("highest"),
  lowest: diceFact("lowest"),
  average: diceFact("average"),
  sameFigure: (context, operands, term) =>
    operands.every(({ type }) => type.sites.length === 0 && !(type.flags & ~NUMERIC))
      ? equality(context, operands, term)
      : { expression: { is: "literal", value: true }, type: plain(BOOLEAN), place: term.place },
  elements: checkElements,
  itemAt: (_, operands, { place }) => operation("itemAt", place, itemAt(operands[0].type, operands[1]), operands),
  unpack,
  withField,
  decider,
  isDecider: (_, operands, { place }) => operation("identical", place, TRUTH, operands),
  wholeNumber: (context, [value]) => context.whole(value),
  next: (_, operands, { place }) => operation("next", place, plain(WHOLE), operands),
  fail: (_, operands, { place }) => operation("fail", place, NEVER, operands),
};

function none(place: Place): Typed {
  return { expression: { is: "literal", value: null }, type: plain(NONE), place };
}

/** The result is whole when every operand is, unless `gives` says otherwise. */
function arithmetic(name: OperationName, gives?: number): Meaning {
  return (context, operands, { place }) => {
    const numbers = operands.map((operand) => context.number(operand, undefined, numberHint(operand)));
    const fractional = numbers.some(({ type }) => type.flags & FRACTION);
    const reached = numbers.every(({ type }) => type.flags !== 0);
    const scales = KEEPS_SCALE.has(name) ? joinAll(numbers.map(({ type }) => type)).scales : 0;
    return operation(name, place, reached ? plain(gives ?? (fractional ? NUMBER : WHOLE), scales) : NEVER, numbers);
  };
}

function decider(context: Context, [given]: Typed[], { place }: Maker): Typed {
  const [key, names] = given ? namesOf(context, given, "`by` is the name of who decides") : [none(place), [undefined]];
  for (const name of names) context.inference.deciders.add(name);
  return key;
}

function diceFact(name: DiceFact): Meaning {
  return (context, [given], { place }) => {
    const dice = context.present(given);
    const kind = context.kindAmong(
      dice,
      ["dice", "number"],
      "stored dice are needed here",
      FOREIGN_FUNCTIONS.get(name),
    );
    if (!kind) return unreached(place, [dice]);
    const fraction = dice.type.flags & FRACTION;
    const diceOf = (dice.type.flags & DICE ? DICE | fraction : 0) | (dice.type.flags & NUMERIC ? WHOLE : 0);
    return operation(name, place, plain(name === "diceOf" ? diceOf : name === "average" ? NUMBER : WHOLE | fraction), [
      dice,
    ]);
  };
}

function plus(context: Context, operands: Typed[], term: Maker): Typed {
  if (operands.some(({ type }) => kindsOf(type).length === 0))
    return unreached(
      term.place,
      operands.map((each) => context.present(each)),
    );
  if (!isList(operands[0])) return arithmetic("add")(context, operands, term);
  const lists = operands.map((operand) =>
    context.sequence(operand, "to add one element, write `list + [element]`; `sum(list)` adds a list up"),
  );
  context.newList(term, itemsOf(lists[0].type));
  return operation("join", term.place, context.newList(term, itemsOf(lists[1].type)), lists);
}

function times(context: Context, operands: Typed[], term: Maker): Typed {
  const listed = operands.findIndex(isList);
  if (listed < 0) return arithmetic("multiply")(context, operands, term);
  const [list, count] = [context.sequence(operands[listed]), context.whole(operands[1 - listed])];
  return operation("repeat", term.place, context.newList(term, itemsOf(list.type)), [list, count]);
}

function power(context: Context, operands: Typed[], term: Maker): Typed {
  const { expression } = operands[1];
  const natural = expression.is === "literal" && Number(expression.value) >= 0;
  return arithmetic("power", natural ? undefined : NUMBER)(context, operands, term);
}

function truth(context: Context, [value]: Typed[], { place }: Maker): Typed {
  const { flags, names, sites } = value.type;
  if (flags === BOOLEAN && sites.length === 0) return value;
  const field = value.expression.is === "field" ? fieldName(value.expression.key) : undefined;
  if (flags & NAME) context.inference.testedNames.push({ place: value.place, names, field });
  // `no` in a file is a name, and every name is true: a switch set to it would be silently on.
  const switchedOff = ["no", "off", "No", "Off", "NO", "OFF"].find((name) => names?.has(name));
  if (switchedOff)
    context.report(
      `${quoted(value.place)} can be the name \`${switchedOff}\`, and every name counts as true`,
      place,
      `write \`true\` and \`false\` in the file, or compare: \`${quoted(value.place).slice(1, -1)} != "${switchedOff}"\``,
    );
  return operation("truthy", place, TRUTH, [value]);
}

function length(context: Context, [given]: Typed[], term: Maker): Typed {
  const value = context.present(given);
  if (sitesOf(value.type, "table").length > 0 && context.kindAmong(value, ["table"], "a list is needed here")) {
    checkElements(context, [value], term);
    return operation("rowCount", term.place, plain(WHOLE), [value]);
  }
  return operation("length", term.place, plain(WHOLE), [checkElements(context, [value], term)]);
}

function slice(context: Context, [given, ...ends]: Typed[], term: Maker): Typed {
  const list = context.sequence(given, poolHint(given));
  const numbers = ends.map((end) => sliceEnd(context, end));
  return operation("slice", term.place, context.newList(term, itemsOf(list.type)), [list, ...numbers]);
}

/** None leaves that end of a slice open. */
function sliceEnd(context: Context, end: Typed): Typed {
  if (end.type.flags === NONE && kindsOf(end.type).length === 0) return end;
  const whole = context.whole(end);
  if (!(end.type.flags & NONE)) return whole;
  return choice(VERBS.isNone(context, [end], end), none(end.place), whole, end.place);
}

function unpack(context: Context, [given, count]: Typed[], { place }: Maker): Typed {
  const value = context.present(given);
  const wanted = count.expression.is === "literal" ? count.expression.value : 0;
  if (!context.kindAmong(value, ["list", "tuple"], `${wanted} values are needed here`, poolHint(value)))
    return { ...value, type: NEVER };
  const fits = value.type.sites.map((site) => site.is === "tuple" && site.items.length === wanted);
  if (fits.every(Boolean)) return value;
  const [first] = value.type.sites;
  if (first.is === "tuple" && !fits.some(Boolean) && sitesOf(value.type, "list").length === 0)
    context.report(`${quoted(value.place)} gives ${first.items.length} values, but ${wanted} are needed here`, place);
  return operation("hasLength", place, value.type, [value, count]);
}
