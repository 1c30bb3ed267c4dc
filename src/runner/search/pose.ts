// Which cases a target is asked of, and in which of them the number is changed.

import type { Point } from "../../analysis/result.ts";
import { describe } from "../../language/describe.ts";
import { gather, refuse } from "../../language/diagnostic.ts";
import { suggest } from "../../language/suggest.ts";
import { buildScenario } from "../../scenario/build.ts";
import type { NumberRange, Span } from "../../scenario/read/span.ts";
import type { Case, ConstantCell, Overrides, Scenario, Source } from "../../scenario/scenario.ts";
import { Question } from "./question.ts";
import type { TuneTarget } from "./read-tuning.ts";

interface Posed {
  question: Question;
  /** The case that the answer is for. */
  tuned: Case;
  /** `others` are changed along with it. */
  scenarioAt(value: number, seed: string, others?: Overrides["adjust"]): Scenario;
  /** The number as the file has it. */
  current?: number;
}

export function pose(
  source: Source,
  overrides: Overrides,
  plain: Scenario,
  range: NumberRange,
  target: TuneTarget,
  at: Point = {},
): Posed {
  const { text: path, place, low } = range;
  const cells = new Map(plain.variants.map((variant) => [variant.name, variant.cellAt(range.path)]));
  const known = [...cells.values()].filter((cell): cell is ConstantCell => cell !== undefined);
  const owners = new Set(
    plain.variants.filter(({ sets }) => sets.some((set) => set.path === path)).map(({ name }) => name),
  );
  // Setting a path takes it out of the sweep, and makes a field that no row has yet.
  const setting = known.length === 0 || (known[0].swept && owners.size === 0);
  const taken = setting ? { ...overrides, set: [...(overrides.set ?? []), { path, value: low }] } : overrides;
  if (known.length === 0 && !gather([], () => buildScenario(source, taken))) refuseUnknownPath(plain, range, "number");
  const other = known.find(({ value }) => typeof value !== "number");
  if (other)
    refuse(
      `\`${path}\` is ${describe(other.value)}, and only a number can be tuned`,
      place,
      "`run --sweep` tries other values",
    );

  const reads = (variant: string): boolean => known.length === 0 || cells.get(variant)?.read === true;
  const writtenAt = (variant: string): string | undefined => {
    const place = cells.get(variant)?.place;
    return place && `${place.offset} ${place.file.name}`;
  };
  const differ = (variants: string[]): boolean => new Set(variants.map(writtenAt)).size > 1;
  const apart = differ([...cells.keys()]);
  const question = new Question(source, taken, target.read, target.node, at, (cases) => {
    const variants = cases.map(({ variant }) => variant);
    return apart && new Set(variants).size > 1 ? differ(variants) : variants.some(reads);
  });
  const variants = question.cases.map(({ variant }) => variant);
  if (!variants.some(reads))
    refuse(`nothing reads \`${path}\` in the variant \`${variants[0]}\`, so changing it would do nothing`, place);

  // Variants that each have a number of their own are compared by changing one and leaving the others as written.
  const alone = differ(variants) ? houseRule(question, owners, cells) : undefined;
  const tuned = question.cases.find(({ variant }) => variant === alone) ?? question.cases[0];
  return {
    question,
    tuned,
    current: known.some(({ swept }) => swept) ? undefined : (cells.get(tuned.variant)?.value as number | undefined),
    scenarioAt: (value, seed, others = []) => {
      const changed = question.rebuilt({ adjust: [...others, { path, value }], seed });
      if (alone === undefined) return changed;
      const cases = changed.cases.map((each, at) =>
        writtenAt(each.variant) === writtenAt(alone) ? each : question.scenario.cases[at],
      );
      return { ...changed, cases };
    },
  };
}

export function refuseUnknownPath(
  { variants, axes }: Scenario,
  { text, path, place }: Span,
  wanted: "number" | "value",
): never {
  const cells = variants.flatMap((variant) => variant.cells());
  const known = cells.filter(({ value, read }) => read && (wanted === "value" || typeof value === "number"));
  const swept = path.slice(1).find((key) => axes.some(({ paths }) => paths.includes(String(key))));
  refuse(
    `the scenario reads no ${wanted} at \`${text}\``,
    place,
    swept
      ? `to vary it in each row, add \`--each ${swept}\``
      : suggest(text, new Set(known.map((cell) => cell.text)), `${wanted}s`),
  );
}

/** Of the compared variants that set the number, by their own keys or else by a rulebook: the unpinned one, or the last. */
function houseRule(
  { scenario, cases, instance }: Question,
  owners: Set<string>,
  cells: Map<string, ConstantCell | undefined>,
): string | undefined {
  const compared = scenario.variants.filter(
    ({ name }) => cells.get(name) && cases.some(({ variant }) => variant === name),
  );
  const own = compared.filter(({ name }) => owners.has(name));
  const setters = own.length > 0 ? own : compared.filter(({ uses }) => uses.length > 0);
  return (setters.find(({ name }) => name === instance.name.variant) ?? setters.at(-1))?.name;
}
