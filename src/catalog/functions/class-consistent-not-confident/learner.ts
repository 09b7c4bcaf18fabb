import { template } from '../../../kit/mathematics';
import type { LearnerState, Machine, Nat, Sequence, Work } from '../../../kit/mathematics';
import { listed } from '../../../kit/words';
import { cellOf, inputOf, theta, Triangle, type Move, type Write } from './triangle';

const dataAlone = template('data alone', (data: Sequence) => ({
  name: () => `only f[${data.length - 1}]`,
  about: `Gives the ${data.length} values read, and is undefined after them.`,
  reading: 'function',
  *compute(x) {
    return x < data.length ? data.at(Number(x)) : undefined;
  },
}));

/** `patches` holds places and values in turn. */
export function patchAt(patches: Sequence, x: Nat): number | undefined {
  for (let rest = patches; rest.parent; rest = rest.parent.parent!)
    if (rest.parent.last === x) return rest.last;
  return undefined;
}

const patched = template('patched θ', (e: number, patches: Sequence) => ({
  name: () =>
    patches.length > 6
      ? `θ + ${patches.length / 2} patches`
      : `θ[${listed(patches.length / 2, (k) => `${patches.at(2 * k)}↦${patches.at(2 * k + 1)}`, 8, ' ')}]`,
  about: `Gives the data at ${patches.length / 2} places, and elsewhere runs θ.`,
  reading: 'function',
  *compute(x, machine) {
    return patchAt(patches, x) ?? (yield* machine.phi(e, x));
  },
}));

/** On f[n], runs stage n + 1 and patches the blanks to the left of the least marker that moves. */
export class PatchingMind implements LearnerState {
  triangle!: Triangle;
  /** What the latest stage did, and the patches of the latest guess, unless it is the data alone. */
  latest!: { writes: Write[]; moves: Move[]; patches: Sequence | undefined };
  private data: Sequence;
  private theta!: number;
  /** Each column's blanks as they were at stage n. */
  private readonly blanks: (readonly number[])[] = [];
  /** The patch for the columns below i. Along a diagonal the least mover falls, so these are used again. */
  private readonly below: Sequence[];

  constructor(
    private readonly machine: Machine,
    private readonly pace: number,
  ) {
    this.data = machine.empty;
    this.below = [machine.empty];
  }

  *next(datum: number): Work<number> {
    const { machine } = this;
    this.data = this.data.append(datum);
    if (this.data.length === 1) {
      this.triangle = new Triangle(machine, datum, this.pace);
      this.theta = machine.claim(theta(datum, this.pace));
    }
    const { writes, moves } = yield* this.triangle.advance();
    const patches = moves.length > 0 ? this.patchBelow(moves[0].column) : undefined;
    for (const i of [cellOf(this.triangle.stage)[0], ...writes.map((write) => write.column)]) {
      this.blanks[i] = this.triangle.columns[i].blanks;
      this.below.length = Math.min(this.below.length, i + 1);
    }
    this.latest = { writes, moves, patches };
    if (!patches) return machine.claim(dataAlone(this.data));
    return patches.length === 0 ? this.theta : machine.claim(patched(this.theta, patches));
  }

  private patchBelow(mover: number): Sequence {
    const { below, blanks, data } = this;
    for (let i = below.length - 1; i < mover; i++)
      below.push(below[i].concat(blanks[i].map((row) => inputOf(i, row)).flatMap((x) => [x, data.at(x)])));
    return below[mover];
  }
}
