import { Agreement, aside, conjecture, pad, PAUSE, step, upTo, type OnText } from '../../../kit/mathematics';
import { RankedData } from './mended';

/** The steps that a stage gives each enumeration. */
export const STEPS_PER_STAGE = 60;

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

/** Follows the least program that fires, patched with the data up to the last firing of a smaller one. */
export function* learner({ text, machine }: OnText) {
  const data = new RankedData();
  const candidates: Candidate[] = [];
  function admit(j: number): void {
    const agreement = new Agreement();
    for (const x of data.members) agreement.note(x);
    candidates.push({ j, counter: 0, fired: 0, listed: 0, agreement });
  }
  for (const j of upTo(machine.shelfSize)) admit(j);

  for (let n = 0; ; n++) {
    const datum = yield* text.next();
    const rank = candidates.length - machine.shelfSize;
    if (n >= admission(rank)) admit(machine.reservedIndex(rank));
    const isNew = datum !== PAUSE && data.add(datum);

    const firing: Candidate[] = [];
    let m = 0;
    for (const candidate of candidates) {
      const { j, agreement } = candidate;
      if (isNew) agreement.note(datum);
      const listed = yield* machine.W(j, STEPS_PER_STAGE * (n + 1));
      for (; candidate.listed < listed.size; candidate.listed++) agreement.note(listed.at(candidate.listed));
      if (agreement.length(Infinity) > candidate.counter) {
        firing.push(candidate);
        candidate.counter++;
        candidate.fired = n;
      } else if (firing.length === 0) m = Math.max(m, candidate.fired);
    }

    if (firing.length === 0) {
      const index = machine.claim(pad(machine.claim(data.term()), n));
      yield conjecture(index);
      yield step('idle', { index });
      continue;
    }
    const { j, counter } = firing[0];
    const index = machine.claim(data.mend(j, m));
    yield aside('firing', { indices: firing.map((candidate) => candidate.j) });
    yield step('fire', { j, counter: counter - 1, more: firing.length - 1 });
    yield conjecture(index);
    yield step('mend', { j, m, index });
  }
}
