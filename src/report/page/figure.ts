import type { View } from "vega";
import {
  BARE_MARGIN,
  bareSpec,
  type Choice,
  type Control,
  type Drawing,
  drawingOf,
  pictureOf,
} from "../charts/chart.ts";
import type { NamedChart } from "../charts/choose.ts";
import { svgOf, viewOf } from "../charts/view.ts";
import { button, element } from "./dom.ts";
import { tableAsHtml } from "./html-table.ts";
import { Picks } from "./picks.ts";
import type { Tooltip } from "./tooltip.ts";

const NARROWEST = 280;

/** What the charts of one report have in common. */
export interface Surroundings {
  tooltip: Tooltip;
  /** For the controls that are `shared`. */
  picks: Picks;
  drawAll(): unknown;
}

/** One chart on the page, with its controls. What the reader picked outlasts new figures. */
export class ChartPanel {
  private readonly title = element("b");
  private readonly caption = element("span", { class: "quiet" });
  private readonly controls = element("div", { class: "controls" });
  private readonly plot = element("div", { class: "plot", role: "img" });
  private readonly tables = element("div", { hidden: "" });
  private readonly toggle = button("Table", "action", () => this.showTables(this.tables.hidden === true));
  readonly parts = [
    element("figcaption", {}, this.title, this.caption),
    this.controls,
    this.plot,
    element(
      "div",
      {},
      this.toggle,
      button("Save as SVG", "action", () => this.save()),
    ),
    this.tables,
  ];
  private readonly picks = new Picks();
  private areTablesWhole = false;
  private shownControls = "";
  private drawing?: Drawing;
  private view?: View;
  private turn = 0;

  constructor(
    public chart: NamedChart,
    private readonly report: Surroundings,
  ) {
    this.toggle.hidden = true;
    this.tables.addEventListener("click", ({ target }) => {
      if (!(target instanceof HTMLElement && "whole" in target.dataset)) return;
      this.areTablesWhole = true;
      this.showTables(true);
    });
  }

  private picksFor({ shared }: Control): Picks {
    return shared ? this.report.picks : this.picks;
  }

  private get choice(): Choice {
    return Object.fromEntries(this.chart.controls.map((each) => [each.key, this.picksFor(each).placeOf(each)]));
  }

  async draw(): Promise<void> {
    const turn = ++this.turn;
    this.showControls();
    const drawing = drawingOf(this.chart, this.choice, Math.max(NARROWEST, this.plot.clientWidth - 2 * BARE_MARGIN));
    // Drawn aside and then swapped in, so that nothing flickers.
    const canvas = element("div");
    const view = viewOf(bareSpec(drawing), canvas);
    view.tooltip((_, event, __, text) => this.report.tooltip.show(text, event));
    // A finger does not hover.
    view.addEventListener("click", (event, item) => this.report.tooltip.show(item?.datum?.tip, event as MouseEvent));
    await view.runAsync();
    if (turn !== this.turn) return void view.finalize();
    this.view?.finalize();
    this.view = view;
    this.drawing = drawing;
    this.title.textContent = drawing.title;
    this.caption.textContent = drawing.caption;
    this.plot.setAttribute("aria-label", drawing.title);
    this.plot.replaceChildren(canvas);
    this.toggle.hidden = !drawing.tables;
    this.showTables(!this.tables.hidden);
  }

  dispose(): void {
    this.turn++;
    this.view?.finalize();
  }

  private showControls(): void {
    const { controls } = this.chart;
    const { choice } = this;
    const wanted = JSON.stringify(controls.map(({ key, label, options }) => [key, label, options]));
    if (wanted === this.shownControls) {
      // Another chart's menu may have moved a shared one.
      for (const menu of this.controls.querySelectorAll("select")) menu.selectedIndex = choice[menu.name];
      return;
    }
    this.shownControls = wanted;
    this.controls.replaceChildren(...controls.map((control) => this.controlFor(control, choice[control.key])));
    this.controls.hidden = controls.length === 0;
  }

  private controlFor(control: Control, start: number): HTMLElement {
    const { key, label, options, shared } = control;
    const pick = (at: number): unknown => {
      this.picksFor(control).pick(control, at);
      return shared ? this.report.drawAll() : this.draw();
    };
    if (label !== undefined) {
      const menu = element("select", { name: key }, ...options.map((option) => element("option", {}, option)));
      menu.selectedIndex = start;
      menu.addEventListener("change", () => pick(menu.selectedIndex));
      return element("label", {}, label, menu);
    }
    const press = (at: number): void => {
      for (const [place, each] of buttons.entries()) each.setAttribute("aria-pressed", String(place === at));
    };
    const buttons = options.map((option, at) =>
      button(option, "", () => {
        press(at);
        return pick(at);
      }),
    );
    press(start);
    return element("div", { class: "switch", role: "group", "aria-label": "View" }, ...buttons);
  }

  private showTables(shown: boolean): void {
    this.tables.hidden = !shown;
    this.toggle.setAttribute("aria-expanded", String(shown));
    this.tables.innerHTML = shown ? (this.drawing?.tables?.(this.areTablesWhole) ?? []).map(tableAsHtml).join("") : "";
  }

  private async save(): Promise<void> {
    const svg = await svgOf(pictureOf(this.chart, this.choice).spec);
    const href = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
    element("a", { href, download: `${this.chart.id}.svg` }).click();
  }
}
