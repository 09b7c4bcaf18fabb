import { above } from '../../../../kit/charts';
import type { Followed, Look, Paint, Shape, TreeView, Viewer } from '../../../../kit/charts';
import { upTo } from '../../../../kit/mathematics';
import { plural } from '../../../../kit/words';
import { percent } from '../mass';
import type { Bloc, newLevel } from './electorate';

/** Every branch is drawn down to this level. */
const WHOLE = 5;
const MERGED_ROWS = 3;
const NARROWEST = 0.02;
const KEYED = 6;

/** A stretch of a merged row. One that stands for different votes has no ink of its own. */
interface Box {
  ink: number | 'faint';
  share: number;
  label: string;
}

/** Joins each run of neighbours that `together` accepts, into a box without a label. */
function joined(boxes: Box[], together: (a: Box, b: Box) => boolean): Box[] {
  const runs: Box[] = [];
  boxes.forEach((box, i) => {
    if (i === 0 || !together(boxes[i - 1], box)) return runs.push(box);
    const { ink, share } = runs.pop()!;
    runs.push({ ink: ink === box.ink ? ink : 'faint', share: share + box.share, label: '' });
  });
  return runs;
}

const areNarrow = (a: Box, b: Box) => Math.max(a.share, b.share) < NARROWEST;

/** Boxes too narrow to see are joined: first those of one colour, and then any. No mass is lost. */
function visible(boxes: (Box & { ink: number })[]): Box[] {
  const byColour = boxes.toSorted((a, b) => a.ink - b.ink);
  return joined(
    joined(byColour, (a, b) => a.ink === b.ink && areNarrow(a, b)),
    areNarrow,
  );
}

function sampledLevels(depth: number): number[] {
  const spread = upTo(MERGED_ROWS).map((i) => WHOLE + Math.ceil(((depth - WHOLE) * (i + 1)) / MERGED_ROWS));
  return depth <= WHOLE ? [] : [...new Set(spread)];
}

function mergedRow(look: Look, level: number, boxes: Box[], y: number): Shape<Paint>[] {
  const shapes: Shape<Paint>[] = [
    { shape: 'label', x: 0, y: y + 0.42, label: String(level), anchor: 'start', ink: look.paint('grey') },
  ];
  const box = { shape: 'box', y, height: 0.84, fill: 'tint' } as const;
  let x = 5;
  for (const [i, { ink, share, label }] of boxes.entries()) {
    const width = 95 * share;
    if (width > 0.2)
      shapes.push({
        ...box,
        id: `${y} ${i}`,
        x,
        width,
        ink: look.paint(ink),
        label: share > 0.07 ? label : '',
      });
    x += width;
  }
  return shapes;
}

/**
 * The tree of a learner's votes, with widths by mass: whole near the root, and by merged states below.
 * `inkOf` gives the index whose colour a vote takes.
 */
export function voteTree(moves: Followed<typeof newLevel>, inkOf = (index: number) => index): Viewer {
  const rows: Box[][] = [];
  const deepest = moves.track({
    level({ wards, ...level }) {
      const boxes = visible(
        wards
          .toSorted((a, b) => (a.ones ?? 0) - (b.ones ?? 0))
          .map(({ index, share, ones }) => ({
            ink: inkOf(index),
            share,
            label: String(ones ?? percent(share)),
          })),
      );
      for (const { ink, share } of boxes)
        if (ink !== 'faint' && share > NARROWEST) moves.run.featured.add(ink);
      rows.push(boxes);
      return { ...level, depth: rows.length };
    },
  });

  return (look) => {
    const { root, depth = 0, states = 0, bias = 0.5 } = deepest.at(look.step) ?? {};
    const nodes: TreeView['nodes'] = [
      { parent: -1, depth: 0, paint: look.paint('faint'), state: 'live', mass: 1, edge: 'ε' },
    ];
    function addBelow(bloc: Bloc, parent: number, massAbove: number) {
      if (bloc.level >= Math.min(depth, WHOLE)) return;
      for (const [bit, child] of bloc.children.entries()) {
        const mass = massAbove * (bit ? bias : 1 - bias);
        const paint = look.paint(inkOf(child.index));
        nodes.push({ parent, depth: child.level, paint, state: 'live', mass, edge: String(bit) });
        addBelow(child, nodes.length - 1, mass);
      }
    }
    if (root) addBelow(root, 0, 1);
    const whole: Viewer = () => ({ kind: 'tree', axis: 'level', nodes });

    const levels = sampledLevels(depth);
    const votes = [...levels.toReversed(), ...[5, 4, 3, 2, 1].filter((level) => level <= depth)].flatMap(
      (level) => rows[level - 1].flatMap(({ ink }) => (ink === 'faint' ? [] : [ink])),
    );
    const key = [...new Set(votes)]
      .slice(0, KEYED)
      .sort((a, b) => a - b)
      .map((index) => ({ label: look.title(index), tone: look.mention(index).tone, glyph: 'box' as const }));
    if (depth <= WHOLE) return { ...whole(look), key };

    const shapes = levels.flatMap((level, y) => mergedRow(look, level, rows[level - 1], y));
    const merged: Viewer = () => ({ kind: 'diagram', width: 100, height: MERGED_ROWS, shapes });
    const title = `Level ${depth}, merged into ${plural(states, 'state')}`;
    return { ...above(['', whole, 1.1], [title, merged])(look), key };
  };
}
