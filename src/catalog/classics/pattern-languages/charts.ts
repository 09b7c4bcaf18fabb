import { grid, hue, timeline } from '../../../kit/charts';
import type { FollowedOnText, GridCell, Look, Paint, Shape, View } from '../../../kit/charts';
import { PAUSE, upTo, WORDS } from '../../../kit/mathematics';
import { cellAt } from '../../../kit/verdicts';
import type { learner } from './learner';
import { patternName, symbolsOf, type Pattern } from './patterns';

/** A word that changed the guess, and what the guess became. */
interface Row {
  word: string;
  pattern: Pattern;
}

/** The words that shaped the guess, and the latest if it changed nothing or is still to be dealt with. */
interface Board {
  rows: readonly Row[];
  idle?: { word: string; note: string; isPending?: boolean };
}

const MOST_ROWS = 8;
/** The units for the notes on each side, where a letter's box takes one. */
const MARGIN = 2.3;

function boardOf(look: Look, { rows, idle }: Board): View {
  const pattern = rows.at(-1)?.pattern;
  const shown = rows.slice(-MOST_ROWS);
  const length = pattern?.length ?? 4;
  const shapes: Shape<Paint>[] = [];
  const note = (id: string, x: number, y: number, label: string, anchor: 'start' | 'end') =>
    shapes.push({ id, shape: 'label', x, y: y + 0.45, label, anchor, ink: look.paint('grey') });
  const letters = (id: string, y: number, symbols: string[], isColoured: boolean) =>
    symbols.forEach((label, i) => {
      const symbol = isColoured ? pattern?.[i] : undefined;
      const isVariable = typeof symbol === 'number';
      shapes.push({
        id: `${id} ${i}`,
        shape: 'box',
        x: MARGIN + i,
        y,
        width: 0.9,
        height: 0.9,
        label,
        ink: look.paint(isVariable ? hue(symbol) : isColoured ? 'ink' : 'grey'),
        fill: isVariable ? (id === 'guess' ? 'solid' : 'tint') : undefined,
        bold: id === 'guess',
        dashed: !isColoured,
      });
    });

  const names = pattern ? symbolsOf(pattern) : upTo(length).map(() => '?');
  letters('guess', 0, names, pattern !== undefined);
  note('guess', MARGIN - 0.3, 0, 'guess', 'end');
  note('shortest', MARGIN - 0.3, 1.4, pattern ? 'shortest\nwords' : 'no word\nyet', 'end');
  const right = MARGIN + length + 0.2;
  shown.forEach((row, i) => {
    letters(row.word, 1.4 + i, [...row.word], true);
    if (length <= 12) note(`after ${row.word}`, right, 1.4 + i, `→ ${patternName(row.pattern)}`, 'start');
  });
  if (shown.length < rows.length)
    note('more', MARGIN - 0.3, 2.9, `(${rows.length - shown.length} not\ndrawn)`, 'end');
  const foot = 1.8 + Math.max(3, shown.length);
  if (idle) {
    const symbols = idle.word.length > length + 3 ? [...idle.word.slice(0, length + 2), '…'] : [...idle.word];
    letters('latest', foot, symbols, !idle.isPending && idle.word.length === length);
    note('latest', MARGIN - 0.3, foot, idle.note, 'end');
  }
  const table = {
    head: ['word', 'the guess after it'],
    rows: rows.map((row) => [row.word, patternName(row.pattern)]),
  };
  const width = right + (length <= 12 ? Math.max(3, 0.9 + 0.31 * length) : 3);
  return { kind: 'diagram', width, height: foot + 1.2, em: 0.5, shapes, table };
}

export function drawCharts(moves: FollowedOnText<typeof learner>): void {
  const { run, source } = moves;
  let rows: readonly Row[] = [];
  const boards = moves.track<Board>({
    read: ({ word }) => ({ rows, idle: word ? { word, note: 'next\nword', isPending: true } : undefined }),
    take: ({ word, pattern }) => ({ rows: (rows = [{ word, pattern }]) }),
    join: ({ word, before, pattern }) =>
      pattern === before
        ? { rows, idle: { word, note: 'fits\nalready' } }
        : { rows: (rows = [...rows, { word, pattern }]) },
    keep: ({ word }) => ({ rows, idle: word ? { word, note: 'longer:\nignored' } : undefined }),
  });
  const guesses = moves.outputs();
  function lastWords(look: Look): View {
    const data = [...new Set(run.tape.tail(look.step, 40))].filter((datum) => datum !== PAUSE).slice(-6);
    const length = guesses.outputs.lengthAt(look.step);
    const guess = length > 0 ? guesses.indexAt(length - 1) : undefined;
    const cell = (x: number): GridCell => {
      const { mine } = cellAt(look, source, guess!, x);
      return mine === undefined
        ? ['not seen', 'warn', 'frame']
        : mine === null
          ? ['lacks it', 'bad', 'solid']
          : ['has it', 'good', 'tint'];
    };
    return grid(look, {
      columns: [guess === undefined ? 'no guess' : look.title(guess)],
      named: true,
      rows: data.map((x) => ({ label: WORDS.write(x), cells: guess === undefined ? [] : [cell(x)] })),
    });
  }
  moves.flagMindChanges();
  run.show(
    {
      title: 'The shortest words, one under another',
      caption:
        'These words changed the guess. A column of one letter keeps it, and equal mixed columns share a colour and a variable.',
      view: (look) => boardOf(look, boards.at(look.step) ?? { rows: [] }),
    },
    {
      title: 'Guesses against time',
      caption: 'Each level is one pattern.',
      view: timeline(guesses),
    },
    {
      title: 'The guess on the latest words',
      caption: 'A guess may lack a word that the text has shown.',
      view: lastWords,
    },
  );
}
