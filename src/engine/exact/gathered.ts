import { tidy } from "../../language/tidy.ts";
import type { Scalar } from "../../language/values.ts";
import { checkDistinct, onStep } from "../runtime/measured.ts";
import type { Odds } from "../tally.ts";
import { addChance } from "./pmf.ts";

/** How far what is unresolved may be able to move a probability, or a mean as a share of the values' size. */
const SETTLED = 1e-7;

/** A sum that carries its rounding errors along (Neumaier), since it may have millions of terms. */
export class Sum {
  private rounded = 0;
  private lost = 0;

  add(term: number): void {
    const sum = this.rounded + term;
    this.lost += Math.abs(this.rounded) >= Math.abs(term) ? this.rounded - sum + term : term - sum + this.rounded;
    this.rounded = sum;
  }

  get value(): number {
    return this.rounded + this.lost;
  }
}

/** The outcomes of one measure, or of one position of a series. */
export class Gathered {
  private readonly step: number | undefined;
  /** By value, before `step`. */
  private readonly raw = new Map<Scalar, number>();
  private readonly chances: Map<Scalar, number>;
  private readonly total = new Sum();

  constructor(step: number | undefined) {
    this.step = step;
    this.chances = step === undefined ? this.raw : new Map();
  }

  get chance(): number {
    return this.total.value;
  }

  add(value: Scalar, chance: number): void {
    if (chance === 0) return;
    addChance(this.raw, typeof value === "number" ? tidy(value) : value, chance);
    if (this.step !== undefined) addChance(this.chances, onStep(value as number, this.step), chance);
    checkDistinct(this.chances.size);
    this.total.add(chance);
  }

  /** Whether the figures would stand if all that is unresolved were counted, at the furthest value seen. */
  isSettled(unresolved: number): boolean {
    return unresolved === 0 || this.chance === 0 || (unresolved / this.chance) * Math.max(1, this.reach()) <= SETTLED;
  }

  /** How far apart the furthest values are, in units of their usual size. */
  reach(): number {
    let [lowest, highest] = [Infinity, -Infinity];
    for (const value of this.raw.keys()) {
      lowest = Math.min(lowest, numberOf(value));
      highest = Math.max(highest, numberOf(value));
    }
    return (highest - lowest) / Math.max(1, this.average(Math.abs));
  }

  odds(): Odds {
    const { chances } = this;
    if (this.chance === 0) return { chances, mean: 0, variance: 0 };
    // Distances from a first estimate keep their digits when the values are large and close together.
    const rough = this.average((value) => value);
    const error = this.average((value) => value - rough);
    return { chances, mean: rough + error, variance: this.average((value) => (value - rough - error) ** 2) };
  }

  private average(of: (value: number) => number): number {
    const sum = new Sum();
    this.raw.forEach((chance, value) => {
      sum.add(of(numberOf(value)) * chance);
    });
    return sum.value / this.chance;
  }
}

function numberOf(value: Scalar): number {
  return typeof value === "string" ? 0 : Number(value);
}
