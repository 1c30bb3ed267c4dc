// What each word in rule text stands for, and where that is defined.
import { commentAt, type Place } from "./source.ts";
import { childrenOf, type Node, type RuleSyntax, type StatementNode } from "./syntax.ts";

export interface Definition {
  kind: "rule" | "constant" | "argument" | "variable";
  name: string;
  /** Of the name, where it is defined or first assigned. */
  place: Place;
  /** For a rule: `hits(bonus, target = 13)`, and the names of its arguments. */
  signature?: string;
  parameters?: string[];
  /** Its own, or else that of the rule or constant that it replaces. */
  comment?: string;
  /** The text that can see an argument or variable. Rules and constants are seen everywhere. */
  scopes?: Place[];
}

export interface Mention {
  place: Place;
  definition: Definition;
}

export interface Symbols {
  definitions: Definition[];
  uses: Mention[];
}

/** The word at an offset, which may be a use or the definition itself. */
export function definitionAt({ definitions, uses }: Symbols, fileName: string, offset: number): Mention | undefined {
  return [...uses, ...definitions.map((definition) => ({ place: definition.place, definition }))].find(
    ({ place }) => place.file.name === fileName && place.offset <= offset && offset <= place.offset + place.length,
  );
}

/** What can be named at an offset, innermost first. Blank space after some text counts as part of it. */
export function visibleAt({ definitions }: Symbols, fileName: string, offset: number): Definition[] {
  const holds = ({ file, offset: start, length }: Place): boolean =>
    file.name === fileName && start <= offset && file.text.slice(start + length, offset).trim() === "";
  const visible = new Map<string, Definition>();
  for (const definition of definitions.toReversed()) {
    const key = definition.kind === "rule" ? `${definition.name}()` : definition.name;
    if (!visible.has(key) && (definition.scopes?.some(holds) ?? true)) visible.set(key, definition);
  }
  return [...visible.values()];
}

interface Scope {
  names: Map<string, Definition>;
  places?: Place[];
  outer?: Scope;
}

export class SymbolFinder {
  /** A definition comes after those that it hides. */
  readonly symbols: Symbols = { definitions: [], uses: [] };
  private readonly constants: Scope = { names: new Map() };
  private readonly rules = new Map<string, Definition>();
  private readonly bases = new Map<RuleSyntax, Definition | undefined>();
  private base: Definition | undefined;

  constructor(rules: RuleSyntax[], constants: { name: string; place: Place }[]) {
    for (const { name, place } of constants) this.replace(this.constants.names, { kind: "constant", name, place });
    for (const rule of rules) {
      const { name, place } = rule;
      this.bases.set(rule, this.rules.get(name));
      this.replace(this.rules, {
        kind: "rule",
        name,
        place: { ...place, length: name.length },
        signature: place.file.text.slice(place.offset, place.offset + place.length),
        parameters: rule.parameters.map((parameter) => parameter.name),
      });
    }
  }

  addRule(rule: RuleSyntax, body: Place): void {
    const scope = inside(this.constants, [body]);
    for (const { name, place, fallback } of rule.parameters) {
      this.define(scope, "argument", name, place);
      if (fallback) this.visit(this.constants, fallback);
    }
    this.base = this.bases.get(rule);
    for (const node of this.declareIn(scope, rule.body)) this.visit(scope, node);
    this.base = undefined;
  }

  /** `places` are those of the trial and of the measures, which see its variables. */
  addTrial(trial: StatementNode[], measures: Node[], places: Place[]): void {
    const scope = inside(this.constants, places);
    for (const node of [...this.declareIn(scope, trial), ...measures]) this.visit(scope, node);
  }

  private replace(known: Map<string, Definition>, found: Definition): void {
    const definition = { ...found, comment: commentAt(found.place) ?? known.get(found.name)?.comment };
    known.set(found.name, definition);
    this.symbols.definitions.push(definition);
  }

  private define(scope: Scope, kind: Definition["kind"], name: string, place: Place): void {
    if (scope.names.has(name)) return;
    const definition = { kind, name, place, scopes: scope.places };
    scope.names.set(name, definition);
    this.symbols.definitions.push(definition);
  }

  private declare(scope: Scope, target: Node): void {
    if (target.is === "word") this.define(scope, "variable", target.name, target.place);
    if (target.is === "tuple" || target.is === "list") for (const item of target.items) this.declare(scope, item);
  }

  /** A variable belongs to its whole rule, so all are declared before any is looked up. Gives every expression. */
  private declareIn(scope: Scope, statements: StatementNode[]): Node[] {
    return statements.flatMap((statement): Node[] => {
      switch (statement.is) {
        case "assign":
          for (const target of statement.targets) this.declare(scope, target);
          return [...statement.targets, statement.value];
        case "update":
          this.declare(scope, statement.target);
          return [statement.target, statement.value];
        case "for":
          this.declare(scope, statement.target);
          return [statement.target, statement.source, ...this.declareIn(scope, statement.body)];
        case "while":
          return [statement.test, ...this.declareIn(scope, statement.body)];
        case "if":
          return [statement.test, ...this.declareIn(scope, statement.yes), ...this.declareIn(scope, statement.no)];
        case "assert":
          return [statement.test];
        default:
          return "value" in statement && statement.value ? [statement.value] : [];
      }
    });
  }

  private visit(scope: Scope, node: Node): void {
    if (node.is === "word") this.use(node.place, lookUp(scope, node.name));
    if (node.is === "call") this.use(node.namePlace, node.name === "base" ? this.base : this.rules.get(node.name));
    let inner = scope;
    if (node.is === "lambda") {
      inner = inside(scope, [node.place]);
      this.define(inner, "argument", node.parameter, node.parameterPlace);
    }
    if (node.is === "comprehension")
      for (const { target, source, filters } of node.clauses) {
        this.visit(inner, source);
        inner = inside(inner, [node.place]);
        this.declare(inner, target);
        for (const filter of filters) this.visit(inner, filter);
      }
    for (const child of node.is === "comprehension" ? [node.item] : childrenOf(node)) this.visit(inner, child);
  }

  private use(place: Place, definition: Definition | undefined): void {
    if (definition && definition.place !== place) this.symbols.uses.push({ place, definition });
  }
}

function inside(outer: Scope, places: Place[]): Scope {
  return { names: new Map(), places, outer };
}

function lookUp(scope: Scope | undefined, name: string): Definition | undefined {
  return scope && (scope.names.get(name) ?? lookUp(scope.outer, name));
}
