import { defineEntry, inDialogue, type Teaching } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { decimal, gridStep, ONE } from '../lib/degrees';
import { PAPER } from '../lib/notes';
import { fraction, seed, theory, width } from '../lib/parameters';
import { targetOf } from '../lib/target';
import { TruthfulTeacher, type Teacher } from '../lib/teachers';
import { wordingOf } from '../lib/teaching';
import { argument } from './argument';
import { drawCharts } from './charts';
import { construction } from './construction';
import { proof } from './proof';
import { SamplingTeacher } from './sampling';
import { giveVerdicts } from './verdicts';

export default defineEntry({
  title: 'Random examples in place of a teacher',
  kind: 'learner',
  sources: [`${PAPER}, abstract`],
  order: 17,
  blurb:
    'Nobody needs to judge whole theories: a hypothesis that survives enough random examples is nearly right.',
  statement: tex`[[possibilistic|Possibilistic]] [[Horn]] theories are [[exact-learning|exactly learnable in polynomial time]], and therefore [[PAC|PAC learnable]] with membership queries.`,
  idea: 'An equivalence query only has to find a mistake. If mistakes are common, random examples find one. If they are rare, the hypothesis is good enough.',
  proof,
  argument,
  notes: [
    {
      kind: 'rebuilt',
      text: 'The abstract claims the results on Horn theories and on PAC learning, but our copy has neither their statements nor their proofs, so we give no number. The conversion and its sample sizes are the standard ones, after Angluin.',
    },
    {
      kind: 'ours',
      text: 'The result holds for any distribution of examples. We use one whose error can be counted exactly: all clauses with short bodies and all degrees with three digits, equally likely. The draws come from a seeded generator.',
    },
    {
      kind: 'not run',
      text: 'The abstract also mentions learning from equivalence queries alone. Our copy has nothing on that, so the catalog leaves it out.',
    },
  ],
  notable: 'a test ends',
  cost: 'Test i draws about (ln(1/δ) + i)/ε examples. Counting the true error visits all short bodies, of which there may be 2,000.',
  parameters: {
    theory: theory(),
    epsilon: fraction(
      'Error ε',
      'The share of examples that the output may get wrong, from 0.001 to 1.',
      (value) => value < gridStep(3) && 'ε must be at least 0.001.',
    ),
    delta: fraction(
      'Risk δ',
      'The probability with which it may be worse than that.',
      (value) => value === ONE && 'δ must be below 1.',
    ),
    width: { ...width, help: 'Examples have at most this many atoms in their body. From 0 to 3.' },
    seed,
  },
  presets: [
    {
      name: 'nearly right',
      about:
        'Mistakes get rarer, so the tests run longer, until one finds none. The output is close, and not exact.',
      values: { theory: 'eight atoms', epsilon: '0.05', delta: '0.05', width: '2', seed: '3' },
      stages: 20_000,
      pointAt: 24,
    },
    {
      name: 'a strict test',
      about: tex`With $\varepsilon = 0.001$, even the gap between $0.3$ and $0.35$ is noticed.`,
      values: { theory: 'a short chain', epsilon: '0.001', seed: '1' },
      stages: 20_000,
      pointAt: 16,
    },
    {
      name: 'bad luck',
      about: tex`With $\delta = 0.9$ the tests are short, and on this seed the empty hypothesis slips through.`,
      values: { epsilon: '0.1', delta: '0.9', seed: '2' },
      stages: 20_000,
      pointAt: 0,
    },
  ],
  predict: ({ epsilon, delta }) =>
    tex`On random examples, the error is at most $${decimal(epsilon)}$ with probability at least $${decimal(ONE - delta)}$. One run cannot show that.`,

  construct(run, values) {
    const target = targetOf(values.theory);
    const goal = { epsilon: values.epsilon / ONE, delta: values.delta / ONE, seed: values.seed };
    const sampler = new SamplingTeacher(new TruthfulTeacher(target), goal);
    const teaching: Teaching<Teacher> = { teacher: sampler, wording: wordingOf(target.signature) };
    const moves = inDialogue(run, teaching, construction, sampler, target, values.width);
    drawCharts(moves, target, goal.epsilon);
    giveVerdicts(moves, target, values.epsilon, values.width);
    return moves;
  },
});
