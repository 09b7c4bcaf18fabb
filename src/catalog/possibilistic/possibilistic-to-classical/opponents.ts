import type { Parameter } from '../../../kit/entry';
import { Fault } from '../../../kit/mathematics';
import { rowOf, shown, Tuple, type Value } from '../../../kit/parsing';
import { plural } from '../../../kit/words';
import { gridStep } from '../lib/degrees';
import { entails, layersOf, numbersOf, type WeightedClause } from '../lib/horn';
import { climb } from '../lib/learners/climbing-learner';
import { escalate } from '../lib/learners/pool-learner';
import { isNamed, sourceOf } from '../lib/parameters';
import { retold } from '../lib/retold';
import { writtenCall } from '../lib/written-call';
import type { QueryLearner } from './construction';

const PERCENT = gridStep(2);
const MOST_PAIRS = 10_000;

/** In place of each step of its own proof, a built-in learner pauses for one machine step. */
const pause = () => [undefined];

const BUILT_IN: { name: string; about: string; learner: QueryLearner }[] = [
  {
    name: 'the pool',
    about: 'The learner of the main theorem.',
    *learner(teacher, signature) {
      return (yield* retold(escalate(teacher, signature), pause)).hypothesis;
    },
  },
  {
    name: 'the climb',
    about: 'The learner of Theorem 13, for one digit and bodies of at most two atoms.',
    learner: (teacher, signature) => retold(climb(teacher, signature, 1, 2), pause),
  },
];

const WRITTEN = [
  {
    name: 'the collector',
    about: 'Its hypothesis is the counterexamples so far.',
    source: 'def learner(n, answers):\n    return [pair for pair, positive in answers]',
  },
  {
    name: 'the optimist',
    about: 'Also believes each a → b to degree 0.5, until a negative counterexample comes.',
    source: `def learner(n, answers):
    known = [pair for pair, positive in answers if positive]
    if len(known) < len(answers):
        return known
    atoms = range(1, n + 1)
    return known + [([a], b, 50) for a in atoms for b in atoms if a != b]`,
  },
];

function pairIn(value: Value, atoms: number, about: string): WeightedClause {
  const within = (n: Value, least: number, most: number): n is number =>
    typeof n === 'number' && n >= least && n <= most;
  const parts = rowOf(value) ?? [];
  const [body, head, percent] = [rowOf(parts[0]), parts[1], parts[2]];
  if (
    parts.length !== 3 ||
    !body?.every((atom) => within(atom, 1, atoms)) ||
    !within(head, 0, atoms) ||
    !within(percent, 1, 100)
  )
    throw new Fault(
      `${about} gave ${shown(rowOf(value) ?? value)}. A pair is (body, head, percent), with atoms from 1 to ${atoms} and a percent from 1 to 100`,
    );
  return {
    body: body.reduce((set, atom) => set | (1n << BigInt(atom)), 0n),
    heads: 1n << BigInt(head),
    degree: percent * PERCENT,
  };
}

function writtenQueryLearner(source: string): QueryLearner {
  const call = writtenCall(source, 'learner(n, answers)');
  return function* (teacher, signature, machine) {
    const n = signature.names.length;
    for (const answers: Value[] = []; ; yield answers.length) {
      const about = `The learner after ${plural(answers.length, 'answer')}`;
      const query = yield* call(machine, [n, [...answers]], about);
      if (!Array.isArray(query)) {
        const pair = pairIn(query, n, about);
        answers.push(teacher.membership(pair, pair.degree) !== 0n);
        continue;
      }
      if (query.length > MOST_PAIRS)
        throw new Fault(`${about} proposed more than ${plural(MOST_PAIRS, 'pair')}`);
      const hypothesis = layersOf(query.map((each) => pairIn(each, n, about)));
      const example = teacher.equivalence(hypothesis);
      if (!example) return hypothesis;
      const pair = new Tuple([
        new Tuple(numbersOf(example.body)),
        numbersOf(example.heads)[0],
        example.degree / PERCENT,
      ]);
      answers.push(new Tuple([pair, !entails(hypothesis, example, example.degree)]));
    }
  };
}

export const opponent: Parameter<QueryLearner> = {
  label: 'Possibilistic learner',
  help: 'Define `learner(n, answers)`. Atoms are `1` to `n` in alphabetical order, and the head `0` is $\\bot$. Return a tuple `(body, head, percent)` as a membership query, or a list of them as an equivalence query. Each answer is `True`, `False` or `(counterexample, positive)`.',
  editor: 'code',
  options: [...BUILT_IN.map(({ name, about }) => ({ name, about })), ...WRITTEN],
  parse: (source) =>
    BUILT_IN.find(({ name }) => isNamed(name, source))?.learner ??
    writtenQueryLearner(sourceOf(WRITTEN, source)),
};
