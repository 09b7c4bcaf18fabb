import { Curves, grid, raster, timeline, Tree } from '../../../kit/charts';
import type { Followed, FollowedOnText, GridCell, KeyEntry, Viewer } from '../../../kit/charts';
import { upTo } from '../../../kit/mathematics';
import type { Progress } from '../../../kit/verdicts';
import { hyp, plural } from '../../../kit/words';
import type { adversary, Branch } from './adversary';
import { onlyPath, type learner } from './learner';

const [ROWS, COLUMNS] = [6, 10];

/** The BC learner's conjectures on the first prefixes of the first twin, evaluated against W_e. */
function predictions(duel: Followed<typeof adversary>): Viewer {
  const fixedPoint = duel.track({ start: ({ e }) => e });
  const paths = duel.track({ list: ({ twins }) => twins[0].input });
  return (look) => {
    const { observer } = look;
    const [e, path] = [fixedPoint.at(look.step)!, paths.at(look.step)];
    const rows = upTo(path ? Math.min(ROWS, path.length - e) : 0).map((read) => {
      const index = observer.machine.claim(onlyPath(e, path!.prefix(e + 1 + read)));
      const cells = upTo(COLUMNS).map((x): GridCell => {
        const value = observer.value(index, e + 1 + x);
        const text = String(value ?? '?');
        return x < read ? [text, 'grey', 'tint'] : [text, value === undefined ? 'warn' : 'good'];
      });
      return { label: `${plural(read, 'bit')} read`, cells };
    });
    const key: KeyEntry[] = [
      { label: 'copied', tone: 'faint', glyph: 'box' },
      { label: 'forced by the tree', tone: 'good', glyph: 'dot' },
      { label: '? still waiting', tone: 'warn' },
    ];
    return grid(look, { columns: upTo(COLUMNS), rows, key });
  };
}

const ancestor = (leaf: Branch, depth: number): Branch =>
  leaf.bits.length > depth ? ancestor(leaf.parent!, depth) : leaf;

function prunedTree(duel: Followed<typeof adversary>): Tree {
  const { run } = duel;
  const [tree, nodes] = [new Tree(run), new Map<Branch, number>()];
  const nodeOf = (branch: Branch) => nodes.get(branch) ?? 0;
  duel.on({
    sprout({ children }) {
      for (const child of children) {
        const { parent, bits, guess } = child;
        if (run.featured.size < 8) run.featured.add(guess);
        if (parent!.parent && bits.endsWith('0')) tree.restyle(nodeOf(parent!), { ink: parent!.guess });
        nodes.set(child, tree.add(nodeOf(parent!), bits.at(-1)!, { ink: guess, label: hyp(guess) }));
      }
      tree.highlight({});
    },
    prune({ leaf, fork, cut }) {
      for (const branch of cut) tree.cut(nodeOf(branch));
      tree.highlight({ rings: [nodeOf(ancestor(leaf, fork))] });
    },
    list: ({ twins, fork }) =>
      tree.highlight({ paths: twins.map(nodeOf), rings: [nodeOf(ancestor(twins[0], fork))] }),
  });
  return tree;
}

export function drawDuel(duel: Followed<typeof adversary>, progress: Progress): void {
  const { run } = duel;
  const widths = new Curves(run);
  widths.declare(0, { label: '', ink: 'accent', stroke: 'step' });
  widths.add(0, 1);
  duel.on({ list: ({ frontier }) => widths.add(0, frontier.leaves.length) });
  duel.flagFirst('prune');
  duel.flagChanges({ list: ({ frontier }) => `${frontier.leaves.length} ${progress.isStuck}` });
  run.tape.label = 'first twin';
  run.show(
    {
      title: 'The tree, coloured by the learner’s guess',
      caption:
        'A leaf with guess d may keep d + 1 forks. The two paths through the deepest fork are highlighted.',
      view: prunedTree(duel).view({
        key: [
          { label: 'twin paths', tone: 'warn', glyph: 'line' },
          { label: 'fork in question', tone: 'ink', glyph: 'ring' },
          { label: 'cut in this stage', tone: 'bad', glyph: 'cross' },
        ],
      }),
    },
    {
      title: 'Live leaves against time',
      caption: 'Whenever a small guess returns on a path, the tree around it is cut back.',
      view: widths.view({ y: { label: 'leaves' } }),
    },
    {
      title: 'The BC learner on the first twin',
      caption:
        'Each row is a conjecture, run briefly against the cuts listed so far. Past the last fork it can predict every bit.',
      view: predictions(duel),
    },
  );
}

export function drawLearner(reading: FollowedOnText<typeof learner>): void {
  reading.flagMindChanges();
  reading.run.show(
    {
      title: 'The BC learner against the target',
      caption:
        'A guess is silent at a fork that the data have not passed. Past the last fork it gives every bit.',
      view: raster(reading.outputs(), reading.source),
    },
    {
      title: 'Its indices',
      caption: 'After the opening no index comes twice, so this learner is not confident.',
      view: timeline(reading.outputs()),
    },
  );
}
