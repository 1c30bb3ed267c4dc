// What depends only on the params and tables is worked out once for each case, and what depends on nothing, here.
import type { Expression, OperationName, Program, Rule, Statement } from "../../language/core.ts";
import type { Value } from "../../language/values.ts";
import {
  expressionsIn,
  kindsOf,
  mapExpressions,
  mapParts,
  partsOfExpression,
  rewriteExpression,
  withoutPlaces,
} from "../../language/walk.ts";
import { evaluatorOf, PlacedFault } from "../exact/evaluate.ts";
import { resetAllowance } from "../runtime/allowance.ts";
import { markReadOnly } from "../runtime/read-only.ts";
import { goesRound, slotsAssigned } from "./flow.ts";

export interface Hoisted {
  /** Its constants are those of the program given, and then one for each of `steady`. */
  program: Program;
  steady: Expression[];
}

/** Each gives something new that the trial may change, or is there to stop it. */
const NEVER_STEADY = new Set<OperationName>([
  ...(["copy", "copyFlat", "own", "snapshot", "slice", "join", "repeat", "sortedBy", "reversed"] as const),
  ...(["unset", "fail"] as const),
]);
/** The operand that each only looks into, so that a list written there can be made once. */
const LOOKED_INTO: Partial<Record<OperationName, number>> = {
  item: 0,
  itemAt: 0,
  length: 0,
  count: 0,
  indexOf: 0,
  contains: 1,
};
/** More than this many known variables are not followed, which bounds the work at each branch. */
const MOST_KNOWN = 200;

const FEW_NAMES = 6;

type Known = Map<number, Expression>;

export function hoistSteady(program: Program): Hoisted {
  const constants = [...program.constants];
  const steady: Expression[] = [];
  const indexes = new Map<string, number>();

  function constantFor(expression: Expression): Expression {
    if (expression.is === "literal" || expression.is === "constant") return expression;
    const value = constantsIn(expression).length === 0 ? evaluated(expression, []) : undefined;
    if (value !== undefined && (typeof value !== "object" || value === null)) return { is: "literal", value };
    const text = withoutPlaces(expression);
    const index = indexes.get(text) ?? constants.push(`${steady.push(expression) - 1}`) - 1;
    indexes.set(text, index);
    return { is: "constant", index, kinds: kindsOf(expression) };
  }

  function hoist(expression: Expression, isLookedInto = false): Expression {
    if (isSteady(expression, isLookedInto)) return constantFor(expression);
    // A failed trial is played again to explain it, so its message need not be worked out here.
    if (expression.is === "operation" && expression.name === "fail") return { ...expression, operands: [] };
    if (expression.is === "operation" && expression.name === "contains" && isFewNames(expression.operands[1]))
      return { ...expression, operands: [hoist(expression.operands[0]), expression.operands[1]] };
    let at = 0;
    const lookedInto = expression.is === "operation" ? LOOKED_INTO[expression.name] : undefined;
    const hoisted = mapParts(expression, (part) => hoist(part, at++ === lookedInto));
    if (hoisted.is === "choice" && hoisted.test.is === "literal") return hoisted.test.value ? hoisted.yes : hoisted.no;
    return hoisted;
  }

  function inBlock(block: Statement[], known: Known): Statement[] {
    return block.flatMap((written) => {
      const onlyLooks = written.is === "chance" && ["choose", "shuffled", "decision"].includes(written.chance.of);
      const statement = mapExpressions(written, (expression) =>
        hoist(
          rewriteExpression(expression, (part) => (part.is === "local" && known.get(part.slot)) || part),
          onlyLooks,
        ),
      );
      return inStatement(statement, known);
    });
  }

  function inStatement(statement: Statement, known: Known): Statement | Statement[] {
    if (statement.is === "if" && statement.test.is === "literal")
      return inBlock(statement.test.value ? statement.yes : statement.no, known);
    const before = statement.is === "if" || statement.is === "loop" ? new Map(known) : known;
    if ("slot" in statement) known.delete(statement.slot);
    else if (known.size > 0) for (const slot of slotsAssigned([statement])) known.delete(slot);
    if (statement.is === "if")
      return { ...statement, yes: inBlock(statement.yes, new Map(before)), no: inBlock(statement.no, before) };
    if (statement.is === "loop")
      return { ...statement, body: inBlock(statement.body, goesRound(statement) ? new Map(known) : before) };
    if (statement.is === "assign" && ["literal", "constant"].includes(statement.value.is)) {
      if (known.size >= MOST_KNOWN) known.delete(known.keys().next().value as number);
      known.set(statement.slot, statement.value);
    }
    return statement;
  }

  const inRule = (rule: Rule): Rule => ({ ...rule, body: inBlock(rule.body, new Map()) });
  return { program: { ...program, rules: program.rules.map(inRule), trial: inRule(program.trial), constants }, steady };
}

/** A case's constants, with the steady values after them. One that faults is undefined: a trial may never get to it. */
export function withSteadyValues(steady: Expression[], given: Value[]): (Value | undefined)[] {
  const values: (Value | undefined)[] = [...given];
  for (const expression of steady) {
    const value = constantsIn(expression).some((index) => values[index] === undefined)
      ? undefined
      : evaluated(expression, values as Value[]);
    if (value !== undefined) markReadOnly(value);
    values.push(value);
  }
  return values;
}

/** To look for a name among these, comparing it with each is quicker than going through a list. */
export function isFewNames(list: Expression): list is Expression & { items: { value: string }[] } {
  const isName = (item: Expression): boolean => item.is === "literal" && typeof item.value === "string";
  return list.is === "list" && list.items.length > 0 && list.items.length <= FEW_NAMES && list.items.every(isName);
}

function isSteady(expression: Expression, isLookedInto: boolean): boolean {
  if (expression.is === "local" || expression.is === "record" || (expression.is === "list" && !isLookedInto))
    return false;
  if (expression.is === "operation" && NEVER_STEADY.has(expression.name)) return false;
  const lookedInto = expression.is === "operation" ? LOOKED_INTO[expression.name] : undefined;
  return partsOfExpression(expression).every((part, at) => isSteady(part, at === lookedInto));
}

function constantsIn(expression: Expression): number[] {
  return expressionsIn([expression]).flatMap((part) => (part.is === "constant" ? part.index : []));
}

function evaluated(expression: Expression, constants: Value[]): Value | undefined {
  try {
    resetAllowance();
    return evaluatorOf(expression)([], constants);
  } catch (error) {
    if (error instanceof PlacedFault) return undefined;
    throw error;
  }
}
