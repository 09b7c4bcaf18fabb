import type { Parameter } from '../../../kit/entry';
import { Fault } from '../../../kit/mathematics';
import { rowOf, shown } from '../../../kit/parsing';
import { plural } from '../../../kit/words';
import { sourceOf } from '../lib/parameters';
import { writtenCall } from '../lib/written-call';
import type { DegreeLearner } from './adversary';
import { DEEPEST, longDecimal } from './long-decimals';

const bisecting = (digits: number) => `def learner(answers):
    p = ${digits}
    low, high = 0, 10 ** p
    for yes in answers:
        middle = (low + high + 1) // 2
        if yes:
            low = middle
        else:
            high = middle - 1
    return low == high, (low + high + 1) // 2, p`;

const DIGIT_BY_DIGIT = `def learner(answers):
    # n / 10**p is the highest degree granted so far.
    n, p = 0, 1
    for yes in answers:
        if yes:
            n += 1
        else:
            n, p = 10 * n, p + 1
`;

const OPPONENTS = [
  { name: 'two digits', about: 'Bisects on the grid with two digits, and stops.', source: bisecting(2) },
  { name: 'six digits', about: 'Bisects on the grid with six digits, and stops.', source: bisecting(6) },
  {
    name: 'five zeros',
    about: 'Finds one digit after another, and stops after five zeros in a row.',
    source: `${DIGIT_BY_DIGIT}    if p > 5 and n % 10 ** 6 == 0:\n        return True, n, p\n    return False, n + 1, p`,
  },
  {
    name: 'never sure',
    about: 'Finds one digit after another, for ever.',
    source: `${DIGIT_BY_DIGIT}    return False, n + 1, p`,
  },
];

export const opponent: Parameter<DegreeLearner> = {
  label: 'Learner N',
  help: 'Define `learner(answers)`, where `answers` lists `True` and `False`. Return `False, n, p` to ask about the degree $n / 10^p$, or `True, n, p` to stop and output it.',
  editor: 'code',
  options: OPPONENTS,
  parse(source) {
    const call = writtenCall(sourceOf(OPPONENTS, source), 'learner(answers)');
    return function* (machine, answers) {
      const about = `N after ${plural(answers.length, 'answer')}`;
      yield answers.length;
      const reply = yield* call(machine, [[...answers]], about);
      const parts = rowOf(reply) ?? [];
      const [stop, n, p] = parts;
      const isInteger = typeof n === 'number' || typeof n === 'bigint';
      if (parts.length !== 3 || typeof stop !== 'boolean' || !isInteger || typeof p !== 'number' || p < 0)
        throw new Fault(
          `${about} returned ${shown(rowOf(reply) ?? reply)}. It must return True or False, then n, then p`,
        );
      if (p > DEEPEST) return undefined;
      if (n < (stop ? 0 : 1) || n > 10n ** BigInt(p))
        throw new Fault(`${about} named the degree ${shown(n)} / 10**${p}, which is outside (0, 1]`);
      return { stop, degree: longDecimal(BigInt(n), p) };
    };
  },
};
