// The solver, in whole processes.
import { readdirSync } from "node:fs";
import { median } from "simple-statistics";
import { AUTO_STATES, Ledger, solve } from "../../src/engine/exact/solve.ts";
import { CLI, casesOf, figure, node, printTable, seconds, times, workload } from "./measure.js";

const FOLDER = "test/acceptance/pools";
const LONG_SWEEP = "test/acceptance/cases/intrigue-duel.yaml";

/** The pool and card questions of the acceptance tests, beside the quickest command there is. */
export async function pools(): Promise<void> {
  const rows: string[][] = [];
  for (const file of readdirSync(FOLDER).filter((name) => name.endsWith(".yaml"))) {
    const path = `${FOLDER}/${file}`;
    const [{ program, constants }] = await casesOf(path);
    const solveOnce = (ledger = new Ledger()): unknown =>
      solve(program, constants(), { maxStates: AUTO_STATES, ledger });
    const ledger = new Ledger();
    solveOnce(ledger);
    const solving = median(times(15, () => seconds(solveOnce)));
    const ratio = median(times(15, () => node(CLI, "run", path).seconds / node(CLI, "roll", "3d6").seconds));
    rows.push([
      file.replace(".yaml", ""),
      figure(ledger.spent),
      figure(1000 * solving),
      `**${figure(ratio)}** (at most 2)`,
    ]);
  }
  printTable("Pools and cards", ["case", "states", "solving when warm, ms", "whole process, against `roll 3d6`"], rows);
}

/** What `auto` loses by trying games that it then samples, and what a second core gives a sweep that is solved. */
export function solver(): void {
  const run = (path: string, ...flags: string[]): number => node(CLI, "run", path, ...flags).seconds;
  const rows = ["skirmish", "encounter", "deck", "market"].map((name) => {
    const pairs: number[][] = times(5, () => ["auto", "sample"].map((each) => run(workload(name), "--method", each)));
    const lost = median(pairs.map(([auto, sample]) => auto - sample));
    return [name, figure(1000 * lost), figure(median(pairs.map(([auto, sample]) => auto / sample)))];
  });
  printTable("Giving up, before a million trials", ["workload", "ms lost", "`auto` over `sample`"], rows);
  const sweeps = Object.entries({ 9: "12", 36: "9..12" }).map(([cases, patience]) => {
    const solved = (workers: string): number =>
      run(LONG_SWEEP, "--method", "exact", "--sweep", `patience=${patience}`, "--workers", workers);
    return [cases, figure(median(times(5, () => solved("1") / solved("2"))))];
  });
  printTable("An exact sweep", ["cases", "times as fast on two workers"], sweeps);
}
