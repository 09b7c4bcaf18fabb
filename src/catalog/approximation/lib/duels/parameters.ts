import { count, learnerParameter, shelf, type Note, type Option } from '../../../../kit/entry';
import type { PeriodicSet } from '../../../../kit/mathematics';
import { InputError, parseTimedSet } from '../../../../kit/parsing';

export const duelParameters = (opponents: readonly Required<Option>[]) => ({
  opponent: learnerParameter('Learner M', 'M', 'It reads the adversary’s text, and names a set.', opponents),
  patience: count(
    'Patience',
    'At stage $n$, a number counts as omitted if the guess has not accepted it in $n + 1$ times this many steps.',
    1,
    100_000,
  ),
  shelf: shelf('set', 'Sets that a learner may name by number.'),
});

export const DUEL_VALUES = { patience: '100', shelf: 'slow ℕ = N, pace 500' };

export const OMISSION_NOTE: Note = {
  kind: 'ours',
  text: 'Whether a guess omits a number is undecidable, and the proof only needs its text to exist. To build the text, our adversary waits a bounded number of steps. A separate check gives each such guess longer, and says whether the verdicts stand.',
};

/** A set in notation, and not a program, since an adversary must decide what is in it. */
export function infiniteSet(source: string): PeriodicSet {
  const { set } = parseTimedSet(source);
  if (set.isFinite) throw new InputError('A witness set must be infinite.', 0, source.length);
  return set;
}
