import { Curves, hue, Table } from '../../../../kit/charts';
import type {
  Chart,
  Followed,
  GridView,
  KeyEntry,
  Paint,
  Run,
  Shape,
  Tone,
  Viewer,
} from '../../../../kit/charts';
import { indexName, plural } from '../../../../kit/words';
import type { adversary } from './adversary';

/** What a learner has guessed after the value at x, and what the members of a team have. */
export interface Guessed {
  x: number;
  value: number;
  guess: number;
  members?: readonly [number, number];
  isOnTrial?: boolean;
}

/** The rows of the tape. Only a team has the members' rows. */
export const ROW = { predicted: 0, value: 1, a: 2, b: 3, guess: 4 };

export const TRAP_KEY: KeyEntry[] = [
  { label: 'zero on trial', tone: 'grey', glyph: 'frame' },
  { label: 'N caught predicting 0', tone: 'bad', glyph: 'box' },
  { label: '? no prediction so far', tone: 'warn' },
];

/** A function's values, with the guesses that each has led to. */
export class GuessTape {
  readonly cells: Table;

  constructor(run: Run) {
    this.cells = new Table(run);
    this.cells.head(ROW.value, 'f(x)');
    this.cells.head(ROW.guess, 'N guesses');
  }

  write({ x, value, guess, members, isOnTrial }: Guessed): void {
    const { cells } = this;
    cells.write(ROW.value, x, value, isOnTrial ? 'grey' : 'ink', isOnTrial ? 'frame' : 'tint');
    cells.write(ROW.guess, x, indexName(guess), guess, 'plain');
    for (const [i, index] of members?.entries() ?? []) {
      cells.write(ROW.a + i, x, indexName(index), hue(i), index === guess ? 'solid' : 'plain');
      if (index === guess) cells.write(ROW.guess, x, 'AB'[i], hue(i), 'tint');
    }
  }

  /** Those rows, at the first place and the latest. */
  view(rows: number[], key: KeyEntry[]): Viewer {
    const all = this.cells.view({ rows: { head: 5 }, columns: { head: 1, tail: 10 }, rowAxis: 'x =', key });
    return (look) => {
      const view = all(look) as GridView;
      const cells = view.cells.map((cell) => ({ ...cell, row: rows.indexOf(cell.row) }));
      return { ...view, rows: rows.map((row) => view.rows[row]), cells: cells.filter(({ row }) => row >= 0) };
    };
  }
}

/** The tape of a duel, on which zeros are tried and predictions are struck out. */
export function trapTape(duel: Followed<typeof adversary>): GuessTape {
  const tape = new GuessTape(duel.run);
  const { cells } = tape;
  cells.head(ROW.predicted, 'N predicts');
  duel.run.tape.label = 'f';
  duel.run.tape.hasTrials = true;
  duel.flag('start', 'spring');
  duel.on({
    start: ({ e }) => cells.write(ROW.value, 0, e, 'ink', 'tint'),
    asked: (guessed) => tape.write(guessed),
    predicted({ asked, answered }) {
      cells.write(ROW.predicted, asked, '?', 'warn');
      for (const { data, prediction } of answered) cells.write(ROW.predicted, data.length, prediction!);
    },
    kept({ start, x, asked }) {
      for (let y = start; y < x; y++) cells.write(ROW.value, y, 0, 'ink', 'tint');
      for (let y = x; y <= asked; y++) for (const row of Object.values(ROW)) cells.erase(row, y);
      cells.write(ROW.value, x, 1, 'ink', 'solid');
      cells.write(ROW.predicted, x, 0, 'bad', 'solid');
    },
  });
  return tape;
}

/** The two ways in which N loses, with the one that the last step has added to. */
export function dilemma(duel: Followed<typeof adversary>): Viewer {
  let catches = 0;
  const states = duel.track({
    search: ({ p }) => ({ catches, zeros: p }),
    spring: () => ({ catches: ++catches, zeros: 0 }),
  });
  return (look) => {
    const now = states.at(look.step) ?? { catches: 0, zeros: 0 };
    const horn = (id: string, x: number, tone: Tone, bold: boolean, lines: string[]): Shape<Paint> => ({
      id,
      shape: 'box',
      x,
      y: 4,
      width: 194,
      height: 62,
      label: lines.join('\n'),
      ink: look.paint(tone),
      bold,
      fill: bold ? 'tint' : undefined,
    });
    const shapes = [
      horn('ones', 4, 'bad', now.zeros === 0 && now.catches > 0, [
        'If the ones never stop,',
        'N fails on a member of SD',
        `${plural(now.catches, 'one')} so far`,
      ]),
      horn('zeros', 206, 'warn', now.zeros > 0, [
        'If the zeros never stop,',
        'N fails on a member of FS',
        `${plural(now.zeros, 'zero', 'zeros')} on trial`,
      ]),
    ];
    return { kind: 'diagram', width: 404, height: 70, em: 11, shapes };
  };
}

/** How often N has been caught, against the stage. */
export function catchesChart(duel: Followed<typeof adversary>): Chart {
  const curves = new Curves(duel.run);
  let catches = 0;
  curves.declare('caught', { label: 'caught', ink: 'bad', stroke: 'step' });
  duel.on({ start: () => curves.add('caught', 0), spring: () => curves.add('caught', ++catches) });
  return {
    title: 'Guesses made wrong',
    caption: 'N loses if this line rises for ever. It also loses if the line stops.',
    view: curves.view({ y: { label: 'wrong guesses' } }),
  };
}
