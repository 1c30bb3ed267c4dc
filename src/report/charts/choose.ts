// Which charts suit a result.
import type { MeasureHeading, Result } from "../../analysis/result.ts";
import type { Search } from "../../analysis/search-result.ts";
import { Cases, distinct } from "../cases.ts";
import { createNamer } from "../escape.ts";
import { leadingOutcome } from "../findings.ts";
import { crossTitle } from "../joint.ts";
import { commonest, type Metric, metricOf, outcomeMetric, statisticMetric } from "../metric.ts";
import { playedIn } from "../policy.ts";
import { isRoll } from "../provenance.ts";
import { isRecord, writtenMeasures } from "../records.ts";
import { remarksOn } from "../tables/measure.ts";
import { remarksOnRecord } from "../tables/record.ts";
import type { Chart } from "./chart.ts";
import type { Picker } from "./controls.ts";
import { crossChart } from "./cross.ts";
import { differencesChart } from "./differences.ts";
import { distributionChart } from "./distribution.ts";
import { fanChart } from "./fan.ts";
import { matchupChart } from "./matchup.ts";
import { overviewChart } from "./overview.ts";
import { policyChart } from "./policy.ts";
import { recordChart, recordDifferencesChart } from "./record.ts";
import { searchCharts } from "./searches.ts";
import { sharesChart } from "./shares.ts";

/** What a page can be made of. */
export type Reportable = Result | Search;

export const isSearch = (result: Reportable): result is Search => "statistic" in result;

/** Its `id` is safe as an anchor and in a file's name. */
export type NamedChart = Chart & { id: string };

/** The charts of one measure. */
export interface ChartGroup {
  id: string;
  title: string;
  remarks: string[];
  charts: NamedChart[];
}

/** The statistics of `--table` come first. */
export function chartsOf(result: Reportable): ChartGroup[] {
  const [nameGroup, nameChart] = [createNamer(), createNamer()];
  const group = (title: string, remarks: string[], charts: (Chart | undefined | false)[]): ChartGroup => {
    const id = nameGroup(title);
    const named = charts.flatMap((chart) =>
      chart ? [{ ...chart, id: nameChart(`${id.slice(0, 32)} ${chart.kind}`) }] : [],
    );
    return { id, title, remarks, charts: named };
  };
  if (isSearch(result))
    return [group(result.statistic, [], searchCharts(result))].filter(({ charts }) => charts.length > 0);
  const cases = new Cases(result);
  const { measures } = cases.result;
  const asked = (result.tables ?? []).map((table) => {
    const [left, metric] = statisticMetric(cases, table);
    return group(table.text, [], [overviewChart(left, measures[0], only(metric))]);
  });
  const numbers = isRoll(result) ? measures.filter(({ kind }) => kind === "number") : [];
  const together = numbers.length > 1 ? [group("Side by side", [], [distributionChart(cases, numbers)])] : [];
  const each = writtenMeasures(cases).map((measure) =>
    isRecord(measure)
      ? group(
          measure.label,
          remarksOnRecord(cases, measure),
          measure.kinds.flatMap((fields) => [
            recordChart(cases, measure.label, fields),
            cases.variants.length > 1 && recordDifferencesChart(cases, measure.label, fields),
          ]),
        )
      : group(measure.label, remarksOn(cases, measure), chartsFor(cases, measure)),
  );
  const crosses = (result.crosses ?? []).map((cross) =>
    group(crossTitle(cases, cross), [], [crossChart(cases, cross)]),
  );
  const policy = policyChart(playedIn(cases));
  return [...asked, ...crosses, ...together, ...each, ...(policy ? [group("Best play", [], [policy])] : [])];
}

const only = (metric: Metric): Picker<Metric> => ({ controls: [], pick: () => metric });

function chartsFor(cases: Cases, measure: MeasureHeading): (Chart | undefined | false)[] {
  const { result, axes, variants } = cases;
  const overview = (): Chart => overviewChart(cases, measure, only(metricOf(cases, measure)));
  switch (measure.kind) {
    case "number":
      return [
        (axes.length > 0 || variants.length > 7) && overview(),
        distributionChart(cases, [measure]),
        differencesChart(cases, measure),
      ];
    case "boolean": {
      const matchups = result.matchups.filter((each) => each.measure === measure.name);
      return [
        matchups.length > 0 ? matchupChart(cases, measure.label, matchups) : overview(),
        differencesChart(cases, measure),
      ];
    }
    case "series":
      return [fanChart(cases, measure), differencesChart(cases, measure)];
    case "name": {
      const outcomes = outcomePicker(cases, measure);
      if (!outcomes) return [];
      const metrics: Picker<Metric> = {
        ...outcomes,
        pick: (choice) => outcomeMetric(cases, measure, outcomes.pick(choice)),
      };
      return [
        axes.length > 1 && overviewChart(cases, measure, metrics),
        sharesChart(cases, measure),
        differencesChart(cases, measure, outcomes),
      ];
    }
  }
}

function outcomePicker(cases: Cases, measure: MeasureHeading): Picker<string> | undefined {
  const outcomes = commonest(cases.result, measure, 100);
  if (outcomes.length === 0) return undefined;
  const initial = Math.max(0, outcomes.indexOf(leadingOutcome(cases, measure) ?? ""));
  return {
    controls: [
      {
        key: "outcome",
        label: "outcome",
        options: distinct(outcomes.map((outcome) => cases.labels.name(outcome))),
        initial,
      },
    ],
    pick: (choice) => outcomes[choice.outcome],
  };
}
