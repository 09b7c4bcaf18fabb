import { count, defineEntry, inDialogue } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { excuseFor, outsideClass } from '../lib/learners/small-bodies-learner';
import { PAPER, rebuilt, SMALL_BODIES_NOTE } from '../lib/notes';
import { theory, width } from '../lib/parameters';
import { targetOf } from '../lib/target';
import { teachingOf } from '../lib/teaching';
import { reportEquivalence } from '../lib/verdicts';
import { argument } from './argument';
import { drawCharts } from './charts';
import { construction } from './construction';
import { proof } from './proof';

export default defineEntry({
  title: 'One learner for each grid point',
  kind: 'learner',
  sources: [`${PAPER}, on known precision`],
  order: 8,
  blurb: 'If you know how many digits there are, learn every possible cut and stack the results.',
  statement: tex`If a [[safe]] [[framework]] is learnable from [[MQ|membership queries]] alone, so are its [[possibilistic|possibilistic theories]] of a known [[precision]] $p$.`,
  idea: 'With the precision known, only finitely many degrees can occur. Learn the cut at every one of them. Most of that work is done many times over.',
  proof,
  argument,
  notes: [
    rebuilt('the statement on known precision', false),
    SMALL_BODIES_NOTE,
    {
      kind: 'rebuilt',
      text: tex`We assume a safe framework, so that each cut is a legal target for the classical learner. Our copy lacks the statement, and so does not show which conditions the paper sets.`,
    },
  ],
  notable: 'a copy outputs something new',
  cost: 'One stage for each of the 10^p grid points, so p is capped at 2. Each asks about all short bodies, of which there may be 2,000.',
  parameters: {
    theory: theory(),
    digits: count('Digits p', 'The precision that the learner is told.', 1, 2),
    width,
  },
  presets: [
    {
      name: 'ten copies',
      about: 'Ten copies learn four different cuts, the last of them empty.',
      values: { theory: 'wet roads', digits: '1', width: '2' },
      stages: 110,
      pointAt: 11,
    },
    {
      name: 'a hundred copies',
      about: 'One more digit costs ten times the queries, here for just three different cuts.',
      values: { theory: 'a short chain', digits: '2' },
      stages: 110,
      pointAt: 101,
    },
    {
      name: 'off the grid',
      about: tex`The learner is told one digit, and a degree is $0.35$. No copy can notice.`,
      values: { theory: 'a short chain' },
      stages: 110,
      pointAt: 11,
    },
  ],
  predict: (values) =>
    outsideClass(targetOf(values.theory), values) ??
    'The valuations lie on the grid and the bodies are short enough, so the union is equivalent to the target.',
  construct(run, values) {
    const target = targetOf(values.theory);
    const moves = inDialogue(run, teachingOf(run, target), construction, target, values);
    drawCharts(moves, target, values.digits);
    reportEquivalence(moves, excuseFor(target, values));
    return moves;
  },
});
