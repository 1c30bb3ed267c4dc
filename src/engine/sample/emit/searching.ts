// Searching and sorting lists.
import { only } from "../../../language/kinds.ts";
import {
  block,
  type Code,
  constant,
  either,
  I32,
  I64,
  i32,
  i64,
  increase,
  jump,
  type Local,
  repeatWhile,
  select,
  set,
  when,
} from "../../wasm/code.ts";
import { CELL, TOP } from "../layout.ts";
import { cellOf, isWhole, type TypedCode } from "./cells.ts";
import { BY_IDENTITY, EQUAL, order } from "./comparing.ts";
import { addressOf, bytesOf, countUp, itemAt, lengthOf, newList, spendOnScan } from "./lists.ts";
import { type Fn, helper } from "./setting.ts";

/** Up to this many whole numbers are sorted by counting the smaller ones, which takes no branch that dice decide. */
const FEW_RANKS = 32;

/** Runs `visit` on each position, with whether its element equals the one sought. */
function scan(fn: Fn, list: Code, sought: TypedCode, visit: (at: Local, matches: Code) => Code): Code {
  return fn.hold(I32, list, (held) =>
    fn.hold(I64, cellOf(fn, sought), (cell) => {
      const matches = (item: Local): Code =>
        only(sought.kinds, BY_IDENTITY)
          ? i64.eq(item, cell)
          : either(I32, i32.and(isWhole(item), isWhole(cell)), i64.eq(item, cell), fn.call(EQUAL, item, cell, 0));
      return [
        spendOnScan(fn, lengthOf(held)),
        countUp(fn, lengthOf(held), (at) => visit(at, fn.hold(I64, itemAt(held, at), matches))),
      ];
    }),
  );
}

/** The first position of the element, or -1. */
export function find(fn: Fn, list: Code, sought: TypedCode): Code {
  return block(
    (found) => [scan(fn, list, sought, (at, matches) => when(matches, at, jump(found))), constant(I32, -1)],
    I32,
  );
}

export function indexOf(fn: Fn, list: Code, sought: TypedCode): Code {
  return fn.hold(I32, find(fn, list, sought), (at) => [fn.failIf(i32.lt(at, 0)), at]);
}

export function count(fn: Fn, list: Code, sought: TypedCode): Code {
  return fn.hold(I32, 0, (found) => [scan(fn, list, sought, (_, matches) => increase(found, matches)), found]);
}

/** Given the items, their ranks and whether the order descends. Stable in both directions. It works above the arena's top. */
export const SORT = helper([I32, I32, I32], I32, (fn, items, ranks, descending) => {
  const [length, sign, allWhole] = [I32, I32, I32].map(() => fn.variable(I32));
  const keyAt = (at: Local): Code => i32.add(fn.register(TOP), bytesOf(at));
  const writeKeys = countUp(fn, length, (at) =>
    fn.hold(I64, itemAt(ranks, at), (rank) => [
      set(allWhole, i32.and(allWhole, isWhole(rank))),
      i64.store(keyAt(at), 0, i64.add(i64.mul(rank, i64.extend(i32.mul(sign, FEW_RANKS))), i64.extendU(at))),
    ]),
  );
  const byCounting = (sorted: Local): Code =>
    countUp(fn, length, (at) =>
      fn.hold(I64, i64.load(keyAt(at)), (key) =>
        fn.hold(I32, 0, (smaller) => [
          countUp(fn, length, (other) => increase(smaller, i64.lt(i64.load(keyAt(other)), key))),
          i64.store(addressOf(sorted, smaller), 0, itemAt(items, at)),
        ]),
      ),
    );
  return [
    set(length, lengthOf(items)),
    set(sign, select(I32, -1, 1, descending)),
    newList(fn, length, length, (sorted) => [
      set(allWhole, i32.le(length, FEW_RANKS)),
      when(allWhole, writeKeys),
      either(undefined, allWhole, byCounting(sorted), fn.call(MERGE_SORT, items, ranks, sign, sorted)),
    ]),
  ];
});

/** Merges ever longer runs of positions, back and forth between two rows of them. */
const MERGE_SORT = helper([I32, I32, I32, I32], undefined, (fn, items, ranks, sign, sorted) => {
  const [length, source, target, width, left, right, middle, end, out] = Array.from({ length: 9 }, () =>
    fn.variable(I32),
  );
  const positionAt = (at: Code): Code => i32.load(i32.add(source, bytesOf(at)));
  const rankAt = (at: Code): Code => itemAt(ranks, positionAt(at));
  const capped = (value: Code): Code => select(I32, value, length, i32.lt(value, length));
  const take = (from: Local): Code => [
    i32.store(i32.add(target, bytesOf(out)), 0, positionAt(from)),
    increase(from, 1),
  ];
  const leftFirst = either(
    I32,
    i32.and(i32.lt(left, middle), i32.lt(right, end)),
    i32.le(i32.mul(sign, order(fn, rankAt(left), rankAt(right))), 0),
    i32.lt(left, middle),
  );
  const mergeRuns = [
    [
      set(left, out),
      set(middle, capped(i32.add(left, width))),
      set(right, middle),
      set(end, capped(i32.add(middle, width))),
    ],
    repeatWhile(i32.lt(out, end), either(undefined, leftFirst, take(left), take(right)), increase(out, 1)),
  ];
  return [
    set(length, lengthOf(items)),
    // The two rows are the halves of one row of cells.
    [set(source, fn.register(TOP)), set(target, i32.add(source, CELL / 2)), set(width, 1)],
    countUp(fn, length, (at) => i32.store(i32.add(source, bytesOf(at)), 0, at)),
    repeatWhile(
      i32.lt(width, length),
      set(out, 0),
      repeatWhile(i32.lt(out, length), mergeRuns),
      fn.hold(I32, source, (emptied) => [set(source, target), set(target, emptied)]),
      increase(width, width),
    ),
    countUp(fn, length, (at) => i64.store(addressOf(sorted, at), 0, itemAt(items, positionAt(at)))),
  ];
});
