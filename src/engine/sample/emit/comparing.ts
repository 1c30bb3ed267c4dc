// Truth, equality and order, as `runtime/comparing.ts` defines them.
import { ANY, BOOLEAN, DICE, LIST, NAME, NONE, NUMBER, only, RECORD, TABLE, WHOLE } from "../../../language/kinds.ts";
import { LIMITS } from "../../../language/limits.ts";
import {
  type Code,
  either,
  F64,
  f64,
  I32,
  I64,
  i32,
  i64,
  type Local,
  type Operand,
  select,
  when,
} from "../../wasm/code.ts";
import { RECORD_HEAD, SHAPE } from "../layout.ts";
import { as, cellOf, hasKind, isNumeric, isWhole, numberIn, type TypedCode, term, typeOf } from "./cells.ts";
import { countUp, itemAt, lengthOf } from "./lists.ts";
import { areWhole, gap, greater, lesser } from "./numbers.ts";
import { type Fn, type Helper, helper, spendSteps } from "./setting.ts";

/** Values of these kinds equal only themselves. */
export const BY_IDENTITY = NAME | NONE | DICE | RECORD | TABLE;

/** Given the lower half of a cell, which for None and false is 0. The empty name is false too. */
function isSomething(fn: Fn, half: Code): Code {
  return fn.hold(I32, half, (held) => i32.and(i32.ne(held, 0), i32.ne(held, fn.setting.image.addressOfName(""))));
}

const TRUTHY = helper([I64], I32, (fn, cell) => [
  when(isNumeric(cell), fn.return(f64.ne(gap(fn, numberIn(fn, cell), 0), 0))),
  when(hasKind(cell, LIST), fn.return(i32.ne(lengthOf(i32.wrap(cell)), 0))),
  when(hasKind(cell, TABLE), fn.return(i32.ne(i32.load(i32.load(i32.wrap(cell), RECORD_HEAD.shape), SHAPE.count), 0))),
  isSomething(fn, i32.wrap(cell)),
]);

export function truthy(fn: Fn, value: TypedCode): Code {
  const { code, kinds } = value;
  if (kinds === BOOLEAN) return code;
  if (kinds === WHOLE) return i64.ne(code, 0);
  if (kinds === LIST) return i32.ne(lengthOf(code), 0);
  if (only(kinds, BOOLEAN | NAME | NONE | DICE | RECORD)) return isSomething(fn, as(fn, value, RECORD));
  return fn.call(TRUTHY, cellOf(fn, value));
}

export function identical(fn: Fn, a: TypedCode, b: TypedCode): Code {
  return a.kinds === b.kinds && typeOf(a.kinds) === I32 ? i32.eq(a.code, b.code) : i64.eq(cellOf(fn, a), cellOf(fn, b));
}

function enter(fn: Fn, depth: Local, length: Code): Code {
  return [
    fn.failIf(i32.gt(depth, LIMITS.nesting)),
    when(i32.or(depth, i32.gt(length, 8)), spendSteps(fn, i32.add(1, i32.shrU(length, 3)))),
  ];
}

const bothAre = (test: (cell: Local) => Code, a: Local, b: Local): Code => i32.and(test(a), test(b));
const isList = (cell: Local): Code => hasKind(cell, LIST);

export const EQUAL: Helper = helper([I64, I64, I32], I32, (fn, a, b, depth) => {
  const [first, second] = [i32.wrap(a), i32.wrap(b)];
  const [yes, no] = [i32.eq(0, 0), i32.ne(0, 0)];
  return [
    when(i64.eq(a, b), fn.return(yes)),
    when(bothAre(isNumeric, a, b), fn.return(f64.eq(gap(fn, numberIn(fn, a), numberIn(fn, b)), 0))),
    when(i32.isZero(bothAre(isList, a, b)), fn.return(no)),
    when(i32.ne(lengthOf(first), lengthOf(second)), fn.return(no)),
    enter(fn, depth, lengthOf(first)),
    countUp(fn, lengthOf(first), (at) =>
      when(i32.isZero(fn.call(EQUAL, itemAt(first, at), itemAt(second, at), i32.add(depth, 1))), fn.return(no)),
    ),
    yes,
  ];
});

export function equal(fn: Fn, a: TypedCode, b: TypedCode): Code {
  if (only(a.kinds, BY_IDENTITY) || only(b.kinds, BY_IDENTITY) || areWhole(a, b)) return identical(fn, a, b);
  return fn.call(EQUAL, cellOf(fn, a), cellOf(fn, b), 0);
}

const ORDER: Helper = helper([I64, I64, I32], I32, (fn, a, b, depth) => {
  const [first, second] = [i32.wrap(a), i32.wrap(b)];
  const sign = (apart: Local): Code => i32.sub(f64.gt(apart, 0), f64.lt(apart, 0));
  const longer = i32.sub(lengthOf(first), lengthOf(second));
  return [
    when(bothAre(isNumeric, a, b), fn.return(fn.hold(F64, gap(fn, numberIn(fn, a), numberIn(fn, b)), sign))),
    fn.failIf(i32.isZero(bothAre(isList, a, b))),
    enter(fn, depth, lengthOf(first)),
    countUp(fn, select(I32, lengthOf(second), lengthOf(first), i32.gt(longer, 0)), (at) =>
      fn.hold(I32, order(fn, itemAt(first, at), itemAt(second, at), i32.add(depth, 1)), (difference) =>
        when(difference, fn.return(difference)),
      ),
    ),
    longer,
  ];
});

/** Negative, zero or positive, for two cells. */
export function order(fn: Fn, first: Code, second: Code, depth: Operand = 0): Code {
  return fn.hold(I64, first, (a) =>
    fn.hold(I64, second, (b) =>
      either(I32, bothAre(isWhole, a, b), i32.sub(i64.gt(a, b), i64.lt(a, b)), fn.call(ORDER, a, b, depth)),
    ),
  );
}

/** The first of the two, unless the second lies beyond it. */
export function extreme(fn: Fn, beyond: "lt" | "gt", [a, b]: TypedCode[]): TypedCode {
  if (areWhole(a, b)) return term(WHOLE, (beyond === "lt" ? lesser : greater)(fn, a.code, b.code));
  const kinds = only(a.kinds | b.kinds, NUMBER) ? NUMBER : ANY;
  const type = typeOf(kinds);
  const code = fn.hold(type, as(fn, a, kinds), (x) =>
    fn.hold(type, as(fn, b, kinds), (y) =>
      select(type, y, x, kinds === NUMBER ? f64[beyond](gap(fn, y, x), 0) : i32[beyond](order(fn, y, x), 0)),
    ),
  );
  return term(kinds, code);
}
