import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  differenceAmongAll,
  differenceAmongLeast,
  possibility,
} from '../../../src/catalog/possibilistic/lib/distributions';
import { layersOf } from '../../../src/catalog/possibilistic/lib/horn';
import { forAll } from '../../support/runs';
import { drained, penalties, targetFrom, theories, theoryText } from '../../support/theories';

it('finds a world that tells two theories apart just when there is one, by either route', async () => {
  const outcomes = new Set();
  await forAll(
    fc.tuple(theories({ atoms: 4, digits: 1 }), fc.nat(6)),
    ([theory, dropped]) => {
      const { pairs, layers, signature } = targetFrom(theoryText(theory));
      const fewer = layersOf(pairs.toSpliced(dropped % pairs.length, 1));
      const same =
        String(penalties(theory)) === String(penalties(theory.toSpliced(dropped % pairs.length, 1)));
      outcomes.add(same);
      for (const search of [differenceAmongAll, differenceAmongLeast])
        for (const [a, b] of [
          [layers, fewer],
          [fewer, layers],
        ]) {
          const world = drained(search(a, b, signature.all)).result;
          expect(world === undefined).toBe(same);
          if (!same) expect(possibility(a, world)).not.toBe(possibility(b, world));
        }
    },
    300,
  );
  expect(outcomes.size).toBe(2);
});
