// The code of expressions: as values, and as the tests of branches.
import type { Expression, ExpressionOf } from "../../../language/core.ts";
import { BOOLEAN, type Kinds, LIST, NONE, RECORD, UNSET } from "../../../language/kinds.ts";
import type { Scalar } from "../../../language/values.ts";
import { kindsOf } from "../../../language/walk.ts";
import { block, type Code, constant, i32, i64, jump, jumpIf, type Label, select } from "../../wasm/code.ts";
import { CELL } from "../layout.ts";
import { as, load, type TypedCode, tagged, term, typeOf } from "./cells.ts";
import { listOf } from "./lists.ts";
import { OPERATIONS } from "./operations.ts";
import { recordOf } from "./records.ts";
import type { Fn } from "./setting.ts";
import type { Variables } from "./variables.ts";

export class ExpressionWriter {
  private readonly fn: Fn;
  private readonly variables: Variables;

  constructor(fn: Fn, variables: Variables) {
    this.fn = fn;
    this.variables = variables;
  }

  term(expression: Expression): TypedCode {
    const { fn } = this;
    const kinds = kindsOf(expression);
    const isUnset = expression.is === "operation" && expression.name === "unset";
    if (kinds === 0 && !isUnset) return term(0, [fn.fail(), tagged(UNSET)]);
    switch (expression.is) {
      case "literal":
        return this.literal(expression.value, kinds);
      case "local":
        return this.variables.read(expression.slot, kinds);
      case "constant": {
        const address = fn.setting.regions.constants + CELL * expression.index;
        const check = fn.setting.unsure.has(expression.index)
          ? fn.failIf(i64.eq(i64.load(0, address), tagged(UNSET)))
          : [];
        return term(kinds, [check, load(fn, 0, address, kinds).code]);
      }
      case "field":
        return load(fn, this.as(expression.record, RECORD), fn.setting.image.offsetOf(expression.key), kinds);
      case "record":
        return term(RECORD, recordOf(fn, expression.keys, this.all(expression.values)));
      case "list":
        return term(LIST, listOf(fn, this.all(expression.items)));
      case "choice":
        return term(kinds, this.choice(expression));
      case "operation": {
        const result = OPERATIONS[expression.name](fn, this.all(expression.operands), expression);
        return isUnset ? result : term(kinds, as(fn, result, kinds));
      }
    }
  }

  as(expression: Expression, kinds: Kinds): Code {
    return as(this.fn, this.term(expression), kinds);
  }

  all(expressions: Expression[]): TypedCode[] {
    return expressions.map((expression) => this.term(expression));
  }

  /** Jumps if the test comes out as `outcome`, and otherwise goes on. */
  jumpOn(outcome: boolean, test: Expression, to: Label): Code {
    if (test.is === "literal") return test.value === outcome ? jump(to) : [];
    if (test.is === "operation" && test.name === "not") return this.jumpOn(!outcome, test.operands[0], to);
    if (test.is === "choice")
      return this.branch(test.test, this.jumpOn(outcome, test.yes, to), this.jumpOn(outcome, test.no, to));
    const value = this.as(test, BOOLEAN);
    return jumpIf(to, outcome ? value : i32.isZero(value));
  }

  /** Runs one of the two. With a `result`, that is the type of what they give. */
  branch(test: Expression, yes: Code, no: Code, result?: Kinds): Code {
    const type = result === undefined ? undefined : typeOf(result);
    return block((end) => [block((otherwise) => [this.jumpOn(false, test, otherwise), yes, jump(end)]), no], type);
  }

  private choice({ test, yes, no, kinds }: ExpressionOf<"choice">): Code {
    const [first, second] = [this.as(yes, kinds), this.as(no, kinds)];
    const areAtHand = [yes, no].every((side) => (side.is === "literal" || side.is === "local") && kindsOf(side) !== 0);
    if (!areAtHand || test.is === "choice") return this.branch(test, first, second, kinds);
    return select(typeOf(kinds), first, second, this.as(test, BOOLEAN));
  }

  private literal(value: Scalar | null, kinds: Kinds): TypedCode {
    if (value === null) return term(NONE, tagged(NONE));
    const number = typeof value === "string" ? this.fn.setting.image.addressOfName(value) : Number(value);
    return { code: constant(typeOf(kinds), number), kinds, written: typeof value === "number" ? value : undefined };
  }
}
