// Arithmetic, as `runtime/arithmetic.ts` defines it.
import { ANY, BOOLEAN, FRACTION, NUMBER, WHOLE } from "../../../language/kinds.ts";
import {
  type Code,
  either,
  F64,
  f64,
  I64,
  i32,
  i64,
  increase,
  type Local,
  type Operand,
  repeatWhile,
  select,
  set,
  when,
} from "../../wasm/code.ts";
import { as, isTagged, type TypedCode, term } from "./cells.ts";
import { CALCULATIONS, type Fn, helper } from "./setting.ts";

const TOO_LARGE = 2 ** 53;
/** A whole number times one of this size still fits in 64 bits. */
const SMALL_FACTOR = 2 ** 9;

export const areWhole = (...terms: TypedCode[]): boolean => terms.every(({ kinds }) => kinds === WHOLE);

export function checkedWhole(fn: Fn, code: Code): TypedCode {
  const isPast = (whole: Local): Code =>
    fn.setting.careful
      ? i64.gtU(i64.add(whole, TOO_LARGE - 1), 2 * (TOO_LARGE - 1))
      : i64.ne(whole, i64.extend(i32.wrap(whole)));
  return term(
    WHOLE,
    fn.hold(I64, code, (whole) => [fn.failIf(isPast(whole)), whole]),
  );
}

function checkedNumber(fn: Fn, code: Code): TypedCode {
  return term(
    NUMBER,
    fn.hold(F64, code, (number) => [fn.failIf(f64.ge(f64.abs(number), TOO_LARGE)), number]),
  );
}

/** Holds two numbers, as whole numbers if `whole`. */
function holding(fn: Fn, whole: boolean, [a, b]: TypedCode[], use: (a: Local, b: Local) => Code): Code {
  const [type, kinds] = whole ? ([I64, WHOLE] as const) : ([F64, NUMBER] as const);
  return fn.hold(type, as(fn, a, kinds), (first) => fn.hold(type, as(fn, b, kinds), (second) => use(first, second)));
}

export function calculate(fn: Fn, name: keyof typeof CALCULATIONS, operands: TypedCode[]): TypedCode {
  return term(NUMBER, fn.call(CALCULATIONS[name], ...operands.map((each) => as(fn, each, NUMBER))));
}

export function sum(fn: Fn, name: "add" | "sub", [a, b]: TypedCode[]): TypedCode {
  if (areWhole(a, b)) return checkedWhole(fn, i64[name](a.code, b.code));
  return checkedNumber(fn, f64[name](as(fn, a, NUMBER), as(fn, b, NUMBER)));
}

export function multiply(fn: Fn, operands: TypedCode[]): TypedCode {
  const [a, b] = operands;
  if (!areWhole(a, b)) return checkedNumber(fn, f64.mul(as(fn, a, NUMBER), as(fn, b, NUMBER)));
  if (operands.some(({ written = Infinity }) => Math.abs(written) <= SMALL_FACTOR))
    return checkedWhole(fn, i64.mul(a.code, b.code));
  const product = holding(fn, true, operands, (x, y) => [
    fn.failIf(f64.ge(f64.abs(f64.mul(f64.convert(x), f64.convert(y))), TOO_LARGE)),
    i64.mul(x, y),
  ]);
  return term(WHOLE, product);
}

function quotient(fn: Fn, a: Local, b: Local): Code {
  return [fn.failIf(f64.lt(f64.abs(b), 1e-12)), checkedNumber(fn, f64.div(a, b)).code];
}

export function divide(fn: Fn, operands: TypedCode[]): TypedCode {
  return term(
    NUMBER,
    holding(fn, false, operands, (a, b) => quotient(fn, a, b)),
  );
}

function wholeQuotient(fn: Fn, a: Local, b: Local, written = 0): Code {
  if (written > 0 && Number.isInteger(Math.log2(written)) && written < 2 ** 31) return i64.shr(a, Math.log2(written));
  if (written > 0) return fn.hold(I64, i64.shr(a, 63), (sign) => i64.xor(i64.divU(i64.xor(a, sign), written), sign));
  // Either division traps at zero.
  const narrow = i64.extendU(i32.divU(i32.wrap(a), i32.wrap(b)));
  const isRoundedUp = i32.and(i64.ne(i64.rem(a, b), 0), i64.lt(i64.xor(a, b), 0));
  return either(I64, i64.isZero(i64.shrU(i64.or(a, b), 32)), narrow, i64.sub(i64.div(a, b), i64.extendU(isRoundedUp)));
}

export function floorDivide(fn: Fn, operands: TypedCode[]): TypedCode {
  if (areWhole(...operands))
    return term(
      WHOLE,
      holding(fn, true, operands, (a, b) => wholeQuotient(fn, a, b, operands[1].written)),
    );
  const code = holding(fn, false, operands, (a, b) =>
    fn.hold(F64, quotient(fn, a, b), (ratio) =>
      either(F64, isNearAStep(fn, ratio), fn.call(CALCULATIONS.floorDivide, a, b), f64.floor(ratio)),
    ),
  );
  return term(NUMBER, code);
}

export function remainder(fn: Fn, operands: TypedCode[]): TypedCode {
  if (!areWhole(...operands)) return calculate(fn, "remainder", operands);
  const { written } = operands[1];
  return term(
    WHOLE,
    holding(fn, true, operands, (a, b) => i64.sub(a, i64.mul(wholeQuotient(fn, a, b, written), b))),
  );
}

const WHOLE_POWER = helper([I64, I64], F64, (fn, base, exponent) => {
  const product = fn.variable(F64);
  return [
    when(i64.gtU(exponent, 53), fn.return(fn.call(CALCULATIONS.power, f64.convert(base), f64.convert(exponent)))),
    set(product, 1),
    repeatWhile(i64.gt(exponent, 0), set(product, f64.mul(product, f64.convert(base))), increase(exponent, -1)),
    checkedNumber(fn, product).code,
  ];
});

export function power(fn: Fn, [base, exponent]: TypedCode[]): TypedCode {
  if (!areWhole(base, exponent)) return calculate(fn, "power", [base, exponent]);
  return term(NUMBER, fn.call(WHOLE_POWER, base.code, exponent.code));
}

export function negate(fn: Fn, [a]: TypedCode[]): TypedCode {
  return areWhole(a) ? term(WHOLE, i64.sub(0, a.code)) : term(NUMBER, f64.sub(0, as(fn, a, NUMBER)));
}

export function abs(fn: Fn, [a]: TypedCode[]): TypedCode {
  if (!areWhole(a)) return term(NUMBER, f64.abs(as(fn, a, NUMBER)));
  return term(
    WHOLE,
    fn.hold(I64, a.code, (whole) => greater(fn, whole, i64.sub(0, whole))),
  );
}

/** Only this close to a whole or a half, and not on it, can taking a number to 12 digits change how it rounds. */
function isNearAStep(fn: Fn, number: Local): Code {
  return fn.hold(F64, f64.add(number, number), (twice) =>
    fn.hold(F64, f64.abs(f64.sub(twice, f64.nearest(twice))), (apart) =>
      i32.and(f64.ne(apart, 0), f64.lt(apart, f64.mul(4e-10, f64.add(1, f64.abs(number))))),
    ),
  );
}

export function rounded(fn: Fn, name: "floor" | "ceil" | "round", [a]: TypedCode[]): TypedCode {
  if (areWhole(a)) return a;
  const plainly = (number: Local): Code =>
    name === "round"
      ? fn.hold(F64, f64.floor(number), (below) =>
          select(F64, f64.add(below, 1), below, f64.ge(f64.sub(number, below), 0.5)),
        )
      : f64[name](number);
  const code = fn.hold(F64, as(fn, a, NUMBER), (number) =>
    either(F64, isNearAStep(fn, number), fn.call(CALCULATIONS[name], number), plainly(number)),
  );
  return term(NUMBER, code);
}

export function wholeNumber(fn: Fn, a: TypedCode): Code {
  if (!(a.kinds & FRACTION)) return a.code;
  return fn.hold(F64, as(fn, a, NUMBER), (number) =>
    i64.truncate(either(F64, f64.eq(f64.floor(number), number), number, fn.call(CALCULATIONS.wholeNumber, number))),
  );
}

/** Negative, zero or positive, as `a` is below, at or above `b` on paper. */
export function gap(fn: Fn, a: Operand, b: Operand): Code {
  return fn.hold(F64, a, (x) =>
    fn.hold(F64, b, (y) =>
      fn.hold(F64, f64.sub(x, y), (apart) => {
        const isNear = i32.and(f64.ne(apart, 0), f64.le(f64.abs(apart), f64.mul(1e-10, f64.add(1, f64.abs(x)))));
        return either(F64, isNear, fn.call(CALCULATIONS.gap, x, y), apart);
      }),
    ),
  );
}

export function compare(fn: Fn, name: "lt" | "le" | "gt" | "ge" | "eq", [a, b]: TypedCode[]): TypedCode {
  if (areWhole(a, b)) return term(BOOLEAN, i64[name](a.code, b.code));
  return term(BOOLEAN, f64[name](gap(fn, as(fn, a, NUMBER), as(fn, b, NUMBER)), 0));
}

export function greater(fn: Fn, a: Operand, b: Operand): Code {
  return fn.hold(I64, a, (x) => fn.hold(I64, b, (y) => select(I64, x, y, i64.gt(x, y))));
}

export function lesser(fn: Fn, a: Operand, b: Operand): Code {
  return fn.hold(I64, a, (x) => fn.hold(I64, b, (y) => select(I64, x, y, i64.lt(x, y))));
}

export function clamp(fn: Fn, [value, ...ends]: TypedCode[]): TypedCode {
  const whole = areWhole(value, ...ends);
  const code = holding(fn, whole, ends, (low, high) =>
    whole
      ? [fn.failIf(i64.gt(low, high)), greater(fn, low, lesser(fn, value.code, high))]
      : [fn.failIf(f64.gt(gap(fn, low, high), 0)), f64.max(low, f64.min(as(fn, value, NUMBER), high))],
  );
  return term(whole ? WHOLE : NUMBER, code);
}

export function asNumber(fn: Fn, [a]: TypedCode[]): TypedCode {
  if (a.kinds === BOOLEAN) return term(WHOLE, i64.extendU(a.code));
  if (!(a.kinds & BOOLEAN)) return a;
  const code = fn.hold(I64, as(fn, a, ANY), (cell) => select(I64, i64.and(cell, 1), cell, isTagged(cell)));
  return term(ANY, code);
}
