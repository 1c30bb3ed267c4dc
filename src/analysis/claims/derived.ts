// The hidden measure that counts a derived figure.
import type { KeptSyntax } from "../../language/compile.ts";
import { allOf, indexed, sliced, wordNode } from "../../language/nodes.ts";
import type { Clause, Node } from "../../language/syntax.ts";
import type { ExtraMeasure, Scenario } from "../../scenario/scenario.ts";
import type { ClaimScope, Derived } from "./scope.ts";

/** No variable can have this name. */
export function placeholder(subject: number): string {
  return `measure ${subject}`;
}

/** Its hidden measure, if the scope has it. If not, the scope is told that it is wanted. */
export function findDerived(derived: Derived, scope: ClaimScope, isNeeded = true): number | undefined {
  const index = scope.measures.findIndex(({ hidden, name }) => hidden && name === derived.name);
  if (index >= 0) return index;
  scope.want?.(derived, isNeeded);
  return undefined;
}

/** `[value for a in [first] for b in [second] if given][0]`, so that a measure which rolls is rolled once. */
export function asMeasure({ name, subjects, value, given }: Derived, { measures, variants }: Scenario): ExtraMeasure {
  const { place } = value;
  const bind = (word: string, item: Node, filters: Node[] = []): Clause => ({
    target: wordNode(word, place),
    source: { is: "list", items: [item], place },
    filters,
  });
  const read = [...new Set(subjects.map(({ measure }) => measure))];
  const clauses = read.flatMap((index) => {
    const { value: whole, after } = measures[index];
    const word = wordNode(`all of measure ${index}`, place);
    const own = [...subjects.entries()].filter(([, { measure }]) => measure === index);
    if (own[0][1].position === undefined) return [bind(placeholder(own[0][0]), whole)];
    const last = Math.max(...own.map(([, { position = 0 }]) => position));
    return [
      bind(`all of measure ${index}`, whole, [after ? word : sliced(word, last, null)]),
      ...own.map(([at, { position = 0 }]) => bind(placeholder(at), indexed(sliced(word, null, position + 1), -1))),
    ];
  });
  if (given) clauses[clauses.length - 1].filters.push(given);

  // It has one item in a trial that counts, and none otherwise.
  const list: Node = { is: "comprehension", lazy: false, item: value, clauses, place };
  const when = allOf(read.map((index) => measures[index].when));
  const kept: KeptSyntax[] = read.flatMap((index) => measures[index].kept ?? []);
  const step = value.is === "word" ? measures[subjects[0].measure].step : undefined;
  if (clauses.every(({ filters }) => filters.length === 0)) return { name, value: indexed(list, 0), when, step, kept };
  const rolls = variants.some(({ program }) =>
    read.some((index) => program.rules[program.measures[index].value.rule].rolls),
  );
  if (!rolls) return { name, value: indexed(list, 0), when: allOf([when, list]), step, kept };
  const variable = `the figure ${name}`;
  const word = wordNode(variable, place);
  return { name, value: indexed(word, 0), when: word, step, kept: [...kept, { name, variable, value: list, when }] };
}
