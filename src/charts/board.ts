import { groups, sum } from 'd3-array';
import { countWhile } from '../core/numbers';
import { thing } from '../core/trace/things';
import type { DialogueView } from '../core/trace/views';
import { marksOf } from './identity';
import { lettered, rect, text, widest, wrapped } from './marks';
import type { Mark, Room } from './marks';

const LEADING = 1.15;
const PADDING = 0.5;
const SMALLEST = 5;
const SHRINK = 0.96;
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

/** The layout in the largest type that fits. */
function shrunk<Layout extends { size: number; height: number }>(
  room: Room,
  at: (size: number) => Layout,
): Layout {
  const largest = at(room.font);
  if (largest.height <= room.height) return largest;
  const after = (times: number) => at(room.font * SHRINK ** times);
  const most = Math.ceil(Math.log(SMALLEST / room.font) / Math.log(SHRINK));
  return after(countWhile(most, (times) => after(times).height > room.height));
}

const bandOf = ({ x, width }: Room, y: number, height: number) =>
  rect([x, y, width, height, 3], { fill: 'faint', opacity: 0.25 });

/** Each reply once, with all who give it. */
function drawBrief({ turns }: DialogueView, room: Room): Mark[] {
  const replies = groups(turns, ({ reply = '' }) => reply);
  const { size, left, rows, height } = shrunk(room, (type) => {
    const indent =
      widest(
        replies.map(([reply]) => reply),
        type,
      ) + type;
    const all = replies.map(([reply, given]) => {
      const lines = wrapped(given.map(({ speaker }) => speaker).join(', '), type, room.width - indent);
      return { reply, lines, paint: given[0].paint, height: (lines.length * LEADING + PADDING) * type };
    });
    return { size: type, left: indent, rows: all, height: sum(all, (row) => row.height) };
  });
  const spare = Math.min(size, Math.max(0, room.height - height) / rows.length);
  let bottom = room.y;
  return rows.flatMap(({ reply, lines, paint, height: needed }, i): Mark[] => {
    const top = bottom;
    bottom += needed + spare;
    const line = (k: number) => top + spare / 2 + (PADDING / 2 + (k + 0.5) * LEADING) * size;
    return marksOf(thing.turn(reply), {
      band: i % 2 === 0 && bandOf(room, top, bottom - top),
      reply: text(room.x + size * 0.3, line(0), reply, size, lettered(paint)),
      says: lines.map((words, k) => text(room.x + left, line(k), words, size)),
    });
  });
}

/** A dialogue of which nothing may be left out. The type shrinks until it fits. */
export function drawBoard(view: DialogueView, room: Room): Mark[] {
  const at = (type: number) => laidOut(view, room.width, type);
  if (view.canBeBrief && at(Math.min(LEGIBLE, room.font)).height > room.height) return drawBrief(view, room);
  const board = shrunk(room, at);
  const { size, isNarrow, left, rows } = board;
  const spare = Math.min(size, Math.max(0, room.height - board.height) / rows.length);
  let bottom = room.y;
  return rows.flatMap(({ id, speaker, lines, reply = '', paint, height: needed }, i): Mark[] => {
    const [top, height] = [bottom, needed + spare];
    bottom += height;
    const line = (k: number, among: number) => top + height / 2 + (k - (among - 1) / 2) * size * LEADING;
    const [start, end] = [room.x + size * 0.3, room.x + room.width - size * 0.3];
    return marksOf(thing.turn(id ?? i), {
      band: i % 2 === 0 && bandOf(room, top, height),
      speaker: text(start, line(0, isNarrow ? 2 : 1), speaker, size, { fill: 'grey', bold: true }),
      says: lines.map((words, k) => text(room.x + left, line(k, lines.length), words, size)),
      reply: isNarrow
        ? text(start, line(1, 2), reply, size, lettered(paint))
        : text(end, line(0, 1), reply, size, { anchor: 'end', ...lettered(paint) }),
    });
  });
}
