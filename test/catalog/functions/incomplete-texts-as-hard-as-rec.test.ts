import fc from 'fast-check';
import { expect, it } from 'vitest';
import { learner as support } from '../../../src/catalog/functions/finite-support-from-incomplete-texts/learner';
import { learner } from '../../../src/catalog/functions/incomplete-texts-as-hard-as-rec/learner';
import { asLearner } from '../../../src/kit/mathematics';
import { namesAlong } from '../../support/names-along';
import {
  dataOf,
  findingsOf,
  forAll,
  outputsOf,
  recurringOf,
  runOf,
  stepsOf,
  valuesOf,
} from '../../support/runs';

const ID = 'incomplete-texts-as-hard-as-rec';
const values = fc.array(fc.nat(5), { minLength: 1, maxLength: 5 });

it('learns any target consistently through its twin, while M never sees the first value', () =>
  forAll(
    fc.tuple(values, values),
    async ([opening, cycle]) => {
      const [session, other] = await Promise.all(
        [7, 8].map((first) => runOf(ID, { target: `${first}, ${opening}, (${cycle})*`, stages: 30 })),
      );
      const [outputs, f] = [outputsOf(session), dataOf(session)];
      expect(outputsOf(session, 'opponent')).toEqual(outputsOf(other, 'opponent'));
      outputs.forEach((e, n) => expect(valuesOf(session, e, n + 1)).toEqual(f.slice(0, n + 1)));
      expect(recurringOf(session).map((e) => valuesOf(session, e, 30))).toEqual([f]);
    },
    12,
  ));

it('turns an inconsistency into a self-describing function with the pairs that M saw', async () => {
  const session = await runOf(ID, { preset: 'a trusting learner' });
  const { status } = findingsOf(session).M;
  const [{ e }] = stepsOf(session, 'blame');
  expect([status, valuesOf(session, e, 5)]).toEqual(['refuted', [e, 1, 4, 0, 0]]);
});

it('has no recurring output when M has none', async () => {
  expect(recurringOf(await runOf(ID, { preset: 'consistent is not enough' }))).toEqual([]);
});

it('composes with the learner of Example 64', () => {
  const composed = asLearner('composed', learner, asLearner('support', support));
  expect(namesAlong(composed, [7, 0, 3, 0]).at(-1)).toBe('zeros with 3 at 2 with 7 at 0');
});

it('passes on every pair but the first', async () => {
  const session = await runOf(ID, { opponent: 'tables', stages: 30 });
  expect(valuesOf(session, outputsOf(session, 'opponent').at(-1), 30)).toEqual(dataOf(session).with(0, 0));
});

it('blames M for a guess that is undefined on a pair', async () => {
  const values = {
    target: 'x',
    shelf: 'gappy = None if x == 40 else x',
    opponent: 'def learner(data): return 0',
  };
  const session = await runOf(ID, values);
  expect(valuesOf(session, outputsOf(session).at(-1), 41).slice(39)).toEqual([39, null]);
  expect(findingsOf(session)).toMatchObject({
    M: { status: 'refuted' },
    consistent: { status: 'refuted', because: expect.any(String) },
  });
});
