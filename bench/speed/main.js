// Prints the speed and memory figures as Markdown. Name some sections to run only those.
import { cpus } from "node:os";
import { agreement } from "./agreement.js";
import { headlines } from "./headlines.js";
import { onOneCore } from "./measure.js";
import { perTrial } from "./per-trial.ts";
import { playground } from "./playground.js";
import { scaling } from "./scaling.js";
import { pools, solver } from "./solver.ts";
import { startUp } from "./start-up.js";

const SECTIONS = { trials: perTrial, headlines, "start-up": startUp, pools, solver, scaling, playground, agreement };
const PINNED = ["trials", "headlines"];

const [first, ...rest] = process.argv.slice(2);
if (first === "--pinned") await SECTIONS[rest[0]]();
else {
  const names = first ? [first, ...rest] : Object.keys(SECTIONS);
  const unknown = names.find((name) => !Object.hasOwn(SECTIONS, name));
  if (unknown) throw new Error(`there is no section ${unknown}; they are ${Object.keys(SECTIONS).join(", ")}`);
  console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}`);
  for (const name of names) {
    if (PINNED.includes(name)) onOneCore([process.argv[1], "--pinned", name]);
    else await SECTIONS[name]();
  }
}
