import { defineEntry, learnerParameter, onText, program, target, text, textSource } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { argument } from './argument';
import { drawCharts } from './charts';
import { learner } from './learner';
import { EXPLANATORY, FAMILIES } from './opponents';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

export default defineEntry({
  title: 'Ex learning in the class’s own numbering',
  kind: 'transformation',
  sources: ['Gao 2012, Theorem 24 and Claim 25'],
  order: 24,
  blurb:
    'With no padding to lean on, locking sequences translate a learner’s guesses into any numbering of its class.',
  statement: tex`If $\{L_0, L_1, \dots\}$ is uniformly [[re|r.e.]] and [[Ex|explanatorily learnable]], it is [[confident|confidently partially learnable]] with $e$ naming $L_e$.`,
  idea: tex`We cannot tell which $L_e$ a conjecture of $M$ names, but we can find in the limit a string that locks $M$ on each $L_e$. If that string also locks $M$ on the data, then $L_e$ is the target. The search for the first such $e$ either settles or does not, and the output $0$ covers the second case.`,
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: tex`Theorem 24 tests all strings up to the length of the input, which is exponential. We test four more strings for each marker in each stage, from a list in which every string recurs, and remember each mind change. Stage $s$ has about $2\sqrt s$ rows. The thesis only needs the markers to exist in the limit; we find them by extending a string at each mind change.`,
    },
  ],
  notable: 'M′ changes its mind, or the data rule out a row',
  cost: 'Stage s asks M about four strings in each of 2√s rows, and the strings grow like √s, so the run is quadratic.',
  relations: [
    {
      domain: 'languages',
      left: 'Ex',
      is: 'included',
      right: 'ConfPart',
      condition: 'in any uniformly r.e. numbering of exactly the class',
    },
  ],
  parameters: {
    opponent: learnerParameter('Learner M', 'M', 'It should learn every set of the family.', EXPLANATORY),
    family: {
      ...program('Family', 'set', '', FAMILIES),
      help: 'A program whose `main(e, x)` returns a number exactly if $x$ is in $L_e$. It is index 0.',
    },
    target: target('set'),
    text: text('set'),
  },
  presets: [
    {
      name: 'rays',
      about: tex`As smaller numbers arrive, the pointer climbs. It stops at $L_4$, the first of the two names of the target.`,
      values: {
        opponent: 'the least datum',
        family: 'each ray twice',
        target: '[2, inf)',
        text: 'ascending, delay 2 until 24, delay 3 until 17',
      },
      stages: 120,
      pointAt: 50,
    },
    {
      name: 'a finite set',
      about: tex`Each marker grows until it holds its whole set. The data rule out the subsets of the target, and $L_6$ remains.`,
      values: { opponent: 'the data', family: 'finite sets', text: '2, #, 2, #, #, 2, #, #, 1, (2, #, 1)*' },
      stages: 120,
      pointAt: 36,
    },
    {
      name: 'outside the class',
      about: 'No finite set is the target, so every row is ruled out or never seen. The default 0 recurs.',
      values: {
        opponent: 'the data',
        family: 'finite sets',
        target: 'N',
        text: 'ascending, repeats 70%, seed 4',
      },
      stages: 120,
      pointAt: 50,
    },
  ],
  shelf: (values) => [values.family],
  predict: () =>
    'If $M$ learns every $L_e$, exactly one output of $P$ recurs on any text. If the target is in the family, that is its least place.',

  construct(run, values) {
    const source = textSource('set', values.text, values.target);
    const moves = onText(run, source, learner, values.opponent);
    drawCharts(moves);
    giveVerdicts(moves);
    return moves;
  },
});
