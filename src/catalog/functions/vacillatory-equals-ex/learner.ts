import { aside, asLearner, conjecture, OPPONENT, step, template, upTo } from '../../../kit/mathematics';
import type { Learner, OnText } from '../../../kit/mathematics';
import { indexName, listed } from '../../../kit/words';

/** Runs all members side by side, and gives the first answer. They must be in ascending order, so that a set has one index. */
const amalgam = template('amalgam of functions', (members: readonly number[]) => ({
  name: () => `mix of ${listed(members.length, (k) => indexName(members[k])) || 'nothing'}`,
  about: 'Runs these programs side by side, and gives the first answer that comes.',
  reading: 'function',
  *compute(x, machine) {
    for (let steps = 16; members.length > 0; steps *= 2)
      for (const e of members) {
        const value = yield* machine.phi(e, x, steps);
        if (value !== undefined) return value;
      }
    return undefined;
  },
}));

/** Mixes the set S of the given learner's guesses that the data have not contradicted. */
export function* learner({ text, machine }: OnText, given: Learner, stepsPerDatum: number) {
  const M = given.start(machine);
  const data: number[] = [];
  const guesses = new Set<number>();
  /** S, and for each member the places at which it has not answered. */
  const survivors = new Map<number, Set<number>>();
  for (let n = 0, last = -1; ; n++) {
    const datum = yield* text.next();
    const guess = yield* M.next(datum);
    const isNew = !guesses.has(guess);
    data.push(datum);
    guesses.add(guess);
    if (isNew) survivors.set(guess, new Set(upTo(n)));
    yield conjecture(guess, OPPONENT);
    yield step('collect', { n, datum, guess, isNew });

    const steps = data.length * stepsPerDatum;
    for (const [e, silent] of survivors) {
      silent.add(n);
      for (const x of silent) {
        const value = yield* machine.phi(e, x, steps);
        if (value === data[x]) {
          silent.delete(x);
          yield aside('agree', { e, x, value });
        } else if (value !== undefined) {
          survivors.delete(e);
          yield step('strike', { e, x, value, steps });
          break;
        }
      }
    }

    const index = machine.claim(amalgam([...survivors.keys()].sort((a, b) => a - b)));
    yield conjecture(index);
    yield step('mix', { size: survivors.size, index, last });
    last = index;
  }
}

/** An Ex learner of every function that `given` learns vacillatorily. */
export const amalgamating = (given: Learner, stepsPerDatum = 10): Learner =>
  asLearner(`amalgamating(${given.key}, ${stepsPerDatum})`, learner, given, stepsPerDatum);
