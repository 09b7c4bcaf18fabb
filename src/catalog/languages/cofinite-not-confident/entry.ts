import { defineEntry, learnerParameter, shelf } from '../../../kit/entry';
import { PeriodicSet } from '../../../kit/mathematics';
import { subscript, tex } from '../../../kit/words';
import { FloorDuel } from '../lib/floor-duel';
import type { Layout, Level } from '../lib/floors';
import { member, SetStrips, type Sheet } from '../lib/set-strips';
import { OPPONENTS } from './opponents';
import { proof } from './proof';

const LAYOUT: Layout = {
  whole: PeriodicSet.ALL,
  // Any fresh number would do. Some room between the holes lets the learner rest on an index.
  marker: (previous, largest) => 4 + Math.max(previous, largest),
  witness: (marker) => marker,
  holes: () => [],
};

/** The last few sets, at their witnesses. */
function diagonal(levels: Level[]): Sheet {
  const shown = levels.slice(-6);
  return {
    places: shown.map(({ witness }) => witness),
    rows: shown.map((level) => ({
      label: `L${subscript(level.n)}`,
      cells: shown.map(({ witness }) => {
        const has = level.set.has(witness);
        return witness === level.witness ? [has ? '●' : '–', 'accent', 'frame'] : has ? member() : undefined;
      }),
    })),
  };
}

export default defineEntry({
  title: 'No confident learner for the cofinite sets',
  kind: 'duel',
  sources: ['Gao 2012, Theorem 12'],
  order: 12,
  blurb: 'Each new hole spoils one more index, and the floor under the learner’s outputs rises without end.',
  statement: 'The class of all [[cofinite]] sets is not [[confident|confidently partially learnable]].',
  idea: tex`One hole, made or left unmade, is enough to spoil an index. Once the first $n$ indices are all wrong, a learner for the cofinite sets must at some point give them up for good. Doing this for every $n$ builds a text on which it gives up every index.`,
  proof,
  notes: [
    {
      kind: 'rebuilt',
      text: 'The thesis cites Theorem 12 without a proof. The argument here is ours, on the pattern of its Theorem 16. Its questions to the halting problem are answered by stage approximations, so the adversary sometimes takes data back.',
    },
  ],
  notable: 'a level is built or undone',
  cost: 'Stage s tests about 1.5√s levels, each with a string of length up to about 4√s. A learner that reads the whole text at each datum makes that quadratic or worse.',
  relations: [
    { domain: 'languages', left: 'Part', is: 'separated', right: 'ConfPart', witness: 'the cofinite sets' },
  ],
  parameters: {
    opponent: learnerParameter('Learner M', 'M', 'It tries to learn the cofinite sets.', OPPONENTS),
    shelf: shelf('set', 'The first sets to be diagonalised against.'),
  },
  presets: [
    {
      name: 'a rising floor',
      about:
        'Whenever the floor reaches the learner’s index, a new hole spoils that index and the learner has to move up.',
      values: { opponent: 'every gap is a hole', shelf: 'N\nevens\nslow N = N, pace 40' },
      stages: 120,
      pointAt: 56,
    },
    {
      name: 'confident and wrong',
      about:
        'This learner settles on every text. The floor stops at its last index, which then recurs on a set with more holes.',
      values: { opponent: 'two holes at most' },
      stages: 90,
      pointAt: 66,
    },
    {
      name: 'a floor gives way',
      about:
        'The floors seem firm until the search tries a long silence. Then all levels above 2 are undone.',
      values: { opponent: 'a late return' },
      stages: 100,
      pointAt: 66,
    },
  ],
  shelf: (values) => values.shelf,
  predict: () =>
    'Either some level never ends, and a wrong index recurs on a text for a cofinite set, or the floor rises for ever and no index recurs.',

  *construct(run, values) {
    const duel = new FloorDuel(run, values.opponent, LAYOUT);
    const strips = new SetStrips(run);
    run.show(
      {
        title: 'The floor under the outputs',
        caption: 'Each dot is an output of M. No data from Lₙ have been found that bring it down to floor n.',
        view: duel.staircase.view(),
      },
      {
        title: 'The latest sets at the numbers wₙ',
        caption: 'Lₙ differs from Wₙ in the framed cell.',
        view: strips.view(),
      },
      {
        title: 'Questions to K',
        caption: 'A late “yes” undoes the levels above.',
        view: duel.oracle.questions(4),
      },
    );
    for (; ; yield run.endStage()) {
      const { kind, level, dropped } = yield* duel.next();
      if (kind !== 'held') strips.draw(diagonal(duel.floors.levels));
      if (kind === 'built') yield run.at(proof.build, level.n, level.witness, level.struck);
      else if (kind === 'struck') yield run.at(proof.strike, level.n, level.witness, dropped);
      else if (kind === 'dip') yield run.at(proof.dip, level.n, level.text.length, dropped);
      else yield run.at(proof.hold, level.n + 1);
    }
  },
});
