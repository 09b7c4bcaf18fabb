import { Conjectures, Curves } from '../../../kit/charts';
import { defineEntry, target, text, TEXT_ENDS, textSource } from '../../../kit/entry';
import { PAUSE } from '../../../kit/mathematics';
import { BC_STAR, CONSISTENT, WEAK_APPROX } from '../../../kit/verdicts';
import { hyp, line, plain, tex } from '../../../kit/words';
import { errorRaster } from '../lib/error-raster';
import { exactSet } from '../lib/errors';
import { PAPER } from '../lib/paper';
import { Records } from '../lib/records';
import { textOwes } from '../lib/waits';
import { tailLearner } from './learner';

const proof = {
  record: line(
    tex`Output the data together with everything above their maximum. A [[record]] raises the maximum, and what it jumps over drops out.`,
    (x: number, jumped: number, index: number) =>
      `$${x}$ is a record, and jumps over ${jumped === 0 ? 'nothing' : `$${jumped}$ unseen`}. The tail now starts at $${x + 1}$: conjecture ${hyp(index)}.`,
  ),
  other: line('Any other datum leaves the maximum alone, and is put back in.', (x: number, index: number) =>
    x === PAUSE
      ? `The text pauses, and the guess stays ${hyp(index)}.`
      : `$${x}$ is no record, so the tail stays where it is. Conjecture ${hyp(index)}, which holds $${x}$.`,
  ),
  clears: line(
    tex`If the target $L$ is infinite, the maximum passes every $x$. From then on $x$ is in the guess just if it has been shown, so its column clears.`,
  ),
  witness: line(
    tex`A past record is a datum, and a future one lies in the tail. So every guess holds all the records, which are infinitely many members of $L$.`,
  ),
  notBC: line(
    tex`No learner is [[BC-star|BC*]] on this class. After a [[locking|locking sequence]] for $\mathbb N$ all its guesses are cofinite, even if only evens follow.`,
  ),
};

export default defineEntry({
  title: 'All infinite sets, weakly',
  kind: 'learner',
  sources: [PAPER],
  order: 7,
  blurb: 'Guess the data and everything beyond them. Infinitely wrong every time, yet right on every record.',
  statement: tex`The infinite [[re|r.e.]] sets have a consistent [[WeakApprox|weakly approximate]] learner.`,
  idea: tex`The learner cannot know which large numbers are members, so it takes them all. That is wrong at infinitely many places, but each of them is put right when the data pass it. And the text picks the witnesses itself: whichever number sets the next record was in the guess already.`,
  proof,
  notes: [
    {
      kind: 'rebuilt',
      text: tex`Our copy of the paper has neither this statement nor its proof. Its proof about $\mathrm{BC}^*$ seems to use a weakly approximate learner for the infinite sets, so we supplied this one.`,
    },
    {
      kind: 'ours',
      text: tex`That the infinite sets are not $\mathrm{BC}^*$-learnable is our addition. It shows that WeakApprox is strictly the larger criterion.`,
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

  *construct(run, values) {
    const source = textSource('set', values.text, values.target);
    const nextDatum = run.read(source);
    const mind = tailLearner.start(run.machine);
    const [outputs, witness, data] = [new Conjectures(run), new Records(run), new Curves(run)];
    const subject = { outputs, source, tape: run.tape };
    run.show(
      {
        title: 'Where each guess is wrong',
        caption: 'Time runs down. The shaded columns of the records cut clean through the wrong tail.',
        view: errorRaster(subject, { witness, columns: 32, ahead: 6 }),
      },
      {
        title: 'The text and its records',
        caption: 'The guess is the dots so far, and all that lies above the staircase.',
        view: data.view({ y: { label: 'datum' } }),
      },
    );
    data.declare('maximum', { label: 'maximum', ink: 'accent', stroke: 'step' });
    data.declare('records', { label: '', ink: 'accent', stroke: 'dots' });
    data.declare('others', { label: 'others', ink: 'grey', stroke: 'dots' });
    run.check(outputs, source, [CONSISTENT]);
    const set = exactSet(source);
    run.check(outputs, source, [WEAK_APPROX], {
      witness,
      inClass: set && !set.isFinite,
      waits: (look) => textOwes(look, subject),
    });
    run.check(outputs, source, [BC_STAR]);

    for (let maximum = -1; ; yield run.endStage()) {
      const datum = yield* nextDatum();
      if (datum === undefined) return TEXT_ENDS;
      const index = yield* mind.next(datum);
      outputs.add(index);
      if (witness.note(datum)) {
        data.add('maximum', datum);
        data.add('records', datum);
        run.flag();
        yield run.at(proof.record, datum, datum - maximum - 1, index);
        maximum = datum;
      } else {
        if (datum !== PAUSE) data.add('others', datum);
        yield run.at(proof.other, datum, index);
      }
    }
  },
});
