// The approximate criteria, on the user's own learner.
import { between, computing, deciding, hidden, pick, saying, shelfOf, someSet, sparseTimes } from '../inputs';

const family = (name, make) => ({
  entry: 'try-language-learner',
  name: `approximately: ${name}`,
  make(random) {
    const { stages = between(random, 100, 300), truths, ...values } = make(random);
    return { values: { class: 'all r.e. sets', target: 'N', text: 'ascending', ...values }, stages, truths };
  },
});

export default [
  family('failures at growing gaps', (random) => {
    const [first, ratio] = [between(random, 8, 14), between(random, 2, 4)];
    const [slip, truths] = pick(random, [
      ['finite(data)', { 'BC*': 'fails', 'BC¹': 'fails', FinApprox: 'true', WeakApprox: 'false' }],
      ['cofinite([n, n + 1])', { 'BC*': 'holds', 'BC¹': 'fails', FinApprox: 'true' }],
      [`cofinite([${pick(random, [3, 5000])}])`, { 'BC¹': 'holds', FinApprox: 'fails', WeakApprox: 'fails' }],
    ]);
    return {
      stages: between(random, first * ratio ** 2 + 4, Math.min(500, first * ratio ** 4)),
      opponent: saying(`${slip} if ${sparseTimes(first, ratio)} else cofinite([])`),
      truths,
    };
  }),
  family('a far error in every few guesses', (random) => ({
    opponent: saying(
      `cofinite([${between(random, 900, 90_000)}] if n % ${between(random, 2, 5)} == 0 else [])`,
    ),
    truths: { FinApprox: 'fails', WeakApprox: 'fails', Approx: 'fails', 'BC¹': 'holds', 'BC*': 'holds' },
  })),
  family('a program that turns beyond the data', (random) => {
    const [set, turn, once] = [someSet(random), between(random, 3000, 90_000), random.chance(0.5)];
    return {
      target: pick(random, [set.typed, set.condition]),
      shelf: shelfOf(deciding(`(${set.condition}) != (x ${once ? '==' : '>='} ${turn})`)),
      opponent: saying('0'),
      truths: { FinApprox: 'fails', 'BC*': once ? 'true' : 'fails', 'BC¹': once ? 'holds' : 'fails' },
    };
  }),
  family('an error that sweeps every column', (random) => {
    const lucky = between(random, 30, 250);
    const [guess, target] = pick(random, [
      [`cofinite([n + ${between(random, 0, 40)}])`, 'N'],
      [`cofinite([n // ${between(random, 1, 4)}])`, 'N'],
      [`finite(data + [${lucky}])`, 'N'],
      ['cofinite(range(n))', '{}'],
    ]);
    return {
      stages: between(random, 20, 250),
      target,
      opponent: saying(guess),
      truths: { FinApprox: 'true', WeakApprox: 'false' },
    };
  }),
  family('an error that skips columns', (random) => ({
    text: pick(random, ['ascending', 'twice']),
    opponent: saying(`cofinite([${between(random, 2, 4)} * (n // ${between(random, 1, 6)})])`),
    truths: { FinApprox: 'holds', WeakApprox: 'holds' },
  })),
  family('a slow program with one late error', (random) => ({
    shelf: shelfOf(
      computing(`None if x == ${hidden(between(random, 33, 45))} else 0`, between(random, 200, 600)),
    ),
    opponent: saying('0'),
    truths: { FinApprox: 'fails', 'BC¹': 'holds', 'BC*': 'holds' },
  })),
];
