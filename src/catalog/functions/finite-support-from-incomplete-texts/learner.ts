import { GrowingSet, PAUSE, PeriodicSequence, unpair, upTo } from '../../../kit/mathematics';
import type { Learner, LearnerState, Machine, Nat, Term, Work } from '../../../kit/mathematics';

/** Guesses the nonzero pairs seen so far, and 0 everywhere else. */
export class SupportMind implements LearnerState {
  readonly pairs = new GrowingSet();
  /** Each nonzero value, and how many came before it. It only grows, so past guesses can share it. */
  private readonly values = new Map<Nat, { y: number; rank: number }>();
  /** Every pair that has come, zeros too. The judge need not walk what a guess is known to hold. */
  private readonly seen = new GrowingSet();
  /** One past the last place with a nonzero value. */
  private end = 0;

  constructor(private readonly machine: Machine) {}

  *next(datum: number): Work<number> {
    const [x, y] = datum === PAUSE ? [0, 0] : unpair(datum);
    if (datum !== PAUSE) this.seen.add(datum);
    if (y > 0 && !this.values.has(x)) {
      this.values.set(x, { y, rank: this.pairs.size });
      this.pairs.add(datum);
      this.end = Math.max(this.end, x + 1);
    }
    return this.machine.claim(this.guess());
  }

  /** It is keyed by the canonical index of the set of pairs, so their order makes no difference. */
  private guess(): Term {
    const [set, { values, end, seen }] = [this.pairs.term(), this];
    const logged = seen.size;
    const at = (x: Nat) => {
      const value = values.get(x);
      return value && value.rank < set.size ? value.y : 0;
    };
    const spelled = () =>
      set
        .members()
        .map(unpair)
        .sort(([a], [b]) => a - b)
        .map(([x, y]) => `${x}↦${y}`)
        .join(', ');
    return {
      key: `support ${this.machine.claim(set)}`,
      name: () => (set.size === 0 ? '0^∞' : set.size > 4 ? `${set.size} nonzero values` : `{${spelled()}}`),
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
}

/** Its data are codes of pairs. */
export const supportLearner: Learner = { key: 'support', start: (machine) => new SupportMind(machine) };
