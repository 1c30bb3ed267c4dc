// What `tune` and `sensitivity` print: the answer in sentences, then tables.
import type { Search } from "../analysis/search-result.ts";
import { escapeMarkdown } from "./escape.ts";
import { titledTableBlocks } from "./markdown-table.ts";
import { sensitivityCsv, sensitivitySentences, sensitivityTables } from "./sensitivity.ts";
import { type ReportTable, shortened } from "./table.ts";
import { paint, type Terminal, wrap } from "./terminal.ts";
import { tableAsText } from "./text-table.ts";
import { optimumCsv, optimumTables, pricesCsv, pricesTable, tuneCsv, tuneTable } from "./tuning.ts";

const MOST_ROWS = 40;

interface Parts {
  sentences: string[];
  tables: ReportTable[];
  csv(): string;
}

export function partsOf(result: Search): Parts {
  const parts = partsByKind(result);
  return { ...parts, sentences: [...parts.sentences, ...(result.notes ?? [])] };
}

function partsByKind(result: Search): Parts {
  switch (result.kind) {
    case "tune":
      return { sentences: result.sentences, tables: [tuneTable(result)], csv: () => tuneCsv(result) };
    case "prices":
      return { sentences: result.sentences, tables: [pricesTable(result)], csv: () => pricesCsv(result) };
    case "optimum":
      return { sentences: result.sentences, tables: optimumTables(result), csv: () => optimumCsv(result) };
    case "sensitivity":
      return {
        sentences: sensitivitySentences(result),
        tables: sensitivityTables(result),
        csv: () => sensitivityCsv(result),
      };
  }
}

export const searchCsv = (result: Search): string => partsOf(result).csv();

/** `pictures` are blocks that stand before the tables. */
export function searchMarkdown(result: Search, pictures: string[] = []): string {
  const { sentences, tables } = partsOf(result);
  const blocks = [
    `# ${escapeMarkdown(result.title)}`,
    ...sentences.map(escapeMarkdown),
    ...pictures,
    ...tables.flatMap(titledTableBlocks),
  ];
  return `${blocks.join("\n\n")}\n`;
}

export function searchText(result: Search, terminal: Terminal): string {
  const { sentences, tables } = partsOf(result);
  const lines = [
    ...wrap(result.title, terminal.width).map((line) => paint(line, "bold", terminal)),
    "",
    ...sentences.flatMap((sentence) => wrap(sentence, terminal.width)),
    ...tables.flatMap((table) => {
      const { rows, abridged } = result.kind === "sensitivity" ? shortened(table, MOST_ROWS) : table;
      const cut = abridged ? [`${abridged} --format csv has them all.`] : [];
      return ["", ...tableAsText({ ...table, rows, notes: [...cut, ...(table.notes ?? [])] }, terminal)];
    }),
  ];
  return `${lines.join("\n")}\n`;
}
