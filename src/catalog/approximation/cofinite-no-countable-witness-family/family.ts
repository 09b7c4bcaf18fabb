import type { Parameter } from '../../../kit/entry';
import { PeriodicSet, unpair } from '../../../kit/mathematics';
import { InputError, within } from '../../../kit/parsing';
import { slug } from '../../../kit/words';
import { infiniteSet } from '../lib/duels/parameters';
import type { WitnessFamily } from './adversary';

const MOST_LISTED = 100;
const PROGRESSIONS = 'all progressions';

/** ℕ, 2ℕ, 2ℕ + 1, 3ℕ, 3ℕ + 1, …. */
const progressions: WitnessFamily = {
  size: Infinity,
  at(i) {
    const [rest, residue] = unpair(i);
    return PeriodicSet.progression(residue, rest + residue + 1);
  },
};

export const family: Parameter<WitnessFamily> = {
  label: 'Family of witness sets',
  help: 'Infinite sets with semicolons between them, such as `evens; 3N + 1`, or `all progressions`.',
  editor: 'line',
  options: [{ name: PROGRESSIONS }, { name: 'evens; odds' }],
  parse(source) {
    if (slug(source) === slug(PROGRESSIONS)) return progressions;
    const items = [...source.matchAll(/(?:\{[^}]*\}|[^;\n])+/g)].filter(([item]) => item.trim() !== '');
    if (items.length === 0 || items.length > MOST_LISTED)
      throw new InputError(`Give from 1 to ${MOST_LISTED} sets.`, 0, source.length);
    const sets = items.map(({ 0: item, index }) => within(index, () => infiniteSet(item)));
    return { size: sets.length, at: (i) => sets[i] };
  },
};
