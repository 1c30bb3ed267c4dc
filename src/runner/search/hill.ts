// A statistic as it depends on the paths that `--vary` names.
import type { Point } from "../../analysis/result.ts";
import { caseText } from "../../analysis/wording.ts";
import { plainOf } from "../../scenario/data.ts";
import { startsWith } from "../../scenario/path.ts";
import type { Marks, Span } from "../../scenario/read/span.ts";
import type { ConstantCell, Plain, Scenario } from "../../scenario/scenario.ts";
import type { Pool } from "../pool.ts";
import { Evidence, whileTrying } from "./evidence.ts";
import type { Question } from "./question.ts";
import type { Course, Setting } from "./race.ts";

export const cellsUnder = ({ variants }: Pick<Scenario, "variants">, { path }: Span): ConstantCell[] =>
  variants.flatMap((variant) => variant.cellAt(path) ?? variant.cells().filter((cell) => startsWith(cell.path, path)));

export function writtenValue(variant: Scenario["variants"][number], { path }: Span): Plain | undefined {
  const cell = variant.cellAt(path);
  return cell && plainOf({ is: "single", value: cell.value, place: cell.place });
}

/** One question, over the varied paths that its cases have. */
export class Hill implements Course {
  readonly spans: Span[];
  readonly marks: Marks[];
  readonly written?: Setting;
  readonly writtenValues: Point;
  #solvable = true;

  constructor(
    readonly question: Question,
    all: Map<Span, Marks>,
    readonly sign: number,
    private readonly pool: Pool,
  ) {
    const variants = question.scenario.variants.filter(({ name }) =>
      question.cases.some(({ variant }) => variant === name),
    );
    this.spans = [...all.keys()].filter((span) => cellsUnder({ variants }, span).length > 0);
    this.marks = this.spans.map((span) => all.get(span) as Marks);
    const values = this.spans.map((span) => writtenValue(variants[0], span));
    this.writtenValues = Object.fromEntries(
      this.spans.flatMap(({ text }, at) => (values[at] === undefined ? [] : [[text, values[at]]])),
    );
    const written = this.marks.map((marks, at) => marks.find(values[at]));
    this.written = written.includes(undefined) ? undefined : (written as Setting);
  }

  valuesOf(setting: Setting): Point {
    return Object.fromEntries(this.spans.map(({ text }, at) => [text, this.marks[at].at(setting[at]).plain]));
  }

  /** An empty setting is the scenario as written. */
  readonly enter = (setting: Setting, seed = this.question.scenario.settings.seed): Promise<Evidence> =>
    this.#trying(setting, async () => {
      const adjust = setting.map((mark, at) => ({ path: this.spans[at].path, value: this.marks[at].at(mark).value }));
      const evidence = new Evidence(this.question.rebuilt({ adjust, seed }), this.pool);
      this.#solvable &&= await evidence.solve(this.question.positions);
      return evidence;
    });

  readonly sample = (evidence: Evidence, setting: Setting, trials: number): Promise<void> =>
    this.#trying(setting, () => evidence.sample(this.question.positions, trials));

  /** The search picked what looked best on its own dice, so the figures that are reported come from others. */
  async confirm(setting: Setting, trials = this.question.scenario.settings.trials): Promise<Evidence> {
    const evidence = await this.enter(setting, `${this.question.scenario.settings.seed} confirmed`);
    await this.sample(evidence, setting, trials);
    return evidence;
  }

  #trying<T>(setting: Setting, work: () => Promise<T>): Promise<T> {
    return setting.length > 0 ? whileTrying(caseText({ point: this.valuesOf(setting) }), work) : work();
  }
}
