import type { Chart, Followed, Variable } from '../../../kit/charts';
import { upTo } from '../../../kit/mathematics';
import { listed, plural, shortened } from '../../../kit/words';
import { decimal, ONE, type Degree } from '../lib/degrees';
import { possibility } from '../lib/distributions';
import { labelAt, picture, type Shapes } from '../lib/drawing/degree-axis';
import { Hypotheses } from '../lib/drawing/hypotheses';
import { closure, cut, isSubset, type Layers, type WeightedClause } from '../lib/horn';
import type { Target } from '../lib/target';
import type { construction } from './construction';

const MOST_ROWS = 10;
const MOST_LISTED = 40;
const MOST_ACROSS = 3;
const MOST_WORLDS = 64;

/** The layers from the top, with the current cut framed. `cuts` holds its degree. */
const layersChart = (
  { signature, layers }: Target,
  query: WeightedClause,
  cuts: Variable<Degree>,
): Chart => ({
  title: 'The theory in layers',
  caption: 'A cut is all the layers down to some degree. Coloured clauses fire in it.',
  view(look) {
    const degree = cuts.at(look.step) ?? Infinity;
    const inCut = cut(layers, degree).length;
    const first = Math.max(0, Math.min(inCut + 1, layers.length) - MOST_ROWS);
    const rows = layers.toReversed().slice(first, first + MOST_ROWS);
    const [higher, lower] = [first, layers.length - first - rows.length];
    // Layers that are left out are counted, in a line above or below the rest.
    const [top, foot] = [higher > 0 ? 16 : 10, lower > 0 ? 92 : 98];
    const pitch = (foot - top) / Math.max(4, rows.length);
    const reachAt = (lowest: Degree) => closure(cut(layers, lowest), query.body);
    const reached = reachAt(degree);
    const newsAt = (lowest: Degree) =>
      lowest < degree
        ? ''
        : signature.namesOf(reachAt(lowest) & ~reachAt(lowest + 1)).join(', ') || 'nothing';
    const shapes = rows.flatMap((layer, row): Shapes => {
      const y = top + row * pitch;
      const inside = layer.degree >= degree;
      const shown = layer.clauses.slice(0, MOST_ACROSS);
      const width = 62 / Math.max(2, shown.length);
      const [known, before] = [reachAt(layer.degree), reachAt(layer.degree + 1)];
      const decisive = isSubset(query.heads, known) && !isSubset(query.heads, before);
      const newsInk = decisive ? 'good' : known === before ? 'grey' : 'ink';
      const more = layer.clauses.length - shown.length;
      return [
        labelAt(decimal(layer.degree), inside ? 'ink' : 'grey', 9, y + pitch / 2, 'end'),
        ...shown.map((clause, i): Shapes[number] => ({
          shape: 'box',
          id: `clause ${layer.degree} ${i}`,
          ...(inside && isSubset(clause.body, reached) ? { ink: 'accent', fill: 'tint' } : { ink: 'grey' }),
          dashed: !inside,
          x: 12.5 + i * width,
          y: y + pitch * 0.18,
          width: width - 1.5,
          height: pitch * 0.64,
          label:
            more > 0 && i === shown.length - 1
              ? `and ${more + 1} more`
              : shortened(signature.text(clause), 60),
        })),
        {
          ...labelAt(newsAt(layer.degree), newsInk, 77, y + pitch / 2, 'start'),
          id: `news ${layer.degree}`,
          bold: decisive,
          within: [23, pitch],
        },
      ];
    });
    const from = signature.namesOf(query.body).join(', ');
    const heading = from ? `new from ${from}` : 'newly true';
    shapes.push(labelAt('degree', 'grey', 9, 4, 'end'));
    shapes.push({ ...labelAt(heading, 'grey', 77, 4, 'start'), within: [23, 9] });
    if (higher > 0) shapes.push(labelAt(plural(higher, 'higher layer'), 'grey', 43, 13.5));
    if (lower > 0) shapes.push(labelAt(plural(lower, 'lower layer'), 'grey', 43, 96));
    const height = top - 10 + (inCut - first) * pitch;
    if (inCut > 0)
      shapes.push(
        { shape: 'box', id: 'cut', ink: 'warn', bold: true, x: 11, y: 10, width: 63.5, height },
        { ...labelAt(`the cut at ${decimal(degree)}`, 'warn', 43, 4), bold: true },
      );
    return picture(look, shapes, {
      head: ['degree', 'clauses', 'in the cut', heading],
      rows: [
        ...(higher > 0 ? [[plural(higher, 'higher layer'), '', 'yes', '']] : []),
        ...rows.map(({ degree: own, clauses }) => [
          decimal(own),
          listed(clauses.length, (i) => signature.text(clauses[i]), MOST_LISTED),
          own < degree ? 'no' : 'yes',
          newsAt(own),
        ]),
        ...(lower > 0 ? [[plural(lower, 'lower layer'), '', 'no', '']] : []),
      ],
    });
  },
});

const worldsChart = ({ signature, layers }: Target, hypotheses: Hypotheses): Chart => ({
  title: 'The possibility of each world',
  caption: `The worlds in order of possibility, at most ${MOST_WORLDS} of them. Each layer added pushes the union down towards the target.`,
  view(look) {
    const worlds = upTo(Math.min(MOST_WORLDS, 2 ** signature.names.length))
      .map((i) => ({ world: BigInt(2 * i), value: possibility(layers, BigInt(2 * i)) }))
      .sort((a, b) => b.value - a.value);
    const points = (theory: Layers) => {
      // No world shown can break a clause whose body has a later atom.
      const near = theory.map(({ degree, clauses }) => ({
        degree,
        clauses: clauses.filter(({ body }) => body < 2 * MOST_WORLDS),
      }));
      return worlds.map(({ world }, i) => {
        const y = possibility(near, world) / ONE;
        return { x: i + 1, y, low: y, high: y };
      });
    };
    return {
      kind: 'plot',
      x: { label: 'world', from: 0, to: worlds.length },
      y: { label: 'possibility', from: 0, to: 1, fractional: true },
      lines: [
        { label: 'target', paint: look.paint('grey'), stroke: 'step', points: points(layers) },
        {
          label: 'union',
          paint: look.paint('accent'),
          stroke: 'dots',
          points: points(hypotheses.layersAt(look.step)),
        },
      ],
    };
  },
});

export function drawCharts(
  moves: Followed<typeof construction>,
  target: Target,
  query: WeightedClause,
): void {
  const { run } = moves;
  const cuts = moves.track({
    lower: ({ level }) => level,
    decide: () => query.degree,
    label: ({ level }) => level,
  });
  const hypotheses = new Hypotheses(run, target);
  moves.on({ label: (fields) => hypotheses.show(fields, fields.level), compared: hypotheses.show });
  moves.flag('lower', 'decide');
  run.show(
    layersChart(target, query, cuts),
    { ...hypotheses.chart(), title: 'The theory put together again' },
    worldsChart(target, hypotheses),
  );
}
