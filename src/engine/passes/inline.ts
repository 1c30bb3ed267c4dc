// Writes small rules out where they are called, since V8 does not do that for WebAssembly.
import type { Expression, Program, Rule, Statement, StatementOf } from "../../language/core.ts";
import { mapExpressions, rewriteExpression, rewriteStatements, statementsIn } from "../../language/walk.ts";
import { slotsAssigned, termsIn, unusedLabel } from "./flow.ts";

/** In statements and terms. Larger functions are slow to compile, and run short of registers. */
const SIZES = { always: 40, often: 250, room: 2500 };

/** Only rules for which `mayInline` holds are written out. One that is no longer called is left empty. */
export function inlineRules(program: Program, mayInline: (rule: number) => boolean): Program {
  const callers = program.rules.map(() => 0);
  for (const { body } of [...program.rules, program.trial])
    for (const statement of statementsIn(body)) if (statement.is === "call") callers[statement.rule]++;

  const finished = new Map<Rule, { rule: Rule; size: number }>();
  const finish = (rule: Rule): { rule: Rule; size: number } => {
    const known = finished.get(rule);
    if (known) return known;
    const slots = [...rule.slots];
    let size = statementsIn(rule.body).length + termsIn(rule.body).length;
    let label = unusedLabel(rule.body);
    const body = rewriteStatements(rule.body, (statement) => {
      if (statement.is !== "call" || !mayInline(statement.rule)) return statement;
      const callee = finish(program.rules[statement.rule]);
      const isWorthIt = callers[statement.rule] === 1 || callee.size <= SIZES.often;
      if (callee.size > SIZES.always && !(isWorthIt && size + callee.size <= SIZES.room)) return statement;
      const written = writtenOut(statement, callee.rule, slots.length, label);
      size += callee.size;
      label += unusedLabel(callee.rule.body) + 1;
      slots.push(...callee.rule.slots);
      return written;
    });
    const result = { rule: { ...rule, slots, body }, size };
    finished.set(rule, result);
    return result;
  };
  const trial = finish(program.trial).rule;
  const rules = program.rules.map((rule): Rule => ({ ...rule, slots: [], body: [] }));
  const stillCalled = new Set([trial]);
  for (const { body } of stillCalled)
    for (const statement of statementsIn(body)) {
      if (statement.is !== "call") continue;
      rules[statement.rule] = finish(program.rules[statement.rule]).rule;
      stillCalled.add(rules[statement.rule]);
    }
  return { ...program, rules, trial };
}

/** The callee's slots follow the caller's from `firstSlot`, and its labels follow `label`, which its returns leave. */
function writtenOut(call: StatementOf<"call">, { body }: Rule, firstSlot: number, label: number): Statement[] {
  const { operands, slot, place } = call;
  const returns = statementsIn(body).filter(({ is }) => is === "return");
  const runsToItsEnd = returns.every((each) => each === body.at(-1));
  const assigned = slotsAssigned(body);
  // A variable that the callee only reads is read where it is.
  const shared = operands.map((value, at) =>
    value.is === "local" && value.kinds !== 0 && !assigned.includes(at) ? value.slot : undefined,
  );
  const inCaller = (part: Expression): Expression =>
    part.is === "local" ? { ...part, slot: shared[part.slot] ?? firstSlot + part.slot } : part;
  const moved = rewriteStatements(body, (original): Statement | Statement[] => {
    const statement = mapExpressions(original, (expression) => rewriteExpression(expression, inCaller));
    if ("slot" in statement) return { ...statement, slot: firstSlot + statement.slot };
    if ("label" in statement) return { ...statement, label: label + 1 + statement.label };
    if (statement.is !== "return") return statement;
    const result: Statement = { is: "assign", slot, value: statement.value, place };
    return runsToItsEnd ? result : [result, { is: "break", label }];
  });
  const given = operands.flatMap((value, at): Statement[] =>
    shared[at] === undefined ? [{ is: "assign", slot: firstSlot + at, value, place }] : [],
  );
  return runsToItsEnd ? [...given, ...moved] : [...given, { is: "loop", label, body: moved, place }];
}
