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

// Each refusal names the line, and the value given here.
it.each([
  [['no'], '“no”'],
  [['a -> q : 0.5'], '“q”'],
  [['a -> b'], ': 0.7'],
  [['a -> a : 1'], 'a -> a : 1'],
  [['a -> a | b : 1'], '“b”'],
  [['a -> b : 0.7', 'perhaps'], 'perhaps'],
  [['a -> b : 0.7', 'no', 'yes'], '(a → b, 0.7)'],
  [['a -> b : 0.7', 'no', 'b : 0.9'], '(a → b, 0.8)'],
])('passes over the last of %j, says why, and asks again', async (answers, named) => {
  const [before, after] = await Promise.all(
    [answers.slice(0, -1), answers].map((given) => teach('precision-escalation', given)),
  );
  const { status, text } = findingsOf(after)['your answers'];
  expect(status).toBe('refuted');
  for (const part of [`Line ${answers.length}`, named]) expect(text).toContain(part);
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
