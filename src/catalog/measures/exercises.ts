import type { Conjectures } from '../../kit/charts';
import {
  channelOf,
  predictsNumber,
  repairs,
  varied,
  type Exercise,
  type TestCase,
} from '../../kit/exercises';
import { bitsNumbered, PATIENCE, upTo } from '../../kit/mathematics';
import { tex } from '../../kit/words';
import { bitsName } from './lib/bits';
import { parseMeasure } from './lib/notation/parse-measure';

/** The strings of at most three bits. */
const SHORT_STRINGS = upTo(15);

const counter = (guard: string) => `def start():
    return 0, 0

def step(state, bit):
    n, ones = state
    ${guard}n, ones = n + 1, ones + bit
    return (n, ones), int(2 * ones > n)`;

export default [
  {
    id: 'when-the-incumbent-falls',
    title: 'When does the incumbent fall?',
    hint: 'Which strings of length n still vote for index 0? Taking the lead is not enough.',
    answer: { placeholder: 'a round' },
    ...varied(
      { bit: 1, times: 1 },
      (random) => ({ bit: random.below(2), times: 1 + random.below(3) }),
      ({ bit, times }) => {
        const [own, other] = bit === 1 ? [1, 2] : [2, 1];
        /** The weight of index 0 in round n, times 3ⁿ. */
        const votes = (n: number) =>
          [1, n, (n * (n - 1)) / 2]
            .slice(0, times)
            .reduce((sum, ways, k) => sum + ways * own ** k * other ** (n - k), 0);
        let round = 1;
        while (4 * votes(round) >= 3 ** round) round++;
        return {
          task: tex`The true coin shows $1$ with chance $1/3$. $V$ says the incumbent, index $0$, until it has seen ${times === 1 ? `a $${bit}$` : `$${bit}$ for the ${times === 2 ? 'second' : 'third'} time`}, and index $1$ from then on. In which round $n$ does index $1$ become the incumbent?`,
          start: {
            entry: 'weighted-vote-with-hysteresis',
            values: {
              opponent: `def start():\n    return 0\n\ndef step(seen, bit):\n    seen = min(${times}, seen + (bit == ${bit}))\n    return seen, int(seen == ${times})`,
              target: '(0)*',
              shelf: 'coin 2/3\ncoin 1/3',
            },
            at: { stage: 0 },
          },
          model: {
            answer: String(round),
            why: tex`Index $0$ has the weight of the strings with ${times === 1 ? 'no' : `fewer than $${times}$ bits`} $${bit}$, which the run approximates. Losing the lead is not enough: it is beaten threefold only below $1/4$. In round ${round - 1} it has $${votes(round - 1)}/${3 ** (round - 1)}$, and in round ${round} it has $${votes(round)}/${3 ** round}$.`,
          },
          check: predictsNumber(
            round + 3,
            'the round in which the incumbent changes',
            (session) => channelOf<Conjectures>(session, 'measures').indices().indexOf(1) + 1,
          ),
        };
      },
    ),
  },
  {
    id: 'repair-the-voter',
    title: 'Repair: a voter that stops listening',
    task: tex`$V$ should [[measure-EX|EX-learn]] the coins $1/3$ and $2/3$, indices $0$ and $1$. It converges on every sample, yet the vote keeps the wrong coin. Repair $V$ so that the vote finds either coin, even with a margin of 200.`,
    hint: 'Converging is not enough: on how many samples must the limit be right? Keep the state small, so that branches merge.',
    start: {
      entry: 'weighted-vote-with-hysteresis',
      values: { opponent: counter('if n < 3:\n        '), target: '(1)*', shelf: 'coin 1/3\ncoin 2/3' },
      at: { stage: 12 },
    },
    answer: { key: 'opponent' },
    model: {
      answer: counter(''),
      why: tex`Three tosses mislead with chance $7/27$, so the wrong index keeps that weight for ever. The proof needs it to vanish, and it does if $V$ goes on counting.`,
    },
    check: repairs((): TestCase[] => [
      { on: 'the coin $2/3$', values: {}, aim: 'EX', stages: 40 },
      { on: 'the coin $1/3$', values: { target: '(0)*' }, aim: 'EX', stages: 40 },
      { on: 'the coin $2/3$ with margin 200', values: { margin: '200' }, aim: 'EX', stages: 140 },
    ]),
  },
  {
    id: 'three-wrongs-make-a-right',
    title: 'Three wrongs make a right',
    task: `$V$ splits its votes evenly among measures $0$, $1$ and $2$. Change them so that, on the strings of up to three bits, none is the coin $1/3$ and yet their majority is. \`coin 1/3, not after 11\` is a partial measure.`,
    hint: 'The majority is taken afresh for each string. It need not be the same two voters each time.',
    start: {
      entry: 'majority-measure',
      preset: 'no majority',
      values: { shelf: 'coin 1/3\ncoin 2/3\nfair' },
      at: { stage: 12 },
    },
    answer: { key: 'shelf' },
    model: {
      answer: 'coin 1/3, not after 00\ncoin 1/3, not after 01\ncoin 1/3, not after 1',
      why: 'Each string is missed by at most one voter, and the other two carry it. So the majority measure can be total although no voter is, since it never waits for all of them.',
    },
    async check(trial) {
      const { session, at } = await trial({ stages: 13 });
      const { observer } = session.look();
      const coin = observer.indexOf(parseMeasure('coin 1/3'));
      const flaw = (e: number) =>
        SHORT_STRINGS.find((x) => observer.value(e, x, PATIENCE) !== observer.value(coin, x));
      const flawless = upTo(3).find((e) => flaw(e) === undefined);
      if (flawless !== undefined)
        return { text: `Measure $${flawless}$ is the coin $1/3$ on all these strings.`, spot: at(12) };
      const x = flaw(channelOf<Conjectures>(session, 'measures').indices().at(-1)!);
      return x === undefined
        ? undefined
        : {
            text: `No majority is seen to give the string ${bitsName(bitsNumbered(x))} its true mass.`,
            spot: at(12),
          };
    },
  },
] satisfies Exercise[];
