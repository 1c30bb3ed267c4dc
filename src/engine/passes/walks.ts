// Recognises the loop that `for item in list` is lowered to.
import type { Expression, Program, Statement, StatementOf } from "../../language/core.ts";
import type { Kinds } from "../../language/kinds.ts";
import { slotsRead, statementsIn } from "../../language/walk.ts";
import { goesRound, slotsAssigned } from "./flow.ts";

export interface ListWalk {
  list: Expression;
  /** The slot that takes each element, and what that may be. */
  item: number;
  kinds: Kinds;
  body: Statement[];
  /** Nothing in the body can change the list's length, or move its elements. */
  isFixed: boolean;
  /** The statements of an innermost walk that add at most one element in each pass to a list that is being made. */
  gathering: StatementOf<"change">[];
  /** The body holds no loop, so the walk soon ends or fills the memory. */
  isInnermost: boolean;
}

const KEEP_LENGTHS = ["setItem", "setNamedField", "setRow"];

export function walkOf(
  { label, body: [test, take, step, ...body] }: StatementOf<"loop">,
  { rules }: Program,
): ListWalk | undefined {
  const isExit = test?.is === "if" && test.yes[0]?.is === "break" && test.yes[0].label === label;
  const isStep = step?.is === "assign" && step.value.is === "operation" && step.value.name === "next";
  if (!isExit || !isStep || take.is !== "assign" || take.value.is !== "operation" || take.value.name !== "itemAt")
    return undefined;
  const { operands, kinds } = take.value;
  const inside = statementsIn(body);
  const mayResize = (statement: Statement): boolean => {
    if (statement.is === "change") return !statement.gathers && !KEEP_LENGTHS.includes(statement.name);
    if (statement.is === "chance") return statement.chance.of === "draw";
    return statement.is === "call" && !rules[statement.rule].sealed;
  };
  const isInnermost = !inside.some((each) => each.is === "loop" && goesRound(each));
  const assigned = slotsAssigned(body);
  const gathers = (statement: Statement): statement is StatementOf<"change"> =>
    statement.is === "change" &&
    statement.name === "append" &&
    Boolean(statement.gathers) &&
    slotsRead(statement.operands.slice(0, 1)).every((slot) => !assigned.includes(slot));
  return {
    gathering: isInnermost ? inside.filter(gathers) : [],
    list: operands[0],
    item: take.slot,
    kinds,
    body,
    isFixed: operands[0].is === "constant" || !inside.some(mayResize),
    isInnermost,
  };
}
