import type { Origin } from "../../analysis/analyse.ts";
import { buildMeasuring } from "../../analysis/claims/build.ts";
import { type Observe, TermEvaluator } from "../../analysis/claims/evaluate.ts";
import { type ClaimInstance, instancesOf } from "../../analysis/claims/instances.ts";
import { type ClaimScope, scopeOf } from "../../analysis/claims/scope.ts";
import type { Bounded, Missing } from "../../analysis/claims/statistics.ts";
import { averagedPaths, type ClaimTerm, statisticsIn } from "../../analysis/claims/term.ts";
import { REPORT } from "../../analysis/intervals.ts";
import { waysOfPlay } from "../../analysis/play-sentences.ts";
import type { CaseName, Point } from "../../analysis/result.ts";
import { RESULT_FORMAT } from "../../analysis/result.ts";
import type { SearchHeading } from "../../analysis/search-result.ts";
import { caseText } from "../../analysis/wording.ts";
import { refuse } from "../../language/diagnostic.ts";
import type { Node } from "../../language/syntax.ts";
import type { Case, Overrides, Scenario, Source } from "../../scenario/scenario.ts";
import { looksAhead } from "../pool.ts";

/** Whether a point has all of these values. */
const isAt = (point: Point, at: Point): boolean =>
  Object.keys(at).every((key) => JSON.stringify(point[key]) === JSON.stringify(at[key]));

/** One figure of a scenario, to be asked for again and again as its numbers are changed. */
export class Question {
  readonly scenario: Scenario;
  readonly term: ClaimTerm;
  readonly instance: ClaimInstance;
  /** The positions of the cases that it reads. */
  readonly positions: number[];
  /** It could have been asked of other cases too. */
  readonly chosen: boolean;

  /**
   * Where the term leaves cases open, it is asked of those `at` some swept values: of the first that `suits`, and in which it
   * compares nothing with itself.
   */
  constructor(
    source: Source,
    overrides: Overrides,
    read: (scope: ClaimScope) => ClaimTerm,
    node: Node,
    at: Point = {},
    suits: (cases: Case[]) => boolean = () => true,
  ) {
    const built = buildMeasuring(source, overrides, read, true);
    this.scenario = built.scenario;
    this.term = built.read;
    const { place } = node;
    const scope = scopeOf(this.scenario);
    const statistics = statisticsIn(this.term);
    if (statistics.length === 0) refuse("there is no statistic in this", place, "as in `P(won)` or `mean(rounds)`");

    const all = instancesOf(statistics, scope);
    if (all.length === 0) refuse("no case fits all of these pins", place);
    const instances = all.filter(({ name }) => isAt(name.point, at));
    if (instances.length === 0)
      refuse(
        `this has no case of its own for ${caseText({ point: at })}`,
        place,
        "leave that path open: do not pin it throughout, and do not average over it",
      );
    const figures = ({ cases }: ClaimInstance): number =>
      new Set([...cases].map(([{ key }, at]) => `${at} ${key}`)).size;
    const most = instances.reduce((largest, each) => Math.max(largest, figures(each)), 0);
    const telling = instances.filter((each) => figures(each) === most);
    const fits = ({ cases }: ClaimInstance): boolean =>
      suits([...cases.values()].map((each) => this.scenario.cases[each]));
    this.instance = telling.find(fits) ?? instances.find((each) => figures(each) > 1 && fits(each)) ?? telling[0];
    this.positions = [...new Set(this.instance.cases.values())];
    this.chosen = telling.length > 1;
  }

  get cases(): Case[] {
    return this.positions.map((at) => this.scenario.cases[at]);
  }

  /** One of its cases, without the paths that it is averaged over. */
  nameOf({ variant, point }: Case): Required<CaseName> {
    const averaged = averagedPaths(this.term, scopeOf(this.scenario)) ?? [];
    return { variant, point: Object.fromEntries(Object.entries(point).filter(([path]) => !averaged.includes(path))) };
  }

  /** The scenario with more overrides. Its cases and measures keep their positions. */
  rebuilt(more: Overrides): Scenario {
    return this.scenario.rebuilt(more);
  }

  read(observe: Observe, level = REPORT): Bounded | Missing {
    const evaluator = new TermEvaluator(observe, level);
    return evaluator.read(evaluator.sumOf(this.term, this.instance.cases));
  }

  /** The figure in `after` less the figure in `before`, paired. `earlier` is this question of another variant. */
  change(before: Observe, after: Observe, earlier: Question = this): Bounded | Missing {
    const count = earlier.scenario.cases.length;
    const observe: Observe = (at, measure) => (at < count ? before(at, measure) : after(at - count, measure));
    const evaluator = new TermEvaluator(observe, REPORT);
    const later = new Map([...this.instance.cases].map(([statistic, at]) => [statistic, at + count]));
    return evaluator.read(
      evaluator.combine(evaluator.sumOf(this.term, later), "-", evaluator.sumOf(earlier.term, earlier.instance.cases)),
    );
  }
}

/** What a search says of where it came from, and of how the cases that it asked about were played. */
export function headingOf(scenario: Scenario, { version, file, flags }: Origin, asked: Question[]): SearchHeading {
  const { name, title, labels, settings, variants } = scenario;
  const played = new Set(asked.flatMap(({ cases }) => cases.map(({ variant }) => variant)));
  const notes = waysOfPlay(variants.filter((variant) => played.has(variant.name)));
  const heading: SearchHeading = {
    format: RESULT_FORMAT,
    version,
    name,
    file,
    flags,
    title,
    labels,
    seed: settings.seed,
    notes,
  };
  return scenario.cases.some(looksAhead) ? { ...heading, looksAhead: true } : heading;
}
