// A scenario in the midst of being written: what the loader can read of it, with its rule text inspected.
import { gather, Refusal } from "../../language/diagnostic.ts";
import { type Inspection, inspect, type ProgramText } from "../../language/inspect.ts";
import { readRule } from "../../language/parse.ts";
import { positionOf, type Snippet } from "../../language/source.ts";
import { type Book, emptyLayer, type Layer, type VariantLayer } from "../../scenario/layer.ts";
import { lineageOf, Stack } from "../../scenario/merge/stack.ts";
import type { Fields } from "../../scenario/read/fields.ts";
import { Loader } from "../../scenario/read/loader.ts";
import { readAxis, type Target } from "../../scenario/read/sweep.ts";
import { readData } from "../../scenario/read/values.ts";
import { entriesOf, isBlank, itemsOf, snippetOf, type Written, wordsOf } from "../../scenario/written.ts";
import { type Bundle, filesOf, type Project } from "../files.ts";

const MOST_LINES_SKIPPED = 8;

/** What one variant plays, or the scenario before any variant. */
export interface InspectedProgram extends Inspection {
  stack: Stack;
  /** All but the top layer: what that one can change. */
  below: Stack;
  trial?: Snippet;
}

export class OpenScenario {
  readonly path: string;
  readonly book: Book;
  readonly fields: Fields;
  readonly variants = new Map<string, VariantLayer>();
  /** The keys that each layer was read from. */
  private readonly written = new Map<Layer, Fields>();
  private readonly swept: Target[] = [];

  private constructor(path: string, book: Book, fields: Fields) {
    this.path = path;
    this.book = book;
    this.fields = fields;
    this.written.set(book, fields);
  }

  /** Lines that YAML cannot read are passed over, starting with the line being typed, if one is given. */
  static async read(project: Project, rulebooks: Bundle["rulebooks"], typing?: number): Promise<OpenScenario> {
    const lines = project.text.normalize().split(/\r\n?|\n/);
    for (let skipped = 0; skipped <= MOST_LINES_SKIPPED; skipped++) {
      const loader = new Loader(filesOf({ ...project, text: lines.join("\n") }, rulebooks));
      try {
        const { book, fields } = await loader.openFile(project.path);
        return await new OpenScenario(project.path, book, fields).readRest(loader);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const { place } = error.diagnostics[0];
        const line = (skipped === 0 ? typing : undefined) ?? (place ? positionOf(place).line : 0);
        const at = lines.findLastIndex((text, index) => index < line && text.trim() !== "");
        if (at < 0) break;
        // Spaces, so that all the rest keeps its place.
        lines[at] = " ".repeat(lines[at].length);
      }
    }
    return new OpenScenario(project.path, { ...emptyLayer(), name: project.path }, new Map());
  }

  /** Its layers from the lowest up: itself, and then those of a variant if one is named. */
  private layersOf(name?: string): Layer[] {
    const variant = name === undefined ? undefined : this.variants.get(name);
    return [this.book, ...(variant ? (gather([], () => lineageOf(variant, this.variants)) ?? [variant]) : [])];
  }

  program(variant?: string): InspectedProgram {
    const layers = this.layersOf(variant);
    const written = layers.map((layer) => this.written.get(layer) as Fields);
    const rules = written.map(rulesOf);
    const below = new Stack();
    for (const [at, layer] of layers.entries()) {
      for (const use of layer.uses) below.addBook(use.book);
      // The loader has left out the rules that have mistakes.
      if (layer !== layers.at(-1)) below.add({ ...layer, rules: rules[at].flatMap(recovered) });
    }
    const stack = new Stack(below).add(layers[layers.length - 1]);
    const trial = written.map((fields) => snippetAt(fields.get("trial"))).findLast(Boolean);
    const inspection = inspect({
      rulebooks: below.rules().map(({ syntax }) => syntax),
      rules: rules[rules.length - 1],
      trial,
      measures: measuresOf(this.fields.get("measure")),
      constants: this.constantsOf(stack),
    });
    return { ...inspection, stack, below, trial };
  }

  private async readRest(loader: Loader): Promise<this> {
    for (const { key, value } of entriesOf(this.fields.get("sweep")))
      this.swept.push(
        ...(loader.mistakes.attempt(() =>
          readAxis(key, value, loader.mistakes, (call) => [readData(call, loader.mistakes)]),
        )?.targets ?? []),
      );
    for (const { key, value } of entriesOf(this.fields.get("variants"))) {
      const fields = fieldsOf(value);
      const from = itemsOf(fields.get("from")).map((item) => ({ name: wordsOf(item) ?? "", place: item.place }));
      const variant = { ...(await loader.layer(fields, this.path)), name: key.text, from };
      this.variants.set(variant.name, variant);
      this.written.set(variant, fields);
    }
    return this;
  }

  /** What is swept takes other values than those written, and so goes unchecked. */
  private constantsOf(stack: Stack): ProgramText["constants"] {
    const swept = new Map(this.swept.map(({ path, place }) => [String(path[0]), place]));
    return [...new Set([...stack.names(), ...swept.keys()])].flatMap((name) => {
      const place = stack.get(name)?.place ?? swept.get(name);
      const built = swept.has(name) ? undefined : gather([], () => stack.build(name));
      return place ? [{ name, place, values: built && (() => [built.value]) }] : [];
    });
  }
}

function fieldsOf(written: Written): Fields {
  return new Map(entriesOf(written).map(({ key, value }) => [key.text, value]));
}

function snippetAt(written: Written | undefined): Snippet | undefined {
  return written?.is === "text" && !isBlank(written) ? snippetOf(written) : undefined;
}

function rulesOf(fields: Fields): ProgramText["rules"] {
  return entriesOf(fields.get("rules")).flatMap(({ key, value }) =>
    value.is === "text" ? [{ signature: snippetOf(key), body: snippetOf(value) }] : [],
  );
}

function recovered({ signature, body }: ProgramText["rules"][number]): Layer["rules"] {
  const syntax = readRule(signature, body, []);
  return syntax ? [{ syntax, signature: signature.text, body: body.text }] : [];
}

export function measuresOf(written: Written | undefined): ProgramText["measures"] {
  const entries =
    written?.is === "map" ? written.entries : itemsOf(written).map((item) => ({ key: item, value: item }));
  return entries.flatMap(({ key, value: given }) => {
    const fields = fieldsOf(given);
    const value = snippetAt(fields.get("value") ?? given);
    return value ? [{ name: wordsOf(key) ?? "", value, when: snippetAt(fields.get("when")) }] : [];
  });
}
