// The chances and the decisions of one trial, noted down so that it can be played again by a program that tells more.
import type { ChanceSource } from "../interpret/chance.ts";
import type { Decide } from "../interpret/interpreter.ts";

export class ChanceRecording {
  private readonly notes: unknown[] = [];
  private used = 0;

  overhear(source: ChanceSource): ChanceSource {
    return {
      throwDie: (dice) => this.note(source.throwDie(dice)),
      happens: (probability) => this.note(source.happens(probability)),
      pick: (list, weights) => this.note(source.pick(list, weights)),
      order: (list) => this.note(source.order(list)),
    };
  }

  overhearDecisions(decide: Decide): Decide {
    return (...asked) => this.note(decide(...asked));
  }

  /** Gives what was noted, in turn. */
  readonly next = <T>(): T => this.notes[this.used++] as T;

  readonly again: ChanceSource = { throwDie: this.next, happens: this.next, pick: this.next, order: this.next };

  private note<T>(value: T): T {
    this.notes.push(value);
    return value;
  }
}
