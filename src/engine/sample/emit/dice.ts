// Dice, as `runtime/roll.ts` rolls them. Those with fractions in them are left to the host, which calls that.
import type { Chance } from "../../../language/core.ts";
import { type FaceTest, keepsOrDrops, type Notation } from "../../../language/dice.ts";
import { ANY, DICE, LIST, WHOLE } from "../../../language/kinds.ts";
import { LIMITS } from "../../../language/limits.ts";
import {
  type Code,
  constant,
  either,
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
import { LIST_HEAD, STORED_DICE, TOP, WORD } from "../layout.ts";
import { cellOf, hasKind, type TypedCode, term } from "./cells.ts";
import { addressOf, append, countUp, itemAt, lengthOf, listOf, newList, setLength } from "./lists.ts";
import { areWhole, asNumber, checkedWhole, greater, lesser } from "./numbers.ts";
import { below } from "./random.ts";
import { SORT } from "./searching.ts";
import { type Fn, HOST, spendElements, spendSteps } from "./setting.ts";

const MOST_UNROLLED = 3;
const MOST_COUNTED_SIDES = 12;
const TESTS = { "==": i64.eq, "<=": i64.le, ">=": i64.ge };

export function rollOnHost(fn: Fn, chance: Chance, operands: TypedCode[]): TypedCode {
  const roll = fn.setting.hostRolls.push(chance) - 1;
  return term(ANY, [fn.call(HOST.roll, roll, listOf(fn, operands)), i64.load(0, WORD.handed)]);
}

export function rollDice(fn: Fn, chance: Chance & { of: "dice" }, operands: TypedCode[]): TypedCode {
  const { faces, explode, reroll } = chance.notation;
  if (!areWhole(...operands) || (faces && (explode || reroll))) return rollOnHost(fn, chance, operands);
  const roll = new Roll(fn, chance.notation, operands);
  return chance.pool ? term(LIST, [roll.bind(), roll.pool()]) : term(WHOLE, [roll.bind(), roll.total()]);
}

export function rollStored(fn: Fn, chance: Chance & { of: "stored" }, stored: TypedCode): TypedCode {
  const code = fn.hold(I64, cellOf(fn, stored), (cell) => {
    const part = (offset: number): TypedCode => term(WHOLE, i64.extend(i32.load(i32.wrap(cell), offset)));
    const [count, sides, bonus] = [STORED_DICE.count, STORED_DICE.sides, STORED_DICE.bonus].map(part);
    const { pool } = chance;
    const rolled = cellOf(fn, rollDice(fn, { of: "dice", notation: { count: 0, sides: 1 }, pool }, [count, sides]));
    const isPlain = i32.and(i64.ne(sides.code, 0), pool ? i64.isZero(bonus.code) : 1);
    const dice = either(I64, isPlain, i64.add(rolled, bonus.code), rollOnHost(fn, chance, [term(ANY, cell)]).code);
    return either(I64, hasKind(cell, DICE), dice, pool ? fn.fail() : asNumber(fn, [term(ANY, cell)]).code);
  });
  return term(ANY, code);
}

/** One roll whose operands are whole numbers. */
class Roll {
  private readonly fn: Fn;
  private readonly notation: Notation;
  private readonly operands: TypedCode[];
  /** Each operand as it is written, or the local that holds it. */
  private readonly values: (number | Local)[];
  private readonly faces: Local;

  constructor(fn: Fn, notation: Notation, operands: TypedCode[]) {
    this.fn = fn;
    this.notation = notation;
    this.operands = operands;
    this.values = operands.map(({ written }) => written ?? fn.temporary(I64));
    this.faces = fn.temporary(I32);
  }

  /** Evaluates the operands, and fails where `bindDice` would. */
  bind(): Code {
    const { fn, notation, values, operands } = this;
    const { count, sides, faces, reroll, rerollOnce, explode, explodeOnce } = notation;
    const kept = [notation.keepHighest, notation.keepLowest, notation.dropHighest, notation.dropLowest];
    const endless = (test: FaceTest | undefined): Code =>
      fn.failIf(i32.and(this.passes(test, constant(I64, 1)), this.passes(test, this.at(sides))));
    const held = values[count];
    return [
      values.map((value, at) => (typeof value === "number" ? [] : set(value, operands[at].code))),
      fn.failIf(i64.gt(held, LIMITS.diceInRoll)),
      typeof held === "number" ? [] : set(held, greater(fn, held, 0)),
      faces
        ? set(
            this.faces,
            listOf(
              fn,
              faces.map((at) => term(WHOLE, this.at(at))),
            ),
          )
        : fn.failIf(i64.geU(i64.sub(this.at(sides), 1), LIMITS.sides)),
      kept.map((at) => (at === undefined ? [] : fn.failIf(i64.lt(this.at(at), 0)))),
      reroll && !rerollOnce ? endless(reroll) : [],
      explode && !explodeOnce ? endless(notation.explodeOn) : [],
      spendSteps(fn, this.count()),
    ];
  }

  total(): Code {
    const { fn, notation } = this;
    const { faces, min, explode, success } = notation;
    const canBeLarge = faces || explode || (min ?? notation.max) !== undefined;
    const top = fn.register(TOP);
    return fn.hold(I64, 0, (total) => {
      const add = (face: Local): Code => {
        if (success) return increase(total, this.score(face));
        return canBeLarge ? set(total, checkedWhole(fn, i64.add(total, face)).code) : increase(total, face);
      };
      if (!keepsOrDrops(notation)) return [this.eachDie(add), total];
      // The list of the dice is given back to the arena at once.
      const sorting = fn.hold(I32, top, (before) => [
        fn.hold(I32, this.kept(), (list) => countUp(fn, lengthOf(list), (at) => fn.hold(I64, itemAt(list, at), add))),
        set(top, before),
      ]);
      const sides = this.values[notation.sides ?? -1];
      if (canBeLarge || typeof sides !== "number" || sides < 1 || sides > MOST_COUNTED_SIDES) return [sorting, total];
      const bits = Math.floor(64 / Math.max(sides, 4));
      return [either(undefined, i32.ltU(this.count(), 2 ** bits), this.countFaces(sides, bits, total), sorting), total];
    });
  }

  pool(): Code {
    return this.fn.hold(I32, this.kept(), (list) => [spendElements(this.fn, lengthOf(list)), list]);
  }

  /** The kept dice, highest first. */
  private kept(): Code {
    const { fn, notation } = this;
    const all = fn.hold(I32, this.count(), (room) =>
      newList(fn, 0, room, (list) => this.eachDie((face) => append(fn, list, face, !notation.explode))),
    );
    const sorted = fn.hold(I32, all, (list) => fn.call(SORT, list, list, 1));
    if (!keepsOrDrops(notation)) return sorted;
    return fn.hold(I32, sorted, (list) => {
      const rolled = i64.extendU(lengthOf(list));
      const { from, to } = this.keptRange(rolled);
      return fn.hold(I64, lesser(fn, from, rolled), (first) => [
        setLength(list, i32.wrap(greater(fn, 0, i64.sub(to, first)))),
        i32.store(list, LIST_HEAD.room, lengthOf(list)),
        i32.store(list, LIST_HEAD.cells, addressOf(list, i32.wrap(first))),
        list,
      ]);
    });
  }

  /** Of `rolled` dice sorted highest first, those from position `from` up to `to` are kept, if it is the greater. */
  private keptRange(rolled: Code): { from: Code; to: Code } {
    const { fn } = this;
    const { keepHighest, keepLowest, dropHighest, dropLowest } = this.notation;
    const from = keepLowest === undefined ? this.at(dropHighest) : greater(fn, 0, i64.sub(rolled, this.at(keepLowest)));
    const to = lesser(
      fn,
      rolled,
      keepHighest === undefined ? i64.sub(rolled, this.at(dropLowest)) : this.at(keepHighest),
    );
    return { from, to };
  }

  /** Adds up the kept dice with no list and no branch: one word counts how many show each face, in `bits` bits each. */
  private countFaces(sides: number, bits: number, total: Local): Code {
    const { fn } = this;
    const [counts, skipped, wanted, shown, taken] = [I64, I64, I64, I64, I64].map(() => fn.temporary(I64));
    const { from, to } = this.keptRange(i64.extendU(this.count()));
    const { keepLowest, dropHighest } = this.notation;
    const skip = (): Code => [
      set(taken, lesser(fn, shown, skipped)),
      [skipped, shown].map((each) => set(each, i64.sub(each, taken))),
    ];
    const faces = Array.from({ length: sides }, (_, at) => sides - at);
    return [
      set(counts, 0),
      this.eachDie((face) => increase(counts, i64.shl(1, i64.mul(i64.sub(face, 1), bits)))),
      [set(skipped, from), set(wanted, greater(fn, 0, i64.sub(to, skipped)))],
      faces.map((face) => [
        set(shown, i64.and(i64.shrU(counts, bits * (face - 1)), 2 ** bits - 1)),
        (keepLowest ?? dropHighest) === undefined ? [] : skip(),
        [set(taken, lesser(fn, shown, wanted)), set(wanted, i64.sub(wanted, taken))],
        increase(total, i64.mul(taken, this.score(constant(I64, face)))),
      ]),
    ];
  }

  /** What one kept die adds. */
  private score(face: Code): Code {
    const { success, failure } = this.notation;
    return success ? i64.extend(i32.sub(this.passes(success, face), failure ? this.passes(failure, face) : 0)) : face;
  }

  /** Runs `visit` on every die, after rerolls, explosions, `min` and `max`. */
  private eachDie(visit: (face: Local) => Code): Code {
    const { fn, notation } = this;
    const { reroll, rerollOnce, explode, explodeOn, explodeOnce, min, max } = notation;
    const [face, shown] = [fn.temporary(I64), fn.temporary(I64)];
    const again = (test: FaceTest | undefined, once: boolean | undefined, after: Code): Code =>
      (once ? when : repeatWhile)(this.passes(test, face), spendSteps(fn, 1), set(face, this.thrown()), after);
    const show = (value: Code): Code => [
      set(shown, value),
      min === undefined ? [] : set(shown, greater(fn, shown, this.at(min))),
      max === undefined ? [] : set(shown, lesser(fn, shown, this.at(max))),
      visit(shown),
    ];
    const exploded = (): Code =>
      explode === "compound"
        ? [set(shown, face), again(explodeOn, explodeOnce, increase(shown, face)), show(shown)]
        : [show(face), again(explodeOn, explodeOnce, show(explode === "penetrate" ? i64.sub(face, 1) : face))];
    const die = [
      set(face, this.thrown()),
      reroll ? again(reroll, rerollOnce, []) : [],
      explode ? exploded() : show(face),
    ];
    const count = this.count();
    return typeof count === "number" && count <= MOST_UNROLLED ? Array(count).fill(die) : countUp(fn, count, () => die);
  }

  private thrown(): Code {
    const { faces, sides } = this.notation;
    if (faces) return itemAt(this.faces, i32.wrap(below(this.fn, faces.length)));
    const count = this.values[sides as number];
    return i64.add(below(this.fn, typeof count === "number" ? Math.max(1, count) : count), 1);
  }

  /** With no test, whether it is the top face. */
  private passes(test: FaceTest | undefined, face: Code): Code {
    return test ? TESTS[test.compare](face, this.at(test.value)) : i64.eq(face, this.at(this.notation.sides));
  }

  private count(): Code | number {
    const count = this.values[this.notation.count];
    return typeof count === "number" ? Math.max(0, count) : i32.wrap(count);
  }

  /** An operand, or 0 for one that is not written. */
  private at(position: number | undefined): Code {
    const value = position === undefined ? 0 : this.values[position];
    return typeof value === "number" ? constant(I64, value) : value;
  }
}
