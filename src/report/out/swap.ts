import {
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { type FileContents, writeDraft } from "../../node/write.ts";

/** A file to write, to move, or (with neither) to remove. */
export interface FileMove {
  path: string;
  contents?: FileContents;
  moveTo?: string;
}

/** The start of the name of the folder in which new files wait. The writer's process id follows it. */
const STAGE = ".oddsmith-writing-";
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Takes every step or none. An interruption waits the moment that this takes. */
export async function applyWhole(root: string, steps: FileMove[]): Promise<void> {
  let held: NodeJS.Signals | undefined;
  const hold = (signal: NodeJS.Signals): void => {
    held = signal;
  };
  for (const signal of SIGNALS) process.on(signal, hold);
  try {
    apply(root, steps);
  } finally {
    // A signal that came meanwhile is heard when the event loop next polls, which is between these two.
    await nextTurn();
    await nextTurn();
    for (const signal of SIGNALS) process.off(signal, hold);
    if (held && process.listenerCount(held) === 0) process.kill(process.pid, held);
  }
}

function apply(root: string, steps: FileMove[]): void {
  for (const name of readdirSync(root))
    if (isAbandoned(name)) rmSync(join(root, name), { recursive: true, force: true });
  const stage = mkdtempSync(join(root, `${STAGE}${process.pid}-`));
  const undos: (() => void)[] = [];
  try {
    // A full disk shows here, before anything has moved.
    for (const [at, { path, contents }] of steps.entries()) {
      if (contents !== undefined) writeDraft(join(stage, `new-${at}`), contents, path);
    }
    for (const [at, { path, contents, moveTo }] of steps.entries()) {
      const there = moveTo !== undefined || existsSync(path);
      const old = moveTo ?? join(stage, `old-${at}`);
      if (contents !== undefined) {
        // Copied, not moved, so that a kill never finds the list of our files away from its place.
        if (there) copyFileSync(path, old);
        move(join(stage, `new-${at}`), path);
      } else if (there) move(path, old);
      undos.push(there ? () => move(old, path) : () => rmSync(path, { force: true }));
      if (contents === undefined && !moveTo) removeEmptyFolders(root, path);
    }
  } catch (error) {
    for (const undo of undos.reverse()) undo();
    for (const { path } of steps.toReversed()) removeEmptyFolders(root, path);
    throw error;
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
}

function move(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true });
  renameSync(from, to);
}

/** Whether this is the stage of a run that was killed. */
function isAbandoned(name: string): boolean {
  if (!name.startsWith(STAGE)) return false;
  const pid = Number(/^\d+(?=-)/.exec(name.slice(STAGE.length))?.[0]);
  try {
    // In a container, every run may have the same id.
    return pid === process.pid || !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "EPERM";
  }
}

/** Removes the folders between `root` and a file, where they are empty. */
function removeEmptyFolders(root: string, file: string): void {
  for (let folder = dirname(resolve(file)); folder.length > resolve(root).length; folder = dirname(folder)) {
    if (lstatSync(folder, { throwIfNoEntry: false })?.isDirectory() && readdirSync(folder).length === 0)
      rmdirSync(folder);
  }
}
