// Builds dist/: the command, its worker, the library, its declarations, the report's script and the playground.
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { buildPage } from "./build-page.ts";
import { buildPlayground } from "./build-playground.ts";
import { noticesFor } from "./notices.ts";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
const [playgroundInputs, ...otherInputs] = await Promise.all([
  buildPlayground(),
  buildPage(),
  // Built together, the three would cut their shared code into many more files, and each would start more slowly.
  buildForNode("cli", "src/cli/bin.ts"),
  buildForNode("index", "src/index.ts"),
  buildForNode("worker", "src/node/worker.ts"),
]).catch((error) => {
  // esbuild has already shown its own errors.
  if (!error.errors) console.error(error.message);
  process.exit(1);
});
writeFileSync("dist/playground/THIRD-PARTY-NOTICES.txt", noticesFor(playgroundInputs));
writeFileSync("dist/THIRD-PARTY-NOTICES.txt", noticesFor(otherInputs.flat()));

execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "--emitDeclarationOnly", "--noCheck"], {
  stdio: "inherit",
});

/** Builds dist/NAME.js, and returns the files that went into it. */
async function buildForNode(name: string, entry: string): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: { [name]: entry },
    chunkNames: `${name}-[name]-[hash]`,
    outdir: "dist",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    // These are large, or find files beside themselves. The rest is bundled, which starts faster.
    external: ["piscina", "vega", "vega-lite", "@resvg/resvg-js", "open"],
    alias: {
      // Its main file is a UMD, whose own imports esbuild cannot follow.
      "jsonc-parser": "jsonc-parser/lib/esm/main.js",
      // Its build for Node looks in the environment at every token, and prints them all if LOG_TOKENS is set.
      yaml: "./node_modules/yaml/browser/index.js",
    },
    // Bundled CommonJS packages still require Node's own modules.
    banner: {
      js: 'import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);',
    },
    metafile: true,
    logLevel: "warning",
  });
  return Object.keys(metafile.inputs);
}
