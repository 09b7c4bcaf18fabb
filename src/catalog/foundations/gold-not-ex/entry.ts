import { defineEntry, inDuel, learnerParameter } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { GOLD_OPPONENTS } from '../lib/gold-opponents';
import { adversary } from './adversary';
import { argument } from './argument';
import { drawCharts } from './charts';
import { proof } from './proof';
import { judgeDuel } from './verdicts';

const OPPONENTS = GOLD_OPPONENTS.filter(({ name }) => name !== 'slow to show its hand');

export default defineEntry({
  title: 'Gold’s theorem',
  kind: 'duel',
  sources: ['Gold 1967'],
  order: 2.5,
  blurb: 'A learner must either keep changing its guess, or give one guess for two different sets.',
  statement: tex`No learner [[Ex|learns in the limit]] all finite sets together with $\mathbb N$.`,
  idea: tex`Any finite data may be all there is, or the start of $\mathbb N$. One guess cannot be right for both, so on one of the two the learner must change it. The adversary goes that way, and does the same again.`,
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: 'The result is Gold’s. This adversary, which tries both continuations side by side and needs no oracle, is our arrangement of the argument.',
    },
  ],
  notable: 'the guess changes',
  cost: 'A stage puts one question to the learner. Each search copies the learner’s state once, so it is quadratic if that state grows and the searches keep ending.',
  playable: 'strings',
  parameters: {
    opponent: learnerParameter('Learner M', 'M', 'It tries to learn the finite sets and ℕ.', OPPONENTS),
  },
  presets: [
    {
      name: 'never settles',
      about: tex`This learner guesses just the numbers seen. Pauses never move it, and each new number does.`,
      values: { opponent: 'cautious' },
      stages: 60,
      pointAt: 12,
    },
    {
      name: 'jumps to all numbers',
      about: tex`After five numbers this learner says $\mathbb N$ for good. It says so on the pauses too.`,
      values: { opponent: 'bold after five' },
      stages: 60,
      pointAt: 20,
    },
    {
      name: 'back and forth',
      about: tex`This learner says $\mathbb N$ until the numbers stop for a while. The adversary waits, and then shows one more.`,
      values: { opponent: 'hopeful' },
      stages: 80,
      pointAt: 18,
    },
  ],
  predict: () =>
    tex`Whatever $M$ is, it either never settles on the text that is built, or settles on one guess for a finite set and for $\mathbb N$.`,
  construct(run, values) {
    const duel = inDuel(run, values.opponent, adversary);
    drawCharts(duel);
    judgeDuel(duel);
    return duel;
  },
});
