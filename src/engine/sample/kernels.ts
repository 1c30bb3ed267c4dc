// Which kernel plays a program. Variants that change only values share one, and so does a file before and after an edit.
import { areAlike } from "../../language/walk.ts";
import { type Optimised, optimise } from "../passes/optimise.ts";
import type { TableSites } from "../passes/table-sites.ts";
import { Kernel } from "./kernel.ts";

const KERNELS_KEPT = 8;

const optimised = new WeakMap<TableSites, Optimised>();
/** The most lately used last. */
const kernels = new Map<Optimised, Kernel>();

/** It serves other cases too, so it must be loaded before each use. */
export function kernelOf(sites: TableSites): Kernel {
  const code =
    optimised.get(sites) ??
    [...kernels.keys()].find(({ written }) => areAlike(written, sites.program)) ??
    optimise(sites);
  optimised.set(sites, code);
  const known = kernels.get(code);
  const kernel = known && !known.isStale() ? known : new Kernel(code);
  kernels.delete(code);
  kernels.set(code, kernel);
  for (const oldest of kernels.keys()) if (kernels.size > KERNELS_KEPT) kernels.delete(oldest);
  return kernel;
}
