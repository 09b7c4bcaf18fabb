import { describe, expect, it } from 'vitest';
import { placeOfString } from '../../../src/catalog/measures/lib/bits';
import { walkOf } from '../../../src/catalog/measures/lib/measure';
import { sameLaw } from '../../../src/catalog/measures/lib/judging/pairing';
import { measureShelf } from '../../../src/catalog/measures/lib/parameters';
import { parseBits } from '../../../src/core/texts/parse-bits';
import { bitsNumbered } from '../../../src/kit/mathematics';
import { machineWith, massOf, stringsOf } from '../../support/measures';
import { inspect, dataOf, runOf } from '../../support/runs';

const ID = 'partial-learner-for-all-measures';
const URN = 'def chance(bits):\n    return sum(bits) + 1, len(bits) + 2';

describe('measures as typed', () => {
  it.each([
    ['coin 2/3', '110', '4/27'],
    ['Bernoulli 0.25', '01', '3/16'],
    ['coin 25% # a comment', '1', '1/4'],
    ['markov 1/5, 4/5', '110', '4/125'],
    ['markov 0 1 1/2 1/3', '000', '1'],
    ['interleaved 1(0)*', '1101', '1/4'],
    ['interleaved 1(0)*', '111', '0'],
    ['atom 0, 1, (1 0)^ω', '01101', '1'],
    ['tosses 1, 1/2 then coin 1/3', '101', '1/6'],
    ['masses 00: 1/2, 01: 1/8,\r\n 1: 3/8 then coin 1/3', '011', '1/24'],
    ['mix 1/2 coin 1/3 + 1/2 atom (1)*', '11', '5/9'],
    ['coin 1/3, slow 50, up to 2', '11', '1/9'],
    [URN, '101', '1/12'],
    ['urn', '101', '1/12'],
    [String.raw`\mathrm{Bernoulli}(\frac{1}{4})`, '01', '3/16'],
    ['def mass(bits):\n    return 2 ** sum(bits), 3 ** len(bits)', '101', '4/27'],
  ])('%j gives %s the mass %s, and adds up', (source, string, mass) => {
    const machine = machineWith(source);
    expect(massOf(machine, 0, Array.from(string, Number)).toFraction()).toBe(mass);
    for (const bits of [[], ...stringsOf(1)])
      expect(massOf(machine, 0, [...bits, 0]).add(massOf(machine, 0, [...bits, 1]))).toEqual(
        massOf(machine, 0, bits),
      );
  });

  it('leaves partial measures undefined just where they say', () => {
    const machine = machineWith('fair, up to 2', 'fair, not after 10');
    const defined = (e) =>
      stringsOf(3)
        .filter((bits) => massOf(machine, e, bits))
        .map((bits) => bits.join(''));
    expect(defined(0)).toEqual([]);
    expect(defined(1)).toEqual(['000', '001', '010', '011', '110', '111']);
  });

  it.each([
    ['fair\nmasses 0: 1/2, 1: 1/3', 'line 2, column 1: These masses add up to 5/6'],
    ['fair\n\nm = mix 1/2 fair + 2/3 coin 1', 'line 3, column 5: These weights add up to 7/6'],
    ['masses 0: 1/2, 01: 1/2', '01 overlaps 0'],
    ['coin 3/2', 'line 1, column 6: A probability lies between 0 and 1'],
    ['coin -1/2', 'between 0 and 1'],
    ['coin 1/0', 'denominator'],
    ['markov 1/2, 1/2, 1/2', 'four chances'],
    ['atom 012(0)*', '“2” is not a bit'],
    ['atom 01', 'repeating tail'],
    ['mix 1/2 fair + 1/2 mix 1 fair', 'one mix'],
    ['dice 6', 'Expected a measure'],
    [
      'fair\nm:\n    def mass(bits):\n        return 1, len(bits) + 1',
      'line 3, column 5: In this measure, the masses do not add up: 0 has 1/2',
    ],
    [
      'm:\n    def chance(bits):\n        return 3, 2',
      'line 2, column 5: In this measure, chance of ε is (3, 2)',
    ],
    [
      'fair\nm:\n    def mass(bits):\n        return 1, 2 ** min(len(bits), 40)',
      'line 3, column 5: In this measure, the masses do not add up',
    ],
    [
      'm:\n    def chance(bits):\n        return 1 + 2 * (bits == [1, 1, 0, 1, 0, 0]), 2',
      'line 2, column 5: In this measure, chance of 110100 is (3, 2)',
    ],
    ['m:\n    def main(x):\n        return 0', 'Define chance(bits) or mass(bits)'],
  ])('refuses the shelf %j', async (shelf, message) => {
    await expect(runOf(ID, { shelf })).rejects.toThrow(message);
  });

  it('tells equal measures from different ones', () => {
    const machine = machineWith('coin 1/3', 'markov 1/3, 1/3', 'tosses 1/3, 1/3, 1/2 then coin 1/3', URN);
    expect([1, 2, 3].map((e) => sameLaw(walkOf(machine, 0), walkOf(machine, e)))).toEqual([
      true,
      false,
      undefined,
    ]);
  });

  it('says how it has read a shelf, and where its budget ends', () => {
    const { parse, gloss } = measureShelf('');
    expect(gloss(parse('u = urn\nfair, slow 9000')).split('\n')).toEqual([
      '0: μ(0) = 1/2, μ(1) = 1/2, μ(00) = 1/3, μ(01) = 1/6, μ(10) = 1/6, μ(11) = 1/3, …',
      '1: μ(0): no answer within 2,000 steps',
    ]);
  });

  it('shows masses in the inspector', async () => {
    expect(
      inspect(await runOf(ID, { stages: 1 }), 3, 1000)
        .values.slice(0, 4)
        .map(({ value }) => value),
    ).toEqual(['1', '1/3', '2/3', '1/9']);
  });
});

describe('samples', () => {
  it('numbers strings in length-lexicographic order', () => {
    const strings = [0, 1, 2, 3].flatMap(stringsOf);
    expect(strings.map(placeOfString)).toEqual([...strings.keys()]);
    expect([...strings.keys()].map(bitsNumbered)).toEqual(strings);
  });

  it('reads pasted bits however they are spaced', () => {
    for (const typed of ['0110', '0, 1, 1, 0', '\uFEFF01\r\n10\r\n', '[0 1 1 0]'])
      expect(parseBits(typed)).toEqual({ opening: [0, 1, 1, 0], cycle: [] });
    expect(parseBits('10*')).toEqual({ opening: [1], cycle: [0] });
  });

  it('runs pasted bits to their end', async () => {
    const session = await runOf(ID, { text: '0110 1' });
    expect([session.state, dataOf(session)]).toEqual(['ended', [0, 1, 1, 0, 1]]);
  });

  it('draws from the target, differently for each seed', async () => {
    const drawn = async (text) => dataOf(await runOf(ID, { target: 'markov 1/5, 0.9', text, stages: 4000 }));
    const bits = await drawn('seed 5');
    const after = (last) => bits.filter((_, i) => bits[i - 1] === last);
    const mean = (some) => some.reduce((a, b) => a + b) / some.length;
    expect(mean(after(0))).toBeCloseTo(0.2, 1);
    expect(mean(after(1))).toBeCloseTo(0.9, 1);
    expect(await drawn('seed 6')).not.toEqual(bits);
  });

  it('says where a partial target gives out', async () => {
    expect((await runOf(ID, { target: 'fair, up to 3' })).note).toMatch(
      /The target after 3 bits: it is undefined/,
    );
  });
});
