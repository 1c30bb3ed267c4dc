import type { Expression, Measure, OperationName, Program, Rule, Statement } from "../../language/core.ts";
import { describe } from "../../language/describe.ts";
import { type Diagnostic, formatPlace, Refusal, withNotes } from "../../language/diagnostic.ts";
import { withCommas } from "../../language/limits.ts";
import { type Place, quoted } from "../../language/source.ts";
import type { Value } from "../../language/values.ts";
import { partsOfExpression } from "../../language/walk.ts";
import { explained, type Frame } from "../exact/evaluate.ts";
import { Interpreter } from "../interpret/interpreter.ts";
import { everyLine } from "./fold.ts";
import { Narrator } from "./narrator.ts";
import { ScriptedChance } from "./scripted.ts";
import { type Happening, lineText, storyOf } from "./story.ts";

/** A worked example. Each of its program's measures is one condition, and is placed where that is written. */
export interface WorkedExample {
  name: string;
  place: Place;
  program: Program;
  constants(): Value[];
  /** What chance gives, in order. */
  dice: { value: Value; place: Place }[];
}

const MOST_LINES = 30;
const COMPARISONS: OperationName[] = [
  "less",
  "atMost",
  "greater",
  "atLeast",
  "sameNumber",
  "identical",
  "equal",
  "contains",
];

/** Plays an example with its scripted dice, and refuses it unless every condition holds and every die is used. */
export function runExample(example: WorkedExample, maxSteps?: number): void {
  // Telling what happened takes far longer than playing it, so only a failure is played again and told.
  if (!passes(example, maxSteps)) refuseExample(example, maxSteps);
}

function passes({ program, constants, dice }: WorkedExample, maxSteps?: number): boolean {
  const source = new ScriptedChance(dice.map(({ value }) => value));
  const interpreter = new Interpreter(program, constants(), source, maxSteps);
  try {
    const variables = interpreter.trial();
    return program.measures.every((each) => interpreter.measure(each, variables)) && source.used === dice.length;
  } catch {
    return false;
  }
}

function refuseExample({ name, place, program, constants, dice }: WorkedExample, maxSteps?: number): void {
  const source = new ScriptedChance(dice.map(({ value }) => value));
  const interpreter = new Interpreter(program, constants(), source, maxSteps);
  const examiner = new Examiner(interpreter, Infinity, MOST_LINES);
  interpreter.witness = examiner;
  const failures: Diagnostic[] = [];
  try {
    const variables = interpreter.trial();
    for (const condition of program.measures) {
      examiner.compared = [];
      if (interpreter.measure(condition, variables)) continue;
      const notes = [...new Set([...(examiner.compared ?? []), ...variablesIn(condition, program, variables)])];
      failures.push({
        message: `in the example "${name}", ${quoted(condition.place)} is false`,
        place: condition.place,
        notes,
      });
    }
    const spare = dice.slice(source.used);
    if (spare.length > 0)
      failures.push({
        message: `the example "${name}" used ${source.used} of its ${dice.length} dice, and left ${describe(spare.map(({ value }) => value))}`,
        place: spare[0].place,
        hint: "every die must be rolled: take out the rest, or see why the rule stopped rolling",
      });
  } catch (error) {
    const refusal = explained(error);
    if (!(refusal instanceof Refusal)) throw refusal;
    const where = `in the example "${name}", at ${formatPlace(place)}`;
    for (const each of refusal.diagnostics) failures.push(withNotes(each, where));
  }
  const last = failures.at(-1);
  if (!last) return;
  last.notes = [...(last.notes ?? []), ...storyNotes(examiner)];
  throw new Refusal(failures);
}

/** Also notes the two sides of each comparison that a condition makes. */
class Examiner extends Narrator {
  /** Undefined during the trial. */
  compared: string[] | undefined;
  /** What happened in the trial, and then in each condition. */
  readonly stories: Happening[][] = [];
  private readonly frames: Frame[] = [];

  override enter(rule: Rule, frame: Frame): void {
    super.enter(rule, frame);
    if (this.frames.length === 0) this.stories.push(this.happenings);
    this.frames.push(frame);
  }

  override leave(result: Value): void {
    super.leave(result);
    this.frames.pop();
  }

  override before(statement: Statement): (() => void) | undefined {
    if (this.compared && this.frames.length === 1) {
      if (statement.is === "assign" || statement.is === "return") this.note(statement.value);
      if (statement.is === "if") this.note(statement.test);
    }
    return super.before(statement);
  }

  private note(expression: Expression): void {
    if (expression.is === "choice") {
      this.note(expression.test);
      this.note(this.peek(expression.test) ? expression.yes : expression.no);
    } else if (expression.is === "operation" && COMPARISONS.includes(expression.name)) {
      const { file, offset, length } = expression.place;
      // The tests that drive a loop are comparisons too, but the designer did not write them.
      if (!/[<>]|[=!]=|\b(in|is)\b/.test(file.text.slice(offset, offset + length))) return;
      const [left, right] = expression.operands.map((operand) => describe(this.peek(operand)));
      this.compared?.splice(0, this.compared.length - 3);
      this.compared?.push(`${quoted(expression.place)} compares ${left} with ${right}`);
    } else for (const part of partsOfExpression(expression)) this.note(part);
  }
}

function variablesIn({ value }: Measure, { trial }: Program, variables: Frame): string[] {
  return value.slots.map((slot) => `${trial.slots[slot]} is ${describe(variables[slot])}`);
}

function storyNotes({ stories, overflows }: Examiner): string[] {
  const story = storyOf(everyLine(stories.flat()), MOST_LINES, overflows, 0);
  const lines = story.opening.map((line) => `${"  ".repeat(line.depth + 1)}${lineText(line)}`);
  if (story.leftOut > 0) lines.push(`  and ${story.overflows ? "many" : withCommas(story.leftOut)} more lines`);
  return lines.length > 0 ? ["what happened:", ...lines] : [];
}
