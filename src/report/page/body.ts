// A report as HTML: the answer, places for the charts, the tables, and how to repeat it.
import type { Labels } from "../../analysis/labels.ts";
import type { VariantInfo, Verdict } from "../../analysis/result.ts";
import type { Search } from "../../analysis/search-result.ts";
import { worst } from "../../analysis/status.ts";
import { Cases } from "../cases.ts";
import { type ChartGroup, isSearch, type Reportable } from "../charts/choose.ts";
import { SERIES_COLORS } from "../charts/theme.ts";
import { escapeHtml } from "../escape.ts";
import { headlinesOf, paragraphsOf } from "../findings.ts";
import { askedTables, outlineOf, type Section } from "../outline.ts";
import { commandFor, isSampled, methodNotes, methodOf, searchCommand, UNCHANGED, variantText } from "../provenance.ts";
import { partsOf } from "../search.ts";
import { shortened } from "../table.ts";
import { evidenceFor, firmnessLines, tallyOf, troubledOf, VERDICT_MARKS, VERDICT_WORDS } from "../verdicts.ts";
import { noteHtml, tableAsHtml } from "./html-table.ts";

export interface PageOptions {
  /** SVG by chart, for a reader whose viewer runs no scripts. */
  pictures?: Map<string, string>;
  /** The result is too large for the page to carry, so it has no script and its charts are the pictures. */
  still?: boolean;
  /** Every table in full, as with `--full`. */
  full?: boolean;
  /** The address of a page that lists this report among others. */
  index?: string;
}

const MOST_ROWS = 200;
const STILL_NOTE =
  "This result is too large to explore in a page, so its charts are pictures and its tables are cut short. The CSV files have every figure, and a smaller sweep gives charts that can be changed.";

/** The parts of the page from the top, each one element. `unfolded` has the sections of tables to show in full. */
export function bodyParts(
  result: Reportable,
  groups: ChartGroup[],
  options: PageOptions = {},
  unfolded = new Set<number>(),
): string[] {
  if (isSearch(result)) return searchParts(result, groups, options);
  const cases = new Cases(result);
  const { verdicts } = result;
  const links = [
    ...groups.map(({ id, title }) => [`charts-${id}`, title]),
    ["tables", "Tables"],
    ["repeat", "How to repeat it"],
  ];
  const failed = troubledOf(verdicts);
  const tally = `<p class="tally"><a href="#claims">${tallyHtml(verdicts)}</a></p>${verdictsHtml(failed, cases.labels)}`;
  return [
    `<header>${titleHtml(result, options)}
${answerHtml(cases)}${verdicts.length > 0 ? tally : ""}
<nav>${links.map(([id, title]) => `<a href="#${id}">${escapeHtml(title)}</a>`).join("")}</nav></header>`,
    chartsHtml(groups, options),
    tablesHtml(cases, options, unfolded),
    `<section id="claims">${verdicts.length > 0 ? "<h2>Claims</h2>" : ""}${verdictsHtml(verdicts, cases.labels)}</section>`,
    repeatHtml(cases),
  ];
}

function searchParts(result: Search, groups: ChartGroup[], options: PageOptions): string[] {
  const { sentences, tables } = partsOf(result);
  const heading = tables.some(({ rows }) => rows.length > 0) ? `<h2>Table${tables.length > 1 ? "s" : ""}</h2>` : "";
  return [
    `<header>${titleHtml(result, options)}${ledeHtml(sentences)}</header>`,
    chartsHtml(groups, options),
    `<section id="tables">${heading}${tables.map((table) => tableAsHtml(table)).join("\n")}</section>`,
    `<section id="repeat"><h2>How to repeat it</h2><pre>${escapeHtml(searchCommand(result))}</pre>
${noteHtml(`Made by oddsmith ${result.version}.`)}</section>`,
  ];
}

function titleHtml({ title }: Reportable, { index }: PageOptions): string {
  const back = index === undefined ? "" : `<a class="back" href="${escapeHtml(index)}">← All reports</a>`;
  return `${back}<h1>${escapeHtml(title)}</h1>`;
}

const ledeHtml = (paragraphs: string[]): string =>
  paragraphs.map((text) => `<p class="lede">${escapeHtml(text)}</p>`).join("\n");

/** The description and the findings. Variants have their colours beside them, unless there are too many for each to keep one. */
export function answerHtml(cases: Cases): string {
  const { result, variants } = cases;
  const items = headlinesOf(cases).map(({ about, variant, text }) => {
    const colored = variant !== undefined && variants.length <= SERIES_COLORS.length;
    const swatch = colored ? `<i class="swatch" style="background:var(--series${variant})"></i>` : "";
    return `<li><b>${swatch}${escapeHtml(about).replace(/[._](?=\p{L})/gu, "$&<wbr>")}</b><span>${escapeHtml(text).replace(/ ([=±]) /g, "&nbsp;$1&nbsp;")}</span></li>`;
  });
  return `${ledeHtml(paragraphsOf(result))}<ul class="findings">${items.join("\n")}</ul>`;
}

export function tallyHtml(verdicts: Verdict[]): string {
  const status = worst(verdicts.map((each) => each.status));
  return `<span class="${status}">${VERDICT_MARKS[status]} ${tallyOf(verdicts)}</span>`;
}

function verdictsHtml(verdicts: Verdict[], labels: Labels): string {
  if (verdicts.length === 0) return "";
  const items = verdicts.map((verdict) => {
    const { status, claim } = verdict;
    const mark = `<b class="${status}" role="img" aria-label="${VERDICT_WORDS[status]}">${VERDICT_MARKS[status]}</b>`;
    const evidence = [evidenceFor(verdict, labels), ...firmnessLines(verdict, labels)]
      .map((line) => `<span class="quiet">${escapeHtml(line)}</span>`)
      .join("");
    return `<li>${mark}<div><code>${escapeHtml(claim)}</code>${evidence}</div></li>`;
  });
  return `<ul class="verdicts">${items.join("\n")}</ul>`;
}

/** Words get a capital, but an expression or a name such as d20 stays as it is. */
function headingHtml(tag: string, text: string): string {
  return `<${tag}${/^\p{L}{2,}( |$)/u.test(text) ? ' class="worded"' : ""}>${escapeHtml(text)}</${tag}>`;
}

function chartsHtml(groups: ChartGroup[], { pictures, still }: PageOptions): string {
  const sections = groups.map(({ id, title, remarks, charts }) => {
    const figures = charts.map((chart) => {
      const picture = pictures?.get(chart.id);
      if (still) return picture ? `<figure>${picture}</figure>` : "";
      return `<figure data-chart="${chart.id}">${picture ? `<noscript>${picture}</noscript>` : ""}</figure>`;
    });
    return `<section id="charts-${id}">${headingHtml("h2", title)}
${remarks.map(noteHtml).join("")}${figures.join("\n")}</section>`;
  });
  return `${still ? `<div class="still">${noteHtml(STILL_NOTE)}` : "<div>"}${sections.join("\n")}</div>`;
}

function tablesHtml(cases: Cases, { full }: PageOptions, unfolded: Set<number>): string {
  const asked = askedTables(cases);
  const sections = [() => ({ remarks: [], tables: asked }), ...outlineOf(cases)];
  const parts = sections.map((section: (full: boolean) => Section, at) => {
    const whole = full || unfolded.has(at);
    const { title, remarks, tables } = section(whole);
    if (tables.length + remarks.length === 0) return "";
    const shown = tables.map((table) => tableAsHtml(whole ? table : shortened(table, MOST_ROWS)));
    return `<div data-section="${at}">${title ? headingHtml("h3", title) : ""}${remarks.map(noteHtml).join("")}${shown.join("\n")}</div>`;
  });
  return `<section id="tables"><h2>Tables</h2>\n${parts.join("\n")}</section>`;
}

const definitions = (entries: string[][]): string =>
  `<dl>${entries.map(([term, html]) => `<dt>${escapeHtml(term)}</dt><dd>${html}</dd>`).join("\n")}</dl>`;

function variantHtml(variant: VariantInfo, at: number): string {
  const { rules, trial } = variant;
  const said = escapeHtml(variantText(variant) || UNCHANGED);
  const texts = [...rules.map(({ text }) => text.trim()), ...(trial === undefined ? [] : [`trial:\n${trial.trim()}`])];
  if (texts.length === 0) return said;
  return `${said}<details data-name="variant-${at}"><summary class="quiet">Its rules</summary>
<pre>${escapeHtml(texts.join("\n\n"))}</pre></details>`;
}

function repeatHtml({ result, variants: names }: Cases): string {
  const { variants, seed, version } = result;
  const facts = [
    ["Method", [`${methodOf(result)}.`, ...methodNotes(result)].join(" ")],
    ...(isSampled(result) ? [["Seed", seed]] : []),
    ["Version", `oddsmith ${version}`],
  ];
  const told = variants.map((variant, at) => [names[at], variantHtml(variant, at)]);
  return `<section id="repeat"><h2>How to repeat it</h2>
<pre>${escapeHtml(commandFor(result))}</pre>
${definitions(facts.map(([term, text]) => [term, escapeHtml(text)]))}
${variants.length > 1 || variantText(variants[0]) ? `<h3>Variants</h3>${definitions(told)}` : ""}</section>`;
}
