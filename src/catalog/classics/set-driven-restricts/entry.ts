import {
  choice,
  defineEntry,
  follow,
  forAdversary,
  learnerParameter,
  onlyWith,
  onText,
  shelf,
  target,
  text,
  textSource,
} from '../../../kit/entry';
import { EX } from '../../../kit/verdicts';
import { tex } from '../../../kit/words';
import { explainer, INTERVALS, STEPS_PER_STAGE } from '../lib/halting-trap/construction';
import { drawLearner, explainerBackground } from '../lib/halting-trap/presentation';
import { argument } from './argument';
import { drawDuel } from './charts';
import { adversary, tested } from './construction';
import { showLamps } from './lamps';
import { OPPONENTS, SHELF, TESTED } from './learners';
import { proof } from './proof';
import { judgeDuel } from './verdicts';

const onAText = onlyWith('half', 'learner', 'restrictions');

export default defineEntry({
  title: 'A learner needs time to think',
  kind: 'duel',
  sources: ['Schäfer-Richter 1984', 'Fulk 1990'],
  order: 13,
  blurb: 'Pauses say nothing about the set, and yet a learner that ignores them learns less.',
  statement: tex`Some class of sets can be [[Ex|learnt in the limit]], but by no [[set-driven]] learner.`,
  idea: tex`To learn a ray, a learner must at some point guess beyond its data. The adversary then halts a program, which puts just those data in the class. From there on only pauses come, and a set-driven learner cannot use them to think again.`,
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: tex`The result is Schäfer-Richter’s and Fulk’s. The class is that of Theorem 29 of Gao 2012, and this proof with it is our arrangement. One stage of $K$ is ${STEPS_PER_STAGE} machine steps.`,
    },
  ],
  notable: 'the trap springs, or a guess changes',
  cost: 'About linear, unless the learner rereads its data. While nothing overhangs, each guess is resumed whenever its age doubles, so guesses that really compute for ever make it quadratic.',
  parameters: {
    half: choice('Part', 'What is run.', {
      adversary: 'The adversary builds a text against your set-driven learner.',
      learner: 'The learner M of the proof reads your text.',
      restrictions: 'Your learner reads your text, with a lamp for each of seven restrictions.',
    }),
    opponent: forAdversary(
      learnerParameter(
        'Learner M′',
        'M′',
        'It is meant to be set-driven, and is caught if it is not.',
        OPPONENTS,
      ),
    ),
    learner: onlyWith(
      'half',
      'restrictions',
    )(learnerParameter('Learner', 'The learner', 'It is held to the seven restrictions.', TESTED)),
    target: onAText(target('set')),
    text: onAText(text('set')),
    shelf: shelf('set', 'Programs that a learner may name. They also decide which small numbers are in $K$.'),
  },
  presets: [
    {
      name: 'no way back',
      about: tex`On three numbers $M'$ ventures the ray, and $e$ halts. $M$ corrects itself during the pauses, and $M'$ cannot.`,
      values: {
        half: 'adversary',
        opponent: 'the ray from three on',
        learner: 'second thoughts',
        target: '{1..4}',
        text: 'shuffled 7',
        shelf: SHELF,
      },
      stages: 120,
      pointAt: 50,
    },
    {
      name: 'never ventures',
      about: tex`$M'$ never guesses past its data. So $e$ never halts, and $M'$ misses the ray.`,
      values: { opponent: 'says what it sees' },
      stages: 60,
      pointAt: 7,
    },
    {
      name: 'escapes by counting',
      about: 'This opponent takes its guess back during the pauses. That shows that it is not set-driven.',
      values: { opponent: 'counts the pauses' },
      stages: 80,
      pointAt: 30,
    },
    {
      name: 'time to think',
      about: tex`$M$ has soon seen all of $[1, 4]$. It changes its guess much later, when it has seen program $1$ halt.`,
      values: { half: 'learner' },
      stages: 80,
      pointAt: 40,
    },
    {
      name: 'six lamps go out',
      about:
        'The learner leaves the right guess for a larger set, and comes back. Only one restriction allows that.',
      values: { half: 'restrictions', target: '{0, 2}', text: '0, 2, (#)*' },
      stages: 30,
      pointAt: 5,
    },
    {
      name: 'all lamps lit',
      about: 'Guessing the numbers seen obeys all seven.',
      values: {
        half: 'restrictions',
        learner: 'says what it sees',
        target: '{1, 3, 4}',
        text: 'shuffled 3, pauses 25%',
      },
      stages: 40,
      pointAt: 12,
    },
    {
      name: 'a moving gap',
      about: 'Each new guess gains one number and drops another, which may be a member of the target.',
      values: { half: 'restrictions', learner: 'the least gap', target: 'N - {5}', text: 'ascending' },
      stages: 40,
      pointAt: 10,
    },
  ],
  shelf: (values) => values.shelf,
  predict: ({ half }) =>
    ({
      adversary: tex`If $M'$ is set-driven, it misses the ray $[e, \infty)$ or an interval of the class. $M$ settles on the target either way.`,
      learner: tex`$M$ settles on the target if that is a ray, or an interval $[e, e + d]$ with $e \in K - K_d$.`,
      restrictions:
        'The theorem says nothing of this learner. The target is taken to be in its class, so every restriction binds.',
    })[half],
  construct(run, values) {
    if (values.half === 'adversary') {
      const duel = follow(run, adversary, values.opponent);
      drawDuel(duel);
      judgeDuel(duel, values.opponent);
      return duel;
    }
    const source = textSource('set', values.text, values.target);
    if (values.half === 'restrictions') {
      const reading = onText(run, source, tested, values.learner);
      showLamps(reading);
      return reading;
    }
    const reading = onText(run, source, explainer, INTERVALS);
    drawLearner(reading);
    run.check(reading.outputs(), source, [EX], explainerBackground(INTERVALS, source));
    return reading;
  },
});
