import { above, Conjectures, outputLanes, type Ink, type Run } from '../../../kit/charts';
import { upTo, type Learner, type Work } from '../../../kit/mathematics';
import { Chase } from '../lib/chase';
import { member, SetStrips, type Sheet } from '../lib/set-strips';
import { familyLearner, triple, tripleSet, untriple } from './learner';
import { proof } from './proof';

/** W_d = ℕ is the whole shelf. */
const D = 0;
const WIDTH = 14;

/** The three sets near the end of the data, by the last parts of their triples. */
function sheetOf(chase: Chase): Sheet {
  const places = upTo(WIDTH).map((x) => x + Math.max(0, chase.shown + 3 - WIDTH));
  const row = (label: string, size: number, ink: Ink) => ({
    label,
    ink,
    note: size === Infinity ? 'and so on' : `${size} in all`,
    cells: places.map((x) => (x < size ? member(ink) : undefined)),
  });
  return {
    places,
    rows: [
      row('long set', Infinity, chase.indexOf('long')),
      row('data', chase.shown, 'ink'),
      row('short set', chase.size, chase.indexOf('short')),
    ],
  };
}

export function* runAdversary(run: Run, values: { opponent: Learner }): Work {
  const own = run.ownIndex('Wₑ', {
    reading: 'set',
    about: 'Lists the last parts of the triples shown, each time the learner names the long set.',
  });
  const e = own.index;
  const [short, long] = [triple(D, e, 1), triple(D, e, 0)];
  const chase = new Chase(run, values.opponent, {
    short,
    long,
    titles: { short: 'the short set', long: 'the long set' },
    datum: (x) => triple(D, e, x),
    onTape: (code) => Number(untriple(code)[2]),
    own,
    ownSize: (size) => size,
    setOf(hypothesis) {
      const parts = untriple(hypothesis);
      return parts[2] <= 1 ? tripleSet(...parts) : undefined;
    },
  });
  const strips = new SetStrips(run);
  run.tape.label = `x in ⟨${D}, ${e}, x⟩`;
  const halves = ([0, 1] as const).map((side) => ({
    mind: familyLearner(side).start(run.machine),
    outputs: new Conjectures(run, `family ${side}`),
  }));
  run.show(
    {
      title: 'The short set chases the data',
      caption: 'The data run ahead when M names the short set, which follows when M names the long one.',
      view: above(
        ['The triples ⟨d, e, x⟩ in each set', strips.view()],
        [chase.chart.title, chase.chart.view],
      ),
    },
    {
      title: 'Each family’s own learner',
      caption: 'On the same text neither ever changes its mind.',
      view: above(
        ['First family', chase.labelled(outputLanes(halves[0].outputs))],
        ['Second family', chase.labelled(outputLanes(halves[1].outputs))],
      ),
    },
  );
  strips.draw(sheetOf(chase));
  yield run.at(proof.start, D, e, short, long);

  for (; ; yield run.endStage()) {
    const { datum, answer, awaited, arrived } = yield* chase.next();
    for (const { mind, outputs } of halves) outputs.add(yield* mind.next(datum));
    strips.draw(sheetOf(chase));
    yield run.at(proof[awaited], datum, answer, arrived);
    if (awaited === 'short' || !arrived) continue;
    chase.catchUp();
    strips.draw(sheetOf(chase));
    yield run.at(proof.catchUp, chase.size);
  }
}
