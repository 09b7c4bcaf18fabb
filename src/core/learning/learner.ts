import type { Work } from '../machine/computation';
import type { Machine } from '../machine/term';
import type { Sequence } from '../machine/sequence';

/** A learner partway through a text. */
export interface LearnerState {
  /** Reads one datum (`PAUSE` for #), and conjectures an index. */
  next(datum: number): Work<number>;
  /** An independent state in the same state. Without this, branching reads the text again from its start. */
  copy?(): Work<LearnerState>;
  /** The bytes that it keeps. From then on it books none itself, and nor does a copy: that is for their keeper. */
  handOver?(): number;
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
/** In bytes: the most that the states may weigh together, the least that one does, and an answer. */
const [MOST_KEPT, STATE, ANSWER] = [150 * 2 ** 20, 600, 45];

/** Asks a learner about any strings, in any order. It answers each string once, and resumes from the longest known prefix. */
export class Examiner {
  private readonly answers = new Map<Sequence, number>();
  private readonly states = new Map<Sequence, LearnerState>();
  /** What each state weighs, in the order of their last use. */
  private readonly weights = new Map<Sequence, number>();
  private kept = 0;
  /** Held while state after state is dropped, since a new iterator would pass over all their holes. */
  private oldest: Iterator<Sequence, undefined> | undefined;

  constructor(
    protected readonly learner: Learner,
    protected readonly machine: Machine,
  ) {}

  /** M(σ), for a nonempty σ. With `onward`, the state that it goes on from is used up, which saves a copy. */
  *ask(sequence: Sequence, onward = false): Work<number> {
    const { answers, learner, machine } = this;
    yield;
    if (answers.has(sequence)) return answers.get(sequence)!;
    if (learner.on) this.note(sequence, yield* learner.on(sequence, machine));
    else yield* this.readUpTo(sequence, onward);
    return answers.get(sequence)!;
  }

  /** M(σ), if it has been worked out. This costs no step. */
  known(sequence: Sequence): number | undefined {
    return this.answers.get(sequence);
  }

  /** Lets go of its state after a string that will not be continued. */
  abandon(sequence: Sequence): void {
    this.states.delete(sequence);
    this.weigh(sequence, 0);
  }

  /** Lets go of all that it knows. One that is thrown away without this stays on the run's books. */
  forget(): void {
    for (const sequence of this.states.keys()) this.abandon(sequence);
    this.machine.memory.book(-this.answers.size * ANSWER);
    this.answers.clear();
  }

  private note(sequence: Sequence, answer: number): void {
    const before = this.answers.size;
    this.machine.memory.book((this.answers.set(sequence, answer).size - before) * ANSWER);
  }

  private *readUpTo(sequence: Sequence, onward: boolean): Work {
    const { states } = this;
    const unread: Sequence[] = [];
    for (let prefix = sequence; prefix.parent && !states.has(prefix); prefix = prefix.parent)
      unread.push(prefix);
    const state = yield* this.takeFrom(unread.at(-1)!.parent!, onward);
    for (const prefix of unread.reverse()) {
      this.note(prefix, yield* state.next(prefix.last));
      yield;
    }
    this.keep(sequence, state);
  }

  private *takeFrom(prefix: Sequence, onward: boolean): Work<LearnerState> {
    const state = this.states.get(prefix);
    if (!state) return this.learner.start(this.machine);
    if (state.copy && !onward) {
      this.weigh(prefix, this.weights.get(prefix)!);
      return yield* state.copy();
    }
    this.abandon(prefix);
    return state;
  }

  private keep(prefix: Sequence, state: LearnerState): void {
    const { states, weights } = this;
    this.oldest = states.size >= MOST_STATES ? (this.oldest ?? states.keys()) : undefined;
    if (this.oldest) this.abandon(this.oldest.next().value!);
    states.set(prefix, state);
    this.weigh(prefix, STATE + (state.handOver?.() ?? 0));
    while (this.kept > MOST_KEPT && states.size > 1) this.abandon(weights.keys().next().value!);
  }

  private weigh(prefix: Sequence, bytes: number): void {
    const gained = bytes - (this.weights.get(prefix) ?? 0);
    this.weights.delete(prefix);
    if (bytes > 0) this.weights.set(prefix, bytes);
    this.kept += gained;
    this.machine.memory.book(gained);
  }
}
