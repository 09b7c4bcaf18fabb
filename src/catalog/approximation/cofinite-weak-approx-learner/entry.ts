import { defineEntry, onText, target, text, textSource } from '../../../kit/entry';
import { upTo } from '../../../kit/mathematics';
import { BC_STAR, PARTIAL } from '../../../kit/verdicts';
import { plain, tex } from '../../../kit/words';
import { exactSet, outputsOnText } from '../lib/errors';
import { PAPER, rebuiltFrom } from '../lib/paper';
import { checkOnRecords, recordsWitness } from '../lib/records';
import { lastHole, textOwes } from '../lib/waits';
import { argument } from './argument';
import { drawCharts } from './charts';
import { learner } from './learner';
import { proof } from './proof';

/** 1, 0, 3, 2, …, 23, 22, and in order from there. A typed text would leave the target unknown. */
const SWAPPED = upTo(12)
  .map((k) => `delay ${2 * k} until ${2 * k + 1}`)
  .join(', ');

export default defineEntry({
  title: 'The cofinite sets, approximately',
  kind: 'learner',
  sources: [PAPER],
  order: 2,
  blurb:
    'Take every gap below the newest number for a hole. The errors never stop, and never touch a record.',
  statement: tex`One consistent learner learns the [[cofinite]] sets [[partial|partially]], [[WeakApprox|weakly approximately]] and [[BC-star|with finitely many anomalies]].`,
  idea: tex`A number that the text has skipped may be a hole, or may just be late. The learner believes in the holes below the newest number, and in none above it. It is wrong again and again, but exactly right whenever the text catches up.`,
  proof,
  argument,
  notes: [
    rebuiltFrom('the part of its proof that we have'),
    {
      kind: 'ours',
      text: 'The learner’s definition is missing from our copy. So its rule is our reconstruction, and the proof given here is ours. The paper takes an increasing subsequence of the text as the witness set, and we take the records.',
    },
  ],
  notable: 'a change of mind',
  cost: 'Nearly linear in the number of stages: a stage files its datum in a sorted list. All guesses share one log of the data.',
  parameters: { target: target('set'), text: text('set') },
  presets: [
    {
      name: 'two holes',
      about:
        'Errors come in bursts, which never reach a shaded column. Between them the right index returns.',
      values: { target: 'N - {2, 5}', text: 'shuffled 3, blocks of 5' },
      stages: 200,
      pointAt: 19,
    },
    {
      name: 'swapped pairs',
      about: tex`The evens come in increasing order, and each is omitted once. The witnesses are the records: the odds.`,
      values: { target: 'N', text: SWAPPED },
      stages: 24,
      pointAt: 17,
    },
    {
      name: 'a late member',
      about:
        'For forty stages 4 passes for a hole, and a wrong index leads. When 4 comes, that index is gone for good.',
      values: { text: 'ascending, delay 4 until 40' },
      stages: 200,
      pointAt: 48,
    },
    {
      name: 'the evens',
      about:
        'Outside the class the columns still clear. But each guess has an infinite wrong tail, and none recurs.',
      values: { target: 'evens', text: 'shuffled 2, blocks of 3' },
      stages: 200,
      pointAt: 11,
    },
  ],

  predict(values) {
    const set = exactSet(textSource('set', values.text, values.target));
    if (!set)
      return 'If the target is infinite, every column clears and no guess omits a record. If it is cofinite, only its index recurs.';
    const name = plain(set.name());
    if (set.isCofinite) return `${name} is cofinite: only its index recurs, and no guess omits a record.`;
    return set.isFinite
      ? `The target ${name} is finite. The guesses stay consistent, but the last keeps its wrong tail for ever.`
      : `The target (${name}) is not cofinite. It is still weakly approximated, but no guess is a finite variant of it.`;
  },

  construct(run, values) {
    const source = textSource('set', values.text, values.target);
    const moves = onText(run, source, learner);
    const witness = recordsWitness(moves);
    drawCharts(moves, witness);

    const subject = outputsOnText(moves);
    const set = exactSet(source);
    run.check(moves.outputs(), source, [PARTIAL], {
      inClass: set?.isCofinite,
      waits: (look) => (set ? (lastHole(look, subject, set) ?? textOwes(look, subject, true)) : undefined),
    });
    checkOnRecords(moves, witness);
    run.check(moves.outputs(), source, [BC_STAR], { inClass: set?.isCofinite });
    return moves;
  },
});
