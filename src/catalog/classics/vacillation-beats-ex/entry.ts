import {
  defineEntry,
  forAdversary,
  forLearner,
  halfParameter,
  inDuel,
  learnerParameter,
  onText,
  shelf,
  target,
  text,
  textSource,
} from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { adversary } from './adversary';
import { argument } from './argument';
import { drawDuel, drawLearner } from './charts';
import { learner } from './learner';
import { OPPONENTS, SHELF } from './opponents';
import { proof } from './proof';
import { judgeDuel, judgeLearner } from './verdicts';

export default defineEntry({
  title: 'Two right answers, and no way to choose',
  kind: 'duel',
  sources: ['Case 1999'],
  order: 12,
  blurb:
    'A learner that may switch for ever between two right programs learns more than one that must settle.',
  statement: tex`The rays $H_e = [e, \infty)$ and the intervals $L_e = [e, e + |W_e|]$ form a class that can be learnt by [[Vac|vacillating]], but not by [[Ex|settling]], even with finitely many [[anomaly|anomalies]].`,
  idea: tex`The least number $e$ leaves just two candidates. If $W_e$ is finite, waiting tells them apart, and if it is infinite they are equal, so switching does no harm. But an adversary who lists $W_e$ can make a learner switch for ever.`,
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: 'That vacillation adds power on texts is Case’s result, with another class. These sets are those of Theorem 23 of Gao 2012, and this proof for ordinary indices is our arrangement.',
    },
  ],
  notable: 'the guess changes',
  cost: 'A stage reads one datum or puts one question to the learner, so it is linear. A learner that rereads its data makes it quadratic.',
  relations: ['Ex', 'Ex*'].map((right) => ({
    domain: 'languages',
    left: 'Vac',
    is: 'separated',
    right,
    witness: 'the rays, and the intervals whose length is the size of the set that their least member names',
  })),
  playable: 'strings',
  parameters: {
    half: halfParameter(
      'The adversary builds a text against your learner.',
      'The vacillating learner V reads your text.',
    ),
    opponent: forAdversary(learnerParameter('Learner M', 'M', 'It tries to settle on one index.', OPPONENTS)),
    target: forLearner(target('set', 'A ray such as `[2, inf)`, or an interval such as `{1..4}`.')),
    text: forLearner(text('set')),
    shelf: shelf('set', 'The sets $W_0, W_1, \\dots$, whose sizes fix the intervals $L_0, L_1, \\dots$.'),
  },
  presets: [
    {
      name: 'both are right',
      about: tex`$W_2$ is infinite, so $L_2 = H_2$. The listing and the data take turns in the lead, and $V$ switches each time.`,
      values: { half: 'learner', opponent: 'hopeful', target: '[2, inf)', text: 'twice', shelf: SHELF },
      stages: 80,
      pointAt: 15,
    },
    {
      name: 'a finite interval',
      about: tex`$W_1$ has three members, so $L_1 = \{1, 2, 3, 4\}$. The data never pass its end.`,
      values: { target: '{1..4}', text: 'shuffled 3, pauses 25%' },
      stages: 60,
      pointAt: 14,
    },
    {
      name: 'past the interval',
      about: tex`The data pass the end of $L_1$, and $V$ turns to the ray for good.`,
      values: { target: '[1, inf)', text: 'ascending' },
      stages: 60,
      pointAt: 8,
    },
    {
      name: 'made to switch',
      about:
        'A pause makes this learner say the interval, and a number the ray. The adversary gives it each in turn.',
      values: { half: 'adversary' },
      stages: 80,
      pointAt: 15,
    },
    {
      name: 'settles too soon',
      about: tex`After three numbers this learner keeps to the ray. So $W_e$ stops growing, and the ray is wrong for $L_e$.`,
      values: { half: 'adversary', opponent: 'the ray from three on' },
      stages: 60,
      pointAt: 16,
    },
    {
      name: 'against V itself',
      about: tex`$V$ cannot settle either. Each return to the interval takes far longer than the last, since $V$ must run the adversary, which runs $V$. So a search that will end can look stuck.`,
      values: { half: 'adversary', opponent: 'the vacillating learner' },
      stages: 200,
      pointAt: 30,
    },
  ],
  shelf: (values) => values.shelf,
  predict: ({ half }) =>
    half === 'learner'
      ? tex`On a text for $L_e$ or $H_e$, $V$ ends up using at most two indices, and both are right.`
      : tex`Whatever $M$ is, it never settles on a text for $L_e$, or has one last guess for a finite $L_e$ and for $H_e$.`,
  construct(run, values) {
    if (values.half === 'learner') {
      const reading = onText(run, textSource('set', values.text, values.target), learner);
      drawLearner(reading);
      judgeLearner(reading);
      return reading;
    }
    const duel = inDuel(run, values.opponent, adversary);
    drawDuel(duel);
    judgeDuel(duel);
    return duel;
  },
});
