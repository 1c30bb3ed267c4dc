// From unknown values back to plain ones: every way in which they can come out together.
import { type FieldKey, isTable, type Value } from "../../../language/values.ts";
import { COST } from "../budget.ts";
import { isChangeable } from "../heap.ts";
import type { Pmf } from "../pmf.ts";
import { type Formula, inexpressible } from "./formula.ts";
import type { Memory, OpenFields } from "./memory.ts";
import type { FormulaOdds } from "./odds.ts";
import { type Definite, OneOf, type Open, optionsOf, Whole } from "./unknowns.ts";

/** The outcomes in which a test holds, with `share` of their chances. Their lists and records are new. */
export function outcomesWhere(
  odds: FormulaOdds,
  memory: Memory,
  test: Formula,
  values: Open[],
  share: number,
): Pmf<Value[]> {
  const { u } = memory;
  const { f } = u;
  const unknown = new Set<Formula>();
  const choices = new Map<OneOf, { options: Definite[]; place: Formula }>();
  const seen = new Set(values);
  for (const value of seen) {
    if (value instanceof Whole) unknown.add(value.formula);
    else if (value instanceof OneOf) {
      const options = optionsOf(value);
      const place = u.placeAmong(value, options);
      choices.set(value, { options, place });
      unknown.add(place);
      for (const option of options) seen.add(option);
    } else if (Array.isArray(value) && isChangeable(value))
      for (const element of memory.elementsOf(value)) {
        unknown.add(element.has);
        seen.add(element.value);
      }
    else if (value !== undefined && isChangeable(value))
      for (const field of isTable(value) ? inexpressible() : Object.values(memory.fieldsOf(value))) seen.add(field);
  }

  // All that is unknown becomes the digits of one number.
  const digits = [...unknown].filter(({ is }) => is !== "number");
  const places = new Map<Formula, number>();
  let [place, lowest] = [1, 0];
  for (const digit of digits) {
    places.set(digit, place);
    lowest += place * digit.low;
    place *= digit.high - digit.low + 1;
  }
  const number = f.if(test, f.sum(-lowest, digits, [...places.values()]), f.number(-1));
  const { values: codes, chances } = odds.of(u.arranged(number));

  const outcomeFor = (code: number): Value[] => {
    f.budget.spend(0.5 + seen.size * COST.part);
    const numberOf = (formula: Formula): number => {
      const { low, high } = formula;
      return low + (Math.floor(code / (places.get(formula) ?? 1)) % (high - low + 1));
    };
    const made = new Map<Value, Value>();
    const plain = (value: Open): Value => {
      if (value instanceof Whole) return value.isBoolean ? numberOf(value.formula) > 0 : numberOf(value.formula);
      if (value instanceof OneOf) {
        const choice = choices.get(value) as { options: Definite[]; place: Formula };
        return plain(choice.options[numberOf(choice.place)]);
      }
      if (value === undefined || !isChangeable(value)) return value as Value;
      if (!made.has(value)) made.set(value, Array.isArray(value) ? [] : {});
      return made.get(value) as Value;
    };
    const outcome = values.map(plain);
    for (const [object, twin] of made) {
      if (Array.isArray(twin)) {
        for (const { has, value } of memory.elementsOf(object)) if (numberOf(has) > 0) twin.push(plain(value));
      } else
        for (const [key, field] of Object.entries(memory.fieldsOf(object)))
          (twin as OpenFields)[key as FieldKey] = plain(field);
    }
    return outcome;
  };
  const from = codes[0] < 0 ? 1 : 0;
  return {
    values: codes.slice(from).map(outcomeFor),
    chances: chances.slice(from).map((chance) => chance * share),
    unresolved: 0,
  };
}
