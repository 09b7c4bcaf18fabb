import { Agreement, pad, PAUSE } from '../../../kit/mathematics';
import type { Learner, LearnerState, Machine, Work } from '../../../kit/mathematics';
import { counterProgram } from '../lib/programs';
import { Data } from './mended';

/** The steps that a stage gives each enumeration. */
export const STEPS = 60;

/** The counter program of rank r is admitted at this stage. */
const admission = (rank: number) => 50 * (rank + 1) ** 2;

interface Candidate {
  j: number;
  counter: number;
  /** The last stage at which it fired, or 0. */
  fired: number;
  listed: number;
  agreement: Agreement;
}

/** One guess, with the reasons for it. */
export interface Decision {
  /** Ascending, each with the counter that it has just passed. */
  firing: { j: number; counter: number }[];
  m: number;
  index: number;
}

export class MendingMind implements LearnerState {
  private readonly data = new Data();
  private readonly candidates: Candidate[] = [];
  private stage = 0;

  constructor(private readonly machine: Machine) {
    for (let j = 0; j < machine.shelfSize; j++) this.admit(j);
  }

  *next(datum: number): Work<number> {
    return (yield* this.decide(datum)).index;
  }

  *decide(datum: number): Work<Decision> {
    const { machine, data, candidates } = this;
    const n = this.stage++;
    const rank = candidates.length - machine.shelfSize;
    if (n >= admission(rank)) this.admit(counterProgram(machine.shelfSize, rank));
    const isNew = datum !== PAUSE && data.add(datum);

    const firing: Decision['firing'] = [];
    let m = 0;
    for (const candidate of candidates) {
      const { j, agreement } = candidate;
      if (isNew) agreement.note(datum);
      const listed = yield* machine.W(j, STEPS * (n + 1));
      for (; candidate.listed < listed.size; candidate.listed++) agreement.note(listed.at(candidate.listed));
      if (agreement.length(Infinity) > candidate.counter) {
        firing.push({ j, counter: candidate.counter++ });
        candidate.fired = n;
      } else if (firing.length === 0) m = Math.max(m, candidate.fired);
    }
    const guess = firing.length > 0 ? data.mend(firing[0].j, m) : pad(machine.claim(data.term()), n);
    return { firing, m, index: machine.claim(guess) };
  }

  private admit(j: number): void {
    const agreement = new Agreement();
    for (const x of this.data.members) agreement.note(x);
    this.candidates.push({ j, counter: 0, fired: 0, listed: 0, agreement });
  }
}

export const mendingLearner: Learner = { key: 'mending', start: (machine) => new MendingMind(machine) };
