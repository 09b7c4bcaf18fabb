import {
  conjecture,
  GrowingSet,
  PAUSE,
  PeriodicSequence,
  step,
  unpair,
  upTo,
} from '../../../kit/mathematics';
import type { FiniteTerm, Nat, OnText, Term } from '../../../kit/mathematics';

/** Guesses the nonzero pairs seen so far, and 0 everywhere else. Its data are codes of pairs. */
export function* learner({ text, machine }: OnText) {
  const nonzero = new GrowingSet();
  /** Each nonzero value, and how many came before it. It only grows, so past guesses can share it. */
  const values = new Map<Nat, { y: number; rank: number }>();
  /** Every pair that has come, zeros too. The judge need not walk what a guess is known to hold. */
  const seen = new GrowingSet();

  /** It is keyed by the canonical index of the set of pairs, so their order makes no difference. */
  function zeroElsewhere(set: FiniteTerm, end: number, logged: number): Term {
    const at = (x: Nat) => {
      const value = values.get(x);
      return value && value.rank < set.size ? value.y : 0;
    };
    const spelled = () =>
      set
        .members()
        .map(unpair)
        .sort(([a], [b]) => a - b)
        .map(([x, y]) => `${y} at ${x}`)
        .join(', ');
    return {
      key: `support ${machine.claim(set)}`,
      name: () =>
        set.size === 0 ? '0^∞' : set.size > 4 ? `${set.size} nonzero values` : `zeros with ${spelled()}`,
      about: 'Finitely many nonzero values, and 0 everywhere else.',
      reading: 'function',
      *compute(x) {
        return at(x);
      },
      opening: () => ({
        end,
        at,
        rest: PeriodicSequence.ZEROS,
        log: seen.members,
        logged,
        pairs: true,
        whole: () => new PeriodicSequence(upTo(end).map(at), [0]),
      }),
    };
  }

  // `end` is one past the last place with a nonzero value.
  for (let end = 0; ;) {
    const datum = yield* text.next();
    const [x, y] = datum === PAUSE ? [0, 0] : unpair(datum);
    if (datum !== PAUSE) seen.add(datum);
    const isNews = y > 0 && !values.has(x);
    if (isNews) {
      values.set(x, { y, rank: nonzero.size });
      nonzero.add(datum);
      end = Math.max(end, x + 1);
    }
    const index = machine.claim(zeroElsewhere(nonzero.term(), end, seen.size));
    yield conjecture(index);
    yield step(isNews ? 'nonzero' : 'same', { datum, x, y, index });
  }
}
