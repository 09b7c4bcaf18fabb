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

it('finds a slow contradiction again after it has forgotten its dossiers', async () => {
  const session = await onFunction({ shelf: slowAtThree(9), stages: 300 });
  expect(verdictAt(session, 'consistent').status).toBe('refuted');
  const { judge, observer } = session.look();
  judge.truth(observer, session.run.source).slowPlaces = Infinity;
  expect(verdictAt(session, 'consistent', 100).status).toBe('refuted');
});

it.each([
  ['wrong', computing('0 if x == 290 else x', '0'), 'unsettled'],
  ['slow and wrong', computing('0 if x == 290 else x', '1000 * (x == 290)'), 'unsettled'],
  ['silent', computing('x', '10**9 * (x == 290)'), 'unknown'],
])(
  'tells apart the tables before a program that is %s at one place, in any order of looking',
  async (_, program, early) => {
    const opponent = 'def learner(data):\n    return splice(data, 0)';
    // At stage 578 the second half opens with the last table that lacks place 290. At 582 it opens in the same tick.
    const expected = { 400: early, 578: early, 582: 'holds', 650: 'holds' };
    for (const stages of [
      [400, 578, 582, 650],
      [650, 582, 578, 400],
    ]) {
      const session = await onFunction({ shelf: shelfOf(program), opponent, stages: 700 });
      for (const stage of stages)
        expect([stage, verdictAt(session, 'BC', stage).status]).toEqual([stage, expected[stage]]);
    }
  },
);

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
