// One row for each measure, as `diff` and a failed baseline show it.
import { extremesNote, sharedDecimals } from "../../analysis/format.ts";
import type { Labels } from "../../analysis/labels.ts";
import type { MeasureChange } from "../../analysis/result.ts";
import { withCommas } from "../../language/limits.ts";
import { cellOf } from "../metric.ts";
import { type ReportTable, words } from "../table.ts";
import { changeText, subjectText, unitOf } from "../tables/comparisons.ts";

export function measuresTable(changes: MeasureChange[], labels: Labels): ReportTable {
  const hasCases = changes.some(({ compared }) => compared > 1);
  const rows = changes.map((change) => {
    const { before, after, difference, moved, compared } = change;
    const unit = unitOf(change);
    const decimals = sharedDecimals([before, after], unit);
    return {
      cells: [
        words(subjectText(change, labels)),
        ...[before, after].map((side) => cellOf(side, unit, decimals)),
        { text: changeText(change), value: difference },
        ...(hasCases ? [words(`${withCommas(moved)} of ${withCommas(compared)}`), words(labels.case(change))] : []),
      ],
    };
  });
  const chances = changes.flatMap(({ of, before, after }) => (of === "probability" ? [before, after] : []));
  return {
    columns: [
      { title: "measure", words: true },
      ...["before", "after", "change"].map((title) => ({ title })),
      ...(hasCases ? [{ title: "cases moved" }, { title: "shown for", words: true }] : []),
    ],
    rows,
    notes: [
      ...changes.flatMap(({ label, remarks }) => remarks.map((remark) => `${label}: ${remark}.`)),
      ...(hasCases ? ["Each measure is shown for the case in which it moved most."] : []),
      ...extremesNote(chances, "probability"),
    ],
  };
}
