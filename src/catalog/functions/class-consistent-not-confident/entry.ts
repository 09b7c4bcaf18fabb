import { count, defineEntry, onText, program, shelf, text, textSource } from '../../../kit/entry';
import type { Parameter, TextPlan } from '../../../kit/entry';
import { PeriodicSequence, PeriodicSet, type Term } from '../../../kit/mathematics';
import { InputError, parseTyped } from '../../../kit/parsing';
import { plural, tex } from '../../../kit/words';
import { argument } from './argument';
import { drawCharts } from './charts';
import { completion } from './construction';
import { learner } from './learner';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

const SHELF = `nowhere defined = {}
also undefined = {}
zero = 0
parity = x % 2
one = 1`;

const filling: Parameter<PeriodicSequence> = {
  label: 'Values at the holes',
  help: tex`The target is $\theta$ with its holes filled. Give a value for each column from $0$ on, perhaps with a repeating tail; without one, the rest are $0$.`,
  editor: 'line',
  parse(source) {
    const { opening, cycle } = parseTyped(source, 'values');
    if (opening.length + cycle.length === 0) throw new InputError('Give at least one value.');
    return new PeriodicSequence(opening, cycle.length > 0 ? cycle : [0]);
  },
};

/** W_d for the d that the text opens with, where it is known outright. */
function exactSet(values: { set: Term; shelf: Term[]; text: TextPlan }): PeriodicSet | undefined {
  const d = values.text.kind === 'typed' ? [...values.text.opening, ...values.text.cycle][0] : 0;
  const exact = [values.set, ...values.shelf][d]?.exact?.(() => undefined);
  return exact instanceof PeriodicSet ? exact : undefined;
}

export default defineEntry({
  title: 'A triangle that a consistent learner can patch',
  kind: 'construction',
  sources: ['Gao 2012, Theorem 47'],
  order: 47,
  blurb:
    'Each marker that moves promises that the blanks to its right will be filled, and the learner banks on it.',
  statement: tex`Let $C$ hold, for all $d$ with [[cofinite]] $W_d$, the recursive extensions of a partial $\theta_d$ with $\theta_d(0) = d$. It is [[class-consistent|class consistently]] but not [[confident|confidently]] partially learnable.`,
  idea: tex`A consistent learner may leave a cell to $\theta$ only if $\theta$ is sure to fill it. A marker that moves promises just that, for its column and all later ones. So the lowest marker that never settles yields one correct patch again and again.`,
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: tex`The printed learner guesses the finite function when there is no largest $i$ with markers $0, \dots, i$ at rest. Marker $0$ never moves, so we read this as the case in which no marker does.`,
    },
    {
      kind: 'ours',
      text: tex`The columns play against the shelf and then the fixed list of counter programs, so that the learner’s own hypotheses cannot change $\theta$. At stage $s$ each is given a multiple of $\sqrt s$ steps, which keeps long runs fast. The proof needs only a list of all programs and an unbounded allowance.`,
    },
    {
      kind: 'ours',
      text: tex`No program can list the holes of $\theta$. The generated target looks a set number of stages ahead and fills the cells that are still blank. If $\theta$ later writes another value in one, the page says so.`,
    },
    {
      kind: 'not run',
      text: 'The failure of confidence needs a low PA-complete oracle, as in the second proof of Theorem 32. It is drawn as an argument.',
    },
  ],
  notable: 'the lowest climbing marker moves, or one marker pushes another',
  cost: 'About s√s machine steps for s stages.',
  relations: [
    {
      domain: 'functions',
      left: 'ClassConsPart',
      is: 'separated',
      right: 'ConfPart',
      witness: 'the recursive extensions of the marker functions for cofinite sets',
    },
    {
      domain: 'functions',
      left: 'ConsPart',
      is: 'open',
      right: 'ConfPart',
      source: 'Gao 2012, before Theorem 47',
    },
  ],
  parameters: {
    set: program(
      'The set W',
      'set',
      'It is program 0, so $d = 0$. Make it cofinite or coinfinite to switch the argument. `3 at 120` delays a member.',
      ['N - {2, 5}', 'evens', 'N', 'N - {2, 5, 7}, 4 at 60, 3 at 120'].map((name) => ({ name })),
    ),
    shelf: shelf(
      'function',
      'The programs that columns 1, 2, … play against; here the numbering starts at 1.',
    ),
    text: text('function'),
    filling,
    ahead: count(
      'Look-ahead',
      'How many stages the target waits before it takes a blank for a hole.',
      5,
      5000,
    ),
    steps: count(
      'Steps',
      tex`At stage $s$, a column’s program gets this many times $\sqrt s$ steps.`,
      1,
      1000,
    ),
  },
  presets: [
    {
      name: 'two holes',
      about: tex`$W_d = \mathbb N - \{2, 5\}$. Markers $1$ and $2$ settle over holes at $9$ and $34$. Each move of marker $3$ brings back the patch of just those two.`,
      values: {
        set: 'N - {2, 5}',
        shelf: SHELF,
        text: 'canonical',
        filling: '0, 7, 4, (1)*',
        ahead: '300',
        steps: '3',
      },
      stages: 500,
      pointAt: 87,
    },
    {
      name: 'the evens',
      about: tex`With infinitely many gaps every marker settles in turn, so each patch has its day and none lasts. The class has no member for this $d$.`,
      values: { set: 'evens' },
      stages: 500,
      pointAt: 182,
    },
    {
      name: 'a push',
      about: tex`$4$ and $3$ enter $W_d$ late. Marker $2$ loses a gap and moves, and pushes out marker $3$, which had gaps enough.`,
      values: { set: 'N - {2, 5, 7}, 4 at 60, 3 at 120' },
      stages: 500,
      pointAt: 119,
    },
    {
      name: 'outside the class',
      about: tex`This text contradicts $\theta$. The learner trusts $\theta$ and is inconsistent, which class consistency allows.`,
      values: { text: '0, 1, 0, 0, 5, (0)*' },
      stages: 120,
      pointAt: 30,
    },
  ],

  shelf: (values) => [values.set, ...values.shelf],

  predict(values) {
    const set = exactSet(values);
    if (!set)
      return tex`If $W_d$ is cofinite and $f$ extends $\theta$, every conjecture fits the data and one correct index recurs. Cofiniteness cannot be read off a program.`;
    if (!set.isCofinite)
      return tex`$W_d$ is coinfinite, so all markers settle and no recursive $f$ extends $\theta$. Nothing is promised.`;
    const gaps = set.exceptions.length;
    return tex`$W_d$ has ${plural(gaps, 'gap')}, so marker $${gaps + 1}$ never settles. If $f$ extends $\theta$, all guesses fit and one correct index recurs.`;
  },

  construct(run, values) {
    const target = completion(0, values.steps, values.filling, values.ahead);
    const moves = onText(run, textSource('function', values.text, target), learner, values.steps);
    drawCharts(moves, exactSet(values));
    giveVerdicts(moves, exactSet(values));
    return moves;
  },
});
