import type { Labels } from "../analysis/labels.ts";
import type { Result, Verdict } from "../analysis/result.ts";
import type { Search } from "../analysis/search-result.ts";
import { Cases } from "./cases.ts";
import { escapeMarkdown, markdownCode, markdownFence } from "./escape.ts";
import { headlinesOf, paragraphsOf } from "./findings.ts";
import { titledTableBlocks } from "./markdown-table.ts";
import type { ReportOptions } from "./options.ts";
import { type Section, sectionsOf } from "./outline.ts";
import { commandFor, isRoll, methodLine, searchCommand, UNCHANGED, variantText } from "./provenance.ts";
import { searchMarkdown } from "./search.ts";
import { evidenceFor, firmnessLines, tallyOf, troubledOf, VERDICT_MARKS, VERDICT_WORDS } from "./verdicts.ts";

export interface MarkdownOptions extends ReportOptions {
  /** Pictures to show before the tables. */
  images?: { title: string; path: string }[];
}

export function renderMarkdown(result: Result, options: MarkdownOptions = {}): string {
  const cases = new Cases(result);
  const tables = sectionsOf(cases, options).flatMap(sectionBlocks);
  const images = imageBlocks(options);
  const blocks =
    options.onlyTables || isRoll(result)
      ? [...images, ...tables, escapeMarkdown(methodLine(result))]
      : [
          `# ${escapeMarkdown(result.title)}`,
          ...answerBlocks(cases),
          ...images,
          ...tables,
          ...claimBlocks(cases),
          ...repeatBlocks(cases),
        ];
  return documentOf(blocks);
}

export function searchReport(result: Search, options: MarkdownOptions): string {
  return documentOf([
    searchMarkdown(result, imageBlocks(options)).trimEnd(),
    "## How to repeat it",
    markdownFence(searchCommand(result)),
    escapeMarkdown(`Made by oddsmith ${result.version}.`),
  ]);
}

const documentOf = (blocks: string[]): string => `${blocks.filter(Boolean).join("\n\n")}\n`;

const imageBlocks = ({ images = [] }: MarkdownOptions): string[] =>
  images.map(({ title, path }) => `![${escapeMarkdown(title)}](${path})`);

export const descriptionBlocks = (result: Pick<Result, "description">): string[] =>
  paragraphsOf(result).map(escapeMarkdown);

export function verdictList(verdicts: Verdict[], labels: Labels): string {
  const lines = verdicts.map((verdict) => {
    const { status, claim } = verdict;
    const line = `- ${VERDICT_MARKS[status]} ${markdownCode(claim)}`;
    const evidence =
      status === "pass" ? "" : ` **${VERDICT_WORDS[status]}.** ${escapeMarkdown(evidenceFor(verdict, labels))}`;
    return [line + evidence, ...firmnessLines(verdict, labels).map((each) => `  - ${escapeMarkdown(each)}`)].join("\n");
  });
  return lines.join("\n");
}

function answerBlocks(cases: Cases): string[] {
  const { result, labels } = cases;
  const findings = headlinesOf(cases).map(
    ({ about, text }) => `- **${escapeMarkdown(about)}:** ${escapeMarkdown(text)}`,
  );
  const failed = troubledOf(result.verdicts);
  const claims = result.verdicts.length > 0 ? [`${tallyOf(result.verdicts)}.`, verdictList(failed, labels)] : [];
  return [...descriptionBlocks(result), findings.join("\n"), ...claims];
}

function claimBlocks({ result: { verdicts }, labels }: Cases): string[] {
  return verdicts.length > 0 ? ["## Claims", verdictList(verdicts, labels)] : [];
}

function sectionBlocks({ title, remarks, tables }: Section): string[] {
  return [
    title === undefined ? "" : `## ${escapeMarkdown(title)}`,
    escapeMarkdown(remarks.join(" ")),
    ...tables.flatMap(titledTableBlocks),
  ];
}

function repeatBlocks({ result, variants: names }: Cases): string[] {
  const variants = result.variants.map(
    (variant, at) => `- **${escapeMarkdown(names[at])}:** ${escapeMarkdown(variantText(variant) || UNCHANGED)}`,
  );
  return [
    "## How to repeat it",
    markdownFence(commandFor(result)),
    escapeMarkdown(`${methodLine(result)} Made by oddsmith ${result.version}.`),
    variants.length > 1 ? variants.join("\n") : "",
  ];
}
