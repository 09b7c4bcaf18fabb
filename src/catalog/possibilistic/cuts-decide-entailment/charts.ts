import type { Chart, Variable } from '../../../kit/charts';
import { upTo } from '../../../kit/mathematics';
import { listed, plural, shortened } from '../../../kit/words';
import { picture, type Shapes } from '../lib/degree-axis';
import { decimal, ONE, type Degree } from '../lib/degrees';
import { possibility } from '../lib/distributions';
import { closure, cut, isSubset, type Layers, type Pair } from '../lib/horn';
import type { Hypotheses } from '../lib/hypotheses';
import type { Target } from '../lib/target';

const MOST_ROWS = 10;
const MOST_LISTED = 40;
const MOST_ACROSS = 3;
const MOST_WORLDS = 64;

/** The layers from the top, with the current cut framed. `cuts` holds its degree. */
export const layersChart = ({ signature, layers }: Target, query: Pair, cuts: Variable<Degree>): Chart => ({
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
      const more = layer.clauses.length - shown.length;
      return [
        {
          shape: 'label',
          ink: inside ? 'ink' : 'grey',
          x: 9,
          y: y + pitch / 2,
          anchor: 'end',
          label: decimal(layer.degree),
        },
        ...shown.map((clause, i) => ({
          shape: 'box' as const,
          ...(inside && isSubset(clause.body, reached)
            ? { ink: 'accent' as const, fill: 'tint' as const }
            : { ink: 'grey' as const }),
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
          shape: 'label',
          ink: decisive ? 'good' : known === before ? 'grey' : 'ink',
          bold: decisive,
          x: 77,
          y: y + pitch / 2,
          anchor: 'start',
          within: [23, pitch],
          label: newsAt(layer.degree),
        },
      ];
    });
    const from = signature.namesOf(query.body).join(', ');
    const heading = from ? `new from ${from}` : 'newly true';
    shapes.push(
      { shape: 'label', ink: 'grey', x: 9, y: 4, anchor: 'end', label: 'degree' },
      {
        shape: 'label',
        ink: 'grey',
        x: 77,
        y: 4,
        anchor: 'start',
        within: [23, 9],
        label: heading,
      },
    );
    if (higher > 0)
      shapes.push({ shape: 'label', ink: 'grey', x: 43, y: 13.5, label: plural(higher, 'higher layer') });
    if (lower > 0)
      shapes.push({ shape: 'label', ink: 'grey', x: 43, y: 96, label: plural(lower, 'lower layer') });
    if (inCut > 0)
      shapes.push(
        {
          shape: 'box',
          ink: 'warn',
          bold: true,
          x: 11,
          y: 10,
          width: 63.5,
          height: top - 10 + (inCut - first) * pitch,
        },
        { shape: 'label', ink: 'warn', bold: true, x: 43, y: 4, label: `the cut at ${decimal(degree)}` },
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

export const worldsChart = ({ signature, layers }: Target, hypotheses: Hypotheses): Chart => ({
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
