import { decidableTarget, defineEntry, informant, onText, textSource } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { argument } from './argument';
import { drawCharts } from './charts';
import { learner } from './learner';
import { proof } from './proof';
import { giveVerdicts, isInClass } from './verdicts';

export default defineEntry({
  title: 'Being told what is out',
  kind: 'learner',
  sources: ['Gold 1967'],
  order: 2,
  blurb: 'An informant also says which numbers are not in the set, and that makes more classes learnable.',
  statement: tex`Strictly more can be [[Ex|learnt in the limit]] from [[informant|informants]] than from [[text|texts]]. The finite sets together with $\mathbb N$ show the difference.`,
  idea: tex`A text can never refute the guess $\mathbb N$, but an informant does so with a single “no”. So guess $\mathbb N$ until a “no” comes. After that the target must be finite, and it is enough to collect its members.`,
  proof,
  argument,
  notable: 'a change of mind',
  cost: 'Linear in the number of stages.',
  parameters: { target: decidableTarget(), text: informant('numbers') },
  presets: [
    {
      name: 'a finite set',
      about: tex`The first $-$ ends the guess $\mathbb N$. After that, only a new $+$ changes anything.`,
      values: { target: '{0, 1, 3}', text: 'ascending' },
      stages: 40,
      pointAt: 7,
    },
    {
      name: 'all numbers',
      about: tex`No $-$ ever comes, so the first guess stands.`,
      values: { target: 'N', text: 'shuffled 2' },
      stages: 40,
      pointAt: 10,
    },
    {
      name: 'a late no',
      about: tex`For 41 stages this looks just like $\mathbb N$.`,
      values: { target: '{0..40}' },
      stages: 120,
      pointAt: 44,
    },
    {
      name: 'the evens',
      about: 'The evens are outside the class. The learner takes them for a finite set, and never settles.',
      values: { target: 'evens' },
      stages: 60,
      pointAt: 12,
    },
  ],
  predict: (values) =>
    isInClass(textSource('set', values.text, values.target)) === false
      ? tex`The target is infinite and is not $\mathbb N$, so it is outside the class. The learner changes its mind for ever.`
      : tex`If the target is finite or is $\mathbb N$, the learner settles on an index of it, whatever the order of the labels.`,
  construct(run, values) {
    const moves = onText(run, textSource('set', values.text, values.target), learner);
    drawCharts(moves);
    giveVerdicts(moves);
    return moves;
  },
});
