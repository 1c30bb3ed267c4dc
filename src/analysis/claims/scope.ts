// What a claim can speak of: the measures, and the grid of cases. A scenario has one, and so has a saved result.
import type { MeasureKind } from "../../language/core.ts";
import { BOOLEAN, FRACTION } from "../../language/kinds.ts";
import type { Node } from "../../language/syntax.ts";
import type { Scenario, Source } from "../../scenario/scenario.ts";
import type { MeasureHeading, Result, SweepAxis } from "../result.ts";

export const VARIANT = "variant";

export interface ClaimScope {
  /** The variants, then each axis of the sweep. Cases are numbered with the last turning fastest. */
  axes: SweepAxis[];
  measures: ClaimedMeasure[];
  /** Before any trial is played: told of each figure that is best counted as a hidden measure, and is not yet. */
  want?(derived: Derived, isNeeded: boolean): void;
}

export interface ClaimedMeasure extends Pick<MeasureHeading, "record" | "booleans"> {
  name: string;
  /** In each variant. */
  kinds: MeasureKind[];
  /** All that it could be, when that is known. */
  names?: string[];
  order?: string[];
  step?: number;
  hidden?: boolean;
  /** It is known never to be a fraction. */
  isWhole?: boolean;
}

/** A measure, or one position of a series. */
export interface Subject {
  measure: number;
  position?: number;
}

/** A figure of one trial that is made of its measures. */
export interface Derived {
  /** Of its hidden measure. */
  name: string;
  subjects: Subject[];
  /** In these two, each subject is replaced by the word that `placeholder` gives it. */
  value: Node;
  given?: Node;
}

export function scopeOf({ variants, axes, measures }: Scenario): ClaimScope {
  return {
    axes: [variantAxis(variants), ...axes],
    measures: measures.map(({ name, order, step, hidden, record }, index) => {
      const compiled = variants.map(({ program }) => program.measures[index]);
      const known = compiled.every(({ names }) => names !== undefined);
      const names = known
        ? [...new Set([...(order ?? []), ...compiled.flatMap(({ names = [] }) => names)])]
        : undefined;
      const numbers = compiled.reduce((all, each) => all | each.numbers, 0);
      const booleans = compiled[0].kind === "series" && numbers === BOOLEAN ? true : undefined;
      const isWhole = !(numbers & FRACTION);
      return { name, kinds: compiled.map(({ kind }) => kind), names, order, step, hidden, record, booleans, isWhole };
    }),
  };
}

/** With every variant and swept value of the file, whatever the flags have left of them. */
export function writtenScope({ variants }: Source, axes: SweepAxis[], { measures }: ClaimScope): ClaimScope {
  return { axes: [variantAxis(variants.length > 0 ? variants : [{ name: "default" }]), ...axes], measures };
}

export function savedScope({ variants, sweep, measures, cases }: Result): ClaimScope {
  const firsts = variants.map((_, at) => cases[(at * cases.length) / variants.length]);
  return {
    axes: [variantAxis(variants), ...sweep],
    measures: measures.map(({ name, kind, order, unseen = [], step, record, booleans }) => {
      const seen =
        kind === "name" ? cases.flatMap((each) => each.measures[name].pmf.map(({ value }) => `${value}`)) : [];
      const names = kind === "name" ? [...new Set([...(order ?? []), ...seen, ...unseen])] : undefined;
      return { name, kinds: firsts.map((each) => each.measures[name].kind), names, order, step, record, booleans };
    }),
  };
}

function variantAxis(variants: { name: string }[]): SweepAxis {
  return { paths: [VARIANT], values: variants.map(({ name }) => [name]) };
}

export function caseAt({ axes }: ClaimScope, steps: number[]): number {
  return steps.reduce((at, step, axis) => at * axes[axis].values.length + step, 0);
}

/** Every way to take one of each axis's choices, the last turning fastest. */
export function combinations(choices: number[][]): number[][] {
  return choices.reduce<number[][]>(
    (all, steps) => all.flatMap((start) => steps.map((step) => [...start, step])),
    [[]],
  );
}
