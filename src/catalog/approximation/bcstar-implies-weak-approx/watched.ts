import { Column, Computation, Halting, PeriodicSet } from '../../../kit/mathematics';
import type { Learner, Machine, Nat, Opening, Sequence, Term, Work } from '../../../kit/mathematics';
import { Unseen } from '../lib/unseen';
import { search } from './learner';

/** How far a search has got. If it has found no τ and has not `waited`, it was still asking O about the first. */
export interface Watch {
  tau?: number[];
  waited: boolean;
  /** Set if O has failed on a string. */
  fault?: string;
}

/** The search is watched in a machine of its own, so that the run's indices do not depend on the steps given. */
export function* watch(machine: Machine, o: Learner, sigma: Sequence, steps: number): Work<Watch> {
  let waited = false;
  const call = new Computation(search(machine.scratch(), o, sigma, () => (waited = true)));
  yield new Halting(call, steps);
  const tau = call.haltedAt <= steps ? (call.result as number[]) : undefined;
  return { tau, waited, fault: call.fault && String(call.fault) };
}

/** What N's guesses have been seen to list. Charts evaluate these, and so need not repeat each search. */
export class WatchedGuesses {
  /** The rows whose gate is open, those where it is shut, and those of them whose search was cut off in its first τ. */
  readonly open = new Column();
  readonly shut = new Column();
  readonly cut = new Column();
  private readonly unseen = new Unseen();
  private readonly terms: Term[] = [];

  readonly at = (row: number): Term => this.terms[row];

  add(datum: number, { tau, waited }: Watch): void {
    const { unseen, terms } = this;
    unseen.see(datum);
    (tau ? this.open : this.shut).push(terms.length);
    if (!tau && !waited) this.cut.push(terms.length);
    terms.push(tau ? unseen.belowGreatest() : dataSoFar(unseen, unseen.seen, unseen.greatest + 1));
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
