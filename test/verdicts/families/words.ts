import { between, familiesOf, pick, someText } from '../inputs';

const family = familiesOf(250, 400);
const [patterns, regular] = [family('pattern-languages'), family('regular-from-informant')];

const someWord = (random, length, letters = '01') =>
  Array.from({ length }, () => pick(random, [...letters])).join('');

const RIGHT = { Ex: 'holds', 'the latest guess': 'holds' };
/** Right in the end, and wrong so far. */
const LATE = { Ex: 'true', 'the latest guess': 'fails' };

export default [
  patterns('a pattern', (random) => ({
    target: someWord(random, between(random, 1, 12), '01xyz'),
    text: someText(random),
    truths: RIGHT,
  })),
  patterns('a shortest word comes late', (random) => {
    const word = someWord(random, between(random, 1, 8));
    return { target: `x${word}x`, text: `ascending, delay 1${word}1 until 9000`, truths: LATE };
  }),
  patterns('a finite set', (random) => ({
    text: `(${someWord(random, 3)}, ${someWord(random, between(random, 4, 40))})*`,
    truths: { Ex: 'excused' },
  })),
  regular('a small automaton', (random) => ({
    target: pick(random, [`(0+1)*${someWord(random, 1)}`, `(${someWord(random, 2)})*`, '0*1*', '∅']),
    text: someText(random),
    truths: RIGHT,
  })),
  regular('one long word more', (random) => ({
    target: `0* | 1${someWord(random, between(random, 12, 40))}`,
    text: someText(random),
    truths: LATE,
  })),
  regular('a program that counts', (random) => ({
    target: `def main(word):\n    return word.count("0") == word.count("1") + ${random.below(2)}`,
    truths: { Ex: 'false' },
  })),
];
