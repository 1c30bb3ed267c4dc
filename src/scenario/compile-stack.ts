import { type Compiled, compile, type MeasureSyntax, type ProgramSyntax } from "../language/compile.ts";
import { type Diagnostic, Refusal, withNotes } from "../language/diagnostic.ts";
import type { Value } from "../language/values.ts";
import type { Trial } from "./layer.ts";
import type { Built } from "./merge/constants.ts";
import type { Stack } from "./merge/stack.ts";
import { withLenderHint } from "./merge/trial.ts";
import { type ColumnRead, columnsRead, doubtfulCells, refuseFlawedCells, withOddCell } from "./validate/cells.ts";

/** `stacksOf` gives the stacks in which a param or table takes its different values. */
export function compileStack(
  stack: Stack,
  trial: Trial | undefined,
  measures: MeasureSyntax[],
  stacksOf: (name: string) => Iterable<Stack> = () => [stack],
  more: Pick<ProgramSyntax, "credited" | "keepsCredits" | "play"> = {},
): Compiled {
  function* valuesOf(name: string): Generator<Value> {
    for (const each of stacksOf(name)) yield (each.build(name) as Built).value;
  }
  let columns: ColumnRead[] = [];
  try {
    const compiled = compile({
      rules: stack.rules().map((rule) => rule.syntax),
      trial: trial?.statements ?? [],
      measures,
      ...more,
      constants: new Map(stack.names().map((name) => [name, () => valuesOf(name)])),
      vet(reads) {
        const read = columnsRead(stack.names(), stacksOf, reads);
        refuseFlawedCells(read);
        columns = read;
      },
    });
    return { ...compiled, warnings: [...compiled.warnings, ...doubtfulCells(columns, compiled)] };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const hinted = error.diagnostics.map((each) => withLenderHint(withQuoteHint(each), stack.allBooks(), trial));
    throw new Refusal(hinted.map((each) => withOddCell(each, columns)));
  }
}

/** In `outcome: "hit"`, YAML takes the quotes for its own, and leaves a variable where a name was meant. */
function withQuoteHint(diagnostic: Diagnostic): Diagnostic {
  if (!diagnostic.place) return diagnostic;
  const { file, offset, length } = diagnostic.place;
  const word = file.text.slice(offset, offset + length);
  const quote = file.text[offset - 1];
  if (!/^["']$/.test(quote) || file.text[offset + length] !== quote || !/^[\p{L}_][\p{L}\p{N}_]*$/u.test(word))
    return diagnostic;
  const note = `YAML takes these quotes for its own; if you meant the name "${word}", write it under \`|\``;
  return withNotes(diagnostic, note);
}
