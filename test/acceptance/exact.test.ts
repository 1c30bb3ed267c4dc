import { test } from "vitest";
import { casesFor, holdToAnswers } from "./accept.ts";

// Whole games at full size, of seconds each.
const SLOW = ["cases/intrigue-duel", "best-play/pig-alone", "best-play/pig-for-two", "questions/per-fighter-results"];

for (const each of casesFor("exact"))
  test(`solving ${each.name} gives its known odds`, { tags: SLOW.includes(each.name) ? ["slow"] : [] }, () =>
    holdToAnswers(each, "exact"),
  );
