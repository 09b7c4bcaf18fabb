import { superscript } from '../../../src/core/notation';
import { accepting, between, deciding, pick, saying, shelfOf } from '../inputs';

const HOLES = '[x for x in range(data[-1]) if x not in seen]';
const withSeen = (guess) => saying(guess).replace('    return', '    seen = set(data)\n    return');

/** Each duel, with the title of the finding for its conclusion. */
const DUELS = {
  'cofinite-not-approx': (random) => ({
    values: { target: pick(random, ['N', 'N - {1, 4}']), witness: `${between(random, 1, 4)}N + 5` },
    title: 'M: Approx',
  }),
  'cofinite-not-bounded-anomalies': (random) => {
    const k = random.below(3);
    return { values: { k: String(k) }, title: `M: BC${superscript(k)}` };
  },
  'cofinite-no-countable-witness-family': (random) => ({
    values: { family: pick(random, ['evens; odds', '3N; 3N + 1; 4N', 'all progressions']) },
    title: 'M: a witness in the family',
  }),
  'initial-segments-not-weak-approx': () => ({ values: {}, title: 'M: WeakApprox' }),
};

const isStaircase = (entry) => entry.startsWith('initial');
const yielding = (entry) => (isStaircase(entry) ? 'cofinite([data[-1] + 1])' : `cofinite(${HOLES})`);

const family = (name, make) =>
  Object.entries(DUELS).map(([entry, setUp]) => ({
    entry,
    name,
    make(random) {
      const { values, title } = setUp(random);
      const { stages = between(random, 80, 150), conclusion, truths, ...more } = make(random, entry);
      return { values: { ...values, ...more }, stages, truths: { ...truths, [title]: conclusion } };
    },
  }));

export default [
  family('a textbook learner', (random, entry) => ({
    opponent: withSeen(pick(random, [yielding(entry), 'finite(data)'])),
    conclusion: 'fails',
    truths: { case: 'rising', omissions: ({ status }) => status === 'exact' },
  })),
  family('a constant learner', (random) => ({
    opponent: saying(pick(random, ['cofinite([])', `cofinite([${between(random, 500, 900)}])`])),
    conclusion: 'fails',
    truths: { case: 'stuck' },
  })),
  family('a learner that settles late', (random, entry) => {
    const until = between(random, 5, 40);
    const stages = between(random, until + 3, 150);
    const hasLasted = stages > 3 * until + 30;
    return {
      stages,
      opponent: withSeen(`cofinite([]) if n > ${until} else ${yielding(entry)}`),
      conclusion: hasLasted ? 'fails' : 'false',
      truths: { case: hasLasted ? 'stuck' : undefined },
    };
  }),
  family('a learner that yields at growing gaps', (random, entry) => {
    const ratio = between(random, 2, 3);
    const times = [1, 2, 3, 4, 5, 6, 7, 8].map((k) => 4 * ratio ** k);
    return {
      stages: between(random, 4 * ratio ** 3 + 4, 220),
      opponent: withSeen(`${yielding(entry)} if n in [4, ${times}] else cofinite([])`),
      conclusion: 'false',
      truths: {},
    };
  }),
  family('one slow guess among many', (random, entry) => {
    const stages = between(random, 60, 120);
    const until = between(random, 8, 20);
    return {
      stages,
      patience: '10',
      shelf: shelfOf(pick(random, ['N, pace 400', deciding('True', 900)])),
      opponent: withSeen(`0 if ${until} <= n < ${until + 8} else ${yielding(entry)}`),
      conclusion: 'false',
      truths: { omissions: 'refuted' },
    };
  }),
  family('a guess that is slow for all numbers', (random) => ({
    stages: between(random, 20, 60),
    shelf: shelfOf(deciding('True', between(random, 7000, 15_000))),
    opponent: saying('0'),
    conclusion: 'false',
    truths: { case: 'not rising', omissions: 'refuted' },
  })),
  family('a guess that omits in silence', (random) => ({
    stages: between(random, 40, 60),
    patience: '10',
    shelf: shelfOf(accepting('False')),
    opponent: saying('0'),
    conclusion: 'false',
    truths: { case: 'rising', omissions: ({ status }) => status === 'provisional' },
  })),
  {
    entry: 'cofinite-not-approx',
    name: 'a witness set that the text is slow to reach',
    make(random) {
      const gap = between(random, 20, 120);
      return {
        values: {
          target: 'N - {4, 9}',
          witness: `${gap}N + ${gap - 1}`,
          opponent: withSeen(`cofinite(${HOLES})`),
        },
        stages: between(random, 10, 160),
        truths: { case: 'not stuck', 'M: Approx': 'false' },
      };
    },
  },
].flat();
