import { numberOfBits, readAlong, template } from '../../../kit/mathematics';
import type { Machine, OnText, Sequence, Work } from '../../../kit/mathematics';
import { openingReader } from '../lib/opening-reader';

/** Waits for a level at which all extensions of the stem that W_e has not forbidden agree on the next bit. */
export function* nextBit(machine: Machine, e: number, stem: string): Work<string> {
  for (let level = stem.length + 1, steps = 4; ; level++, steps *= 4) {
    const found = new Set<string>();
    for (const open = [stem]; open.length > 0 && found.size < 2; yield) {
      const bits = open.pop()!;
      if (found.has(bits[stem.length])) continue;
      // Asking about each string is quick, where listing W_e up to its code would take exponential time.
      if ((yield* machine.phi(e, numberOfBits(bits), steps)) !== undefined) continue;
      if (bits.length === level) found.add(bits[stem.length]);
      else open.push(`${bits}1`, `${bits}0`);
    }
    if (found.size === 1) return [...found][0];
  }
}

/** The BC learner's conjecture on 0^e 1 τ. It copies the data, and goes on for as long as the tree forces each next bit. */
export const onlyPath = template('only path', (e: number, data: Sequence) => {
  const path = () =>
    data
      .items()
      .slice(e + 1)
      .map((value) => Math.min(value, 1))
      .join('');
  return {
    name: () => `the path through ${path() || 'ε'}`,
    about: 'Copies the data, and then waits until the tree leaves only one way on.',
    reading: 'function',
    *enumerate(ledger, machine) {
      ledger.startWith(data);
      yield data.length;
      for (let stem = path(); ;) {
        const bit = yield* nextBit(machine, e, stem);
        ledger.write(ledger.size, Number(bit));
        stem += bit;
      }
    },
  };
});

export const learner = (given: OnText) =>
  readAlong(given, openingReader('path follower', onlyPath), 'learnable');
