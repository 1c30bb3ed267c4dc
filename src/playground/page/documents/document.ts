// The scenario in the editor: where it is kept, and whether it has changed. Every edit goes into a draft at once. Those
// to a study or a link start a new one, and those to the served file wait in one until they are saved.
import type { Project } from "../../files.ts";
import { type Draft, type Drafts, FIRST_DRAFT } from "./drafts.ts";
import type { ServedFile } from "./served-file.ts";

export type Home =
  { is: "draft"; id: string } | { is: "file"; file: ServedFile } | { is: "study" | "link"; address: string };

/** `edited` differs from the served file, and `diverged` from one that has also changed since the edits began. */
export type SaveState = "original" | "draft" | "edited" | "diverged";

export const draftAddress = (id: string): string => (id === FIRST_DRAFT.id ? "draft" : `draft=${id}`);
export const editsId = (file: ServedFile): string => `file-${file.id}`;

export class ScenarioDocument {
  home: Home;
  name: string;
  project: Project;
  /** Its draft as this tab last read or wrote it. */
  private draft?: Draft;
  private readonly drafts: Drafts;

  /** `original` is what it holds for as long as it has no draft. */
  constructor(drafts: Drafts, home: Home, name: string, original: Project) {
    this.drafts = drafts;
    this.home = home;
    this.name = name;
    this.project = original;
    this.refresh();
  }

  /** The fragment that leads to it. */
  get address(): string {
    const { home } = this;
    return home.is === "file" ? "" : home.is === "draft" ? draftAddress(home.id) : home.address;
  }

  get standing(): SaveState {
    const { home, draft } = this;
    if (!draft) return "original";
    if (home.is !== "file") return "draft";
    const saved = home.file.project?.text;
    return draft.text === saved ? "original" : draft.base === saved ? "edited" : "diverged";
  }

  get isAtRisk(): boolean {
    return this.draft !== undefined && this.drafts.atRisk.includes(this.draft.id);
  }

  /** Gives the draft that it had to make of another tab's text, if this tab had not yet seen that text. */
  edit(text: string): Draft | undefined {
    const { home, drafts } = this;
    const { others } = this.project;
    const id = this.draftId;
    const stored = id === undefined ? undefined : drafts.get(id);
    const isUnseen = stored !== undefined && stored.text !== this.draft?.text;
    const rescued = isUnseen ? drafts.add(`${stored.name} (other tab)`, stored) : undefined;
    if (id === undefined) this.home = { is: "draft", id: drafts.add(`${this.name} (edited)`, { text, others }).id };
    else if (home.is !== "file")
      drafts.put({ ...stored, id, name: stored?.name ?? drafts.freeName(this.name, id), text, others });
    else if (text === home.file.project?.text) drafts.remove(id);
    else drafts.put({ id, name: `${this.name} (unsaved)`, text, others, base: stored?.base ?? this.project.text });
    this.refresh();
    return rescued;
  }

  /** Takes up what another tab, or another editor, has done. */
  refresh(): void {
    const id = this.draftId;
    const draft = id === undefined ? undefined : this.drafts.get(id);
    this.draft = draft;
    if (this.home.is === "file") {
      const saved = this.home.file.project ?? this.project;
      this.project = { ...saved, text: draft?.text ?? saved.text };
    } else if (draft) {
      this.name = draft.name;
      this.project = { path: pathFor(draft), text: draft.text, others: draft.others };
    }
  }

  rename(name: string): void {
    this.refresh();
    if (this.draft) this.drafts.put({ ...this.draft, name: this.drafts.freeName(name, this.draft.id) });
    this.refresh();
  }

  /** Writes the served file. Changes on disk that this replaces become a draft, which it gives. */
  async save(): Promise<Draft | undefined> {
    if (this.home.is !== "file") return undefined;
    const { file } = this.home;
    const { text } = this.project;
    const replaced = this.standing === "diverged" ? file.project : undefined;
    await file.save(text);
    // Typing may have gone on meanwhile.
    const edits = this.drafts.get(editsId(file));
    if (edits?.text === text) this.drafts.remove(edits.id);
    else if (edits) this.drafts.put({ ...edits, base: text });
    this.refresh();
    return replaced && this.drafts.add(`${this.name} (replaced)`, replaced);
  }

  /** Goes back to the served file's text. The edits become a draft of their own, which it gives. */
  revert(): Draft {
    const aside = this.drafts.add(`${this.name} (set aside)`, this.project);
    if (this.home.is === "file") this.drafts.remove(editsId(this.home.file));
    this.refresh();
    return aside;
  }

  private get draftId(): string | undefined {
    const { home } = this;
    return home.is === "file" ? editsId(home.file) : home.is === "draft" ? home.id : undefined;
  }
}

/** The name that it is downloaded by, which must not be that of a file that it uses. */
function pathFor({ name, others }: Draft): string {
  const words = name
    .toLowerCase()
    .replace(/\.ya?ml\b/, "")
    .match(/[\p{L}\p{M}\p{N}_]+/gu);
  let stem = words?.join("-") ?? "draft";
  while (others.some(([path]) => path === `${stem}.yaml`)) stem += "-draft";
  return `${stem}.yaml`;
}
