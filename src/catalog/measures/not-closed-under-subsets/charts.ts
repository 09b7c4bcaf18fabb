import { Diagram, Tree, type Followed, type Ink, type Shape } from '../../../kit/charts';
import type { FieldsOf } from '../../../kit/mathematics';
import { hyp, subscript, superscript } from '../../../kit/words';
import { PAIRS, rightAnswer } from './atoms';
import type { construction } from './construction';

const COLUMNS = { i: 0.3, real: 1.7, 'i in A?': 3.4, 'C contains': 5.3, 'N says': 7.5, 'read off N': 9.8 };

/** N's guess on one real, and whether that guess says that i is in A. */
type ReadOff = FieldsOf<typeof construction, 'read'>;

const cell = (x: number, row: number, label: string, ink: Ink = 'ink'): Shape<Ink> => ({
  shape: 'label',
  id: `${x} ${row}`,
  x,
  y: row + 0.5,
  label,
  ink,
});

const box = (x: number, row: number, label: string, ink: Ink): Shape<Ink> => ({
  shape: 'box',
  id: `${x} ${row}`,
  x: x - 0.95,
  y: row + 0.12,
  width: 1.9,
  height: 0.76,
  label,
  ink,
  fill: 'tint',
});

const verdict = (says: boolean | undefined, member: boolean) =>
  says === undefined ? 'unclear' : `${says ? 'yes' : 'no'} (${says === member ? 'right' : 'wrong'})`;

/** A row for each i. Its last two cells stay empty until N has been asked. */
const table = (members: boolean[], readings: ReadOff[]): Shape<Ink>[] => [
  ...Object.entries(COLUMNS).map(([heading, x]) => cell(x, 0, heading, 'grey')),
  ...members.flatMap((member, i) => {
    const name = member ? `μ${subscript(i)}` : `ν${subscript(2 * i)}`;
    return [
      cell(COLUMNS.i, i + 1, String(i)),
      cell(COLUMNS.real, i + 1, `0${superscript(2 * i)}100…`),
      cell(COLUMNS['i in A?'], i + 1, member ? 'yes' : 'no'),
      box(COLUMNS['C contains'], i + 1, name, rightAnswer(i, member)),
    ];
  }),
  ...readings.flatMap(({ guess, says, member }, i) => [
    box(COLUMNS['N says'], i + 1, hyp(guess), guess),
    cell(COLUMNS['read off N'], i + 1, verdict(says, member), says === member ? 'good' : 'bad'),
  ]),
];

export function drawCharts(moves: Followed<typeof construction>, members: boolean[]): void {
  const { run } = moves;
  const diagram = new Diagram(run);
  const tree = new Tree(run);
  members.forEach((member, i) => run.featured.add(rightAnswer(i, member)));
  diagram.draw(() => table(members, []));
  const readings: ReadOff[] = [];
  let spine = 0;
  moves.on({
    large({ j, guess }) {
      if (j > 0) spine = tree.add(spine, '0');
      tree.add(spine, '1', { ink: guess, label: run.machine.name(guess) });
    },
    read(reading) {
      const { i, says } = reading;
      if (!readings[i] || readings[i].says !== says) run.flag();
      readings[i] = reading;
      const now = [...readings];
      diagram.draw(() => table(members, now));
    },
  });
  run.show(
    {
      title: 'A learner for C must know A',
      caption: 'The last column is read off N’s current guess alone.',
      view: diagram.view(11, PAIRS + 1),
    },
    {
      title: 'The atoms, and the learner for D',
      caption: 'Each real goes on with zeros. The label is the guess made on it.',
      view: tree.view({ axis: 'bits' }),
    },
  );
}
