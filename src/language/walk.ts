// The one place that knows what each node of the core holds. Passes and analyses go through these.
import type { Expression, Program, Reading, Rule, Statement } from "./core.ts";
import { type Kinds, kindOfValue, LIST, RECORD } from "./kinds.ts";

export function kindsOf(expression: Expression): Kinds {
  if (expression.is === "literal") return kindOfValue(expression.value);
  return expression.is === "list" ? LIST : expression.is === "record" ? RECORD : expression.kinds;
}

/** The expression with each of its direct parts changed, in the order in which they are evaluated. */
export function mapParts(expression: Expression, change: (part: Expression) => Expression): Expression {
  const all = (parts: Expression[]): Expression[] => parts.map((part) => change(part));
  switch (expression.is) {
    case "literal":
    case "local":
    case "constant":
      return expression;
    case "field":
      return { ...expression, record: change(expression.record) };
    case "record":
      return { ...expression, values: all(expression.values) };
    case "list":
      return { ...expression, items: all(expression.items) };
    case "choice":
      return { ...expression, test: change(expression.test), yes: change(expression.yes), no: change(expression.no) };
    case "operation":
      return { ...expression, operands: all(expression.operands) };
  }
}

/** The statement with each of its own expressions changed, but not those of the blocks in it. */
export function mapExpressions(statement: Statement, change: (expression: Expression) => Expression): Statement {
  switch (statement.is) {
    case "assign":
    case "return":
      return { ...statement, value: change(statement.value) };
    case "setField":
      return { ...statement, value: change(statement.value), record: change(statement.record) };
    case "change":
    case "chance":
    case "call":
      return { ...statement, operands: statement.operands.map((operand) => change(operand)) };
    case "if":
      return { ...statement, test: change(statement.test) };
    case "loop":
    case "break":
    case "continue":
      return statement;
  }
}

/** The statement with each block directly in it changed. */
export function mapBlocks(statement: Statement, change: (block: Statement[]) => Statement[]): Statement {
  switch (statement.is) {
    case "if":
      return { ...statement, yes: change(statement.yes), no: change(statement.no) };
    case "loop":
      return { ...statement, body: change(statement.body) };
    case "assign":
    case "setField":
    case "change":
    case "chance":
    case "call":
    case "break":
    case "continue":
    case "return":
      return statement;
  }
}

export function partsOfExpression(expression: Expression): Expression[] {
  switch (expression.is) {
    case "literal":
    case "local":
    case "constant":
      return [];
    case "field":
      return [expression.record];
    case "record":
      return expression.values;
    case "list":
      return expression.items;
    case "choice":
      return [expression.test, expression.yes, expression.no];
    case "operation":
      return expression.operands;
  }
}

export function expressionsOf(statement: Statement): Expression[] {
  switch (statement.is) {
    case "assign":
    case "return":
      return [statement.value];
    case "setField":
      return [statement.value, statement.record];
    case "change":
    case "chance":
    case "call":
      return statement.operands;
    case "if":
      return [statement.test];
    case "loop":
    case "break":
    case "continue":
      return [];
  }
}

export function blocksOf(statement: Statement): Statement[][] {
  return statement.is === "if" ? [statement.yes, statement.no] : statement.is === "loop" ? [statement.body] : [];
}

/** Each statement of a block at any depth, outer before inner. */
export function statementsIn(block: Statement[], found: Statement[] = []): Statement[] {
  // These two run mostly before the engine has optimised them, and counting is then far quicker than iterating.
  for (let at = 0; at < block.length; at++) {
    found.push(block[at]);
    const blocks = blocksOf(block[at]);
    for (let inner = 0; inner < blocks.length; inner++) statementsIn(blocks[inner], found);
  }
  return found;
}

export function statementsOf({ rules, trial }: Program): Statement[] {
  return [trial, ...rules].flatMap(({ body }) => statementsIn(body));
}

/** Each of some expressions and all their parts, outer before inner. */
export function expressionsIn(expressions: Expression[], found: Expression[] = []): Expression[] {
  for (let at = 0; at < expressions.length; at++) {
    found.push(expressions[at]);
    expressionsIn(partsOfExpression(expressions[at]), found);
  }
  return found;
}

export function slotsRead(expressions: Expression[]): number[] {
  return expressionsIn(expressions)
    .filter((each) => each.is === "local")
    .map(({ slot }) => slot);
}

export function resultKinds({ body }: Rule): Kinds {
  return statementsIn(body).reduce((kinds, each) => (each.is === "return" ? kinds | kindsOf(each.value) : kinds), 0);
}

/** Those of the measures, and the aims. */
export function readingsOf({ measures, play }: Program): Reading[] {
  const aims = play?.deciders.map(({ aim }) => aim) ?? [];
  return [...measures.flatMap(({ when, value }) => (when ? [when, value] : [value])), ...aims];
}

export function mapReadings(program: Program, change: (reading: Reading) => Reading): Program {
  const { measures, play } = program;
  return {
    ...program,
    measures: measures.map((each) => ({ ...each, when: each.when && change(each.when), value: change(each.value) })),
    ...(play && { play: { ...play, deciders: play.deciders.map((each) => ({ ...each, aim: change(each.aim) })) } }),
  };
}

/** Replaces each statement at any depth, inner before outer. */
export function rewriteStatements(
  block: Statement[],
  change: (statement: Statement) => Statement | Statement[],
): Statement[] {
  const inner = (statements: Statement[]): Statement[] => rewriteStatements(statements, change);
  const rewritten: Statement[] = [];
  for (const statement of block) {
    const changed = change(mapBlocks(statement, inner));
    if (Array.isArray(changed)) for (const each of changed) rewritten.push(each);
    else rewritten.push(changed);
  }
  return rewritten;
}

/** Replaces an expression and all its parts, inner before outer. */
export function rewriteExpression(expression: Expression, change: (part: Expression) => Expression): Expression {
  return change(mapParts(expression, (part) => rewriteExpression(part, change)));
}

/** Text that is equal for parts of the core that do the same, wherever they were written. */
export function withoutPlaces(part: object): string {
  return JSON.stringify(part, (key, value) => (key === "place" ? undefined : value));
}

/** Whether two parts of the core do the same, wherever they were written. It stops at the first difference. */
export function areAlike(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return Object.is(a, b);
  const keys = Object.keys(a) as (keyof typeof a)[];
  const isAlikeAt = (key: keyof typeof a): boolean => key in b && (key === "place" || areAlike(a[key], b[key]));
  return keys.length === Object.keys(b).length && keys.every(isAlikeAt);
}
