import { defineEntry, inDuel, learnerParameter, shelf } from '../../../kit/entry';
import { hyp, tex } from '../../../kit/words';
import { GOLD_OPPONENTS, GOLD_SHELF } from '../lib/gold-opponents';
import { watchWaiting } from '../lib/overhang/verdicts';
import { adversary } from './adversary';
import { argument } from './argument';
import { drawCharts } from './charts';
import { proof } from './proof';

export default defineEntry({
  title: 'Gold’s class is not learnt conservatively',
  kind: 'duel',
  sources: ['Gao 2012, Theorem 26'],
  order: 26,
  blurb: 'To learn ℕ you must say it once, and by then you have seen only a finite set.',
  statement: tex`The class of all finite sets together with $\mathbb N$ is not [[conservative|conservatively partially learnable]].`,
  idea: tex`A conservative learner may never name a proper superset of the target, not even once. To learn $\mathbb N$ it must name $\mathbb N$ after finitely many data. The adversary then declares that those data were all.`,
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: tex`The printed proof picks a string on which the learner names $\mathbb N$, and no program can recognise that. Our adversary waits for a conjecture that contains its data and the next number, which can be seen and does the same harm.`,
    },
  ],
  notable: 'a change of mind, or the fork',
  cost: 'Quadratic in the number of stages until an overhang is found. The run ends five stages later.',
  relations: [
    {
      domain: 'languages',
      left: 'ConfPart',
      is: 'separated',
      right: 'ConsvPart',
      witness: 'the finite sets and ℕ',
    },
  ],
  playable: true,
  parameters: {
    opponent: learnerParameter('Learner M', 'M', 'It tries to learn the finite sets and ℕ.', GOLD_OPPONENTS),
    shelf: shelf('set', 'Programs that the learner may name.'),
  },
  presets: [
    {
      name: 'one bold guess',
      about: tex`The learner is careful four times. The fifth time it says $\mathbb N$, and the text stops growing.`,
      values: { opponent: 'bold after five', shelf: GOLD_SHELF },
      stages: 40,
      pointAt: 9,
    },
    {
      name: 'never bold',
      about: tex`This learner never overshoots. The price is that it never names $\mathbb N$.`,
      values: { opponent: 'cautious' },
      stages: 60,
      pointAt: 12,
    },
    {
      name: 'a slow overhang',
      about: tex`The conjecture lists $\mathbb N$ slowly. The text has moved on when its overhang shows, so the adversary goes back.`,
      values: { opponent: 'slow to show its hand' },
      stages: 40,
      pointAt: 20,
    },
    {
      name: 'the confident learner',
      about: 'The learner of Example 15 learns this class partially, and overshoots on its very first datum.',
      values: { opponent: 'the confident learner' },
      stages: 40,
      pointAt: 5,
    },
  ],
  shelf: (values) => values.shelf,
  predict: () =>
    tex`Either $M$ names a proper superset of a finite target, or it never names $\mathbb N$ on the text $0, 1, 2, \dots$`,
  construct(run, values) {
    const duel = inDuel(run, values.opponent, adversary);
    drawCharts(duel);
    watchWaiting(duel, tex`$M$ never names $\mathbb N$`);
    duel.on({
      caught({ n, overhanging }) {
        run.find('case', 'exact', tex`$M$ has overshot the finite set of the numbers up to $${n}$.`);
        run.find(
          'conservative',
          'refuted',
          `${hyp(overhanging)} lists all of that set, and $${n + 1}$ as well.`,
        );
      },
    });
    return duel;
  },
});
