import { beforeAndAfter, type Look } from '../../../kit/charts';
import {
  choice,
  defineEntry,
  learnerParameter,
  shelf,
  stepsPerStage,
  target,
  text,
  TEXT_ENDS,
  textSource,
} from '../../../kit/entry';
import { STEPS } from '../../../kit/mathematics';
import { CONFIDENT, monitor, PARTIAL, soleRecurring, type Monitor } from '../../../kit/verdicts';
import { tex } from '../../../kit/words';
import { PrintedRace } from './as-printed';
import { HEAD_START, Race } from './learner';
import { BOUNDING } from './opponents';
import { proof } from './proof';
import { boundsCorrect, RaceWatch } from './race-watch';
import { Standings } from './standings';

export default defineEntry({
  title: 'An upper bound on an index is enough',
  kind: 'transformation',
  sources: ['Gao 2012, Theorem 17'],
  order: 17,
  blurb:
    'All programs below the bound race to match the data, and padding lets just one of them keep its name.',
  statement: tex`A class is [[confident|confidently partially learnable]] exactly if some $M$ has just one recurring output $d$ on every text, and on the class $d$ is at least as large as some correct [[index]].`,
  idea: tex`Below a bound there are only finitely many programs, so let them race to agree with the data. The wrong ones stall, but several may be right. Each advance renames all larger indices, so only the least correct one keeps its name.`,
  proof,
  notes: [
    {
      kind: 'repaired',
      text: tex`The printed rule of Theorem 17 asks $e$ at stage $n$ to be as good as every $k \le d$, itself included, at a later stage. As we read it, an index whose agreement grows at every stage never qualifies: try $W_0 = \mathbb N$ on $0, 1, 2, \dots$ in the preset “as printed”. We compare each index with its own record, and pad.`,
    },
    {
      kind: 'ours',
      text: tex`A bound can be huge, so on the $n$-th output of $d$ only the indices below $${HEAD_START} + n$ race. If $d$ recurs, all indices up to $d$ take part in the end.`,
    },
  ],
  notable: 'an index is chosen for the first time',
  cost: 'Each stage advances one enumerator for each index up to the bound. The printed rule is quadratic in the number of stages.',
  parameters: {
    opponent: learnerParameter('Learner M', 'M', 'Its outputs are read as upper bounds.', BOUNDING),
    target: target('set'),
    text: text('set'),
    shelf: shelf('set', 'The programs that race.'),
    rule: choice('Rule', 'How the bound is turned into a hypothesis.', {
      repaired: 'Each index runs against its own record.',
      printed: 'Stage n against a later stage, as in the thesis.',
    }),
    steps: stepsPerStage,
  },
  presets: [
    {
      name: 'two correct indices',
      about: 'Index 1 stalls at the number 8. Indices 2 and 4 are both right, and 2 keeps renaming 4.',
      values: {
        opponent: 'always 4',
        target: 'evens',
        text: 'ascending',
        shelf: 'N\nevens - {8}\nslow evens = evens, pace 15\n4N\nevens',
        rule: 'repaired',
        steps: String(STEPS),
      },
      stages: 200,
      pointAt: 32,
    },
    {
      name: 'passing bounds',
      about:
        'Between its 4s, the learner names ever larger bounds. Each starts a race of its own, which is never resumed.',
      values: { opponent: 'four keeps returning' },
      stages: 120,
      pointAt: 60,
    },
    {
      name: 'no correct index',
      about: tex`Nothing up to 4 names the target. All records stall and $d + 1$ recurs: confident, and wrong.`,
      values: { target: 'evens - {14}' },
      stages: 200,
      pointAt: 50,
    },
    {
      name: 'as printed',
      about:
        'Index 0 is right, but it is always better now than it was before, so it is never owed an output.',
      values: { target: 'N', rule: 'printed' },
      stages: 200,
      pointAt: 30,
    },
  ],
  shelf: (values) => values.shelf,
  predict: ({ rule }) =>
    rule === 'printed'
      ? 'The printed rule promises nothing here: while the best agreement grows at every stage, no quota rises.'
      : tex`If just one output $d$ of $M$ recurs, just one of $N$ does. It names the content of the text if some index up to $d$ does, and otherwise $W_{d+1}$.`,

  *construct(run, values) {
    const { machine } = run;
    const source = textSource('set', values.text, values.target);
    const nextDatum = run.read(source);
    const mind = values.opponent.start(machine);
    const race = new Race(machine, values.steps);
    const printed = values.rule === 'printed' ? new PrintedRace(machine, values.steps) : undefined;
    const standings = new Standings(run);
    const { given, made, chart } = beforeAndAfter(
      run,
      ['M'],
      'N',
      'What M outputs is only a bound. What N outputs is a hypothesis.',
    );
    run.show(
      {
        title: 'The race below the bound',
        caption: printed
          ? 'A quota rises only if no bar is beyond the line.'
          : 'The diamond marks the choice. Each choice raises the tag t of every row below it.',
        view: standings.view(),
      },
      chart,
    );
    const oneBound = monitor(CONFIDENT, given[0], source, { of: 'M', title: 'one bound recurs' });
    const largeEnough: Monitor = (look) => {
      const bound = soleRecurring(look, given[0]);
      return bound === undefined
        ? undefined
        : boundsCorrect(look, source, bound, 'M: bounds a correct index');
    };
    const watch = new RaceWatch(run, source);
    const waits = (look: Look) => watch.waits(look);
    run.watch(largeEnough);
    run.check(made, source, [CONFIDENT], { of: 'N', assumes: [oneBound], waits });
    run.check(made, source, [PARTIAL], { of: 'N', assumes: [oneBound, largeEnough], waits });

    for (let last = -1; ; yield run.endStage()) {
      const datum = yield* nextDatum();
      if (datum === undefined) return TEXT_ENDS;
      const d = yield* mind.next(datum);
      given[0].add(d);
      if (printed) {
        const { lengths, best, earlier, owed, index, idle } = yield* printed.heat(datum, d);
        standings.recordPrinted(d, lengths, earlier);
        made.add(index, idle);
        if (last !== (last = index)) run.flag();
        yield run.at(proof.printed, best, earlier, owed, index);
        continue;
      }
      const heat = yield* race.heat(datum, d);
      standings.measure(race, heat);
      yield run.at(proof.bound, d, heat.records.length);
      standings.record(race, heat);
      yield run.at(proof.choose, heat.chosen, heat.records[heat.chosen]);
      made.add(heat.index);
      watch.record(heat);
      yield run.at(proof.output, d, heat.tag, heat.index);
    }
  },
});
