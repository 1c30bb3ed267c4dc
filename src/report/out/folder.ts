// Putting a report in its folder: all of it or none of it, and with nobody else's file harmed.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { Refusal, refuse } from "../../language/diagnostic.ts";
import { reasonOf } from "../../node/reason.ts";
import { amongFiles } from "../../node/target.ts";
import { type FileContents, piecesOf, prepareFolder } from "../../node/write.ts";
import { fingerprint, fingerprintAt, MANIFEST, type Manifest, manifestText, readManifest } from "./manifest.ts";
import { applyWhole, type FileMove } from "./swap.ts";

/** Contents by path, with `/` between folders. */
export type ReportFiles = Map<string, FileContents>;

function refuseForeign(path: string): never {
  refuse(`${path} is in the way, and oddsmith did not write it`, undefined, "move it, or give --out another folder");
}

/** Refuses, before a long run, a folder that the report could not go in. */
export function checkFolder(folder: string): void {
  prepareFolder(folder);
  const { files } = readManifest(folder);
  for (const name of ["index.html", "report.md"]) {
    if (existsSync(join(folder, name)) && !files.has(name)) refuseForeign(join(folder, name));
  }
}

/** `folders` has the files for `root` itself under "", and those of any reports inside it. Returns what to tell the user. */
export async function replaceFiles(
  root: string,
  folders: Map<string, ReportFiles>,
  inputs: string[] = [],
): Promise<string[]> {
  prepareFolder(root);
  try {
    const inner = [...folders.keys()].filter((name) => name !== "");
    const names = [...new Set([...inner, ...readManifest(root).folders]), ""];
    const plans = names.map((name) => plan(join(root, name), folders.get(name), name === "" ? inner : []));
    // Should the machine stop halfway, the lists already vouch for both the old files and the new, the root's first.
    const steps = [...plans.toReversed().flatMap(({ first }) => first), ...plans.flatMap(({ steps }) => steps)];
    const isInput = amongFiles(inputs);
    const input = steps.find(({ path }) => isInput(path));
    if (input)
      refuse(`${input.path} is being read, and this report would not keep it`, undefined, "give --out another folder");
    await applyWhole(root, steps);
    return plans.flatMap(({ notes }) => notes);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    refuse(`cannot write the report in ${root}: ${reasonOf(error)}`, undefined, "whatever was there is unchanged");
  }
}

interface Plan {
  first: FileMove[];
  steps: FileMove[];
  notes: string[];
}

function plan(folder: string, files: ReportFiles | undefined, inner: string[]): Plan {
  const before = readManifest(folder);
  const after: Manifest = { files: new Map(), folders: inner };
  const steps: FileMove[] = [];
  const notes: string[] = [];
  for (const [name, contents] of files ?? []) {
    const path = join(folder, name);
    const [found, wanted, ours] = [fingerprintAt(path), fingerprint(piecesOf(contents)), before.files.get(name)];
    // The user's own copy of the very same thing stays theirs.
    if (found === wanted && !ours) continue;
    after.files.set(name, [wanted]);
    if (found === wanted) continue;
    if (found !== undefined && !ours?.includes(found)) {
      if (!ours) refuseForeign(path);
      const aside = freeName(path);
      steps.push({ path, moveTo: aside });
      notes.push(`${path} had been edited, so it is kept as ${aside}`);
    }
    steps.push({ path, contents });
  }
  for (const [name, marks] of before.files) {
    const path = join(folder, name);
    if (files?.has(name)) continue;
    // One that is gone already may have left its folder behind.
    const found = fingerprintAt(path);
    if (found === undefined || marks.includes(found)) steps.push({ path });
  }
  const path = join(folder, MANIFEST);
  if (!files) return { first: [], steps: [...steps, { path }], notes };
  const first = [{ path, contents: manifestText(before, after) }];
  return { first, steps: [...steps, { path, contents: manifestText(after) }], notes };
}

function freeName(path: string): string {
  for (let count = 1; ; count++) {
    const name = path.replace(/\.\w+$/, (ending) => `.edited${count > 1 ? `-${count}` : ""}${ending}`);
    if (fingerprintAt(name) === undefined) return name;
  }
}
