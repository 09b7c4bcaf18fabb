// A chart's geometry: the marks that the screen and every export draw.
import type { Thing } from '../core/trace/things';
import type { Glyph, Paint, Tone } from '../core/trace/views';

export type Colour = Tone | 'paper';

export type XY = [x: number, y: number];

interface Styled {
  fill?: Colour;
  stroke?: Colour;
  /** Of the stroke. */
  weight?: number;
  dashed?: boolean;
  opacity?: number;
  /** The hypothesis that it stands for. */
  index?: number;
}

export type Anchor = 'start' | 'middle' | 'end';

/** What is drawn, without what it stands for. */
export type Form = Styled &
  (
    | { kind: 'rect'; x: number; y: number; width: number; height: number; radius?: number }
    | { kind: 'path'; lines: XY[][] }
    | { kind: 'dots'; centres: XY[]; radius: number }
    /** `y` is the middle of the line of text. */
    | {
        kind: 'text';
        x: number;
        y: number;
        text: string;
        size: number;
        anchor: Anchor;
        bold?: boolean;
        halo?: boolean;
        /** The whole of a label that had to be cut. */
        whole?: string;
      }
  );

interface Identity {
  of: Thing;
  /** The thing and which part of it this is. It is unique in a scene, and the same from step to step. */
  id: string;
}

export type Mark = Form & Identity;

/** A picture whose marks need not say what they stand for. */
export interface Figure {
  width: number;
  height: number;
  marks: (Form & Partial<Identity>)[];
}

export interface Scene extends Figure {
  marks: Mark[];
}

/** The room that a chart may use, and the size of its labels. */
export interface Room {
  x: number;
  y: number;
  width: number;
  height: number;
  font: number;
  /** Up to so many nodes, events or dots in a view get a mark each. More share one for each style, for speed. */
  few: number;
  /** Where a time axis must start and end, to line up with those above and below it. */
  span?: [left: number, right: number];
}

export const filled = ({ tone, index }: Paint): Styled => ({ fill: tone, index });

export const stroked = ({ tone, index }: Paint, weight: number): Styled => ({ stroke: tone, index, weight });

export const rule = (from: XY, to: XY, stroke: Colour = 'faint', weight = 1): Form => ({
  kind: 'path',
  lines: [[from, to]],
  stroke,
  weight,
});

const emsOf = (c: string) =>
  /[ ,.:;()il|!'′[\]{}jtfr₀-₉]/.test(c) ? 0.35 : /[a-ln-vx-z\d]/.test(c) ? 0.57 : 0.82;

const ASCII_EMS = Array.from({ length: 128 }, (_, code) => emsOf(String.fromCodePoint(code)));

/** An estimate for a sans-serif face, so that a chart is the same with or without a browser. */
export function textWidth(text: string, size: number): number {
  let ems = 0;
  for (const c of text) ems += ASCII_EMS[c.codePointAt(0)!] ?? emsOf(c);
  return ems * size;
}

export const widest = (texts: (string | undefined)[], size: number): number =>
  Math.max(0, ...texts.map((text) => textWidth(text ?? '', size)));

export function fitted(text: string, size: number, width: number): string {
  if (textWidth(text, size) <= width + 0.5) return text;
  const kept = [...text].slice(0, 200);
  while (kept.length > 1 && textWidth(`${kept.join('')}…`, size) > width) kept.pop();
  return `${kept.join('').trimEnd()}…`;
}

type TextOptions = Partial<
  Pick<Extract<Form, { kind: 'text' }>, 'anchor' | 'bold' | 'halo' | 'fill' | 'index'>
>;

export const text = (x: number, y: number, words: string, size: number, options: TextOptions = {}): Form => ({
  kind: 'text',
  x,
  y,
  text: words,
  size,
  anchor: 'start',
  fill: 'ink',
  ...options,
});

/** How far a label's type shrinks before its words are cut. */
const SMALLEST = 0.7;
const LEADING = 1.1;

/** The width for labels that want `wanted`: at most `share` of the chart, unless even small type would be cut. */
export const gutter = (wanted: number, { width }: Room, share: number): number =>
  Math.min(wanted, Math.max(width * share, wanted * SMALLEST), width * 0.6);

/** Breaks at spaces. A word that is too long has a line of its own. */
export function wrapped(words: string, size: number, width: number): string[] {
  const lines: string[] = [];
  const space = textWidth(' ', size);
  let used = 0;
  for (const word of words.split(' ')) {
    const needed = textWidth(word, size);
    used += space + needed;
    if (lines.length > 0 && used <= width + 0.5) lines[lines.length - 1] += ` ${word}`;
    else {
      lines.push(word);
      used = needed;
    }
  }
  return lines;
}

/** A label in a space of that width and height. If it is too long it wraps or shrinks, and only then is cut. */
export function boxedText(
  [x, y]: XY,
  words: string,
  size: number,
  [width, height]: XY,
  options: TextOptions = {},
): Form[] {
  for (let scale = 1; ; scale -= 0.05) {
    const [small, isLast] = [size * scale, scale < SMALLEST + 0.01];
    const most = Math.max(1, Math.floor(height / (small * LEADING)));
    const all = wrapped(words, small, width);
    const isWhole = all.length <= most && widest(all, small) <= width + 0.5;
    if (!isWhole && !isLast) continue;
    const lines = all.length <= most ? all : [...all.slice(0, most - 1), all.slice(most - 1).join(' ')];
    return lines.map((line, i) => ({
      ...text(
        x,
        y + (i - (lines.length - 1) / 2) * small * LEADING,
        fitted(line, small, width),
        small,
        options,
      ),
      ...(!isWhole && { whole: words }),
    }));
  }
}

/** Words in a thing's colour. The faint tone is too pale to read, and gives way to grey. */
export const lettered = ({ tone, index }: Paint): TextOptions => ({
  fill: tone === 'faint' ? 'grey' : tone,
  index,
});

export function glyphs(glyph: Glyph, centres: XY[], r: number, paint: Paint): Form {
  const outline = (...offsets: XY[][]) =>
    centres.flatMap(([x, y]) => offsets.map((line) => line.map(([dx, dy]): XY => [x + dx * r, y + dy * r])));
  const solid = (...corners: XY[]): Form => ({ kind: 'path', lines: outline(corners), ...filled(paint) });
  switch (glyph) {
    case 'dot':
      return { kind: 'dots', centres, radius: r, ...filled(paint) };
    case 'ring':
      return { kind: 'dots', centres, radius: r * 1.7, ...stroked(paint, 1.6) };
    case 'tick':
      return {
        kind: 'path',
        lines: outline([
          [0, -1.6],
          [0, 1.6],
        ]),
        ...stroked(paint, Math.max(1.5, r * 0.6)),
      };
    case 'cross':
      return {
        kind: 'path',
        lines: outline(
          [
            [-1, -1],
            [1, 1],
          ],
          [
            [-1, 1],
            [1, -1],
          ],
        ),
        ...stroked(paint, Math.max(1.2, r / 2)),
      };
    case 'diamond':
      return solid([0, -1.4], [1.4, 0], [0, 1.4], [-1.4, 0]);
    case 'up':
      return solid([0, -1.4], [1.3, 1], [-1.3, 1]);
    case 'down':
      return solid([0, 1.4], [1.3, -1], [-1.3, -1]);
  }
}

export function arrowhead([x0, y0]: XY, [x, y]: XY, size: number, paint: Paint): Form {
  const angle = Math.atan2(y - y0, x - x0);
  const barb = (turn: number): XY => [x - size * Math.cos(angle + turn), y - size * Math.sin(angle + turn)];
  return { kind: 'path', lines: [[[x, y], barb(0.42), barb(-0.42)]], ...filled(paint) };
}

/** Moves heights apart until they are `gap` from each other, within the bounds and in the same order. */
export function spread(heights: number[], gap: number, top: number, bottom: number): number[] {
  const order = heights.map((_, i) => i).sort((a, b) => heights[a] - heights[b]);
  const placed = [...heights];
  let [floor, ceiling] = [top, bottom];
  for (const i of order) {
    placed[i] = Math.max(placed[i], floor);
    floor = placed[i] + gap;
  }
  for (const i of order.toReversed()) {
    placed[i] = Math.min(placed[i], ceiling);
    ceiling = placed[i] - gap;
  }
  return placed;
}
