// A scene as pixels, for while it changes too fast to be pointed at. That spares the page an element for each mark.
import { splitPowers } from '../core/notation';
import { BASELINE, BOLD, CHART_FONT, DASHES, DIM, EXPONENT, HALO } from './ink';
import type { Figure, Form } from './marks';
import type { Palette } from './palette';

type Context = CanvasRenderingContext2D;
type Label = Extract<Form, { kind: 'text' }>;

const BEFORE_ANCHOR = { start: 0, middle: 0.5, end: 1 };

function trace(context: Context, mark: Exclude<Form, Label>): void {
  context.beginPath();
  if (mark.kind === 'rect') {
    if (mark.width <= 0 || mark.height <= 0) return;
    if (mark.radius) context.roundRect(mark.x, mark.y, mark.width, mark.height, mark.radius);
    else context.rect(mark.x, mark.y, mark.width, mark.height);
  } else if (mark.kind === 'path')
    for (const points of mark.lines)
      points.forEach(([x, y], i) => (i === 0 ? context.moveTo(x, y) : context.lineTo(x, y)));
  else
    for (const [x, y] of mark.centres) {
      context.moveTo(x + mark.radius, y);
      context.arc(x, y, mark.radius, 0, 2 * Math.PI);
    }
}

export function paint(
  context: Context,
  { marks }: Figure,
  palette: Palette,
  lit?: (mark: Figure['marks'][number]) => boolean,
): void {
  let font: { pixels?: number; bold?: boolean } = {};

  /** In whole quarters of a pixel, since a browser prepares a font for each size that it meets. */
  function setFont(size: number, bold: boolean | undefined): void {
    const pixels = Math.round(4 * size) / 4;
    if (pixels === font.pixels && bold === font.bold) return;
    font = { pixels, bold };
    context.font = `${bold ? BOLD : ''} ${pixels}px ${CHART_FONT}`;
  }

  function write({ x, y, text, size, anchor, bold, halo }: Label): void {
    const parts = splitPowers(text);
    const choose = (i: number) => setFont(i % 2 ? size * EXPONENT.size : size, bold);
    const widths = parts.map((part, i) => {
      choose(i);
      return parts.length > 1 ? context.measureText(part).width : 0;
    });
    context.textAlign = parts.length > 1 ? 'start' : anchor === 'middle' ? 'center' : anchor;
    let left = x - BEFORE_ANCHOR[anchor] * widths.reduce((sum, width) => sum + width);
    for (const [i, part] of parts.entries()) {
      const baseline = y + size * (BASELINE - (i % 2) * EXPONENT.rise);
      choose(i);
      if (halo) context.strokeText(part, left, baseline);
      context.fillText(part, left, baseline);
      left += widths[i];
    }
  }

  context.lineJoin = 'round';
  for (const mark of marks) {
    const isLabel = mark.kind === 'text';
    const [stroke, weight] = isLabel ? [mark.halo && ('paper' as const), HALO] : [mark.stroke, mark.weight];
    context.globalAlpha = (mark.opacity ?? 1) * (lit?.(mark) === false ? DIM : 1);
    if (mark.fill) context.fillStyle = palette[mark.fill];
    if (stroke) {
      context.strokeStyle = palette[stroke];
      context.lineWidth = weight ?? 1;
      context.setLineDash(mark.dashed ? DASHES : []);
    }
    if (isLabel) write(mark);
    else {
      trace(context, mark);
      if (mark.fill) context.fill();
      if (stroke) context.stroke();
    }
  }
}
