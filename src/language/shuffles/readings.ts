// Measures are read each by itself, so two that turned up the same card would give it two faces. One that turns up any
// is therefore worked out as the trial ends, and then only reads the result.
import type { Expression, Measure, Program, Reading, Rule, Statement } from "../core.ts";
import { refuse } from "../diagnostic.ts";
import { LIST, UNSET } from "../kinds.ts";
import type { Place } from "../source.ts";
import { mapReadings, resultKinds, rewriteStatements } from "../walk.ts";
import { type LocalExpression, Writer } from "./writer.ts";

export function readAtEnd(program: Program, turns: (reading: Reading) => boolean, place: Place): Program {
  const { trial, measures, play } = program;
  const rules = [...program.rules];
  const w = new Writer(trial, place);
  const moved = new Map<Reading, Reading>();

  function read(reading: Reading): LocalExpression {
    const { rule, slots, kinds, isolated } = reading;
    const items = slots.map((slot, at): Expression => ({ is: "local", slot, kinds: kinds[at] }));
    const copies = isolated ? w.hold(w.apply("snapshot", LIST, { is: "list", items })) : undefined;
    const args = copies ? kinds.map((each, at) => w.apply("itemAt", each, copies, at)) : items;
    const result = w.call(rule, resultKinds(rules[rule]), ...args);
    const body: Statement[] = [{ is: "return", value: { ...result, slot: 0 } }];
    const flags = { rolls: false, sealed: !(result.kinds & LIST), sealedResult: rules[rule].sealedResult };
    const kept: Rule = { ...rules[rule], slots: [null], arity: 1, body, ...flags };
    moved.set(reading, {
      rule: rules.push(kept) - 1,
      slots: [result.slot],
      kinds: [result.kinds | UNSET],
      isolated: false,
    });
    return result;
  }

  // What a reading turns up in its own copy of the deck is lost, so it has to come last.
  const takes = (reading?: Reading): boolean => Boolean(reading?.isolated && turns(reading));
  const turning = measures.filter(({ when, value }) => turns(value) || (when && turns(when)));
  const taking = turning.filter(({ value }) => takes(value));
  const clash: Measure | undefined = turning.find(({ when }) => takes(when)) ?? taking[1];
  if (clash)
    refuse(
      "with deciders, only one measure can both change something and look at unseen cards, and its `when` cannot",
      clash.place,
      "work it out at the end of the trial, as in `top = deck.pop()`, and measure that variable",
    );
  const aims = play?.deciders.map(({ aim }) => aim).filter(turns) ?? [];
  const ending = w.block(() => {
    const readMeasure = ({ when, value }: Measure): unknown =>
      when ? w.when(read(when), () => read(value)) : read(value);
    turning.filter((each) => !taking.includes(each)).forEach(readMeasure);
    aims.filter((aim) => !aim.isolated).forEach(read);
    taking.forEach(readMeasure);
    aims.filter((aim) => aim.isolated).forEach(read);
  });
  // Each ending gets statements of its own, since the engines tell statements apart by identity.
  const endingAnew = (): Statement[] => rewriteStatements(ending, (each) => ({ ...each }));
  const body = rewriteStatements(trial.body, (each) => (each.is === "return" ? [...endingAnew(), each] : each));
  return mapReadings(
    { ...program, rules, trial: { ...trial, slots: w.slots, body } },
    (each) => moved.get(each) ?? each,
  );
}
