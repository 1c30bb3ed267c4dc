// Completion, hover and the way to a definition: the editor's end of the inspector.
import { autocompletion, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import type { EditorState, Extension } from "@codemirror/state";
import { closeHoverTooltips, EditorView, hoverTooltip, keymap, type Tooltip } from "@codemirror/view";
import { button, element } from "../../../report/page/dom.ts";
import { type Project, shownPath } from "../../files.ts";
import type { Answers, EditorQuestion, Explanation, Spot, Word } from "../../messages.ts";

/** CodeMirror's names for its icons, and how near the top of the list each kind comes. */
const KINDS: Record<Word["kind"], { type: string; boost?: number }> = {
  variable: { type: "variable", boost: 3 },
  argument: { type: "variable", boost: 3 },
  param: { type: "constant", boost: 2 },
  rule: { type: "function", boost: 2 },
  table: { type: "namespace", boost: 1 },
  row: { type: "enum" },
  field: { type: "property" },
  function: { type: "function" },
  keyword: { type: "keyword" },
  key: { type: "property" },
  rulebook: { type: "class" },
};
const FEWEST_LETTERS = 2;

export class Assist {
  /** Started when it is first needed, so that it does not hold up the first figures. */
  private worker?: Worker;
  /** The pointer may rest on a word while one types elsewhere. */
  private isTyping = false;
  private readonly project: () => Project;
  private readonly goTo: (spot: Spot) => void;

  constructor(project: () => Project, goTo: (spot: Spot) => void) {
    this.project = project;
    this.goTo = goTo;
  }

  get extension(): Extension {
    return [
      // With nothing selected, Enter ends the line and never replaces what was typed.
      // So the list needs no guard against early keys, under which a quick Tab would indent.
      autocompletion({ override: [(context) => this.complete(context)], selectOnOpen: false, interactionDelay: 0 }),
      hoverTooltip((view, at) => this.hover(view, at), { hideOnChange: true }),
      keymap.of([{ key: "F12", run: ({ state }) => this.jump(state, state.selection.main.head) }]),
      EditorView.domEventObservers({
        keydown: () => (this.isTyping = true),
        mousemove: () => (this.isTyping = false),
      }),
      EditorView.domEventHandlers({
        mousedown: (event, view) =>
          (event.ctrlKey || event.metaKey) && this.jump(view.state, view.posAtCoords(event, false)),
      }),
    ];
  }

  private async complete(context: CompletionContext): Promise<CompletionResult | null> {
    const { state, pos, explicit } = context;
    const started = context.matchBefore(/[\p{L}\p{N}_./"'-]*/u)?.text ?? "";
    const isWanted = started.length >= FEWEST_LETTERS && !/^["'-]?(d?\d|dF)/.test(started);
    const found = explicit || isWanted ? await this.ask("completions", state, pos) : undefined;
    if (!found) return null;
    const options = found.words.map(({ label, kind, detail, description, text }) => ({
      ...KINDS[kind],
      label,
      detail,
      info: description,
      apply: text,
    }));
    return { from: pos - found.typed.length, options, validFor: /^[\p{L}\p{N}_]+$/u };
  }

  private async hover(view: EditorView, at: number): Promise<Tooltip | null> {
    const range = view.state.wordAt(at);
    const found = range && (await this.ask("word", view.state, range.to));
    if (!found || this.isTyping) return null;
    const go = (spot: Spot): void => {
      view.dispatch({ effects: closeHoverTooltips });
      this.goTo(spot);
    };
    return { pos: range.from, end: range.to, above: true, create: () => ({ dom: this.card(found, go) }) };
  }

  private card({ word, at }: Explanation, go: (spot: Spot) => void): HTMLElement {
    const heading = element("div", {}, element("code", {}, word.label + (word.detail ?? "")));
    const card = element("div", { class: "explanation" }, heading, element("p", {}, word.description ?? ""));
    heading.append(element("span", { class: "quiet" }, word.kind));
    if (!at) return card;
    const file = at.path === this.project().path ? "" : ` of ${shownPath(at.path)}`;
    card.append(button(`Go to line ${at.line}${file}`, "", () => go(at)));
    return card;
  }

  /** Whether there is a word here to look for. */
  private jump(state: EditorState, at: number): boolean {
    const range = state.wordAt(at);
    if (range) void this.ask("word", state, range.to).then((found) => found?.at && this.goTo(found.at));
    return range !== null;
  }

  private ask<About extends keyof Answers>(
    about: About,
    { doc }: EditorState,
    offset: number,
  ): Promise<Answers[About]> {
    const question: EditorQuestion = { about, offset, project: { ...this.project(), text: doc.toString() } };
    const { port1, port2 } = new MessageChannel();
    this.worker ??= new Worker("inspector.js");
    this.worker.postMessage(question, [port2]);
    return new Promise((resolve) => {
      port1.onmessage = ({ data }) => {
        port1.close();
        resolve(data);
      };
    });
  }
}
