// The first page's game, as two scenarios that a person plays by hand.
import { gcd } from '../../core/numbers';
import type { Scenario } from '../../core/run/spot';

export type Round = 'secret' | 'adversary';

/** Each looks like a simpler set for a while. */
const SECRETS = [
  {
    target: 'evens',
    text: 'delay 2 until 5, delay 6 until 7, delay 10 until 8, delay 14 until 10, delay 18 until 11',
  },
  { target: '{3, 5, 6, 9, 12}', text: 'delay 5 until 6, repeats 35%, seed 2' },
  { target: 'N - {0, 6}', text: 'ascending' },
  { target: 'odds ∪ {4}', text: 'delay 4 until 5' },
];

export const SECRET_COUNT = SECRETS.length;

export function scenarioOf(round: Round, secret: number, moves: readonly string[]): Scenario {
  const opponent = ['by hand', ...moves].join('\n');
  return round === 'adversary'
    ? { entry: 'gold-not-bc', values: { opponent } }
    : { entry: 'try-language-learner', values: { opponent, ...SECRETS[secret] } };
}

/** The thinnest run of equally spaced numbers through those seen, as in "0, 4, 8, …". */
export function patternIn(seen: readonly number[]): string | undefined {
  const first = Math.min(...seen);
  const step = seen.reduce((common, x) => gcd(common, x - first), 0);
  if (step === 0 || (step === 1 && first === 0)) return undefined;
  return `${first}, ${first + step}, ${first + 2 * step}, …`;
}
