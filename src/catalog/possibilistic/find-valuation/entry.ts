import { choice, count, defineEntry, inDialogue } from '../../../kit/entry';
import { plural, tex } from '../../../kit/words';
import { MOST_DIGITS } from '../lib/degrees';
import { mostHalvings } from '../lib/learners/bisection';
import { PAPER, rebuilt } from '../lib/notes';
import { answers, clause, theory, YOU } from '../lib/parameters';
import { targetOf } from '../lib/target';
import { teachingOf } from '../lib/teaching';
import { argument } from './argument';
import { drawCharts } from './charts';
import { learner } from './learner';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

export default defineEntry({
  title: 'Finding a degree by bisection',
  kind: 'learner',
  sources: [`${PAPER}, Lemma 12`],
  order: 12,
  blurb: 'Ten yes-or-no questions give three digits of how certain a clause is.',
  statement: tex`With [[MQ|membership queries]], the first $p$ digits of the [[valuation]] $\mathrm{val}(\varphi, t)$ can be found in time polynomial in $p$ and the size of $\varphi$.`,
  idea: tex`The answers about one clause are yes up to its valuation, and no above it. So the last yes on the grid can be found by halving. That takes about $3.3$ queries a digit.`,
  proof,
  argument,
  notes: [
    rebuilt('the statement of Lemma 12', true),
    {
      kind: 'misprint',
      text: tex`The bound $\log_2(10^p + 1)$ on the number of halvings is to be rounded up: one digit can take $4$.`,
    },
    {
      kind: 'rebuilt',
      text: tex`Our copy does not define “equal to $p$ digits”. We read it as rounding down. Rounding $0.37$ to $0.4$ would send the learner of Lemma 15 to a cut that lacks the clause.`,
    },
  ],
  notable: 'the bracket is halved',
  cost: 'At most 40 queries, for 12 digits.',
  parameters: {
    theory: theory(),
    clause: clause(
      'Clause φ',
      'The clause whose valuation is wanted, as in `a -> d`. A degree after it is ignored.',
    ),
    digits: count('Digits p', 'The precision of the grid.', 1, MOST_DIGITS),
    teacher: choice('Teacher', 'Who answers the membership queries.', {
      truthful: 'Answers for the target theory.',
      ...YOU,
    }),
    answers,
  },
  presets: [
    {
      name: 'two digits',
      about: tex`$a \to d$ is not in the theory, but follows from it. Its weakest premise has degree $0.35$.`,
      values: { theory: 'a short chain', clause: 'a -> d', digits: '2', teacher: 'truthful', answers: '' },
      stages: 50,
      pointAt: 7,
    },
    {
      name: 'too few digits',
      about: tex`With one digit, $0.37$ comes out as $0.3$. The cut at the nearer point $0.4$ lacks the clause.`,
      values: { theory: 'a -> b : 0.37', clause: 'a -> b', digits: '1' },
      stages: 50,
      pointAt: 4,
    },
    {
      name: 'not entailed',
      about: tex`Every answer is no, and the result is $0$. A valuation below $0.01$ would look the same.`,
      values: { clause: 'd -> a' },
      stages: 50,
      pointAt: 6,
    },
    {
      name: 'you teach',
      about: tex`Answer as if $a \to b$ had degree $0.42$, or think of a degree of your own.`,
      values: { theory: 'a -> b : 0.42', clause: 'a -> b', teacher: 'you' },
      stages: 50,
      pointAt: 0,
    },
  ],
  predict: ({ digits }) =>
    `Whatever the theory, at most ${mostHalvings(digits)} queries give the valuation rounded down to ${plural(digits, 'digit')}.`,

  construct(run, values) {
    const target = targetOf(values.theory, values.clause);
    const wanted = target.signature.read(values.clause);
    const teaching = teachingOf(run, target, values.teacher === 'you' ? { ...values, teacher: 'you' } : {});
    const moves = inDialogue(run, teaching, learner, wanted, values.digits);
    drawCharts(moves, values.digits);
    giveVerdicts(moves, target.val(wanted), values.teacher);
    return moves;
  },
});
