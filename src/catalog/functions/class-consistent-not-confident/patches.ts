// The learner's two kinds of guess. A patch is a string of places and values in turn.
import { template, type Machine, type Nat, type Sequence } from '../../../kit/mathematics';
import { listed } from '../../../kit/words';
import { cellOf, inputOf, type FilledCell, type Triangle } from './construction';

export const dataAlone = template('data alone', (data: Sequence) => ({
  name: () => `the data up to ${data.length - 1}`,
  about: `Gives the ${data.length} values read, and is undefined after them.`,
  reading: 'function',
  *compute(x) {
    return x < data.length ? data.at(Number(x)) : undefined;
  },
}));

export function patchAt(patches: Sequence, x: Nat): number | undefined {
  for (let rest = patches; rest.parent; rest = rest.parent.parent!)
    if (rest.parent.last === x) return rest.last;
  return undefined;
}

export const patched = template('patched θ', (e: number, patches: Sequence) => ({
  name: () =>
    `θ patched at ${patches.length > 6 ? `${patches.length / 2} places` : listed(patches.length / 2, (k) => String(patches.at(2 * k)))}`,
  about: `Gives the data at ${patches.length / 2} places, and elsewhere runs θ.`,
  reading: 'function',
  *compute(x, machine) {
    return patchAt(patches, x) ?? (yield* machine.phi(e, x));
  },
}));

/** The patches for each m. Along a diagonal of the triangle m falls, so they are kept until a column changes. */
export class PatchCache {
  /** The rows of each column's blanks. */
  private readonly blanks: (readonly number[])[] = [];
  /** At place m, the patch for the columns left of m. */
  private readonly known: Sequence[];

  constructor(machine: Machine) {
    this.known = [machine.empty];
  }

  /** The data on the blanks left of column m. */
  leftOf(m: number, data: Sequence): Sequence {
    const { known, blanks } = this;
    for (let i = known.length - 1; i < m; i++)
      known.push(known[i].concat(blanks[i].map((row) => inputOf(i, row)).flatMap((x) => [x, data.at(x)])));
    return known[m];
  }

  /** Takes in the triangle's latest stage, which has revealed one cell and filled these. */
  update({ columns, stage }: Triangle, filled: readonly FilledCell[]): void {
    for (const i of [cellOf(stage)[0], ...filled.map(({ column }) => column)]) {
      this.blanks[i] = columns[i].blanks;
      this.known.length = Math.min(this.known.length, i + 1);
    }
  }
}
