import { above, Conjectures, outputLanes } from '../../../kit/charts';
import {
  defineEntry,
  learnerParameter,
  shelf,
  target,
  text,
  TEXT_ENDS,
  textSource,
} from '../../../kit/entry';
import type { TextPlan } from '../../../kit/entry';
import { Matches, type Term } from '../../../kit/mathematics';
import { CONSISTENT, monitor, PARTIAL } from '../../../kit/verdicts';
import { hyp, tex } from '../../../kit/words';
import { selfDescribing } from '../lib/self-describing';
import { headedByItself, WithholdingMind } from './learner';
import { OPPONENTS } from './opponents';
import { relay } from './picture';
import { proof } from './proof';

/** The steps that a stage buys for catching a guess out. */
const STEPS = 20;

function twinOf(values: { target: Term; text: TextPlan; shelf: Term[] }): Term[] {
  const known = textSource('function', values.text, values.target).target;
  return known ? [selfDescribing(known, values.shelf.length)] : [];
}

export default defineEntry({
  title: 'Hide the first value',
  kind: 'transformation',
  sources: ['Gao 2012, Theorem 63'],
  order: 63,
  blurb: 'Without its first value, a self-describing function could be any recursive function.',
  statement: tex`If an [[oracle]] lets the [[self-describing]] functions be [[class-consistent|class consistently]] partially learnt from [[incomplete-text|incomplete texts]], it lets all of [[REC]] be [[consistent|consistently]] partially learnt.`,
  idea: 'Self-describing functions are easy only because their first value gives the answer away. An incomplete text may leave that value out, and what remains can be any recursive function. So a learner that copes with such texts learns everything, once the first value is put back.',
  proof,
  notes: [
    {
      kind: 'not run',
      text: tex`By Theorem 51 no computable $M$ meets the hypothesis, and no oracle is run. The ready-made $M$ meets it only for the self-describing functions among the first twelve programs, so the target’s twin joins the shelf.`,
    },
    {
      kind: 'ours',
      text: tex`The print hands $M$ the values $f(1), \dots, f(n)$. An incomplete text consists of pairs, so we pass pairs, after one pause that gives $M$ an input when $n = 0$.`,
    },
  ],
  notable: 'M changes its mind, or is caught contradicting its data',
  cost: 'Linear in the number of stages while M keeps its guess; each new guess is checked against all the data.',
  parameters: {
    opponent: learnerParameter(
      'Learner M',
      'M',
      'Each datum is `None` or the code of a pair, which `unpair` takes apart.',
      OPPONENTS,
    ),
    target: target('function', 'Its self-describing twin joins the shelf, last.'),
    text: text('function'),
    shelf: shelf('function', 'A program here describes itself if its first value is its own index.'),
  },
  presets: [
    {
      name: 'the twin is found',
      about: tex`$M$ never learns that $f(0) = 7$. It settles on the twin, which opens with its own index $3$, and the patch turns that into $f$.`,
      values: {
        opponent: 'search the shelf',
        target: '7, 1, 4, (2, 5)*',
        text: 'canonical',
        shelf: 'a = (0)*\nb = (1)*\nc = 2, 1, 4, 2, 5, 2, (0)*',
      },
      stages: 80,
      pointAt: 13,
    },
    {
      name: 'a trusting learner',
      about: tex`The usual learner of self-describing functions takes $f(1)$ for an index. The proof turns its first error into a self-describing function on which it is inconsistent.`,
      values: { opponent: 'trust the first value' },
      stages: 60,
      pointAt: 6,
    },
    {
      name: 'consistent is not enough',
      about:
        'Tables always fit the data, and so do their patches. But none recurs on the twin, and so none recurs on the target.',
      values: { opponent: 'tables' },
      stages: 60,
      pointAt: 10,
    },
  ],

  shelf: (values) => [...values.shelf, ...twinOf(values)],

  predict: () =>
    'If $M$ consistently learns the twin from this incomplete text, every output fits the data and one index of $f$ recurs.',

  *construct(run, values) {
    const { machine } = run;
    const source = textSource('function', values.text, values.target);
    const nextDatum = run.read(source);
    const mind = new WithholdingMind(machine, values.opponent.start(machine));
    const [theirs, outputs, matches] = [
      new Conjectures(run, 'opponent'),
      new Conjectures(run),
      new Matches(machine),
    ];
    run.show(
      {
        title: 'From the data to M and back',
        caption: 'M cannot tell f from its twin, since they differ only in the hidden column.',
        view: relay(run.tape, theirs, outputs, source.target && values.shelf.length),
      },
      {
        title: 'M’s guesses, and the outputs',
        caption: 'The two patterns are the same.',
        view: above(
          ['M', outputLanes(theirs, { most: 2 })],
          ['the new learner', outputLanes(outputs, { most: 2 })],
        ),
      },
    );
    // The patch changes only the place that M never sees, so M meets each demand just if its patched guesses do.
    const fits = monitor(CONSISTENT, outputs, source, { of: 'M', title: 'consistent on the pairs' });
    const learns = monitor(PARTIAL, outputs, source, { of: 'M', title: 'learns the twin' });
    // The judge also sees faults that the run is too impatient for, and guesses that are undefined.
    run.watch((look) => {
      const found = fits(look);
      const text = 'It is inconsistent on an incomplete text for a self-describing function.';
      return found?.status === 'refuted' ? { ...found, title: 'M', text } : undefined;
    });
    run.check(outputs, source, [CONSISTENT], { assumes: [fits] });
    run.check(outputs, source, [PARTIAL], { assumes: [learns] });

    for (let [data, blamed, before] = [machine.empty, false, -1]; ; yield run.endStage()) {
      const datum = yield* nextDatum();
      if (datum === undefined) return TEXT_ENDS;
      data = data.append(datum);
      const index = yield* mind.next(datum);
      const { guess } = mind;
      theirs.add(guess);
      yield run.at(proof.pass, run.stage, datum, guess);

      outputs.add(index);
      if (guess !== before) run.flag();
      before = guess;
      yield run.at(proof.patch, index);

      if (blamed) continue;
      const match = matches.of(index);
      yield* match.reaches(data, STEPS * data.length);
      if (!(blamed = match.wrong)) continue;
      const e = machine.claim(headedByItself(data));
      run.flag();
      run.find(
        'M',
        'refuted',
        `It is inconsistent on an incomplete text for ${hyp(e)}, which describes itself.`,
      );
      yield run.at(proof.blame, guess, match.length, e);
    }
  },
});
