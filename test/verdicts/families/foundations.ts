import {
  between,
  computing,
  deciding,
  hidden,
  pick,
  saying,
  someDelay,
  someFinite,
  someSet,
  someText,
} from '../inputs';

const family = (entry, name, make) => ({
  entry,
  name,
  make(random) {
    const { stages = between(random, 60, 140), preset, truths, ...values } = make(random);
    return { preset, values, stages, truths };
  },
});

const LINES = 'identification-by-enumeration';

export default [
  family('locking-sequence', 'a lock', (random) => {
    const gap = between(random, 0, 6);
    return {
      opponent: 'least gap',
      target: `N - {${gap}}`,
      text: someText(random),
      stages: between(random, 90, 130),
      truths: { case: 'stuck', correct: 'holds' },
    };
  }),
  family('locking-sequence', 'a repeat at a late place', (random) => {
    const [set, from] = [someSet(random), between(random, 2, 12)];
    const repeats = `sum(a == b and a is not None and a >= ${set.member(from)} for a, b in zip(data, data[1:]))`;
    return {
      shelf: set.typed,
      target: set.typed,
      opponent: saying(`pad(0, ${repeats})`),
      truths: { case: 'rising', correct: 'holds' },
    };
  }),
  family('locking-sequence', 'a member that comes late', (random) => ({
    opponent: 'cautious',
    target: `{1, 2, 9}`,
    text: `ascending, delay 9 until ${between(random, 150, 900)}`,
    truths: { case: ({ status }) => status === 'early', correct: 'fails' },
  })),
  family('locking-sequence', 'a guess that is wrong at a late place', (random) => {
    const set = someSet(random);
    return {
      shelf: `p:\n${deciding(`${set.condition} and x != ${hidden(set.member(between(random, 1, 40)))}`).replace(/^/gm, '    ')}`,
      target: set.typed,
      opponent: saying('0'),
      truths: { case: 'stuck', correct: 'fails' },
    };
  }),

  family('tell-tales', 'multiples', (random) => {
    const step = between(random, 1, 7);
    return {
      target: pick(random, [`${step}N`, deciding(`x % ${step} == 0`)]),
      text: someText(random),
      truths: { Ex: 'holds' },
    };
  }),
  family('tell-tales', 'a tell-tale that is late', (random) => {
    const step = between(random, 2, 6);
    return {
      target: `${step}N`,
      ...pick(random, [
        { text: `ascending, delay ${step} until ${between(random, 150, 400)}` },
        {
          telltales: `def main(i, x):\n    if x == i + 1:\n        for _ in range(${between(random, 500, 900)}):\n            pass\n        return 0`,
        },
      ]),
      stages: between(random, 20, 40),
      truths: { Ex: 'true' },
    };
  }),
  family('tell-tales', 'no tell-tale for all numbers', (random) => ({
    preset: 'no tell-tale for all numbers',
    target: pick(random, [`{0..${between(random, 2, 50)}}`, `N - {${between(random, 2, 150)}}`]),
    text: 'ascending',
    truths: { Ex: 'excused' },
  })),
  family('tell-tales', 'a set far down the list', (random) => ({
    preset: 'no tell-tale for all numbers',
    target: `{${someFinite(random, 3, 9).map((x) => x + 2)}, 12}`,
    text: 'ascending',
    truths: { Ex: 'true' },
  })),

  family(LINES, 'a line', (random) => ({
    family: 'straight lines',
    target: computing(
      `${between(random, 0, 5)} * x + ${between(random, 0, 5)}`,
      pick(random, [0, someDelay(random)]),
    ),
    stages: between(random, 30, 50),
    truths: { Ex: 'holds' },
  })),
  family(LINES, 'a line that bends', (random) => ({
    family: 'straight lines',
    target: computing(`x + 1 if x < ${hidden(between(random, 8, 55))} else 0`),
    truths: { Ex: 'excused', search: ({ status }) => status === 'searching' },
  })),
  family(LINES, 'a function far down the list', (random) => ({
    family: 'binary digits',
    target: computing(`1 if x in (1, ${between(random, 12, 25)}) else 0`),
    truths: { Ex: 'true' },
  })),

  family('smn-pad-fixpoint', 'quick, slow and nowhere defined programs', (random) => {
    const body = (lines) => `def main(a, x):\n${lines.map((line) => `    ${line}`).join('\n')}`;
    const agree = (truth) => ({ 'e and f(e) agree': truth });
    return pick(random, [
      { program: body([`return a * ${between(random, 1, 9)} + x`]), truths: agree('holds') },
      {
        program: body([`for _ in range(${someDelay(random)}):`, '    pass', 'return a']),
        truths: agree('true'),
      },
      {
        program: body([`return phi(a, x) + ${between(random, 1, 9)}`]),
        truths: agree(({ status }) => status === 'unknown'),
      },
    ]);
  }),
];
