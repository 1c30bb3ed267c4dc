import { expect, test } from "vitest";
import { Keys } from "../../src/engine/exact/heap.ts";

const WHOLE = Array.from({ length: 1100 }, (_, at) => at - 300);
const VALUES = [undefined, null, false, true, "", "1", 0.5, -0.5, 2 ** 32, [], [1], ...WHOLE];

test.each([1, 2, 5, 6, 7, 8, 9])("lists of %i values have the same quick key only if they are the same", (length) => {
  const keys = new Keys();
  // By the text of each list. A value too large for its place would look like a change to its neighbour.
  const found = new Map();
  for (const rest of [undefined, 0, 1, 47])
    for (let place = 0; place < length; place++)
      for (const value of VALUES) {
        const list = Array(length).fill(rest).with(place, value);
        found.set(list.map((each) => String(JSON.stringify(each))).join(), keys.quickOf(list));
      }
  expect(new Set(found.values()).size).toBe(found.size);
});
