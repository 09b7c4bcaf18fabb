import { expect, it } from 'vitest';
import { loadEntry } from '../../../src/catalog';
import { CLASSES } from '../../../src/catalog/workbench/lib/classes';
import { frameOf } from '../../../src/core/run/frame';
import { Session } from '../../../src/core/run/session';
import { upTo } from '../../../src/core/numbers';
import { parseProgram } from '../../../src/core/texts/parse-program';
import { Seeded } from '../../../src/core/texts/random';
import { findingsOf, membersOf, outputsOf, recurringIn, runOf, valuesOf } from '../../support/runs';

const follow = async ({ link }) => new Session(await loadEntry(link.entry), link).finish(link.at.stage + 1);

it.each(['set', 'function'])('draws members of each class of %s targets from that class', (reading) => {
  const random = new Seeded(1);
  for (const { member, past, has } of Object.values(CLASSES[reading]))
    for (const typed of [...upTo(12).map((size) => member(size, random)), ...past(30)])
      expect(has(parseProgram(typed, reading).exact?.()), typed).toBe(true);
});

it('shows every monitor at once', async () => {
  const session = await runOf('try-language-learner', { preset: 'Gold’s class' });
  const { turns } = frameOf(session, session.run.length - 1).charts[0].view;
  expect(Object.fromEntries(turns.map(({ speaker, reply }) => [speaker, reply]))).toMatchObject({
    Ex: 'not so far',
    BC: 'not so far',
    partial: 'holds so far',
    confident: 'holds so far',
  });
  expect(turns.length).toBeGreaterThan(10);
});

it('finds a text with a finite witness, and its link shows it', async () => {
  const found = findingsOf(await runOf('break-function-learner'))['seeded search'];
  expect(found.status).toBe('exact');
  expect(findingsOf(await follow(found))['class consistent'].status).toBe('refuted');
});

it('calls a text provisional when the monitor is only unsatisfied', async () => {
  const found = findingsOf(await runOf('break-language-learner'))['seeded search'];
  expect(found.status).toBe('provisional');
  expect(findingsOf(await follow(found)).partial.status).toBe('unsettled');
});

it.each([
  ['break-language-learner', 'finite sets and N', 'BC', 'gold-not-bc'],
  ['break-language-learner', 'all r.e. sets', 'conservative', 'gold-not-conservative'],
  ['break-language-learner', 'cofinite sets', 'confident', 'cofinite-not-confident'],
  ['break-function-learner', 'all recursive functions', 'BC', 'confident-not-bc'],
  ['break-function-learner', 'all recursive functions', 'confident', 'bc-not-confident-tree'],
  [
    'break-function-learner',
    'all recursive functions',
    'consistent',
    'binary-rec-not-essentially-consistent',
  ],
])('%s on %s for %s links to %s', async (id, name, aim, duel) => {
  const found = Object.values(
    findingsOf(await runOf(id, { preset: 'an adversary', class: name, aim, budget: '1' })),
  ).find(({ link }) => link?.entry === duel);
  expect(findingsOf(await follow(found)).case).toBeDefined();
});

it.each([
  ['break-language-learner', { preset: 'a right learner' }],
  ['break-language-learner', { opponent: 'N on a new number', aim: 'confident' }],
  ['break-language-learner', { opponent: 'from the least on', class: 'rays', aim: 'Ex' }],
  ['break-function-learner', { preset: 'a right learner' }],
])('%s does not accuse a right learner: %j', async (id, options) => {
  const session = await runOf(id, { budget: '25', ...options });
  expect(findingsOf(session)['seeded search'].status).toBe('holds');
  expect(session.note).toContain('within the budget of 25');
});

it.each(['finite(d) if len(d) < 60 else 0', 'finite([x for x in d if x is not None and x < 20])'])(
  'catches a fault that shows only late, or on large numbers: %s',
  async (guess) => {
    const found = findingsOf(
      await runOf('break-language-learner', {
        preset: 'a right learner',
        opponent: `def learner(d): return ${guess}`,
      }),
    )['seeded search'];
    expect(findingsOf(await follow(found)).Ex.status).toBe('unsettled');
  },
);

it('reports a learner that fails on some text', async () => {
  const found = findingsOf(
    await runOf('break-language-learner', { opponent: 'def learner(data): return finite([max(data)])' }),
  )['seeded search'];
  expect(found).toMatchObject({ status: 'exact', text: expect.stringContaining('line 1') });
});

it.each([
  ['the first learner’s set', [0, 2, 4, 6]],
  ['the second learner’s set', [1, 2, 5]],
])('chains 18, 17 and 19 into a learner of %s', async (preset, members) => {
  const session = await runOf('chain-language-learners', { preset, stages: 400 });
  expect(recurringIn(outputsOf(session)).map((e) => membersOf(session, e, 8))).toEqual([members]);
});

it('chains 41 and 48, and shows each learner of the chain', async () => {
  const session = await runOf('chain-function-learners');
  const recurring = ['M0', 'M1', 'conjectures'].map((key) => recurringIn(outputsOf(session, key)));
  expect(recurring.map(({ length }) => length)).toEqual([2, 1, 1]);
  expect(valuesOf(session, recurring[2][0], 8)).toEqual([3, 0, 1, 0, 0, 4, 0, 0]);
});

it.each(['vac -> 18 -> 17', 'Vac, Theorem 18, thm 17', 'VAC then 18 | 17\n'])(
  'reads the chain %j',
  async (chain) => {
    expect(
      (await runOf('chain-language-learners', { chain, stages: 1 })).values.chain.links.map(
        ({ theorem }) => theorem,
      ),
    ).toEqual(['18', '17']);
  },
);

it.each([
  ['Vac → 17', /column 7: Theorem 17 needs “upper bound”.*Put 18 between/],
  ['BC → 18', /needs “Vac”.*only “BC”/],
  ['Vac → 48', /can be chained here are 17, 18, 19, 20/],
  ['18 → 17', /Begin with what the first learner promises/],
])('refuses the chain %j with the reason', async (chain, reason) => {
  await expect(runOf('chain-language-learners', { chain })).rejects.toThrow(reason);
});
