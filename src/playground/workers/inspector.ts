// The entry point of the Web Worker that answers the editor, which must not wait behind the conductor's solving.

import { fetchBundle } from "../files.ts";
import { completionsAt } from "../inspector/complete.ts";
import { cursorAt } from "../inspector/cursor.ts";
import { explanationAt } from "../inspector/explain.ts";
import { OpenScenario } from "../inspector/open-scenario.ts";
import type { Answers, EditorQuestion } from "../messages.ts";

const bundle = fetchBundle();

addEventListener("message", async ({ data, ports: [port] }: MessageEvent<EditorQuestion>) => {
  let answer: Answers[EditorQuestion["about"]];
  try {
    answer = await answerTo(data);
  } finally {
    port.postMessage(answer);
  }
});

async function answerTo({ about, project, offset }: EditorQuestion): Promise<Answers[EditorQuestion["about"]]> {
  const { rulebooks } = await bundle;
  const cursor = cursorAt(project.text, offset);
  const scenario = await OpenScenario.read(project, rulebooks, about === "completions" ? cursor.line : undefined);
  if (about === "word") return explanationAt(cursor, scenario, project.text[offset]);
  const names = rulebooks.map(([name]) => name);
  return completionsAt(cursor, scenario, names);
}
