// What moves from one step's picture to the next. The style sheet has a keyframe for each kind of move.
import type { Mark, Scene, XY } from './marks';

/** Where a mark comes from. It always ends as its scene has it, so a browser that cannot move it shows it there. */
export type Move =
  | { kind: 'appears' | 'pops' | 'falls' }
  | { kind: 'shifts'; by: XY }
  | { kind: 'grows'; from: { x: number; y: number; width: number; height: number } }
  | { kind: 'bends' | 'sprouts'; from: XY[][] };

export interface Motion {
  /** By the id of the mark. */
  moves: Map<string, Move>;
  /** Marks of the step before, which are drawn once more to be seen going. */
  fallen: Mark[];
}

/** With more, nothing stands out, and frames would be late. */
export const MOST_MOVES = 400;
const MOST_POINTS = 600;

const isNode = ({ of }: Mark) => /(^| )node=/.test(of);
const isNear = ([x, y]: XY, [u, v]: XY) => Math.abs(x - u) < 0.3 && Math.abs(y - v) < 0.3;
const minus = ([x, y]: XY, [u, v]: XY): XY => [x - u, y - v];

const linesOf = (mark: Mark): XY[][] =>
  mark.kind === 'path' ? mark.lines : mark.kind === 'dots' ? [mark.centres] : [[[mark.x, mark.y]]];

/** The points of both in pairs, if they have as many lines, each with as many points. */
function paired(old: XY[][], now: XY[][]): [XY, XY][] | undefined {
  if (old.length !== now.length || old.some((line, i) => line.length !== now[i].length)) return undefined;
  return now.flatMap((line, i) => line.map((point, j): [XY, XY] => [old[i][j], point]));
}

function changeOf(old: Mark, mark: Mark): Move | undefined {
  if (old.kind !== mark.kind) return { kind: 'pops' };
  if (
    old.kind === 'rect' &&
    mark.kind === 'rect' &&
    !isNear([old.width, old.height], [mark.width, mark.height])
  )
    return { kind: 'grows', from: old };
  const [from, to] = [linesOf(old), linesOf(mark)];
  if (to.flat().length > MOST_POINTS) return undefined;
  const offsets = paired(from, to)?.map(([before, after]) => minus(before, after));
  if (offsets?.every((offset) => isNear(offset, offsets[0])))
    return offsets.length === 0 || isNear(offsets[0], [0, 0])
      ? undefined
      : { kind: 'shifts', by: offsets[0] };
  if (mark.kind !== 'path') return undefined;
  if (offsets) return { kind: 'bends', from };
  // A curve that has become longer is drawn on from where it ended.
  if (!mark.fill && from.length === 1 && to.length === 1 && from[0].length < to[0].length)
    return { kind: 'bends', from: [to[0].map((_, i) => from[0][i] ?? from[0].at(-1))] };
  return undefined;
}

/** Where each point of a tree's nodes and edges was a step ago. */
function treeOrigins(marks: Mark[], olds: Map<string, Mark>): Map<string, XY> {
  const origins = new Map<string, XY>();
  for (const mark of marks) {
    const old = olds.get(mark.id);
    if (old && mark.kind !== 'text' && isNode(mark))
      for (const [before, after] of paired(linesOf(old), linesOf(mark)) ?? [])
        origins.set(String(after), before);
  }
  return origins;
}

function entranceOf(mark: Mark, origins: Map<string, XY>): Move {
  if (mark.kind === 'rect' && /(^| )bar=/.test(mark.of))
    return { kind: 'grows', from: { ...mark, width: 0 } };
  if (mark.kind === 'path' && isNode(mark) && mark.id.endsWith(' edge')) {
    const [parent] = mark.lines[0];
    return { kind: 'sprouts', from: [mark.lines[0].map(() => origins.get(String(parent)) ?? parent)] };
  }
  const isGlyph = /(^| )(point|event|node)=/.test(mark.of) && (mark.kind === 'dots' || mark.kind === 'path');
  return { kind: isGlyph ? 'pops' : 'appears' };
}

/** A tree's highlight and stubs are one mark each, whose lines hold on to the nodes that they start at. */
function following(mark: Mark, origins: Map<string, XY>): Move | undefined {
  const lines = linesOf(mark);
  const from = lines.map((line) => {
    const lag = minus(line[0], origins.get(String(line[0])) ?? line[0]);
    // The highlight sprouts with a new edge, while a stub keeps its length.
    const isStub = mark.id.endsWith(' stubs');
    return line.map((point) => origins.get(String(point)) ?? minus(isStub ? point : line[0], lag));
  });
  return paired(from, lines)!.every((pair) => isNear(...pair)) ? undefined : { kind: 'bends', from };
}

/** Undefined if nothing changes, or too much. */
export function motionBetween(before: Scene, after: Scene): Motion | undefined {
  const olds = new Map(before.marks.map((mark) => [mark.id, mark]));
  const origins = treeOrigins(after.marks, olds);
  const moves = new Map<string, Move>();
  // A large tree has no marks for single nodes. Growing into one, or out of it, is neither sprouting nor falling.
  const [hadNodes, hasNodes] = [before, after].map(({ marks }) =>
    marks.some((mark) => isNode(mark) && mark.kind !== 'text'),
  );
  for (const mark of after.marks) {
    const [old, isShared] = [olds.get(mark.id), /(^| )tree$/.test(mark.of)];
    if ((isShared || isNode(mark)) && !(hadNodes && hasNodes)) continue;
    const move = !old ? entranceOf(mark, origins) : isShared ? following(mark, origins) : changeOf(old, mark);
    if (move) moves.set(mark.id, move);
    if (moves.size > MOST_MOVES) return undefined;
  }
  const things = new Set(after.marks.map(({ of }) => of));
  const fallen = hasNodes ? before.marks.filter((mark) => isNode(mark) && !things.has(mark.of)) : [];
  for (const { id } of fallen) moves.set(id, { kind: 'falls' });
  return moves.size > 0 && moves.size <= MOST_MOVES ? { moves, fallen } : undefined;
}
