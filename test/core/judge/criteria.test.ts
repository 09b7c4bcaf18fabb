import { expect, it } from 'vitest';
import { CRITERIA as BY_NAME } from '../../../src/catalog/workbench/lib/criteria';
import { conjecture, line, onText, step } from '../../../src/kit';
import { Session } from '../../../src/core/run/session';
import { parseProgram, parseShelf } from '../../../src/core/texts/parse-program';
import { parseText } from '../../../src/core/texts/parse-text';
import { textSource } from '../../../src/core/texts/text';
import { findingsOf } from '../../support/runs';

const CRITERIA = Object.keys(BY_NAME);

const SHELVES = {
  set: 'evens\n2N\nN\n{0}\nx % 2 == 0',
  function: 'x\nx + 0\n(0)*\n{}\nx if x != 4 else None',
};

/** The findings on a learner whose n-th output is `output(n)`, an index on the shelf. The target is index 0. */
function watch(reading, output, text = 'ascending', stages = 60) {
  const source = textSource(reading, parseText(text), parseProgram(SHELVES[reading].split('\n')[0], reading));
  const entry = {
    parameters: {},
    presets: [{ name: '', values: {}, stages }],
    shelf: () => parseShelf(SHELVES[reading], reading),
    proof: { guess: line('') },
    construct(run) {
      const moves = onText(run, source, function* ({ text: data, stage }) {
        for (;;) {
          yield* data.next();
          yield* [conjecture(output(stage())), step('guess')];
        }
      });
      run.check(moves.outputs(), source, Object.values(BY_NAME), { inClass: true });
      return moves;
    },
  };
  return findingsOf(new Session(entry).finish());
}

const holding = (findings) => CRITERIA.filter((criterion) => findings[criterion].status === 'holds');

it.each([
  ['settles on the target', 'set', () => 0, CRITERIA],
  [
    'settles late',
    'set',
    (n) => (n < 9 ? 3 : 0),
    ['Ex', 'Vac', 'BC', 'partial', 'confident', 'conservative', 'essentially consistent'],
  ],
  [
    'alternates two right indices',
    'set',
    (n) => n % 2,
    ['Vac', 'BC', 'consistent', 'class consistent', 'essentially consistent'],
  ],
  [
    'settles on a superset',
    'set',
    () => 2,
    ['confident', 'consistent', 'class consistent', 'essentially consistent'],
  ],
  [
    'adds a new right index late',
    'function',
    (n) => Number(n === 50),
    ['BC', 'partial', 'confident', 'consistent', 'class consistent', 'essentially consistent'],
  ],
  ['settles on a wrong function', 'function', () => 2, ['confident']],
])('judges a learner that %s', (_, reading, output, expected) => {
  const applicable = (criterion) => reading === 'set' || criterion !== 'conservative';
  expect(holding(watch(reading, output)).filter(applicable)).toEqual(expected.filter(applicable));
});

it('refutes only with a finite witness, and points to it', () => {
  expect(watch('set', (n) => (n === 7 ? 2 : 0)).conservative).toMatchObject({
    status: 'refuted',
    witness: 7,
  });
  expect(watch('set', (n) => (n === 7 ? 4 : 0)).conservative.status).toBe('unsettled');
  expect(watch('function', (n) => (n === 5 ? 2 : 0)).consistent).toMatchObject({
    status: 'refuted',
    witness: 5,
  });
  expect(watch('set', () => 3).Ex.status).toBe('unsettled');
});

it('notices an early hole long after the data have passed it', () => {
  expect(watch('function', () => 4, 'canonical', 200)['essentially consistent']).toMatchObject({
    status: 'unsettled',
    text: expect.stringContaining('at 4'),
  });
});

it('does not judge correctness without a target', () => {
  const findings = watch('set', () => 0, '0 2 4 6 8 0 2 4');
  expect([findings.partial.status, findings.BC.status, findings.confident.status]).toEqual([
    'unknown',
    'unknown',
    'holds',
  ]);
});
