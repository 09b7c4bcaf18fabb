import fc from 'fast-check';
import { expect, it } from 'vitest';
import { learner } from '../../../src/catalog/languages/all-re-partial/learner';
import { Friedberg } from '../../../src/catalog/languages/lib/friedberg/numbering';
import { asLearner, upTo } from '../../../src/kit/mathematics';
import {
  channelOf,
  dataOf,
  findingsOf,
  forAll,
  membersOf,
  outputsOf,
  recordsOf,
  recurringIn,
  recurringOf,
  runOf,
} from '../../support/runs';
import { fieldsAlong, replayOf } from '../../support/set-learners';

const ID = 'all-re-partial';
const owed = (session) =>
  outputsOf(session).filter((_, row) => !channelOf(session, 'conjectures').isIdle(row));

it('measures each agreement as the definition does', () =>
  forAll(
    fc.tuple(fc.array(fc.integer({ min: -1, max: 7 }), { minLength: 20, maxLength: 30 }), fc.boolean()),
    ([data, complement]) => {
      const shelf = 'evens\nN - {3}\n{0, 1, 2}\n{7}';
      const comparisons = fieldsAlong('compared', (given) => learner(given, complement), data, shelf);
      expect(comparisons).toHaveLength(data.length);
      comparisons.forEach(({ candidates }, s) => {
        const seen = data.slice(0, s + 1);
        const literal = candidates.map(
          ({ row, copied }) =>
            upTo(s).find((x) => (row.has(x, copied) !== complement) !== seen.includes(x)) ?? s,
        );
        expect(candidates.map(({ length }) => length)).toEqual(literal);
      });
    },
  ));

it('has one quota that keeps rising, the right one, on random targets and texts', () =>
  forAll(
    fc.tuple(
      fc.constantFrom('∅', 'N', 'evens', '3N + 1'),
      fc.uniqueArray(fc.nat(9), { maxLength: 3 }),
      fc.nat(99),
      fc.constantFrom('in turn', 'earliest first'),
    ),
    async ([base, extra, seed, order]) => {
      const text = `shuffled ${seed}, pauses 20%`;
      const session = await runOf(ID, { target: `${base} ∪ {${extra}}`, text, order, stages: 300 });
      // A released follower may be owed outputs for a long time, so go by the quotas that still rise.
      const raised = [...channelOf(session, 'conjectures').quotas.records((index) => ({ index }))];
      const rising = (from) =>
        raised.filter(({ stage }) => stage >= from && stage < from + 50).map(({ index }) => index);
      const winners = [...new Set(rising(100))].filter((index) => rising(250).includes(index));
      expect(recurringIn(outputsOf(session))).toContain(winners[0]);
      expect(winners.map((e) => membersOf(session, e))).toEqual([
        upTo(20).filter((x) => dataOf(session).includes(x)),
      ]);
    },
    10,
  ));

it.each(['near misses', 'a program of your own', 'a false lead', 'an odd finite set', 'co-r.e. indices'])(
  'bears out "%s"',
  async (preset) => {
    const session = await runOf(ID, { preset, stages: 600 });
    const complement = session.values.indices === 'co-r.e.';
    const listed = upTo(24).filter((x) => dataOf(session).includes(x) !== complement);
    expect(recurringIn(owed(session)).map((e) => membersOf(session, e, 24))).toEqual([listed]);
    expect(findingsOf(session).partial.status).toBe('holds');
  },
);

it('outputs a near miss exactly as often as it agrees', async () => {
  const session = await runOf(ID);
  const names = owed(session).map((e) => session.run.machine.name(e));
  expect(names.filter((name) => name.endsWith(' from evens'))).toHaveLength(14);
});

it('runs as a value too, and builds one numbering whatever the text', async () => {
  const [plain, other] = await Promise.all(
    ['ascending', 'shuffled 3, pauses 50%'].map((text) => runOf(ID, { text, stages: 60 })),
  );
  expect(recordsOf(other, 'followers')).toEqual(recordsOf(plain, 'followers'));
  expect(replayOf(plain, asLearner('quotas', learner)).outputs).toEqual(outputsOf(plain));
});

it('takes up a listed finite set when its last member comes late, and drops it when refuted', async () => {
  const session = await runOf(ID, { shelf: '', text: `0, 2, ${'#, '.repeat(40)} 3, ${'#, '.repeat(40)} 9` });
  const raised = [...channelOf(session, 'conjectures').quotas.records((index) => ({ index }))];
  const stages = raised.filter(({ index }) => session.run.machine.name(index).endsWith(': {0, 2, 3}'));
  expect([stages[0].stage, stages.at(-1).stage]).toEqual([42, 82]);
});

it('does not take ℕ for a target with a late hole', async () => {
  const judged = async (stages) => {
    const session = await runOf(ID, { target: 'N - {200}', shelf: 'N', stages });
    const names = recurringOf(session).map((e) => session.run.machine.name(e));
    return { names, ...findingsOf(session).partial };
  };
  expect(await judged(300)).toMatchObject({ status: 'unknown', until: expect.any(Number) });
  expect(await judged(1200)).toMatchObject({ status: 'holds', names: [expect.stringContaining('{200}')] });
});

it('does not take the follower of a set of odd size for that set', async () => {
  for (const target of ['{0..300}', 'x <= 300']) {
    const session = await runOf(ID, { target, shelf: '', stages: 280 });
    const row = Friedberg.of(session.run.machine, 'sets').rowOf(outputsOf(session).at(-1));
    expect(row.source.members).toContain(0);
    expect(row.source.members).not.toContain(300);
    expect(findingsOf(session).partial.status).toBe('unknown');
  }
});
