import { conjecture, Matches, OPPONENT, patch, PAUSE, step, template } from '../../../kit/mathematics';
import type { Learner, OnText, Sequence } from '../../../kit/mathematics';
import { listed } from '../../../kit/words';
import { codeOf } from '../lib/pair-codes';

/** The steps that a stage buys for catching a guess out. */
const STEPS = 20;

/** The self-describing function that agrees with σ followed by zeros, except at 0. */
const headedByItself = template('headed by itself', (values: Sequence) => ({
  name: () => `self ${listed(values.length - 1, (x) => String(values.at(x + 1)), 8, ' ')} 0^∞`,
  about: 'Gives its own index at 0, then the values that M was shown, and then zeros.',
  reading: 'function',
  *compute(x, _, self) {
    return x === 0 ? self : x < values.length ? values.at(Number(x)) : 0;
  },
}));

/** Theorem 63: shows M a pause in place of f(0) and the pairs after it, and patches f(0) into each answer. */
export function* learner({ text, machine }: OnText, M: Learner) {
  const state = M.start(machine);
  const matches = new Matches(machine);
  let data = machine.empty;
  for (let n = 0, first = 0, blamed = false; ; n++) {
    const datum = yield* text.next();
    if (n === 0) first = datum;
    data = data.append(datum);
    const guess = yield* state.next(n === 0 ? PAUSE : codeOf(n, datum));
    const index = machine.claim(patch(guess, 0, first));
    yield conjecture(guess, OPPONENT);
    yield step('pass', { n, datum, guess });

    yield conjecture(index);
    yield step('patch', { guess, index });

    if (blamed) continue;
    const match = matches.of(index);
    yield* match.reaches(data, STEPS * data.length);
    blamed = match.wrong;
    if (blamed) yield step('blame', { guess, x: match.length, e: machine.claim(headedByItself(data)) });
  }
}
