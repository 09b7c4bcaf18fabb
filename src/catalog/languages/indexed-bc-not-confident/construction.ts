import { above, Conjectures, Markers, type Look, type Run } from '../../../kit/charts';
import { upTo, type Learner, type Work } from '../../../kit/mathematics';
import { subscript } from '../../../kit/words';
import { FloorDuel } from '../lib/floor-duel';
import type { Level } from '../lib/floors';
import { member, SetStrips, type Sheet, type Strip } from '../lib/set-strips';
import { COLUMNS, LevelLog } from './learner';
import { proof } from './proof';

const SHOWN = 6;
/** The steps for each cell of the guess. A number that it lacks uses them all, waiting for a level to drop. */
const CHART_STEPS = 400;

/** The first sets at their witnesses and markers, and under them the BC learner's conjecture. */
function nestedSets(levels: Level[], learnt: number, index: number): (look: Look) => Sheet {
  const shown = levels.slice(0, SHOWN);
  const places = [0, ...shown.flatMap(({ n, witness }) => (n === 0 ? [witness] : [witness, witness + 1]))];
  const rows = shown.map(({ n, marker, witness, set }): Strip => ({
    label: `L${subscript(n)}`,
    note: `a${subscript(n)} = ${marker}`,
    marked: n === learnt,
    cells: places.map((x) => {
      if (x === witness) return [set.has(x) ? '●' : '–', 'accent', 'frame'];
      if (x === witness + 1) return ['–', 'warn', 'frame'];
      return set.has(x) ? member() : undefined;
    }),
  }));
  return ({ observer }) => {
    const cells = places.map((x) =>
      observer.value(index, x, CHART_STEPS) === undefined ? undefined : member('good'),
    );
    return { places, rows: [...rows, { label: 'BC guess', note: `for L${subscript(learnt)}`, cells }] };
  };
}

export function* runAdversary(run: Run, values: { opponent: Learner; level: number }): Work {
  const log = new LevelLog(run);
  const duel = new FloorDuel(run, values.opponent, COLUMNS);
  const [strips, markers, guesses] = [new SetStrips(run), new Markers(run), new Conjectures(run)];
  run.show(
    {
      title: 'Nested sets and their markers',
      caption: 'Only the numbers at which the sets can differ are shown.',
      view: above(
        [
          'The first levels',
          strips.view([
            { label: 'witness against Wₙ', tone: 'accent', glyph: 'frame' },
            { label: 'marker, which tells the levels apart', tone: 'warn', glyph: 'frame' },
          ]),
          1.3,
        ],
        ['Where each marker was last put', markers.view({ most: SHOWN, name: (n) => `a${subscript(n)}` })],
      ),
    },
    { title: 'The floor under M', caption: 'Its outputs along the text.', view: duel.staircase.view() },
    {
      title: 'Questions to K',
      caption: 'A late “yes” undoes the levels above.',
      view: duel.oracle.questions(4),
    },
  );

  for (; ; yield run.endStage()) {
    const move = yield* duel.next();
    const { kind, level, dropped } = move;
    const { levels, top } = duel.floors;
    log.add(move);
    if (kind === 'built') markers.move(level.n, level.marker);

    const learnt = levels[values.level] ?? top;
    const data = new Set(upTo(run.stage + 1).map(learnt.alphabet.at));
    const index = run.machine.claim(log.guess((x) => data.has(x), levels));
    strips.draw(nestedSets(levels, learnt.n, index));
    if (kind === 'built') yield run.at(proof.build, level.n, level.marker, level.struck);
    if (kind === 'struck') yield run.at(proof.strike, level.n, level.witness, dropped);
    if (kind === 'dip') yield run.at(proof.dip, level.n, dropped);
    guesses.add(index);
    yield run.at(proof.learn, index, data.size, learnt.n);
  }
}
