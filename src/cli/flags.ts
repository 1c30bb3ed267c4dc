// The flags that several commands share.
import { type Command, InvalidArgumentError, Option } from "commander";
import { withCommas } from "../language/limits.ts";
import { FORMAT_NAMES, type Format } from "../report/formats.ts";
import { DEFINITIONS, type OptionDefinition, type Options } from "../runner/options.ts";

export interface SharedFlags extends Options {
  format: Format;
}

/** The flags that choose cases and their dice. */
export function addCaseFlags(command: Command): Command {
  for (const [name, definition] of DEFINITIONS)
    if (!definition.onlyToAnswer) command.addOption(flagOf(name, definition));
  return command;
}

/** Those, the flags that say how cases are answered, and `--format`. */
export function addSharedFlags(command: Command): Command {
  for (const [name, definition] of DEFINITIONS) command.addOption(flagOf(name, definition));
  return addFormatFlag(command);
}

function flagOf(name: string, { flag, help, list, most, choices }: OptionDefinition): Option {
  const option = new Option(flag, list ? `${help} (repeatable)` : help);
  option.attributeName = () => name;
  if (list) option.argParser<string[]>(repeatable);
  if (most) option.argParser(countUpTo(most));
  return choices ? option.choices(choices) : option;
}

export function addFormatFlag(command: Command, formats: Format[] = FORMAT_NAMES): Command {
  return command.addOption(new Option("--format <name>", "what to print").choices(formats).default("text"));
}

/** Ends a command's help with examples, each given without the leading `oddsmith`. */
export function addExamples(command: Command, ...examples: string[]): Command {
  const lines = examples.map((example) => `  oddsmith ${example}`);
  return command.addHelpText("after", `\n${examples.length > 1 ? "Examples" : "Example"}:\n${lines.join("\n")}`);
}

export function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** Reads a flag that may be given only once. By itself, commander would quietly keep the last. */
export function once(value: string, earlier?: string): string {
  if (earlier !== undefined) throw new InvalidArgumentError("This flag can be given only once.");
  return value;
}

/** Reads a flag's whole number from 1 to `most`, which may be written as 20_000, 2e4 or 20k. */
export function countUpTo(most: number): (text: string) => number {
  return (text) => {
    const [, digits, unit] = /^(\d[\d_]*(?:\.\d+)?(?:e\d+)?)([km]?)$/i.exec(text.trim()) ?? [];
    const scale = { k: 1e3, m: 1e6 }[unit?.toLowerCase()] ?? 1;
    const count = Number((Number(digits?.replaceAll("_", "")) * scale).toPrecision(15));
    if (Number.isInteger(count) && count >= 1 && count <= most) return count;
    throw new InvalidArgumentError(`Give a whole number from 1 to ${withCommas(most)}.`);
  };
}
