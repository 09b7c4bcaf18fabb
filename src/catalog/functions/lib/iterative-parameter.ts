// The parameter for an iterative learner.
import { choice, type Option, type Parameter } from '../../../kit/entry';
import { Fault, outcomeOf } from '../../../kit/mathematics';
import {
  answersByHand,
  compileProgram,
  exported,
  isByHand,
  shown,
  Thread,
  type Host,
  type Value,
} from '../../../kit/parsing';
import { hyp, slug } from '../../../kit/words';
import { iterative, type IterativeLearner } from './iterative';

/** `update(last, x, y)` in the Python subset. Each call starts the program afresh, so its globals remember nothing. */
function writtenIterative(source: string, name: string): IterativeLearner {
  const program = compileProgram(source);
  exported(program, 'update(last, x, y)');
  return iterative(`iterative ${JSON.stringify(source)}`, function* (last, x, y, machine) {
    const about = () =>
      `${name} on ${last === undefined ? 'no guess' : `the guess ${last}`} and ⟨${x}, ${y}⟩`;
    const host: Host = { machine, print: machine.print };
    const guess = yield* outcomeOf<Value>(
      new Thread(program, [], host, true, 'update', [last ?? null, x, y]),
      about,
    );
    if (typeof guess === 'number' && guess >= 0) return guess;
    throw new Fault(`${about()} returned ${shown(guess)}, which is no index below 2**53`);
  });
}

/** A ready-made iterative learner: Python that can be opened for editing, or one of the catalog's own. */
export type IterativeOption = Required<Option> | { name: string; about: string; learner: IterativeLearner };

/** An iterative learner, picked from `library` by name or written out. Messages call it `name`. */
export function iterativeLearner(
  label: string,
  name: string,
  help: string,
  library: readonly IterativeOption[],
): Parameter<IterativeLearner> {
  const names = choice(label, help, Object.fromEntries(library.map((each) => [each.name, each.about])));
  return {
    label,
    help: `${help} Define \`update(last, x, y)\`: it is given its last guess (\`None\` at first) and the new datum $f(x) = y$, and nothing else.`,
    editor: 'code',
    options: library.map((each) => ('source' in each ? each : { name: each.name, about: each.about })),
    parse(source) {
      if (/\bdef\b|[(:=]/.test(source)) return writtenIterative(source, name);
      const picked = slug(names.parse(source));
      const option = library.find((each) => slug(each.name) === picked)!;
      return 'source' in option ? writtenIterative(option.source, name) : option.learner;
    },
  };
}

/** Lets a person be that learner. They are shown only their last guess and the new datum, and each such pair once. */
export const orByHand = (parameter: Parameter<IterativeLearner>): Parameter<IterativeLearner> => ({
  ...parameter,
  role: 'learner',
  parse(source) {
    if (!isByHand(source)) return parameter.parse(source);
    const answer = answersByHand(source);
    return iterative(`iterative ${JSON.stringify(source)}`, function* (last, x, y, machine) {
      const memory = last === undefined ? 'You have made no guess' : `All you remember is ${hyp(last)}`;
      return answer(`${memory}, and you read $f(${x}) = ${y}$.`, machine);
    });
  },
});
