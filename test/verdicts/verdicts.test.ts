// A quick sample of `npm run verdicts`.
import { expect, it } from 'vitest';
import { FAMILIES, trial } from './trial';

it.each(FAMILIES)('$entry says nothing false on $name', async (family) => {
  for (const seed of [1, 2]) {
    const { faults, verdicts, link } = await trial(family, seed);
    expect(faults, link).toEqual([]);
    expect(verdicts).not.toHaveLength(0);
  }
});
