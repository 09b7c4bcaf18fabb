import { above, Variable } from '../../../../kit/charts';
import type { Look, Paint, Run, Shape, TreeView, Viewer } from '../../../../kit/charts';
import { upTo } from '../../../../kit/mathematics';
import { plural } from '../../../../kit/words';
import type { Bloc } from './electorate';

/** Every branch is drawn down to this level. */
const WHOLE = 5;
const MERGED_ROWS = 3;
const NARROWEST = 0.02;
const KEYED = 6;

/** Some merged branches: their vote, their share of the mass, and what they have in common. */
interface Ward {
  index: number;
  share: number;
  label: string;
}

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

/** The tree of a learner's votes, with widths by mass: whole near the root, and by merged states below. */
export class VoteTree {
  private readonly rows: { states: number; boxes: Box[] }[] = [];
  private readonly shown: Variable<{ depth: number; bias: number }>;

  /** `inkOf` gives the index whose colour a vote takes. */
  constructor(
    private readonly run: Run,
    private readonly root: Bloc,
    private readonly inkOf: (index: number) => number = (index) => index,
  ) {
    this.shown = new Variable(run);
  }

  /** Adds the next level. `bias` is the chance of a 1 where the tree branches. */
  add(states: number, wards: Ward[], bias: number): void {
    const boxes = visible(wards.map(({ index, ...ward }) => ({ ...ward, ink: this.inkOf(index) })));
    for (const { ink, share } of boxes) if (ink !== 'faint' && share > NARROWEST) this.run.featured.add(ink);
    this.shown.set({ depth: this.rows.push({ states, boxes }), bias });
  }

  readonly view: Viewer = (look) => {
    const { depth = 0, bias = 0.5 } = this.shown.at(look.step) ?? {};
    const whole: Viewer = () => ({ kind: 'tree', axis: 'level', nodes: this.nodes(look, depth, bias) });
    const levels = this.sampled(depth);
    const merged: Viewer = () => ({
      kind: 'diagram',
      width: 100,
      height: MERGED_ROWS,
      shapes: levels.flatMap((level, row) => this.row(look, level, row)),
    });
    const votes = [...levels.toReversed(), ...[5, 4, 3, 2, 1].filter((level) => level <= depth)].flatMap(
      (level) => this.rows[level - 1].boxes.flatMap(({ ink }) => (ink === 'faint' ? [] : [ink])),
    );
    const key = [...new Set(votes)]
      .slice(0, KEYED)
      .sort((a, b) => a - b)
      .map((index) => ({ label: look.title(index), tone: look.mention(index).tone, glyph: 'box' as const }));
    if (depth <= WHOLE) return { ...whole(look), key };
    const title = `Level ${depth}, merged into ${plural(this.rows[depth - 1].states, 'state')}`;
    return { ...above(['', whole, 1.1], [title, merged])(look), key };
  };

  private sampled(depth: number): number[] {
    const spread = upTo(MERGED_ROWS).map((i) => WHOLE + Math.ceil(((depth - WHOLE) * (i + 1)) / MERGED_ROWS));
    return depth <= WHOLE ? [] : [...new Set(spread)];
  }

  private nodes(look: Look, depth: number, bias: number): TreeView['nodes'] {
    const nodes: TreeView['nodes'] = [];
    const visit = (bloc: Bloc, parent: number, mass: number) => {
      const { level, index } = bloc;
      const paint = look.paint(level === 0 ? 'faint' : this.inkOf(index));
      const node = nodes.push({ parent, depth: level, paint, state: 'live', mass, edge: 'ε' }) - 1;
      if (level >= Math.min(depth, WHOLE)) return;
      bloc.children.forEach((child, bit) => {
        const at = nodes.length;
        visit(child, node, mass * (bit ? bias : 1 - bias));
        nodes[at].edge = String(bit);
      });
    };
    visit(this.root, -1, 1);
    return nodes;
  }

  private row(look: Look, level: number, y: number): Shape<Paint>[] {
    const shapes: Shape<Paint>[] = [
      { shape: 'label', x: 0, y: y + 0.42, label: String(level), anchor: 'start', ink: look.paint('grey') },
    ];
    let x = 5;
    for (const { ink, share, label } of this.rows[level - 1].boxes) {
      const width = 95 * share;
      if (width > 0.2)
        shapes.push({
          shape: 'box',
          x,
          y,
          width,
          height: 0.84,
          ink: look.paint(ink),
          fill: 'tint',
          label: share > 0.07 ? label : '',
        });
      x += width;
    }
    return shapes;
  }
}
