import fc from 'fast-check';
import { expect, it } from 'vitest';
import { upTo } from '../../../src/core/numbers';
import { erraticLearners, guessesOf, unshownBelow } from '../../support/approximation';
import { dataOf, findingsOf, forAll, runOf, stepsOf } from '../../support/runs';

const ID = 'cofinite-not-approx';

/** Steps (a) and (b) of the proof, given what the learner guessed after each datum. */
function literally({ target, witness }, guesses) {
  const text = [];
  const unshown = () => upTo(200).filter((x) => target.has(x) && !text.includes(x));
  while (text.length < guesses.length) {
    const w = unshown().find((x) => witness.has(x));
    do text.push(unshown().find((x) => x !== w));
    while (guesses[text.length - 1]?.has(w));
    text.push(...unshown().filter((x) => x <= w));
  }
  return text.slice(0, guesses.length);
}

it('delays each multiple of three against the cofinite learner', async () => {
  expect(dataOf(await runOf(ID, { stages: 11 }))).toEqual([0, 1, 2, 4, 3, 5, 7, 6, 8, 10, 9]);
});

it('builds the text of the proof', () =>
  forAll(
    fc.tuple(
      erraticLearners,
      fc.array(fc.nat(20), { maxLength: 4 }),
      fc.integer({ min: 1, max: 7 }),
      fc.nat(9),
    ),
    async ([opponent, holes, step, first]) => {
      const values = { opponent, target: `N - {${holes}}`, witness: `${step}N + ${first}` };
      const session = await runOf(ID, { ...values, stages: 40 });
      expect(dataOf(session)).toEqual(literally(session.values, guessesOf(session)));
    },
  ));

it.each([
  ['multiples of three', 'rising'],
  ['patience does not help', 'rising'],
  ['stuck', 'stuck'],
])('bears out the prediction for "%s"', async (preset, course) => {
  const session = await runOf(ID, { preset, stages: 300 });
  const { target, witness } = session.values;
  const kept = unshownBelow(session, 200).filter((x) => target.has(x));
  expect(kept).toEqual(course === 'stuck' ? [12] : []);
  const isWrongOnV = (guess) =>
    upTo(400).some((x) => witness.has(x) && guess.has(x) !== (target.has(x) && !kept.includes(x)));
  expect(guessesOf(session).slice(250).some(isWrongOnV)).toBe(true);
  expect(findingsOf(session)).toMatchObject({
    case: { course },
    'M: Approx': { status: 'unsettled' },
    omissions: { status: 'exact' },
  });
});

it('owns up when a slow guess has fooled it, and is not fooled with more patience', async () => {
  const [hasty, patient] = await Promise.all(
    ['100', '2000'].map((patience) => runOf(ID, { preset: 'a hasty adversary', patience })),
  );
  const [{ guess, w }] = stepsOf(hasty, 'caught');
  expect(hasty.run.machine.exact(guess).has(w)).toBe(true);
  expect(findingsOf(hasty).omissions.status).toBe('refuted');
  expect(unshownBelow(patient, 100)).toEqual([3]);
  expect(findingsOf(patient).omissions).toBeUndefined();
  expect(findingsOf(patient).case.course).toBe('stuck');
});

it('refuses sets for which the proof makes no sense', async () => {
  await expect(runOf(ID, { target: 'evens' })).rejects.toThrow(/cofinite/);
  await expect(runOf(ID, { witness: '{1, 2}' })).rejects.toThrow(/infinite/);
});

it('names no case before the text has come to the withheld number', async () => {
  const values = { target: 'N - {4, 9}', witness: '50N + 49' };
  const [early, later] = await Promise.all([19, 400].map((stages) => runOf(ID, { ...values, stages })));
  expect(Math.max(...dataOf(early))).toBeLessThan(48);
  expect(stepsOf(later, 'caught').map(({ w }) => w)).toEqual(upTo(8).map((k) => 50 * k + 49));
  expect(findingsOf(early)).toMatchObject({ case: { course: 'early' }, 'M: Approx': { status: 'unknown' } });
  expect(findingsOf(later)).toMatchObject({
    case: { course: 'rising' },
    'M: Approx': { status: 'unsettled' },
  });
});

it('judges a stuck learner on the set that the text is for', async () => {
  const session = await runOf(ID, { preset: 'stuck', target: 'N - {4, 9}' });
  expect(unshownBelow(session, 100)).toEqual([4, 9, 12]);
  // The last guess is L itself, so it is wrong only for L − {12}.
  expect(guessesOf(session).at(-1).exceptions).toEqual([4, 9]);
  expect(findingsOf(session)['M: Approx'].status).toBe('unsettled');
});

it('keeps one hasty verdict on record, however many sound ones follow', async () => {
  const opponent = 'def learner(data):\n    return 0 if len(data) == 1 else finite(data)';
  const session = await runOf(ID, { opponent, stages: 300 });
  const { omissions, case: course } = findingsOf(session);
  expect([omissions.status, session.run.stageOf(omissions.witness)]).toEqual(['refuted', 0]);
  expect(stepsOf(session, 'caught').filter(({ guess }) => guess === 0)).toMatchObject([{ stage: 0 }]);
  expect(course.course).toBe('rising');
});
