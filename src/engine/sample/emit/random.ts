// The generator of `runtime/random.ts`, and what is drawn from it other than dice: word for word as the interpreter draws.
import { NONE, NUMBER } from "../../../language/kinds.ts";
import { INCREMENT, MULTIPLIER, SPLIT_MIX } from "../../runtime/random.ts";
import {
  type Code,
  constant,
  F64,
  f64,
  I32,
  I64,
  i32,
  i64,
  increase,
  type Local,
  repeatWhile,
  set,
  when,
} from "../../wasm/code.ts";
import { CELL, RANDOM } from "../layout.ts";
import { as, numberIn, type TypedCode, tagged } from "./cells.ts";
import { addressOf, COPY_FLAT, countUp, itemAt, lengthOf, REMOVE_AT, spendOnScan } from "./lists.ts";
import { gap } from "./numbers.ts";
import { CALCULATIONS, type Fn, helper, ifRare } from "./setting.ts";

export function startStream(fn: Fn, key: Code, trial: Code): Code {
  const state = fn.register(RANDOM);
  return [
    set(state, i64.add(key, i64.mul(trial, constant(I64, SPLIT_MIX.step)))),
    SPLIT_MIX.rounds.map(({ shift, multiplier }) =>
      set(state, i64.mul(i64.xor(state, i64.shrU(state, shift)), constant(I64, multiplier))),
    ),
  ];
}

export function word(fn: Fn): Code {
  const state = fn.register(RANDOM);
  return [
    i32.rotr(i32.wrap(i64.shrU(i64.xor(i64.shrU(state, 18), state), 27)), i32.wrap(i64.shrU(state, 59))),
    set(state, i64.add(i64.mul(state, constant(I64, MULTIPLIER)), INCREMENT)),
  ];
}

const REJECT = helper([I64, I64], I64, (fn, product, count) => [
  repeatWhile(
    i32.ltU(i32.wrap(product), i32.wrap(i64.remU(2 ** 32, count))),
    set(product, i64.mul(i64.extendU(word(fn)), count)),
  ),
  product,
]);

/** 0 to `count` - 1, in 64 bits. */
export function below(fn: Fn, count: Local | number): Code {
  const unfair = typeof count === "number" ? 2 ** 32 % count : i32.wrap(count);
  return fn.hold(I64, i64.mul(i64.extendU(word(fn)), count), (product) => [
    unfair === 0
      ? []
      : ifRare(fn, i32.ltU(i32.wrap(product), unfair), () => set(product, fn.call(REJECT, product, count))),
    i64.shrU(product, 32),
  ]);
}

function positionBelow(fn: Fn, length: Code): Code {
  return fn.hold(I64, i64.extendU(length), (count) => [fn.failIf(i64.isZero(count)), i32.wrap(below(fn, count))]);
}

function uniform(fn: Fn): Code {
  const [high, low] = [i64.extendU(i32.shrU(word(fn), 5)), i64.extendU(i32.shrU(word(fn), 6))];
  return f64.mul(f64.convert(i64.add(i64.shl(high, 26), low)), 2 ** -53);
}

export function happens(fn: Fn, probability: TypedCode): Code {
  return fn.hold(F64, as(fn, probability, NUMBER), (chance) => [
    ifRare(fn, i32.or(f64.lt(chance, 0), f64.gt(chance, 1)), () =>
      set(chance, fn.call(CALCULATIONS.checkedChance, chance)),
    ),
    fn.hold(F64, f64.sub(f64.mul(chance, 2 ** 32), f64.convert(i64.extendU(word(fn)))), (beyond) =>
      fn.hold(I32, f64.ge(beyond, 1), (result) => [
        ifRare(fn, i32.ne(result, f64.gt(beyond, 0)), () => set(result, f64.lt(uniform(fn), beyond))),
        result,
      ]),
    ),
  ]);
}

export function choose(fn: Fn, list: Local): Code {
  return addressOf(list, positionBelow(fn, lengthOf(list)));
}

/** Given a list and its weights, it gives the address of the element chosen. */
export const CHOOSE_WEIGHTED = helper([I32, I32], I32, (fn, list, weights) => {
  const [left, weight, last] = [fn.variable(F64), fn.variable(F64), fn.variable(I32)];
  const cell = fn.variable(I64);
  const read = (at: Local): Code => [set(cell, itemAt(weights, at)), set(weight, numberIn(fn, cell))];
  return [
    fn.failIf(i32.ne(lengthOf(list), lengthOf(weights))),
    spendOnScan(fn, i32.mul(lengthOf(list), 4)),
    countUp(fn, lengthOf(list), (at) => [
      read(at),
      fn.failIf(i64.eq(cell, tagged(NONE))),
      when(f64.lt(weight, 0), fn.failIf(f64.lt(gap(fn, weight, 0), 0))),
      when(f64.gt(weight, 0), increase(left, weight), set(last, at)),
    ]),
    // Whether so little counts as nothing is left to the interpreter.
    fn.failIf(f64.le(left, f64.mul(1e-12, f64.convert(i64.extendU(lengthOf(list)))))),
    set(left, f64.mul(uniform(fn), left)),
    countUp(fn, last, (at) => [
      read(at),
      when(f64.gt(weight, 0), set(left, f64.sub(left, weight))),
      when(f64.lt(left, 0), fn.return(addressOf(list, at))),
    ]),
    addressOf(list, last),
  ];
});

export function draw(fn: Fn, list: Local): Code {
  return fn.call(REMOVE_AT, list, positionBelow(fn, lengthOf(list)));
}

export const SHUFFLED = helper([I32], I32, (fn, list) => {
  const [here, there] = [fn.variable(I32), fn.variable(I32)];
  const left = fn.variable(I64);
  return [
    set(list, fn.call(COPY_FLAT, list)),
    spendOnScan(fn, i32.mul(lengthOf(list), 4)),
    [set(here, addressOf(list, 0)), set(left, i64.extendU(lengthOf(list)))],
    repeatWhile(
      i64.gt(left, 1),
      set(there, i32.add(here, i32.mul(i32.wrap(below(fn, left)), CELL))),
      fn.hold(I64, i64.load(there), (moved) => [i64.store(there, 0, i64.load(here)), i64.store(here, 0, moved)]),
      [increase(here, CELL), increase(left, -1)],
    ),
    list,
  ];
});
