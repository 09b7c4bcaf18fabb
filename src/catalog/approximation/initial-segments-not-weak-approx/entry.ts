import { defineEntry, inDuel } from '../../../kit/entry';
import { FIN_APPROX, WEAK_APPROX } from '../../../kit/verdicts';
import { tex } from '../../../kit/words';
import { DUEL_VALUES, duelParameters, OMISSION_NOTE } from '../lib/duels/parameters';
import { RoundsJudge, type RoundCases } from '../lib/duels/verdicts';
import { PAPER, rebuiltFrom } from '../lib/paper';
import { adversary } from './adversary';
import { argument } from './argument';
import { drawCharts } from './charts';
import { OPPONENTS } from './opponents';
import { proof } from './proof';

const CASES: RoundCases = {
  stuck: ([next], since) =>
    `The text has stayed at $${next - 1}$ since stage ${since}. If that goes on, $M$ is wrong at $${next}$ for ever.`,
  endless: (steps) =>
    tex`$M$ has ruled out $1$ to $${steps}$ in turn. If the text never stalls, it is for $\mathbb N$ and spoils every column.`,
};

export default defineEntry({
  title: 'A staircase with an error on every step',
  kind: 'duel',
  sources: [PAPER],
  order: 6,
  blurb: 'Show the next number only when the learner has ruled it out.',
  statement: tex`The class of $\mathbb N$ and all sets $\{0, \dots, m\}$ is not [[WeakApprox|weakly approximately learnable]], although it is [[FinApprox|finitely]] so.`,
  idea: tex`The adversary repeats $m$ for as long as the learner expects $m + 1$. A learner that copes with $\{0, \dots, m\}$ must stop expecting it, and at that moment it comes. Every column may clear in the end, but each is spoilt later than the one before.`,
  proof,
  argument,
  notes: [
    rebuiltFrom('the case analysis that ends its proof, which also gave us the class and the text'),
    OMISSION_NOTE,
  ],
  notable: 'the text climbs, or a stall has lasted',
  cost: 'One guess and one bounded membership test a stage. An opponent that reads the whole text at each datum makes the run quadratic.',
  relations: [
    {
      domain: 'approximation',
      left: ['FinApprox', 'Part'],
      is: 'separated',
      right: 'WeakApprox',
      witness: 'ℕ and its initial segments',
    },
    { domain: 'approximation', left: 'WeakApprox', is: 'included', right: 'FinApprox' },
  ],
  playable: true,
  parameters: duelParameters(OPPONENTS),
  presets: [
    {
      name: 'it climbs',
      about: 'The learner hopes for more, gives up, and is at once proved wrong. No column is spared.',
      values: { ...DUEL_VALUES, opponent: 'hopes for a while' },
      stages: 150,
      pointAt: 23,
    },
    {
      name: 'it stalls',
      about: tex`After 5 the learner is sure of $\mathbb N$. So 6 never comes, and the target is $\{0, \dots, 5\}$.`,
      values: { opponent: 'convinced by five' },
      stages: 100,
      pointAt: 18,
    },
    {
      name: 'just the data',
      about: 'Every column clears as its number comes, and none before: finite approximation, and no more.',
      values: { opponent: 'just the data' },
      stages: 150,
      pointAt: 8,
    },
  ],
  shelf: (values) => values.shelf,
  predict: () =>
    tex`If the omissions are real, the text is for a set in the class, and $M$ does not weakly approximate that set.`,

  construct(run, { opponent, patience }) {
    const duel = inDuel(run, opponent, adversary, patience);
    const judge = new RoundsJudge(duel, CASES);
    drawCharts(duel, judge);
    judge.check(FIN_APPROX, { spared: 'That is allowed.' });
    judge.check(WEAK_APPROX);
    judge.audit();
    return duel;
  },
});
