import type { Ink, Shape } from '../../../kit/charts';
import { hyp, subscript, superscript } from '../../../kit/words';
import { PAIRS } from './atoms';

export const TABLE = { width: 11, height: PAIRS + 1 };
const COLUMNS = { i: 0.3, real: 1.7, 'i in A?': 3.4, 'C contains': 5.3, 'N says': 7.5, 'read off N': 9.8 };

/** N's guess on one real, and whether that guess says that i is in A. */
export interface Reading {
  guess: number;
  says: boolean | undefined;
}

/** The index of the one measure of C for which the i-th real is random. */
export const rightAnswer = (i: number, member: boolean): number => 3 * i + (member ? 2 : 0);

const cell = (x: number, row: number, label: string, ink: Ink = 'ink'): Shape<Ink> => ({
  shape: 'label',
  x,
  y: row + 0.5,
  label,
  ink,
});

const box = (x: number, row: number, label: string, ink: Ink): Shape<Ink> => ({
  shape: 'box',
  x: x - 0.95,
  y: row + 0.12,
  width: 1.9,
  height: 0.76,
  label,
  ink,
  fill: 'tint',
});

const verdict = ({ says }: Reading, member: boolean) =>
  says === undefined ? 'unclear' : `${says ? 'yes' : 'no'} (${says === member ? 'right' : 'wrong'})`;

/** A row for each i. Its last two cells stay empty until N has been asked. */
export const table = (members: boolean[], readings: Reading[]): Shape<Ink>[] => [
  ...Object.entries(COLUMNS).map(([heading, x]) => cell(x, 0, heading, 'grey')),
  ...members.flatMap((member, i) => [
    cell(COLUMNS.i, i + 1, String(i)),
    cell(COLUMNS.real, i + 1, `0${superscript(2 * i)}100…`),
    cell(COLUMNS['i in A?'], i + 1, member ? 'yes' : 'no'),
    box(
      COLUMNS['C contains'],
      i + 1,
      member ? `μ${subscript(i)}` : `ν${subscript(2 * i)}`,
      rightAnswer(i, member),
    ),
  ]),
  ...readings.flatMap((reading, i) => [
    box(COLUMNS['N says'], i + 1, hyp(reading.guess), reading.guess),
    cell(
      COLUMNS['read off N'],
      i + 1,
      verdict(reading, members[i]),
      reading.says === members[i] ? 'good' : 'bad',
    ),
  ]),
];
