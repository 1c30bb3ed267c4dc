import { readFileSync } from "node:fs";
import { join } from "node:path";
import { NoLabels } from "../../analysis/labels.ts";
import type { FileContents } from "../../node/write.ts";
import { packagePath } from "../../package.ts";
import { Cases } from "../cases.ts";
import { chartsOf, isSearch, type Reportable } from "../charts/choose.ts";
import { comparisonsCsv, costsCsv, crossesCsv, distributionsCsv, optionsCsv, policyCsv, summaryCsv } from "../csv.ts";
import { asCsvFile, tableAsCsv } from "../csv-rows.ts";
import { createNamer } from "../escape.ts";
import type { Pieces } from "../formats.ts";
import { HEAVIEST_PICTURE, type IndexEntry, renderHtml, renderIndex } from "../html.ts";
import { jsonLines, renderJson } from "../json.ts";
import { type MarkdownOptions, renderMarkdown, searchReport } from "../markdown.ts";
import { tableAsMarkdown } from "../markdown-table.ts";
import { askedTables } from "../outline.ts";
import { searchCsv } from "../search.ts";
import { sensitivityTable } from "../sensitivity.ts";
import { type ReportFiles, replaceFiles } from "./folder.ts";
import { type Picture, picturesOf, pngOf } from "./pictures.ts";

export interface WriteOptions {
  png?: boolean;
  /** Every table in full. */
  full?: boolean;
  /** The files that the results were made from, which must not be replaced or removed. */
  inputs?: string[];
}

export interface WrittenReport {
  /** The path of the page to open. */
  index: string;
  /** What the user should be told. */
  notes: string[];
}

const PHONE_WIDTH = 340;

/** Writes one report, or several with a page that leads to them. All is made before anything is replaced. */
export async function writeReport(
  results: Reportable[],
  folder: string,
  options: WriteOptions = {},
): Promise<WrittenReport> {
  const script = readFileSync(packagePath("dist/page.js"), "utf8");
  const nameFolder = createNamer(["charts", "tables"]);
  const folders = new Map<string, ReportFiles>();
  const entries: IndexEntry[] = [];
  for (const result of results) {
    const { files, picture } = await filesOf(result, script, options, results.length > 1);
    const own = results.length > 1 ? nameFolder(result.name) : "";
    folders.set(own, files);
    entries.push({ result, folder: own, picture });
  }
  if (results.length !== 1) folders.set("", new Map([["index.html", renderIndex(entries)]]));
  return { index: join(folder, "index.html"), notes: await replaceFiles(folder, folders, options.inputs) };
}

async function filesOf(
  result: Reportable,
  script: string,
  { png, full }: WriteOptions,
  isIndexed: boolean,
): Promise<Pick<IndexEntry, "picture"> & { files: ReportFiles }> {
  const files: ReportFiles = new Map();
  const firsts = new Map<string, Picture>();
  const charts = chartsOf(result).flatMap((group) => group.charts);
  for (const chart of charts) {
    const pictures = await picturesOf(chart);
    firsts.set(chart.id, pictures[0]);
    for (const { name, spec, svg } of pictures) {
      files.set(`charts/${name}.svg`, svg);
      files.set(`charts/${name}.vl.json`, renderJson(spec));
      if (png) files.set(`charts/${name}.png`, await pngOf(svg));
    }
  }
  const images = [...firsts.values()].map(({ title, name }) => ({ title, path: `charts/${name}.svg` }));
  for (const [path, contents] of tableFiles(result, { images, full })) files.set(path, contents);
  const pictures = new Map([...firsts].map(([id, { svg }]) => [id, svg]));
  files.set("result.json", () => jsonLines([result]));
  const index = isIndexed ? "../index.html" : undefined;
  files.set("index.html", renderHtml(result, { script, pictures, full, index }));
  const lead = isIndexed && charts.find(({ id }) => (pictures.get(id)?.length ?? 0) < HEAVIEST_PICTURE);
  if (!lead) return { files };
  const [narrow] = await picturesOf(lead, PHONE_WIDTH);
  return { files, picture: { wide: pictures.get(lead.id) ?? "", narrow: narrow.svg } };
}

const POLICY_SHEETS = { policy: policyCsv, "policy-costs": costsCsv, "policy-options": optionsCsv };

function tableFiles(result: Reportable, options: MarkdownOptions): [string, FileContents][] {
  if (isSearch(result)) {
    return [
      ["report.md", searchReport(result, options)],
      ["tables/tried.csv", asCsvFile(searchCsv(result))],
      ...(result.kind === "sensitivity"
        ? [["tables/effects.csv", asCsvFile(tableAsCsv(sensitivityTable(result)))] as [string, FileContents]]
        : []),
    ];
  }
  const nameTable = createNamer(["summary", "distributions", "comparisons", "crosses", ...Object.keys(POLICY_SHEETS)]);
  const unlabelled = askedTables(new Cases(result, new NoLabels()));
  const asked = askedTables(new Cases(result)).flatMap((table, at): [string, FileContents][] => {
    const name = nameTable(table.title ?? "");
    return [
      [`tables/${name}.csv`, asCsvFile(tableAsCsv(unlabelled[at]))],
      [`tables/${name}.md`, `${tableAsMarkdown(table)}\n`],
    ];
  });
  const sheet = (name: string, make: () => Pieces): [string, FileContents] => [
    `tables/${name}.csv`,
    function* () {
      yield asCsvFile("");
      yield* make();
    },
  ];
  return [
    ["report.md", renderMarkdown(result, options)],
    sheet("summary", () => summaryCsv(result)),
    sheet("distributions", () => distributionsCsv([result])),
    ...(result.comparisons.length > 0 ? [sheet("comparisons", () => comparisonsCsv(result))] : []),
    ...(result.crosses ? [sheet("crosses", () => crossesCsv([result]))] : []),
    ...(result.cases.some(({ policy }) => policy) ? Object.entries(POLICY_SHEETS) : []).map(([name, make]) =>
      sheet(name, () => make(result)),
    ),
    ...asked,
  ];
}
