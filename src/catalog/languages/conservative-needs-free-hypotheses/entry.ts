import {
  choice,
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
import { tex } from '../../../kit/words';
import type { TrapPlan } from '../lib/halting-trap/adversary';
import { STEPS_PER_STAGE } from '../lib/halting-trap/construction';
import { explainer } from '../lib/halting-trap/learner';
import { branch } from '../lib/halting-trap/parameters';
import { explainerBackground, judgeTrap } from '../lib/halting-trap/verdicts';
import { drawLearner, half } from '../lib/learner-half';
import { adversary } from './adversary';
import { argument } from './argument';
import { drawDuel } from './charts';
import { THREE_COLUMNS, withinClass } from './columns';
import { OPPONENTS, SHELF } from './opponents';
import { proof } from './proof';
import { judgeOverhang } from './verdicts';

export default defineEntry({
  title: 'Caution needs guesses that can stall',
  kind: 'duel',
  sources: ['Gao 2012, Theorem 31'],
  order: 31,
  blurb: 'A guess that may stop growing escapes the trap, and a guess from the class cannot.',
  statement: tex`The sets $\{e\} \oplus \mathbb N \oplus \mathbb N$, with $\{e\} \oplus [0, d] \oplus \mathbb N$ for $e \in K - K_d$, are infinite and [[Ex]] learnable, but not [[conservative|conservatively partially]] learnable with hypotheses from the class.`,
  idea: tex`This is the trap of Theorem 29, with a third column that makes every set infinite. A free conjecture can stop growing when the trap springs, and a finite set overshoots no infinite one. A conjecture from the class has no such way out.`,
  proof,
  argument,
  notes: [
    {
      kind: 'repaired',
      text: tex`The printed Ex learner names $\{e\} \oplus [0, d] \oplus \mathbb N$ whenever $e \in K_{|\sigma|}$. If $e$ halts, it then names ever larger such sets on a text for $\{e\} \oplus \mathbb N \oplus \mathbb N$. We also require $e \notin K_d$. The preset “as printed” runs the original.`,
    },
    {
      kind: 'ours',
      text: tex`The thesis fixes no numbering of the class. In ours, $D_{\langle e, \langle d, t\rangle\rangle}$ is $\{e\} \oplus [0, d] \oplus \mathbb N$ if $e \in K_t - K_d$, and otherwise $\{e\} \oplus \mathbb N \oplus \mathbb N$. In place of the printed reduction of $K$ we run the fixed point on which it fails. One stage of $K$ is ${STEPS_PER_STAGE} machine steps.`,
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
      witness: 'three-column sets whose middle column may end before e halts',
      condition: 'all sets are infinite, and hypotheses must come from the class',
    },
  ],
  parameters: {
    half: half('The Ex learner M'),
    opponent: forAdversary(
      learnerParameter('Learner M′', 'M′', tex`It is given $3e, 1, 2, 4, 5, \dots$`, OPPONENTS),
    ),
    space: forAdversary(
      choice('Hypotheses of M′', "How an output of $M'$ is read.", {
        'the class':
          'pair(e, pair(d, t)) names the small set if e halts after stage d and by stage t, and otherwise the large set.',
        'any r.e. index': 'An output e names the set that program e lists.',
      }),
    ),
    branch: forAdversary(branch),
    rule: choice('Learner M', 'The Ex learner that reads the text.', {
      repaired: 'Names the small set if e has halted, and did so after stage d.',
      'as printed':
        'Names the small set if e has halted. It takes the largest number in the middle column for d, which is the printed d when that column comes in order.',
    }),
    target: forLearner(target('set', tex`Its three columns are the numbers $3x$, $3x + 1$ and $3x + 2$.`)),
    text: forLearner(text('set')),
    shelf: shelf(
      'set',
      'Programs that a free hypothesis may name. They also decide which small numbers are in $K$.',
    ),
  },
  presets: [
    {
      name: 'hypotheses from the class',
      about: tex`Until $e$ halts, the class has only one set that fits the data. $M'$ names it, and that makes $e$ halt.`,
      values: {
        half: 'adversary',
        target: '{3, 1, 4, 7} ∪ 3N + 2',
        text: 'shuffled 7',
        opponent: 'inside the class',
        space: 'the class',
        branch: 'the small set',
        rule: 'repaired',
        shelf: SHELF,
      },
      stages: 80,
      pointAt: 30,
    },
    {
      name: 'free hypotheses',
      about: tex`This conjecture watches $e$, and stops growing when $e$ halts. It is finite, so it covers nothing in the class.`,
      values: { opponent: 'free to stall', space: 'any r.e. index' },
      stages: 80,
      pointAt: 40,
    },
    {
      name: 'never overhangs',
      about: tex`$M'$ keeps to the sets of another program. So $e$ never halts, and $M'$ misses its large set.`,
      values: { opponent: 'looking elsewhere' },
      stages: 60,
      pointAt: 10,
    },
    {
      name: 'as printed',
      about: tex`Here $e$ halts and the text goes on through the large set. The printed $M$ names a new small set at every stage.`,
      values: { branch: 'the large set', rule: 'as printed' },
      stages: 80,
      pointAt: 30,
    },
    {
      name: 'the Ex learner',
      about: tex`The target is $\{1\} \oplus [0, 2] \oplus \mathbb N$. $M$ says the large set until it sees program $1$ halt, after 20 data.`,
      values: { half: 'learner', shelf: 'empty\nlate = N, 1 at 1000' },
      stages: 80,
      pointAt: 50,
    },
  ],
  shelf: (values) => values.shelf,
  predict({ space, rule, branch: followed, half: shown }) {
    if (shown === 'learner')
      return rule === 'repaired'
        ? 'If the target is in the class, $M$ settles on it.'
        : 'The printed $M$ settles on a target in the class, unless that is the large set of a program that halts.';
    const opponent =
      space === 'the class'
        ? "$M'$ overshoots a small set or misses the large one."
        : "With free hypotheses the theorem does not bind $M'$.";
    return rule === 'as printed' && followed === 'the large set'
      ? `${opponent} If $e$ halts, the printed $M$ never settles.`
      : `${opponent} $M$ settles on the target.`;
  },
  construct(run, values) {
    const checksBound = values.rule === 'repaired';
    if (values.half === 'learner') {
      const source = textSource('set', values.text, values.target);
      const reading = onText(run, source, explainer, THREE_COLUMNS, checksBound);
      drawLearner(reading);
      run.check(reading.outputs(), source, [EX], explainerBackground(THREE_COLUMNS, source, checksBound));
      return reading;
    }
    const isFree = values.space === 'any r.e. index';
    const plan: TrapPlan = {
      family: THREE_COLUMNS,
      opponent: isFree ? values.opponent : withinClass(values.opponent),
      followsSmall: values.branch === 'the small set',
      checksBound,
    };
    const duel = follow(run, adversary, plan, isFree);
    drawDuel(duel, isFree);
    judgeTrap(duel, plan);
    judgeOverhang(duel, isFree);
    return duel;
  },
});
