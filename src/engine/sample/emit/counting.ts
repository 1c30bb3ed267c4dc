// Counting what a trial measures, in the table that `counts.ts` reads.
import { LIST, UNSET } from "../../../language/kinds.ts";
import { LIMITS } from "../../../language/limits.ts";
import {
  block,
  type Code,
  I32,
  I64,
  i32,
  i64,
  jump,
  jumpIf,
  type Local,
  loop,
  type Operand,
  set,
  when,
} from "../../wasm/code.ts";
import { COUNT, COUNTS, HASH_MULTIPLIER, WORD } from "../layout.ts";
import { cellOf, hasKind, type TypedCode, tagged } from "./cells.ts";
import { countUp, itemAt, lengthOf } from "./lists.ts";
import { type Fn, HOST, helper } from "./setting.ts";

function entryFor(cell: Code, counter: Operand): Code {
  const hash = i32.mul(
    i32.add(i32.xor(i32.wrap(cell), i32.wrap(i64.shrU(cell, 32))), i32.mul(counter, 61)),
    HASH_MULTIPLIER,
  );
  return i32.mul(i32.shrU(hash, 32 - COUNTS.bits), COUNT.bytes);
}

const part = (name: keyof typeof COUNT): number => COUNTS.entries + COUNT[name];
const holds = (entry: Local, cell: Code, counter: Operand): Code =>
  i32.and(i64.eq(i64.load(entry, part("value")), cell), i32.eq(i32.load(entry, part("counter")), counter));
const addOne = (entry: Local): Code => i32.store(entry, part("times"), i32.add(i32.load(entry, part("times")), 1));

/** Counters are numbered from 1, so that an empty entry matches none. */
export const COUNT_ANY = helper([I64, I32], undefined, (fn, cell, counter) => {
  const counted = i32.load(0, WORD.counted);
  return fn.hold(I32, entryFor(cell, counter), (entry) => [
    when(i32.eq(counted, 4 * COUNTS.mostUsed), fn.call(HOST.drain)),
    loop((probe) => [
      when(
        i32.isZero(i32.load(entry, part("counter"))),
        [i64.store(entry, part("value"), cell), i32.store(entry, part("counter"), counter)],
        [i32.store(counted, COUNTS.used, entry), i32.store(0, WORD.counted, i32.add(counted, 4))],
      ),
      when(holds(entry, cell, counter), addOne(entry), jump(fn.exit)),
      set(entry, i32.and(i32.add(entry, COUNT.bytes), COUNT.bytes * 2 ** COUNTS.bits - 1)),
      jump(probe),
    ]),
  ]);
});

function count(fn: Fn, cell: Local, counter: Operand): Code {
  return fn.hold(I32, entryFor(cell, counter), (entry) =>
    block((done) => [when(holds(entry, cell, counter), addOne(entry), jump(done)), fn.call(COUNT_ANY, cell, counter)]),
  );
}

/** Every measure has been worked out by now, so a trial that is given up has counted nothing. */
export function countMeasures(fn: Fn, terms: TypedCode[]): Code {
  const { measures } = fn.setting.program;
  const cells = terms.map(() => fn.temporary(I64));
  const checked = cells.map((cell, at) => {
    const isTooLong = fn.failIf(i32.gt(lengthOf(i32.wrap(cell)), LIMITS.seriesPositions));
    return [set(cell, cellOf(fn, terms[at])), terms[at].kinds & LIST ? when(hasKind(cell, LIST), isTooLong) : []];
  });
  const counted = cells.map((cell, at) =>
    block((done) => {
      const list = i32.wrap(cell);
      const positions = (): Code =>
        countUp(fn, lengthOf(list), (position) =>
          fn.hold(I64, itemAt(list, position), (item) =>
            count(fn, item, i32.add(i32.mul(position, measures.length), at + 1)),
          ),
        );
      return [
        terms[at].kinds & UNSET ? jumpIf(done, i64.eq(cell, tagged(UNSET))) : [],
        // A series is also counted as a whole, as a list with no address.
        terms[at].kinds & LIST ? when(hasKind(cell, LIST), positions(), set(cell, tagged(LIST))) : [],
        count(fn, cell, at + 1),
      ];
    }),
  );
  return [checked, counted];
}
