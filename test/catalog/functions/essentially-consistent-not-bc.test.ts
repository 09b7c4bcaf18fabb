import fc from 'fast-check';
import { expect, it } from 'vitest';
import { dataOf, findingsOf, forAll, outputsOf, runOf, stagesAt, valuesOf } from '../../support/runs';

const ID = 'essentially-consistent-not-bc';

/** The n whose guess misses the data up to n, and those whose guess misses any datum. */
function lapses(session) {
  const outputs = outputsOf(session);
  const data = dataOf(session).slice(0, outputs.length);
  const misses = outputs.map((e) =>
    valuesOf(session, e, data.length).findIndex((value, x) => value !== data[x]),
  );
  const where = (test) => misses.flatMap((x, n) => (x >= 0 && test(x, n) ? [n] : []));
  return { inconsistent: where((x, n) => x <= n), wrong: where(() => true), data };
}

it('is inconsistent only before the last run of zeros', () =>
  forAll(fc.array(fc.nat(5), { minLength: 1, maxLength: 10 }), async (opening) => {
    const { inconsistent, wrong } = lapses(await runOf(ID, { target: `${opening}, (0)*`, stages: 30 }));
    for (const n of inconsistent) expect(opening[n]).toBeGreaterThan(0);
    for (const n of wrong) expect(n).toBeLessThan(opening.length);
  }));

it.each([{ preset: 'against the adversary' }, { preset: 'self-describing' }, { opponent: 'slow tables' }])(
  'is always consistent and wrong before every nonzero value, with %j',
  async (scenario) => {
    const { inconsistent, wrong, data } = lapses(await runOf(ID, { ...scenario, stages: 60 }));
    expect(inconsistent).toEqual([]);
    const last = data.findLastIndex(Boolean);
    expect(wrong).toEqual(data.flatMap((value, n) => (value === 0 && n < last ? [n] : [])));
    expect(wrong.length).toBeGreaterThan(10);
  },
);

it.each([
  ['finitely many lapses', ['holds', 'refuted', 'holds', 'holds'], false, false],
  ['self-describing', ['holds', 'holds', 'unsettled', 'holds'], false, true],
  ['outside the class', ['unsettled', 'exempt', 'unsettled'], true, true],
])('tells what kind of target “%s” has', async (preset, statuses, staysInconsistent, staysWrong) => {
  const session = await runOf(ID, { preset });
  expect(Object.values(findingsOf(session)).map(({ status }) => status)).toEqual(statuses);
  const { inconsistent, wrong } = lapses(session);
  expect(inconsistent.some((n) => n > 100)).toBe(staysInconsistent);
  expect(wrong.some((n) => n > 100)).toBe(staysWrong);
});

it('draws a cross for just the guesses that miss earlier data, and those that miss later data', async () => {
  const session = await runOf(ID, { preset: 'finitely many lapses', stages: 12 });
  const [past, future] = session.run.charts[1].view(session.look()).lanes;
  const crosses = ({ ticks }) => ticks.filter(({ glyph }) => glyph === 'cross').map(({ x }) => x);
  expect(crosses(past)).toEqual(lapses(session).inconsistent);
  const last = await runOf(ID, { text: '0, 0, 3' });
  expect(crosses(last.run.charts[1].view(last.look()).lanes[1])).toEqual([0, 1]);
  expect(crosses(future)).toEqual([0, 1, 2, 3, 4]);
});

it('lights the copying line at a zero, and the trusting line elsewhere', async () => {
  const session = await runOf(ID, { target: '3, 0, 0, 1, 0, 2, (0)*', stages: 8 });
  expect(stagesAt(session, 'trust')).toEqual([0, 3, 5]);
  expect(stagesAt(session, 'copy')).toEqual([1, 2, 4, 6, 7]);
});
