import { Transcript } from '../../../kit/charts';
import { defineEntry, inDialogue } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { cut, entails } from '../lib/horn';
import { PAPER, rebuilt } from '../lib/notes';
import { fraction, theory } from '../lib/parameters';
import { targetOf, withoutDegrees } from '../lib/target';
import { teachingOf } from '../lib/teaching';
import { inconsistency } from '../lib/valuations';
import { reportEquivalence } from '../lib/verdicts';
import { argument } from './argument';
import { drawCharts } from './charts';
import { construction, flooded } from './construction';
import { proof } from './proof';

export default defineEntry({
  title: 'A hard theory under a contradiction',
  kind: 'argument',
  sources: [`${PAPER}, on unsafe frameworks`],
  order: 11,
  blurb: 'A contradiction makes all plain theories alike. With degrees, it covers only the lowest layers.',
  statement: tex`Some [[framework]] is [[exact-learning|learnable in polynomial time]] although its [[possibilistic]] extension is not.`,
  idea: 'Inconsistent theories are all equivalent, and so trivial to learn. With degrees, a weak contradiction leaves the stronger clauses standing. A hard theory can be kept there.',
  proof,
  argument,
  notes: [
    rebuilt('the statement of this separation', false),
    {
      kind: 'not run',
      text: 'The hard framework is the description logic EL, whose hardness the paper cites from Konev and others (2018). No run can show hardness. A Horn theory, which is easy, stands in for it, and our learner for Horn theories stands in for the supposed learner. The run shows only that the theory can be read off the result.',
    },
    {
      kind: 'ours',
      text: tex`The proof does not say which degrees to use. We put $k$ at $1$ and the contradiction, on a new atom, at $0.1$. Where the paper appeals to Theorem 10, we spell out how the teacher of $k$ answers each query.`,
    },
  ],
  notable: 'the flood rises or falls, or the theory is read off',
  cost: 'That of the learner of the main theorem: polynomial, with one stage for each equivalence query.',
  parameters: {
    theory: theory('Without degrees, every clause gets 1.', 'Buried theory k'),
    flood: fraction('Degree of the contradiction', 'A decimal above 0 and at most 1.'),
  },
  presets: [
    {
      name: 'a shallow flood',
      about: tex`The contradiction has degree $0.1$. All of $k$ stands above it, and has to be learnt.`,
      values: { theory: 'a -> b\nb & c -> d\nd -> e\ne & a -> c', flood: '0.1' },
      stages: 20_000,
      pointAt: 8,
    },
    {
      name: 'no degrees',
      about: tex`A contradiction of degree $1$ is the classical case: nothing of $k$ can be recovered.`,
      values: { flood: '1' },
      stages: 20_000,
      pointAt: 6,
    },
    {
      name: 'half drowned',
      about: tex`Here the clauses have degrees of their own. Those at or below $0.6$ are lost.`,
      values: { theory: 'wet roads', flood: '0.6' },
      stages: 20_000,
      pointAt: 10,
    },
  ],

  predict(values) {
    const { signature, pairs, layers } = targetOf(values.theory);
    const dry = cut(layers, Math.max(values.flood, inconsistency(layers)) + 1);
    const lost = pairs.find((pair) => !entails(dry, pair));
    return lost
      ? `$${signature.tex(lost)}$ does not stand above the inconsistency, so no learner can recover it.`
      : 'All of $k$ stands above the contradiction, so whoever learns the weighted theory has learnt $k$.';
  },

  construct(run, values) {
    const spoilt = flooded(values.theory, values.flood);
    const hard = targetOf(values.theory, ...spoilt);
    const plain = teachingOf(run, targetOf(withoutDegrees(spoilt)), {}, false);
    const classical = new Transcript(run, { ...plain, key: 'classical' });
    const teaching = teachingOf(run, targetOf(spoilt));
    const moves = inDialogue(run, teaching, construction, classical.teacher, hard, values.flood);
    drawCharts(moves, classical, hard);
    reportEquivalence(moves, 'Part of $k$ lay under the contradiction.');
    return moves;
  },
});
