import { Conjectures, raster, timeline, type Run } from '../../../kit/charts';
import { PeriodicSequence, splice, type Term, type Work } from '../../../kit/mathematics';
import { BC, differences, exactTarget, type TextSource } from '../../../kit/verdicts';
import { oldReadAlong } from '../lib/learner-half';
import { openingReader } from '../lib/opening-reader';
import { proof } from './proof';

/** On 0^(e+1) 1 …, it copies the data and continues with φ_e. */
export const copyAndFollow = openingReader('copy and follow', (zeros, data) =>
  zeros > 0 ? splice(data, zeros - 1) : undefined,
);

/** The stage from which the learner is right. Infinity outside the class, and undefined where that is not known outright. */
export function rightFrom(source: TextSource, shelf: readonly Term[]): number | undefined {
  const f = exactTarget(source);
  if (!(f instanceof PeriodicSequence)) return undefined;
  const values = [...f.opening, ...f.cycle];
  const one = values.indexOf(1);
  if (one < 1 || values.some((value) => value > 1)) return Infinity;
  const named = shelf[one - 1]?.exact?.(() => undefined);
  const errors = named && differences(f, named);
  return errors && (errors.isFinite ? Math.max(one, errors.exceptions.at(-1) ?? 0) : Infinity);
}

export function onText(run: Run, source: TextSource, from: number | undefined): Work<string> {
  const outputs = new Conjectures(run);
  run.show(
    {
      title: 'The BC learner against the target',
      caption:
        'Each guess copies the data and goes on as φₑ. It is right once the data have passed the last flaw.',
      view: raster(outputs, source),
    },
    {
      title: 'Its indices',
      caption: 'After the opening no index comes twice, so this learner is not confident.',
      view: timeline(outputs),
    },
  );
  run.check(outputs, source, [BC], {
    inClass: from === undefined ? undefined : from < Infinity,
    waits: ({ stage }) =>
      from !== undefined && stage <= 2 * from
        ? { text: `The guesses are right from stage ${from} on.`, until: 2 * from + 8 }
        : undefined,
  });
  return oldReadAlong(run, source, copyAndFollow, outputs, (x, y, guess) => run.at(proof.learn, x, y, guess));
}
