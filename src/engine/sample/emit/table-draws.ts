// Drawing from a guide table, as `guide-table.ts` does, where the case has one for a site's arguments.
import { type Kinds, LIST } from "../../../language/kinds.ts";
import {
  block,
  type Code,
  constant,
  I32,
  i32,
  i64,
  increase,
  jump,
  jumpIf,
  type Label,
  type Local,
  loop,
  repeatWhile,
  set,
  when,
} from "../../wasm/code.ts";
import { BUCKET_BITS, CELL, HASH_MULTIPLIER, OUTCOME, TABLE_ENTRY } from "../layout.ts";
import { as, cellOf, load, type TypedCode, term, typeOf } from "./cells.ts";
import { word } from "./random.ts";
import { type Fn, type Helper, ifRare } from "./setting.ts";

export function drawOrCall(fn: Fn, site: number, given: TypedCode[], rule: Helper, result: Kinds): Code {
  const held = given.map(({ kinds }) => fn.temporary(typeOf(kinds)));
  const args = given.map(({ kinds }, at) => term(kinds, held[at]));
  const entry = fn.temporary(I32);
  const draw = (done: Label): Code =>
    block((missing) => [
      findEntry(fn, site, args, entry, missing),
      load(fn, outcomeFrom(fn, entry), OUTCOME.value, result).code,
      jump(done),
    ]);
  return [
    given.map(({ code }, at) => set(held[at], code)),
    block((done) => [draw(done), fn.call(rule, ...held)], typeOf(result)),
  ];
}

/** Sets `entry` to the table for these arguments, or jumps to `missing`. The kernel hashes in the same way. */
function findEntry(fn: Fn, site: number, args: TypedCode[], entry: Local, missing: Label): Code {
  const lowerHalves = args.map((arg) => as(fn, arg, LIST));
  const hash = lowerHalves.reduce((sum, half) => i32.mul(i32.add(sum, half), HASH_MULTIPLIER), constant(I32, 0));
  const buckets = fn.setting.regions.buckets + 4 * site * 2 ** BUCKET_BITS;
  const differs = (arg: TypedCode, at: number): Code =>
    typeOf(arg.kinds) === I32
      ? i32.ne(i32.load(entry, TABLE_ENTRY.args + CELL * at), arg.code)
      : i64.ne(i64.load(entry, TABLE_ENTRY.args + CELL * at), cellOf(fn, arg));
  const check = (other: Label): Code => [
    jumpIf(missing, i32.isZero(entry)),
    args.map((arg, at) => jumpIf(other, differs(arg, at))),
  ];
  return [
    set(entry, i32.load(i32.mul(i32.shrU(hash, 32 - BUCKET_BITS), 4), buckets)),
    block((found) => [
      block((other) => [check(other), jump(found)]),
      args.length > 0 ? loop((other) => [set(entry, i32.load(entry, TABLE_ENTRY.next)), check(other)]) : [],
    ]),
  ];
}

function outcomeFrom(fn: Fn, entry: Local): Code {
  const [drawn, outcome] = [fn.temporary(I32), fn.temporary(I32)];
  const limit = i32.load(outcome, OUTCOME.limit);
  const onwards = increase(outcome, OUTCOME.bytes);
  const cell = i32.shrU(drawn, i32.load(entry, TABLE_ENTRY.shift));
  const settleTie = (): Code =>
    fn.hold(I32, word(fn), (more) =>
      repeatWhile(i32.and(i32.eq(limit, drawn), i32.ltU(i32.load(outcome, OUTCOME.fine), more)), onwards),
    );
  return [
    set(drawn, word(fn)),
    set(outcome, i32.load(i32.add(i32.load(entry, TABLE_ENTRY.guide), i32.mul(cell, 4)))),
    when(
      i32.leU(limit, drawn),
      repeatWhile(i32.ltU(limit, drawn), onwards),
      ifRare(fn, i32.eq(limit, drawn), settleTie),
    ),
    outcome,
  ];
}
