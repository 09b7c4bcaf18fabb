import { counts, Curves, type Run } from '../../../kit/charts';
import type { Learner, Work } from '../../../kit/mathematics';
import { Chase } from '../lib/chase';
import { interval } from './numbering';
import { proof } from './proof';

export function* runAdversary(run: Run, values: { opponent: Learner }): Work {
  const own = run.ownIndex('Wₑ', {
    reading: 'set',
    // Any fixed point will do. With 0, the numbers e, 2e and |W_e| would all look alike.
    above: 2,
    about: 'Lists more numbers each time the learner names the ray.',
  });
  const e = own.index;
  const chase = new Chase(run, values.opponent, {
    short: 2 * e,
    long: 2 * e + 1,
    titles: { short: 'the interval', long: 'the ray' },
    setOf: interval,
    datum: (i) => e + i,
    own,
    ownSize: (size) => size - 1,
  });
  const curves = new Curves(run);
  curves.declare('data', { label: 'largest datum', ink: 'ink', stroke: 'step' });
  curves.declare('interval', { label: 'end of Lₑ', ink: chase.indexOf('short'), stroke: 'dashed' });
  run.show(
    {
      title: 'The data race the end of the interval',
      caption: 'The data move on when M names the interval. The interval follows when M names the ray.',
      view: curves.view({
        y: { label: 'number', from: e - 1 },
        key: [
          { label: 'M names the interval Lₑ', tone: 'grey', glyph: 'dot' },
          { label: 'M names the ray Hₑ', tone: 'grey', glyph: 'up' },
        ],
      }),
    },
    chase.chart,
    {
      title: 'How often',
      caption: 'A partial learner would let one bar stop.',
      view: chase.labelled(counts(chase.outputs, { most: 3 })),
    },
  );
  curves.add('interval', e);
  yield run.at(proof.start, e);

  for (; ; yield run.endStage()) {
    const { answer, awaited, arrived } = yield* chase.next();
    const end = e + chase.shown - 1;
    curves.add('data', end);
    curves.add('interval', e + own.size);
    if (arrived) curves.mark(end, chase.indexOf(awaited), awaited === 'short' ? 'dot' : 'up');
    yield run.at(proof[awaited], end, answer, arrived);
    if (awaited === 'short' || !arrived) continue;
    chase.catchUp();
    curves.add('interval', e + own.size);
    yield run.at(proof.catchUp, own.size, end);
  }
}
