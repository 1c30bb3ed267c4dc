const YIELD_EVERY_MS = 30;
let lastYield = performance.now();

/** Now and then, lets timers and events run, so that work on the main thread can be aborted. */
export async function yieldToEvents(): Promise<void> {
  if (performance.now() - lastYield < YIELD_EVERY_MS) return;
  await new Promise((resolve) => setTimeout(resolve));
  lastYield = performance.now();
}
