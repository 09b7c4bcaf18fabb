import {
  choice,
  count,
  defineEntry,
  forAdversary,
  inDuel,
  learnerParameter,
  onlyWith,
  onText,
  target,
  text,
  textSource,
} from '../../../kit/entry';
import { plural, tex } from '../../../kit/words';
import { adversary } from './adversary';
import { argument } from './argument';
import { drawDuel, drawLearner } from './charts';
import { learner, type Counter } from './learner';
import { OPPONENTS } from './opponents';
import { proof } from './proof';
import { judgeDuel, judgeLearner } from './verdicts';

const forLearners = onlyWith('half', 'learner', 'ordinal counter');

export default defineEntry({
  title: 'Every change of mind counts',
  kind: 'duel',
  sources: ['Case and Smith 1983', 'Freivalds and Smith 1993'],
  order: 6,
  blurb:
    'One more change of mind always lets a learner learn more, and some classes need a bound that the data decide.',
  statement: tex`For every $n$, the sets with at most $n + 1$ members can be [[Ex|learnt]] with $n + 1$ [[bounded-mind-changes|mind changes]], but not with $n$. Another class needs more than any fixed number, and can be learnt with a counter that starts at $\omega$.`,
  idea: tex`The numbers seen may be all there are, or one more may come. One guess cannot serve for both, so each new number can be made to cost a change. A class with room for $n + 1$ numbers therefore outlasts $n$ changes.`,
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: 'Case and Smith proved the hierarchy, and Freivalds and Smith brought in ordinal counters, both for functions. These classes of sets, and the one adversary for both, are our arrangement.',
    },
  ],
  notable: 'a change of mind',
  cost: 'A stage reads one datum or puts one question to the learner. The duel ends after n + 1 changes.',
  relations: [
    {
      domain: 'languages',
      left: 'Ex',
      is: 'separated',
      right: 'Fin',
      witness: 'the sets with at most one member',
      source: 'a textbook example, after Case and Smith 1983',
    },
  ],
  playable: 'strings',
  parameters: {
    half: choice('Part', 'Which part of the proof is run.', {
      adversary: 'The adversary builds a text against your learner, which may change its mind n times.',
      learner: 'The learner with n + 1 changes reads your text.',
      'ordinal counter': 'The learner whose counter starts at ω reads your text.',
    }),
    n: onlyWith(
      'half',
      'adversary',
      'learner',
    )(count('n', 'The class holds the sets with at most $n + 1$ members.', 0, 1000)),
    opponent: forAdversary(
      learnerParameter(
        'Learner M',
        'M',
        'It may change its mind $n$ times, and may return `"?"`.',
        OPPONENTS,
      ),
    ),
    target: forLearners(target('set')),
    text: forLearners(text('set')),
  },
  presets: [
    {
      name: 'one change too many',
      about: 'This learner guesses the numbers seen. It may change its mind twice, and three numbers come.',
      values: {
        half: 'adversary',
        n: '2',
        opponent: 'says what it sees',
        target: '{1, 3, 4}',
        text: 'shuffled 3, pauses 25%',
      },
      stages: 20,
      pointAt: 6,
    },
    {
      name: 'within its means',
      about: 'This learner stops after two changes. Then it has one guess for two sets.',
      values: { opponent: 'keeps two numbers' },
      stages: 60,
      pointAt: 18,
    },
    {
      name: 'patience does not help',
      about: 'This learner waits for a lull before it guesses. The adversary waits with it.',
      values: { opponent: 'patient', n: '3' },
      stages: 60,
      pointAt: 26,
    },
    {
      name: 'no first guess',
      about: 'This learner saves a change by waiting for a number. So it never names the empty set.',
      values: { opponent: 'waits for a number' },
      stages: 40,
      pointAt: 12,
    },
    {
      name: 'one more is enough',
      about: 'With three changes, the learner can pay for three numbers.',
      values: { half: 'learner', text: '#, 3, #, 1, 3, 4, (1, #, 4, 3)*' },
      stages: 40,
      pointAt: 8,
    },
    {
      name: 'an ordinal counter',
      about: tex`The first number is $3$, so $\omega$ becomes three tokens. No set of the class can need more.`,
      values: {
        half: 'ordinal counter',
        target: '{3, 4, 5, 9}',
        text: '#, #, 3, 5, #, 4, 9, (3, #, 9, 5, 4)*',
      },
      stages: 40,
      pointAt: 8,
    },
    {
      name: 'the counter runs out',
      about: 'This set has too many members for its least one. It is outside the class.',
      values: { half: 'ordinal counter', target: '{2, 3, 5, 7, 8}', text: 'ascending' },
      stages: 40,
      pointAt: 6,
    },
  ],
  predict: ({ half, n }) =>
    ({
      adversary: `Whatever $M$ is, it changes its mind ${plural(n + 1, 'time')}, or fails on a set with at most ${plural(n + 1, 'member')}.`,
      learner: `The learner makes at most ${plural(n + 1, 'change')}. It ends up right just if the set has at most ${plural(n + 1, 'member')}.`,
      'ordinal counter':
        'The learner ends up right if the set is empty, or its size is at most its least member plus one.',
    })[half],
  construct(run, values) {
    if (values.half === 'adversary') {
      const duel = inDuel(run, values.opponent, adversary, values.n);
      drawDuel(duel, values.n);
      judgeDuel(duel, values.n);
      return duel;
    }
    const start: Counter = values.half === 'learner' ? values.n + 1 : 'ω';
    const reading = onText(run, textSource('set', values.text, values.target), learner, start);
    drawLearner(reading, start);
    judgeLearner(reading, start);
    return reading;
  },
});
