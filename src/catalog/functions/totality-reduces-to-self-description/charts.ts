import { Curves, Table, type Followed } from '../../../kit/charts';
import { hyp } from '../../../kit/words';
import { MOST_PROGRAMS, PLACES, programsFollowed, type construction } from './construction';

/** A wait of this many stages, and its end, are notable events. */
const NOTABLE_WAIT = 6;

export function drawCharts(moves: Followed<typeof construction>): void {
  const { run } = moves;
  const { machine } = run;
  const cells = new Table(run);
  const lengths = new Curves(run);
  /** For each program, the stages since its image last grew. */
  const waited = programsFollowed(machine).map(() => 0);
  moves.flag('name');
  moves.on({
    name({ e, index, first }) {
      run.featured.add(index);
      cells.head(2 * e, hyp(e));
      cells.head(2 * e + 1, hyp(index), index);
      cells.write(2 * e + 1, 0, first, index, 'solid');
      lengths.declare(e, { label: hyp(index), ink: index, stroke: 'step' });
      lengths.add(e, 1);
    },
    value: ({ e, x, value }) => cells.write(2 * e, x, value),
    follow({ e, index, from, x }) {
      for (let y = from; y <= x && y < PLACES; y++) cells.write(2 * e + 1, y, 0, index, 'tint');
      if (x + 1 < PLACES) cells.write(2 * e + 1, x + 1, '', 'warn', 'frame');
      lengths.add(e, x + 1);
      if (waited[e] >= NOTABLE_WAIT) run.flag();
      waited[e] = 0;
    },
    wait({ e, x }) {
      if (run.stage === 1) cells.write(2 * e + 1, x, '', 'warn', 'frame');
      waited[e]++;
      if (waited[e] === NOTABLE_WAIT) run.flag();
    },
  });
  run.show(
    {
      title:
        machine.shelfSize > MOST_PROGRAMS
          ? `The first ${MOST_PROGRAMS} of ${machine.shelfSize} programs, each above its image`
          : 'Each program above its image',
      caption: 'The image opens with its own index, and gets no further than the program’s first gap.',
      view: cells.view({
        rows: { head: 2 * waited.length },
        columns: { head: PLACES },
        rowAxis: 'x =',
        rowLabel: () => '',
        key: [
          { label: 'own index', tone: 'grey', glyph: 'box' },
          { label: 'waiting here', tone: 'warn', glyph: 'frame' },
        ],
      }),
    },
    {
      title: 'How far each image is defined',
      caption: 'A line rises for ever just if its program is total. A level stretch proves nothing.',
      view: lengths.view({ y: { label: 'places' } }),
    },
  );
}
