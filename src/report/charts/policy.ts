import type { DecisionPolicy } from "../../analysis/result.ts";
import { valueText } from "../../analysis/wording.ts";
import { distinct } from "../cases.ts";
import { type BestPlayed, decisionNames, mostReached, type PolicyLine, runsText, whenText } from "../policy.ts";
import { type Chart, type Drawing, sentences } from "./chart.ts";
import { fitLabels, legendOf, numberAxis, rowAxis, singlePlot, TIP } from "./parts.ts";
import { LINE_HEIGHT, NAME_COLORS, OTHER_COLOR } from "./theme.ts";

const MOST_DECISIONS = 200;
const MOST_NAMED_ROWS = 30;
/** What the choices are called once the colours have run out. */
const OTHERS = "other options";
/** The first two differ in lightness too, since most decisions have two options. */
const PALETTE = [NAME_COLORS[2], NAME_COLORS[0], NAME_COLORS[1], ...NAME_COLORS.slice(3)];

/** The choice over two variables, with any others held as they are most often. */
export function policyChart(played: BestPlayed[]): Chart | undefined {
  const drawn = played
    .flatMap(({ name, policy }) => {
      const names = decisionNames(policy);
      return policy.decisions.map((decision, at) => ({
        name: [played.length > 1 ? name : "", names[at]].filter(Boolean).join(", "),
        decision,
      }));
    })
    .filter(({ decision }) => decision.along !== undefined && decision.variables.length > 0)
    .slice(0, MOST_DECISIONS);
  if (drawn.length === 0) return undefined;
  const options = distinct(drawn.map(({ name }) => name));
  return {
    kind: "policy",
    controls: drawn.length > 1 ? [{ key: "decision", label: "decision", options, initial: 0 }] : [],
    draw: ({ decision: at = 0 }, width) => drawDecision(drawn[at].decision, options[at], width),
  };
}

function drawDecision(decision: DecisionPolicy, name: string, width: number): Drawing {
  const { variables, along = "", options, leftOut } = decision;
  const held = mostReached(decision).when.slice(0, -1);
  const all = decision.lines.filter(({ when }) => held.every((value, at) => value === when[at]));
  const rowOf = ({ when }: PolicyLine) => when[held.length];
  const isNumeric = all.length > 1 && all.every((line) => typeof rowOf(line) === "number");
  const often = new Set(all.toSorted((a, b) => b.reached - a.reached).slice(0, MOST_NAMED_ROWS));
  const lines = isNumeric ? all : all.filter((line) => often.has(line));

  const taken = new Set(lines.flatMap(({ runs }) => runs.map(({ take }) => take)));
  const names = [...new Set([...options.map((option) => option.name), ...taken])].filter((each) => taken.has(each));
  const series = names.slice(0, NAME_COLORS.length).map((label, at) => ({ label, color: PALETTE[at] }));
  if (names.length > series.length) series.push({ label: OTHERS, color: OTHER_COLOR });
  const { keys, color } = legendOf(series, width, undefined, true);

  const across = stepsOf(lines.flatMap(({ runs }) => runs.flatMap(({ from = 0, to = 0 }) => [from, to])));
  const down = stepsOf(lines.map((line) => Number(rowOf(line))));
  const side = fitLabels(
    lines.map((line) => valueText(rowOf(line))),
    width * 0.3,
  );
  const values = lines.flatMap((line, at) =>
    line.runs.map(({ from = 0, to = 0, take }) => ({
      x: from - across.half,
      x2: to + across.half,
      ...(isNumeric
        ? { y: Number(rowOf(line)) - down.half, y2: Number(rowOf(line)) + down.half }
        : { y: side.texts[at] }),
      series: keys[Math.min(names.indexOf(take), NAME_COLORS.length)],
      tip: `${whenText(variables, line.when)}\n${along}: ${runsText(line.runs)}`,
    })),
  );
  const height = isNumeric
    ? Math.round(Math.min(420, width * 0.7, 40 * lines.length))
    : lines.length * (side.lines * LINE_HEIGHT + 10);
  const title = variables[held.length];
  const rows = isNumeric
    ? {
        y: {
          field: "y",
          type: "quantitative" as const,
          scale: down.scale,
          axis: numberAxis(title, down.values, height),
        },
        y2: { field: "y2" },
      }
    : {
        y: {
          field: "y",
          type: "nominal" as const,
          scale: { domain: side.texts, paddingInner: 0.1 },
          axis: rowAxis(title, height),
        },
      };
  return {
    title: `What to do: ${name}`,
    caption: sentences(
      `The best choice by ${along} and ${title}${held.length > 0 ? `, when ${whenText(variables, held)}` : ""}.`,
      leftOut > 0 || lines.length < all.length
        ? "A blank part has no such decision, or is among the least reached."
        : "A blank part has no such decision.",
    ),
    plot: singlePlot(width, height, [
      {
        data: { values },
        // The stroke closes the seams that smoothing leaves between rows.
        mark: { type: "rect", strokeWidth: 0.6 },
        encoding: {
          x: { field: "x", type: "quantitative", scale: across.scale, axis: numberAxis(along, across.values, width) },
          x2: { field: "x2" },
          ...rows,
          color,
          stroke: { ...color, legend: null },
          ...TIP,
        },
      },
    ]),
  };
}

/** Some numbers along an axis, on which each takes `half` a step to either side. */
function stepsOf(numbers: number[]) {
  const values = [...new Set(numbers)].sort((a, b) => a - b);
  const gaps = values.slice(1).map((value, at) => value - values[at]);
  const half = (values.every(Number.isInteger) || gaps.length === 0 ? 1 : Math.min(...gaps)) / 2;
  return {
    values,
    half,
    scale: { domain: [values[0] - half, values[values.length - 1] + half], nice: false, zero: false },
  };
}
