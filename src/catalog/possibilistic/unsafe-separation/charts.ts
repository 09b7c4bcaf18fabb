import type { Chart, Dialogue, FollowedInDialogue, Variable } from '../../../kit/charts';
import { decimal, ONE, type Degree } from '../lib/degrees';
import { band, degreeAxis, heightOf, labelAt, LEFT, picture, RIGHT } from '../lib/drawing/degree-axis';
import type { Shapes } from '../lib/drawing/degree-axis';
import { columnsFor, Hypotheses } from '../lib/drawing/hypotheses';
import type { Target } from '../lib/target';
import { queriesChart } from '../lib/teaching';
import { valuationsOf } from '../lib/valuations';
import type { construction } from './construction';

const floodChart = (
  { signature, pairs }: Target,
  waters: Variable<Degree>,
  hypotheses: Hypotheses,
): Chart => ({
  title: 'The flood',
  caption: 'Under water everything is entailed, so only what stands above it can be told apart.',
  view(look) {
    const water = waters.at(look.step) ?? 0;
    const { columns, names } = columnsFor(signature, pairs);
    const val = valuationsOf(hypotheses.layersAt(look.step));
    const bars = columns.flatMap(({ clause, x, width }): Shapes => {
      const held = val(clause);
      const outline = { ...band(0, clause.degree, 'grey', x, width), dashed: true };
      return held > water
        ? [outline, { ...band(water, held, 'good', x, width), fill: 'tint', bold: true }]
        : [outline];
    });
    const label = water === ONE ? 'every cut is inconsistent' : 'inconsistent';
    const flood: Shapes = [
      { ...band(0, water, 'accent'), id: 'water', fill: 'tint' },
      { ...labelAt(label, 'accent', (LEFT + RIGHT) / 2, heightOf(water / 2)), bold: true },
    ];
    return picture(
      look,
      [
        ...degreeAxis([water, ...columns.map(({ clause }) => clause.degree)]),
        ...bars,
        ...(water > 0 ? flood : []),
        ...names,
      ],
      {
        title: `Inconsistent up to ${decimal(water)}`,
        head: ['clause of k', 'degree', 'recovered from h'],
        rows: columns.map(({ clause }) => [
          signature.text(clause),
          decimal(clause.degree),
          val(clause) > water ? decimal(val(clause)) : 'no',
        ]),
      },
      [
        { label: 'clause of k', tone: 'grey', glyph: 'ghost' },
        { label: 'recovered from h', tone: 'good', glyph: 'frame' },
      ],
    );
  },
});

export function drawCharts(
  moves: FollowedInDialogue<typeof construction>,
  classical: Dialogue,
  hard: Target,
): void {
  const { run, transcript } = moves;
  const waters = moves.track({ spoil: () => ONE, sink: ({ water }) => water });
  const hypotheses = new Hypotheses(run, hard);
  moves.on({ learn: hypotheses.show });
  moves.flag('spoil', 'sink');
  run.show(
    floodChart(hard, waters, hypotheses),
    {
      ...queriesChart(classical),
      title: 'Queries without degrees',
      caption: 'One fixed guess is always right.',
    },
    { ...queriesChart(transcript), title: 'Queries with degrees' },
  );
}
