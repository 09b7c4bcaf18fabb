import { defineEntry, onText, program, target, text, textSource } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { argument } from './argument';
import { drawCharts } from './charts';
import { FAMILIES, TELL_TALE_PROGRAMS } from './families';
import { learner, STEPS_PER_STAGE } from './learner';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

export default defineEntry({
  title: 'Tell-tales',
  kind: 'learner',
  sources: ['Angluin 1980'],
  order: 4,
  blurb: 'Positive data never refute a guess that is too large, so wait for a sign that it is not.',
  statement: tex`A [[indexed-family|uniformly recursive]] family $L_0, L_1, \dots$ is [[Ex|explanatorily learnable]] from text if and only if one program lists a finite [[tell-tale]] $T_i$ for each $L_i$.`,
  idea: tex`A text shows only what is in the set, so the first set that fits may be too large for ever. A tell-tale is a finite part of $L_i$ that no smaller member of the family contains. Guess $L_i$ only when the data lie between the two.`,
  proof,
  argument,
  notes: [
    {
      kind: 'not run',
      text: 'This entry runs the learner that tell-tales give. The converse, which reads tell-tales off a learner, is proved but not run; the entry on locking sequences runs a search of the kind that it needs.',
    },
  ],
  notable: 'a change of mind',
  cost: `Each stage gives ${STEPS_PER_STAGE} steps to a tell-tale, and looks at every set up to the conjecture. That is linear once the learner has settled, and otherwise quadratic.`,
  parameters: {
    family: program('Family', 'function', tex`Here ${'`main(i, x)`'} says whether $x \in L_i$.`, FAMILIES),
    telltales: program(
      'Tell-tales',
      'set',
      tex`Here ${'`main(i, x)`'} returns a number just if $x \in T_i$.`,
      TELL_TALE_PROGRAMS,
    ),
    target: target('set'),
    text: text('set'),
  },
  presets: [
    {
      name: 'multiples of six',
      about: tex`$\mathbb N$, the evens and $3\mathbb N$ all fit the data for ever. Their tell-tales never come.`,
      values: {
        family: 'multiples',
        telltales: 'the step',
        target: '6N',
        text: 'ascending, delay 6 until 9',
      },
      stages: 60,
      pointAt: 20,
    },
    {
      name: 'without tell-tales',
      about: tex`This is identification by enumeration. It stops at $\mathbb N$, which no datum can refute.`,
      values: { telltales: 'none' },
      stages: 60,
      pointAt: 20,
    },
    {
      name: 'listed late',
      about:
        'A tell-tale is only enumerated. Each large set is believed until its tell-tale turns up, and then dropped.',
      values: { telltales: 'the step listed late', text: 'ascending' },
      stages: 120,
      pointAt: 40,
    },
    {
      name: 'no tell-tale for all numbers',
      about: tex`In Gold’s class $\mathbb N$ has no tell-tale. Whatever finite set is tried, here $\{0, 1\}$, a finite target contains it.`,
      values: {
        family: 'finite sets and all',
        telltales: 'a try for Gold',
        text: '0, 2, #, #, #, #, #, #, #, 1, (#)*',
      },
      stages: 60,
      pointAt: 24,
    },
    {
      name: 'found by search',
      about: tex`In a family with [[finite-elasticity|finite elasticity]], a search finds the tell-tales. Here each set is a union of two sets of multiples. Try a family of your own.`,
      values: {
        family: 'two sets of multiples',
        telltales: 'found by search',
        target: '2N | 3N',
        text: 'ascending',
      },
      stages: 120,
      pointAt: 20,
    },
  ],
  shelf: (values) => [values.family, values.telltales],
  predict: () =>
    tex`If the $T_i$ really are tell-tales and the target is in the family, the learner settles on it. With false ones it may settle on too large a set.`,
  construct(run, values) {
    const moves = onText(run, textSource('set', values.text, values.target), learner);
    const stages = moves.track({ examined: (examined) => examined });
    drawCharts(moves, stages);
    giveVerdicts(moves, stages);
    return moves;
  },
});
