// Which lists and records each expression of the core may give, by the place where they are made.
import type { Expression, Operation, OperationName, Program, Rule, Statement, StatementOf } from "../core.ts";
import { LIST, RECORD, TABLE } from "../kinds.ts";
import type { FieldKey } from "../values.ts";
import { expressionsOf, kindsOf, partsOfExpression, readingsOf } from "../walk.ts";
import { followForwards } from "./flow.ts";

/** A field; a position, in a list that is written out and never changed; any element; any field or row. */
type Key = FieldKey | number | "item" | "named";

export interface ValueSite {
  /** Params and tables have one site between them, which nothing made. */
  maker?: Expression | Statement;
  parts: Map<Key, Set<ValueSite>>;
}

type Held = ReadonlyMap<number, ValueSite[]>;

/** These give back their first operand. */
export const CHECKS = new Set<OperationName>([
  "assigned",
  "present",
  "rolled",
  "fieldRolled",
  "writable",
  "holding",
  "hasLength",
]);

const distinct = (sites: ValueSite[]): ValueSite[] => [...new Set(sites)];

export class Sites {
  private readonly program: Program;
  private readonly made = new Map<Expression | Statement | undefined, ValueSite>();
  private readonly given = new Map<Expression, ValueSite[]>();
  private readonly held = new Map<Statement, Held>();
  /** What each rule is given, by position, and gives. */
  private readonly calls = new Map<Rule, ValueSite>();
  private learnt = true;

  constructor(program: Program) {
    this.program = program;
    while (this.learnt) {
      this.learnt = false;
      for (const rule of [program.trial, ...program.rules.toReversed()]) this.follow(rule);
    }
  }

  of(expression: Expression): ValueSite[] {
    return this.given.get(expression) ?? [];
  }

  /** What a slot may hold as a statement begins. */
  inSlot(statement: Statement, slot: number): ValueSite[] {
    return this.held.get(statement)?.get(slot) ?? [];
  }

  argumentsOf(rule: Rule): ValueSite[] {
    return Array.from({ length: rule.arity }, (_, at) => this.read([this.callOf(rule)], at)).flat();
  }

  resultOf(rule: Rule): ValueSite[] {
    return this.read([this.callOf(rule)], "named");
  }

  madeBy(maker: Expression | Statement | undefined): ValueSite {
    const site = this.made.get(maker) ?? { maker, parts: new Map() };
    this.made.set(maker, site);
    return site;
  }

  itemsOf(lists: ValueSite[]): ValueSite[] {
    return this.partsOf(lists, (key) => key === "item" || typeof key === "number");
  }

  /** These, and all that lies under them. */
  reach(
    sites: ValueSite[],
    partsOf = (holders: ValueSite[]): ValueSite[] => this.partsOf(holders, () => true),
  ): ValueSite[] {
    const found = new Set(sites);
    for (const site of found) for (const part of partsOf([site])) found.add(part);
    return [...found];
  }

  private partsOf(holders: ValueSite[], isWanted: (key: Key) => boolean): ValueSite[] {
    return distinct(
      holders.flatMap(({ parts }) => [...parts].flatMap(([key, set]) => (isWanted(key) ? [...set] : []))),
    );
  }

  private read(holders: ValueSite[], ...keys: Key[]): ValueSite[] {
    return distinct(holders.flatMap(({ parts }) => keys.flatMap((key) => [...(parts.get(key) ?? [])])));
  }

  private put(holders: ValueSite[], key: Key, values: ValueSite[]): ValueSite[] {
    for (const { parts } of values.length > 0 ? holders : []) {
      const known = parts.get(key) ?? new Set();
      this.learnt ||= values.some((value) => !known.has(value));
      parts.set(key, new Set([...known, ...values]));
    }
    return holders;
  }

  private callOf(rule: Rule): ValueSite {
    const call = this.calls.get(rule) ?? { parts: new Map() };
    this.calls.set(rule, call);
    return call;
  }

  private call(rule: Rule, args: ValueSite[][]): ValueSite[] {
    for (const [at, sites] of args.entries()) this.put([this.callOf(rule)], at, sites);
    return this.resultOf(rule);
  }

  private follow(rule: Rule): void {
    const start = new Map(Array.from({ length: rule.arity }, (_, at) => [at, this.read([this.callOf(rule)], at)]));
    followForwards<Held>(rule.body, start, {
      step: (statement, held) => {
        this.held.set(statement, held);
        const operands = expressionsOf(statement).map((each) => this.evaluate(each, held));
        if (statement.is === "return") this.leave(rule, operands[0], held);
        const result = this.run(statement, operands);
        const isSame = !("slot" in statement) || (result.length === 0 && !held.get(statement.slot)?.length);
        return isSame ? held : new Map(held).set(statement.slot, result);
      },
      join(known, more) {
        const grown = [...more].filter(([slot, sites]) => sites.some((site) => !known.get(slot)?.includes(site)));
        const joined = grown.map(([slot, sites]) => [slot, distinct([...(known.get(slot) ?? []), ...sites])] as const);
        return grown.length === 0 ? known : new Map([...known, ...joined]);
      },
    });
  }

  private leave(rule: Rule, result: ValueSite[], held: Held): void {
    this.put([this.callOf(rule)], "named", result);
    for (const reading of rule === this.program.trial ? readingsOf(this.program) : [])
      this.call(
        this.program.rules[reading.rule],
        reading.slots.map((slot) => held.get(slot) ?? []),
      );
  }

  private run(statement: Statement, operands: ValueSite[][]): ValueSite[] {
    const [first] = operands;
    switch (statement.is) {
      case "assign":
        return first;
      case "setField":
        return this.put(operands[1], statement.key, first);
      case "call":
        return this.call(this.program.rules[statement.rule], operands);
      case "change":
        return this.change(statement, operands);
      case "chance": {
        const { chance } = statement;
        if (chance.of === "draw") this.loosen(first);
        if (chance.of === "draw" || chance.of === "choose") return this.itemsOf(first);
        if (chance.of === "shuffled") return this.put([this.madeBy(statement)], "item", this.itemsOf(first));
        return "pool" in chance && chance.pool ? [this.madeBy(statement)] : [];
      }
      default:
        return [];
    }
  }

  /** Their elements may move. */
  private loosen(lists: ValueSite[]): void {
    for (const list of lists) this.put([list], "item", this.itemsOf([list]));
  }

  private change({ name }: StatementOf<"change">, [holder, second, third]: ValueSite[][]): ValueSite[] {
    this.loosen(holder);
    if (name === "append" || name === "setItem") this.put(holder, "item", third ?? second);
    if (name === "setNamedField" || name === "setRow") this.put(holder, "named", third);
    if (name === "extend") return this.put(holder, "item", this.itemsOf(second));
    return name === "repeatInPlace" ? holder : name === "pop" ? this.itemsOf(holder) : [];
  }

  private evaluate(expression: Expression, held: Held): ValueSite[] {
    const parts = partsOfExpression(expression).map((part) => this.evaluate(part, held));
    if (!(kindsOf(expression) & (LIST | RECORD | TABLE))) return [];
    const sites = distinct([...this.of(expression), ...this.sitesGiven(expression, parts, held)]);
    this.given.set(expression, sites);
    return sites;
  }

  private sitesGiven(expression: Expression, parts: ValueSite[][], held: Held): ValueSite[] {
    switch (expression.is) {
      case "literal":
      case "constant":
        return this.tree(undefined);
      case "local":
        return held.get(expression.slot) ?? [];
      case "field":
        return this.read(parts[0], expression.key, "named");
      case "record":
      case "list": {
        const made = [this.madeBy(expression)];
        for (const [at, part] of parts.entries())
          this.put(made, expression.is === "list" ? at : expression.keys[at], part);
        return made;
      }
      case "choice":
        return parts.flat();
      case "operation":
        return this.operation(expression, parts);
    }
  }

  private operation(operation: Operation, parts: ValueSite[][]): ValueSite[] {
    const { name, operands } = operation;
    const [first] = parts;
    if (CHECKS.has(name)) return first;
    switch (name) {
      case "least":
      case "greatest":
        return parts.flat();
      case "item":
      case "itemAt": {
        const at = operands[1].is === "literal" ? Number(operands[1].value) : -1;
        return at >= 0 ? this.read(first, at, "item") : this.itemsOf(first);
      }
      case "namedField":
      case "row":
        return this.partsOf(first, () => true);
      case "copy":
        for (let at = 2; at < operands.length; at += 2)
          this.put(this.tree(operation), (operands[at] as { value: FieldKey }).value, parts[at + 1]);
        return this.tree(operation);
      case "own": {
        const isInside = operands[2].is === "literal" && operands[2].value;
        return isInside ? this.put(first, "item", this.tree(operation)) : [...first, ...this.tree(operation)];
      }
      case "snapshot":
      case "rowsAsFields":
        return this.tree(operation);
      default:
        return this.put([this.madeBy(operation)], "item", this.itemsOf(name === "join" ? parts.flat() : (first ?? [])));
    }
  }

  /** One site for a value and for all that is under it. */
  private tree(maker: Operation | undefined): ValueSite[] {
    const sites = [this.madeBy(maker)];
    return this.put(this.put(sites, "item", sites), "named", sites);
  }
}
