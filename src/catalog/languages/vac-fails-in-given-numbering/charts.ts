import { counts, Curves, type Followed, type Glyph, type KeyEntry } from '../../../kit/charts';
import type { FieldsOf } from '../../../kit/mathematics';
import type { SetLength } from '../lib/two-names/adversary';
import { drawAnswers } from '../lib/two-names/charts';
import type { adversary } from './adversary';

export function drawDuel(duel: Followed<typeof adversary>): void {
  const { run } = duel;
  const { indices, labelled, chart } = drawAnswers(duel);
  const curves = new Curves(run);
  const fixedPoint = duel.track({ start: ({ e }) => e });
  const plot =
    (awaited: SetLength, glyph: Glyph) =>
    ({ e, shown, size, arrived }: FieldsOf<typeof adversary, SetLength>) => {
      curves.add('data', e + shown - 1);
      curves.add('interval', e + size - 1);
      if (arrived) curves.mark(e + shown - 1, indices[awaited], glyph);
    };
  duel.on({
    start({ e }) {
      curves.declare('data', { label: 'largest datum', ink: 'ink', stroke: 'step' });
      curves.declare('interval', { label: 'end of Lₑ', ink: indices.short, stroke: 'dashed' });
      curves.add('interval', e);
    },
    short: plot('short', 'dot'),
    long: plot('long', 'up'),
    catchUp: ({ e, size }) => curves.add('interval', e + size - 1),
  });
  const key: KeyEntry[] = [
    { label: 'M names the interval Lₑ', tone: 'grey', glyph: 'dot' },
    { label: 'M names the ray Hₑ', tone: 'grey', glyph: 'up' },
  ];
  run.show(
    {
      title: 'The data race the end of the interval',
      caption: 'The data move on when M names the interval. The interval follows when M names the ray.',
      view: (look) => curves.view({ y: { label: 'number', from: (fixedPoint.at() ?? 0) - 1 }, key })(look),
    },
    chart,
    {
      title: 'How often',
      caption: 'A partial learner would let one bar stop.',
      view: labelled(counts(duel.outputs(), { most: 3 })),
    },
  );
}
