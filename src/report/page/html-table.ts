import { textWidth } from "../charts/theme.ts";
import { escapeHtml } from "../escape.ts";
import { type Cell, type Column, dealt, keyCount, type ReportTable, runsOf } from "../table.ts";

export const COPY_TABLE = "Copy table";

/** In pixels: the text of an A4 page, and how the style sheet sets a table there. */
export const PAPER_TABLE = { width: 660, fontSize: 11, gap: 10 };
/** Words wrap in a column that would be wider. */
const WIDEST_WORDS = 120;

export const noteHtml = (text: string): string => `<p class="quiet">${escapeHtml(text)}</p>`;

function barHtml({ value }: Cell, { bar }: Column): string {
  if (bar === undefined) return "";
  return `<span class="bar"><i style="width:${(Math.min(1, (value ?? 0) * bar) * 100).toFixed(1)}%"></i></span>`;
}

/** The columns at these places, as a `table` element. */
function gridHtml(table: ReportTable, places: number[]): string {
  const keys = keyCount(table);
  const columns = places.map((at) => table.columns[at]);
  const styleOf = (at: number): string => {
    const classes = [table.columns[at].words && "words", at < keys && "key"].filter(Boolean).join(" ");
    return (classes && ` class="${classes}"`) + (at < keys ? ` style="left:var(--key${at},0)"` : "");
  };
  const groups = runsOf(columns).map(({ group, items }) => {
    return `<th colspan="${items.length}">${group === undefined ? "" : `<div><span>${escapeHtml(group)}</span></div>`}</th>`;
  });
  const titles = columns.map(({ title, bar }, at) => {
    const gap = bar === undefined ? "" : '<span class="bar"></span>';
    return `<th scope="col"${styleOf(places[at])}>${escapeHtml(title)}${gap}</th>`;
  });
  const cellHtml = (cell: Cell, at: number): string =>
    at < keys
      ? `<th scope="row"${styleOf(at)}>${escapeHtml(cell.text)}</th>`
      : `<td${styleOf(at)}>${escapeHtml(cell.text)}${barHtml(cell, table.columns[at])}</td>`;
  const bodies = runsOf(table.rows).map(({ group, items }) => {
    const heading = `<tr><th scope="rowgroup" colspan="${columns.length}"><span>${escapeHtml(group ?? "")}</span></th></tr>`;
    const lines = items.map(({ cells }) => `<tr>${places.map((at) => cellHtml(cells[at], at)).join("")}</tr>`);
    return `<tbody>${group === undefined ? "" : heading}${lines.join("\n")}</tbody>`;
  });
  const grouped = columns.some(({ group }) => group !== undefined);
  return `<table>
<thead>${grouped ? `<tr class="groups">${groups.join("")}</tr>` : ""}<tr>${titles.join("")}</tr></thead>
${bodies.join("\n")}
</table>`;
}

/** Paper cannot scroll, so there a wide table is several, each with the columns that name the rows. */
function partsOnPaper(table: ReportTable): number[][] {
  const { width: room, fontSize, gap } = PAPER_TABLE;
  const widest = (texts: string[], bold = false): number =>
    texts.reduce((most, text) => Math.max(most, textWidth(text, fontSize, bold)), 0);
  const columns = table.columns.map(({ title, group, words }, at) => {
    const cells = widest(table.rows.map((row) => row.cells[at].text));
    const width = Math.max(words ? Math.min(cells, WIDEST_WORDS) : cells, widest(title.split(" ")));
    return { at, group, width: width + gap };
  });
  const spanOf = (some: typeof columns): number =>
    runsOf(some).reduce((sum, { group = "", items }) => {
      const own = items.reduce((total, { width }) => total + width, 0);
      return sum + Math.max(own, widest(group.split(" "), true) + gap);
    }, 0);
  const keys = columns.slice(0, keyCount(table));
  return dealt(columns.slice(keys.length), (part) => spanOf([...keys, ...part]) <= room).map((part) =>
    [...keys, ...part].map(({ at }) => at),
  );
}

/** A table with no rows is only its notes. */
export function tableAsHtml(table: ReportTable): string {
  const { title, columns, rows, abridged, notes = [] } = table;
  const said = [...(abridged ? [abridged] : []), ...notes].map(noteHtml).join("");
  if (rows.length === 0) return said;
  const parts = partsOnPaper(table);
  const paper =
    parts.length > 1 ? `<div class="paper">${parts.map((part) => gridHtml(table, part)).join("")}</div>` : "";
  const whole = abridged ? '<button type="button" class="action" data-whole>Show everything</button>' : "";
  return `<div class="table">${title ? `<b>${escapeHtml(title)}</b>` : ""}
<div class="scroll" tabindex="0">${gridHtml(table, [...columns.keys()])}</div>${paper}
${said}<button type="button" class="action" data-copy>${COPY_TABLE}</button>${whole}</div>`;
}
