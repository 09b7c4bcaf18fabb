import { END_OF_STAGE, pad, smn, step, template, unpairNat, upTo } from '../../../kit/mathematics';
import type { Nat, Work, Workspace } from '../../../kit/mathematics';

/** The places of the program p and the transformation f on the shelf. */
const [P, F] = [0, 1];
export const PLACES = 7;
export const FIXED_POINTS = 3;

/** On ⟨u, x⟩, runs program φ_u(u) on x. So d(u) = smn(diagonal, u) is an index of φ_{φ_u(u)}, whether or not φ_u(u) halts. */
const diagonal = template('diagonal', () => ({
  name: () => 'D',
  about: 'On ⟨u, x⟩, runs program u on u, and then the program with that index on x.',
  *compute(z, machine) {
    const [u, x] = unpairNat(z);
    return yield* machine.phi((yield* machine.phi(u, u))!, x);
  },
}));

/** u ↦ f(d(u)) */
const afterDiagonal = template('after diagonal', (f: number) => ({
  name: () => 'f∘d',
  about: `On u, makes the index d(u) = smn(D, u) and runs program ${f} on it.`,
  compute: (u, machine) => machine.phi(f, machine.claim(smn(machine.claim(diagonal()), u))),
}));

/** Each value of a program gets that many steps. */
export function* construction({ machine }: Workspace, steps: number) {
  function* valuesOf(index: number): Work<(Nat | undefined)[]> {
    const values = [];
    for (const x of upTo(PLACES)) values.push(yield* machine.phi(index, x, steps));
    return values;
  }

  let index = P;
  for (const a of [0, 1, 2]) {
    index = machine.claim(smn(P, a));
    yield step('smn', { a, index, values: yield* valuesOf(index) });
    yield END_OF_STAGE;
  }
  const padded = machine.claim(pad(index, 0));
  yield step('pad', { e: index, padded, values: yield* valuesOf(padded) });
  yield END_OF_STAGE;

  const D = machine.claim(diagonal());
  yield step('diagonal', { index: D });
  let isTotal = true;
  let v = machine.claim(afterDiagonal(F));
  for (const k of upTo(FIXED_POINTS)) {
    if (k > 0) v = machine.claim(pad(v, 0));
    yield step('compose', { v });
    const e = machine.claim(smn(D, v));
    yield step('fix', { v, e, k });
    const image = yield* machine.phi(F, e, steps);
    isTotal &&= image !== undefined;
    yield step('image', { v, e, image });
    for (const x of upTo(PLACES)) {
      const left = yield* machine.phi(e, x, steps);
      const right = image === undefined ? undefined : yield* machine.phi(image, x, steps);
      yield step('run', { e, image, x, left, right });
    }
    yield END_OF_STAGE;
  }
  return isTotal
    ? 'That makes three fixed points. Padding $v$ again would give as many more as you like.'
    : 'These are fixed points if $f$ answers on them. Give it more steps, or make it total.';
}
