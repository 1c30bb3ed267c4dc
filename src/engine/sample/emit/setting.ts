// What every part of the code generator is given, and what the code may ask of the host.
import type { Chance } from "../../../language/core.ts";
import type { Place } from "../../../language/source.ts";
import type { FieldKey } from "../../../language/values.ts";
import type { Optimised } from "../../passes/optimise.ts";
import {
  type Code,
  F64,
  I32,
  i32,
  increase,
  type Local,
  type Operand,
  operand,
  tee,
  type ValueType,
  when,
} from "../../wasm/code.ts";
import type { FunctionWriter, Import, Routine } from "../../wasm/module.ts";
import type { Image } from "../image.ts";
import { CELL, RANDOM, type Regions, STEPS_LEFT, TOP, WORD } from "../layout.ts";

export interface CodeSetting extends Optimised {
  /**
   * Quick code gives up on a trial at anything rare: a number past 32 bits, a draw that must be repeated, a full arena.
   * Careful code plays those too, to the same result, and gives up only at a fault.
   */
  careful: boolean;
  regions: Regions;
  image: Image;
  /** The constants that have no value in some case. */
  unsure: ReadonlySet<number>;
  /** The constants that are tables and have a column in every name. */
  columns: number[];
  /** What the code names to the host by position: the rolls that it leaves to it, and the fields that copies set. */
  hostRolls: Chance[];
  addedFields: FieldKey[][];
  /** For each cell of `regions.roots` that has been given out: the loop whose passes it counts, unless it is a variable. */
  roots: (Place | undefined)[];
}

export type Fn = FunctionWriter<CodeSetting>;
export type Helper = Routine<CodeSetting>;

export function helper(
  params: ValueType[],
  result: ValueType | undefined,
  body: (fn: Fn, ...params: Local[]) => Code,
): Helper {
  return { params, result, body };
}

const calculation = (arity: number): Import => ({ params: Array(arity).fill(F64), result: F64, uses: [] });

/** The runtime's own functions of these names, for the edges of arithmetic that are not worth writing twice. */
export const CALCULATIONS = {
  tidy: calculation(1),
  gap: calculation(2),
  floor: calculation(1),
  ceil: calculation(1),
  round: calculation(1),
  roundTo: calculation(2),
  floorDivide: calculation(2),
  remainder: calculation(2),
  power: calculation(2),
  wholeNumber: calculation(1),
  checkedChance: calculation(1),
};

export const HOST = {
  ...CALCULATIONS,
  /** Makes one of `hostRolls` on a list of operands, and leaves the result at `WORD.handed`. */
  roll: { params: [I32, I32], uses: [RANDOM, TOP, STEPS_LEFT] },
  /** Notes that a table site was reached with a list of arguments. */
  sight: { params: [I32, I32], uses: [] },
  /** Adds to a shape's chain, and starts the trial again, since that moves the arena. */
  derive: { params: [I32, I32], uses: [] },
  /** Works out a fact of stored dice. The trial starts again if that moves the arena. */
  study: { params: [I32, I32], uses: [] },
  /** Empties the counts. */
  drain: { params: [], uses: [] },
} satisfies Record<string, Import>;

/** Careful code does what `otherwise` writes, and quick code gives up. */
export function ifRare(fn: Fn, test: Code, otherwise: () => Code): Code {
  return fn.setting.careful ? when(test, otherwise()) : fn.failIf(test);
}

/** Never more than the interpreter would spend, so that a trial that runs out here has truly run out. */
export function spendSteps(fn: Fn, steps: Operand): Code {
  const left = fn.register(STEPS_LEFT);
  return ifRare(fn, i32.lt(tee(left, i32.sub(left, steps)), 0), () => [i32.store(0, WORD.outOfSteps, 1), fn.fail()]);
}

/** Quick code fills its arena long before it could meet this limit. */
export function spendElements(fn: Fn, elements: Operand): Code {
  if (!fn.setting.careful) return [];
  return fn.hold(I32, i32.sub(i32.load(0, WORD.elementsLeft), elements), (left) => [
    fn.failIf(i32.lt(left, 0)),
    i32.store(0, WORD.elementsLeft, left),
  ]);
}

/** Takes bytes from the arena. Nothing checks for room: a write past the end of the memory traps. */
export function allot(fn: Fn, bytes: Operand, fill: (address: Local) => Code): Code {
  const top = fn.register(TOP);
  return fn.hold(I32, top, (address) => [increase(top, operand(I32, bytes)), fill(address)]);
}

export function newRoot({ setting }: Fn, loop?: Place): number {
  return setting.regions.roots + CELL * (setting.roots.push(loop) - 1);
}

export function isReadOnly(address: Code): Code {
  return i32.ltU(address, i32.load(0, WORD.arena));
}
