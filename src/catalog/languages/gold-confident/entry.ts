import { counts, timeline } from '../../../core/channels/conjecture-views';
import { Conjectures } from '../../../core/channels/conjectures';
import { raster } from '../../../core/channels/raster';
import { defineEntry } from '../../../core/run/entry';
import { target, text } from '../../../core/run/parameters';
import { TEXT_ENDS } from '../../../core/run/run';
import { PeriodicSet } from '../../../core/texts/periodic-set';
import { exactTarget, textSource } from '../../../core/texts/text';
import { History } from '../../../core/trace/history';
import type { Look } from '../../../core/trace/look';
import { plain, tex } from '../../../core/trace/rich-text';
import { upTo } from '../../../core/numbers';
import { untilShown } from '../settling';
import { GoldMind } from './learner';
import { proof } from './proof';

export default defineEntry({
  title: 'The finite sets and ℕ, confidently',
  kind: 'learner',
  sources: ['Gao 2012, Example 15'],
  order: 15,
  blurb: 'Gold’s unlearnable class is learnt once the right answer only has to keep coming back.',
  statement: tex`The class of all finite sets together with $\mathbb N$ is [[confident|confidently partially learnable]], but not [[BC|behaviourally correctly learnable]].`,
  idea: tex`No learner can ever be sure whether more numbers will come. A partial learner need not be: it bets on $\mathbb N$ whenever it sees a new number, and on the data so far whenever it does not. Exactly one of these bets is placed infinitely often.`,
  proof,
  notes: [
    {
      kind: 'repaired',
      text: tex`The printed test compares the content of $\sigma$ with itself. We compare it with the content before the last datum.`,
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
      telling: 36,
    },
    {
      name: 'a finite set',
      about: tex`$\mathbb N$ leads at first. After the last new number, only the finite set is output.`,
      values: { text: '3, 1, 3, #, 4, 0, 6, 1, 5, (3, #, 0)*' },
      stages: 60,
      telling: 24,
    },
    {
      name: 'the evens',
      about: tex`The evens are outside the class. Exactly one index still recurs, that of $\mathbb N$: the learner is confident, and wrong.`,
      values: { target: 'evens', text: 'shuffled 2, pauses 35%' },
      stages: 200,
      telling: 40,
    },
    {
      name: 'each number twice',
      about: tex`On $0, 0, 1, 1, \dots$ the learner changes its mind at every stage, and names each finite set just once.`,
      values: { text: 'twice' },
      stages: 200,
      telling: 30,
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

  *construct(run, values) {
    const source = textSource('set', values.text, values.target);
    const nextDatum = run.read(source);
    const mind = new GoldMind(run.machine);
    const outputs = new Conjectures(run);
    run.show(
      {
        title: 'How often each hypothesis is output',
        caption: 'A bar that is wholly pale has not grown lately. The diamond marks the current conjecture.',
        view: counts(outputs, { pinned: [mind.everything] }),
      },
      {
        title: 'Index against time',
        caption: 'An index that keeps returning is a level line.',
        view: timeline(outputs, { most: 3 }),
      },
      {
        title: 'Conjectures against the target',
        caption: 'Each row is one of the latest conjectures.',
        view: raster(outputs, source, { rows: 5, places: () => upTo(14) }),
      },
    );
    const novelties = new History<0, number>(run);
    const waits = (look: Look) => ({
      text: `Each new number ends a finite set’s turn, and the last came at stage ${novelties.get(0, look.step) ?? 0}.`,
    });
    const set = exactTarget(source);
    const inClass = set instanceof PeriodicSet ? set.isFinite || set.equals(PeriodicSet.ALL) : undefined;
    const [confident] = run.check(outputs, source, ['confident'], { waits });
    run.check(outputs, source, ['partial'], {
      inClass,
      waits: (look) =>
        untilShown(look, source) ??
        (inClass || confident(look)?.status !== 'holds' ? waits(look) : undefined),
    });

    for (let previous; ; yield run.endStage()) {
      const datum = yield* nextDatum();
      if (datum === undefined) return TEXT_ENDS;
      yield run.at(proof.read, run.stage, datum);

      const index = yield* mind.next(datum);
      outputs.add(index);
      if (index === mind.everything) novelties.set(0, run.stage);
      if (index !== previous) run.flag();
      previous = index;
      if (index === mind.everything) yield run.at(proof.novel, datum, index, mind.content.size);
      else yield run.at(proof.familiar, datum, index);
    }
  },
});
