import { choice, count, defineEntry, inDialogue } from '../../../kit/entry';
import { plural, tex } from '../../../kit/words';
import { MOST_DIGITS } from '../lib/degrees';
import { outsideClass } from '../lib/learners/small-bodies-learner';
import { PAPER, rebuilt, SMALL_BODIES_NOTE } from '../lib/notes';
import { theory, width } from '../lib/parameters';
import { targetOf } from '../lib/target';
import { teachingOf } from '../lib/teaching';
import { argument } from './argument';
import { drawCharts } from './charts';
import { construction } from './construction';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

export default defineEntry({
  title: 'Climbing from one degree to the next',
  kind: 'learner',
  sources: [`${PAPER}, Theorem 13`],
  order: 13,
  blurb: 'The weakest clause of a cut tells you how far up the next different cut lies.',
  statement: tex`For a [[safe]] [[framework]] and a known [[precision]], [[MQ|membership queries]] alone learn the [[possibilistic|possibilistic theories]] in polynomial time iff they so learn the classical ones.`,
  idea: 'A cut stays the same until its weakest clause drops out. Bisection finds the degree at which that happens. So the learner visits only the degrees that the target uses.',
  proof,
  argument,
  notes: [
    rebuilt('the statement of Theorem 13, with its Claim 13.1,', true),
    SMALL_BODIES_NOTE,
    {
      kind: 'ours',
      text: tex`The proof uses the valuations to find a $\beta$ whose cut is equivalent to $k$. We spell out that the least of them is one. The preset “the greatest” shows a mistake of our own making.`,
    },
  ],
  notable: 'a layer is recorded',
  cost: 'One stage for each degree of the target. Each asks about all short bodies, of which there may be 2,000.',
  parameters: {
    theory: theory(),
    digits: count('Digits p', 'The precision that the learner is told.', 1, MOST_DIGITS),
    width,
    pick: choice('Level β', 'Which valuation becomes the level of the cut.', {
      least: 'The least valuation of its clauses.',
      greatest: 'The greatest. This is a mistake.',
    }),
  },
  presets: [
    {
      name: 'three of a thousand',
      about: 'The grid has a thousand points, and the learner stops at three of them.',
      values: { theory: 'three digits', digits: '3', width: '2', pick: 'least' },
      stages: 310,
      pointAt: 3,
    },
    {
      name: 'up to certainty',
      about: tex`One clause is certain, so the climb ends at $\gamma = 1$ and not at an empty cut.`,
      values: { theory: 'a short chain', digits: '2' },
      stages: 310,
      pointAt: 3,
    },
    {
      name: 'the greatest',
      about: tex`Taking the greatest valuation records $a$ at $0.8$, though the target has it only at $0.3$.`,
      values: { theory: 'a : 0.3\nb : 0.8', digits: '1', pick: 'greatest' },
      stages: 310,
      pointAt: 1,
    },
  ],

  predict(values) {
    if (values.pick !== 'least')
      return 'The theorem needs the least valuation. With the greatest, any weaker clause of a cut is recorded too high.';
    const target = targetOf(values.theory);
    return (
      outsideClass(target, values) ??
      `The target uses ${plural(target.layers.length, 'degree')}. At most that many layers are recorded, and they are equivalent to it.`
    );
  },

  construct(run, values) {
    const target = targetOf(values.theory);
    const moves = inDialogue(run, teachingOf(run, target), construction, target, values);
    drawCharts(moves, target, values.digits);
    giveVerdicts(moves, target, values);
    return moves;
  },
});
