// What the word at the cursor stands for, and where that is defined.
import type { Place } from "../../language/source.ts";
import { definitionAt } from "../../language/symbols.ts";
import { bundledPath } from "../files.ts";
import type { Explanation, Word } from "../messages.ts";
import { spotOf } from "../problems.ts";
import type { Caret } from "./cursor.ts";
import type { OpenScenario } from "./open-scenario.ts";
import { builtInWords, definedWord, keyWords, wordsInside } from "./words.ts";

/** The cursor is at the end of the word. */
export function explanationAt(cursor: Caret, scenario: OpenScenario, next: string): Explanation | undefined {
  const { offset, before, variant, schema } = cursor;
  const isHere = (place: Place): boolean =>
    place.file.name === scenario.path && place.offset <= offset && offset <= place.offset + place.length;
  const path = (/[\p{L}\p{M}\p{N}_.]*$/u.exec(before.slice(-200))?.[0] ?? "").split(".");
  const among = (words: Word[]): Word | undefined => words.find(({ label }) => label === path.at(-1));

  const use = [scenario.book, ...scenario.variants.values()]
    .flatMap(({ uses }) => uses)
    .find((each) => isHere(each.place));
  if (use) {
    const { title, description, name } = use.book;
    const file = /\.ya?ml$/i.test(name) ? name : bundledPath(name);
    const word: Word = { label: use.text, kind: "rulebook", detail: title && `: ${title}`, description };
    return { word, at: { path: file, line: 1, column: 1, length: 0 } };
  }
  const { symbols, stack } = scenario.program(variant);
  const definition = definitionAt(symbols, scenario.path, offset)?.definition;
  if (definition) {
    // From a definition itself, the way leads to the one that it replaces.
    const { kind, name, scopes } = definition;
    const namesakes = scopes
      ? [definition]
      : symbols.definitions.filter((each) => each.kind === kind && each.name === name);
    const target = isHere(definition.place) ? namesakes[namesakes.indexOf(definition) - 1] : definition;
    return { word: definedWord(definition, stack), at: target && spotOf(target.place) };
  }
  const words = schema ? keyWords(schema) : next === "(" ? builtInWords() : wordsInside(stack.at(path.slice(0, -1)));
  const word = among(words);
  const place = stack.at(path)?.place;
  return word && { word, at: place && path.length > 1 ? spotOf(place) : undefined };
}
