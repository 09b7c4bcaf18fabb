import type { Ink, Shape } from '../../../kit/charts';

const CASES = {
  cofinite: ['W is cofinite', 'finitely many holes:\nf is in the class', 'N’s index is right'],
  coinfinite: ['W is coinfinite', 'no program extends θ:\nf is not recursive', 'N’s index is wrong'],
};

export type Side = keyof typeof CASES;

const ROWS = [
  [0, 14],
  [22, 26],
  [56, 14],
];

/** The two ways in which a confident N ends on a low completion f of θ, on 100 × 100 units. */
export function argument(side: Side | undefined): Shape<Ink>[] {
  const branches = Object.entries(CASES).flatMap(([name, labels], k) => {
    const [x, ink] = [52 * k, name === side ? 'accent' : 'grey'] as const;
    return ROWS.flatMap(([y, height], row): Shape<Ink>[] => [
      {
        shape: 'box',
        x,
        y,
        width: 48,
        height,
        label: labels[row],
        ink,
        fill: name === side ? 'tint' : undefined,
      },
      {
        shape: 'arrow',
        points: [
          [x + 24, y + height],
          [x + 24, y + height + 8],
        ],
        ink,
      },
    ]);
  });
  const label = 'K′ finds and checks the index, and so\ndecides cofiniteness: impossible';
  return [...branches, { shape: 'box', x: 0, y: 78, width: 100, height: 22, label, ink: 'bad' }];
}
