// The core's operations and changes, on values that may be unknown. One that has no meaning of its own here is worked
// out by the runtime for each value that its operands can have.
import type { ChangeName, OperationName } from "../../../language/core.ts";
import { fault } from "../../../language/fault.ts";
import { type FieldKey, isRecord, isStoredDice, isTable, type Value } from "../../../language/values.ts";
import { wholeNumber } from "../../runtime/arithmetic.ts";
import { repeat } from "../../runtime/lists.ts";
import { keyFor } from "../../runtime/lookups.ts";
import { OPERATIONS } from "../../runtime/operations.ts";
import { isReadOnly } from "../../runtime/read-only.ts";
import { COST } from "../budget.ts";
import { isChangeable } from "../heap.ts";
import { equal, order, rankOf } from "./comparing.ts";
import {
  type Element,
  elementAt,
  isSure,
  lengthOf,
  packed,
  rearranged,
  sliced,
  sorted,
  sure,
  valuesOf,
  withoutPosition,
} from "./elements.ts";
import { type Formula, type Formulas, inexpressible } from "./formula.ts";
import { joined } from "./joining.ts";
import { Deck, type Memory, type OpenFields } from "./memory.ts";
import { endSought, positionOf, type Sought, searchFor, without, withoutExtreme } from "./removals.ts";
import type { Rolls } from "./rolls.ts";
import {
  areAlike,
  type Definite,
  isBoolean,
  isSettled,
  isWhole,
  OneOf,
  type Open,
  optionsOf,
  present,
  Whole,
} from "./unknowns.ts";

type Arithmetic = (f: Formulas, ...operands: Formula[]) => Formula | undefined;
type Meaning = (memory: Memory, ...operands: Open[]) => Open;

const unchanged: Arithmetic = (_, a) => a;

/** On whole numbers. */
const NUMBERS: Partial<Record<OperationName, Arithmetic>> = {
  add: (f, a, b) => f.total([a, b]),
  subtract: (f, a, b) => f.minus(a, b),
  negate: (f, a) => f.sum(0, [a], [-1]),
  next: (f, a) => f.total([a], 1),
  abs: (f, a) => f.extreme("max", [f.zero, a, f.sum(0, [a], [-1])]),
  multiply(f, ...operands) {
    for (const [a, b] of [operands, operands.toReversed()]) if (a.is === "number") return f.sum(0, [b], [a.n]);
    for (const [a, b] of [operands, operands.toReversed()])
      if (a.low === 0 && a.high === 1) return joined(f, a, b, f.zero);
    return undefined;
  },
  clamp: (f, a, low, high) => (low.high <= high.low ? f.extreme("max", [low, f.extreme("min", [a, high])]) : undefined),
  asNumber: unchanged,
  floor: unchanged,
  ceil: unchanged,
  round: unchanged,
  wholeNumber: unchanged,
};

const TESTS: Partial<Record<OperationName, Arithmetic>> = {
  less: (f, a, b) => f.atLeastZero(f.minus(b, a, -1)),
  atMost: (f, a, b) => f.atLeastZero(f.minus(b, a)),
  greater: (f, a, b) => f.atLeastZero(f.minus(a, b, -1)),
  atLeast: (f, a, b) => f.atLeastZero(f.minus(a, b)),
  sameNumber: (f, a, b) => f.isZero(f.minus(a, b)),
  not: (f, a) => f.not(a),
};

/** Checks that look no further than which value their first operand is. */
const SHALLOW = new Set<OperationName>(["assigned", "present", "writable", "holding"]);
/** These read only the keys of a record, which every object has. */
const OF_KEYS = new Set<OperationName>(["hasField", "fieldNames"]);
const DEEPEST_COPY = 100;

const MEANINGS: Partial<Record<OperationName, Meaning>> = {
  least: (memory, a, b) => extreme(memory, "min", a, b),
  greatest: (memory, a, b) => extreme(memory, "max", a, b),
  identical: (memory, a, b) => memory.u.truth(equal(memory, a, b)),
  equal: (memory, a, b) => memory.u.truth(equal(memory, a, b)),
  order: (memory, a, b) => memory.u.whole(order(memory, a, b)),
  truthy: (memory, given) =>
    memory.u.over(given, (value) => {
      const { f } = memory.u;
      if (value instanceof Whole) return value.isBoolean ? value : memory.u.truth(f.not(f.isZero(value.formula)));
      if (!Array.isArray(value)) return OPERATIONS.truthy(value);
      const contents = memory.contentsOf(value);
      if (contents instanceof Deck) return memory.u.truth(f.atLeastZero(f.total([sizeOf(memory, value)], -1)));
      return memory.u.truth(f.any(memory.elementsOf(value).map(({ has }) => has)));
    }),
  copy(memory, value, withTables, ...changes) {
    return memory.u.over(value, (original) => {
      const twin = copied(memory, original, withTables as boolean, new Map(), 0);
      if (changes.length === 0) return twin;
      const fields = { ...memory.fieldsOf(twin) };
      for (let at = 0; at < changes.length; at += 2) fields[changes[at] as FieldKey] = changes[at + 1];
      return memory.newRecord(fields);
    });
  },
  own(memory, value, withTables, inside) {
    const own = (given: Open): Open =>
      memory.u.over(given, (each) => (each instanceof Whole ? each : OPERATIONS.own(each, withTables as Value, false)));
    return inside
      ? memory.newList(memory.elementsOf(value).map(({ has, value }) => ({ has, value: own(value) })))
      : own(value);
  },

  length: (memory, list) => memory.u.over(list, (each) => memory.u.whole(sizeOf(memory, each))),
  item: (memory, list, at) => itemOf(memory, memory.elementsOf(list), at),
  itemAt(memory, list, at) {
    const elements = memory.elementsOf(list);
    return memory.u.overValues(at, (position) => elementAt(memory.u, elements, position as number).value);
  },
  slice(memory, list, ...ends) {
    const elements = memory.elementsOf(list);
    return memory.u.overAll(ends, (each) => memory.newList(sliced(memory.u, elements, ...(each as number[]))));
  },
  join: (memory, a, b) => memory.newList([...memory.elementsOf(a), ...memory.elementsOf(b)]),
  repeat: (memory, list, times) =>
    memory.u.overValues(times, (count) => memory.newList(repeated(memory, memory.elementsOf(list), count as number))),
  contains: (memory, sought, list) => memory.u.truth(memory.u.f.any(matches(memory, list, sought))),
  count: (memory, list, sought) => memory.u.whole(memory.u.f.total(matches(memory, list, sought))),
  indexOf: (memory, list, sought) => positionOf(memory.u, searched(memory, list, sought)),
  sortedBy(memory, items, by, descending) {
    const { u } = memory;
    let [elements, ranks] = [memory.elementsOf(items), memory.elementsOf(by)];
    if (elements.length !== ranks.length || elements.some(({ has }, at) => has !== ranks[at].has))
      [elements, ranks] = [packed(u, elements), packed(u, ranks)];
    if (elements.length > ranks.length) inexpressible();
    const values = elements.map((_, at) => ranks[at].value);
    const isKnown = values.every((rank) => typeof rank === "number");
    return u.overValues(descending, (down) =>
      memory.newList(
        isKnown
          ? rearranged(elements, (places) => OPERATIONS.sortedBy(places, values, down))
          : sorted(u, elements, rankOf(memory, values), down as boolean),
      ),
    );
  },
  reversed: (memory, list) => memory.newList(memory.elementsOf(list).toReversed()),
  copyFlat: (memory, list) => memory.newList(memory.elementsOf(list).slice()),

  namedField: (memory, record, name) =>
    memory.u.over(record, (each) => memory.u.overValues(name, (text) => fieldNamed(memory.fieldsOf(each), text))),
  rolled: (memory, given) =>
    memory.u.over(given, (value) => {
      const parts = Array.isArray(value) ? memory.elementsOf(value).map((element) => element.value) : [value];
      return parts.some(mayBeDice) ? inexpressible() : value;
    }),
  fieldRolled: (memory, record, key) =>
    memory.u.over(record, (each) => (mayBeDice(memory.fieldsOf(each)[key as FieldKey]) ? inexpressible() : each)),
  hasLength(memory, list, length) {
    const { u } = memory;
    u.faultIf(u.f.not(u.f.equals(lengthOf(u, memory.elementsOf(list)), length as number)));
    return list;
  },
  fail: () => fault("this fails"),
};

export function operate(memory: Memory, name: OperationName, operands: Open[]): Open {
  const { u } = memory;
  const meaning = MEANINGS[name];
  if (meaning) return meaning(memory, ...operands);
  if (SHALLOW.has(name)) {
    const [first, ...rest] = operands;
    const check = (value: Definite): Open =>
      value instanceof Whole ? value : OPERATIONS[name](value, ...(rest as Value[]));
    return rest.every(isSettled) ? u.over(first, check) : inexpressible();
  }
  operands.forEach(present);
  const open = operands.findIndex((operand) => !isSettled(operand));
  if (open < 0) {
    // An object that can change does not hold its contents.
    if (!OF_KEYS.has(name) && (operands as Value[]).some(isChangeable)) inexpressible();
    return OPERATIONS[name](...(operands as Value[]));
  }
  const arithmetic = NUMBERS[name] ?? TESTS[name];
  const again = (at: number) => (value: Open) => operate(memory, name, operands.with(at, value));
  const choice = operands.findIndex((operand) => operand instanceof OneOf);
  if (choice >= 0) return u.over(operands[choice], again(choice));
  const formula = operands.every(isWhole) && arithmetic?.(u.f, ...operands.map((operand) => u.formulaOf(operand)));
  return formula ? u.whole(formula, name in TESTS) : u.overValues(operands[open], again(open));
}

export function setField(memory: Memory, record: Open, key: FieldKey, value: Open): void {
  memory.change(record, (object) => {
    const fields = memory.fieldsOf(object);
    // The keys of a record are kept in the object, which every way through the rule shares.
    if (!(key in fields)) inexpressible();
    memory.write(object, { ...fields, [key]: value });
    return null;
  });
}

export function change(memory: Memory, rolls: Rolls, name: ChangeName, [target, given, value]: Open[]): Open {
  const { u } = memory;
  const { f } = u;
  // What is added is read first, since it may be the very list that is changed.
  const more = name === "extend" ? memory.elementsOf(given) : [];
  return memory.change(target, (object) => {
    const rewritten = (elements: Element[], result: Open = null): Open => {
      f.budget.spend(elements.length * COST.product);
      memory.write(object, elements);
      return result;
    };
    switch (name) {
      case "append":
        return rewritten([...memory.elementsOf(object), { has: f.one, value: given }]);
      case "extend":
        return rewritten([...memory.elementsOf(object), ...more], object);
      case "repeatInPlace":
        return isSettled(given)
          ? rewritten(repeated(memory, memory.elementsOf(object), given as number), object)
          : inexpressible();
      case "pop": {
        const contents = memory.contentsOf(object);
        // Either end of a shuffled deck is as good as any place, while nobody has seen its order.
        if (contents instanceof Deck && contents.isShuffled && (given === 0 || given === -1))
          return rolls.take(memory, object, contents);
        const elements = memory.elementsOf(object);
        const search = searchFor(given, elements);
        const rest = withoutExtreme(u, search);
        if (rest) return rewritten(rest, search?.value);
        const popped = itemOf(memory, elements, given);
        const left = u.overValues(given, (at) =>
          memory.newList(withoutPosition(u, elements, wholeNumber(at as number))),
        );
        return rewritten(memory.elementsOf(left), popped);
      }
      case "remove": {
        const isEqual = (a: Open, b: Open): Formula => equal(memory, a, b);
        const search = searched(memory, object, given);
        return rewritten(withoutExtreme(u, search) ?? without(u, search, isEqual));
      }
      case "setItem": {
        const elements = memory.elementsOf(object);
        const replaced = withoutExtreme(u, searchFor(given, elements), value);
        if (replaced) return rewritten(replaced);
        const values = valuesOf(elements);
        const placeOf = (at: Value): number => {
          OPERATIONS.item(values as Value[], at);
          return (wholeNumber(at as number) + values.length) % values.length;
        };
        return rewritten(sure(u, stored(memory, values, given, placeOf, value)));
      }
      case "setNamedField": {
        const fields = memory.fieldsOf(object);
        const keys = Object.keys(fields);
        const placeOf = (text: Value): number => {
          fieldNamed(fields, text);
          return keys.indexOf(keyFor(text as string));
        };
        const values = stored(memory, Object.values(fields), given, placeOf, value);
        memory.write(object, Object.fromEntries(keys.map((key, at) => [key, values[at]])));
        return null;
      }
      default:
        return inexpressible();
    }
  });
}

/** The values once one is stored at a key. `tally[face] += 1` adds to each place only that the face is its own. */
function stored(memory: Memory, values: Open[], key: Open, placeOf: (key: Value) => number, value: Open): Open[] {
  const { u } = memory;
  const { f } = u;
  if (isSettled(key)) return values.with(placeOf(key), value);
  const options = optionsOf(key);
  if (key instanceof OneOf && !options.every(isSettled)) inexpressible();
  const index = key instanceof Whole ? f.bare(key.formula) : u.placeAmong(key, options);
  const offset = key instanceof Whole ? f.minus(key.formula, index).n : 0;
  const changed = values.slice();
  u.overValues(key, (each) => {
    const at = placeOf(each);
    const number = key instanceof Whole ? Number(each) - offset : options.indexOf(each);
    const isIt = u.formulaOf(u.overValues(key, (other) => other === each));
    const knowing = f.rewriter((formula) => (formula === index ? f.number(number) : undefined));
    const given = value instanceof Whole ? u.whole(knowing(value.formula), value.isBoolean) : value;
    changed[at] = u.either(isIt, given, changed[at]);
    return null;
  });
  return changed;
}

function extreme(memory: Memory, is: "min" | "max", a: Open, b: Open): Open {
  const { u } = memory;
  const { f } = u;
  if (areAlike([a, b])) return u.whole(f.extreme(is, [u.formulaOf(a), u.formulaOf(b)]), isBoolean(a));
  return u.either(f.atLeastZero(f.sum(-1, [order(memory, b, a)], [is === "max" ? 1 : -1])), b, a);
}

function sizeOf(memory: Memory, list: Definite): Formula {
  const { u } = memory;
  const contents = Array.isArray(list) && memory.contentsOf(list);
  if (!(contents instanceof Deck)) return lengthOf(u, memory.elementsOf(list));
  return u.f.sum(contents.shuffle.before.length, [u.f.total(contents.taken)], [-1]);
}

function itemOf({ u }: Memory, elements: Element[], at: Open): Open {
  return u.overValues(at, (position) => {
    const element = elementAt(u, elements, wholeNumber(position as number));
    if (!isSure(element)) u.faultIf(u.f.not(element.has));
    return element.value;
  });
}

function repeated({ u }: Memory, elements: Element[], times: number): Element[] {
  u.f.budget.spend(Math.max(0, times) * elements.length * COST.part);
  return rearranged(elements, (places) => repeat(places, times));
}

/** For each element, whether it is there and equal. */
function matches(memory: Memory, list: Open, sought: Open): Formula[] {
  return memory.elementsOf(list).map(({ has, value }) => memory.u.f.all([has, equal(memory, value, sought)]));
}

/** It is a fault if no element matches. */
function searched(memory: Memory, list: Open, sought: Open): Sought {
  const { f } = memory.u;
  const found = matches(memory, list, sought);
  if (f.any(found) === f.zero) fault("it is not in the list");
  const search = { elements: memory.elementsOf(list), value: sought, found };
  if (!endSought(memory.u, search)) memory.u.faultIf(f.not(f.any(found)));
  return search;
}

function fieldNamed(fields: OpenFields, name: Value): Open {
  const key = keyFor(present(name) as string);
  return key in fields ? fields[key] : fault("there is no such field");
}

function mayBeDice(value: Open): boolean {
  return optionsOf(value).some((each) => isSettled(each) && isStoredDice(each));
}

/** Records that hold each other go deeper than any limit, and so are left to the solver. */
function copied(memory: Memory, given: Open, withTables: boolean, twins: Map<Value, Value>, depth: number): Open {
  return memory.u.over(given, (value) => {
    if (!isSettled(value) || typeof value !== "object" || value === null) return value;
    if (isReadOnly(value) || !isChangeable(value)) return OPERATIONS.copy(value, withTables);
    if (isTable(value) || depth > DEEPEST_COPY) return inexpressible();
    const known = twins.get(value);
    if (known) return known;
    memory.u.f.budget.spend(1);
    const part = (each: Open): Open => copied(memory, each, withTables, twins, depth + 1);
    const twin = isRecord(value)
      ? memory.newRecord(
          Object.fromEntries(Object.entries(memory.fieldsOf(value)).map(([key, each]) => [key, part(each)])),
        )
      : memory.newList(memory.elementsOf(value).map(({ has, value }) => ({ has, value: part(value) })));
    twins.set(value, twin);
    return twin;
  });
}
