import { END_OF_STAGE, step, upTo, type InDuel, type Term, type Work } from '../../../kit/mathematics';
import { answerOf } from '../lib/answer';

const TRIES_PER_STAGE = 100;

/** The binary string of that length with that value. */
export const bitsOf = (value: number, length: number): number[] =>
  upTo(length).map((k) => Math.floor(value / 2 ** (length - 1 - k)) % 2);

/** What the proof gets from genericity, and how far it is followed. */
export interface DeclaredPrefixes {
  /** The index e. */
  index: number;
  alpha: number[];
  sigma: number[];
  /** The oracle after α. It only shows which of the prepared paths it takes. */
  oracle: Term;
  depth: number;
}

export function* construction(
  { machine, opponent }: InDuel,
  { index: e, alpha, sigma, oracle, depth }: DeclaredPrefixes,
) {
  for (const premise of [step('oracle'), step('data', { e }), step('prefixes', { alpha, sigma })]) {
    yield premise;
    yield END_OF_STAGE;
  }
  const f = [0, 1].map((side) => [...sigma, side]);

  /** M with those bits of the oracle, or −1 if it needs more of them. */
  function* M(bits: number[], data: number[]) {
    return (yield* opponent.ask(machine.empty.concat([bits.length, ...bits, ...data]))) - 1;
  }

  /** Searches, by total length, for more oracle γ and a nonempty η on which M says e. */
  function* force(beta: number[], side: number) {
    for (let total = 1, tried = 0; ; total++)
      for (let split = 0; split < total; split++)
        for (let value = 0; value < 2 ** total; value++) {
          const bits = bitsOf(value, total);
          const gamma = bits.slice(0, split);
          const eta = bits.slice(split);
          if ((yield* M([...alpha, ...beta, ...gamma], [...f[side], ...eta])) === e) return { gamma, eta };
          tried++;
          if (tried % TRIES_PER_STAGE > 0) continue;
          yield step('search', { beta, side, tried, total });
          yield END_OF_STAGE;
        }
  }

  const a = machine.claim(oracle);
  /** The oracle's first bits after α. */
  function* path(length: number): Work<string> {
    const bits = [];
    for (const x of upTo(length))
      bits.push((yield* answerOf(machine, a, x, () => `The oracle at ${x}`)) === 0 ? 0 : 1);
    return bits.join('');
  }

  const meetings = [0, 0];
  for (let level = 1; level <= depth; level++)
    for (let k = 0; k < 2 ** level; k++, yield END_OF_STAGE)
      for (const side of [0, 1]) {
        const beta = bitsOf(k, level);
        const { gamma, eta } = yield* force(beta, side);
        const prepared = [...beta, ...gamma].join('');
        const met = (yield* path(prepared.length)) === prepared;
        if (met) meetings[side]++;
        yield step('extend', { beta, side, gamma, eta, from: f[side].length, met });
        f[side].push(...eta);
      }

  yield step('meet', { first: meetings[0], second: meetings[1], depth, path: yield* path(depth) });
  yield END_OF_STAGE;
  yield step('fails', { e, place: sigma.length });
  yield END_OF_STAGE;
  return `The argument is complete. The construction was followed to strings of length ${depth}.`;
}
