import { sep } from "node:path";
import type { Command } from "commander";
import { parse } from "yaml";
import { refuse } from "../../language/diagnostic.ts";
import { suggest } from "../../language/suggest.ts";
import { bundled, diskFiles, YAML_ENDING } from "../../node/files.ts";
import { shortName } from "../../node/origin.ts";
import type { Format } from "../../report/formats.ts";
import { type Cell, type ReportTable, words } from "../../report/table.ts";
import { wrap } from "../../report/terminal.ts";
import { tableAsText } from "../../report/text-table.ts";
import { type Data, type DataMap, plainOf } from "../../scenario/data.ts";
import { asWritten, contentsOf } from "../../scenario/rulebook.ts";
import type { Contents, ListedName } from "../../scenario/scenario.ts";
import { addExamples, addFormatFlag } from "../flags.ts";
import { readOne } from "../inputs.ts";
import { print, terminal } from "../terminal.ts";

const NARROWEST = 30;
const SECTIONS = [
  ["rules", "Rules"],
  ["params", "Params"],
  ["tables", "Tables"],
] as const;

interface ListFlags {
  format: Format;
  all?: boolean;
  full?: boolean;
}

interface Entry {
  name: string;
  title: string;
  description?: string;
}

export function define(command: Command): void {
  command
    .argument("[name]", "a bundled rulebook or scenario, or a file")
    .argument("[tables...]", "show only these tables or params, whole")
    .option("--all", "include what it takes from the rulebooks that it uses")
    .option("--full", "show every table and param whole");
  addExamples(addFormatFlag(command, ["text", "json"]), "list", "list fading-suns", "list fading-suns weapons").action(
    list,
  );
}

async function list(name: string | undefined, asked: string[], { format, all, full }: ListFlags): Promise<void> {
  if (name === undefined) {
    const [rulebooks, scenarios] = [await entriesOf("rulebooks"), await entriesOf("scenarios")];
    return print(format === "json" ? JSON.stringify({ rulebooks, scenarios }) : catalogue(rulebooks, scenarios));
  }
  const source = await readOne(name);
  const contents = contentsOf(source);
  // The files in a folder named after a rulebook are its chapters.
  const chapters = source.path.replace(YAML_ENDING, sep);
  const constants = [...contents.tables, ...contents.params].map((each) => each.name);
  for (const each of asked.filter((each) => !constants.includes(each)))
    refuse(`${name} has no table or param \`${each}\``, undefined, suggest(each, constants, "tables and params"));
  const isShown = ({ name, whole, own, place }: ListedName): unknown =>
    asked.length > 0 ? whole && asked.includes(name) : all || own || place.file.name.startsWith(chapters);
  const shown = { ...contents };
  for (const [section] of SECTIONS) shown[section] = contents[section].filter(isShown);
  const isWhole = full || asked.length > 0;
  if (format === "text") {
    if (asked.length > 0) return print([...shown.params, ...shown.tables].map(wholeText).join("\n\n"));
    const hidden = SECTIONS.some(([section]) => shown[section].length < contents[section].length);
    return print(page(shown, hidden, isWhole));
  }
  const sections = SECTIONS.map(([section]) => [
    section,
    shown[section].map(({ name, text, whole, description, place }) => ({
      name,
      text,
      value: isWhole && whole ? plainOf(whole()) : undefined,
      description,
      file: shortName(place.file.name),
    })),
  ]);
  await print(JSON.stringify({ ...shown, ...Object.fromEntries(sections) }));
}

async function entriesOf(kind: "rulebooks" | "scenarios"): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const [name, path] of bundled(kind)) {
    // Loading every file whole, with all that it uses, would take seconds.
    const keys = (await diskFiles.read(path)).split(/^(?=\w)/m).filter((key) => /^(title|description):/.test(key));
    entries.push({ name, title: name, ...parse(keys.join("")) });
  }
  return entries;
}

function catalogue(rulebooks: Entry[], scenarios: Entry[]): string {
  const rows = (entries: Entry[]): string[] => {
    const column = 4 + Math.max(0, ...entries.map(({ name }) => name.length));
    return entries.map(({ name, title }) => `  ${name}`.padEnd(column) + indented(title, column).trimStart());
  };
  return [
    "Rulebooks (`oddsmith list NAME` shows one's rules; a scenario takes them with `use: NAME`)",
    ...rows(rulebooks),
    "",
    "Scenarios (`oddsmith run NAME`)",
    ...rows(scenarios),
  ].join("\n");
}

function page(contents: Contents, hasHidden: boolean, isWhole: boolean): string {
  const { title, description, source, uses } = contents;
  const used = uses.length > 0 && `Uses ${uses.join(", ")}${hasHidden ? " (--all shows what that adds)" : ""}`;
  const blocks = [title, description, source && `Source: ${source}`, used].flatMap((text) =>
    text ? [indented(text, 0)] : [],
  );
  const fileOf = ({ own, place }: ListedName): string => (own ? "" : ` in ${shortName(place.file.name)}`);
  for (const file of new Set(SECTIONS.flatMap(([section]) => contents[section].map(fileOf))))
    for (const [section, heading] of SECTIONS) {
      const definitions = contents[section].filter((definition) => fileOf(definition) === file);
      const lines = definitions.map(isWhole ? wholeText : briefText);
      if (lines.length > 0) blocks.push([indented(heading + file, 0), ...lines].join("\n"));
    }
  if (!isWhole && contents.tables.length > 0)
    blocks.push(indented("To see a table whole, add its name to this command. --full shows them all.", 0));
  return blocks.join("\n\n");
}

function described(head: string, description?: string): string {
  return [`  ${indented(head, 4).trimStart()}`, ...(description ? [indented(description, 6)] : [])].join("\n");
}

function briefText({ name, text, whole, description }: ListedName): string {
  return described(whole ? `${name}: ${text}` : text, description);
}

function wholeText(definition: ListedName): string {
  const { name, description } = definition;
  const data = definition.whole?.();
  if (!data) return briefText(definition);
  if (data.is !== "map" || !data.table) return described(`${name}: ${asWritten(data)}`, description);
  const screen = terminal();
  const lines = tableAsText(tableOfRows(data), { ...screen, width: screen.width - 2 });
  return [described(name, description), ...lines.map((line) => line && `  ${line}`)].join("\n");
}

/** A column for each field, or a single one where some row is not a record. Numbers come first. */
function tableOfRows(table: DataMap): ReportTable {
  const partsOf = ({ slots }: DataMap): [string, Data][] =>
    Array.from(slots, ([key, { data, range }]) => [range?.text ?? String(key), data]);
  const areRecords = partsOf(table).every(([, row]) => row.is === "map");
  const rows = partsOf(table).map(([key, row]) => ({
    key,
    fields: new Map(areRecords ? partsOf(row as DataMap) : [["value", row]]),
  }));
  const isWordy = (data?: Data): boolean => data !== undefined && typeof plainOf(data) !== "number";
  const columns = [...new Set(rows.flatMap(({ fields }) => [...fields.keys()]))]
    .map((title) => ({ title, words: rows.some(({ fields }) => isWordy(fields.get(title))) }))
    .sort((a, b) => Number(a.words) - Number(b.words));
  const cellOf = (data?: Data): Cell => words(data ? asWritten(data) : "");
  return {
    columns: [{ title: "", words: true }, ...columns],
    rows: rows.map(({ key, fields }) => ({
      cells: [words(key), ...columns.map(({ title }) => cellOf(fields.get(title)))],
    })),
  };
}

function indented(text: string, indent: number): string {
  const { width } = terminal();
  const lines = text
    .trim()
    .split("\n")
    .flatMap((line) => wrap(line, Math.max(NARROWEST, width - indent)));
  return lines.map((line) => " ".repeat(indent) + line).join("\n");
}
