import { aside, conjecture, END_OF_STAGE, offer, reach, step } from '../../../kit/mathematics';
import type { Learner, Work, Workspace } from '../../../kit/mathematics';
import { Commitment, wholeSet } from './commitment';

/**
 * The degree argument made effective. Builds W_e so that it is cofinite, with a hole above the first k at which M′
 * covers {e} ⊕ ℕ. The shelf must be empty.
 */
export function* adversary({ machine, ownIndex }: Workspace, opponent: Learner, steps: number) {
  const own = ownIndex('Wₑ', {
    reading: 'set',
    about: 'Lists 0, and each hole that the adversary fills.',
  });
  const e = own.index;
  machine.claim(wholeSet(e));
  const commitment = new Commitment(machine, opponent.start(machine), e, steps);
  /** Entry k is h_k, which exceeds k. A number that has been a hole and no longer is belongs to W_e. */
  const holes: number[] = [];
  /** How much of {e} ⊕ ℕ conjecture k held when it last gained. */
  const records: number[] = [];

  /** The first conjecture that is seen to hold more of {e} ⊕ [0, most) than before, and to reach past its hole. */
  function* firstGain(most: number): Work<number | undefined> {
    for (const [k, hole] of holes.entries()) {
      const covered = yield* commitment.covered(k, most);
      if (covered <= Math.max(hole, records[k] ?? 0)) continue;
      records[k] = covered;
      return k;
    }
    return undefined;
  }

  own.write(0);
  yield offer(2 * e);
  for (let stage = 0; ; stage++, yield END_OF_STAGE) {
    yield* commitment.read();
    const newest = holes.length;
    const hole = stage + 1;
    holes.push(hole);
    const k = yield* firstGain(hole + 1);
    const filled = k === undefined ? [] : holes.splice(k + 1);
    for (const z of filled) own.write(z);

    yield offer(2 * stage + 1);
    yield conjecture(commitment.conjectures[stage]);
    yield reach(holes.length - 1);
    if (k !== undefined) yield aside('gain', { k, hole: holes[k], guess: commitment.conjectures[k] });
    yield aside('built', { own, newestHole: hole, guess: commitment.conjectures[stage] });
    yield step('keep', { newest, hole, k, filled: filled.length });
  }
}
