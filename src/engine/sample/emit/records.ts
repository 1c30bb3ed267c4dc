// Making records, and looking into records and tables.
import type { FieldChoice, Operation } from "../../../language/core.ts";
import { ANY, NAME, NUMBER, WHOLE } from "../../../language/kinds.ts";
import type { FieldKey } from "../../../language/values.ts";
import { kindsOf } from "../../../language/walk.ts";
import {
  type Code,
  constant,
  drop,
  either,
  F64,
  f64,
  I32,
  I64,
  i32,
  i64,
  type Local,
  repeatWhile,
  select,
  set,
  when,
} from "../../wasm/code.ts";
import { AS_RECORD, CELL, DERIVED, NAME_HEAD, NAMED, RECORD_HEAD, SHAPE, SPAN } from "../layout.ts";
import { as, cellOf, hasKind, isWhole, type TypedCode, term } from "./cells.ts";
import { allot, CALCULATIONS, type Fn, HOST, helper, isReadOnly } from "./setting.ts";

export const shapeOf = (holder: Code): Code => i32.load(holder, RECORD_HEAD.shape);

export function recordOf(fn: Fn, keys: FieldKey[], values: TypedCode[]): Code {
  const { address, offsets, bytes } = fn.setting.image.recordShape(keys);
  const cells = new Map(offsets.map((offset, at) => [offset, cellOf(fn, values[at])]));
  return allot(fn, bytes, (record) => [
    // This clears its twin too. The gaps between its fields are cleared, since a copy goes through them.
    i64.store(record, RECORD_HEAD.shape, address),
    Array.from({ length: (bytes - RECORD_HEAD.bytes) / CELL }, (_, at) => RECORD_HEAD.bytes + CELL * at).map((offset) =>
      i64.store(record, offset, cells.get(offset) ?? 0),
    ),
    record,
  ]);
}

/** Gives `use` the address that the field of this name would have, and whether the record has it. */
export function onField(fn: Fn, record: Code, name: Code, use: (address: Code, isThere: Code) => Code): Code {
  return fn.hold(I32, record, (held) =>
    fn.hold(I32, name, (sought) =>
      fn.hold(I32, i32.load(sought, NAME_HEAD.field), (offset) =>
        use(i32.add(held, offset), i32.eq(i32.load(i32.add(shapeOf(held), offset), SHAPE.named), sought)),
      ),
    ),
  );
}

/** The field must be there. */
export function addressOfField(fn: Fn, record: Code, name: Code, among?: FieldChoice): Code {
  return onField(fn, record, name, (address, isThere) => [
    among?.isSure ? [] : fn.failIf(i32.isZero(isThere)),
    address,
  ]);
}

function offsetOfName(fn: Fn, shape: Local, name: Code): Code {
  return fn.hold(I32, name, (sought) => {
    const position = i32.and(i32.load(sought, NAME_HEAD.serial), i32.load(shape, SHAPE.mask));
    return fn.hold(I32, i32.add(shape, i32.mul(position, NAMED.bytes)), (entry) =>
      select(
        I32,
        i32.load(entry, SHAPE.named + NAMED.offset),
        0,
        i32.eq(i32.load(entry, SHAPE.named + NAMED.name), sought),
      ),
    );
  });
}

/** The table of a look-up by name in a param or table. Each of those has a column in every name. */
export function columnTable({ name, operands }: Operation): number | undefined {
  const [table, key] = name === "row" ? operands : name === "hasRow" ? operands.toReversed() : [];
  return table?.is === "constant" && kindsOf(key) === NAME ? table.index : undefined;
}

/** The cell that a column gives for a name. */
export function rowInColumn(fn: Fn, index: number, table: TypedCode, name: TypedCode): Code {
  const { unsure, columns } = fn.setting;
  return [
    unsure.has(index) ? drop(table.code) : [],
    i64.load(name.code, NAME_HEAD.bytes + CELL * columns.indexOf(index)),
  ];
}

const OFFSET_IN_SPANS = helper([I32, F64], I32, (fn, shape, key) => {
  const [low, high, middle, span] = [I32, I32, I32, I32].map(() => fn.variable(I32));
  return [
    set(high, i32.load(shape, SHAPE.spanCount)),
    repeatWhile(
      i32.lt(low, high),
      set(middle, i32.shrU(i32.add(low, high), 1)),
      set(span, i32.add(i32.load(shape, SHAPE.spans), i32.mul(middle, SPAN.bytes))),
      either(undefined, f64.gt(key, f64.load(span, SPAN.high)), set(low, i32.add(middle, 1)), [
        when(f64.ge(key, f64.load(span, SPAN.low)), fn.return(i32.load(span, SPAN.offset))),
        set(high, middle),
      ]),
    ),
    constant(I32, 0),
  ];
});

function offsetOfWhole(fn: Fn, shape: Local, whole: Code): Code {
  return fn.hold(I64, whole, (key) =>
    fn.hold(I64, i64.sub(key, i64.extend(i32.load(shape, SHAPE.lowest))), (at) =>
      either(
        I32,
        i64.ltU(at, i64.extendU(i32.load(shape, SHAPE.run))),
        i32.load(i32.add(i32.load(shape, SHAPE.offsets), i32.mul(i32.wrap(at), 4))),
        fn.call(OFFSET_IN_SPANS, shape, f64.convert(key)),
      ),
    ),
  );
}

const OFFSET_OF_ANY = helper([I32, I64], I32, (fn, shape, key) => [
  when(hasKind(key, NAME), fn.return(offsetOfName(fn, shape, i32.wrap(key)))),
  when(isWhole(key), fn.return(offsetOfWhole(fn, shape, key))),
  fn.call(OFFSET_IN_SPANS, shape, fn.call(CALCULATIONS.tidy, as(fn, term(ANY, key), NUMBER))),
]);

/** Where a table keeps a key's value, or 0 if it has no such key. */
export function offsetOfRow(fn: Fn, holder: Code, key: TypedCode): Code {
  return fn.hold(I32, shapeOf(holder), (shape) => {
    if (key.kinds === NAME) return offsetOfName(fn, shape, key.code);
    return key.kinds === WHOLE ? offsetOfWhole(fn, shape, key.code) : fn.call(OFFSET_OF_ANY, shape, cellOf(fn, key));
  });
}

/** The address of a key's value. The key must be there. */
export function addressOfRow(fn: Fn, holder: Code, key: TypedCode): Code {
  return fn.hold(I32, holder, (held) =>
    fn.hold(I32, offsetOfRow(fn, held, key), (offset) => [fn.failIf(i32.isZero(offset)), i32.add(held, offset)]),
  );
}

export function setRow(fn: Fn, table: Local, key: TypedCode, value: TypedCode): Code {
  return fn.hold(I32, addressOfRow(fn, table, key), (address) => [
    fn.failIf(i32.ge(i32.sub(address, table), i32.load(shapeOf(table), SHAPE.firstRange))),
    i64.store(address, 0, cellOf(fn, value)),
  ]);
}

/** Whatever goes through this list only reads it, so it is shared. */
export function keysOf(fn: Fn, holder: Code): Code {
  return fn.hold(I32, i32.load(shapeOf(holder), SHAPE.keys), (keys) => [fn.failIf(i32.isZero(keys)), keys]);
}

/** Given a shape and a purpose. */
export const DERIVE = helper([I32, I32], I32, (fn, shape, purpose) =>
  fn.hold(I32, i32.load(shape, SHAPE.derived), (link) => [
    repeatWhile(
      link,
      when(i32.eq(i32.load(link, DERIVED.purpose), purpose), fn.return(i32.load(link, DERIVED.address))),
      set(link, i32.load(link, DERIVED.next)),
    ),
    fn.call(HOST.derive, shape, purpose),
    fn.fail(),
  ]),
);

export function rowsAsFields(fn: Fn, table: Code): Code {
  return fn.hold(I32, table, (held) => [
    fn.failIf(i32.isZero(isReadOnly(held))),
    fn.call(DERIVE, shapeOf(held), AS_RECORD),
  ]);
}
