// The breaker and the chains.
import {
  between,
  computing,
  hidden,
  lateSettling,
  pick,
  saying,
  shelfOf,
  someDelay,
  someFunction,
  someSet,
  someText,
} from '../inputs';

const breaker = (entry, common) => (name, make) => ({
  entry,
  name,
  make(random) {
    const { truth, ...values } = make(random);
    const seed = String(random.below(1000));
    return {
      values: { ...common, seed, budget: '12', ...values },
      stages: 100,
      truths: { 'seeded search': truth },
    };
  },
});

const onSets = breaker('break-language-learner', { class: 'finite sets', aim: 'Ex' });
const onFunctions = breaker('break-function-learner', { class: 'finite support', aim: 'Ex' });

const accused = ({ status, link }) => ['exact', 'provisional'].includes(status) && link;

export default [
  onSets('a right learner that waits', (random) => ({
    aim: pick(random, ['Ex', 'BC', 'partial', 'conservative']),
    opponent: saying(`finite(data if n > ${between(random, 1, 40)} else [])`),
    truth: 'holds',
  })),
  onSets('a learner with a bound', (random) => ({
    opponent: saying(`finite(data[:${between(random, 20, 40)}])`),
    truth: accused,
  })),
  onFunctions('a right learner that lags', (random) => ({
    opponent: `def start():\n    return []\n\ndef step(data, y):\n    data.append(y)\n    return data, table(data[:${pick(random, [`len(data) // ${between(random, 2, 30)}`, 'len(data).bit_length()'])}])`,
    truth: 'true',
  })),
  onFunctions('a learner that slips once', (random) => ({
    aim: pick(random, ['consistent', 'class consistent']),
    opponent: saying(`table([9] if n == ${between(random, 2, 150)} else data)`),
    truth: ({ status }) => status === 'exact',
  })),
  {
    entry: 'chain-function-learners',
    name: 'a first learner that is right, or wrong at a late place',
    make(random) {
      const f = someFunction(random);
      const right = random.chance(0.5);
      const program = right ? f.formula : `${f.formula} + (x == ${hidden(between(random, 33, 50))})`;
      const [chain, title] = pick(random, [
        ['Vac → 41', 'M₁: Ex'],
        ['BC → 48', 'M₁: partial'],
      ]);
      return {
        values: {
          chain,
          target: computing(f.formula, pick(random, [0, someDelay(random)])),
          shelf: shelfOf(program),
          opponent: saying('pad(0, n % 2)'),
        },
        stages: between(random, 240, 400),
        truths: {
          [title]: right ? 'holds' : 'false',
          [`M₀: ${chain.split(' ')[0]}`]: right ? 'holds' : 'fails',
        },
      };
    },
  },
  {
    entry: 'chain-language-learners',
    name: 'a first learner that settles late, on the target or beside it',
    make(random) {
      const set = someSet(random);
      const right = random.chance(0.5);
      return {
        values: {
          chain: 'Vac → 18 → 17',
          target: set.typed,
          text: someText(random),
          shelf: shelfOf(
            '{}',
            right ? set.condition : `${set.typed} - {${set.member(between(random, 17, 25))}}`,
          ),
          opponent: lateSettling(0, 1, between(random, 1, 4)),
        },
        stages: between(random, 300, 400),
        truths: { 'M₀: Vac': right ? 'holds' : 'fails', 'M₂: partial': right ? 'holds' : 'excused' },
      };
    },
  },
];
