import { expect, it } from 'vitest';
import { loadEntry } from '../../src/catalog';
import { inUnicode } from '../../src/cli/formula';
import { show } from '../../src/library';
import { proofText } from '../../src/library/show';

it('gives every claim with its reason, what it uses, and whether it has evidence', async () => {
  const { argument } = await loadEntry('class-consistent-not-confident');
  const { claims, lemmas, setting } = await show('class-consistent-not-confident');
  expect(setting.map(({ id }) => id)).toEqual(Object.keys(argument.setting));
  expect(claims.map(({ id, why, uses, evidence }) => [id, why.split('\n\n').length, uses, evidence])).toEqual(
    Object.entries(argument.claims).map(([id, claim]) => [
      id,
      claim.why.length,
      claim.uses ?? [],
      'evidence' in claim,
    ]),
  );
  expect(
    lemmas
      .filter(({ cited }) => cited)
      .map(({ id }) => id)
      .sort(),
  ).toEqual(['cofiniteness-is-hard', 'low-pa']);
});

it('leaves no markup in what a terminal shows', async () => {
  expect(JSON.stringify(await proofText('all-re-partial', inUnicode))).not.toMatch(/\$|\\\\|\[\[|%3D/);
});

it('refuses an id that is not in the catalog', () => expect(show('gold-conf')).rejects.toThrow(/gold-conf/));
