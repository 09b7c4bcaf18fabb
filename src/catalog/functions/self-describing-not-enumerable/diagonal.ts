import { pairNat, successor, template } from '../../../kit/mathematics';

/** Its own index at 0, and f_x(x + 1) + 1 at x + 1, where f_i(x) is program `family` on ⟨i, x⟩. */
export const shiftedDiagonal = template('shifted diagonal', (family: number) => ({
  name: () => 'the diagonal',
  about: 'Gives its own index at 0. At x + 1 it gives one more than member x of the family does.',
  reading: 'function',
  *compute(x, machine, self) {
    if (x === 0) return self;
    const row = typeof x === 'number' ? x - 1 : x - 1n;
    return successor((yield* machine.phi(family, pairNat(row, x)))!);
  },
}));
