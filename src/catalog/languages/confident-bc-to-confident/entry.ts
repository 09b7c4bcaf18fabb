import { beforeAndAfter } from '../../../kit/charts';
import {
  defineEntry,
  learnerParameter,
  shelf,
  stepsPerStage,
  target,
  text,
  TEXT_ENDS,
  textSource,
} from '../../../kit/entry';
import { STEPS, upTo } from '../../../kit/mathematics';
import { BC, CONFIDENT, PARTIAL } from '../../../kit/verdicts';
import { subscript, tex } from '../../../kit/words';
import { member, SetStrips, type Sheet, type Strip } from '../lib/set-strips';
import { SeamFinder, type Seam } from './learner';
import { CONVERGING } from './opponents';
import { proof } from './proof';
import { SeamWatch } from './seam-watch';

const ROWS = 11;
const PLACES = upTo(14);

/** The conjectures around the leading seam, as far as they have been enumerated. */
function sheetOf({ neighbours, seams }: SeamFinder, leading: Seam | undefined): Sheet {
  const from = Math.max(0, (leading?.p ?? 0) + 3 - ROWS);
  const listings = [
    ...neighbours.slice(0, 1).map(({ left }) => left),
    ...neighbours.map(({ right }) => right),
  ];
  const rows = listings.slice(from, from + ROWS).map((listing, row): Strip => {
    const seam = seams.find(({ p }) => p === from + row);
    const leads = seam !== undefined && seam === leading;
    return {
      label: `h${subscript(from + row)}`,
      note: seam && `lasts ${seam.n}`,
      marked: leads,
      cells: PLACES.map((x) =>
        x === seam?.d
          ? [listing.has(x) ? '●' : '–', leads ? 'accent' : 'warn', 'solid']
          : listing.has(x)
            ? member()
            : undefined,
      ),
    };
  });
  return { places: PLACES, rows };
}

export default defineEntry({
  title: 'The last seam in a run of conjectures',
  kind: 'transformation',
  sources: ['Gao 2012, Theorem 20'],
  order: 20,
  blurb:
    'When the sets settle but the indices never do, keep returning to the conjecture at which they settled.',
  statement:
    'If a [[BC]] learner settles on one set on *every* text, its class is [[confident|confidently partially learnable]].',
  idea: 'The learner may never repeat an index, but its conjectures end in an unbroken run of equal sets. The first of that run is the only one that differs from the one before and agrees with all after. Both facts gather evidence in the limit, and each new piece earns it another output.',
  proof,
  notes: [
    {
      kind: 'ours',
      text: tex`Theorem 20 compares all $s$ conjectures at stage $s$. We compare the first $7\sqrt s$, which keeps the cost linear, and pad with the position and the difference at once. When nothing is owed we repeat the last output, where the thesis takes a new index. If the sets settle, the same conjecture recurs.`,
    },
  ],
  notable: 'a seam opens or heals, or another one leads',
  cost: 'Linear in the number of stages: stage s compares 7√s conjectures.',
  relations: [{ domain: 'languages', left: 'confident BC', is: 'included', right: 'ConfPart' }],
  parameters: {
    opponent: learnerParameter('Learner M', 'M', 'Its sets should settle on every text.', CONVERGING),
    target: target('set'),
    text: text('set'),
    shelf: shelf('set', 'Sets that M can name by number.'),
    steps: stepsPerStage,
  },
  presets: [
    {
      name: 'a last seam',
      about:
        'The conjectures change their set twice. Only the last change is followed by agreement for good.',
      values: {
        opponent: 'restless rays',
        target: '[2, inf)',
        text: 'ascending, delay 2 until 6, delay 3 until 7, delay 4 until 3, delay 5 until 4',
        shelf: 'evens\nlate 6 = evens, 6 at 240',
        steps: String(STEPS),
      },
      stages: 150,
      pointAt: 36,
    },
    {
      name: 'right from the start',
      about: 'All conjectures name one set. There is no seam, and the very first conjecture recurs.',
      values: { text: 'ascending' },
      stages: 150,
      pointAt: 30,
    },
    {
      name: 'a seam that heals',
      about:
        'One program is slow to list 6, so there seems to be a seam. At stage 23 it closes, and the first conjecture takes over.',
      values: { opponent: 'one slow program', target: 'evens', text: 'ascending' },
      stages: 150,
      pointAt: 21,
    },
    {
      name: 'sets that never settle',
      about: 'This learner is outside the theorem. Every conjecture opens a seam, and none lasts.',
      values: { opponent: 'the finite sets', target: 'N', text: 'ascending' },
      stages: 150,
      pointAt: 30,
    },
  ],
  shelf: (values) => values.shelf,
  predict: () =>
    'If the sets that $M$ names settle on this text, exactly one output of $N$ recurs, and it names the set that they settle on. Otherwise nothing is promised.',

  *construct(run, values) {
    const source = textSource('set', values.text, values.target);
    const nextDatum = run.read(source);
    const mind = values.opponent.start(run.machine);
    const finder = new SeamFinder(run.machine, values.steps);
    const strips = new SetStrips(run);
    const { given, made, chart } = beforeAndAfter(
      run,
      ['M'],
      'N',
      'M need never repeat an index. N must keep returning to one.',
    );
    run.show(
      {
        title: 'The conjectures, one under another',
        caption:
          'Each row is what a conjecture has listed so far. A seam is its first difference from the row above.',
        view: strips.view([
          { label: 'the seam that lasts longest', tone: 'accent', glyph: 'box' },
          { label: 'other seams', tone: 'warn', glyph: 'box' },
        ]),
      },
      chart,
    );
    const [correct] = run.check(given[0], source, [BC], { of: 'M' });
    const watch = new SeamWatch(run, given[0], made, source, correct);
    run.check(made, source, [CONFIDENT], { of: 'N', assumes: [watch.settles], waits: watch.waits });
    run.check(made, source, [PARTIAL], { of: 'N', assumes: [correct], waits: watch.waits });
    strips.draw({ places: PLACES, rows: [{ label: 'h₀', cells: [] }] });

    for (let before = ''; ; yield run.endStage()) {
      const datum = yield* nextDatum();
      if (datum === undefined) return TEXT_ENDS;
      const guess = yield* mind.next(datum);
      given[0].add(guess);
      yield run.at(proof.read, run.stage, guess);

      const { surveyed, index, idle } = yield* finder.next(guess);
      if (surveyed) {
        const owed = finder.seams.filter((seam) => seam.index !== undefined);
        watch.record(owed);
        const leading = owed.reduce<Seam | undefined>(
          (best, seam) => (best && best.n > seam.n ? best : seam),
          undefined,
        );
        strips.draw(sheetOf(finder, leading));
        if (before !== (before = `${finder.seams.length} ${leading?.p}`)) run.flag();
        if (leading?.d !== undefined)
          yield run.at(proof.seam, leading.p, leading.d, leading.n, leading.index!);
        else if (leading) yield run.at(proof.first, leading.n);
      }
      made.add(index, idle);
      yield run.at(proof.serve, index, idle);
    }
  },
});
