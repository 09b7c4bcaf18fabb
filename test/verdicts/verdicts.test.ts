// A quick sample of `npm run verdicts`.
import { expect, it } from 'vitest';
import { ENTRIES } from '../../src/catalog';
import { FAMILIES, trial } from './trial';

it.each(FAMILIES)('$entry says nothing false on $name', async (family) => {
  for (const seed of [1, 2]) {
    const { faults, verdicts, link } = await trial(family, seed);
    expect(faults, link).toEqual([]);
    expect(verdicts).not.toHaveLength(0);
  }
});

it('has a family for every entry', () => {
  expect(ENTRIES.map(({ id }) => id).filter((id) => FAMILIES.every(({ entry }) => entry !== id))).toEqual([]);
});
