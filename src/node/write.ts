import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fchmodSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { refuse } from "../language/diagnostic.ts";
import { reasonOf } from "./reason.ts";

/** What a file is to hold. A function gives it a piece at a time, as often as it is asked. */
export type FileContents = string | Uint8Array | (() => Iterable<string>);

export function piecesOf(contents: FileContents): Iterable<string | Uint8Array> {
  return typeof contents === "function" ? contents() : [contents];
}

/** Makes a folder if need be, and refuses one that cannot be written to. Call it before a long run, not after. */
export function prepareFolder(folder: string): void {
  try {
    makeFolder(folder);
    accessSync(folder, constants.W_OK);
  } catch (error) {
    const isFile = (error as NodeJS.ErrnoException).code === "EEXIST";
    refuse(`cannot write in the folder ${folder}: ${isFile ? "it is a file" : reasonOf(error)}`);
  }
}

/** Not Node's recursive `mkdir`, which never returns where a folder says that every new name is missing, as /proc does. */
function makeFolder(folder: string): void {
  if (!existsSync(dirname(folder)) && dirname(folder) !== folder) makeFolder(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw error;
  }
}

/**
 * Writes all of a file or none of it, making its folder if need be. Not by write-file-atomic, which takes a write that a
 * full disk cut short for a success, nor by fast-write-atomic, which loses the mode.
 */
export function writeWhole(path: string, contents: string | Uint8Array): void {
  const stats = attemptWrite(path, () => statSync(path, { throwIfNoEntry: false }));
  if (!stats) prepareFolder(dirname(path));
  attemptWrite(path, () => {
    // Renaming over a device or a pipe would replace it.
    if (stats && !stats.isFile()) return writeFileSync(path, contents);
    const file = stats ? realpathSync(path) : path;
    const draft = join(dirname(file), `.oddsmith-${crypto.randomUUID()}`);
    try {
      writeDraft(draft, contents, file);
      renameSync(draft, file);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

/** Writes a new file that is to take the place of `replaced`, with the same mode if that one exists. */
export function writeDraft(draft: string, contents: FileContents, replaced: string): void {
  const mode = statSync(replaced, { throwIfNoEntry: false })?.mode;
  const file = openSync(draft, "wx", mode);
  try {
    // The umask has taken bits away.
    if (mode !== undefined) fchmodSync(file, mode);
    for (const piece of piecesOf(contents)) writeFileSync(file, piece);
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

export function attemptWrite<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    refuse(`cannot write ${path}: ${reasonOf(error)}`);
  }
}
