// Random scenarios in which records that look alike hold one another, and rules that roll make, change and relink them.
import { Writer } from "./random-rules.ts";

const RULES = `rules:
  recruit: |
    one = {hp: d2, armor: 1, rank: "private", bag: [], foe: None}
    one.foe = one
    return one
  hurt(x): |
    x.hp -= d2 - x.armor
  hurt_foe(x): |
    hurt(x.foe)
    x.rank = "private" if x.foe.hp == 2 else "corporal"
  fill(bag): |
    bag.append(d2)
  either(x, y): x if d2 == 1 else y
  replace_foe(x): |
    x.foe = recruit()
    return x.foe
  rotate(band): |
    if d2 == 1:
      band.append(band.pop(0))`;

export function linkedScenario(seed) {
  const { one, any } = new Writer(seed);
  const name = () => one(["a", "b", "c"]);
  const fighter = () => one([name(), name(), `${name()}.foe`, "band[0]", "camp.band[-1]", "camp.chief"]);
  const line = () =>
    any(
      () => `${name()} = ${one(["recruit()", `either(${fighter()}, ${fighter()})`, `replace_foe(${fighter()})`])}`,
      () => `${one(["hurt", "hurt_foe"])}(${fighter()})`,
      () => one([`fill(${fighter()}.bag)`, "rotate(band)", "band[0] = recruit()"]),
      () => `${fighter()}.${one([`foe = ${fighter()}`, `bag = ${fighter()}.bag`, "armor = d2 - 1", "hp += 1"])}`,
    );
  const trial = [
    `a = recruit()`,
    `b = ${one(["recruit()", "copy(a)"])}`,
    `c = ${one(["a", "copy(b)"])}`,
    `band = [${name()}, ${name()}]`,
    `camp = {band: band, chief: ${name()}}`,
    ...Array.from({ length: 6 }, line),
    "everyone = [a, b, c, a.foe, b.foe, c.foe, camp.chief] + camp.band",
  ];
  const measures = [
    'state: "[x.hp + 10 * x.armor + 100 * sum(x.bag) + 1000 * len(x.bag) for x in everyone]"',
    'same: "[everyone.index(x) for x in everyone]"',
    `promoted: '[x.rank == "corporal" for x in everyone]'`,
  ];
  const section = (key, lines) => [key, ...lines.map((each) => `  ${each}`)].join("\n");
  return [RULES, section("trial: |", trial), section("measure:", measures), ""].join("\n");
}
