// The params that the page has controls for.
import { isStoredDice } from "../../language/values.ts";
import { pathText } from "../../scenario/path.ts";
import { type ConstantCell, PLAYS, type Play, type Scenario, type Variant } from "../../scenario/scenario.ts";
import type { Param } from "../messages.ts";

const MOST_PARAMS = 80;

/** Every param that is read, but for those that the sweep or a variant sets. The scenario's own come first. */
export function paramsOf({ variants, files }: Scenario): Param[] {
  const cells = variants.flatMap((variant) => variant.cells());
  const taken = variants.flatMap(({ sets }) => sets.map((set) => set.path));
  const isTaken = (cell: ConstantCell): boolean =>
    cell.swept || cell.path.some((_, at) => taken.includes(pathText(cell.path.slice(0, at + 1))));
  const isOwn = ({ place }: ConstantCell): number => Number(place.file.name === files[0].path);
  const settable = new Map<string, ConstantCell>();
  for (const cell of cells) {
    const isNamed = cell.path.every((key) => typeof key === "string");
    if (cell.of === "params" && cell.read && cell.value !== null && isNamed && !isTaken(cell))
      settable.set(cell.text, settable.get(cell.text) ?? cell);
  }
  const isChance = ({ text }: ConstantCell): boolean => files.some((file) => file.text.includes(`chance(${text})`));
  const params = [...settable.values()]
    .sort((one, other) => isOwn(other) - isOwn(one))
    .slice(0, MOST_PARAMS)
    .map((cell) => paramOf(cell, cells, isChance(cell)));
  return [...waysToPlay(variants), ...params];
}

/** A menu for each decider, as in the first variant that leaves `play` to the scenario. */
function waysToPlay(variants: Variant[]): Param[] {
  const deciders = variants.find(({ play, setsPlay }) => play && !setsPlay)?.play?.deciders ?? [];
  const isEngine = (play: Play): boolean => play === "best" || play === "ahead";
  const menu = (path: string[], { play, aim }: (typeof deciders)[number], written: (way: Play) => string): Param => {
    const options = PLAYS.filter((way) => aim || !isEngine(way));
    return {
      path,
      kind: "name",
      text: play,
      options,
      plays: Object.fromEntries(options.map((way) => [way, written(way)])),
    };
  };
  if (deciders.length === 0) return [];
  if (deciders.length === 1 || deciders.some(({ name }) => name === undefined))
    return [menu(["play"], deciders.find(({ aim }) => aim) ?? deciders[0], (way) => way)];
  return deciders.map((decider) =>
    menu(["play", String(decider.name)], decider, (way) => {
      // One cannot play best while another looks ahead.
      const wayOf = ({ name, play }: typeof decider): Play =>
        name === decider.name || (isEngine(way) && isEngine(play)) ? way : play;
      return `{ ${deciders.map((each) => `${JSON.stringify(each.name)}: ${wayOf(each)}`).join(", ")} }`;
    }),
  );
}

function paramOf({ path: keys, value, place }: ConstantCell, cells: ConstantCell[], isChance: boolean): Param {
  const path = keys.map(String);
  if (isStoredDice(value)) return { path, kind: "dice", text: value.text };
  if (typeof value === "boolean") return { path, kind: "boolean", text: String(value), options: ["true", "false"] };
  if (typeof value !== "number")
    return { path, kind: "name", text: String(value), options: rowsBeside(String(value), path, cells) };
  const text = place.file.text.slice(place.offset, place.offset + place.length);
  if (text.endsWith("%")) return { path, kind: "percent", text, number: Math.round(value * 100) };
  const hasFraction = text.includes(".") || !Number.isInteger(value);
  if ((hasFraction || isChance) && value >= 0 && value <= 1) return { path, kind: "chance", text, number: value };
  return { path, kind: hasFraction ? "decimal" : "whole", text, number: value };
}

/** The rows of a table that has this name among them. Where several do, one named like the param is preferred. */
function rowsBeside(name: string, keys: string[], cells: ConstantCell[]): string[] | undefined {
  const tabled = cells.filter((cell) => cell.of === "tables");
  const tables = [...new Set(tabled.filter(({ path }) => path[1] === name).map(({ path }) => String(path[0])))];
  const words = keys.flatMap((key) => key.split("_"));
  const table = tables.find((each) => words.some((word) => each.includes(word))) ?? tables[0];
  const rows = tabled
    .filter(({ path }) => path[0] === table && path[1] !== "defaults")
    .map(({ path }) => String(path[1]));
  return table === undefined ? undefined : [...new Set(rows)];
}
