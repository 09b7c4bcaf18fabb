// A learner with an oracle, written as guess(data, A) and given finite parts of A.
import type { Option, Parameter } from '../../../kit/entry';
import type { Learner } from '../../../kit/mathematics';
import { InputError, writtenLearner } from '../../../kit/parsing';
import { slug } from '../../../kit/words';

/**
 * Makes it an ordinary learner, whose input lists the number of oracle bits, those bits, and the data.
 * The answer is the one given on the shortest part of A, so more bits can never change it.
 */
const WRAPPER = `

def learner(joined):
    known = joined[0]
    for k in range(known + 1):
        answer = guess(joined[known + 1:], joined[1:k + 1])
        if answer is not None:
            return answer + 1
    return 0
`;

export function oracleLearner(label: string, library: readonly Required<Option>[]): Parameter<Learner> {
  return {
    label,
    help: 'Define `guess(data, A)`, where `A` lists the first bits of the oracle. Return `None` to ask for one more.',
    editor: 'code',
    options: library,
    parse(typed) {
      const source = library.find(({ name }) => slug(name) === slug(typed))?.source ?? typed;
      if (!/^def\s+guess\s*\(/m.test(source))
        throw new InputError(
          `Choose one of: ${library.map(({ name }) => name).join('; ')}; or define guess(data, A).`,
          0,
          typed.length,
        );
      try {
        return writtenLearner(
          source + WRAPPER,
          'M (its input lists the number of oracle bits, those bits, and the data)',
        );
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        throw new InputError(
          error.message,
          Math.min(error.from, typed.length),
          Math.min(error.to, typed.length),
        );
      }
    },
  };
}
