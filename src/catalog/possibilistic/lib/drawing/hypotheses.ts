import { Channel, Variable } from '../../../../kit/charts';
import type { Chart, KeyEntry, Look, Run, View } from '../../../../kit/charts';
import { decimal, type Degree } from '../degrees';
import { pairsOf, type HornClause, type Layers } from '../horn';
import type { Signature, Target } from '../target';
import { valuationsOf } from '../valuations';
import { band, degreeAxis, FLOOR, labelAt, LEFT, level, picture, RIGHT, type Shapes } from './degree-axis';

const MOST_BARS = 24;
const MOST_NAMED = 7;
const NOTHING: Layers = [];

const KEY: KeyEntry[] = [
  { label: 'target', tone: 'grey', glyph: 'ghost' },
  { label: 'too low', tone: 'accent', glyph: 'frame' },
  { label: 'learnt', tone: 'good', glyph: 'frame' },
];

/** Equal columns for the first few clauses, each named at its foot if there is room. */
export function columnsFor<C extends HornClause>(signature: Signature, clauses: readonly C[]) {
  const shown = clauses.slice(0, MOST_BARS);
  const pitch = (RIGHT - LEFT) / Math.max(3, shown.length);
  const columns = shown.map((clause, i) => ({ clause, x: LEFT + (i + 0.18) * pitch, width: 0.64 * pitch }));
  const foot = (x: number, width: number, label: string, id: number): Shapes[number] => ({
    ...labelAt(label, 'ink', x, FLOOR + 8.5),
    id: `name ${id}`,
    within: [width, 15],
  });
  const many =
    shown.length < clauses.length ? `the first ${shown.length} of ${clauses.length}` : `the ${shown.length}`;
  const names: Shapes =
    shown.length <= MOST_NAMED
      ? columns.map(({ clause, x, width }, i) => foot(x + width / 2, pitch * 0.94, signature.text(clause), i))
      : [foot((LEFT + RIGHT) / 2, RIGHT - LEFT, `${many} clauses, in order`, 0)];
  return { columns, names };
}

/** The learner's possibilistic hypothesis over time. Exports hold its last state. */
export class Hypotheses extends Channel {
  private readonly history: Variable<{ layers: Layers; at?: Degree }>;

  constructor(
    run: Run,
    private readonly target: Target,
  ) {
    super(run, 'theory');
    this.history = new Variable(run);
  }

  /** A listener for any move that gives a hypothesis. `at` is the degree being worked on. */
  readonly show = ({ hypothesis }: { hypothesis: Layers }, at?: Degree): void =>
    this.history.set({ layers: hypothesis, at });

  layersAt(step = Infinity): Layers {
    return this.history.at(step)?.layers ?? NOTHING;
  }

  chart(): Chart {
    return {
      title: 'The target, and how much is learnt',
      caption: 'Each clause is a bar as high as its valuation. A cut is a level slice through the bars.',
      view: (look) => this.bars(look),
    };
  }

  records() {
    return pairsOf(this.layersAt()).map((pair) => ({
      clause: this.target.signature.text(pair),
      degree: decimal(pair.degree),
    }));
  }

  private bars(look: Look): View {
    const { layers = NOTHING, at } = this.history.at(look.step) ?? {};
    const { columns, names } = columnsFor(this.target.signature, this.target.pairs);
    const heights = columns.map(({ clause }) => this.target.val(clause));
    const val = look.observer.memo(this, layers, () => valuationsOf(layers));
    const shapes: Shapes = [
      ...degreeAxis(heights),
      ...columns.flatMap(({ clause, x, width }, i): Shapes => {
        const held = val(clause);
        const outline = { ...band(0, heights[i], 'grey', x, width), dashed: true };
        const ink = held === heights[i] ? 'good' : held < heights[i] ? 'accent' : 'bad';
        const learnt = { ...band(0, held, ink, x, width), fill: 'tint' as const, bold: true };
        return [...(held === heights[i] ? [] : [outline]), ...(held > 0 ? [learnt] : [])];
      }),
      ...(at === undefined ? [] : [{ ...level(at, 'warn'), bold: true }]),
      ...names,
    ];
    const rows = columns.map(({ clause }, i) => [
      this.target.signature.text(clause),
      decimal(heights[i]),
      decimal(val(clause)),
    ]);
    return picture(look, shapes, { head: ['clause', 'valuation in the target', 'learnt'], rows }, KEY);
  }
}
