import { choice, defineEntry } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { CODE_NOTE, measureShelf, sample, targetMeasure } from '../lib/parameters';
import { onSample } from '../lib/sample';
import { argument } from './argument';
import { drawCharts } from './charts';
import { learner } from './learner';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

export default defineEntry({
  title: 'A listed family of measures',
  kind: 'learner',
  sources: ['Vitányi and Chater 2017', 'Barmpalias, Fang and Stephan, after Definition 1.1'],
  order: 1,
  blurb: 'No sample contradicts a coin outright, so charge each guess its place in the list plus its misfit.',
  statement: tex`Every uniformly computable family $\mu_0, \mu_1, \dots$ of total [[measure|measures]] is [[measure-EX|EX-learnable]] from one [[random-real|random]] sample.`,
  idea: tex`Identification by enumeration drops a guess when the data contradict it, but any bits can come from any coin. What the data can do is run up a guess’s [[deficiency]]. Adding the place in the list leaves finitely many rivals, and the wrong ones price themselves out.`,
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: 'Barmpalias, Fang and Stephan cite this result without proof. The learner here is that of their Lemma 4.1, without the oracle and with the maximum deficiency over prefixes, counted from 0.',
    },
    CODE_NOTE,
  ],
  notable: 'a change of mind',
  cost: 'Linear in the number of bits for each member examined. At most 300 members are examined. The exact odds of a mixture lengthen with every bit, so with one the run is quadratic.',
  relations: [
    { domain: 'measures', left: 'EX', is: 'included', right: 'BC' },
    { domain: 'measures', left: 'EX', is: 'included', right: 'weak EX' },
    { domain: 'measures', left: 'BC', is: 'included', right: 'weak BC' },
    { domain: 'measures', left: 'weak EX', is: 'included', right: 'weak BC' },
  ],
  parameters: {
    target: targetMeasure,
    text: sample,
    family: choice('Family', 'It follows the shelf.', {
      coins: 'All coins with a rational bias strictly between 0 and 1, by denominator.',
      chains: 'All Markov chains with two such chances.',
    }),
    shelf: measureShelf('The family begins with these, if any. They must be total.'),
  },
  presets: [
    {
      name: 'rational coins',
      about:
        'The bias is 4/5. The simpler coins 1/2, 2/3 and 3/4 each hold for a while, the nearest the longest.',
      values: { target: 'coin 4/5', text: 'seed 1', family: 'coins', shelf: '' },
      stages: 8000,
      pointAt: 7000,
    },
    {
      name: 'Markov chains',
      about: 'A chain that likes to repeat its last bit, found among all rational chains.',
      values: { target: 'markov 1/3, 2/3', family: 'chains' },
      stages: 2500,
      pointAt: 1500,
    },
    {
      name: 'outside the family',
      about:
        'No coin explains long runs of both bits. Every cost climbs and the search keeps widening, though the fair coin stays the least bad.',
      values: { target: 'markov 1/4, 3/4' },
      stages: 600,
      pointAt: 400,
    },
    {
      name: 'a mixture',
      about:
        'The target tosses once to choose between two coins. A sample shows only one of them, and naming that one is right.',
      values: { target: 'mix 1/2 coin 1/3 + 1/2 coin 2/3' },
      stages: 1000,
      pointAt: 600,
    },
  ],
  shelf: (values) => values.shelf,
  predict: () =>
    'If the sample is random for some member, the guesses converge to such a member. If it is random for none, every true cost grows without bound, and no guess is right.',
  construct(run, values) {
    const moves = onSample(run, values, learner, values.family);
    drawCharts(moves);
    giveVerdicts(moves, values.family);
    return moves;
  },
});
