// Values that depend on dice which have not been looked at.
import { Fault, fault } from "../../../language/fault.ts";
import type { Value } from "../../../language/values.ts";
import { COST } from "../budget.ts";
import { Arrangement } from "./arrangement.ts";
import { type Formula, type Formulas, inexpressible, type UnknownDie } from "./formula.ts";
import { joined } from "./joining.ts";

/** A whole number, or a boolean as 1 or 0. */
export class Whole {
  readonly formula: Formula;
  readonly isBoolean: boolean;

  constructor(formula: Formula, isBoolean: boolean) {
    this.formula = formula;
    this.isBoolean = isBoolean;
  }
}

/** One of several values of any kind, such as a card. */
export class OneOf {
  readonly options: Open[];
  /** Given a value for each option, the value for the one that it is. */
  readonly pick: (values: Open[]) => Open;

  constructor(options: Open[], pick: (values: Open[]) => Open) {
    this.options = options;
    this.pick = pick;
  }
}

/** A value that may not be settled yet. Undefined is that of a variable which was never assigned. */
export type Open = Value | undefined | Whole | OneOf;
export type Definite = Exclude<Open, OneOf>;

/** An operation that formulas lack is worked out for each value of its operand, up to this many. */
export const MOST_CASES = 5000;
const FAULT_COST = 5;

export function isSettled(value: Open): value is Value {
  return !(value instanceof Whole || value instanceof OneOf);
}

export function isBoolean(value: Open): boolean {
  return value instanceof Whole ? value.isBoolean : typeof value === "boolean";
}

/** A whole number or a boolean, settled or not. */
export function isWhole(value: Open): boolean {
  return value instanceof Whole || typeof value === "boolean" || Number.isInteger(value);
}

/** The checks that rule None out may lie on tests that formulas do not see through, so it is met where no trial is. */
export function present(value: Open): Open {
  return value ?? fault("this is None");
}

/** The values that one can be, each once. */
export function optionsOf(value: Open): Definite[] {
  const seen = new Set([value]);
  for (const each of seen) if (each instanceof OneOf) for (const option of each.options) seen.add(option);
  return [...seen].filter((each): each is Definite => !(each instanceof OneOf));
}

export class Unknowns {
  readonly f: Formulas;
  /** When what has been worked out since this was last cleared would fault. */
  faults: Formula;
  private readonly arrangements: Arrangement[] = [];

  constructor(f: Formulas) {
    this.f = f;
    this.faults = f.zero;
  }

  whole(formula: Formula, asBoolean = false): Open {
    if (formula.is !== "number") return new Whole(formula, asBoolean);
    return asBoolean ? formula.n !== 0 : formula.n;
  }

  truth(test: Formula): Open {
    return this.whole(test, true);
  }

  formulaOf(value: Open): Formula {
    if (value instanceof Whole) return value.formula;
    if (value instanceof OneOf) return this.formulaOf(this.over(value, (each) => this.whole(this.formulaOf(each))));
    return isWhole(value) ? this.f.number(Number(value)) : inexpressible();
  }

  /** The numbers of a list that is given in two orders: as it lies, and in one that is simpler to work out. */
  eitherOrder(asItLies: Formula[], simpler: Formula[], isSorted: boolean): Open[] {
    const arrangement = new Arrangement(this.f, asItLies, simpler, isSorted);
    this.arrangements.push(arrangement);
    return arrangement.numbers.map((number) => this.whole(number));
  }

  /** A formula that is ready to be solved: each such list is in the simpler order, unless the formula would show it. */
  arranged(formula: Formula): Formula {
    return this.arrangements.reduceRight((root, arrangement) => arrangement.filledIn(root), formula);
  }

  faultIf(test: Formula): void {
    if (test !== this.f.zero) this.faults = this.f.any([this.faults, test]);
  }

  either(test: Formula, yes: Open, no: Open): Open {
    if (test.is === "number") return test.n ? yes : no;
    if (yes === no) return yes;
    if (!areAlike([yes, no])) return new OneOf([yes, no], ([first, second]) => this.either(test, first, second));
    return this.whole(joined(this.f, test, this.formulaOf(yes), this.formulaOf(no)), isBoolean(yes));
  }

  /** The value whose test holds first. The last needs none. */
  first(tests: Formula[], values: Open[]): Open {
    if (!areAlike(values) && values.length > 2) return this.oneOf(values, (each) => this.first(tests, each));
    return values.reduceRight((rest, value, at) => this.either(tests[at], value, rest));
  }

  /** The value at the place of `index` among `cases`, which ascend and are all that it can be. */
  select(index: Formula, cases: number[], values: Open[]): Open {
    const { f } = this;
    f.budget.spend(values.length * COST.part);
    if (index.is === "number") return values[cases.indexOf(index.n)];
    if (!areAlike(values) || !values.every(isSettled)) {
      const { options, places } = distinct(values);
      const place = this.formulaOf(this.select(index, cases, places));
      if (!areAlike(options)) return this.oneOf(options, (each) => this.select(place, [...options.keys()], each));
      // Asking of the index itself lets what is known of it elsewhere bear on these tests.
      const tests = options.map((_, at) =>
        options.length < cases.length ? f.equals(place, at) : f.equals(index, cases[at]),
      );
      return this.first(tests, options);
    }
    const { die, column } = index;
    if (!die || !column)
      return this.whole(f.lookup(index, cases[0], f.column(values.map(Number))), isBoolean(values[0]));
    const byCase = new Map(cases.map((each, at) => [each, Number(values[at])]));
    return this.whole(
      f.die(die, f.column(column.values.map((each) => byCase.get(each) as number))),
      isBoolean(values[0]),
    );
  }

  /** Gives a function for the value that a die shows, when these are on its faces. */
  showing(faces: Open[]): (die: UnknownDie) => Open {
    const { f } = this;
    if (areAlike(faces) && faces.every(isSettled)) {
      const column = f.column(faces.map(Number));
      return (die) => this.whole(f.die(die, column), isBoolean(faces[0]));
    }
    const { options, places } = distinct(faces);
    const [column, cases] = [f.column(places), [...options.keys()]];
    return (die) => {
      const pick = (values: Open[]): Open => this.select(f.die(die, column), cases, values);
      return areAlike(options) ? pick(options) : this.oneOf(options, pick);
    };
  }

  /** The numbers that a formula can be, and perhaps others between them. Ascending. */
  casesOf({ die, column, low, high }: Formula): number[] {
    if (die && column) return [...new Set(column.values)].sort((a, b) => a - b);
    return high - low < MOST_CASES ? Array.from({ length: high - low + 1 }, (_, at) => low + at) : inexpressible();
  }

  /** Does some work for each value that one can be. It faults where the work does for the value that it is. */
  over(value: Open, work: (option: Definite) => Open): Open {
    if (!(value instanceof OneOf)) return work(value);
    const { f } = this;
    const known = new Map<Open, Attempt>();
    const attemptOf = (option: Open): Attempt => {
      f.budget.spend(2 * COST.entry);
      const attempt =
        known.get(option) ?? this.attempt(() => (option instanceof OneOf ? picked(option) : work(option)));
      known.set(option, attempt);
      return attempt;
    };
    const picked = (choice: OneOf): Open => {
      const attempts = choice.options.map(attemptOf);
      const sound = attempts.find(({ fault }) => !fault);
      if (!sound) throw attempts[0].fault;
      if (attempts.some(({ faults }) => faults !== f.zero))
        this.faultIf(this.formulaOf(choice.pick(attempts.map(({ faults }) => this.truth(faults)))));
      const values = attempts.map((attempt) => (attempt.fault ? sound : attempt).value);
      return choice.pick(values);
    };
    return picked(value);
  }

  /** As `over`, down to each number that a whole number can be. */
  overValues(value: Open, work: (option: Value) => Open): Open {
    return this.over(value, (option) => {
      if (!(option instanceof Whole)) return work(option as Value);
      const cases = this.casesOf(option.formula);
      const options = option.isBoolean ? cases.map(Boolean) : cases;
      const choice = new OneOf(options, (values) => this.select(option.formula, cases, values));
      return this.over(choice, (each) => work(each as Value));
    });
  }

  /** For each mix of the values that some can be. */
  overAll(values: Open[], work: (options: Value[]) => Open): Open {
    const at = values.findIndex((value) => !isSettled(value));
    if (at < 0) return work(values as Value[]);
    return this.overValues(values[at], (option) => this.overAll(values.with(at, option), work));
  }

  /** Whether a value is one for which a test holds. */
  test(value: Open, holds: (option: Definite) => boolean): Formula {
    return this.formulaOf(this.over(value, holds));
  }

  /** Which of its options a value is, counting from 0. */
  placeAmong(value: Open, options: Definite[]): Formula {
    const places = new Map(options.map((option, at) => [option, at]));
    return this.formulaOf(this.over(value, (option) => places.get(option)));
  }

  private oneOf(values: Open[], pick: (values: Open[]) => Open): Open {
    return values.every((value) => value === values[0]) ? values[0] : new OneOf(values, pick);
  }

  private attempt(work: () => Open): Attempt {
    const before = this.faults;
    this.faults = this.f.zero;
    try {
      return { value: work(), faults: this.faults };
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.f.budget.spend(FAULT_COST);
      return { value: undefined, faults: this.f.one, fault: error };
    } finally {
      this.faults = before;
    }
  }
}

interface Attempt {
  value: Open;
  faults: Formula;
  /** It always faults. */
  fault?: Fault;
}

/** The different values, and the place of each value among them. */
function distinct(values: Open[]): { options: Open[]; places: number[] } {
  const known = new Map([...new Set(values)].map((value, at) => [value, at]));
  return { options: [...known.keys()], places: values.map((value) => known.get(value) as number) };
}

/** All are whole numbers, or all are booleans. */
export function areAlike(values: Open[]): boolean {
  return values.every((value) => isWhole(value) && isBoolean(value) === isBoolean(values[0]));
}
