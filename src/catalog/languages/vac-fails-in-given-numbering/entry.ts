import {
  defineEntry,
  follow,
  forAdversary,
  forLearner,
  learnerParameter,
  onText,
  shelf,
  target,
  text,
  textSource,
} from '../../../kit/entry';
import { exactTarget, VAC } from '../../../kit/verdicts';
import { tex } from '../../../kit/words';
import { drawLearner, half } from '../lib/learner-half';
import { judgeAlternation } from '../lib/two-names/verdicts';
import { adversary } from './adversary';
import { argument } from './argument';
import { drawDuel } from './charts';
import { learner, STEPS_PER_DATUM } from './learner';
import { OPPONENTS } from './opponents';
import { proof } from './proof';
import { backgroundOf } from './verdicts';

export default defineEntry({
  title: 'Vacillating, with no way to choose',
  kind: 'duel',
  sources: ['Gao 2012, Theorem 23'],
  order: 23,
  blurb: 'An interval that keeps growing has two names, and no learner can settle on one of them.',
  statement: tex`Let $2e$ name the interval $L_e = [e, e + |W_e|]$, and $2e + 1$ the ray $H_e = [e, \infty)$. In this numbering the class is [[Vac|vacillatorily learnable]], but not [[confident|confidently partially learnable]].`,
  idea: tex`The two sets are equal exactly when $W_e$ is infinite, and then a vacillating learner may use both names. A partial learner has to drop one, and has no padding with which to do so. The adversary lets $W_e$ grow only after $M$ has used both names once more.`,
  proof,
  argument,
  notes: [
    {
      kind: 'repaired',
      text: tex`The printed proof of Theorem 23 searches along one text with an oracle, and we doubt that the search must end: $M$ might give the losing name once whenever the data leave that text. We run a fixed-point adversary, which shows that the class is not even partially learnable in this numbering.`,
    },
    {
      kind: 'ours',
      text: tex`After $n$ data, the learner of Theorem 23 runs $W_e$ for $n$ steps. On your text ours runs it for $${STEPS_PER_DATUM}n$, and against the adversary for $n^6$. The fixed point pays for every step that the learner simulates, so with $n$ steps each round would be about the square of the last in length.`,
    },
  ],
  notable: 'M gives the name that the adversary is waiting for',
  cost: 'One datum for M in each stage. The run ends when the fixed point has taken 2⁵² steps, which with the vacillatory learner is after about 200 stages.',
  playable: 'numbers',
  relations: [
    {
      domain: 'languages',
      left: 'Vac',
      is: 'separated',
      right: 'ConfPart',
      witness: 'the intervals [e, e + |Wₑ|] and the rays',
      condition: 'in the numbering that lists the class',
    },
  ],
  parameters: {
    half: half('The vacillatory learner'),
    opponent: forAdversary(
      learnerParameter('Learner M', 'M', 'It answers $2e$ for $L_e$, and $2e + 1$ for $H_e$.', OPPONENTS),
    ),
    target: forLearner(target('set', 'The class has the rays, and the intervals $L_e$.')),
    text: forLearner(text('set')),
    shelf: forLearner(shelf('set', 'The sets $W_e$, whose sizes fix the intervals.')),
  },
  presets: [
    {
      name: 'the learner against itself',
      about: tex`The theorem’s own learner sees each growth of $W_e$ later, but always sees it.`,
      values: {
        half: 'adversary',
        opponent: 'the vacillatory learner',
        target: '[2, inf)',
        text: 'ascending, pauses 50%, seed 4',
        shelf: 'empty\n{4, 7, 9}\nN, pace 100',
      },
      stages: 160,
      pointAt: 60,
    },
    {
      name: 'only the ray',
      about: tex`$M$ never says $2e$. So $W_e$ stays empty, and the text is one for $L_e = \{e\}$.`,
      values: { opponent: 'always the ray' },
      stages: 60,
      pointAt: 20,
    },
    {
      name: 'only the interval',
      about: tex`$M$ never says $2e + 1$. The data run through $H_e$, while $L_e$ stays where it was.`,
      values: { opponent: 'always the interval' },
      stages: 60,
      pointAt: 20,
    },
    {
      name: 'two right names',
      about: tex`$W_2$ is infinite, so $L_2 = H_2$. The learner says one or the other as $W_2$ or the text is ahead, and is right either way.`,
      values: { half: 'learner' },
      stages: 120,
      pointAt: 95,
    },
  ],
  shelf: (values) => (values.half === 'learner' ? values.shelf : []),
  predict: (values) =>
    values.half === 'learner'
      ? 'On a text for a set of the class, the learner ends up among that set’s one or two names.'
      : tex`Either $W_e$ stays finite and $M$ misses the target’s only name, or $L_e = H_e$ and both of its names recur.`,
  construct(run, values) {
    if (values.half === 'learner') {
      const source = textSource('set', values.text, values.target);
      const reading = onText(run, source, learner);
      drawLearner(reading);
      run.check(reading.outputs(), source, [VAC], backgroundOf(exactTarget(source)));
      return reading;
    }
    const duel = follow(run, adversary, values.opponent);
    drawDuel(duel);
    judgeAlternation(duel);
    return duel;
  },
});
