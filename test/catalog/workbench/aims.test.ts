import { expect, it } from 'vitest';
import { loadEntry } from '../../../src/catalog';
import { impossibility } from '../../../src/catalog/workbench/lib/adversaries';
import { aimFor } from '../../../src/catalog/workbench/lib/aims';
import { markSubmission } from '../../../src/catalog/workbench/lib/marking';
import { Session } from '../../../src/core/run/session';
import { mark } from '../../../src/library/mark';
import { fragmentOf, routeOf } from '../../../src/state/permalink';
import { findingsOf, runOf } from '../../support/runs';

it.each([
  ['Fin', 'fin', 'Ex_0', 'finite learning', 'no mind changes', 'Ex without mind changes'],
  [
    'Ex with at most 2 mind changes',
    'at most 2 mind changes',
    'Ex₂',
    '$Ex_{2}$',
    '≤ two mind-changes',
    'Ex, 2 changes of mind',
  ],
  ['Ex with at most 1,000 mind changes', '1000 mind changes'],
  ['Ex¹', 'Ex with 1 anomaly', 'ex^1', 'one error', 'Ex with an anomaly.'],
  ['Ex*', 'Ex^*', 'ex-star', 'Ex with finitely many anomalies'],
  ['BC¹²', 'BC with at most 12 anomalies'],
  ['Ex¹ with at most 3 mind changes', 'Ex^1_3', '3 mind changes and 1 anomaly'],
  ['Angluin-conservative', 'Angluin’s conservativeness', 'conservative (Angluin)', 'angluin conservative Ex'],
  ['conservative', 'Conservative', 'conservative partial learning'],
  ['strong-monotonic, non-U-shaped BC', 'BC + non U shaped + strongly monotone'],
  ['Ex', 'identification in the limit', 'learn it in the limit from text', 'Lim'],
  ['BC', 'behaviourally correct learning in the limit'],
  ['Fin', 'finite identification', 'Ex, never changing its mind'],
  ['Ex² with at most 3 mind changes', 'anomalies: 2, mind changes <= 3', '2 errors and at most 3 revisions'],
  ['Ex*', 'Ex with a finite number of anomalies'],
  ['Angluin-conservative', "conservative in Angluin's sense", 'conservative in the sense of Angluin'],
  ['non-U-shaped', 'NUSh', 'without U-shapes', 'no U-turns'],
  ['consistent Ex', 'Ex and consistent'],
  ['set-driven Fin', 'Fin, set driven'],
])('reads the aim %s', (name, ...others) => {
  for (const typed of [name, ...others]) expect(aimFor('set', typed).name, typed).toBe(name);
});

it.each([
  ['set', '', /Name a criterion/],
  ['set', 'Ex2', /Ex\^2.*Ex_2/],
  ['set', 'monotnic', /“monotnic” is no part/],
  ['set', 'conservative Ex', /Angluin/],
  ['set', 'Ex BC', /second criterion/],
  ['set', 'Fin with 2 mind changes', /second bound/],
  ['set', 'Vac with 1 anomaly', /Ex or BC/],
  ['set', '5000 mind changes', /up to 1,000/],
  ['set', 'at most -1 mind changes', /./],
  ['set', '-1 mind changes', /./],
  ['set', '1.5 mind changes', /./],
  ['function', 'set-driven', /come in order/],
])('refuses for a %s the aim “%s”', (reading, typed, why) => {
  expect(() => aimFor(reading, typed)).toThrow(why);
});

const learner = (guess) =>
  `def learner(data):\n    seen = [x for x in data if x is not None]\n    return ${guess}`;
const searched = async (values, noun = 'language') =>
  findingsOf(await runOf(`break-${noun}-learner`, { preset: 'a right learner', ...values }))['seeded search'];
const opened = async (link, at = link.at) =>
  new Session(await loadEntry(link.entry), link).finish(at.stage + 1);
const SLIPS = learner('cofinite([]) if len(data) == 3 else finite(data)');

it.each([
  ['Fin', 'the data so far'],
  ['Ex with at most 2 mind changes', 'the data so far'],
  ['Ex with at most 60 mind changes', 'the data so far'],
  ['monotonic', learner('finite(seen[-2:] if len(data) == 3 else seen)')],
  ...[
    'set-driven',
    'Angluin-conservative',
    'strong-monotonic',
    'weak-monotonic',
    'decisive',
    'non-U-shaped',
  ].map((aim) => [aim, SLIPS]),
])('breaks the aim %s, and links to the refutation', async (aim, opponent) => {
  const { status, link } = await searched({ aim, opponent });
  expect(status).toBe('exact');
  expect(findingsOf(await opened(link))[aim].status).toBe('refuted');
});

it.each([
  [
    {
      aim: 'set-driven, Angluin-conservative, strong-monotonic, monotonic, weak-monotonic, decisive, non-U-shaped',
    },
  ],
  [{ aim: 'Fin', opponent: 'waits for two', class: 'sets of two' }],
  [{ aim: 'Ex*', opponent: learner('finite([])') }],
  // The tag is an index, whose number differs from run to run.
  [{ aim: 'set-driven', opponent: learner('pad(finite(data), finite(data))') }],
  [{ aim: 'Angluin-conservative, monotonic, decisive' }, 'function'],
])('does not accuse a right learner: %j', async (values, noun?) => {
  expect((await searched({ ...values, budget: '16' }, noun)).status).toBe('holds');
});

it('counts anomalies', async () => {
  const opponent = learner('finite(data + [30, 31])');
  expect((await searched({ opponent, aim: '2 anomalies', budget: '5' })).status).toBe('holds');
  expect((await searched({ opponent, aim: '1 anomaly', budget: '5' })).status).toBe('provisional');
});

it('finds two texts with one content and two indices, and links to both', async () => {
  const { status, link } = await searched({ preset: 'order matters' });
  expect(status).toBe('exact');
  const { place } = routeOf(fragmentOf({ page: 'entry', place: link }));
  const texts = [place, place.versus].map(({ values }) => values.text.split(', '));
  expect(texts[0]).toHaveLength(2);
  expect(texts[1]).toEqual(texts[0].toReversed());
  for (const side of [place, place.versus])
    expect(findingsOf(await opened(side, place.at))['set-driven'].status).not.toBe('refuted');
});

it('marks by the new aims', () => {
  const mark = (aim, guess, name = 'finite sets') =>
    markSubmission({ domain: 'languages', class: name, aim, cases: [], runs: 20 }, learner(guess))[0];
  expect(mark('set driven', 'finite(data)').is).toBe('passed');
  const late = mark('set driven', 'pad(finite(data), int(len(set(seen)) > 25 and seen[0] > seen[1]))');
  expect([late.is, Boolean(late.spot.versus)]).toEqual(['failed', true]);
  expect(mark('at most 1 mind change', 'finite(data) if seen else "?"', 'sets of two').is).toBe('passed');
  expect(mark('at most 1 mind change', 'finite(data)', 'sets of two').is).toBe('failed');
});

it.each([
  ['set', 'finite sets', 'at most 900 mind changes', true],
  ['set', 'finite sets', 'Ex* with no mind changes', false],
  ['set', 'cofinite sets', 'Ex^7', true],
  ['set', 'cofinite sets', 'Ex*', false],
  ['set', 'finite sets and N', 'BC*', true],
  ['set', 'finite sets and N', 'monotonic', true],
  ['set', 'finite sets and N', 'set-driven partial', false],
  ['function', 'all recursive functions', 'Ex*', true],
  ['function', 'all recursive functions', 'BC*', false],
])('knows whether a %s in “%s” is out of reach of %s', (reading, name, aim, isRuledOut) => {
  expect(impossibility(reading, { class: name, aim }) !== undefined).toBe(isRuledOut);
});

it('watches a textbook promise at the head of a chain, and builds only on exact ones', async () => {
  const found = findingsOf(
    await runOf('chain-language-learners', { chain: 'at most 1 mind change → 18 → 17' }),
  );
  expect(found['M₀: Ex with at most 1 mind change'].status).toBe('refuted');
  await expect(runOf('chain-language-learners', { chain: 'Ex* → 18' })).rejects.toThrow(/Begin with/);
});

it('lists the aim and one more refutation, where a slip refutes many', async () => {
  const session = await runOf('try-language-learner', { aim: 'decisive', opponent: SLIPS, target: '{3}' });
  const refuted = (which) =>
    session.run.findings(session.look(), which).filter(({ status }) => status === 'refuted');
  expect(refuted('listed').map(({ title }) => title)).toEqual(['decisive', 'set-driven']);
  expect(refuted('all').length).toBeGreaterThan(5);
});

it('names the stage once in a mark', async () => {
  const homework = { domain: 'languages', class: 'finite sets', aim: 'decisive' };
  const [{ reason }] = await mark(
    JSON.stringify({ limitlab: 1, homework }),
    [{ file: 'a.py', content: SLIPS }],
    { jobs: 1 },
  );
  expect(reason.match(/at stage/gi)).toHaveLength(1);
});
