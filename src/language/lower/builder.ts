import type { Place } from "../source.ts";
import type { Argument, Node, NodeOf, RuleSyntax } from "../syntax.ts";
import { apply, type DraftRule, type Step, type Term, type TermOf } from "./draft.ts";
import type { Rulebook } from "./rulebook.ts";

export type LocalTerm = TermOf<"local">;

/** Where `break` and `continue` lead. They differ when a loop runs over a generator with several clauses. */
export interface Loop {
  outer: number;
  inner: number;
}

/** Writes the body of the loop. `item` is to be read once, at its start. */
export type Visit = (item: Term, loop: Loop) => void;

export interface BuiltIn {
  /** As the manual writes them. One that ends in `?` may be left out. */
  parameters: string[];
  lower(builder: Builder, call: NodeOf<"call">): Term;
  /** Walks what it would give, without making the list. */
  each?(builder: Builder, call: NodeOf<"call">, visit: Visit): void;
  /** It changes something, and so may be a line of its own. */
  acts?: boolean;
}

/** Any construct may hold any other. Each reaches the rest through this, so that their files need no circle. */
export interface Grammar {
  builtIns: ReadonlyMap<string, BuiltIn>;
  lower(builder: Builder, node: Node): Term;
  lowerArgument(builder: Builder, node: Node): Term;
  lowerTest(builder: Builder, node: Node): Term;
  draftRule(rulebook: Rulebook, rule: RuleSyntax, calledAt: Place): DraftRule;
  draftDefault(rulebook: Rulebook, rule: RuleSyntax, fallback: Node, calledAt: Place): DraftRule;
}

/** The rule that is being lowered: its slots, its scope and the steps written so far. */
export class Builder {
  readonly grammar: Grammar;
  readonly rulebook: Rulebook;
  readonly rule: RuleSyntax | undefined;
  readonly slots: (string | null)[] = [];
  /** The variables in scope. A comprehension or lambda swaps in a larger map for a while. */
  scope = new Map<string, number>();
  /** In a measure, the trial's variables, which become its arguments. */
  read = new Set<number>();
  /** What a default or a measure might be expected to see and cannot, and what to do instead. */
  unseen?: { names: string[]; but?: string; hint: string };
  /** The slots whose values it gives to `roll` or `pool`. */
  readonly rolled = new Set<number>();
  /** The counters that it credits, itself or through a call. */
  readonly counters = new Set<string>();
  isMeasure = false;
  /** For the trial: writes what is done just before it ends. */
  finish?: () => void;
  /** Parts of an assertion, each with the slot that keeps what it came to. */
  readonly watched = new Map<Node, LocalTerm>();
  steps: Step[] = [];
  loops: Loop[] = [];
  private labels = 0;
  private readonly temporaries: number[] = [];
  private inUse = 0;

  constructor(grammar: Grammar, rulebook: Rulebook, variables: Iterable<string>, rule?: RuleSyntax) {
    this.grammar = grammar;
    this.rulebook = rulebook;
    this.rule = rule;
    for (const name of variables) if (!this.scope.has(name)) this.declare(name);
  }

  lower(node: Node): Term {
    return this.grammar.lower(this, node);
  }

  lowerAll(nodes: Node[]): Term[] {
    return this.inOrder(nodes, (node) => this.lower(node));
  }

  /** Unlike other values, an argument may be a generator. */
  lowerArgument(node: Node): Term {
    return this.grammar.lowerArgument(this, node);
  }

  /** Lowers arguments in the order written, and gives them in the order of the parameters. */
  lowerBound(args: Argument[], bound: (Node | undefined)[]): Term[] {
    const terms = this.inOrder(args, ({ value }) => this.lowerArgument(value));
    return bound
      .filter((node) => node !== undefined)
      .map((node) => terms[args.findIndex(({ value }) => value === node)]);
  }

  /** Whether a value is true, as a boolean. */
  lowerTest(node: Node): Term {
    return this.grammar.lowerTest(this, node);
  }

  /** The built-in that a node calls, if it calls one. A bundled rulebook always means the built-in. */
  builtInOf(node: Node): BuiltIn | undefined {
    if (node.is !== "call" || (this.rulebook.topmost.has(node.name) && !node.place.file.bundled)) return undefined;
    return this.grammar.builtIns.get(node.name);
  }

  declare(name: string): void {
    this.scope.set(name, this.slots.push(name) - 1);
  }

  variablesRead(): string[] {
    return [...this.read].flatMap((slot) => this.slots[slot] ?? []);
  }

  noteRolled(value: Term): void {
    if (value.is === "local") this.rolled.add(value.slot);
  }

  emit(step: Step): void {
    this.steps.push(step);
  }

  temporary(place: Place): LocalTerm {
    this.temporaries[this.inUse] ??= this.slots.push(null) - 1;
    return { is: "local", slot: this.temporaries[this.inUse++], place };
  }

  /** Runs `work`, after which its temporaries are free again. That keeps the solver's frames small. */
  freeing(work: () => void): void {
    const inUse = this.inUse;
    work();
    this.inUse = inUse;
  }

  assign(target: LocalTerm, value: Term): void {
    this.emit({ is: "assign", slot: target.slot, value, place: value.place });
  }

  /** A new temporary that holds the value. */
  hold(value: Term): LocalTerm {
    const held = this.temporary(value.place);
    this.assign(held, value);
    return held;
  }

  /** The value, in a form that can be read later and more than once. */
  settle(value: Term): Term {
    return ["literal", "local", "constant"].includes(value.is) ? value : this.hold(value);
  }

  /** What `work` gives, and the steps that it wrote, which are kept out of the rule. */
  apart<T>(work: () => T): [T, Step[]] {
    const outer = this.steps;
    this.steps = [];
    try {
      return [work(), this.steps];
    } finally {
      this.steps = outer;
    }
  }

  block(work: () => void): Step[] {
    return this.apart(work)[1];
  }

  /** Lowers operands left to right. Where one takes steps, those before it are worked out first. */
  inOrder<T>(sources: readonly T[], lower: (source: T) => Term): Term[] {
    const terms: Term[] = [];
    let settled = 0;
    for (const source of sources) {
      const [term, steps] = this.apart(() => lower(source));
      if (steps.length > 0) for (; settled < terms.length; settled++) terms[settled] = this.settle(terms[settled]);
      for (const step of steps) this.emit(step);
      terms.push(term);
    }
    return terms;
  }

  when(test: Term, yes: () => void, no: () => void = () => {}): void {
    this.emit({ is: "if", test, yes: this.block(yes), no: this.block(no), place: test.place });
  }

  loop(place: Place, body: (label: number) => void): void {
    const label = this.labels++;
    this.emit({ is: "loop", label, body: this.block(() => body(label)), place });
  }

  breakUnless(test: Term, label: number): void {
    this.when(apply("not", test.place, test), () => this.emit({ is: "break", label }));
  }

  inScope<T>(scope: Map<string, number>, work: () => T): T {
    const outer = this.scope;
    this.scope = scope;
    try {
      return work();
    } finally {
      this.scope = outer;
    }
  }
}
