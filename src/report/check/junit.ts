import type { CheckResult } from "../../analysis/result.ts";
import { escapeHtml } from "../escape.ts";
import { type CheckEntry, entriesOf, linesOf } from "./entries.ts";

/** A suite for each file, and a test for each claim and baseline. What is undecided is an error, since it is no pass. */
export function renderJunit(results: CheckResult[]): string {
  const suites = results.flatMap((result) => {
    const entries = entriesOf(result);
    return [
      `  <testsuite${attributes({ name: result.title, file: result.file, ...counts(entries) })}>`,
      ...entries.map((entry) => testCase(entry, result)),
      "  </testsuite>",
    ];
  });
  const all = attributes({ name: "oddsmith", ...counts(results.flatMap(entriesOf)) });
  return ['<?xml version="1.0" encoding="UTF-8"?>', `<testsuites${all}>`, ...suites, "</testsuites>", ""].join("\n");
}

function counts(entries: CheckEntry[]): Record<string, number> {
  return {
    tests: entries.length,
    failures: entries.filter(({ status }) => status === "fail").length,
    errors: entries.filter(({ status }) => status === "undecided").length,
  };
}

function testCase(entry: CheckEntry, { file }: CheckResult): string {
  const { status, name, source } = entry;
  const details = linesOf(entry);
  const start = `    <testcase${attributes({ name, classname: file, file: source?.file ?? file, line: source?.line })}`;
  if (status === "pass") return `${start}/>`;
  const tag = status === "fail" ? "failure" : "error";
  const body = `<${tag}${attributes({ type: status, message: details[0] })}>${escapeHtml(details.join("\n"))}</${tag}>`;
  return `${start}>\n      ${body}\n    </testcase>`;
}

function attributes(values: Record<string, string | number | undefined>): string {
  return Object.entries(values)
    .map(([name, value]) => (value === undefined ? "" : ` ${name}="${escapeHtml(String(value))}"`))
    .join("");
}
