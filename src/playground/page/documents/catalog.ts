// All that can be opened, and the addresses that lead to it.
import type { Bundle } from "../../files.ts";
import { unpackProject } from "../link.ts";
import { draftAddress, editsId, ScenarioDocument } from "./document.ts";
import { Drafts, FIRST_DRAFT } from "./drafts.ts";
import { WELCOME } from "./samples.ts";
import type { ServedFile } from "./served-file.ts";

export interface MenuGroup {
  heading: string;
  items: { address: string; name: string }[];
}

export class Catalog {
  readonly drafts = new Drafts();
  private readonly studies: Map<string, string>;
  private readonly file?: ServedFile;

  constructor({ scenarios }: Bundle, file?: ServedFile) {
    this.studies = new Map(scenarios);
    this.file = file;
  }

  /** What a fragment names. Where it names nothing that is here, the served file or the latest draft stands in. */
  async open(fragment: URLSearchParams): Promise<{ opened: ScenarioDocument; warning?: string }> {
    const [id, study, packed] = ["draft", "study", "scenario"].map((key) => fragment.get(key));
    const found = (opened: ScenarioDocument | undefined, warning: string) =>
      opened ? { opened } : { opened: this.usual(), warning };
    if (study !== null) return found(this.study(study), "This link names a study that is not here.");
    if (packed !== null)
      return found(await this.link(packed), "This link is damaged or cut short, so its scenario cannot be shown.");
    if (id !== null)
      return found(this.draft(id), "That draft is not in this browser. To send one to somebody, use “Share link”.");
    return { opened: this.usual() };
  }

  /** For the menu, which must have the open document in it whatever that is. */
  list(open: ScenarioDocument): MenuGroup[] {
    const { file } = this;
    const drafts = this.drafts.all().filter(({ id }) => !this.isServed(id));
    if (!drafts.some(({ id }) => id === FIRST_DRAFT.id)) drafts.push({ ...FIRST_DRAFT, text: "", others: [] });
    const listings = [
      { heading: "File", items: file?.project ? [{ address: "", name: file.project.path }] : [] },
      { heading: "Drafts", items: drafts.map(({ id, name }) => ({ address: draftAddress(id), name })) },
      { heading: "Studies", items: Array.from(this.studies.keys(), (name) => ({ address: `study=${name}`, name })) },
    ];
    if (!listings.some(({ items }) => items.some(({ address }) => address === open.address)))
      listings.unshift({
        heading: open.home.is === "link" ? "In this link" : "Deleted",
        items: [{ address: open.address, name: open.name }],
      });
    return listings.filter(({ items }) => items.length > 0);
  }

  /** Edits that the file has caught up with are done with. Only to be called when the file has just been seen. */
  dropSavedEdits(): void {
    const edits = this.file && this.drafts.get(editsId(this.file));
    if (edits && edits.text === this.file?.project?.text) this.drafts.remove(edits.id);
  }

  private usual(): ScenarioDocument {
    return this.served() ?? (this.draft(this.drafts.latest()?.id ?? FIRST_DRAFT.id) as ScenarioDocument);
  }

  private served(): ScenarioDocument | undefined {
    const { file } = this;
    return file?.project && new ScenarioDocument(this.drafts, { is: "file", file }, file.project.path, file.project);
  }

  private isServed(id: string): boolean {
    return this.file?.project !== undefined && id === editsId(this.file);
  }

  private draft(id: string): ScenarioDocument | undefined {
    if (this.isServed(id)) return this.served();
    if (id !== FIRST_DRAFT.id && !this.drafts.get(id)) return undefined;
    const sample = { path: "my-draft.yaml", text: WELCOME, others: [] };
    return new ScenarioDocument(this.drafts, { is: "draft", id }, FIRST_DRAFT.name, sample);
  }

  private study(name: string): ScenarioDocument | undefined {
    const text = this.studies.get(name);
    if (text === undefined) return undefined;
    const project = { path: `${name}.yaml`, text, others: [] };
    return new ScenarioDocument(this.drafts, { is: "study", address: `study=${name}` }, name, project);
  }

  private async link(packed: string): Promise<ScenarioDocument | undefined> {
    const project = await unpackProject(packed).catch(() => undefined);
    const home = { is: "link", address: `scenario=${packed}` } as const;
    return project && new ScenarioDocument(this.drafts, home, project.path.replace(/\.ya?ml$/i, ""), project);
  }
}
