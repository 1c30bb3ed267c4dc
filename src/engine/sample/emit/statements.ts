// The code of a rule's statements.
import type { Expression, Rule, Statement, StatementOf } from "../../../language/core.ts";
import { ANY, BOOLEAN, type Kinds, LIST, RECORD } from "../../../language/kinds.ts";
import { goesRound } from "../../passes/flow.ts";
import { type ListWalk, walkOf } from "../../passes/walks.ts";
import {
  block,
  type Code,
  I32,
  i32,
  i64,
  increase,
  jump,
  type Label,
  type Local,
  loop,
  repeatWhile,
  set,
  when,
} from "../../wasm/code.ts";
import { CELL, STEPS_LEFT, TOP, WORD } from "../layout.ts";
import { as, cellOf, load, type TypedCode, term } from "./cells.ts";
import { COLLECT } from "./copying.ts";
import { rollDice, rollStored } from "./dice.ts";
import { ExpressionWriter } from "./expressions.ts";
import { addressOf, append, cellsOf, lengthOf, makeRoom } from "./lists.ts";
import { CHANGES } from "./operations.ts";
import { decision } from "./playouts.ts";
import { CHOOSE_WEIGHTED, choose, draw, happens, SHUFFLED } from "./random.ts";
import { type Fn, type Helper, newRoot, spendSteps } from "./setting.ts";
import { drawOrCall } from "./table-draws.ts";
import { Variables } from "./variables.ts";

/** A rule as a function. */
export interface Callee {
  routine: Helper;
  args: Kinds[];
  result: Kinds;
}

export class StatementWriter {
  readonly variables: Variables;
  readonly expressions: ExpressionWriter;
  private readonly fn: Fn;
  private readonly callees: Callee[];
  private readonly leave: (value: Expression) => Code;
  /** The appends for which room was made before their loop, so that it holds no call. */
  private readonly withRoom = new Set<Statement>();
  private readonly labels = new Map<number, { break: Label; continue: Label }>();

  /** `leave` writes a `return`. */
  constructor(fn: Fn, rule: Rule, callees: Callee[], leave: (value: Expression) => Code) {
    this.fn = fn;
    this.variables = new Variables(fn, rule);
    this.expressions = new ExpressionWriter(fn, this.variables);
    this.callees = callees;
    this.leave = leave;
  }

  block(statements: Statement[]): Code {
    return statements.map((statement) => this.fn.scope(() => this.statement(statement)));
  }

  private statement(statement: Statement): Code {
    const { fn, variables, expressions } = this;
    switch (statement.is) {
      case "assign": {
        const { slot, value } = statement;
        const cannotFail = value.is === "constant" ? !fn.setting.unsure.has(value.index) : value.is === "literal";
        return cannotFail && !variables.isRead(slot) ? [] : variables.write(slot, expressions.term(value));
      }
      case "setField": {
        const cell = cellOf(fn, expressions.term(statement.value));
        return i64.store(expressions.as(statement.record, RECORD), fn.setting.image.offsetOf(statement.key), cell);
      }
      case "change": {
        const [holder, ...operands] = expressions.all(statement.operands);
        if (this.withRoom.has(statement))
          return fn.hold(I32, holder.code, (list) => append(fn, list, cellOf(fn, operands[0]), true));
        return fn.hold(I32, as(fn, holder, RECORD), (held) =>
          variables.write(statement.slot, CHANGES[statement.name](fn, held, operands, statement)),
        );
      }
      case "chance":
        return variables.write(statement.slot, this.chance(statement));
      case "call":
        return variables.write(statement.slot, this.call(statement));
      case "if":
        return this.branch(statement);
      case "loop":
        return this.loop(statement);
      case "break":
      case "continue":
        return jump(this.target(statement));
      case "return":
        return this.leave(statement.value);
    }
  }

  private target({ is, label }: StatementOf<"break" | "continue">): Label {
    return this.labels.get(label)?.[is] as Label;
  }

  private branch({ test, yes, no }: StatementOf<"if">): Code {
    const [first] = yes;
    if ((first?.is === "break" || first?.is === "continue") && no.length === 0)
      return this.expressions.jumpOn(true, test, this.target(first));
    return this.expressions.branch(test, this.block(yes), this.block(no));
  }

  private loop(statement: StatementOf<"loop">): Code {
    const { fn } = this;
    const { label, body, place } = statement;
    if (!goesRound(statement)) return block((end) => this.pass(label, body, end, end));
    const repeat = (head: Code): Code => [
      // Coming to the head the first time is no step.
      increase(fn.register(STEPS_LEFT), 1),
      block((end) => loop((start) => [spendSteps(fn, 1), head, this.pass(label, body, end, start), jump(start)])),
    ];
    if (!fn.setting.careful) {
      const walk = walkOf(statement, fn.setting.program);
      return walk?.isFixed ? this.walk(label, walk) : repeat([]);
    }
    const passes = newRoot(fn, place);
    // Between two statements, every list and record that is still wanted is in a root.
    const collect = when(i32.gtU(fn.register(TOP), i32.load(0, WORD.collectAt)), fn.call(COLLECT));
    return [i64.store(0, passes, 0), repeat([i64.store(0, passes, i64.add(i64.load(0, passes), 1)), collect])];
  }

  private pass(label: number, body: Statement[], end: Label, next: Label): Code {
    this.labels.set(label, { break: end, continue: next });
    return this.block(body);
  }

  /** Goes along the cells themselves. The steps of an innermost walk are only counted, and the next check sees them. */
  private walk(label: number, { list, item, kinds, body, isInnermost, gathering }: ListWalk): Code {
    const { fn } = this;
    const [cell, last] = [fn.temporary(I32), fn.temporary(I32)];
    for (const statement of gathering) this.withRoom.add(statement);
    const start = (held: Local): Code => [
      gathering.map(({ operands }) =>
        fn.hold(I32, this.expressions.as(operands[0], LIST), (made) =>
          makeRoom(fn, made, i32.add(lengthOf(made), lengthOf(held))),
        ),
      ),
      [set(cell, cellsOf(held)), set(last, addressOf(held, lengthOf(held)))],
    ];
    const step = isInnermost ? increase(fn.register(STEPS_LEFT), -1) : spendSteps(fn, 1);
    const pass = (end: Label): Code => [
      this.variables.write(item, load(fn, cell, 0, kinds)),
      block((next) => this.pass(label, body, end, next)),
    ];
    return [
      fn.hold(I32, this.expressions.as(list, LIST), start),
      block((end) => repeatWhile(i32.ltU(cell, last), pass(end), step, increase(cell, CELL))),
    ];
  }

  private chance(statement: StatementOf<"chance">): TypedCode {
    const { fn } = this;
    const { chance } = statement;
    const operands = this.expressions.all(statement.operands);
    const onList = (use: (list: Local) => Code): Code => fn.hold(I32, as(fn, operands[0], LIST), use);
    switch (chance.of) {
      case "dice":
        return rollDice(fn, chance, operands);
      case "stored":
        return rollStored(fn, chance, operands[0]);
      case "chance":
        return term(BOOLEAN, happens(fn, operands[0]));
      case "choose": {
        const pick = (list: Local): Code =>
          operands.length > 1 ? fn.call(CHOOSE_WEIGHTED, list, as(fn, operands[1], LIST)) : choose(fn, list);
        return load(fn, onList(pick), 0, ANY);
      }
      case "draw":
        return term(
          ANY,
          onList((list) => draw(fn, list)),
        );
      case "decision":
        return decision(fn, operands[1]);
      case "shuffled":
        return term(
          LIST,
          onList((list) => fn.call(SHUFFLED, list)),
        );
    }
  }

  private call({ rule, operands }: StatementOf<"call">): TypedCode {
    const { fn } = this;
    const { routine, args, result } = this.callees[rule];
    const given = operands.map((operand, at) => term(args[at], this.expressions.as(operand, args[at])));
    const site = rule - fn.setting.firstSite;
    return term(
      result,
      site < 0 ? fn.call(routine, ...given.map(({ code }) => code)) : drawOrCall(fn, site, given, routine, result),
    );
  }
}
