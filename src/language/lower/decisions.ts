// `decide`. Usual and random play are written out here, so an engine meets only the decisions that it must make itself.

import { refuse } from "../diagnostic.ts";
import type { Node, NodeOf } from "../syntax.ts";
import { bindArguments } from "./arguments.ts";
import type { Builder, LocalTerm } from "./builder.ts";
import { apply, literal, type Term } from "./draft.ts";
import type { Tactic, Tactics } from "./rulebook.ts";

const AS_USUAL: Tactics = { unnamed: "usual", named: new Map(), others: "usual" };
export const DECIDE_PARAMETERS = ["options", "usual?", "by?"];

export function lowerDecide(builder: Builder, call: NodeOf<"call">): Term {
  const { place } = call;
  const [optionsNode, usualNode, byNode] = bindArguments(call, DECIDE_PARAMETERS) as [Node, Node?, Node?];
  const written = usualNode && writtenPosition(optionsNode, usualNode);
  const terms = builder.inOrder(call.args, ({ value }) =>
    written && value === usualNode ? written(builder) : builder.lowerArgument(value),
  );
  const [given, usual, by] = [optionsNode, usualNode, byNode].map(
    (node) => terms[call.args.findIndex(({ value }) => value === node)] as Term | undefined,
  );
  // A list that is written out is read where it stands, so that the sampler makes it only once.
  const options = isWrittenOut(optionsNode)
    ? (given as Term)
    : builder.hold(apply("elements", optionsNode.place, given as Term));
  const count = apply("len", place, options);
  const decider = builder.hold(apply("decider", place, ...(by ? [by] : [])));
  if (optionsNode.is !== "list" || optionsNode.items.length === 0)
    builder.when(apply("<", place, count, literal(1, place)), () =>
      builder.hold(apply("fail", place, literal("there are no options to decide between", place))),
    );
  const position = usual && !written ? positionOf(builder, options, usual) : builder.hold(usual ?? literal(0, place));

  const result = builder.temporary(place);
  const play = (tactic: Tactic): void => {
    if (tactic === "random") {
      builder.emit({ is: "chance", chance: { of: "choose" }, operands: [options], slot: result.slot, place });
      return;
    }
    if (tactic !== "usual")
      builder.when(apply(">", place, count, literal(1, place)), () => {
        const chance = { of: "decision", decider: tactic } as const;
        builder.emit({ is: "chance", chance, operands: [options, position], slot: position.slot, place });
      });
    builder.assign(result, apply("itemAt", place, options, position));
  };
  const { unnamed, named, others } = builder.rulebook.tactics ?? AS_USUAL;
  const playAs = ([first, ...rest]: [string, Tactic][]): void =>
    first
      ? builder.when(
          apply("isDecider", place, decider, literal(first[0], place)),
          () => play(first[1]),
          () => playAs(rest),
        )
      : play(others);
  if (!by) play(unnamed);
  else if (byNode?.is === "literal") play(named.get(String(byNode.value)) ?? others);
  else playAs([...named].filter(([, tactic]) => tactic !== others));
  return result;
}

function isWrittenOut(node: Node): node is NodeOf<"list"> {
  return node.is === "list" && node.items.every(({ is }) => is === "literal");
}

/** Where the options and the usual ones are written out, the position needs no search. */
function writtenPosition(options: Node, usual: Node): ((builder: Builder) => Term) | undefined {
  if (!isWrittenOut(options)) return undefined;
  if (usual.is === "conditional") {
    const [yes, no] = [usual.yes, usual.no].map((each) => writtenPosition(options, each));
    if (!yes || !no) return undefined;
    return (builder) => {
      const position = builder.temporary(usual.place);
      builder.when(
        builder.lowerTest(usual.test),
        () => builder.assign(position, yes(builder)),
        () => builder.assign(position, no(builder)),
      );
      return position;
    };
  }
  if (usual.is !== "literal") return undefined;
  const position = options.items.findIndex((item) => (item as NodeOf<"literal">).value === usual.value);
  if (position < 0) refuse("this is not one of the options", usual.place, "the usual choice must be among them");
  return () => literal(position, usual.place);
}

function positionOf(builder: Builder, options: Term, given: Term): LocalTerm {
  const { place } = given;
  const usual = builder.settle(given);
  const position = builder.hold(literal(0, place));
  const missing = literal("the usual choice, {}, is not one of the options, {}", place);
  builder.loop(place, (label) => {
    builder.when(apply(">=", place, position, apply("len", place, options)), () =>
      builder.hold(apply("fail", place, missing, usual, options)),
    );
    const isIt = apply("==", place, usual, apply("itemAt", place, options, position));
    builder.when(isIt, () => builder.emit({ is: "break", label }));
    builder.assign(position, apply("next", place, position));
  });
  return position;
}
