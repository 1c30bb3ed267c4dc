// How values are held. In memory each is a cell; in a local, one of known kinds is held in the type that suits it.
import {
  ANY,
  BOOLEAN,
  DICE,
  FRACTION,
  type Kinds,
  LIST,
  NAME,
  NUMBER,
  only,
  RECORD,
  TABLE,
  WHOLE,
} from "../../../language/kinds.ts";
import {
  type Code,
  constant,
  F64,
  f64,
  I32,
  I64,
  i32,
  i64,
  type Local,
  type Operand,
  select,
  type ValueType,
} from "../../wasm/code.ts";
import { FIRST_TAG, FRACTION_SHIFT, tagOf } from "../layout.ts";
import type { Fn } from "./setting.ts";

/** Code that gives a value, held as `typeOf(kinds)`. */
export interface TypedCode {
  code: Code;
  kinds: Kinds;
  /** The number, if it is written out. */
  written?: number;
}

const SHIFT = constant(I64, BigInt(FRACTION_SHIFT) << 32n);
const IN_A_WORD = [BOOLEAN, NAME, DICE, LIST, RECORD, TABLE];

/** A whole number is its own cell, so `I64` serves for both. */
export function typeOf(kinds: Kinds): ValueType {
  if (IN_A_WORD.includes(kinds)) return I32;
  return kinds & FRACTION && only(kinds, NUMBER) ? F64 : I64;
}

export const term = (kinds: Kinds, code: Code): TypedCode => ({ code, kinds });

/** The cell of None, of an unset variable, or of that kind with a lower half of 0. */
export function tagged(kind: Kinds): Code {
  return constant(I64, BigInt(tagOf(kind)) << 32n);
}

/** The value as one of `kinds`. If it is none of them, this gives nonsense but does not trap. */
export function as(fn: Fn, { code, kinds: from }: TypedCode, kinds: Kinds): Code {
  const [source, target] = [typeOf(from), typeOf(kinds)];
  if (source === target) return code;
  if (source === I32) return as(fn, term(ANY, i64.or(i64.extendU(code), tagged(from))), kinds);
  if (target === I32) return i32.wrap(as(fn, term(from, code), ANY));
  if (source === F64) return kinds === WHOLE ? i64.truncate(code) : cellOfNumber(fn, code);
  if (!(from & FRACTION)) return f64.convert(code);
  return fn.hold(I64, code, (cell) =>
    select(F64, f64.convert(cell), f64.fromBits(i64.sub(cell, SHIFT)), isWhole(cell)),
  );
}

function cellOfNumber(fn: Fn, code: Code): Code {
  return fn.hold(F64, code, (number) =>
    fn.hold(I64, i64.truncate(number), (whole) =>
      select(I64, whole, i64.add(i64.bitsOf(number), SHIFT), f64.eq(f64.convert(whole), number)),
    ),
  );
}

export const cellOf = (fn: Fn, value: TypedCode): Code => as(fn, value, ANY);

export function load(fn: Fn, address: Operand, offset: number, kinds: Kinds): TypedCode {
  if (typeOf(kinds) === I32) return term(kinds, i32.load(address, offset));
  return term(kinds, as(fn, term(ANY, i64.load(address, offset)), kinds));
}

export const upperHalf = (cell: Code): Code => i32.wrap(i64.shrU(cell, 32));
export const isWhole = (cell: Local): Code => i64.isZero(i64.shrU(i64.add(cell, 2 ** 53), 54));
export const isTagged = (cell: Local): Code => i64.eq(i64.shrU(cell, 60), FIRST_TAG >>> 28);
export const hasKind = (cell: Local, kind: Kinds): Code => i32.eq(upperHalf(cell), tagOf(kind));
/** A list, record or table, whose tags are neighbours. */
export const isHolder = (cell: Local): Code =>
  i32.leU(i32.sub(upperHalf(cell), tagOf(LIST)), tagOf(TABLE) - tagOf(LIST));
export const isNumeric = (cell: Local): Code => i32.or(i32.isZero(isTagged(cell)), hasKind(cell, BOOLEAN));

export function isOfKinds(cell: Local, kinds: Kinds): Code {
  const ofNumber = select(I32, WHOLE, FRACTION, isWhole(cell));
  const kind = select(I32, i32.shl(1, i32.sub(upperHalf(cell), FIRST_TAG)), ofNumber, isTagged(cell));
  return i32.ne(i32.and(kind, kinds), 0);
}

/** A number, or a boolean as 1 or 0. */
export function numberIn(fn: Fn, cell: Local): Code {
  return as(fn, term(ANY, select(I64, i64.and(cell, 1), cell, isTagged(cell))), NUMBER);
}
