import { expect, it } from 'vitest';
import { realWithBias } from '../../../src/catalog/measures/lib/judging/coin-of-real';
import { parseMeasure } from '../../../src/catalog/measures/lib/notation/parse-measure';
import { pairing } from '../../../src/catalog/measures/lib/judging/pairing';
import { findingsOf, runOf } from '../../support/runs';

const lawOf = (source) => parseMeasure(source).law;

it.each([
  ['markov 1/3, 1/3', 'coin 1/3', 'same'],
  ['tosses 1/2, 0.001 then coin 1/3', 'coin 1/3', 'alike'],
  ['tosses 1/3, 1/3 then fair', 'coin 1/3', 'apart'],
  ['tosses 0 then coin 1/3', 'coin 1/3', undefined],
  ['coin 1/3', 'tosses 0 then coin 1/3', 'alike'],
  ['markov 1, 0', 'atom (10)*', 'same'],
  ['coin 0.999', 'atom (1)*', 'apart'],
])('%s on samples of %s is %s', (law, source, fate) => {
  expect(pairing(lawOf(law), lawOf(source)).fate).toBe(fate);
});

it.each([
  ['2/5', '(0,1)'],
  ['7/12', '1(0)'],
  ['1/2', undefined],
  ['3/7', undefined],
])('reads the bias %s as the real %s', (bias, key) => {
  expect(realWithBias(lawOf(`coin ${bias}`).odds.chance(1))?.key).toBe(key);
});

const verdict = async (values) =>
  findingsOf(await runOf('high-oracle-least-cost', { stages: 200, ...values })).EX;

it('forgives any loss that has stopped growing', async () => {
  const shelf = 'p:\n    def chance(bits):\n        return (1, 10 ** 9) if len(bits) < 9 else (2, 3)';
  expect((await verdict({ shelf })).status).toBe('holds');
});

it('lets pasted bits reject a measure, and never confirm one', async () => {
  const text = '1'.repeat(200);
  const [fair, atom] = [await verdict({ text, shelf: 'fair' }), await verdict({ text, shelf: 'atom (1)*' })];
  expect([fair.status, atom.status]).toEqual(['unsettled', 'unknown']);
});

it('gives a slow measure more steps as the run grows, whatever was looked at first', async () => {
  const shelf = `p:
    def chance(bits):
        for _ in range(100000 * (len(bits) == 20)):
            pass
        return 2, 3`;
  const session = await runOf('high-oracle-least-cost', { shelf, stages: 300 });
  const at = (stage) =>
    session.run.findings(session.look(session.run.stepAt({ stage }))).find(({ title }) => title === 'EX');
  expect([40, 299, 40].map(at).map(({ status, harder }) => [status, Boolean(harder)])).toEqual([
    ['unknown', true],
    ['holds', false],
    ['unknown', true],
  ]);
});
