import { expect, it } from 'vitest';
import { findingsOf, recordsOf, runOf, stepsOf } from '../../support/runs';
import { learntIn, necessity, penalties } from '../../support/theories';

const teach = (id, answers, values = {}) =>
  runOf(id, { preset: 'you teach', answers: answers.join('\n'), ...values });

it('asks until the theory that the user thinks of is learnt', async () => {
  const intended = [
    { body: 1, head: 1, degree: 700, typed: 'a -> b : 0,7' },
    { body: 0, head: 1, degree: 250, typed: '(b, 0.25)' },
  ];
  const answers = [];
  let session = await teach('precision-escalation', answers);
  for (; session.run.question; session = await teach('precision-escalation', answers)) {
    const { text, free } = session.run.question;
    if (free) {
      answers.push(
        intended.find((clause) => necessity(learntIn(session), clause) < clause.degree)?.typed ?? 'yes',
      );
      continue;
    }
    const [, body = '', head, degree] = /entail \$(?:(.*) \\to )?(.*?)\$ to degree at least \$(.*)\$/.exec(
      text,
    );
    const clause = { body: body.includes('a') + 2 * body.includes('b'), head: ['a', 'b'].indexOf(head) };
    answers.push(necessity(intended, clause) >= Math.round(1000 * degree) ? 'Yes' : 'n');
  }
  expect(penalties(learntIn(session))).toEqual(penalties(intended));
  expect(findingsOf(session).equivalence.status).toBe('exact');
  expect(findingsOf(session)['your answers']).toBeUndefined();
  expect(answers.length).toBeLessThan(recordsOf(session, 'queries').length);
});

it.each([
  [['no'], /needs a counterexample/],
  [['a -> q : 0.5'], /“q” is not an atom/],
  [['a -> b'], /Add its degree/],
  [['a -> a : 1'], /already entails/],
  [['a -> a | b : 1'], /not a Horn clause/],
  [['a -> b : 0.7', 'perhaps'], /Line 2.*yes or no/],
  [['a -> b : 0.7', 'no', 'yes'], /Line 3.*still missing/],
  [['a -> b : 0.7', 'no', 'b : 0.9'], /Line 3.*which you denied/],
])('passes over the last of %j, says why, and asks again', async (answers, why) => {
  const [before, after] = await Promise.all(
    [answers.slice(0, -1), answers].map((given) => teach('precision-escalation', given)),
  );
  expect(findingsOf(after)['your answers'].text).toMatch(why);
  expect(stepsOf(after, 'teacher')).toHaveLength(1);
  expect(after.run.question).toEqual(before.run.question);
});

it('says so when the answers were for another theory than the one typed', async () => {
  const session = await teach('horn-from-entailment', ['yes']);
  expect(session.run.question).toBeUndefined();
  expect(learntIn(session)).toEqual([]);
  expect(findingsOf(session).equivalence.status).toBe('refuted');
});

it('finds a degree that the user thinks of', async () => {
  const session = await teach('find-valuation', ['yes', 'no', 'yes', 'no'], { digits: '1' });
  expect(stepsOf(session, 'result')).toMatchObject([{ value: 6e14 }]);
});
