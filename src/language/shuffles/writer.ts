// Writes statements of the core that no designer wrote.
import type { ChangeName, Expression, ExpressionOf, OperationName, Rule, Statement } from "../core.ts";
import { ANY, BOOLEAN, type Kinds, LIST, WHOLE } from "../kinds.ts";
import type { Place } from "../source.ts";
import type { Scalar } from "../values.ts";
import { kindsOf, statementsIn } from "../walk.ts";

export type LocalExpression = ExpressionOf<"local">;
export type CoreOperand = Expression | Scalar | null;

export const termOf = (operand: CoreOperand): Expression =>
  typeof operand === "object" && operand !== null ? operand : { is: "literal", value: operand };

export class Writer {
  readonly slots: Rule["slots"];
  /** Where what is written is said to stand. */
  place: Place;
  private statements: Statement[] = [];
  private labels: number;

  constructor({ slots, body }: Pick<Rule, "slots" | "body">, place: Place) {
    this.slots = [...slots];
    this.place = place;
    this.labels = Math.max(0, ...statementsIn(body).map((each) => (each.is === "loop" ? each.label + 1 : 0)));
  }

  emit(statement: Statement): void {
    this.statements.push(statement);
  }

  /** What `work` writes, kept apart. */
  block(work: () => void): Statement[] {
    const outer = this.statements;
    this.statements = [];
    work();
    const inner = this.statements;
    this.statements = outer;
    return inner;
  }

  variable(kinds: Kinds): LocalExpression {
    return { is: "local", slot: this.slots.push(null) - 1, kinds };
  }

  assign({ slot }: Pick<LocalExpression, "slot">, value: CoreOperand): void {
    this.emit({ is: "assign", slot, value: termOf(value), place: this.place });
  }

  hold(value: CoreOperand): LocalExpression {
    const held = this.variable(kindsOf(termOf(value)));
    this.assign(held, value);
    return held;
  }

  /** The value, in a form that can be read more than once. */
  settle(value: Expression): Expression {
    return value.is === "local" || value.is === "literal" ? value : this.hold(value);
  }

  apply(name: OperationName, kinds: Kinds, ...operands: CoreOperand[]): Expression {
    return { is: "operation", name, kinds, operands: operands.map(termOf), place: this.place };
  }

  test(name: OperationName, ...operands: CoreOperand[]): Expression {
    return this.apply(name, BOOLEAN, ...operands);
  }

  length(list: Expression): Expression {
    return this.apply("length", WHOLE, list);
  }

  newList(): LocalExpression {
    return this.hold({ is: "list", items: [] });
  }

  change(name: ChangeName, ...operands: CoreOperand[]): void {
    this.emit({ is: "change", name, operands: operands.map(termOf), slot: this.variable(0).slot, place: this.place });
  }

  /** Gives a list other contents, wherever it is held. */
  refill(list: Expression, contents: Expression): void {
    this.change("repeatInPlace", list, 0);
    this.change("extend", list, contents);
  }

  draw(list: Expression): LocalExpression {
    const card = this.variable(ANY);
    this.emit({ is: "chance", chance: { of: "draw" }, operands: [list], slot: card.slot, place: this.place });
    return card;
  }

  call(rule: number, kinds: Kinds, ...operands: CoreOperand[]): LocalExpression {
    const result = this.variable(kinds);
    this.emit({ is: "call", rule, operands: operands.map(termOf), slot: result.slot, place: this.place });
    return result;
  }

  return(value: CoreOperand): void {
    this.emit({ is: "return", value: termOf(value) });
  }

  when(test: Expression, yes: () => void, no = (): void => {}): void {
    this.emit({ is: "if", test, yes: this.block(yes), no: this.block(no), place: this.place });
  }

  refuseIf(test: Expression, message: string): void {
    this.when(test, () => this.hold(this.apply("fail", 0, message)));
  }

  repeatWhile(test: Expression, pass: () => void): void {
    const label = this.labels++;
    const body = this.block(() => {
      this.when(this.test("not", test), () => this.emit({ is: "break", label }));
      pass();
    });
    this.emit({ is: "loop", label, body, place: this.place });
  }

  forEach(list: Expression, visit: (item: LocalExpression, at: LocalExpression) => void): void {
    const at = this.hold(0);
    this.repeatWhile(this.test("less", at, this.length(list)), () => {
      visit(this.hold(this.apply("item", ANY, list, at)), at);
      this.assign(at, this.apply("next", WHOLE, at));
    });
  }

  /** A new list of what `change` gives for each element. */
  map(list: Expression, change: (item: LocalExpression) => CoreOperand): LocalExpression {
    const changed = this.newList();
    this.forEach(list, (item) => this.change("append", changed, change(item)));
    return changed;
  }

  slice(list: Expression, from: CoreOperand, to: CoreOperand): LocalExpression {
    return this.hold(this.apply("slice", LIST, list, from, to, null));
  }
}
