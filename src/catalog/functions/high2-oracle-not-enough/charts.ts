import { arrow, box, Diagram, link, lit, Table, upToStep } from '../../../kit/charts';
import type { Followed, Part } from '../../../kit/charts';
import { upTo } from '../../../kit/mathematics';
import { indexName, subscript } from '../../../kit/words';
import { bitsOf, type construction, type DeclaredPrefixes } from './construction';

const SIZE = [100, 64] as const;

const spelled = (bits: readonly number[]): string => bits.join('') || 'ε';

/** Steps 0 to 2: the oracle, the data, and the prefixes above which e can always be forced. */
function prefixes(step: number, alpha: number[], sigma: number[], e: number): Part[] {
  const strip = (y: number, known: string, any: string, some: string): Part[] => [
    box(0, y, 22, 9, known),
    { ...box(22, y, 22, 9, any), dashed: true },
    box(44, y, 22, 9, some),
  ];
  return upToStep(
    [
      [box(0, 0, 66, 12, 'the oracle A: 2-generic, with A″ ≥ K″')],
      [
        box(0, 52, 66, 12, 'the data: σ, and then anything'),
        box(76, 24, 24, 16, `M can be led\nback to ${indexName(e)}`),
        arrow(66, 6, 88, 24),
        arrow(66, 58, 88, 40),
      ],
      [
        ...strip(20, `α = ${spelled(alpha)}`, 'any β', 'some γ'),
        ...strip(35, `σ = ${spelled(sigma)}`, 'any τ', 'some η'),
        { ...arrow(11, 12, 11, 20, 'begins'), id: 'A begins' },
        { ...arrow(11, 52, 11, 44, 'begins'), id: 'f begins' },
        arrow(66, 24.5, 76, 29),
        arrow(66, 39.5, 76, 35),
      ],
    ],
    step,
  );
}

/** The γ found above one β for f₀ and for f₁, and whether the oracle goes on with each. */
type Prepared = readonly { gamma: number[]; met: boolean }[];

interface OracleTree {
  depth: number;
  /** By β, spelled out. */
  served: ReadonlyMap<string, Prepared>;
  current?: string;
  /** The oracle's bits after α, once the argument has come to them. */
  path?: string;
}

/** The strings β above α, each with its two γ. */
function oracleTree({ depth, served, current, path }: OracleTree): Part[] {
  const [width, height] = SIZE;
  const pitch = (width - 12) / depth;
  const left = (level: number) => (level === 0 ? 0 : 12 + (level - 1) * pitch + 3);
  const right = (level: number) => (level === 0 ? 8 : 12 + level * pitch - 1);
  const centre = (level: number, k: number) => ((k + 0.5) * height) / 2 ** level;
  const tall = Math.min(7, height / 2 ** depth - 0.6);
  const nodes = upTo(depth).flatMap((parent) =>
    upTo(2 ** (parent + 1)).flatMap((k): Part[] => {
      const level = parent + 1;
      const beta = spelled(bitsOf(k, level));
      const found = served.get(beta) ?? [];
      const onPath = path?.startsWith(beta);
      const gammas = found.map(({ gamma, met }) => spelled(gamma) + (onPath && met ? '✓' : ''));
      const label = found.length > 0 ? `${beta}: γ = ${gammas.join(', ')}` : beta;
      const node = box(left(level), centre(level, k) - tall / 2, right(level) - left(level), tall, label);
      const edge = link(right(parent), centre(parent, k >> 1), left(level), centre(level, k));
      if (onPath) return [lit(edge), { ...lit(node), ink: found.some(({ met }) => met) ? 'good' : 'bad' }];
      return [
        edge,
        beta === current ? lit(node) : found.length > 0 ? node : { ...node, ink: 'grey', dashed: true },
      ];
    }),
  );
  return [box(0, height / 2 - 3.5, 8, 7, 'α'), ...nodes];
}

export function drawCharts(
  moves: Followed<typeof construction>,
  { index: e, alpha, sigma, depth }: DeclaredPrefixes,
): void {
  const { run } = moves;
  const diagram = new Diagram(run);
  const cells = new Table(run);
  const served = new Map<string, Prepared>();
  let searched: number[] | undefined;
  moves.on({
    oracle: () => diagram.draw(prefixes(0, alpha, sigma, e)),
    data: () => diagram.draw(prefixes(1, alpha, sigma, e)),
    prefixes() {
      diagram.draw(prefixes(2, alpha, sigma, e));
      for (const side of [0, 1]) {
        for (const [x, bit] of sigma.entries()) cells.write(x, 2 * side, bit);
        cells.write(sigma.length, 2 * side, side, 'ink', 'frame');
      }
    },
    search({ beta }) {
      // A search may go on for ever, and its picture stays the same.
      if (beta !== searched) diagram.draw(oracleTree({ depth, served, current: spelled(beta) }));
      searched = beta;
    },
    extend({ beta, side, gamma, eta, from, met }) {
      const current = spelled(beta);
      const last = from + eta.length - 1;
      for (const [k, bit] of eta.entries()) cells.write(from + k, 2 * side, bit);
      cells.write(last, 2 * side, eta.at(-1)!, e, 'solid');
      cells.write(last, 2 * side + 1, current, 'grey');
      served.set(current, [...(served.get(current) ?? []), { gamma, met }]);
      diagram.draw(oracleTree({ depth, served, current }));
      if (side === 0) run.flag();
    },
    meet: ({ path }) => diagram.draw(oracleTree({ depth, served, path })),
  });
  moves.flag('oracle', 'data', 'prefixes', 'meet', 'fails');
  run.featured.add(e);
  run.show(
    {
      title: 'A way back to e for every oracle string',
      caption: 'A box holds β, then its γ for f₀ and f₁. Green ✓: the oracle goes on with γ. Red: it dodges.',
      view: diagram.view(...SIZE),
    },
    {
      title: 'The two functions',
      caption:
        'They are built without knowing A. At a coloured value M says e, for the oracle string named beside it.',
      view: cells.view({
        rows: { head: 0, tail: 15 },
        columns: { head: 4 },
        rowAxis: 'x',
        columnLabel: (k) => (k % 2 ? 'for β' : `f${subscript(k / 2)}`),
      }),
    },
  );
}
