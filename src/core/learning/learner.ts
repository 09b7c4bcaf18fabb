import type { Work } from '../machine/computation';
import type { Machine } from '../machine/term';
import type { Sequence } from '../machine/sequence';

/** A learner partway through a text. */
export interface LearnerState {
  /** Reads one datum (`PAUSE` for #), and conjectures an index. */
  next(datum: number): Work<number>;
  /** An independent state in the same state. Without this, branching reads the text again from its start. */
  copy?(): Work<LearnerState>;
  /** All that it remembers, for merging equal states. Not to be changed. */
  memory?(): readonly unknown[];
}

/** A learner is a value. It is given a machine and data, and so cannot see the target. */
export interface Learner {
  /** Equal keys mean the same learner, so a learner can be an argument of a template. */
  readonly key: string;
  start(machine: Machine): LearnerState;
  /** M(σ) outright, for a learner that keeps no state. */
  on?(sequence: Sequence, machine: Machine): Work<number>;
  /** For a person whose moves answer strings in the order in which one duel asks them. No one else may ask ahead. */
  interviewed?(machine: Machine): Learner;
}

const MOST_STATES = 20_000;

/** Asks a learner about any strings, in any order. It answers each string once, and resumes from the longest known prefix. */
export class Examiner {
  private readonly answers = new Map<Sequence, number>();
  private readonly states = new Map<Sequence, LearnerState>();

  constructor(
    protected readonly learner: Learner,
    protected readonly machine: Machine,
  ) {}

  /** M(σ), for a nonempty σ. With `onward`, the state that it goes on from is used up, which saves a copy. */
  *ask(sequence: Sequence, onward = false): Work<number> {
    const { answers, learner, machine } = this;
    yield;
    if (answers.has(sequence)) return answers.get(sequence)!;
    if (learner.on) answers.set(sequence, yield* learner.on(sequence, machine));
    else yield* this.readUpTo(sequence, onward);
    return answers.get(sequence)!;
  }

  /** Lets go of its state after a string that will not be continued. */
  abandon(sequence: Sequence): void {
    this.states.delete(sequence);
  }

  private *readUpTo(sequence: Sequence, onward: boolean): Work {
    const { states } = this;
    const unread: Sequence[] = [];
    for (let prefix = sequence; prefix.parent && !states.has(prefix); prefix = prefix.parent)
      unread.push(prefix);
    const state = yield* this.takeFrom(unread.at(-1)!.parent!, onward);
    for (const prefix of unread.reverse()) {
      this.answers.set(prefix, yield* state.next(prefix.last));
      yield;
    }
    this.keep(sequence, state);
  }

  private *takeFrom(prefix: Sequence, onward: boolean): Work<LearnerState> {
    const state = this.states.get(prefix);
    if (!state) return this.learner.start(this.machine);
    if (state.copy && !onward) return yield* state.copy();
    this.states.delete(prefix);
    return state;
  }

  private keep(prefix: Sequence, state: LearnerState): void {
    if (this.states.size >= MOST_STATES) this.states.delete(this.states.keys().next().value!);
    this.states.set(prefix, state);
  }
}
