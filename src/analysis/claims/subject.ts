import { refuse } from "../../language/diagnostic.ts";
import { quoted } from "../../language/source.ts";
import { suggest } from "../../language/suggest.ts";
import type { Node } from "../../language/syntax.ts";
import { writtenNumber } from "../../language/syntax.ts";
import { wordFor } from "../../scenario/measure-parts.ts";
import type { ClaimedMeasure, ClaimScope, Subject } from "./scope.ts";

export function textOf({ place }: Pick<Node, "place">): string {
  return place.file.text.slice(place.offset, place.offset + place.length).replace(/\s+/g, " ");
}

/** The measure that a node names, if it names one. `roll` names its measures by their expressions. */
export function findSubject(node: Node, scope: ClaimScope): Subject | undefined {
  if (node.is === "literal") return undefined;
  const measure = findMeasure(node, node.is === "word" ? node.name : textOf(node), scope);
  if (measure !== undefined) return whole(measure, node, scope);
  const field = findField(node, scope);
  if (field !== undefined) return { measure: field };
  const series = node.is === "index" ? findMeasure(node.of, textOf(node.of), scope) : undefined;
  if (series === undefined || node.is !== "index") return undefined;
  if (!scope.measures[series].kinds.every((kind) => kind === "series"))
    refuse(`${quoted(node.of.place)} is not a series, so it has no positions`, node.place);
  const position = writtenNumber(node.key);
  if (position === undefined || !Number.isInteger(position) || position < 0)
    refuse("a position in a series is a whole number from 0", node.key.place, "for the last, measure it on its own");
  return { measure: series, position };
}

/** Where nothing but a measure could stand, its name may also be given in quotes. */
export function findNamed(node: Node, scope: ClaimScope): Subject | undefined {
  const byName = node.is === "literal" ? findMeasure(node, String(node.value), scope) : undefined;
  return byName === undefined ? findSubject(node, scope) : whole(byName, node, scope);
}

/** `left.knight` or `left["old mage"]`. A record as a whole is refused. */
function findField(node: Node, { measures }: ClaimScope): number | undefined {
  const holder = node.is === "field" || node.is === "index" ? node.of : node;
  const isCalled = (name: string, text: string): boolean => text === name || text === wordFor({ name });
  const fields = measures.flatMap(({ record }, index) =>
    record && isCalled(record.name, textOf(holder)) ? [{ ...record, index }] : [],
  );
  if (fields.length === 0) return undefined;
  const words = fields.map(({ field }) => wordFor({ name: field }));
  const key =
    node.is === "field"
      ? node.name
      : node.is === "index" && node.key.is === "literal"
        ? String(node.key.value)
        : undefined;
  if (key === undefined)
    refuse(
      `${quoted(holder.place)} is a record`,
      node.place,
      `choose a field, as in \`${textOf(holder)}.${words[0]}\``,
    );
  const alike = fields.filter(({ field }) => isCalled(field, key));
  const found = alike.length === 1 ? alike[0] : alike.find(({ field }) => field === key);
  return (
    found?.index ?? refuse(`${quoted(holder.place)} has no field \`${key}\``, node.place, suggest(key, words, "fields"))
  );
}

export function refuseSubject(node: Node, scope: ClaimScope): never {
  const words = new Set(scope.measures.filter(({ hidden }) => !hidden).map((each) => wordFor(each.record ?? each)));
  const named = node.is === "word" || node.is === "literal";
  return refuse(
    named ? `there is no measure named ${quoted(node.place)}` : `${quoted(node.place)} is not a measure`,
    node.place,
    named ? suggest(textOf(node), words, "measures") : "give it a name under `measure`, and use that name here",
  );
}

function findMeasure(node: Node, text: string, { measures }: ClaimScope): number | undefined {
  const matching = (nameOf: (measure: ClaimedMeasure) => string): number[] =>
    measures.flatMap((measure, index) => (!measure.hidden && nameOf(measure) === text ? [index] : []));
  const [exact] = matching(({ name }) => name);
  if (exact !== undefined || node.is !== "word") return exact;
  const alike = matching(wordFor);
  if (alike.length > 1) {
    const names = alike.map((index) => `\`${measures[index].name}\``).join(" or ");
    refuse(`\`${text}\` could be ${names}`, node.place, "rename one of those measures");
  }
  return alike[0];
}

function whole(measure: number, node: Node, scope: ClaimScope): Subject {
  if (scope.measures[measure].kinds.includes("series"))
    refuse(`${quoted(node.place)} is a series`, node.place, `choose a position, as in \`${textOf(node)}[0]\``);
  return { measure };
}
