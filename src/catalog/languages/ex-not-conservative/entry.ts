import { above } from '../../../kit/charts';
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
import { EX } from '../../../kit/verdicts';
import { hyp, tex } from '../../../kit/words';
import { trapAdversary } from '../lib/halting-trap/adversary';
import { drawTrap } from '../lib/halting-trap/charts';
import { STEPS_PER_STAGE } from '../lib/halting-trap/construction';
import { explainer } from '../lib/halting-trap/learner';
import { branch } from '../lib/halting-trap/parameters';
import { explainerBackground, judgeTrap } from '../lib/halting-trap/verdicts';
import { drawLearner, half } from '../lib/learner-half';
import { overhangs } from '../lib/overhang/charts';
import { argument } from './argument';
import { INTERVALS } from './intervals';
import { OPPONENTS, SHELF } from './opponents';
import { proof } from './proof';

export default defineEntry({
  title: 'Halting when the learner overshoots',
  kind: 'duel',
  sources: ['Gao 2012, Theorem 29'],
  order: 29,
  blurb:
    'The learner’s own guess puts a smaller set into the class, just in time to make the guess too large.',
  statement: tex`The rays $[e, \infty)$, with the intervals $[e, e + d]$ for $e \in K - K_d$, form a class that is [[Ex|explanatorily]] but not [[conservative|conservatively partially]] learnable.`,
  idea: tex`A ray has intervals below it in the class only if program $e$ halts. So let $e$ halt just when the learner has ventured past its data. An Ex learner can take that guess back once it sees $e$ halt, but a conservative one has already lost.`,
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: tex`The printed proof turns a conservative learner into a decision procedure for [[K|the halting problem]]. We run the program on which that procedure fails, a fixed point. It waits before halting so that it stays outside $K_d$, and one stage of $K$ is ${STEPS_PER_STAGE} machine steps.`,
    },
  ],
  notable: 'the trap springs, or M changes its mind',
  cost: 'Quadratic in the number of stages.',
  relations: [
    {
      domain: 'languages',
      left: 'Ex',
      is: 'separated',
      right: 'ConsvPart',
      witness: 'rays, and the intervals that end before their least member halts',
    },
  ],
  parameters: {
    half: half('The Ex learner M'),
    opponent: forAdversary(
      learnerParameter(
        'Learner M′',
        'M′',
        'It is given $e, e + 1, \\dots$, and later perhaps pauses.',
        OPPONENTS,
      ),
    ),
    branch: forAdversary(branch),
    target: forLearner(target('set', 'A ray such as `[2, inf)`, or an interval such as `{2..5}`.')),
    text: forLearner(text('set')),
    shelf: shelf(
      'set',
      'Programs that the learner may name. They also decide which small numbers are in $K$.',
    ),
  },
  presets: [
    {
      name: 'the trap springs',
      about: tex`$M'$ ventures the ray on its fourth datum, and $e$ halts. $M$ corrects itself when it has run $e$ for long enough.`,
      values: {
        half: 'adversary',
        opponent: 'bold after four',
        branch: 'the small set',
        target: '{1..4}',
        text: 'shuffled 7',
        shelf: SHELF,
      },
      stages: 120,
      pointAt: 50,
    },
    {
      name: 'against the Ex learner',
      about: tex`The opponent is $M$ itself. It ends up right, but its first guess was too large.`,
      values: { opponent: 'the Ex learner' },
      stages: 60,
      pointAt: 16,
    },
    {
      name: 'never bold',
      about: tex`$M'$ never goes past its data. So $e$ never halts, and the target is the ray that $M'$ never names.`,
      values: { opponent: 'cautious' },
      stages: 60,
      pointAt: 14,
    },
    {
      name: 'on up the ray',
      about: tex`Here $e$ halts but the text goes on. Once $d$ has passed the halting time, no interval fits, and $M$ keeps to the ray.`,
      values: { branch: 'the large set' },
      stages: 120,
      pointAt: 60,
    },
    {
      name: 'the Ex learner',
      about: tex`$M$ sees program $1$ halt after 20 data. Until then it says the ray, and from then on the interval.`,
      values: { half: 'learner', shelf: 'empty\nlate = N, 1 at 1000' },
      stages: 80,
      pointAt: 50,
    },
  ],
  shelf: (values) => values.shelf,
  predict: (values) =>
    values.half === 'learner'
      ? tex`$M$ settles on the target if that is a ray, or an interval $[e, e + d]$ with $e \in K - K_d$.`
      : tex`$M'$ overshoots an interval in the class, or misses $[e, \infty)$. $M$ settles on the target either way.`,
  construct(run, values) {
    if (values.half === 'learner') {
      const source = textSource('set', values.text, values.target);
      const reading = onText(run, source, explainer, INTERVALS);
      drawLearner(reading);
      run.check(reading.outputs(), source, [EX], explainerBackground(INTERVALS, source));
      return reading;
    }
    const followsSmall = values.branch === 'the small set';
    const plan = { family: INTERVALS, opponent: values.opponent, followsSmall, checksBound: true };
    const duel = follow(run, trapAdversary, plan);
    const { search, outputs, clocks } = drawTrap(duel, (look, e, state) => overhangs(look, state, e, 4));
    run.show(
      {
        title: 'The overhang, and the halting time that it causes',
        caption: 'M names the interval just while the halting time lies between the two curves.',
        view: above(['', search, 4], ['', clocks, 5]),
      },
      outputs,
    );
    judgeTrap(duel, plan);
    duel.on({
      halt: ({ e, d, guess }) =>
        run.find(
          'case',
          'refuted',
          `$M'$ is not conservative: $[${e}, ${e + d}]$ is in the class, and ${hyp(guess)} lists it and $${e + d + 1}$.`,
        ),
    });
    return duel;
  },
});
