import { join } from "node:path";
import { refuse } from "../language/diagnostic.ts";
import { diskFiles } from "../node/files.ts";
import { originOf } from "../node/origin.ts";
import { checkTargets, type OutputFile } from "../node/target.ts";
import { writeWhole } from "../node/write.ts";
import { optionsFor } from "../runner/options.ts";
import { type Part, runShard } from "../runner/shards/shard.ts";
import type { Scenario } from "../scenario/scenario.ts";
import type { SharedFlags } from "./flags.ts";
import { pathsRead } from "./inputs.ts";
import type { OutputFlags } from "./output.ts";
import { withPool } from "./progress.ts";
import { print, tell } from "./terminal.ts";

/** Runs one part of each scenario, and prints it as a line of JSON or writes it under `--out`. */
export async function runShards(scenarios: Scenario[], part: Part, flags: SharedFlags & OutputFlags): Promise<void> {
  const { out, format, table, cross, full, png } = flags;
  if (full || png || (format !== "text" && format !== "json"))
    refuse(
      "a shard is only part of a result, and is always JSON",
      undefined,
      "give `--format`, `--full` and `--png` to `oddsmith report`",
    );
  if (out !== undefined) {
    const twin = scenarios.find((one, at) => scenarios.findIndex(({ name }) => name === one.name) < at);
    if (twin)
      refuse(
        `two scenarios are called ${twin.name}, so their shards would be one file`,
        undefined,
        "run them with a folder each",
      );
    checkTargets(
      scenarios.map(({ name }): OutputFile => ({ path: shardFile(out, name, part), kind: "a shard" })),
      pathsRead(scenarios),
    );
  }
  const overrides = optionsFor("cases", flags);
  await withPool(flags, async (pool) => {
    for (const { name, files } of scenarios) {
      const { path } = files[0];
      const plan = { path, files: diskFiles, overrides, asked: { table, cross }, origin: originOf(path, flags) };
      const line = `${JSON.stringify(await runShard(plan, part, pool))}\n`;
      if (out === undefined) await print(line);
      else {
        const file = shardFile(out, name, part);
        writeWhole(file, line);
        tell(`The shard is in ${file}`);
      }
    }
  });
}

function shardFile(folder: string, name: string, { index, count }: Part): string {
  return join(folder, `${name}.shard-${index}-of-${count}.json`);
}
