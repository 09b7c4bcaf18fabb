import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../../src/core/errors';
import { assess } from '../../../src/core/judge/assessment';
import { targetAt } from '../../../src/core/judge/cells';
import { finite } from '../../../src/core/machine/growing-set';
import { PAUSE } from '../../../src/core/machine/sequence';
import { cofinite } from '../../../src/core/machine/templates';
import { upTo } from '../../../src/core/numbers';
import { reportOf } from '../../../src/core/run/report';
import { parseProgram } from '../../../src/core/texts/parse-program';
import { labelled, numberOfBits, unlabelled, wordNumbered } from '../../../src/core/texts/spelling';
import { decidableTarget, informant, wordText } from '../../../src/kit/parameters/data';
import { dataOf, forAll, runOf } from '../../support/runs';

const [numbers, words] = [informant('numbers'), informant('words')];
const informed = (values) => runOf('informant-learns-more', values);

/** The part of the source that the complaint points at. */
function blamed(parameter, source) {
  try {
    parameter.parse(source);
  } catch (error) {
    if (error instanceof InputError) return source.slice(error.from, error.to);
    throw error;
  }
  return undefined;
}

describe('the notation', () => {
  it.each([
    '0+, 1+, 2-, 13+',
    '0+ 1+ 2− 13+',
    '0+1+2-13+',
    '0 +; 1 +; 2 –; 13 +',
    '0+\r\n1+\r\n2-\r\n13+\r\n',
    '0: yes, 1: yes, 2: no, 13: yes',
    '0 in, 1 in, 2 out, 13 in',
    '["0+", "1+", "2-", "13+"]',
    "['0+', '1+', '2-', '13+']",
    '(0, +), (1, +), (2, -), (13, +)',
    '0,True\n1,True\n2,False\n13,True',
    '0\t+\n1\t+\n2\t-\n13\t+',
    '0⁺, 1⁺, 2⁻, 13⁺',
  ])('reads %j', (source) => {
    expect(numbers.parse(source).opening).toEqual([
      labelled(0, true),
      labelled(1, true),
      labelled(2, false),
      labelled(13, true),
    ]);
  });

  it.each([
    ['0+, 1, 2-', '1'],
    ['0+, 1, -2', '1'],
    ['0+, -1', '-'],
    ['0+, 7-, 7+', '7+'],
    ['0+, (1-)*', '*'],
    ['0+, 1+, ...', '...'],
    ['0+, 4503599627370496-', '4503599627370496'],
  ])('refuses %j at %j', (source, part) => {
    expect(blamed(numbers, source)).toBe(part);
  });

  it('keeps pauses, and a label that is repeated', () => {
    expect(numbers.parse('4-, #, 4-').opening).toEqual([labelled(4, false), PAUSE, labelled(4, false)]);
  });

  it('tells words apart by their leading zeros, and reads the empty word', () => {
    expect(wordText().parse('ε, 0, 00, 01, eps').opening.map(wordNumbered)).toEqual([
      '',
      '0',
      '00',
      '01',
      '',
    ]);
    expect(words.parse('eps+, 01-').opening.map(unlabelled)).toEqual([
      { x: 0, isIn: true },
      { x: 4, isIn: false },
    ]);
  });

  it.each(['012', '0a', '0'.repeat(51)])('refuses the word %s', (word) => {
    expect(blamed(wordText(), `01, ${word}, 1`)).toBe(word);
  });

  it('reads back what it writes, up to the longest word', () =>
    forAll(fc.tuple(fc.stringMatching(/^[01]{0,50}$/, { size: 'max' }), fc.boolean()), ([word, isIn]) => {
      const { opening, spelling } = words.parse(`${word || 'ε'}${isIn ? '+' : '-'}`);
      expect(opening).toEqual([labelled(numberOfBits(word), isIn)]);
      expect(words.parse(spelling.write(opening[0])).opening).toEqual(opening);
    }));
});

describe('a generated informant', () => {
  it.each(['ascending', 'shuffled 3, pauses 25%', 'twice, repeats 20%', 'ascending, delay 2 until 40'])(
    'labels every number rightly with %s',
    async (text) => {
      const session = await informed({ target: 'def main(x):\n    return x % 3 == 1', text, stages: 120 });
      const told = dataOf(session)
        .filter((datum) => datum !== PAUSE)
        .map(unlabelled);
      expect(told.filter(({ x, isIn }) => isIn !== (x % 3 === 1))).toEqual([]);
      expect(told.map(({ x }) => x)).toEqual(expect.arrayContaining(upTo(24)));
    },
  );

  it('does not take an error in the target for a “no”', async () => {
    const session = await informed({ target: 'def main(x):\n    return 6 // (3 - x)', text: 'ascending' });
    expect([session.state, dataOf(session).length]).toEqual(['failed', 3]);
  });

  it('takes a condition for a target, and refuses a set that is only listed', async () => {
    const session = await informed({ target: 'primes', text: 'ascending', stages: 10 });
    expect(dataOf(session)).toEqual(upTo(10).map((x) => labelled(x, [2, 3, 5, 7].includes(x))));
    expect(() => decidableTarget().parse('{n * n : n in N}')).toThrow(InputError);
  });

  it('is exported as it is typed', async () => {
    const { text } = reportOf(await informed({ text: '0+, #, 2-' }));
    expect(numbers.parse(text.map((datum) => datum ?? '#').join()).opening).toEqual(
      numbers.parse('0+, #, 2-').opening,
    );
  });
});

describe('the judge, on an informant with no target', () => {
  async function judged(term, stage) {
    const session = await informed({ text: '0+, 1+, 700-, 3+' });
    const look = session.look(session.run.stepAt({ stage }));
    return assess(look, session.run.source, look.observer.indexOf(term));
  }

  it.each([
    ['an exact set', cofinite([2])],
    ['a finite set', finite([0, 1, 3, 700])],
    ['a program', parseProgram('def main(x):\n    if x != x * x - 2:\n        return 0', 'set')],
  ])('refutes %s that has a number labelled out, once that has been read', async (_, term) => {
    expect(await judged(term, 1)).toMatchObject({ is: 'open' });
    expect(await judged(term, 2)).toMatchObject({ is: 'wrong', at: 700 });
  });

  it('takes no number labelled out for a member, and none that is unmentioned for out', async () => {
    expect(await judged(finite([0, 1, 3]), 3)).toMatchObject({ is: 'open' });
    expect(await judged(cofinite([700]), 3)).toMatchObject({ is: 'open' });
    expect(await judged(finite([0, 1]), 3)).toMatchObject({ is: 'wrong', at: 3 });
  });

  it('does not advise a repeating tail, which an informant cannot have', async () => {
    const [finding] = reportOf(await informed({ text: '0+, 1-, 2-, 3-, 4-, 5-, 6-, 7-' })).findings;
    expect(finding.status).toBe('cannot tell');
    expect(finding.text).not.toContain('tail');
  });

  it('knows the target just where it has been told', async () => {
    const session = await informed({ text: '0+, 2-' });
    expect(upTo(3).map((x) => targetAt(session.look(), session.run.source, x))).toEqual([0, undefined, null]);
  });
});
