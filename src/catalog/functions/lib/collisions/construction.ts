// "Escape or collide", repeated along one growing text.
import {
  aside,
  conjecture,
  END_OF_STAGE,
  Examiner,
  OPPONENT,
  present,
  reach,
  step,
} from '../../../../kit/mathematics';
import type { InDuel, Learner, Move, MovesOf, Sequence } from '../../../../kit/mathematics';
import { escapeOrCollide } from '../escape-or-collide';

/** A nonempty text, with the opponent's guess on it and, once it is kept, that of the proof's own learner. */
export interface Answered {
  input: Sequence;
  guess: number;
  ours?: number;
  /** The same, one datum earlier. */
  before?: Answered;
}

/** At place x, two values draw one guess. */
export interface Collision {
  x: number;
  values: [number, number];
  guess: number;
}

export interface EscapeRule {
  /** The least value that may be tried. */
  least: number;
  /** What a guess at place x must exceed. `record` is the largest guess along the text. */
  bound(x: number, record: number): number;
  /** The learner of the theorem's positive half, which reads whatever the adversary builds. */
  learner?: Learner;
}

export const ABOVE_THE_PLACE: EscapeRule['bound'] = (x) => x;
export const ABOVE_ALL_GUESSES: EscapeRule['bound'] = (_, record) => record;

/** The text that an adversary builds by escapes. At a collision it forks, and has a twin from then on. */
export class EscapeOrCollide {
  text!: Answered;
  twin: Answered | undefined;
  private record = 0;
  private readonly ours?: Examiner;

  constructor(
    private readonly duel: InDuel,
    private readonly rule: EscapeRule,
  ) {
    this.ours = rule.learner && new Examiner(rule.learner, duel.machine);
  }

  /** Starts the text with one value. The caller then takes its opening step. */
  *open(value: number) {
    yield aside('rule', this.rule);
    yield* this.keep(yield* this.ask(value));
  }

  /** One place a stage, for as long as the guesses escape. The caller then takes the step `collide`. */
  *untilCollision(write: (x: number, value: number) => unknown) {
    const { least } = this.rule;
    for (let x = 1; ; x++) {
      yield END_OF_STAGE;
      const bound = this.rule.bound(x, this.record);
      yield aside('bound', { x, bound });
      const { value, guess, rival } = yield* escapeOrCollide((v) => this.attempt(x, v, bound), bound, least);
      if (rival !== undefined) {
        const twin = yield* this.ask(value, this.text);
        yield* this.keep(yield* this.ask(rival, this.text), twin);
        return { x, values: [rival, value], guess } satisfies Collision;
      }
      write(x, value);
      yield* this.keep(yield* this.ask(value, this.text));
      yield reach(x);
      yield step('escape', { x, value, guess, bound, tries: value - least + 1 });
    }
  }

  /** Continues the text with u and its twin with v, one place a stage, for ever. */
  *tails(u: number, v: number, write?: (x: number) => unknown) {
    for (let x = this.text.input.length; ; x++) {
      yield END_OF_STAGE;
      write?.(x);
      const text = yield* this.ask(u, this.text);
      const twin = yield* this.ask(v, this.twin);
      yield* this.keep(text, twin);
      yield step('tails', { x, u, v, onText: text.guess, onTwin: twin.guess });
    }
  }

  private *attempt(x: number, value: number, bound: number) {
    yield aside('trying', { value });
    const { input, guess } = yield* this.ask(value, this.text);
    yield present(input);
    yield step('attempt', { x, value, guess, bound, tries: value - this.rule.least + 1 });
    return guess;
  }

  private *ask(value: number, before?: Answered) {
    const input = (before?.input ?? this.duel.machine.empty).append(value);
    return { input, guess: yield* this.duel.opponent.askPatiently(input), before };
  }

  /** Our learner reads only what is kept, so that tries claim none of its indices. */
  private *keep(text: Answered, twin?: Answered) {
    const { ours } = this;
    this.text = { ...text, ours: ours && (yield* ours.ask(text.input)) };
    this.twin = twin && { ...twin, ours: ours && (yield* ours.ask(twin.input)) };
    this.record = Math.max(this.record, text.guess);
    yield present(text.input);
    yield conjecture(text.guess, OPPONENT);
    if (this.text.ours !== undefined) yield conjecture(this.text.ours);
    yield aside('kept', { text: this.text, twin: this.twin });
  }
}

/** The moves that all such adversaries make. */
export type EscapeMoves =
  MovesOf<EscapeOrCollide['open' | 'untilCollision' | 'tails']> | Move<'collide', Collision, true>;
