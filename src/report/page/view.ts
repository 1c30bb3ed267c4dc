import { chartsOf, type Reportable } from "../charts/choose.ts";
import { bodyParts, type PageOptions } from "./body.ts";
import { element } from "./dom.ts";
import { ChartPanel, type Surroundings } from "./figure.ts";
import { Picks } from "./picks.ts";
import { copyTable, pinRowLabels } from "./table-actions.ts";
import { Tooltip } from "./tooltip.ts";

const letThePageRespond = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/**
 * A report inside an element of a page that has `REPORT_STYLE`. Call `show` as often as there are new figures: only
 * what changed is replaced, and the reader's picks stay. `aria-busy` is false once every chart is drawn.
 */
export class ReportView {
  private readonly tooltip = new Tooltip();
  private readonly surroundings: Surroundings = {
    tooltip: this.tooltip,
    picks: new Picks(),
    drawAll: () => this.drawAll(),
  };
  private readonly figures = new Map<string, ChartPanel>();
  private parts: { html: string; node: Element }[] = [];
  /** In the order of drawing. One that goes stale again keeps its place, so that all get their turn. */
  private readonly stale = new Set<ChartPanel>();
  private drawing?: Promise<void>;
  private width = 0;
  /** The sections of tables that the reader asked to see in full. */
  private readonly unfolded = new Set<number>();
  private writeBody = (): void => {};

  constructor(private readonly root: HTMLElement) {
    root.classList.add("report");
    root.addEventListener("click", (event) => this.act(event));
    root.addEventListener("scroll", ({ target }) => target instanceof HTMLElement && pinRowLabels(target), true);
    root.addEventListener("pointerout", ({ pointerType }) => pointerType === "mouse" && this.tooltip.hide());
    for (const type of ["scroll", "pointerdown"]) addEventListener(type, () => this.tooltip.hide(), true);
    new ResizeObserver(() => Math.abs(root.clientWidth - this.width) > 8 && this.drawAll()).observe(root);
  }

  /** Resolves when the charts are drawn. */
  show(result: Reportable, options: PageOptions = {}): Promise<void> {
    const groups = chartsOf(result);
    this.writeBody = () => this.replaceParts(bodyParts(result, groups, options, this.unfolded));
    this.writeBody();
    const charts = new Map(groups.flatMap((group) => group.charts).map((chart) => [chart.id, chart]));
    for (const [id, figure] of this.figures) {
      if (charts.has(id)) continue;
      figure.dispose();
      this.figures.delete(id);
      this.stale.delete(figure);
    }
    for (const [id, chart] of charts) {
      const figure = this.figures.get(id) ?? new ChartPanel(chart, this.surroundings);
      figure.chart = chart;
      this.figures.set(id, figure);
      const place = this.root.querySelector(`[data-chart="${id}"]`);
      if (place?.firstChild !== figure.parts[0]) place?.replaceChildren(...figure.parts);
    }
    return this.drawAll();
  }

  /** Forgets the report, and what the reader picked in it. */
  clear(): void {
    for (const figure of this.figures.values()) figure.dispose();
    this.figures.clear();
    this.stale.clear();
    this.unfolded.clear();
    this.surroundings.picks = new Picks();
    this.parts = [];
    this.root.replaceChildren();
  }

  private replaceParts(parts: string[]): void {
    if (this.parts.length === 0) this.root.replaceChildren(this.tooltip.box);
    this.parts = parts.map((html, at) => {
      const before = this.parts.at(at);
      if (before?.html === html) return before;
      const holder = element("div");
      holder.innerHTML = html;
      const node = holder.children[0];
      for (const { dataset } of before?.node.querySelectorAll<HTMLElement>("details[open]") ?? []) {
        node.querySelector(`[data-name="${dataset.name}"]`)?.setAttribute("open", "");
      }
      if (before) before.node.replaceWith(node);
      else this.tooltip.box.before(node);
      return { html, node };
    });
  }

  private drawAll(): Promise<void> {
    this.width = this.root.clientWidth;
    for (const figure of this.figures.values()) this.stale.add(figure);
    this.root.setAttribute("aria-busy", "true");
    this.drawing ??= this.drawStale();
    return this.drawing;
  }

  private async drawStale(): Promise<void> {
    try {
      await letThePageRespond();
      for (const figure of this.stale) {
        this.stale.delete(figure);
        await figure.draw();
        await letThePageRespond();
      }
    } finally {
      this.drawing = undefined;
      this.root.setAttribute("aria-busy", "false");
    }
  }

  private act({ target }: Event): void {
    if (!(target instanceof HTMLElement)) return;
    if ("copy" in target.dataset) void copyTable(target);
    const section = "whole" in target.dataset && target.closest<HTMLElement>("[data-section]");
    if (!section) return;
    this.unfolded.add(Number(section.dataset.section));
    this.writeBody();
  }
}
