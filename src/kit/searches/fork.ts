import { PAUSE } from '../../core/machine/sequence';
import type { Sequence } from '../../core/machine/sequence';
import { aside, conjecture, END_OF_STAGE, OWN, present, reach, step } from '../moves/move';
import type { Opponent } from '../moves/opponent';

/** An infinite way to go on from a string: its i-th further datum, from 0. */
export type Continuation = (i: number) => number;

export const pauses: Continuation = () => PAUSE;

/** The data that an adversary has committed itself to, and the learner's guess on them. */
export interface Stem {
  readonly input: Sequence;
  readonly guess: number;
  /** How many forks have led here, each by a change of guess. */
  readonly forks: number;
  /** The continuation that was taken, if a fork has just led here. */
  readonly side?: 0 | 1;
  /** The last earlier stem that a fork led to. */
  readonly before?: Stem;
}

export const lastForked = (stem: Stem) => (stem.side === undefined ? stem.before : stem);

/** The learner's guess after `depth` data of one continuation. */
export interface Branch {
  readonly stem: Stem;
  readonly side: 0 | 1;
  readonly depth: number;
  readonly input: Sequence;
  readonly guess: number;
}

/** Shows one more datum outside any fork, and asks for the guess. `shown` is the text so far, or its stem. */
export function* stemOf(opponent: Opponent, shown: Sequence | Stem, datum: number) {
  const from = 'input' in shown ? shown : undefined;
  const input = ('input' in shown ? shown.input : shown).append(datum);
  yield present(input);
  const guess = yield* opponent.askPatiently(input, true);
  yield conjecture(guess);
  const stem: Stem = { input, guess, forks: from?.forks ?? 0, before: from && lastForked(from) };
  yield aside('stem', { stem });
  return stem;
}

/**
 * Runs the learner down two continuations, a datum a stage and the first one first, until its guess changes.
 * Then it commits the text to that branch. If the guess never changes, one index serves both continuations.
 */
export function* fork(opponent: Opponent, stem: Stem, continuations: readonly [Continuation, Continuation]) {
  const tips = [stem.input, stem.input];
  for (let turn = 0; ; turn++) {
    yield END_OF_STAGE;
    const [side, depth] = [(turn % 2) as 0 | 1, (turn >> 1) + 1];
    const input = (tips[side] = tips[side].append(continuations[side](depth - 1)));
    // Only the first question leaves a state that is needed again.
    const guess = yield* opponent.askPatiently(input, turn > 0);
    const branch: Branch = { stem, side, depth, input, guess };
    if (guess === stem.guess) {
      yield step('same', branch);
      continue;
    }
    yield step('differs', branch);
    opponent.abandon(tips[1 - side]);
    yield present(input);
    for (let i = 0; i < depth - 1; i++) yield conjecture(stem.guess, OWN, false, continuations[side](i));
    yield conjecture(guess);
    const longer: Stem = { input, guess, forks: stem.forks + 1, side, before: lastForked(stem) };
    yield aside('stem', { stem: longer });
    yield reach(longer.forks);
    return longer;
  }
}
