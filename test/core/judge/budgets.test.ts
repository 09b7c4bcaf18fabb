import { expect, it } from 'vitest';
import { loadEntry } from '../../../src/catalog';
import { Session } from '../../../src/core/run/session';
import { runOf, traceOf } from '../../support/runs';
import { computing, saying, shelfOf } from '../../verdicts/inputs';

const verdictAt = (session, title, stage?) =>
  session.run
    .findings(session.look(stage && session.run.stepAt({ stage })), 'all')
    .find((finding) => finding.title === title);

const onFunction = (values) =>
  runOf('try-function-learner', {
    class: 'all recursive functions',
    target: 'x',
    opponent: saying('0'),
    ...values,
  });

/** The identity, but for `value` at 3, which takes 100,000 steps. */
const slowAtThree = (value) => shelfOf(computing(`${value} if x == 3 else x`, '100000 * (x == 3)'));

it('cannot tell from a silence, until a later stage or more scrutiny pays for the answer', async () => {
  const session = await onFunction({ shelf: slowAtThree(3), stages: 100 });
  expect(verdictAt(session, 'Ex', 50)).toMatchObject({ status: 'unknown', harder: true });
  expect(verdictAt(session, 'Ex').status).toBe('holds');
  expect(verdictAt(session, 'Ex', 50).status).toBe('unknown');
  const before = traceOf(session);
  expect(verdictAt(session.scrutinise(4), 'Ex', 50).status).toBe('holds');
  expect(traceOf(session)).toEqual(before);
});

it('finds a slow contradiction once the budget reaches it, and points to the conjecture', async () => {
  const session = await onFunction({ shelf: slowAtThree(9), stages: 300 });
  expect([50, 100, 299].map((stage) => verdictAt(session, 'consistent', stage).status)).toEqual([
    'unknown',
    'refuted',
    'refuted',
  ]);
  expect(session.run.stageOf(verdictAt(session, 'consistent').witness)).toBe(3);
});

it('keeps a refutation in the middle of a run', async () => {
  const opponent = saying('finite([]) if n == 91 else finite(data)');
  for (const stages of [100, 119, 700]) {
    const session = await runOf('try-language-learner', {
      opponent,
      aim: 'consistent',
      target: '{1, 3}',
      stages,
    });
    expect(session.run.stageOf(verdictAt(session, 'consistent').witness)).toBe(90);
    expect(verdictAt(session, 'consistent', 89).status).toBe('holds');
  }
});

it('says so when there are more conjectures than it can run', async () => {
  const opponent = 'def start():\n    return 0\n\ndef step(n, y):\n    return n + 1, patch(0, n, y)';
  const session = await onFunction({ shelf: 'x + 0', opponent, stages: 3000 });
  expect(verdictAt(session, 'BC', 200).status).toBe('holds');
  expect(verdictAt(session, 'BC')).toMatchObject({ status: 'unknown', harder: true });
});

it('gives the same verdicts whether or not it has watched the run grow', async () => {
  const values = { shelf: slowAtThree(3), target: 'x', opponent: saying('splice(data, 0) if n % 40 else 7') };
  const entry = await loadEntry('try-function-learner');
  const [watched, plain] = [new Session(entry, { values }), new Session(entry, { values }).finish(150)];
  for (let stages = 1; stages <= 150; stages += 1 + (stages >> 3)) verdictAt(watched.finish(stages), 'BC');
  const all = (session) => session.run.findings(session.finish(150).look(), 'all');
  expect(all(watched)).toEqual(all(plain));
});
