import { fingerprintsOf } from "../../scenario/fingerprint.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { measuresOf } from "../analyse.ts";
import type { Observe } from "../claims/evaluate.ts";
import { changeIn, compareSides, largestOfEach } from "../diff/measures.ts";
import { Labels } from "../labels.ts";
import type { BaselineVerdict, Drift, MeasureChange } from "../result.ts";
import { countStatuses, GRAVITY, worst } from "../status.ts";
import { type Baseline, caseKey, guardedMeasures, sealOf } from "./baseline.ts";
import { driftOf, type MeasureDrift, type Pair } from "./drift.ts";
import { recall } from "./recall.ts";

interface Watched extends Omit<Pair, "observed"> {
  at: number;
  index: number;
  /** Its inputs are those that were recorded. */
  sealed: boolean;
  moved?: MeasureDrift;
}

/** A scenario against its baseline, from one look to the next. */
export class BaselineWatch {
  readonly #scenario: Scenario;
  readonly #watched: Watched[] = [];
  readonly #unmatched: Drift[] = [];

  /** With `someVariants`, the scenario was cut down to a few, and the others have not been removed. */
  constructor(scenario: Scenario, baseline: Baseline, someVariants = false) {
    this.#scenario = scenario;
    const variants = new Set(scenario.variants.map(({ name }) => name));
    const records = new Map(baseline.cases.map((each) => [caseKey(each), each]));
    const measures = guardedMeasures(scenario);
    // A measure that is now left out may still be in the record.
    const shown = scenario.measures.filter(({ hidden }) => !hidden);
    const names = new Set(shown.map(({ name }) => name));
    const ignored = shown.flatMap(({ record, baseline }) => (record && baseline === false ? `${record.name}.` : []));
    const isLost = (name: string): boolean => !names.has(name) && !ignored.some((start) => name.startsWith(start));
    const fingerprintsAt = fingerprintsOf(scenario);
    // A new or lost measure is one change, however many cases have it.
    const changed = new Map<string, "added" | "removed">();
    const unmatched = new Map(records);
    scenario.cases.forEach(({ variant, point }, at) => {
      const key = caseKey({ variant, point });
      const record = records.get(key);
      unmatched.delete(key);
      if (!record) {
        this.#unmatched.push({
          variant,
          point,
          status: "fail",
          change: "added",
          sentence: "This case was added, and is not in the baseline.",
        });
        return;
      }
      const fingerprints = fingerprintsAt(at);
      for (const { name, order, index } of measures) {
        if (!Object.hasOwn(record.measures, name)) {
          changed.set(name, "added");
          continue;
        }
        const recorded = record.measures[name];
        const sealed = recorded.seal === sealOf(recorded, fingerprints[index]);
        const moved: MeasureDrift | undefined = sealed ? { status: "pass", change: "drift", sentence: "" } : undefined;
        this.#watched.push({ at, index, name, order, recorded, trials: record.trials, sealed, moved });
      }
      for (const name of Object.keys(record.measures)) if (isLost(name)) changed.set(name, "removed");
    });
    for (const { variant, point } of unmatched.values())
      if (!someVariants || variants.has(variant))
        this.#unmatched.push({
          variant,
          point,
          status: "fail",
          change: "removed",
          sentence: "This case is in the baseline, and was removed.",
        });
    for (const [measure, change] of changed) {
      const how = change === "added" ? "was added, and is not in the baseline" : "is in the baseline, and was removed";
      this.#unmatched.unshift({
        point: {},
        status: "fail",
        change,
        measure,
        sentence: `The measure ${measure} ${how}.`,
      });
    }
  }

  /** The cases that more trials could still decide. */
  open(): number[] {
    return this.#undecided().map(({ at }) => at);
  }

  /** Judges what is undecided. Every measure must pass, so only the risk of a false failure is shared among them. */
  look(observe: Observe, risk: number, last: boolean): void {
    const { tolerance } = this.#scenario.settings;
    const terms = { tolerance, last, risk: { pass: risk, fail: risk / this.#watched.length } };
    for (const each of this.#undecided())
      each.moved = driftOf({ ...each, observed: observe(each.at, each.index) }, terms);
  }

  verdict(file: string, observe: Observe): BaselineVerdict {
    const { cases, settings } = this.#scenario;
    const judged = this.#watched.map(({ at, name, moved }): Drift & MeasureDrift => ({
      variant: cases[at].variant,
      point: cases[at].point,
      measure: name,
      ...(moved as MeasureDrift),
    }));
    const all: (Drift & MeasureDrift)[] = [...this.#unmatched, ...judged];
    const statuses = all.map(({ status }) => status);
    const sureGap = ({ bounds }: Drift): number => bounds?.[0] ?? 2;
    return {
      file,
      tolerance: settings.tolerance,
      status: worst(statuses),
      counts: countStatuses(statuses),
      coarse: all.filter(({ status, coarse }) => coarse && status === "pass").length,
      drifts: all
        .filter(({ status }) => status !== "pass")
        .map(({ coarse, ...drift }) => drift)
        .sort((a, b) => GRAVITY[a.status] - GRAVITY[b.status] || sureGap(b) - sureGap(a)),
      unchanged: this.#watched.filter(({ sealed }) => sealed).length,
      measures: statuses.includes("fail") ? this.#changes(observe) : undefined,
    };
  }

  /** Here a measure has moved where it has failed. */
  #changes(observe: Observe): MeasureChange[] {
    const { cases } = this.#scenario;
    const measures = measuresOf(this.#scenario);
    const labels = new Labels(this.#scenario);
    const sealed = new Map<string, number>();
    const changes = this.#watched.flatMap(({ at, index, name, recorded, trials, moved, ...watched }) => {
      if (watched.sealed) sealed.set(name, (sealed.get(name) ?? 0) + 1);
      if (watched.sealed || moved?.change === "kind") return [];
      const after = observe(at, index);
      const sides = { ...cases[at], before: recall(recorded, trials, after), after };
      const measure = measures[index];
      const change = changeIn(sides, measure, compareSides(sides, measure, labels), labels);
      if (!change) return [];
      // Within the tolerance, a change of shape may be no more than what the record left out.
      return moved?.status === "fail" ? { ...change, moved: 1 } : { ...change, moved: 0, remarks: [] };
    });
    return largestOfEach(changes).map((row) => ({ ...row, compared: row.compared + (sealed.get(row.measure) ?? 0) }));
  }

  #undecided(): Watched[] {
    return this.#watched.filter(({ moved }) => !moved || moved.status === "undecided");
  }
}
