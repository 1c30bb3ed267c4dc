// What to call a value, given the variables of the rules that are running.
import type { Rule } from "../../language/core.ts";
import { describe } from "../../language/describe.ts";
import { isRecord, type Value } from "../../language/values.ts";
import type { Frame } from "../exact/evaluate.ts";
import type { Interpreter } from "../interpret/interpreter.ts";
import { isReadOnly } from "../runtime/read-only.ts";
import { Cast } from "./cast.ts";
import { contentsOf, type NamedValue, nameOf, shown } from "./names.ts";

export interface Running {
  rule: Rule;
  frame: Frame;
  /** The slots before this are the variables that it assigns; comprehensions' variables come later. */
  variables: number;
}

/** The name of a slot, if the designer gave it one. Counters and what a measure keeps have names that nobody can write. */
export function variableAt({ rule, variables }: Running, slot: number): string | undefined {
  const name = rule.slots[slot];
  return slot < variables && name !== null && !/[ (]/.test(name) ? name : undefined;
}

export class Wording {
  readonly cast: Cast;
  private readonly interpreter: Interpreter;
  /** Outermost first. */
  private readonly running: () => Running[];

  constructor(interpreter: Interpreter, running: () => Running[], cast?: Cast) {
    this.interpreter = interpreter;
    this.running = running;
    this.cast = cast ?? new Cast((record) => this.pathTo(record) !== undefined);
  }

  /** With the same cast, and other variables. */
  within(running: () => Running[]): Wording {
    return new Wording(this.interpreter, running, this.cast);
  }

  /** `hidden` is a slot of the innermost rule that is not to name anything. */
  show(value: Value, hidden?: number): string {
    return shown(value, (part) => this.name(part, hidden));
  }

  /** Like `show`, but a record that has only just been made shows its fields, even if it has a name. */
  introduce(value: Value, hidden?: number): string {
    if (!isRecord(value) || isReadOnly(value) || this.cast.has(value)) return this.show(value, hidden);
    return this.pathTo(value, hidden) ?? contentsOf(value, (part) => this.name(part, hidden));
  }

  /** Never the whole of a record. */
  briefly(value: Value): string {
    if (isRecord(value)) return this.name(value) ?? describe(value, 1);
    return shown(value, (part) => this.name(part), 1).replace(/^\[\{\.\.\.\}.*/, "[...]");
  }

  /** The name of a record that rules can change, as a fighter is. */
  who(value: Value | undefined): string | undefined {
    return value !== undefined && isRecord(value) && !isReadOnly(value) ? this.name(value) : undefined;
  }

  nameFor(value: Value): string {
    return this.name(value) ?? describe(value, 1);
  }

  private name(value: Value, hidden?: number): string | undefined {
    return (isRecord(value) ? this.cast.nameOf(value) : undefined) ?? this.pathTo(value, hidden);
  }

  private pathTo(value: Value, hidden?: number): string | undefined {
    const { program, constants } = this.interpreter;
    if (isReadOnly(value))
      return nameOf(
        value,
        program.constants.map((name, at) => [name, constants[at]]),
      );
    const running = this.running();
    const variables = running.flatMap((each) =>
      each.frame.flatMap((held, slot): NamedValue[] => {
        const name = typeof held === "object" ? variableAt(each, slot) : undefined;
        return name === undefined || (each === running.at(-1) && slot === hidden) ? [] : [[name, held]];
      }),
    );
    return nameOf(value, variables);
  }
}
