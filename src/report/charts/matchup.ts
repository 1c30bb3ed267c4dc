import { extremesNote, formatEstimate, formatFigure } from "../../analysis/format.ts";
import { groupedBy } from "../../analysis/grouped.ts";
import type { Matchup } from "../../analysis/result.ts";
import { type Cases, distinct } from "../cases.ts";
import { rankingTable } from "../tables/comparisons.ts";
import { type Chart, type Drawing, sentences } from "./chart.ts";
import { variantPicker } from "./controls.ts";
import { heatPlot } from "./heat.ts";
import { LOSS_TO_WIN } from "./theme.ts";

/** Options against the same options, the best first, with a panel for each variant. */
export function matchupChart(cases: Cases, label: string, matchups: Matchup[]): Chart {
  const { labels } = cases;
  const points = groupedBy(matchups, ({ point }) => JSON.stringify(point));
  const options = distinct(points.map(([{ point }]) => labels.point(point)));
  const variants = variantPicker(cases);
  return {
    kind: "matchups",
    controls: [
      ...(points.length > 1 ? [{ key: "point", label: "for", options, initial: 0 }] : []),
      ...variants.controls,
    ],
    draw(choice, width): Drawing {
      const [where, here] = [options[choice.point ?? 0], points[choice.point ?? 0]];
      const names = variants.pick(choice).map(({ variant }) => cases.result.variants[variant].name);
      const picked = here.filter(({ variant }) => names.includes(variant));
      const shown = picked.length > 0 ? picked : here.slice(0, 1);
      const [first] = shown;
      const order = first.ranking.map(({ option }) => first.options.indexOf(option));
      const ranked = distinct(first.ranking.map(({ option }) => labels.value(first.rows, option)));
      const titleOf = ({ variant }: Matchup): string | undefined =>
        cases.variants.length > 1 ? labels.name(variant) : undefined;
      const plot = heatPlot(
        {
          rows: { title: labels.path(first.rows), labels: ranked },
          columns: { title: labels.path(first.columns), labels: ranked },
          panels: shown.map(titleOf),
          unit: "probability",
          shading: { ramp: LOSS_TO_WIN, domain: [0, 1] },
          patchAt(panel, row, column) {
            const { matrix, intervals } = shown[panel];
            const figure = { value: matrix[order[row]][order[column]], interval: intervals[order[row]][order[column]] };
            const tip = `${ranked[row]} against ${ranked[column]}\n${formatEstimate(figure, "probability")}`;
            // As in the ranking, a draw is half a win and each takes both seats.
            const share = (figure.value + 1 - matrix[order[column]][order[row]]) / 2;
            return { value: share, text: formatFigure(figure, "probability", 0), tip };
          },
        },
        width,
      );
      const figures = shown.flatMap(({ matrix, intervals }) =>
        matrix.flatMap((line, row) => line.map((value, column) => ({ value, interval: intervals[row][column] }))),
      );
      return {
        title: `Matchups: ${label}`,
        caption: sentences(
          where && `For ${where}.`,
          `The row's chance against the column, ${shown.length > 1 ? `in order of strength with “${titleOf(first)}”` : "the strongest first"}.`,
          "Blue is where the row wins more often than the column would in its seat, and orange where less often.",
          ...extremesNote(figures, "probability"),
        ),
        plot,
        tables: () => shown.map((matchup) => ({ ...rankingTable(matchup, labels), title: titleOf(matchup) })),
      };
    },
  };
}
