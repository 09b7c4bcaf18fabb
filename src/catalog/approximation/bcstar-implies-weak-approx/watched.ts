import { Column, PeriodicSet } from '../../../kit/mathematics';
import type { FieldsOf, Nat, Opening, Term } from '../../../kit/mathematics';
import { Unseen } from '../lib/unseen';
import type { learner } from './learner';

/** What M's guesses have been seen to list. Charts evaluate these, and so need not repeat each search. */
export class WatchedGuesses {
  /** The rows whose gate is open, those where it is shut, and those of them whose search was cut off in its first τ. */
  readonly open = new Column();
  readonly shut = new Column();
  readonly cut = new Column();
  private readonly unseen = new Unseen();
  private readonly terms: Term[] = [];

  readonly at = (row: number): Term => this.terms[row];

  add({ datum, isOpen, waited }: FieldsOf<typeof learner, 'watched'>): void {
    const { unseen, terms } = this;
    unseen.see(datum);
    (isOpen ? this.open : this.shut).push(terms.length);
    if (!isOpen && !waited) this.cut.push(terms.length);
    terms.push(isOpen ? unseen.belowGreatest() : dataSoFar(unseen, unseen.seen, unseen.greatest + 1));
  }
}

/** It has no `exact` set, since the gate may yet open. */
const dataSoFar = (unseen: Unseen, seen: number, end: number): Term => {
  const at = (x: Nat) => (unseen.shown(x, seen) ? 0 : undefined);
  const whole = () => PeriodicSet.finite(unseen.arrivals(seen));
  return {
    key: `data so far ${seen}`,
    name: () => 'the data so far',
    about: 'What a guess has listed while its gate is shut.',
    reading: 'set',
    *compute(x) {
      return at(x);
    },
    opening: (): Opening => ({
      bare: true,
      end,
      at,
      rest: PeriodicSet.EMPTY,
      log: unseen.log,
      logged: seen,
      whole,
    }),
  };
};
