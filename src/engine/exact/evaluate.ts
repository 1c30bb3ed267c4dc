// Expressions as closures. The solver and the tracer both evaluate through these.
import type { Expression, Operation, Rule, Statement } from "../../language/core.ts";
import { Fault } from "../../language/fault.ts";
import type { Place } from "../../language/source.ts";
import type { GameRecord, Value } from "../../language/values.ts";
import { CHANGES } from "../runtime/changes.ts";
import { explainFault } from "../runtime/explain.ts";
import { OPERATIONS } from "../runtime/operations.ts";

/** A rule's variables by slot. One that was never assigned is undefined, which only the `assigned` check meets. */
export type Frame = Value[];
export type Evaluator = (frame: Frame, constants: Value[]) => Value;

type Work = (...operands: Value[]) => Value;

/** A fault on its way out, which gathers the calls that it leaves. */
export class PlacedFault extends Error {
  readonly fault: Fault;
  readonly place: Place;
  readonly calls: { rule: Rule; args: Value[]; place: Place }[] = [];

  constructor(fault: Fault, place: Place) {
    super(fault.message);
    this.fault = fault;
    this.place = place;
  }
}

export function placed(error: unknown, place: Place | undefined): unknown {
  return error instanceof Fault && place ? new PlacedFault(error, place) : error;
}

export function leavingCall(error: unknown, rule: Rule, args: Value[], place: Place | undefined): unknown {
  if (error instanceof PlacedFault && place) error.calls.push({ rule, args, place });
  return error;
}

/** A fault as the refusal that the user reads; anything else as it is. */
export function explained(error: unknown): unknown {
  return error instanceof PlacedFault ? explainFault(error.fault, error.place, error.calls) : error;
}

export function evaluatorOf(expression: Expression): Evaluator {
  switch (expression.is) {
    case "literal": {
      const { value } = expression;
      return () => value;
    }
    case "local": {
      const { slot } = expression;
      return (frame) => frame[slot];
    }
    case "constant": {
      const { index } = expression;
      return (_, constants) => constants[index];
    }
    case "field": {
      const { key } = expression;
      const record = evaluatorOf(expression.record);
      const slot = slotOf(expression.record);
      return (frame, constants) => ((slot < 0 ? record(frame, constants) : frame[slot]) as GameRecord)[key];
    }
    case "record": {
      const { keys } = expression;
      const values = expression.values.map(evaluatorOf);
      return (frame, constants) => {
        const record: GameRecord = {};
        for (let at = 0; at < keys.length; at++) record[keys[at]] = values[at](frame, constants);
        return record;
      };
    }
    case "list": {
      const items = expression.items.map(evaluatorOf);
      return (frame, constants) => evaluateAll(items, frame, constants);
    }
    case "choice": {
      const [test, yes, no] = [expression.test, expression.yes, expression.no].map(evaluatorOf);
      return (frame, constants) => (test(frame, constants) ? yes(frame, constants) : no(frame, constants));
    }
    case "operation":
      return applying(OPERATIONS[expression.name] as Work, expression);
  }
}

/** Makes a statement's change, and gives its result. */
export function effectOf(statement: Statement & { is: "setField" | "change" }): Evaluator {
  if (statement.is === "change") return applying(CHANGES[statement.name] as Work, statement);
  const { key } = statement;
  const [record, value] = [statement.record, statement.value].map(evaluatorOf);
  return (frame, constants) => {
    const changed = value(frame, constants);
    (record(frame, constants) as GameRecord)[key] = changed;
    return null;
  };
}

export function evaluateAll(evaluators: Evaluator[], frame: Frame, constants: Value[]): Value[] {
  const values = new Array<Value>(evaluators.length);
  for (let at = 0; at < evaluators.length; at++) values[at] = evaluators[at](frame, constants);
  return values;
}

/** Or -1, if it is not a variable. Most operands are, and reading one in place spares a call. */
function slotOf(expression: Expression | undefined): number {
  return expression?.is === "local" ? expression.slot : -1;
}

function applying(work: Work, { operands, place }: Pick<Operation, "operands" | "place">): Evaluator {
  const evaluators = operands.map(evaluatorOf);
  const count = evaluators.length;
  const [first, second] = evaluators;
  const firstSlot = slotOf(operands[0]);
  const secondSlot = slotOf(operands[1]);
  const literal = operands[1]?.is === "literal" ? operands[1].value : undefined;
  return (frame, constants) => {
    try {
      if (count !== 1 && count !== 2) return work(...evaluateAll(evaluators, frame, constants));
      const a = firstSlot < 0 ? first(frame, constants) : frame[firstSlot];
      if (count === 1) return work(a);
      return work(a, literal ?? (secondSlot < 0 ? second(frame, constants) : frame[secondSlot]));
    } catch (error) {
      throw placed(error, place);
    }
  };
}
