import fc from 'fast-check';
import { Fraction } from 'fraction.js';
import { expect, it } from 'vitest';
import { Ball, realOf } from '../../../src/catalog/measures/lib/coin-coding';
import { CoinVote } from '../../../src/catalog/measures/lib/votes/coin-vote';
import { Electorate } from '../../../src/catalog/measures/lib/votes/electorate';
import { fingerprint } from '../../../src/catalog/measures/lib/votes/fingerprint';
import { writtenLearner } from '../../../src/core/learning/written-learner';
import { quietly } from '../../../src/kit/mathematics';
import { automata, bitStrings, coinMass, finished, machineWith, stringsOf } from '../../support/measures';
import { forAll } from '../../support/runs';

it('weighs merged states as the whole tree does, to within 2^−n of the true coin', () =>
  forAll(
    fc.tuple(automata(3), bitStrings(12, 12)),
    ([voter, real]) => {
      const unread = real.values();
      const text = {
        *more() {
          return unread.next().value;
        },
      };
      const vote = new CoinVote({ machine: machineWith(), text }, writtenLearner(voter.source, 'V'));
      const [bias] = real.reduce((ball, bit) => ball.after(bit), Ball.ALL).ends;
      for (let n = 1; n <= 6; n++) {
        const { weights, whole, ball } = finished(quietly(vote.round(n)));
        expect(vote.electorate.levels[n].length).toBeLessThanOrEqual(4);
        for (const e of [0, 1, 2]) {
          const under = (coin) =>
            stringsOf(n).reduce(
              (sum, bits) => (voter.on(bits) === e ? sum.add(coinMass(coin, bits)) : sum),
              new Fraction(0),
            );
          const weight = new Fraction(weights.get(e) ?? 0n, whole);
          expect(weight).toEqual(under(ball.centre));
          expect(weight.sub(under(bias)).abs().valueOf()).toBeLessThan(2 ** -n);
        }
      }
    },
    15,
  ));

it('never excludes a coin of the ball', () =>
  forAll(fc.tuple(bitStrings(0, 6), bitStrings(0, 6)), ([real, bits]) => {
    const ball = real.reduce((each, bit) => each.after(bit), Ball.ALL);
    for (const bias of [...ball.ends, ball.centre])
      expect(ball.excludes(bits, coinMass(bias, bits))).toBe(false);
  }));

it.each([
  ['coin 1/3', '00000000'],
  ['coin 2/5', '01010101'],
  ['coin 3/5', '10101010'],
  ['coin 2/3', '11111111'],
  ['fair', '--------'],
  ['tosses 1/3, 1/3, 1/3, 1/2 then coin 1/3', '000-----'],
])('reads %s as the real %s', (source, real) => {
  const machine = machineWith(source);
  const e = machine.claim(realOf(0));
  expect(Array.from(real, (_, x) => finished(machine.phi(e, x, 10_000)) ?? '-').join('')).toBe(real);
});

it('keeps apart states that differ in a global, or in what they share', () => {
  const source =
    'seen = []\ndef start():\n    return 0\ndef step(state, bit):\n    seen.append(bit)\n    return 0, 0';
  const electorate = new Electorate(writtenLearner(source, 'V'), machineWith());
  expect([1, 2, 3].map(() => finished(electorate.grow()).length)).toEqual([2, 4, 8]);
  const list = [1];
  expect(fingerprint([list, list])).not.toBe(fingerprint([[1], [1]]));
  expect(fingerprint([list, [1]])).toBe(fingerprint([[1], [1]]));
});

it('reads on until the two ends of the ball differ by less than 2^−n in all', () =>
  forAll(
    bitStrings(8, 8),
    (real) => {
      for (let n = 1, ball = Ball.ALL; n <= 7; n++) {
        while (!ball.settles(n)) ball = ball.after(real[ball.length]);
        const [low, high] = ball.ends;
        const gaps = stringsOf(n).map((bits) => coinMass(low, bits).sub(coinMass(high, bits)).abs());
        expect(gaps.reduce((a, b) => a.add(b)).lt(1, 2 ** n)).toBe(true);
      }
    },
    5,
  ));

it('keeps apart branches with one state and different guesses', () => {
  const voter = writtenLearner('def start():\n    return 0\ndef step(state, bit):\n    return 0, bit', 'V');
  const blocs = finished(new Electorate(voter, machineWith()).grow());
  expect(blocs.map(({ index }) => index)).toEqual([0, 1]);
});
