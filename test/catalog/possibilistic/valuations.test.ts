import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ONE } from '../../../src/catalog/possibilistic/lib/degrees';
import { BOTTOM, entails, membersOf } from '../../../src/catalog/possibilistic/lib/horn';
import { randomTheory } from '../../../src/catalog/possibilistic/lib/theories';
import { forAll } from '../../support/runs';
import { targetFrom } from '../../support/theories';

it('gives each clause the highest degree whose cut entails it, past 32 and 64 atoms too', () =>
  forAll(
    fc.tuple(fc.constantFrom(5, 33, 70), fc.nat(1000)),
    ([atoms, seed]) => {
      const { signature, pairs, layers, val } = targetFrom(randomTheory(atoms, 3 * atoms, 1, seed));
      const degrees = [ONE, ...layers.map(({ degree }) => degree).reverse()];
      const clauses = [2, 4, 9].flatMap((n) => {
        const body = pairs.slice(0, n).reduce((all, pair) => all | pair.body, 0n);
        return membersOf(signature.all | BOTTOM).map((heads) => ({ body, heads }));
      });
      expect(clauses.map(val)).toEqual(
        clauses.map((clause) => degrees.find((degree) => entails(layers, clause, degree)) ?? 0),
      );
    },
    15,
  ));
