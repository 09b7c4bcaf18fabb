// A chart's geometry: the marks that the screen and every export draw.
import { countWhile } from '../core/numbers';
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

export const filled = ({ tone, index }: Paint, opacity?: number): Styled => ({ fill: tone, index, opacity });

export const stroked = ({ tone, index }: Paint, weight: number, dashed?: boolean): Styled => ({
  stroke: tone,
  index,
  weight,
  dashed,
});

export type Box = [x: number, y: number, width: number, height: number, radius?: number];

// Forms list their fields one by one. Spreading a style into them takes many times as long.
export function rect(box: Box, { fill, stroke, weight, dashed, opacity, index }: Styled): Form {
  const [x, y, width, height, radius] = box;
  return { kind: 'rect', x, y, width, height, radius, fill, stroke, weight, dashed, opacity, index };
}

export function path(lines: XY[][], { fill, stroke, weight, dashed, opacity, index }: Styled): Form {
  return { kind: 'path', lines, fill, stroke, weight, dashed, opacity, index };
}

export function dots(centres: XY[], radius: number, style: Styled): Form {
  const { fill, stroke, weight, dashed, opacity, index } = style;
  return { kind: 'dots', centres, radius, fill, stroke, weight, dashed, opacity, index };
}

export const rule = (from: XY, to: XY, stroke: Colour = 'faint', weight = 1): Form =>
  path([[from, to]], { stroke, weight });

/** As `flat`, which is slow for long lists. */
export const joined = (lists: Mark[][]): Mark[] => ([] as Mark[]).concat(...lists);

const [NARROW, MIDDLING, WIDE] = [0.35, 0.57, 0.82];

const emsOf = (c: string) =>
  /[ ,.:;()il|!'′[\]{}jtfr₀-₉]/.test(c) ? NARROW : /[a-ln-vx-z\d]/.test(c) ? MIDDLING : WIDE;

/** By code point, for those that have been met. */
const knownEms = new Float64Array(2 ** 16);

/** An estimate for a sans-serif face, so that a chart is the same with or without a browser. */
export function textWidth(text: string, size: number): number {
  let ems = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.codePointAt(i)!;
    if (code < knownEms.length) ems += knownEms[code] ||= emsOf(text[i]);
    else [ems, i] = [ems + WIDE, i + 1];
  }
  return ems * size;
}

export const widest = (texts: (string | undefined)[], size: number): number =>
  texts.reduce((most, text) => Math.max(most, textWidth(text ?? '', size)), 0);

export function fitted(text: string, size: number, width: number): string {
  if (textWidth(text, size) <= width + 0.5) return text;
  const letters = [...text].slice(0, 200);
  const cut = (length: number) => letters.slice(0, length).join('');
  const length = countWhile(letters.length, (i) => textWidth(`${cut(i + 1)}…`, size) <= width);
  return `${cut(Math.max(1, length)).trimEnd()}…`;
}

type TextOptions = Partial<
  Pick<Extract<Form, { kind: 'text' }>, 'anchor' | 'bold' | 'halo' | 'fill' | 'index' | 'whole'>
>;

export function text(x: number, y: number, words: string, size: number, options: TextOptions = {}): Form {
  const { anchor = 'start', fill = 'ink', bold, halo, index, whole } = options;
  return { kind: 'text', x, y, text: words, size, anchor, fill, bold, halo, index, whole };
}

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
  if (textWidth(words, size) <= width) return [text(x, y, words, size, options)];
  for (let scale = 1; ; scale -= 0.05) {
    const [small, isLast] = [size * scale, scale < SMALLEST + 0.01];
    const most = Math.max(1, Math.floor(height / (small * LEADING)));
    const all = wrapped(words, small, width);
    const isWhole = all.length <= most && widest(all, small) <= width + 0.5;
    if (!isWhole && !isLast) continue;
    const lines = all.length <= most ? all : [...all.slice(0, most - 1), all.slice(most - 1).join(' ')];
    const style = isWhole ? options : { ...options, whole: words };
    return lines.map((line, i) =>
      text(x, y + (i - (lines.length - 1) / 2) * small * LEADING, fitted(line, small, width), small, style),
    );
  }
}

/** Words in a thing's colour. The faint tone is too pale to read, and gives way to grey. */
export const lettered = ({ tone, index }: Paint): TextOptions => ({
  fill: tone === 'faint' ? 'grey' : tone,
  index,
});

/** In radii from the centre. */
// prettier-ignore
const OUTLINES: Record<Exclude<Glyph, 'dot' | 'ring'>, XY[][]> = {
  tick: [[[0, -1.6], [0, 1.6]]],
  cross: [[[-1, -1], [1, 1]], [[-1, 1], [1, -1]]],
  diamond: [[[0, -1.4], [1.4, 0], [0, 1.4], [-1.4, 0]]],
  up: [[[0, -1.4], [1.3, 1], [-1.3, 1]]],
  down: [[[0, 1.4], [1.3, -1], [-1.3, -1]]],
};

export function glyphs(glyph: Glyph, centres: XY[], r: number, paint: Paint): Form {
  if (glyph === 'dot') return dots(centres, r, filled(paint));
  if (glyph === 'ring') return dots(centres, r * 1.7, stroked(paint, 1.6));
  const lines: XY[][] = [];
  for (const [x, y] of centres)
    for (const line of OUTLINES[glyph]) lines.push(line.map((step) => [x + step[0] * r, y + step[1] * r]));
  if (glyph === 'tick') return path(lines, stroked(paint, Math.max(1.5, r * 0.6)));
  return path(lines, glyph === 'cross' ? stroked(paint, Math.max(1.2, r / 2)) : filled(paint));
}

export function arrowhead([x0, y0]: XY, [x, y]: XY, size: number, paint: Paint): Form {
  const angle = Math.atan2(y - y0, x - x0);
  const barb = (turn: number): XY => [x - size * Math.cos(angle + turn), y - size * Math.sin(angle + turn)];
  return path([[[x, y], barb(0.42), barb(-0.42)]], filled(paint));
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
