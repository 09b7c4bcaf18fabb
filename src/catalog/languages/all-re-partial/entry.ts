import { choice, defineEntry, onText, shelf, target, text, textSource } from '../../../kit/entry';
import type { TextPlan } from '../../../kit/entry';
import { periodicSet, PeriodicSet, type Term } from '../../../kit/mathematics';
import { exactTarget } from '../../../kit/verdicts';
import { tex } from '../../../kit/words';
import { recordRowSearch } from '../lib/friedberg/charts';
import { argument } from './argument';
import { drawCharts } from './charts';
import { learner } from './learner';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

/** The set that a correct conjecture lists: the target, or its complement where that is known. */
function soughtSet(values: { target: Term; text: TextPlan; indices: string }): Term | undefined {
  const source = textSource('set', values.text, values.target);
  if (values.indices === 'r.e.') return source.target;
  const exact = exactTarget(source);
  return exact instanceof PeriodicSet ? periodicSet(exact.complement()) : undefined;
}

export default defineEntry({
  title: 'All r.e. sets, partially',
  kind: 'learner',
  sources: ['Gao 2012, Theorem 11', 'Osherson, Stob and Weinstein 1986'],
  order: 11,
  blurb:
    'One learner copes with every set that a program can list, if the right answer only has to keep returning.',
  statement: tex`The class of all [[re|r.e. sets]] is [[partial|partially learnable]].`,
  idea: tex`List the r.e. sets without repetition, and output each as many times as the length of its agreement with the data. A wrong set agrees only so far. The right one agrees further and further, and no second index competes with it.`,
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: tex`The printed learner compares every set of the numbering with the data. To stay fast, ours looks only at [[follower|followers]] that have lasted three stages and a quarter of the run, and at finite sets of odd size whose turn in the numbering has come, if they hold all the data and no number past their agreement. The target’s row is a follower for ever, or such a set with an ever longer agreement. So it is looked at from some stage on, and the same index recurs.`,
    },
  ],
  notable: 'a new index is output, or a quota is met',
  cost: 'About s log² s for s stages. Each stage also runs every admitted program for up to 200 steps.',
  relations: (['BC', 'BC*', 'ConfPart', 'ConsvPart', 'Ex[K′]'] as const).map((left) => ({
    domain: 'languages',
    left,
    is: 'included',
    right: 'Part',
  })),
  parameters: {
    target: target('set', 'It joins the end of the shelf, where the numbering soon reaches it.'),
    text: text('set'),
    shelf: shelf('set', 'The target’s rivals.'),
    indices: choice('Hypotheses', 'What an output names.', {
      'r.e.': 'The set that it lists.',
      'co-r.e.':
        'The numbers that it does not list. The target’s complement joins the shelf, if it is periodic.',
    }),
    order: choice('Serve quotas', 'Which of the indices that are owed comes next.', {
      'in turn': 'Round and round, so that every quota is met.',
      'earliest first':
        'The one that was owed first. The same index recurs, but later ones may never be served.',
    }),
  },
  presets: [
    {
      name: 'near misses',
      about:
        'Several sets begin like the target. Each collects outputs up to its first error, and only one goes on.',
      values: {
        target: 'evens - {14}',
        text: 'ascending',
        shelf: 'N\nevens\n{0, 2, 4, 6}\n4N',
        indices: 'r.e.',
        order: 'in turn',
      },
      stages: 300,
      pointAt: 90,
    },
    {
      name: 'a program of your own',
      about:
        'A Python program lists the numbers with no two neighbouring ones in binary. Open the set-up and write another.',
      values: {
        target: 'def main(x):\n    if x & (x >> 1) == 0:\n        return 0',
        shelf: 'N\nN - {3}\n{0, 1, 2, 4, 5, 8}',
      },
      stages: 400,
      pointAt: 100,
    },
    {
      name: 'a false lead',
      about: tex`The text withholds $6$ until stage $40$. A wrong set earns a large quota, and leads long after it has been refuted.`,
      values: { target: 'evens', text: 'ascending, delay 6 until 40', shelf: 'N\nevens - {6}' },
      stages: 300,
      pointAt: 70,
    },
    {
      name: 'an odd finite set',
      about: 'A set of odd size has no follower. Its one index is a frozen row.',
      values: { text: '1, 20, (4, #)*' },
      stages: 200,
      pointAt: 60,
    },
    {
      name: 'co-r.e. indices',
      about:
        'The same learner, with each row read as its complement. It looks for the numbers that the text leaves out.',
      values: { target: 'N - 3N', shelf: 'evens\n{0, 3, 6, 9}', indices: 'co-r.e.' },
      stages: 300,
      pointAt: 80,
    },
  ],
  shelf: (values) => [...values.shelf, ...[soughtSet(values) ?? []].flat()],
  predict(values) {
    if (soughtSet(values))
      return `One count grows without bound, that of the row for ${values.indices === 'r.e.' ? 'the target' : 'the target’s complement'}. Every other count stops.`;
    return `If the text is one for ${values.indices === 'r.e.' ? 'an' : 'a'} ${values.indices} set, only its index recurs. Unless a program for it is on the shelf, that may take very long to show.`;
  },
  construct(run, values) {
    const complement = values.indices === 'co-r.e.';
    const order = values.order === 'in turn' ? 'fair' : 'earliest';
    const moves = onText(run, textSource('set', values.text, values.target), learner, complement, order);
    const followers = recordRowSearch(moves, 'sets');
    drawCharts(moves, followers, complement);
    giveVerdicts(moves, followers, { reading: 'set', target: soughtSet(values), unread: complement });
    return moves;
  },
});
