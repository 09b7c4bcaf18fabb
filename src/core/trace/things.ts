// Names for what a chart shows, by which an entry points at it wherever it is drawn.
import type { Id } from './views';

/** Words such as `row=3`, with spaces between. A thing belongs to every thing whose words it has. */
export type Thing = string;

const escaped = (id: Id) =>
  typeof id === 'number' ? id : id.replace(/[\s%/*]/g, (c) => (c === '*' ? '%2A' : encodeURIComponent(c)));

const named =
  (kind: string) =>
  (id: Id): Thing =>
    `${kind}=${escaped(id)}`;

export const thing = {
  /** All that stands for a hypothesis. */
  index: named('index'),
  /** Everything of one kind. */
  every: (
    kind: 'bar' | 'curve' | 'point' | 'lane' | 'event' | 'row' | 'marker' | 'node' | 'shape' | 'turn',
  ): Thing => `${kind}=*`,
  /** The chart with that number, from 0, or a thing in that chart alone. */
  chart: (number: number, inner?: Thing): Thing => `chart=${number}${inner ? ` ${inner}` : ''}`,
  bar: named('bar'),
  threshold: (): Thing => 'threshold',
  /** The line about what is left out. */
  more: (): Thing => 'more',
  curve: named('curve'),
  /** A plot's single mark, or with `curve` one of that curve's dots. */
  point: (x: number, y: number, curve?: Id): Thing =>
    `${curve === undefined ? '' : `${thing.curve(curve)} `}point=${x},${y}`,
  lane: named('lane'),
  /** What happens in a lane at x. */
  event: (lane: Id, x: number): Thing => `${thing.lane(lane)} event=${x}`,
  row: named('row'),
  column: named('column'),
  cell: (row: Id, column: Id): Thing => `${thing.row(row)} ${thing.column(column)}`,
  marker: named('marker'),
  /** With the edge from its parent. */
  node: named('node'),
  /** By its id, or else its label. With the shapes that are part of it. */
  shape: named('shape'),
  /** By its number, from 0. */
  turn: named('turn'),
  axis: (axis: 'x' | 'y'): Thing => `axis=${axis}`,
  tick: (axis: 'x' | 'y', value: number): Thing => `axis=${axis} tick=${value}`,
  /** An entry of the legend, by its label. */
  key: named('key'),
  /** A part of a stack, by its id or number, or a thing in that part alone. */
  part(id: Id, inner?: Thing): Thing {
    const part = `part=${escaped(id)}`;
    if (!inner) return part;
    // A stack within a stack numbers its parts from 0 again, so they take the outer part's name too.
    return `${part} ${inner.startsWith('part=') ? inner.replace(/(^| )part=/g, (_, space) => `${space}${part}/`) : inner}`;
  },
};

/** A cell belongs to its row and to its column, an event to its lane, and all in a part to that part. */
export function belongsTo(inner: Thing, outer: Thing): boolean {
  const words = inner.split(' ');
  return outer
    .split(' ')
    .every((word) =>
      word.endsWith('=*') ? words.some((own) => own.startsWith(word.slice(0, -1))) : words.includes(word),
    );
}
