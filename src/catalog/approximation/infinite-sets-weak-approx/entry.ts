import { defineEntry, onText, target, text, textSource } from '../../../kit/entry';
import { BC_STAR } from '../../../kit/verdicts';
import { plain, tex } from '../../../kit/words';
import { exactSet } from '../lib/errors';
import { PAPER } from '../lib/paper';
import { checkOnRecords, recordsWitness } from '../lib/records';
import { argument } from './argument';
import { drawCharts } from './charts';
import { learner } from './learner';
import { proof } from './proof';

export default defineEntry({
  title: 'All infinite sets, weakly',
  kind: 'learner',
  sources: [PAPER],
  order: 7,
  blurb: 'Guess the data and everything beyond them. Infinitely wrong every time, yet right on every record.',
  statement: tex`The infinite [[re|r.e.]] sets have a consistent [[WeakApprox|weakly approximate]] learner, but no learner [[BC-star|with finitely many anomalies]].`,
  idea: tex`The learner cannot know which large numbers are members, so it takes them all. That may be wrong at infinitely many places, but each of them is put right when the data pass it. And the text picks the witnesses itself: whichever number sets the next record was in the guess already.`,
  proof,
  argument,
  notes: [
    {
      kind: 'rebuilt',
      text: tex`Our copy of the paper has neither this statement nor its proof. Its proof about $\mathrm{BC}^*$ seems to use a weakly approximate learner for the infinite sets, so we supplied this one, and its proof.`,
    },
    {
      kind: 'ours',
      text: tex`That the infinite sets are not $\mathrm{BC}^*$-learnable is our addition, and so is its proof. It shows that weak approximation does not imply $\mathrm{BC}^*$ learning.`,
    },
  ],
  notable: 'a record',
  cost: 'Nearly linear in the number of stages.',
  relations: [
    {
      domain: 'approximation',
      left: 'WeakApprox',
      is: 'separated',
      right: 'BC*',
      witness: 'the infinite r.e. sets',
      source: 'our own result',
    },
  ],
  parameters: { target: target('set'), text: text('set') },
  presets: [
    {
      name: 'shuffled evens',
      about:
        'The wrong tail is pushed right for ever. Late members are missed for a while, but no record ever is.',
      values: { target: 'evens', text: 'shuffled 5, blocks of 3' },
      stages: 200,
      pointAt: 11,
    },
    {
      name: 'another order',
      about: 'The same target with other records. The witness set belongs to the text.',
      values: { text: 'shuffled 8, blocks of 4' },
      stages: 200,
      pointAt: 11,
    },
    {
      name: 'the primes',
      about:
        'The target is a program, which lists its members slowly. The learner needs to know nothing about it.',
      values: { target: 'primes', text: 'ascending' },
      stages: 80,
      pointAt: 12,
    },
    {
      name: 'a finite set',
      about: 'The records stop, so the tail stays, and the columns beyond the maximum never clear.',
      values: { text: '3, 1, 6, 4, 9, (1, #)*' },
      stages: 60,
      pointAt: 14,
    },
  ],

  predict(values) {
    const set = exactSet(textSource('set', values.text, values.target));
    if (!set) return 'If the target is infinite, every column clears, and every guess holds all the records.';
    return set.isFinite
      ? `The target ${plain(set.name())} is finite, and outside the class. The guesses stay consistent, but the tail is never withdrawn.`
      : `The target (${plain(set.name())}) is infinite: every column clears, and every guess holds all the records.`;
  },

  construct(run, values) {
    const source = textSource('set', values.text, values.target);
    const moves = onText(run, source, learner);
    const witness = recordsWitness(moves);
    drawCharts(moves, witness);
    checkOnRecords(moves, witness);
    run.check(moves.outputs(), source, [BC_STAR]);
    return moves;
  },
});
