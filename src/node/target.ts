// What a command may write over: nothing that it reads, and only files of the kind that it writes.
import { type BigIntStats, closeSync, fstatSync, openSync, readSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { refuse } from "../language/diagnostic.ts";
import { decode } from "../scenario/decode.ts";
import { attemptWrite, prepareFolder } from "./write.ts";

/** How each kind of file begins. A baseline may be cut short or hold a merge conflict, and is then recorded afresh. */
const OPENINGS = {
  "JUnit XML": /^(<\?xml[^>]*>\s*)?<testsuites?\b/,
  "a summary of a balance check": /^#+ Balance check\b/,
  "a baseline": /^(\{\s*)?($|"format"|"cases"|<{7} )/,
  "a shard": /^\{"format":\d+,"kind":"shard"/,
};
const OPENING_BYTES = 512;

export interface OutputFile {
  path: string;
  kind: keyof typeof OPENINGS;
  /** What to do when the file is refused. */
  hint?: string;
}

/** Refuses, before a long run, any target that could not be written or would cost the user a file. */
export function checkTargets(targets: OutputFile[], inputs: string[]): void {
  const isInput = amongFiles(inputs);
  const taken = new Map<string, OutputFile>();
  for (const target of targets) {
    const { path, kind, hint = "move it, or delete it" } = target;
    const stats = attemptWrite(path, () => statSync(path, { bigint: true, throwIfNoEntry: false }));
    if (stats?.isDirectory()) refuse(`cannot write ${path}: it is a folder`, undefined, hint);
    if (isInput(path)) refuse(`cannot write ${path}: it is one of the files being read`, undefined, hint);
    if (stats && (!stats.isFile() || streamAt(path))) continue;
    const opening = stats ? attemptWrite(path, () => openingOf(path)) : "";
    if (opening !== "" && !OPENINGS[kind].test(opening))
      refuse(`cannot write ${path}: a file that is not ${kind} is there, and was left as it is`, undefined, hint);
    const place = stats ? identity(stats) : resolve(path);
    const other = taken.get(place);
    if (other && other.kind !== kind) refuse(`${path} cannot be both ${other.kind} and ${kind}`, undefined, hint);
    taken.set(place, target);
  }
  for (const { path } of taken.values()) prepareFolder(dirname(path));
}

/** Tells whether a path leads to one of these files, by whatever link or spelling. */
export function amongFiles(paths: string[]): (path: string) => boolean {
  const known = new Set(paths.map(identityAt));
  known.delete(undefined);
  return (path) => known.has(identityAt(path));
}

/** Which of our own streams a path leads to, as `/dev/stdout` does, be that a terminal, a pipe or a file. */
export function streamAt(path: string): "stdout" | "stderr" | undefined {
  const found = identityAt(path);
  if (found === identity(fstatSync(1, { bigint: true }))) return "stdout";
  return found === identity(fstatSync(2, { bigint: true })) ? "stderr" : undefined;
}

function identity({ dev, ino }: BigIntStats): string {
  return `${dev}:${ino}`;
}

function identityAt(path: string): string | undefined {
  try {
    return identity(statSync(path, { bigint: true }));
  } catch {
    return undefined;
  }
}

function openingOf(path: string): string {
  const bytes = Buffer.alloc(OPENING_BYTES);
  const file = openSync(path, "r");
  try {
    return decode(bytes.subarray(0, readSync(file, bytes))).trimStart();
  } finally {
    closeSync(file);
  }
}
