import { defineEntry, onText, target, text, textSource } from '../../../kit/entry';
import { PeriodicSet } from '../../../kit/mathematics';
import { exactTarget } from '../../../kit/verdicts';
import { plain, tex } from '../../../kit/words';
import { argument } from './argument';
import { drawCharts } from './charts';
import { learner } from './learner';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

export default defineEntry({
  title: 'Gold’s class, confidently',
  kind: 'learner',
  sources: ['Gao 2012, Example 15'],
  order: 15,
  blurb: 'The finite sets and ℕ are learnt after all, once the right answer only has to keep coming back.',
  statement: tex`The class of all finite sets together with $\mathbb N$ is [[confident|confidently partially learnable]], but not [[BC|behaviourally correctly learnable]].`,
  idea: tex`No learner can ever be sure whether more numbers will come. A partial learner need not be: it bets on $\mathbb N$ whenever it sees a new number, and on the data so far whenever it does not. Exactly one of these bets is placed infinitely often.`,
  proof,
  argument,
  notes: [
    {
      kind: 'misprint',
      text: tex`In our copy, the test of Example 15 compares the content of $\sigma$ with itself. The content before the last datum is clearly meant.`,
    },
  ],
  notable: 'a change of mind',
  cost: 'Linear in the number of stages.',
  relations: [
    { domain: 'languages', left: 'ConfPart', is: 'separated', right: 'BC', witness: 'the finite sets and ℕ' },
  ],
  parameters: { target: target('set'), text: text('set') },
  presets: [
    {
      name: 'all numbers',
      about: tex`A text for $\mathbb N$ that often repeats itself. Each finite set has its turn and is dropped, while $\mathbb N$ keeps returning.`,
      values: { target: 'N', text: 'ascending, repeats 60%, seed 4' },
      stages: 200,
      pointAt: 36,
    },
    {
      name: 'a finite set',
      about: tex`$\mathbb N$ leads at first. After the last new number, only the finite set is output.`,
      values: { text: '3, 1, 3, #, 4, 0, 6, 1, 5, (3, #, 0)*' },
      stages: 60,
      pointAt: 24,
    },
    {
      name: 'the evens',
      about: tex`The evens are outside the class. Exactly one index still recurs, that of $\mathbb N$: the learner is confident, and wrong.`,
      values: { target: 'evens', text: 'shuffled 2, pauses 35%' },
      stages: 200,
      pointAt: 40,
    },
    {
      name: 'each number twice',
      about: tex`On $0, 0, 1, 1, \dots$ the learner changes its mind at every stage, and names each finite set just once.`,
      values: { text: 'twice' },
      stages: 200,
      pointAt: 30,
    },
  ],

  predict(values) {
    const set = exactTarget(textSource('set', values.text, values.target));
    if (!(set instanceof PeriodicSet))
      return tex`Exactly one index recurs, on any text: that of the content if it is finite, and otherwise that of $\mathbb N$.`;
    if (set.isFinite) return `The target ${plain(set.name())} is finite, so only its canonical index recurs.`;
    return set.equals(PeriodicSet.ALL)
      ? tex`The target is $\mathbb N$. New numbers never stop, so its index recurs and no other does.`
      : tex`The target (${plain(set.name())}) is outside the class. Confidence still holds: only $\mathbb N$ recurs, and it is wrong.`;
  },

  construct(run, values) {
    const moves = onText(run, textSource('set', values.text, values.target), learner);
    drawCharts(moves);
    giveVerdicts(moves);
    return moves;
  },
});
