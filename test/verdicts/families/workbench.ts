// The judge itself, on the user's own learner.
import {
  accepting,
  between,
  computing,
  deciding,
  hidden,
  lateSettling,
  pick,
  program,
  saying,
  shelfOf,
  someDelay,
  someFinite,
  someFunction,
  someSet,
  someText,
  sparseTimes,
} from '../inputs';

const all = (titles, truth) => Object.fromEntries(titles.map((title) => [title, truth]));
const CONVERGENT = ['Ex', 'Vac', 'BC', 'partial'];
const CONSISTENT = ['consistent', 'class consistent', 'essentially consistent'];
const POINTWISE = ['FinApprox', 'WeakApprox', 'Approx'];

const family = (entry, common) => (name, make) => ({
  entry,
  name,
  make(random) {
    const { stages = between(random, 90, 400), truths, ...values } = make(random);
    return { values: { ...common(random), ...values }, stages, truths };
  },
});

const onFunctions = family('try-function-learner', () => ({
  class: 'all recursive functions',
  text: 'canonical',
}));
const onSets = family('try-language-learner', (random) => ({
  class: 'all r.e. sets',
  text: someText(random),
}));

const functionAs = (random, { formula, typed }) =>
  pick(random, [typed ?? formula, `0 + ${formula}`, computing(formula, someDelay(random))]);
const setAs = (random, { condition, typed }) =>
  pick(random, [
    typed,
    `${typed}, pace ${between(random, 2, 900)}`,
    condition,
    deciding(condition, someDelay(random)),
  ]);

const againstAdversary = (entry, widest) => family(entry, () => ({ class: widest }));
const showing = (datum) => `def adversary(data, guesses):\n    n = len(data)\n    return ${datum}`;
const cannotTell = ({ status }) => status === 'unknown';

/** The guess fits the data up to a turn, which the run may or may not reach. */
function turning(random, before, after, guess) {
  const [stages, turn] = [between(random, 90, 300), between(random, 10, 500)];
  const hasTurned = turn < stages;
  return {
    stages,
    adversary: showing(`${before} if n < ${turn} else ${after}`),
    shelf: shelfOf(guess),
    opponent: saying('0'),
    truths: {
      ...all(CONVERGENT, hasTurned ? 'fails' : cannotTell),
      confident: 'holds',
      consistent: hasTurned ? 'refuted' : 'holds',
    },
  };
}

export default [
  againstAdversary('duel-function-learner', 'all recursive functions')(
    'an adversary that turns late',
    (random) => {
      const a = between(random, 1, 9);
      return turning(
        random,
        `${a} * n`,
        '0',
        pick(random, [`${a} * x`, computing(`${a} * x`, someDelay(random))]),
      );
    },
  ),
  againstAdversary('duel-language-learner', 'all r.e. sets')('an adversary that turns late', (random) =>
    turning(
      random,
      pick(random, ['2 * n', 'None if n % 3 else 2 * n * n']),
      `${2 * random.below(10 ** 9) + 1}`,
      pick(random, ['evens', deciding('x % 2 == 0', someDelay(random))]),
    ),
  ),
  onFunctions('a right learner that settles late, slow or not', (random) => {
    const f = someFunction(random);
    const stages = between(random, 90, 400);
    return {
      stages,
      target: functionAs(random, f),
      shelf: shelfOf(functionAs(random, f), `1 + ${f.formula}`),
      opponent: lateSettling(1, 0, between(random, 1, Math.floor(stages / 2) - 1)),
      truths: {
        ...all([...CONVERGENT, 'confident', 'essentially consistent'], 'holds'),
        consistent: 'refuted',
      },
    };
  }),
  onFunctions('a fault at a late place', (random) => {
    const f = someFunction(random);
    const stages = between(random, 90, 400);
    const place = hidden(between(random, 33, stages - 1));
    const faulty = computing(
      `${pick(random, [`1 + ${f.formula}`, 'None'])} if x ${pick(random, ['==', '>='])} ${place} else ${f.formula}`,
      pick(random, [0, someDelay(random)]),
    );
    return {
      stages,
      target: functionAs(random, f),
      shelf: shelfOf(faulty),
      opponent: saying(pick(random, ['0', 'pad(0, 7)'])),
      truths: {
        ...all([...CONVERGENT, 'essentially consistent'], 'fails'),
        confident: 'holds',
        consistent: 'refuted',
        'class consistent': 'refuted',
      },
    };
  }),
  onFunctions('a target that turns where the data have not come', (random) => {
    const f = someFunction(random);
    return {
      target: `${f.formula} if x < ${between(random, 500, 90_000)} else 0`,
      shelf: shelfOf(functionAs(random, f)),
      opponent: saying('0'),
      truths: { ...all(CONVERGENT, 'fails'), ...all(CONSISTENT, 'holds') },
    };
  }),
  onFunctions('a hypothesis that falls silent', (random) => {
    const f = someFunction(random);
    const stages = between(random, 90, 300);
    const place = pick(random, [0, between(random, 1, stages - 1)]);
    return {
      stages,
      target: functionAs(random, f),
      shelf: shelfOf(
        program([
          `while x ${pick(random, ['==', '>='])} ${hidden(place)}:`,
          '    pass',
          `return ${f.formula}`,
        ]),
      ),
      opponent: saying('0'),
      truths: { ...all([...CONVERGENT, ...CONSISTENT], 'false'), confident: 'holds' },
    };
  }),
  onFunctions('a hypothesis that is too slow to follow', (random) => {
    const f = someFunction(random);
    return {
      stages: between(random, 40, 120),
      target: f.formula,
      shelf: shelfOf(computing(f.formula, `${between(random, 50, 900)} * x * x`)),
      opponent: saying('0'),
      truths: all([...CONVERGENT, ...CONSISTENT], 'true'),
    };
  }),
  onFunctions('a learner that copies the data', (random) => {
    const f = someFunction(random);
    const right = random.chance(0.5);
    const wrong = pick(random, ['table(data)', 'splice(data, 1)', 'splice(data, 2)']);
    return {
      target: functionAs(random, f),
      shelf: shelfOf(functionAs(random, f), `1 + ${f.formula}`, '{}'),
      opponent: saying(right ? 'splice(data, 0)' : wrong),
      truths: {
        BC: right ? 'holds' : 'fails',
        ...all(['Ex', 'Vac', 'partial'], 'fails'),
        ...all(CONSISTENT, 'holds'),
      },
    };
  }),
  onFunctions('one slip among fresh conjectures', (random) => {
    const f = someFunction(random);
    const stages = between(random, 90, 400);
    const [row, late] = [between(random, 2, stages), stages / 2 + 1];
    return {
      stages,
      target: f.formula,
      shelf: shelfOf(functionAs(random, f)),
      opponent: saying(
        `patch(0, ${random.below(row)}, 10**6) if n == ${row} else ${pick(random, ['pad(0, n)', 'splice(data, 0)', 'patch(0, n - 1, data[-1])'])}`,
      ),
      truths: {
        consistent: 'refuted',
        ...all(['BC', 'essentially consistent'], row > late ? 'fails' : row < late - 1 ? 'true' : undefined),
      },
    };
  }),
  onFunctions('returns at growing gaps', (random) => {
    const f = someFunction(random);
    const [first, ratio] = [between(random, 8, 14), between(random, 2, 4)];
    const times = sparseTimes(first, ratio, between(random, 1, 3));
    const [guess, truths] = pick(random, [
      [`0 if ${times} else pad(1, n)`, { partial: 'holds', confident: 'holds', BC: 'fails' }],
      [`1 if ${times} else 0`, all([...CONVERGENT, 'confident', 'essentially consistent'], 'fails')],
      [`pad(1, n) if ${times} else 0`, { ...all(['Ex', 'Vac', 'BC'], 'fails'), partial: 'holds' }],
      [
        `pad(0, sum(1 for k in range(16) if n > ${first} * ${ratio} ** k))`,
        { ...all(['Ex', 'Vac', 'partial', 'confident'], 'false'), BC: 'holds' },
      ],
    ]);
    return {
      stages: between(random, first * ratio ** 2 + 4, Math.min(900, first * ratio ** 4)),
      target: f.formula,
      shelf: shelfOf(`0 + ${f.formula}`, `1 + ${f.formula}`),
      opponent: saying(guess),
      truths,
    };
  }),
  onFunctions('a slow slip after many slow right conjectures', (random) => {
    const row = between(random, 8, 14);
    return {
      stages: between(random, 16, 90),
      target: 'x',
      shelf: shelfOf(
        computing('x + (a == 0)', between(random, 5000, 30_000)).replace('main(x)', 'main(a, x)'),
      ),
      opponent: saying(`smn(0, 0 if n == ${row} else 1 + n % 10)`),
      truths: { consistent: 'refuted' },
    };
  }),
  onFunctions('right conjectures that are dropped at growing gaps', (random) => {
    const ratio = between(random, 3, 4);
    return {
      stages: between(random, 260, 900),
      target: 'x',
      shelf: shelfOf('x + 0'),
      opponent: saying(`splice(data[:max(${ratio} ** k for k in range(9) if ${ratio} ** k <= n)], 0)`),
      truths: { ...all(['Ex', 'Vac', 'partial', 'confident'], 'false'), BC: 'holds' },
    };
  }),
  onFunctions('a patch far beyond the data, or a hang just past them', (random) => {
    const stages = between(random, 60, 200);
    const hangs = program([`while x >= ${hidden(stages + random.below(30))}:`, '    pass', 'return x']);
    const [shelf, guess, truth] = pick(random, [
      [
        'x + 0',
        `patch(patch(0, ${between(random, 2, 9)} * 10**${between(random, 4, 12)}, 5), 1, 1)`,
        'fails',
      ],
      [hangs, '0', 'false'],
    ]);
    return {
      stages,
      target: 'x',
      shelf: shelfOf(shelf),
      opponent: saying(guess),
      truths: { ...all(CONVERGENT, truth), consistent: 'holds' },
    };
  }),
  onFunctions('a contradiction outside the class', (random) => ({
    class: 'finite support',
    target: `${between(random, 1, 9)}, (${between(random, 1, 4)}, 0)*`,
    opponent: saying(`table(data[:${between(random, 0, 80)}])`),
    truths: { consistent: 'refuted', 'class consistent': ({ status }) => status === 'exempt', Ex: 'excused' },
  })),

  onSets('a right learner that settles late, slow or not', (random) => {
    const set = someSet(random);
    const stages = between(random, 90, 300);
    return {
      stages,
      target: pick(random, [set.typed, set.condition, accepting(set.condition)]),
      shelf: shelfOf(pick(random, [setAs(random, set), accepting(set.condition)]), '{}'),
      opponent: lateSettling(1, 0, between(random, 1, Math.floor(stages / 4))),
      truths: all([...CONVERGENT, 'confident', 'conservative', 'BC*', 'BC¹', ...POINTWISE], 'holds'),
    };
  }),
  onSets('a slow target', (random) => {
    const set = someSet(random);
    const right = random.chance(0.5);
    return {
      target: deciding(set.condition, between(random, 200, 3000)),
      shelf: shelfOf(
        right
          ? set.typed
          : pick(random, ['{}', 'N', `${set.typed} - {${set.member(between(random, 1, 9))}}`]),
      ),
      opponent: saying('0'),
      truths: all(CONVERGENT, right ? 'holds' : 'fails'),
    };
  }),
  onSets('a fault at a late place', (random) => {
    const set = someSet(random);
    const stages = between(random, 120, 300);
    const lacks = random.chance(0.5);
    const place = set.member(between(random, 17, Math.floor(stages / 3))) + Number(!lacks);
    const condition = `(${set.condition}) != (x == ${hidden(place)})`;
    const typed = `${set.typed} ${lacks ? '-' : '∪'} {${place}}`;
    return {
      stages,
      target: pick(random, [set.typed, set.condition]),
      shelf: shelfOf(setAs(random, { condition, typed })),
      opponent: saying('0'),
      truths: {
        ...all([...CONVERGENT, ...POINTWISE], 'fails'),
        consistent: lacks ? 'refuted' : 'holds',
        conservative: lacks ? 'holds' : 'fails',
        'BC¹': 'holds',
        'BC*': 'true',
      },
    };
  }),
  onSets('a slow extra member of a set that loops on the others', (random) => {
    const set = someSet(random);
    const extra = hidden(set.member(between(random, 5, 25)) + 1);
    return {
      target: set.typed,
      shelf: shelfOf(
        accepting(`${set.condition} or x == ${extra}`, `${between(random, 350, 1500)} * (x == ${extra})`),
      ),
      opponent: saying('0'),
      truths: all([...CONVERGENT, 'conservative'], 'fails'),
    };
  }),
  onSets('an exception far beyond the data', (random) => {
    const set = someSet(random);
    const place = set.member(between(random, 10_000, 1_000_000));
    return {
      target: pick(random, [`${set.typed} - {${place}}`, `${set.typed} ∪ {${place + 1}}`]),
      shelf: shelfOf(setAs(random, set)),
      opponent: saying('0'),
      truths: { ...all(CONVERGENT, 'fails'), consistent: 'holds' },
    };
  }),
  onSets('a hypothesis with an exception far beyond the data', (random) => {
    const set = someSet(random);
    return {
      target: set.condition,
      shelf: shelfOf(`${set.typed} - {${set.member(between(random, 10_000, 1_000_000))}}`),
      opponent: saying('0'),
      truths: { ...all(CONVERGENT, 'fails'), consistent: 'holds' },
    };
  }),
  onSets('a learner that copies the data', (random) => {
    const isFinite = random.chance(0.5);
    const set = someSet(random);
    const members = someFinite(random);
    const infinite = pick(random, [set.typed, set.condition, 'x == isqrt(x) ** 2']);
    return {
      target: isFinite
        ? pick(random, [`{${members}}`, `x in [${members}]`])
        : infinite.includes('isqrt')
          ? `from math import isqrt\n${deciding(infinite)}`
          : infinite,
      opponent: saying(pick(random, ['finite(data)', 'finite(set(data))'])),
      truths: {
        ...all(CONVERGENT, isFinite ? 'holds' : 'fails'),
        consistent: 'holds',
        conservative: 'holds',
        FinApprox: 'true',
      },
    };
  }),
  onSets('one slip among many conjectures', (random) => {
    const stages = between(random, 120, 900);
    const row = between(random, 12, stages);
    const overshoots = random.chance(0.5);
    const isFinite = random.chance(0.5);
    return {
      stages,
      target: isFinite ? `{${someFinite(random)}}` : someSet(random).typed,
      shelf: shelfOf(computing('0'), 'N'),
      opponent: saying(`${overshoots ? (isFinite ? 0 : 1) : 'finite([])'} if n == ${row} else finite(data)`),
      truths: {
        consistent: overshoots ? 'holds' : 'refuted',
        conservative: overshoots ? 'refuted' : 'holds',
      },
    };
  }),
  onSets('errors that move with the data', (random) => {
    const [guess, truths] = pick(random, [
      [
        `cofinite([${between(random, 2, 5)} * n])`,
        { FinApprox: 'holds', WeakApprox: 'holds', 'BC¹': 'holds' },
      ],
      [`cofinite([n // ${between(random, 2, 5)}])`, { FinApprox: 'holds', 'BC¹': 'holds' }],
      [`cofinite([min(n, ${between(random, 33, 45)})])`, { ...all(POINTWISE, 'fails'), 'BC¹': 'holds' }],
      [
        `cofinite(range(n, n + ${between(random, 2, 9)}))`,
        { FinApprox: 'holds', WeakApprox: 'fails', 'BC¹': 'fails' },
      ],
    ]);
    return {
      target: 'N',
      text: 'ascending',
      opponent: saying(guess),
      truths: { ...truths, BC: 'fails', 'BC*': 'holds' },
    };
  }),
];
