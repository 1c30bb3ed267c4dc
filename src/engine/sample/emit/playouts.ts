// Under `ahead`, compiled code plays only playouts: it replays a trial by a script of choices, takes the script's last
// choice, and plays on from other dice as usual. `../ahead.ts` does the same in the interpreter.
import { WHOLE } from "../../../language/kinds.ts";
import { type Code, f64, I32, I64, i32, i64, type Local, select, set, when } from "../../wasm/code.ts";
import { RANDOM, SCRIPT, STEPS_LEFT, WORD } from "../layout.ts";
import { as, cellOf, numberIn, type TypedCode, term } from "./cells.ts";
import { startStream } from "./random.ts";
import { type Fn, helper } from "./setting.ts";

/** Gives the trial to replay. With no script it is a pilot run, which plays trials of its own. */
export function startPlayout(fn: Fn, playout: Local): Code {
  const { script } = fn.setting.regions;
  return [
    i64.store(script, SCRIPT.playout, playout),
    i32.store(script, SCRIPT.made, 0),
    select(I64, i64.load(script, SCRIPT.trial), playout, i32.load(script, SCRIPT.length)),
  ];
}

const SCRIPTED = helper([I32], I32, (fn, made) => {
  const { script } = fn.setting.regions;
  const next = i32.add(made, 1);
  return [
    i32.store(script, SCRIPT.made, next),
    when(
      i32.eq(next, i32.load(script, SCRIPT.length)),
      startStream(fn, fn.register(RANDOM), i64.load(script, SCRIPT.playout)),
    ),
    i32.load(i32.mul(made, 4), script + SCRIPT.choices),
  ];
});

export function decision(fn: Fn, usual: TypedCode): TypedCode {
  const { script } = fn.setting.regions;
  const made = i32.load(script, SCRIPT.made);
  const position = fn.temporary(I64);
  return term(WHOLE, [
    set(position, as(fn, usual, WHOLE)),
    when(i32.lt(made, i32.load(script, SCRIPT.length)), set(position, i64.extendU(fn.call(SCRIPTED, made)))),
    position,
  ]);
}

/** Adds each decider's aim, and the steps that were used, to their sums. Nothing fails once the first is added. */
export function addAims(fn: Fn, aims: TypedCode[]): Code {
  const { script, aims: sums } = fn.setting.regions;
  const add = (address: number, amount: Code): Code => f64.store(0, address, f64.add(f64.load(0, address), amount));
  const used = i32.sub(i32.load(0, WORD.maxSteps), fn.register(STEPS_LEFT));
  return [
    aims.map((aim, at) =>
      add(
        sums + 8 * at,
        fn.hold(I64, cellOf(fn, aim), (cell) => numberIn(fn, cell)),
      ),
    ),
    add(script + SCRIPT.steps, f64.convert(i64.extendU(used))),
  ];
}
