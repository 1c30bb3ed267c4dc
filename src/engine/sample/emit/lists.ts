// Making and changing lists, as `runtime/lists.ts` defines it.

import { NONE } from "../../../language/kinds.ts";
import { LIMITS } from "../../../language/limits.ts";
import { ELEMENTS_IN_A_STEP } from "../../runtime/allowance.ts";
import {
  type Code,
  either,
  I32,
  I64,
  i32,
  i64,
  increase,
  type Local,
  memory,
  type Operand,
  repeatWhile,
  select,
  set,
  when,
} from "../../wasm/code.ts";
import { CELL, LIST_HEAD } from "../layout.ts";
import { cellOf, type TypedCode, tagged } from "./cells.ts";
import { greater, lesser, wholeNumber } from "./numbers.ts";
import { allot, type Fn, helper, spendElements, spendSteps } from "./setting.ts";

/** Room costs nothing until it is used, and growing does. */
const ROOM_WHEN_EMPTY = 16;
/** Past this many cells, the engine's own copy is worth its call. */
const FEW_CELLS = 24;

export const lengthOf = (list: Code): Code => i32.load(list, LIST_HEAD.length);
export const setLength = (list: Code, length: Operand): Code => i32.store(list, LIST_HEAD.length, length);
export const cellsOf = (list: Code): Code => i32.load(list, LIST_HEAD.cells);
export const bytesOf = (cells: Operand): Code => i32.mul(cells, CELL);
export const addressOf = (list: Code, at: Operand): Code => i32.add(cellsOf(list), bytesOf(at));
export const itemAt = (list: Code, at: Operand): Code => i64.load(addressOf(list, at));

/** Runs `body` for 0, 1 and so on below `count`. */
export function countUp(fn: Fn, count: Operand, body: (at: Local) => Code): Code {
  return fn.hold(I32, count, (end) => fn.hold(I32, 0, (at) => repeatWhile(i32.lt(at, end), body(at), increase(at, 1))));
}

export function spendOnScan(fn: Fn, length: Code): Code {
  return spendSteps(fn, i32.divU(length, ELEMENTS_IN_A_STEP));
}

/** `length` and `room` are read more than once. It gives the list, once `fill` has filled it. */
export function newList(fn: Fn, length: Operand, room: Operand, fill: (list: Local) => Code): Code {
  return allot(fn, i32.add(bytesOf(room), LIST_HEAD.bytes), (list) => [
    // This clears its twin too.
    i64.store(list, LIST_HEAD.length, i64.extendU(length)),
    i32.store(list, LIST_HEAD.cells, i32.add(list, LIST_HEAD.bytes)),
    i32.store(list, LIST_HEAD.room, room),
    fill(list),
    list,
  ]);
}

/** A list that counts towards the limits. */
export function madeList(fn: Fn, length: Local, fill: (list: Local) => Code): Code {
  return [fn.failIf(i32.gtU(length, LIMITS.listLength)), spendElements(fn, length), newList(fn, length, length, fill)];
}

export function listOf(fn: Fn, items: TypedCode[]): Code {
  return newList(fn, items.length, items.length || ROOM_WHEN_EMPTY, (list) =>
    items.map((item, at) => i64.store(list, LIST_HEAD.bytes + CELL * at, cellOf(fn, item))),
  );
}

/** The two may overlap if `to` is the lower. */
export function moveCells(fn: Fn, to: Code, from: Code, count: Code): Code {
  return fn.hold(I32, bytesOf(count), (bytes) =>
    fn.hold(I32, to, (target) =>
      fn.hold(I32, from, (source) =>
        either(
          undefined,
          i32.gt(bytes, CELL * FEW_CELLS),
          memory.copy(target, source, bytes),
          fn.hold(I32, 0, (at) =>
            repeatWhile(
              i32.lt(at, bytes),
              i64.store(i32.add(target, at), 0, i64.load(i32.add(source, at))),
              increase(at, CELL),
            ),
          ),
        ),
      ),
    ),
  );
}

const GROW = helper([I32, I32], undefined, (fn, list, needed) => [
  fn.failIf(i32.gt(needed, LIMITS.listLength)),
  fn.hold(
    I32,
    i32.wrap(lesser(fn, i64.extend(i32.add(i32.mul(needed, 2), ROOM_WHEN_EMPTY / 2)), LIMITS.listLength)),
    (room) =>
      allot(fn, bytesOf(room), (cells) => [
        moveCells(fn, cells, cellsOf(list), lengthOf(list)),
        i32.store(list, LIST_HEAD.cells, cells),
        i32.store(list, LIST_HEAD.room, room),
      ]),
  ),
]);

export function makeRoom(fn: Fn, list: Local, needed: Code): Code {
  return when(i32.gt(needed, i32.load(list, LIST_HEAD.room)), fn.call(GROW, list, needed));
}

export function append(fn: Fn, list: Local, cell: Code, hasRoom = false): Code {
  return fn.hold(I64, cell, (element) =>
    fn.hold(I32, lengthOf(list), (length) => [
      hasRoom ? [] : makeRoom(fn, list, i32.add(length, 1)),
      i64.store(addressOf(list, length), 0, element),
      setLength(list, i32.add(length, 1)),
    ]),
  );
}

/** Gives the list. */
export const EXTEND = helper([I32, I32], I32, (fn, list, more) =>
  fn.hold(I32, i32.add(lengthOf(list), lengthOf(more)), (length) => [
    spendElements(fn, lengthOf(more)),
    makeRoom(fn, list, length),
    moveCells(fn, addressOf(list, lengthOf(list)), cellsOf(more), lengthOf(more)),
    setLength(list, length),
    list,
  ]),
);

/** A position counted from the start. One below zero counts from the end. */
export function positionIn(fn: Fn, list: Local, position: TypedCode): Code {
  const length = i64.extendU(lengthOf(list));
  return fn.hold(I64, wholeNumber(fn, position), (at) => [
    set(at, i64.add(at, i64.and(i64.shr(at, 63), length))),
    fn.failIf(i64.geU(at, length)),
    i32.wrap(at),
  ]);
}

export const REMOVE_AT = helper([I32, I32], I64, (fn, list, at) => [
  itemAt(list, at),
  spendOnScan(fn, i32.sub(lengthOf(list), at)),
  setLength(list, i32.sub(lengthOf(list), 1)),
  moveCells(fn, addressOf(list, at), addressOf(list, i32.add(at, 1)), i32.sub(lengthOf(list), at)),
]);

export function pop(fn: Fn, list: Local, position: TypedCode): Code {
  if (position.written !== -1) return fn.call(REMOVE_AT, list, positionIn(fn, list, position));
  return fn.hold(I32, i32.sub(lengthOf(list), 1), (last) => [
    fn.failIf(i32.lt(last, 0)),
    setLength(list, last),
    itemAt(list, last),
  ]);
}

export const COPY_FLAT = helper([I32], I32, (fn, list) =>
  fn.hold(I32, lengthOf(list), (length) =>
    madeList(fn, length, (made) => moveCells(fn, cellsOf(made), cellsOf(list), length)),
  ),
);

export const JOIN = helper([I32, I32], I32, (fn, first, second) =>
  fn.hold(I32, i32.add(lengthOf(first), lengthOf(second)), (length) =>
    madeList(fn, length, (made) => [
      moveCells(fn, cellsOf(made), cellsOf(first), lengthOf(first)),
      moveCells(fn, addressOf(made, lengthOf(first)), cellsOf(second), lengthOf(second)),
    ]),
  ),
);

export const REPEAT = helper([I32, I64], I32, (fn, list, times) => [
  set(times, i64.mul(greater(fn, 0, lesser(fn, times, LIMITS.listLength + 1)), i64.extendU(lengthOf(list)))),
  fn.hold(I32, i32.wrap(lesser(fn, times, LIMITS.listLength + 1)), (length) =>
    madeList(fn, length, (made) =>
      fn.hold(I32, 0, (from) =>
        countUp(fn, length, (at) => [
          i64.store(addressOf(made, at), 0, itemAt(list, from)),
          increase(from, 1),
          set(from, select(I32, from, 0, i32.lt(from, lengthOf(list)))),
        ]),
      ),
    ),
  ),
]);

/** The list takes over the cells of a new one, and is given back. */
export const REPEAT_IN_PLACE = helper([I32, I64], I32, (fn, list, times) =>
  fn.hold(I32, fn.call(REPEAT, list, times), (made) => [
    [LIST_HEAD.length, LIST_HEAD.cells, LIST_HEAD.room].map((part) => i32.store(list, part, i32.load(made, part))),
    list,
  ]),
);

/** Takes `length` elements, from `start` in steps of `by`. */
const STRIDE = helper([I32, I32, I32, I32], I32, (fn, list, start, by, length) =>
  madeList(fn, length, (made) =>
    countUp(fn, length, (at) => [i64.store(addressOf(made, at), 0, itemAt(list, start)), increase(start, by)]),
  ),
);

export function reversed(fn: Fn, list: Code): Code {
  return fn.hold(I32, list, (held) => fn.call(STRIDE, held, i32.sub(lengthOf(held), 1), -1, lengthOf(held)));
}

/** Its ends and step are cells, each a whole number or None. */
export const SLICE = helper([I32, I64, I64, I64], I32, (fn, list, from, to, by) => {
  const [length, low, high, size] = [I64, I64, I64, I64].map(() => fn.variable(I64));
  const isOpen = (end: Local): Code => i64.eq(end, tagged(NONE));
  const within = (end: Local, upwards: Local, downwards: Local): Code => {
    const counted = lesser(fn, high, greater(fn, low, i64.add(end, i64.and(i64.shr(end, 63), length))));
    return set(end, select(I64, select(I64, upwards, downwards, i64.gt(by, 0)), counted, isOpen(end)));
  };
  return [
    set(by, select(I64, 1, by, isOpen(by))),
    fn.failIf(i64.isZero(by)),
    set(length, i64.extendU(lengthOf(list))),
    set(low, i64.shr(by, 63)),
    set(high, i64.add(length, low)),
    within(from, low, high),
    within(to, high, low),
    set(size, greater(fn, 0, select(I64, i64.sub(to, from), i64.sub(from, to), i64.gt(by, 0)))),
    when(
      i32.and(i64.ne(by, 1), i64.gt(size, 0)),
      set(size, i64.add(i64.div(i64.sub(size, 1), greater(fn, by, i64.sub(0, by))), 1)),
    ),
    fn.call(STRIDE, list, i32.wrap(from), i32.wrap(by), i32.wrap(size)),
  ];
});
