import type { Followed } from '../../../kit/charts';
import { count, defineEntry, inDuel, program, shelf } from '../../../kit/entry';
import { grouped, hyp, plural, tex } from '../../../kit/words';
import { THREE_FUNCTIONS } from '../lib/first-value-opponents';
import { bitString } from '../lib/string-parameters';
import { argument } from './argument';
import { drawCharts } from './charts';
import { construction } from './construction';
import { oracleLearner } from './opponents';
import { proof } from './proof';

const LEARNERS = [
  {
    name: 'looks up the run',
    about: 'If the data end in k ones, it says 1 when bit k of the oracle is set, and 0 otherwise.',
    source: `def guess(data, A):
    k = 0
    while k < len(data) and data[-1 - k] == 1:
        k += 1
    if len(A) <= k:
        return None
    return A[k]`,
  },
  {
    name: 'ignores the oracle',
    about: 'Says 1 when the data end in 0, 1.',
    source: 'def guess(data, A):\n    return 1 if data[-2:] == [0, 1] else 0',
  },
  {
    name: 'obeys the first bit',
    about: 'Says 1 on data that end in 1, but only if the oracle begins with 1.',
    source: 'def guess(data, A):\n    return A[0] * data[-1] if A else None',
  },
];

function giveVerdicts(moves: Followed<typeof construction>, e: number): void {
  const { run } = moves;
  moves.on({
    prefixes: () =>
      run.find(
        'e, α and σ',
        'declared',
        'They are given in the set-up. The proof gets them from confidence and genericity.',
      ),
    search({ tried, total }) {
      const text = tex`${grouped(tried)} extensions, with all those of under ${total} bits, have not brought ${hyp(e)} back. If none ever does, the declared $\alpha$ and $\sigma$ are not the proof’s.`;
      run.find('forcing', 'searching', text);
    },
    extend: () => run.withdraw('forcing'),
    meet({ first, second, depth }) {
      const text = `Your oracle takes ${first} of the ${plural(depth, 'path')} prepared along it for $f_0$, and ${second} for $f_1$. Each brings ${hyp(e)} back, and a generic oracle takes infinitely many.`;
      run.find('returns', 'provisional', text);
    },
  });
}

export default defineEntry({
  title: 'A strong double jump is not enough',
  kind: 'argument',
  sources: ['Gao 2012, Theorem 39'],
  order: 39,
  blurb: 'A generic oracle walks into traps that were laid without knowing it.',
  statement: tex`There is a [[generic|2-generic]] $A$ with $A'' \ge_T K''$ such that the 0/1-valued [[recursive]] functions are not [[confident|confidently partially learnable]] with [[oracle]] $A$.`,
  idea: 'As in Theorem 60, we lead the learner back to one guess on two functions. These must be recursive, so we cannot consult $A$, and instead prepare a return above every possible beginning of it. A generic oracle takes infinitely many of the paths prepared.',
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: tex`The print finds $e$, $\alpha$ and $\sigma$ with a second generic sequence as the data. We get $e$ and $\sigma$ from confidence alone, as in Theorem 60, and use genericity for $\alpha$.`,
    },
    {
      kind: 'not run',
      text: tex`Generic sets cannot be computed, and neither can the $e$, $\alpha$ and $\sigma$ of the proof: you declare these. The construction of $f_0$ and $f_1$ really runs, against your learner, for the first few levels. The oracle that you give only shows which paths it takes.`,
    },
  ],
  notable: 'the argument takes a step, or the next oracle string is served',
  cost: 'Level s has 2^s strings, so at most four levels are followed. A search tries 100 extensions a stage, and is exponential in their length.',
  relations: [
    {
      domain: 'functions',
      left: 'Part',
      is: 'separated',
      right: 'ConfPart',
      witness: 'the 0/1-valued recursive functions',
      condition: 'even with a certain 2-generic oracle A, where A″ ≥ K″',
    },
  ],
  parameters: {
    opponent: oracleLearner('Learner M', LEARNERS),
    index: count('The index e', 'The guess that is to be forced.', 0, 1000),
    alpha: bitString('The prefix α', 'How the oracle begins.'),
    sigma: bitString('The prefix σ', 'How both functions begin.'),
    oracle: program(
      'The oracle after α',
      'function',
      'Any value but $0$ counts as the bit $1$. The construction does not see it.',
    ),
    depth: count('Levels', tex`The length of the longest $\beta$ served.`, 1, 4),
    shelf: shelf('function', 'The programs that small guesses name.'),
  },
  presets: [
    {
      name: 'the oracle walks in',
      about: tex`$M$ needs a $1$ in the oracle. Above a $\beta$ without one, the construction has to hope for $\gamma = 1$.`,
      values: {
        opponent: 'looks up the run',
        index: '1',
        alpha: '0',
        sigma: '1, 0',
        oracle: '0, 0, 1, (0, 1, 1)*',
        depth: '3',
        shelf: THREE_FUNCTIONS,
      },
      stages: 24,
      pointAt: 17,
    },
    {
      name: 'an oracle that dodges',
      about: tex`The empty set avoids every $\gamma$ prepared for it. That shows that it is not generic.`,
      values: { oracle: '(0)*' },
      stages: 24,
      pointAt: 17,
    },
    {
      name: 'no oracle used',
      about: tex`Every $\gamma$ is empty, and what remains is the construction of Theorem 60.`,
      values: { opponent: 'ignores the oracle' },
      stages: 24,
      pointAt: 17,
    },
    {
      name: 'a bad prefix',
      about: tex`With $\alpha = 0$ this learner never says $1$, and the first search does not end. Try $\alpha = 1$.`,
      values: { opponent: 'obeys the first bit' },
      stages: 24,
      pointAt: 8,
    },
  ],
  shelf: (values) => values.shelf,
  predict: () =>
    tex`If $e$ can always be forced above $\alpha$ and $\sigma$, every search ends. Then, for generic $A$, it recurs on both functions.`,
  construct(run, values) {
    const moves = inDuel(run, values.opponent, construction, values);
    drawCharts(moves, values);
    giveVerdicts(moves, values.index);
    return moves;
  },
});
