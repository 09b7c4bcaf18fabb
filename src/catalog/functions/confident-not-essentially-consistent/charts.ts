import { Lanes, outputLanes, timeline, Tree } from '../../../kit/charts';
import type { Chart, Choice, Conjectures, Followed, LanesView, Look } from '../../../kit/charts';
import type { Sequence } from '../../../kit/mathematics';
import type { Progress } from '../../../kit/verdicts';
import { subscript } from '../../../kit/words';
import type { adversary } from './adversary';
import { BRANCHES, TRUNKS, type ThreeLearners } from './learners';

function lanesOf(name: string, outputs: Conjectures, look: Look, choice: Choice): LanesView['lanes'] {
  const { lanes } = outputLanes(outputs, choice)(look) as LanesView;
  return lanes.map((lane) => ({ ...lane, label: `${name}: ${lane.label}` }));
}

function learnersChart(moves: Followed<ThreeLearners['read']>): Chart {
  const ofUnion = moves.outputs();
  const ofTrunks = moves.outputs(TRUNKS);
  const ofBranches = moves.outputs(BRANCHES);
  return {
    title: 'The learners of C₁, C₂ and their union',
    caption:
      'The confident learner of the union names the trunk when that grows, and else the latest branch.',
    view: (look) => ({
      kind: 'lanes',
      x: look.stages,
      lanes: [
        ...lanesOf('C₁', ofTrunks, look, { most: 1 }),
        ...lanesOf('C₂', ofBranches, look, { most: 1 }),
        ...lanesOf('union', ofUnion, look, { most: 2, pinned: ofTrunks.occurrences.keys }),
      ],
    }),
  };
}

export function drawLearners(moves: Followed<ThreeLearners['read']>): void {
  moves.flag('grown');
  moves.run.show(learnersChart(moves), {
    title: 'The confident learner’s guesses',
    caption: 'On any text, just one level line goes on.',
    view: timeline(moves.outputs()),
  });
}

function trunkAndBranches(duel: Followed<typeof adversary>): Tree {
  const tree = new Tree(duel.run);
  const trunk = duel.track({ start: (start) => start.trunk });
  /** The nodes at which the strings σₖ end, and those of the latest branch. */
  const rings: number[] = [];
  let nodes: number[] = [];
  let trunkLength = 0;

  function growTrunk(sigma: Sequence): void {
    const ink = trunk.at()!;
    for (const left of nodes) tree.restyle(left, { ink: 'grey' });
    nodes = [];
    let node = rings.at(-1) ?? 0;
    for (; trunkLength < sigma.length; trunkLength++)
      node = tree.add(node, String(sigma.at(trunkLength)), { ink });
    tree.restyle(node, { ink, label: `σ${subscript(rings.length)}` });
    rings.push(node);
    tree.highlight({ paths: [node], rings: rings.slice(-30) });
  }
  duel.on({
    start: ({ sigma }) => growTrunk(sigma),
    found: ({ input }) => growTrunk(input),
    branch({ k, text, rival, branch }) {
      if (nodes.length > 0) tree.restyle(nodes.at(-1)!, { ink: branch });
      const parent = nodes.at(-1) ?? rings.at(-1)!;
      if (rival !== undefined) tree.add(parent, String(rival), { ink: 'bad' });
      nodes.push(tree.add(parent, String(text.last), { ink: branch, label: `h(e, ${k})` }));
    },
  });
  return tree;
}

export function drawDuel(duel: Followed<typeof adversary>, progress: Progress): void {
  const { run } = duel;
  const tree = trunkAndBranches(duel);
  const events = new Lanes(run);
  events.declare('wrong', { label: 'wrong value', ink: 'warn' });
  events.declare('escape', { label: 'escape', ink: 'good' });
  events.declare('collision', { label: 'collision', ink: 'bad' });
  /** The last branch that was flagged when it began to look stuck. */
  let stuckBranch = -1;
  duel.flag('found');
  duel.on({
    branch: ({ rival }) => events.tick(rival === undefined ? 'escape' : 'collision'),
    found: () => events.tick('wrong', { glyph: 'cross' }),
    search({ k }) {
      if (k === stuckBranch || !progress.isStuck) return;
      stuckBranch = k;
      run.flag();
    },
  });
  run.show(
    {
      title: 'The trunk, with a branch at each of its strings',
      caption: 'The trunk grows when N is caught with a wrong value. Until then, the latest branch does.',
      view: tree.view({
        axis: 'length',
        key: [
          { label: 'trunk', tone: 'warn', glyph: 'line' },
          { label: 'end of a σₖ', tone: 'ink', glyph: 'ring' },
          { label: 'branch left behind', tone: 'grey', glyph: 'line' },
          { label: 'same guess as its sibling', tone: 'bad', glyph: 'dot' },
        ],
      }),
    },
    {
      title: 'How N is failing',
      caption: 'Wrong values grow the trunk. Escapes and collisions grow a branch.',
      view: events.view(),
    },
    learnersChart(duel),
  );
}
