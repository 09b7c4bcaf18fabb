import { greatest, sum } from 'd3-array';
import { thing } from '../core/trace/things';
import type { DialogueView } from '../core/trace/views';
import { marksOf } from './identity';
import { lettered, text, widest, wrapped } from './marks';
import type { Mark, Room } from './marks';

const LEADING = 1.15;
const PADDING = 0.5;
const SMALLEST = 5;
/** Below this size a board that can be brief is. */
const LEGIBLE = 8.5;

/** Every turn with all its words, in type of that size. On a narrow board the reply stands under the speaker. */
function laidOut({ turns }: DialogueView, width: number, size: number) {
  const [speakers, replies] = [
    widest(
      turns.map((turn) => turn.speaker),
      size,
    ),
    widest(
      turns.map((turn) => turn.reply),
      size,
    ),
  ];
  const isNarrow = speakers + replies > width * 0.3;
  const left = (isNarrow ? Math.max(speakers, replies) : speakers) + size;
  const space = width - left - (isNarrow ? 0 : replies + size);
  const rows = turns.map((turn) => {
    const lines = wrapped(turn.says, size, space);
    return { ...turn, lines, height: (Math.max(isNarrow ? 2 : 1, lines.length) * LEADING + PADDING) * size };
  });
  return { size, isNarrow, left, rows, height: sum(rows, (row) => row.height) };
}

/** Only the speakers and their replies, in as many columns as give the largest type. */
function drawBrief({ turns }: DialogueView, room: Room): Mark[] {
  const ems =
    widest(
      turns.map((turn) => turn.speaker),
      1,
    ) +
    widest(
      turns.map((turn) => turn.reply),
      1,
    ) +
    2;
  const sizeIn = (columns: number) =>
    Math.min(room.font, room.width / columns / ems, room.height / Math.ceil(turns.length / columns) / 1.25);
  const columns = greatest([1, 2, 3], sizeIn)!;
  const [size, rows, width] = [sizeIn(columns), Math.ceil(turns.length / columns), room.width / columns];
  const height = Math.min(2 * size, room.height / rows);
  return turns.flatMap(({ id, speaker, reply = '', paint }, i): Mark[] => {
    const [x, y] = [room.x + Math.floor(i / rows) * width, room.y + (i % rows) * height];
    const band = { kind: 'rect', x, y, width: width - size * 0.4, height, radius: 3 } as const;
    return marksOf(thing.turn(id ?? i), {
      band: (i % rows) % 2 === 0 && { ...band, fill: 'faint', opacity: 0.25 },
      speaker: text(x + size * 0.3, y + height / 2, speaker, size, { fill: 'grey', bold: true }),
      reply: text(x + width - size * 0.7, y + height / 2, reply, size, { anchor: 'end', ...lettered(paint) }),
    });
  });
}

/** A dialogue of which nothing may be left out. The type shrinks until it fits. */
export function drawBoard(view: DialogueView, room: Room): Mark[] {
  let board = laidOut(view, room.width, room.font);
  while (board.height > room.height && board.size > SMALLEST)
    board = laidOut(view, room.width, board.size * 0.96);
  if (view.canBeBrief && board.size < Math.min(LEGIBLE, room.font)) return drawBrief(view, room);
  const { size, isNarrow, left, rows } = board;
  const spare = Math.min(size, Math.max(0, room.height - board.height) / rows.length);
  let bottom = room.y;
  return rows.flatMap(({ id, speaker, lines, reply = '', paint, height: needed }, i): Mark[] => {
    const [top, height] = [bottom, needed + spare];
    bottom += height;
    const line = (k: number, among: number) => top + height / 2 + (k - (among - 1) / 2) * size * LEADING;
    const [start, end] = [room.x + size * 0.3, room.x + room.width - size * 0.3];
    const band = { kind: 'rect', x: room.x, y: top, width: room.width, height, radius: 3 } as const;
    return marksOf(thing.turn(id ?? i), {
      band: i % 2 === 0 && { ...band, fill: 'faint', opacity: 0.25 },
      speaker: text(start, line(0, isNarrow ? 2 : 1), speaker, size, { fill: 'grey', bold: true }),
      says: lines.map((words, k) => text(room.x + left, line(k, lines.length), words, size)),
      reply: isNarrow
        ? text(start, line(1, 2), reply, size, lettered(paint))
        : text(end, line(0, 1), reply, size, { anchor: 'end', ...lettered(paint) }),
    });
  });
}
