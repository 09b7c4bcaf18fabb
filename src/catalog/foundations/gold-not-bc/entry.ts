import { defineEntry, inDuel, learnerParameter, shelf } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { GOLD_OPPONENTS, GOLD_SHELF } from '../lib/gold-opponents';
import { adversary, STEPS_PER_STAGE } from './adversary';
import { argument } from './argument';
import { drawCharts } from './charts';
import { proof } from './proof';
import { judgeDuel } from './verdicts';

export default defineEntry({
  title: 'Gold’s theorem, when the index may change',
  kind: 'duel',
  sources: ['Gold 1967', 'Gao 2012, Example 15'],
  order: 3,
  blurb: 'No learner can tell “that was all” from “more is coming”, and an adversary plays on that.',
  statement: tex`No learner learns all finite sets together with $\mathbb N$ from text, not even [[BC|behaviourally correctly]].`,
  idea: tex`A conjecture either contains the next number or leaves it out. The adversary holds that number back in the first case, and shows it in the second. So the learner errs for ever on a finite set, or again and again on $\mathbb N$.`,
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: tex`The thesis takes Gold’s theorem as known. Our adversary must ask whether a conjecture contains a number, which is undecidable. It allows ${STEPS_PER_STAGE} more steps at each stage, and takes data back when an answer changes, so its text is right only in the limit.`,
    },
  ],
  notable: 'the text advances, stalls or is taken back',
  cost: 'Quadratic in the number of stages, since each stage checks every earlier “no” again.',
  playable: true,
  parameters: {
    opponent: learnerParameter('Learner M', 'M', 'It tries to learn the finite sets and ℕ.', GOLD_OPPONENTS),
    shelf: shelf('set', 'Programs that the learner may name.'),
  },
  presets: [
    {
      name: 'fails on all numbers',
      about: tex`This learner gets every finite set right. The adversary waits until it does, and then shows one more number.`,
      values: { opponent: 'hopeful', shelf: GOLD_SHELF },
      stages: 120,
      pointAt: 19,
    },
    {
      name: 'fails on a finite set',
      about: tex`After five numbers this learner commits itself to $\mathbb N$. It never sees a sixth.`,
      values: { opponent: 'bold after five' },
      stages: 60,
      pointAt: 15,
    },
    {
      name: 'a late answer',
      about: tex`The conjecture is a slow program for $\mathbb N$. It seems to leave $4$ out, until the oracle corrects itself.`,
      values: { opponent: 'slow to show its hand' },
      stages: 60,
      pointAt: 20,
    },
    {
      name: 'never says all numbers',
      about: tex`A learner that only repeats the data is wrong for $\mathbb N$ at every stage.`,
      values: { opponent: 'cautious' },
      stages: 60,
      pointAt: 8,
    },
  ],
  shelf: (values) => values.shelf,
  predict: () =>
    tex`Whatever $M$ is, the text settles on one for a finite set or for $\mathbb N$, and $M$ is wrong on it infinitely often.`,
  construct(run, values) {
    const duel = inDuel(run, values.opponent, adversary);
    drawCharts(duel);
    judgeDuel(duel);
    return duel;
  },
});
