// Transition tables: a row for each state, with where 0 and 1 lead.
import { InputError } from '../../../kit/parsing';
import { shortened } from '../../../kit/words';
import { NOWHERE, type Automaton } from './automata';
import { MOST_STATES } from './expressions';

const CELL = /->|=>|[→>*]|[^\s,|:&→>*"]+/g;
const START = /^(?:->|=>|[→>])$/;
const NO_EDGE = /^(?:[-–—∅_]|none)$/i;

export const isTable = (source: string): boolean => /[→>;]|\S\s*\n\s*\S/.test(source);

interface Cell {
  text: string;
  from: number;
}

function refuse(message: string, first: Cell, last = first): never {
  throw new InputError(message, first.from, last.from + last.text.length);
}

function rowsOf(source: string) {
  const bare = source.replace(/#.*/g, (comment) => ' '.repeat(comment.length));
  return [...bare.matchAll(/[^\n;]+/g)]
    .filter(([line]) => /[^\s|+=:,-]/.test(line))
    .map(({ 0: line, index }) => {
      const all = [...line.matchAll(CELL)].map((cell) => ({ text: cell[0], from: index + cell.index }));
      const cells = all.filter(({ text }) => text !== '*' && !START.test(text));
      // Marks beside the successors only repeat what their own rows say.
      const touch = (a: Cell, b: Cell) =>
        a.from + a.text.length === b.from || b.from + b.text.length === a.from;
      const marks = all.filter((mark) => !cells.slice(1).some((cell) => touch(mark, cell)));
      const start = marks.find(({ text }) => START.test(text));
      return { all, cells, start, isAccepting: marks.some(({ text }) => text === '*') };
    })
    .filter(({ all }) => all.length > 0);
}

export function parseTable(source: string): Automaton {
  const rows = rowsOf(source);
  const [, ...heading] =
    /^(?:(?:δ|delta|states?|q) )?(?:(0) 1|(1) 0)$/i.exec(rows[0]?.all.map(({ text }) => text).join(' ')) ??
    [];
  if (heading.length > 0) rows.shift();
  if (rows.length === 0) throw new InputError('This table has no states.', 0, source.length);
  if (rows.length > MOST_STATES) refuse(`A table may have ${MOST_STATES} states.`, rows[MOST_STATES].all[0]);
  const names = new Set<string>();
  for (const { all, cells } of rows) {
    if (cells.length !== 3)
      refuse(
        'A row gives a state, where 0 leads and where 1 leads, as in “-> * a  a  b”. Write - for no edge.',
        all[0],
        all.at(-1),
      );
    if (names.has(cells[0].text)) refuse('This state has a row already.', cells[0]);
    names.add(cells[0].text);
  }
  const [start, second] = rows.filter((row) => row.start);
  if (second) refuse('Only one state can be the start.', second.start!);
  if (!rows.some(({ isAccepting }) => isAccepting))
    refuse('Put * before each accepting state. For the empty language, type just ∅.', rows[0].cells[0]);
  const states = start ? [start, ...rows.filter((row) => row !== start)] : rows;
  const stateOf = (cell: Cell) => {
    const state = states.findIndex(({ cells }) => cells[0].text === cell.text);
    return state >= 0
      ? state
      : NO_EDGE.test(cell.text)
        ? NOWHERE
        : refuse(`The state “${shortened(cell.text, 20)}” has no row.`, cell);
  };
  return {
    next: states.flatMap(({ cells }) => (heading[1] ? [cells[2], cells[1]] : cells.slice(1)).map(stateOf)),
    accepting: states.map(({ isAccepting }) => isAccepting),
  };
}
