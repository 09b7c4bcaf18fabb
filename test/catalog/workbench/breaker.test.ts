import { expect, it } from 'vitest';
import { loadEntry } from '../../../src/catalog';
import { allEntries } from '../../../src/catalog/all';
import { factsOf } from '../../../src/catalog/facts';
import { loadExercise } from '../../../src/catalog/exercises';
import { adversariesFor, adversariesOf, impossibility } from '../../../src/catalog/workbench/lib/adversaries';
import { AIMS } from '../../../src/catalog/workbench/lib/aims';
import { CLASSES } from '../../../src/catalog/workbench/lib/classes';
import { Session } from '../../../src/core/run/session';
import { findingsOf, runOf } from '../../support/runs';

const ID = { set: 'break-language-learner', function: 'break-function-learner' };
const searched = async (reading, values) =>
  findingsOf(await runOf(ID[reading], { preset: 'a right learner', ...values }))['seeded search'];
const opened = async ({ link }) => new Session(await loadEntry(link.entry), link).finish(link.at.stage + 1);

it('sizes its runs to the target, so a right learner of the cofinite sets passes a large budget', async () => {
  const opponent = (await loadExercise('repair-the-holes')).model.answer;
  const found = await searched('set', { opponent, class: 'cofinite sets', aim: 'partial', budget: '100' });
  expect(found.status).toBe('holds');
});

it.each([
  ['waits for 150 data', 'finite(data if len(data) > 150 else [])', ['holds']],
  ['waits past every run', 'finite(data if len(data) > 10**6 else [])', ['unknown']],
  ['reads one datum for each doubling', 'finite(data[:len(data).bit_length()])', ['unknown']],
  [
    'tries the finite sets in turn',
    'finite([x for x in data if x is not None and 2 ** x < len(data)])',
    ['unknown'],
  ],
])('does not call a learner broken that %s', async (_, guess, statuses) => {
  const opponent = `def learner(data):\n    return ${guess}`;
  expect(statuses).toContain(
    (await searched('set', { opponent, budget: guess.includes('10**6') ? '1' : '18' })).status,
  );
});

it.each([
  ['set', { opponent: 'def learner(d): return finite([x for x in d if x is not None and x < 120])' }],
  ['set', { opponent: 'def learner(d): return finite(d[:70])' }],
  ['function', { opponent: 'def learner(d): return table(d[:90])' }],
])(
  'goes past the constants of a learner of a %s, and links to the stage of its sentence: %j',
  async (reading, values) => {
    const found = await searched(reading, values);
    expect(found.status).toBe('provisional');
    const session = await opened(found);
    expect(findingsOf(session).Ex.status).toBe('unsettled');
    expect(found.text).toContain(`${session.run.stage.toLocaleString('en')} stages`);
  },
);

it.each(['Ex', 'Vac', 'BC', 'conservative', 'confident'])(
  'knows that no learner of the cofinite sets is %s',
  (aim) => {
    expect(impossibility('set', { aim, class: 'cofinite sets' })).toBeDefined();
  },
);

it('rules out just what the whole map does', async () => {
  const facts = factsOf((await allEntries()).map(({ id, entry }) => ({ id, ...entry })));
  const ruledOut = (known?) =>
    ['set', 'function'].flatMap((reading) =>
      Object.keys(CLASSES[reading]).flatMap((name) =>
        AIMS[reading]
          .filter((aim) => impossibility(reading, { aim, class: name }, known))
          .map((aim) => `${name}: ${aim}`),
      ),
    );
  expect(ruledOut()).toEqual(ruledOut(facts));
  expect(ruledOut()).toContain('all 0/1-valued recursive functions: BC');
  expect(
    ruledOut().filter((pair) => /partial|^finite sets:|^rays|^finite support|^eventually/.test(pair)),
  ).toEqual([]);
});

it('knows every duel that separates one of its aims', async () => {
  const known = ['set', 'function'].flatMap(adversariesOf).map(({ id }) => id);
  // ItPart is no aim, and the seeded search refutes Fin outright.
  const needNoDuel = ['ItPart', 'Fin'];
  const duels = (await allEntries()).filter(
    ({ entry }) =>
      entry.kind === 'duel' &&
      entry.relations?.some(
        ({ is, condition, domain, right }) =>
          is === 'separated' && !condition && domain !== 'measures' && !needNoDuel.includes(right),
      ),
  );
  expect(duels.map(({ id }) => id).filter((id) => !known.includes(id))).toEqual([]);
});

it.each([
  ['set', 'all r.e. sets', ['Ex', 'confident', 'conservative'], 'the data so far'],
  ['function', 'all recursive functions', ['Ex', 'confident', 'consistent'], 'tables'],
])('sets every adversary for a %s on the learner', async (reading, name, aims, opponent) => {
  for (const aim of aims) {
    const session = await runOf(ID[reading], { opponent, class: name, aim, budget: '1' });
    const duels = session.run
      .findings(session.look(), 'all')
      .filter(({ title }) => title !== 'seeded search');
    expect(duels.map(({ link }) => link.entry)).toEqual(
      adversariesFor(reading, { aim, class: name }).map(({ id }) => id),
    );
    for (const duel of duels) expect(findingsOf(await opened(duel)).case, duel.link.entry).toBeDefined();
  }
});
