// The code of each operation and change of the core. `runtime/operations.ts` and `runtime/changes.ts` say what they mean.
import {
  type ChangeName,
  DICE_FACTS,
  type DiceFact,
  type FieldChoice,
  type Operation,
  type OperationName,
  type StatementOf,
} from "../../../language/core.ts";
import { ANY, BOOLEAN, DICE, type Kinds, LIST, NAME, NONE, RECORD, UNSET, WHOLE } from "../../../language/kinds.ts";
import { type FieldKey, fieldName } from "../../../language/values.ts";
import { isFewNames } from "../../passes/hoist.ts";
import { SHORT_LIST } from "../../runtime/lists.ts";
import { type Code, constant, drop, either, I32, I64, i32, i64, type Local, when } from "../../wasm/code.ts";
import { CELL, SHAPE, STORED_DICE } from "../layout.ts";
import { as, cellOf, hasKind, isOfKinds, load, type TypedCode, tagged, term, typeOf } from "./cells.ts";
import { equal, extreme, identical, order, truthy } from "./comparing.ts";
import { copy, copyWith, own, ownEach, snapshot } from "./copying.ts";
import * as lists from "./lists.ts";
import * as numbers from "./numbers.ts";
import {
  addressOfField,
  addressOfRow,
  columnTable,
  keysOf,
  offsetOfRow,
  onField,
  rowInColumn,
  rowsAsFields,
  setRow,
  shapeOf,
} from "./records.ts";
import { count, find, indexOf, SORT } from "./searching.ts";
import { type Fn, type Helper, HOST, isReadOnly, spendElements, spendSteps } from "./setting.ts";

type Emit = (fn: Fn, operands: TypedCode[], operation: Operation) => TypedCode;

/** The address of a list, record or table. */
const at = (fn: Fn, holder: TypedCode): Code => as(fn, holder, RECORD);
const whole = (word: Code): TypedCode => term(WHOLE, i64.extend(word));
const truth = (code: Code): TypedCode => term(BOOLEAN, code);
const literalAt = ({ operands }: Operation, position: number): unknown =>
  "value" in operands[position] && operands[position].value;

function listBy(maker: Helper): Emit {
  return (fn, operands) =>
    term(
      LIST,
      fn.call(maker, ...operands.map((each, position) => as(fn, each, maker.params[position] === I32 ? LIST : ANY))),
    );
}

/** Gives its first operand back, unless `failure` stops the trial. */
function check(failure: (fn: Fn, value: TypedCode, operands: TypedCode[], operation: Operation) => Code): Emit {
  return (fn, operands, operation) => {
    const [{ code, kinds }] = operands;
    return term(
      kinds,
      fn.hold(typeOf(kinds), code, (held) => [failure(fn, term(kinds, held), operands, operation), held]),
    );
  };
}

function isNot(kind: Kinds): Emit {
  return check((fn, value) => (value.kinds & kind ? fn.failIf(i64.eq(cellOf(fn, value), tagged(kind))) : []));
}

const failIfDice = (fn: Fn, cell: Code): Code => fn.hold(I64, cell, (held) => fn.failIf(hasKind(held, DICE)));
const fieldAt = (fn: Fn, record: TypedCode, name: TypedCode, among?: FieldChoice): Code =>
  addressOfField(fn, at(fn, record), as(fn, name, NAME), among);

const row: Emit = (fn, [table, key], operation) => {
  const column = columnTable(operation);
  if (column === undefined) return load(fn, addressOfRow(fn, at(fn, table), key), 0, operation.kinds);
  return isNot(UNSET)(fn, [term(ANY, rowInColumn(fn, column, table, key))], operation);
};

const hasRow: Emit = (fn, [key, table], operation) => {
  const column = columnTable(operation);
  if (column === undefined) return truth(i32.ne(offsetOfRow(fn, at(fn, table), key), 0));
  return truth(i64.ne(rowInColumn(fn, column, table, key), tagged(UNSET)));
};

const keys: Emit = (fn, [holder]) => term(LIST, keysOf(fn, at(fn, holder)));

function diceFact(name: DiceFact): Emit {
  const fact = DICE_FACTS.indexOf(name);
  return (fn, [given]) => {
    const code = fn.hold(I64, cellOf(fn, given), (cell) => {
      const known = i64.load(i32.wrap(cell), STORED_DICE.facts + CELL * fact);
      const ofDice = [when(i64.eq(known, tagged(UNSET)), fn.call(HOST.study, i32.wrap(cell), fact)), known];
      const ofNumber = name === "diceOf" ? constant(I64, 0) : [fn.failIf(hasKind(cell, BOOLEAN)), cell];
      return either(I64, hasKind(cell, DICE), ofDice, ofNumber);
    });
    return term(ANY, code);
  };
}

export const OPERATIONS: Record<OperationName, Emit> = {
  add: (fn, operands) => numbers.sum(fn, "add", operands),
  subtract: (fn, operands) => numbers.sum(fn, "sub", operands),
  multiply: numbers.multiply,
  divide: numbers.divide,
  floorDivide: numbers.floorDivide,
  remainder: numbers.remainder,
  power: numbers.power,
  negate: numbers.negate,
  abs: numbers.abs,
  floor: (fn, operands) => numbers.rounded(fn, "floor", operands),
  ceil: (fn, operands) => numbers.rounded(fn, "ceil", operands),
  round: (fn, operands) => numbers.rounded(fn, "round", operands),
  roundTo: (fn, operands) => numbers.calculate(fn, "roundTo", operands),
  least: (fn, operands) => extreme(fn, "lt", operands),
  greatest: (fn, operands) => extreme(fn, "gt", operands),
  clamp: numbers.clamp,
  less: (fn, operands) => numbers.compare(fn, "lt", operands),
  atMost: (fn, operands) => numbers.compare(fn, "le", operands),
  greater: (fn, operands) => numbers.compare(fn, "gt", operands),
  atLeast: (fn, operands) => numbers.compare(fn, "ge", operands),
  sameNumber: (fn, operands) => numbers.compare(fn, "eq", operands),
  asNumber: numbers.asNumber,
  next: (fn, [count]) => term(WHOLE, i64.add(as(fn, count, WHOLE), 1)),

  not: (fn, [value]) => truth(i32.isZero(as(fn, value, BOOLEAN))),
  truthy: (fn, [value]) => truth(truthy(fn, value)),
  isKind: (fn, [value], operation) =>
    truth(fn.hold(I64, cellOf(fn, value), (cell) => isOfKinds(cell, literalAt(operation, 1) as Kinds))),
  identical: (fn, [a, b]) => truth(identical(fn, a, b)),
  equal: (fn, [a, b]) => truth(equal(fn, a, b)),
  order: (fn, [a, b]) => whole(order(fn, cellOf(fn, a), cellOf(fn, b))),
  copy(fn, [original, , ...changes], operation) {
    const withTables = literalAt(operation, 1) === true;
    if (changes.length === 0) return term(ANY, copy(fn, original, withTables));
    const values = changes.filter((_, position) => position % 2 === 1);
    const fields = values.map((_, position) => literalAt(operation, 2 + 2 * position) as FieldKey);
    return term(RECORD, copyWith(fn, at(fn, original), withTables, fields, values));
  },
  own(fn, [value], operation) {
    const withTables = literalAt(operation, 1) === true;
    return literalAt(operation, 2)
      ? term(LIST, ownEach(fn, at(fn, value), withTables))
      : term(ANY, own(fn, value, withTables));
  },
  snapshot: (fn, [values]) => term(ANY, snapshot(fn, values)),
  unset: () => term(UNSET, tagged(UNSET)),

  length: (fn, [list]) => term(WHOLE, i64.extendU(lists.lengthOf(at(fn, list)))),
  item: (fn, [list, position], { kinds }) =>
    load(
      fn,
      fn.hold(I32, at(fn, list), (held) => lists.addressOf(held, lists.positionIn(fn, held, position))),
      0,
      kinds,
    ),
  itemAt: (fn, [list, position], { kinds }) =>
    load(fn, lists.addressOf(at(fn, list), i32.wrap(position.code)), 0, kinds),
  slice: listBy(lists.SLICE),
  join: listBy(lists.JOIN),
  repeat: listBy(lists.REPEAT),
  contains(fn, [sought, list], { operands: [, written] }) {
    if (!isFewNames(written)) return truth(i32.ge(find(fn, at(fn, list), sought), 0));
    const names = written.items.map((item: { value: string }) =>
      term(NAME, constant(I32, fn.setting.image.addressOfName(item.value))),
    );
    const isAny = (held: Local): Code =>
      names.map((name) => identical(fn, term(sought.kinds, held), name)).reduce((a, b) => i32.or(a, b));
    return truth(fn.hold(typeOf(sought.kinds), sought.code, isAny));
  },
  count: (fn, [list, sought]) => whole(count(fn, at(fn, list), sought)),
  indexOf: (fn, [list, sought]) => whole(indexOf(fn, at(fn, list), sought)),
  sortedBy(fn, [items, ranks, descending]) {
    const code = fn.hold(I32, at(fn, items), (list) => [
      when(i32.gt(lists.lengthOf(list), SHORT_LIST), spendSteps(fn, lists.lengthOf(list))),
      spendElements(fn, lists.lengthOf(list)),
      fn.call(SORT, list, at(fn, ranks), as(fn, descending, BOOLEAN)),
    ]);
    return term(LIST, code);
  },
  reversed: (fn, [list]) => term(LIST, lists.reversed(fn, at(fn, list))),
  copyFlat: listBy(lists.COPY_FLAT),

  namedField: (fn, [record, name], { kinds, among }) => load(fn, fieldAt(fn, record, name, among), 0, kinds),
  hasField: (fn, [name, record]) => truth(onField(fn, at(fn, record), as(fn, name, NAME), (_, isThere) => isThere)),
  fieldNames: keys,
  row,
  hasRow,
  rowKeys: keys,
  rowsAsFields: (fn, [table]) => term(RECORD, rowsAsFields(fn, at(fn, table))),
  rowCount: (fn, [table]) => whole(i32.load(shapeOf(at(fn, table)), SHAPE.count)),

  diceOf: diceFact("diceOf"),
  highest: diceFact("highest"),
  lowest: diceFact("lowest"),
  average: diceFact("average"),

  assigned: isNot(UNSET),
  present: isNot(NONE),
  rolled: check((fn, value) =>
    fn.hold(I64, cellOf(fn, value), (cell) => {
      const list = i32.wrap(cell);
      const inside = lists.countUp(fn, lists.lengthOf(list), (position) =>
        failIfDice(fn, lists.itemAt(list, position)),
      );
      return [failIfDice(fn, cell), value.kinds & LIST ? when(hasKind(cell, LIST), inside) : []];
    }),
  ),
  fieldRolled: check((fn, record, _, operation) => {
    const name = constant(I32, fn.setting.image.addressOfName(fieldName(literalAt(operation, 1) as FieldKey)));
    return onField(fn, at(fn, record), name, (address, isThere) => when(isThere, failIfDice(fn, i64.load(address))));
  }),
  writable: check((fn, holder) => fn.failIf(isReadOnly(at(fn, holder)))),
  holding: check((fn, record, [, name]) => drop(fieldAt(fn, record, name))),
  hasLength: check((fn, list, [, length]) => fn.failIf(i32.ne(lists.lengthOf(at(fn, list)), i32.wrap(length.code)))),
  wholeNumber: (fn, [number]) => term(WHOLE, numbers.wholeNumber(fn, number)),
  fail: (fn) => term(ANY, fn.fail()),
};

const nothing = (code: Code): TypedCode => term(NONE, [code, tagged(NONE)]);

/** Each is given the address of what it changes, and its other operands. */
export const CHANGES: Record<
  ChangeName,
  (fn: Fn, holder: Local, operands: TypedCode[], change: StatementOf<"change">) => TypedCode
> = {
  append: (fn, list, [element]) => nothing([spendElements(fn, 1), lists.append(fn, list, cellOf(fn, element))]),
  extend: (fn, list, [more]) => term(LIST, fn.call(lists.EXTEND, list, at(fn, more))),
  repeatInPlace: (fn, list, [times]) => term(LIST, fn.call(lists.REPEAT_IN_PLACE, list, times.code)),
  pop: (fn, list, [position]) => term(ANY, lists.pop(fn, list, position)),
  remove: (fn, list, [element]) => nothing(drop(fn.call(lists.REMOVE_AT, list, indexOf(fn, list, element)))),
  setItem: (fn, list, [position, element]) =>
    nothing(i64.store(lists.addressOf(list, lists.positionIn(fn, list, position)), 0, cellOf(fn, element))),
  setNamedField: (fn, record, [name, value], { among }) =>
    nothing(i64.store(fieldAt(fn, term(RECORD, record), name, among), 0, cellOf(fn, value))),
  setRow: (fn, table, [key, value]) => nothing(setRow(fn, table, key, value)),
};
