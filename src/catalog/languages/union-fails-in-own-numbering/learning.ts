import type { Look, Run } from '../../../kit/charts';
import { textSource, type TextPlan } from '../../../kit/entry';
import { PAUSE, upTo, type Work } from '../../../kit/mathematics';
import { assess, PARTIAL } from '../../../kit/verdicts';
import { learnText } from '../lib/text-half';
import { familyLearner, triple, tripleSet, untriple } from './learner';
import { proof } from './proof';

/** The two sets are the whole shelf. */
const [D, E] = [0, 1];

export function runLearner(run: Run, values: { family: 'first' | 'second'; text: TextPlan }): Work<string> {
  const { text } = values;
  const side = values.family === 'first' ? 0 : 1;
  const source = textSource('set', text, tripleSet(D, E, side));

  /** Only one set of the family can hold a given triple. */
  function inClass(look: Look): boolean | undefined {
    if (text.kind !== 'typed') return true;
    const first = [...text.opening, ...text.cycle].find((datum) => datum !== PAUSE);
    if (first === undefined) return undefined;
    const [d, e] = untriple(first);
    return assess(look, source, look.observer.indexOf(tripleSet(d, e, side))).is === 'wrong'
      ? false
      : undefined;
  }

  run.tape.label = 'triples';
  run.tape.arity = 3;
  return learnText(run, {
    source,
    learner: familyLearner(side),
    criterion: PARTIAL,
    claim: { inClass },
    places: upTo(10).map((x) => triple(D, E, x)),
    tell: (guess) => run.at(proof.each, guess),
  });
}
