// Deep copies, as `runtime/copying.ts` defines them, by Cheney's method. Collecting garbage is two of them.
import { ANY, LIST, TABLE } from "../../../language/kinds.ts";
import type { FieldKey } from "../../../language/values.ts";
import {
  type Code,
  drop,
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
import { ARENA, CELL, LIST_HEAD, PAGE, RECORD_HEAD, SHAPE, TOP, WORD } from "../layout.ts";
import { cellOf, hasKind, isHolder, type TypedCode } from "./cells.ts";
import { addressOf, bytesOf, COPY_FLAT, cellsOf, countUp, itemAt, lengthOf, moveCells, newList } from "./lists.ts";
import { DERIVE, shapeOf } from "./records.ts";
import { allot, type Fn, helper, isReadOnly, spendElements } from "./setting.ts";

/** What a copy shares with its original. */
const SHARES = { nothing: 0, tables: 1, readOnly: 2 };
/** A new list has this for its twin, which is below any address, to tell it from a record while it is gone through. */
const NEW_LIST = 1;

const sharing = (withTables: boolean): number => (withTables ? SHARES.nothing : SHARES.tables);

/** Given a record or table, and the shape of its copy, which may have more fields. */
const CLONE = helper([I32, I32], I32, (fn, original, shape) =>
  fn.hold(I32, i32.load(shapeOf(original), SHAPE.bytes), (bytes) =>
    allot(fn, i32.load(shape, SHAPE.bytes), (twin) => [
      moveCells(fn, twin, original, i32.divU(bytes, CELL)),
      repeatWhile(
        i32.lt(bytes, i32.load(shape, SHAPE.bytes)),
        i64.store(i32.add(twin, bytes), 0, 0),
        increase(bytes, CELL),
      ),
      i64.store(twin, RECORD_HEAD.shape, i64.extendU(shape)),
      twin,
    ]),
  ),
);

function noteTwin(original: Local, twin: Local): Code {
  return when(i32.isZero(isReadOnly(original)), i32.store(original, RECORD_HEAD.twin, twin));
}

/** Given the cell of a list, record or table. A twin below `start` is left over from an earlier copy. */
const TWIN_OF = helper([I64, I32, I32], I64, (fn, cell, start, shares) => {
  const [original, twin, length] = [I32, I32, I32].map(() => fn.variable(I32));
  const newTwin = newList(fn, length, length, (list) => [
    i32.store(list, LIST_HEAD.twin, NEW_LIST),
    moveCells(fn, cellsOf(list), cellsOf(original), length),
  ]);
  return [
    set(original, i32.wrap(cell)),
    when(i32.and(i32.eq(shares, SHARES.readOnly), isReadOnly(original)), fn.return(cell)),
    when(i32.and(i32.eq(shares, SHARES.tables), hasKind(cell, TABLE)), fn.return(cell)),
    set(twin, i32.load(original, RECORD_HEAD.twin)),
    when(
      i32.ltU(twin, start),
      set(
        twin,
        either(
          I32,
          hasKind(cell, LIST),
          [set(length, lengthOf(original)), newTwin],
          fn.call(CLONE, original, shapeOf(original)),
        ),
      ),
      noteTwin(original, twin),
    ),
    i64.add(i64.sub(cell, i64.extendU(original)), i64.extendU(twin)),
  ];
});

/** Replaces what the cells from `at` up to `end` hold with twins, and leaves `at` there. */
function twinCells(fn: Fn, at: Local, end: Code, start: Local, shares: Operand): Code {
  return repeatWhile(
    i32.ltU(at, end),
    fn.hold(I64, i64.load(at), (cell) => when(isHolder(cell), i64.store(at, 0, fn.call(TWIN_OF, cell, start, shares)))),
    increase(at, CELL),
  );
}

/** Goes through each twin from `start` on, among them those that this makes. */
const FINISH = helper([I32, I32, I32], undefined, (fn, start, shares, isCounted) => {
  const [at, end] = [fn.variable(I32), fn.variable(I32)];
  const enter = (head: number, bytes: Code): Code => [set(end, i32.add(at, bytes)), increase(at, head)];
  return [
    set(at, start),
    repeatWhile(
      i32.ltU(at, fn.register(TOP)),
      either(
        undefined,
        i32.eq(i32.load(at, LIST_HEAD.twin), NEW_LIST),
        [
          spendElements(fn, i32.mul(lengthOf(at), isCounted)),
          enter(LIST_HEAD.bytes, i32.add(bytesOf(lengthOf(at)), LIST_HEAD.bytes)),
        ],
        [
          spendElements(fn, i32.mul(i32.load(shapeOf(at), SHAPE.count), isCounted)),
          enter(RECORD_HEAD.bytes, i32.load(shapeOf(at), SHAPE.bytes)),
        ],
      ),
      twinCells(fn, at, end, start, shares),
    ),
  ];
});

const COPY = helper([I64, I32], I64, (fn, cell, shares) =>
  fn.hold(I32, fn.register(TOP), (start) =>
    either(I64, isHolder(cell), [fn.call(TWIN_OF, cell, start, shares), fn.call(FINISH, start, shares, 1)], cell),
  ),
);

export function copy(fn: Fn, value: TypedCode, withTables: boolean): Code {
  return fn.call(COPY, cellOf(fn, value), sharing(withTables));
}

/** Gives a record. Its fields are evaluated before it is made. */
export function copyWith(fn: Fn, record: Code, withTables: boolean, keys: FieldKey[], values: TypedCode[]): Code {
  const { addedFields, image } = fn.setting;
  const cells = values.map(() => fn.temporary(I64));
  return fn.hold(I32, record, (original) => [
    values.map((value, at) => set(cells[at], cellOf(fn, value))),
    fn.hold(I32, fn.call(CLONE, original, fn.call(DERIVE, shapeOf(original), addedFields.push(keys) - 1)), (twin) => [
      noteTwin(original, twin),
      fn.call(FINISH, twin, sharing(withTables), 1),
      keys.map((key, at) => i64.store(twin, image.offsetOf(key), cells[at])),
      twin,
    ]),
  ]);
}

export function own(fn: Fn, value: TypedCode, withTables: boolean): Code {
  return fn.hold(I64, cellOf(fn, value), (cell) =>
    either(I64, i32.and(isHolder(cell), isReadOnly(i32.wrap(cell))), fn.call(COPY, cell, sharing(withTables)), cell),
  );
}

export function ownEach(fn: Fn, list: Code, withTables: boolean): Code {
  return fn.hold(I32, fn.call(COPY_FLAT, list), (made) => [
    countUp(fn, lengthOf(made), (at) =>
      i64.store(addressOf(made, at), 0, own(fn, { code: itemAt(made, at), kinds: ANY }, withTables)),
    ),
    made,
  ]);
}

export function snapshot(fn: Fn, value: TypedCode): Code {
  return fn.call(COPY, cellOf(fn, value), SHARES.readOnly);
}

/** Copies what the roots hold to the top of the arena. */
const COPY_ROOTS = helper([], undefined, (fn) => {
  const { roots } = fn.setting.regions;
  return fn.hold(I32, fn.register(TOP), (start) => [
    fn.hold(I32, roots, (at) => twinCells(fn, at, i32.add(roots, i32.load(0, WORD.rootBytes)), start, SHARES.readOnly)),
    fn.call(FINISH, start, SHARES.readOnly, 0),
  ]);
});

/** What is still held goes up above the garbage, and then back down to the start of the arena. */
export const COLLECT = helper([], undefined, (fn) => {
  const [top, arena] = [fn.register(TOP), i32.load(0, WORD.arena)];
  const used = i32.sub(top, arena);
  const reach = (address: Code): Code =>
    fn.hold(I32, i32.sub(i32.add(i32.divU(address, PAGE), 1), memory.size), (pages) =>
      when(i32.gt(pages, 0), drop(memory.grow(pages))),
    );
  return [
    fn.failIf(i32.gtU(used, ARENA.most)),
    reach(i32.add(top, used)),
    [fn.call(COPY_ROOTS), set(top, arena), fn.call(COPY_ROOTS)],
    i32.store(0, WORD.collectAt, i32.add(top, select(I32, used, ARENA.usual, i32.gtU(used, ARENA.usual)))),
    reach(i32.add(i32.load(0, WORD.collectAt), ARENA.inOnePass)),
  ];
});
