import { expect, it } from 'vitest';
import { dataOf, findingsOf, runOf, stepsOf } from '../../support/runs';

const GAME = 'by hand\nN\ncontent\nN 16 times';

it.each([
  ['cofinite-not-approx', [0, 1, 2, 3, 4, 5, 7], 'choose', { w: 6 }],
  ['cofinite-not-bounded-anomalies', [5, 6, 0, 1, 2, 3, 4, 12], 'withhold', { first: 7, last: 11 }],
  ['cofinite-no-countable-witness-family', [1, 2, 0, 4, 5], 'visit', { w: 3 }],
  ['initial-segments-not-weak-approx', [0, 0, 1, 1, 1], 'stay', { m: 1 }],
])('%s punishes one omission by hand, and then the lack of another', async (id, opening, line, last) => {
  const session = await runOf(id, { opponent: GAME });
  expect(dataOf(session).slice(0, opening.length)).toEqual(opening);
  expect(stepsOf(session, line).at(-1)).toMatchObject(last);
  expect(findingsOf(session).case.course).toBe('stuck');
  expect(session.run.question.key).toBe('opponent');
});
