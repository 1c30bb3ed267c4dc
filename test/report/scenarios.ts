// Small scenarios that between them call for every kind of chart and table.
import { buildWithClaims } from "../../src/analysis/claims/build.ts";
import { Pool } from "../../src/runner/pool.ts";
import { runScenario } from "../../src/runner/run.ts";
import { readSource } from "../../src/scenario/load.ts";
import { readRoll } from "../../src/scenario/roll.ts";
import type { Files, Overrides } from "../../src/scenario/scenario.ts";

const filesWith = (text: string): Files => ({
  read: () => text,
  resolve: (_, path) => path,
  rulebook: () => undefined,
  rulebooks: () => [],
});

export async function resultOf(yaml: string, overrides: Overrides = {}, name = "study") {
  const file = `${name}.yaml`;
  const { scenario } = buildWithClaims(await readSource(file, filesWith(yaml)), overrides);
  return runScenario(scenario, new Pool(), { version: "1.2.3", file });
}

export async function rollOf(expressions: string[], overrides: Overrides = {}) {
  const { scenario } = buildWithClaims(await readRoll(expressions, [], filesWith("")), overrides);
  return runScenario(scenario, new Pool(), { version: "1.2.3" });
}

export const TWO_DICE = `
title: One die or two?
description: The bell curve is kinder in the middle.
rules:
  throw: d12
trial: total = throw()
measure:
  total: total
  high: total >= 10
  grade: { value: '"poor" if total < 4 else "fair" if total < 10 else "good"', order: [poor, fair, good] }
variants:
  one die: {}
  two dice:
    description: A bell curve.
    rules:
      throw: 2d6
expect:
  - mean(total) >= 6
  - P(high) > 20%
`;

export const fight = (sweep: string) => `
title: How long does a fight last?
params: { health: 10, armor: 0, weapon: sword, luck: 0 }
tables:
  weapons: { dagger: d4, sword: d8, great_axe: d12 }
rules:
  blow: max(1, roll(weapons[weapon]) + luck - armor)
trial: |
  left = health
  track = [left]
  while left > 0:
    left = max(0, left - blow())
    track.append(left)
  rounds = len(track) - 1
measure:
  rounds: rounds
  pace: { value: '"quick" if rounds <= 2 else "steady" if rounds <= 4 else "slow"', order: [quick, steady, slow] }
  health left: track
  overkill: { value: rounds == 1, when: rounds <= 3 }
variants:
  as written: {}
  advantage:
    rules:
      blow: max(base(), base())
trials: 2000
sweep: { ${sweep} }
`;

export const HANDS = `
title: Which die wins?
params: { mine: red, yours: red }
tables:
  dice: { red: [2, 4, 9], green: [1, 6, 8], blue: [3, 5, 7], dud: [0, 0, 1] }
trial: |
  a, b = choose(dice[mine]), choose(dice[yours])
measure:
  won: a > b or (a == b and chance(50%))
sweep:
  mine: [red, green, blue, dud]
  yours: [red, green, blue, dud]
`;

/** Words that mean something to HTML, Markdown, spreadsheets, Vega, JavaScript or a file system. */
export const AWKWARD = String.raw`
title: </title></script><img src=x onerror="window.broken=1"> & *so* [on](x)
description: "<!-- <script>window.broken=1</script> \e[31m"
params: { foe: a }
trial: total = d6 + (foe == "constructor")
measure:
  ../../up.and[0] "down" \ 'x': total
  __proto__: total > 3
  constructor: |
    "=SUM(A1)" if total > 4 else "__proto__" if total > 2 else "<b>|toString"
  CON: "[total, total + 1]"
variants:
  "=1+1": {}
  constructor: { trial: total = d8 + (foe == "constructor") }
  'a|b "c" \ <i>剣</i>': { trial: total = d4 + (foe == "constructor") }
sweep:
  foe: ["@here", if, constructor, __proto__, "</svg>"]
`;

export function manyVariants(count: number) {
  const variants = Array.from({ length: count }, (_, at) => `v${at}: { params: { n: ${at} } }`);
  return `params: { n: 0 }\nmeasure: { x: d6 + n }\nvariants: { ${variants.join(", ")} }`;
}

export const LABELLED = `
params: { main_weapon: long_sword, shield: none, bonus: 0 }
trial: total = d6 + bonus + (main_weapon == "assault_rifle") - (shield == "tower")
measure:
  Runden: total
  how_it_ends: '"clean_kill" if total > 3 else "long_fight"'
variants: { as_written: {}, house_rule: { params: { bonus: 1 } } }
sweep: { main_weapon: [long_sword, assault_rifle], shield: [none, tower] }
labels: { assault_rifle: AR-7, shield = tower: tower shield }
`;

/** The first variant gives the same in every trial, but for the knight's damage. */
export const ONE_SIDED = `
params: { n: 0 }
trial: |
  credit("damage", "knight", d6)
  credit("damage", "mage", n)
  lucky = d2 <= n
measure:
  damage: credited("damage")
  end: '"won" if lucky else "lost"'
  lucky: { value: lucky, when: d6 > n }
  flags: { value: "{ lucky: lucky }" }
variants: { plain: {}, helped: { params: { n: 1 } } }
cross: [end, lucky]
method: sample
trials: 1000
`;
