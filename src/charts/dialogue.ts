import { thing } from '../core/trace/things';
import type { DialogueView } from '../core/trace/views';
import { drawBoard } from './board';
import { marksOf } from './identity';
import { boxedText, lettered, rect, text, textWidth, widest } from './marks';
import type { Box, Mark, Room } from './marks';

export function drawDialogue(view: DialogueView, room: Room): Mark[] {
  if (view.whole) return drawBoard(view, room);
  const { font } = room;
  const turns = view.turns.slice(-Math.max(1, Math.floor(room.height / (font * 1.5))));
  const left =
    room.x +
    widest(
      turns.map((turn) => turn.speaker),
      font * 0.85,
    ) +
    font;
  const right = room.x + room.width - font * 0.3;
  const space = right - left - font;
  const answers = turns.map(({ says, reply = '' }) => {
    const [asked, answered] = [textWidth(says, font), textWidth(reply, font)];
    // A long reply to a short question gets more than half, so that both shrink alike.
    return Math.min(
      answered,
      Math.max(space / 2, space - asked, (space * answered) / (asked + answered || 1)),
    );
  });
  // Long turns take two smaller lines, if there is height for that.
  const wraps =
    turns.some(({ says }, i) => textWidth(says, font) > space - answers[i]) &&
    turns.length * font * 2 <= room.height;
  const [pitch, size] = wraps
    ? [Math.min(font * 2.4, room.height / turns.length), font * 0.85]
    : [font * 1.5, font];
  return turns.flatMap(({ id, speaker, says, reply, paint, fresh }, i): Mark[] => {
    const y = room.y + (i + 0.5) * pitch;
    const band: Box = [room.x, y - pitch / 2, room.width, pitch, 3];
    return marksOf(thing.turn(id ?? view.turns.length - turns.length + i), {
      band: fresh
        ? rect(band, { fill: 'warn', opacity: 0.14 })
        : wraps && i % 2 === 0 && rect(band, { fill: 'faint', opacity: 0.25 }),
      speaker: text(room.x + font * 0.3, y, speaker, font * 0.85, { fill: 'grey', bold: true }),
      says: boxedText([left, y], says, size, [space - answers[i], pitch], reply ? {} : lettered(paint)),
      reply: boxedText([right, y], reply ?? '', font, [answers[i], pitch], {
        anchor: 'end',
        ...lettered(paint),
      }),
    });
  });
}
