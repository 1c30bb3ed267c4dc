// The words that could stand at the cursor.

import { KEYWORDS } from "../../language/parse/tokens.ts";
import { visibleAt } from "../../language/symbols.ts";
import { partAt } from "../../scenario/path.ts";
import { METHODS } from "../../scenario/scenario.ts";
import type { Completions, Word } from "../messages.ts";
import type { Caret } from "./cursor.ts";
import { type InspectedProgram, measuresOf, type OpenScenario } from "./open-scenario.ts";
import { builtInWords, definedWord, fieldWords, keyWords, rowWords, wordsInside } from "./words.ts";

const MOST_WORDS = 5_000;
/** The word being typed, after the path that it is a part of, as in `weapons.axe.dam` or `weapons["ax`. */
const TYPED = /(?:([\p{L}\p{N}_.]*[\p{L}\p{N}_\])])(?:\.|\[["']))?([\p{L}\p{M}\p{N}_]*)$/u;

const named = (labels: Iterable<string>, kind: Word["kind"]): Word[] =>
  Array.from(labels, (label) => ({ label, kind }));

export function completionsAt(cursor: Caret, scenario: OpenScenario, rulebooks: string[]): Completions {
  const before = cursor.before.slice(-200);
  if (/(^|\s)#/.test(before)) return { typed: "", words: [] };
  if (cursor.keys[0] === "use")
    return { typed: /[\w/-]*$/.exec(before)?.[0] ?? "", words: named(rulebooks, "rulebook") };
  const [, path, typed] = TYPED.exec(before) as RegExpExecArray;
  const words = cursor.schema ? keyWords(cursor.schema).map(asKey) : wordsAt(cursor, scenario, path);
  return { typed, words: words.slice(0, MOST_WORDS) };
}

function wordsAt(cursor: Caret, scenario: OpenScenario, path: string | undefined): Word[] {
  const { keys, isAtKey } = cursor;
  const program = scenario.program(cursor.variant);
  const { stack, below } = program;
  if (path !== undefined && /^\d+$/.test(path)) return [];
  const inside = path === undefined ? undefined : wordsInside(stack.at(path.split(".")));
  const inRuleText = (): Word[] => {
    if (!inside) return [...namesAt(cursor, scenario, program), ...builtInWords(), ...named(KEYWORDS, "keyword")];
    return inside.length > 0 ? inside : fieldWords(stack);
  };
  const defined = (...kinds: Word["kind"][]): Word[] =>
    namesAt(cursor, scenario, program).filter(({ kind }) => kinds.includes(kind));
  const inherited = new Set([...below.names(), ...below.rules().map(({ syntax }) => syntax.name)]);
  const isInherited = ({ label }: Word): boolean => inherited.has(label);
  switch (keys[0]) {
    case "trial":
      return inRuleText();
    case "rules":
      return isAtKey && keys.length === 1 ? defined("rule").filter(isInherited).map(asKey) : inRuleText();
    case "measure":
      return (isAtKey && keys.length === 1) || ["label", "step", "order"].includes(keys[2]) ? [] : inRuleText();
    case "expect": {
      const measures = measuresOf(scenario.fields.get("measure")).map(({ name }) => name);
      return inside ?? [...named(measures, "variable"), ...defined("param", "row")];
    }
    case "params":
    case "tables":
      if (!isAtKey) return rowWords(stack);
      if (keys.length === 1)
        return defined(keys[0] === "params" ? "param" : "table")
          .filter(isInherited)
          .map(asKey);
      return wordsInside(keys.slice(2).reduce(partAt, below.get(keys[1])?.data)).map(asKey);
    case "sweep":
    case "labels":
      return isAtKey ? (inside ?? defined("param", "table")) : keys[0] === "sweep" ? rowWords(stack) : [];
    case "from":
      return named(scenario.variants.keys(), "row");
    case "method":
      return named(METHODS, "keyword");
    default:
      return [];
  }
}

/** All that is defined and can be seen from here, but for what is being defined at the cursor itself. */
function namesAt({ offset, keys }: Caret, { path }: OpenScenario, { symbols, stack, trial }: InspectedProgram): Word[] {
  // A measure sees the trial's variables even while it is too broken to be found.
  const inTrial = keys[0] === "measure" && trial ? visibleAt(symbols, path, trial.placeAt(0, 0).offset) : [];
  const visible = [...new Set([...visibleAt(symbols, path, offset), ...inTrial])].filter(
    ({ place }) => place.file.name !== path || offset < place.offset || offset > place.offset + place.length,
  );
  return [...visible.map((definition) => definedWord(definition, stack)), ...rowWords(stack)];
}

/** With its colon, and a rule with its arguments too. */
function asKey(word: Word): Word {
  return { ...word, text: `${word.label}${word.kind === "rule" ? (word.detail ?? "") : ""}: ` };
}
