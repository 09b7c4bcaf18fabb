import { conjecture, finite, OWN, Scheduler, step, type OnText } from '../../../kit/mathematics';
import { furthestAgreeing, quotasRaised, rowsCompared } from '../lib/friedberg/candidates';
import { Friedberg } from '../lib/friedberg/numbering';
import { RowAgreements } from './agreements';

/**
 * Outputs a row of the Friedberg numbering at least n times iff it is seen to agree with the data below n.
 * With `complement`, a row stands for the numbers that it lacks, so the learner finds co-r.e. indices.
 */
export function* learner({ text, machine }: OnText, complement = false, order: 'fair' | 'earliest' = 'fair') {
  const numbering = Friedberg.of(machine, 'sets');
  const agreements = new RowAgreements(complement);
  const quotas = new Scheduler(machine.claim(finite([])), order);

  for (let s = 0; ; s++) {
    // Read a datum, build one more stage of the numbering, and see how far each row agrees with the data.
    const datum = yield* text.next();
    const stage = yield* numbering.stage(s);
    const candidates = agreements.measure(s, stage, datum);
    const released = stage.programs.filter(({ release }) => release).length;
    yield rowsCompared(stage, agreements.content, candidates);
    yield step('build', { datum, rows: stage.rows, released });

    // A row that agrees below n is owed n outputs in all.
    const risen = candidates.filter(({ row, length }) => quotas.raise(row.index, length));
    yield quotasRaised(risen);
    const [best] = furthestAgreeing(risen, 1);
    if (best) yield step('raise', { index: best.row.index, quota: best.length, others: risen.length - 1 });

    // Output a row that is short of its quota, or else the last output again.
    const { index, idle } = quotas.serve();
    yield conjecture(index, OWN, idle);
    yield step('serve', { index, count: quotas.count(index), quota: quotas.quota(index), idle });
  }
}
