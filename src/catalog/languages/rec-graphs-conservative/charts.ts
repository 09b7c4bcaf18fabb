import { above, Bars, counts, Curves, History, outputLanes } from '../../../kit/charts';
import type { Followed, FollowedOnText, TreeView, Viewer } from '../../../kit/charts';
import type { Sequence } from '../../../kit/mathematics';
import { plural } from '../../../kit/words';
import { agreementGrid, type Followers } from '../lib/friedberg/charts';
import type { againstBC } from './bc-adversary';
import { score, type againstConfidence } from './confidence-adversary';
import type { GraphLearner } from './learner';

const DEPTH_SHOWN = 16;
/** So many last values of α are drawn. */
const ALPHA_SHOWN = 8;

export function drawLearner(
  moves: FollowedOnText<GraphLearner>,
  followers: Followers,
  asPrinted: boolean,
): void {
  const { run } = moves;
  const outputs = moves.outputs();
  if (asPrinted) moves.flagMindChanges();
  moves.on({
    output({ index, why }) {
      if (why === 'owed' && outputs.occurrences.count(index) === 1) run.flag();
    },
  });
  run.tape.label = 'pairs';
  run.tape.arity = 2;
  run.show(
    {
      title: 'Functions against the data',
      caption: 'Above, the values of each ψ, tinted while they match the data. Below, the outputs.',
      view: above(
        ['', agreementGrid(moves, 'graphs', { rows: 5, places: 14 }), 4],
        ['', (asPrinted ? outputLanes : counts)(outputs, { most: 5 }), 5],
      ),
    },
    {
      title: 'The numbering’s followers',
      caption: 'Only the first program for each function keeps one.',
      view: followers.tiles(4),
    },
  );
}

/** The last values of the path, with a cut branch wherever a prediction of 0 was refuted. */
function refutations(duel: Followed<typeof againstBC>): Viewer {
  const paths = duel.track({ present: ({ text }) => text });
  const refuted = new History<number, number>(duel.run);
  duel.on({ refute: ({ place, guess }) => refuted.set(place, guess) });
  return (look) => {
    const path = paths.at(look.step);
    const first = Math.max(0, (path?.length ?? 0) - DEPTH_SHOWN);
    const nodes: TreeView['nodes'] = [{ parent: -1, depth: 0, paint: { tone: 'ink' }, state: 'live' }];
    for (let x = first, parent = 0; path && x < path.length; x++, parent = nodes.length - 1) {
      const guess = refuted.get(x, look.step);
      const child = { parent, depth: x - first + 1 };
      if (guess !== undefined) nodes.push({ ...child, edge: '0', paint: look.paint(guess), state: 'cut' });
      nodes.push({ ...child, edge: String(path.at(x)), paint: { tone: 'ink' }, state: 'live', bold: true });
    }
    const key = [{ label: 'what M predicted', tone: 'bad', glyph: 'cross' } as const];
    return { kind: 'tree', axis: first > 0 ? `places past ${first}` : 'place', nodes, key };
  };
}

export function drawBCDuel(duel: Followed<typeof againstBC>): void {
  const { run } = duel;
  const mistakes = new Curves(run);
  mistakes.declare(0, { label: '', ink: 'bad', stroke: 'step' });
  mistakes.add(0, 0);
  duel.on({ refute: ({ errors }) => mistakes.add(0, errors) });
  duel.flag('refute');
  run.tape.label = 'values';
  run.show(
    {
      title: 'The function turns away from each prediction',
      caption: 'Zeros are offered until M predicts another.',
      view: refutations(duel),
    },
    {
      title: 'Refuted predictions',
      caption: 'If this levels off, M fails on a tail of zeros.',
      view: mistakes.view({ y: { label: 'errors' } }),
    },
    {
      title: 'What M says',
      caption: 'BC allows a new index at every stage.',
      view: outputLanes(duel.outputs(), { most: 3 }),
    },
  );
}

/** The two paths above the best α, with a ring wherever M returns to its guess. */
function twins(duel: Followed<typeof againstConfidence>): Viewer {
  const leaders = duel.track({ scored: ({ best }) => best });
  const answers = new Map<Sequence, number>();
  duel.on({ answer: ({ path, guess }) => answers.set(path, guess) });
  return (look) => {
    const nodes: TreeView['nodes'] = [{ parent: -1, depth: 0, paint: { tone: 'grey' }, state: 'live' }];
    const attempt = leaders.at(look.step);
    const first = Math.max(0, (attempt?.alpha.length ?? 0) - ALPHA_SHOWN);
    const places = new Map<Sequence, number>();
    for (const { path, returns } of attempt?.branches ?? []) {
      const depth = Math.min(path.length, attempt!.alpha.length + DEPTH_SHOWN);
      for (let length = first + 1, node = path.prefix(first); length <= depth; length++) {
        const parent = places.get(node) ?? 0;
        node = node.append(path.at(length - 1));
        if (places.has(node)) continue;
        const isReturn = length >= attempt!.alpha.length && answers.get(node) === attempt!.guess;
        places.set(node, nodes.length);
        nodes.push({
          parent,
          depth: length - first,
          edge: String(node.last),
          paint: look.paint(isReturn ? attempt!.guess : 'grey'),
          ring: isReturn,
          label: length === depth ? plural(returns, 'return') : node === attempt!.alpha ? 'α' : undefined,
          state: 'live',
        });
      }
    }
    const label = attempt ? `M says ${look.title(attempt.guess)}` : 'M returns';
    return {
      kind: 'tree',
      axis: first > 0 ? `places past ${first}` : 'place',
      nodes,
      key: [{ label, tone: 'ink', glyph: 'ring' }],
    };
  };
}

export function drawConfidenceDuel(duel: Followed<typeof againstConfidence>): void {
  const { run } = duel;
  const scores = new Bars(run);
  duel.flagChanges({ steer: ({ alpha }) => alpha });
  duel.on({
    scored({ attempts, best }) {
      for (const [k, attempt] of attempts.entries())
        if (attempt.rose === run.stage || !scores.bars.get(k))
          scores.set(k, {
            label: `α = ${attempt.alpha.name('')}`,
            ink: attempt.guess,
            value: score(attempt),
          });
      if (score(best) > 0) run.featured.add(best.guess);
      if (best.rose === run.stage) run.flag();
    },
  });
  run.tape.label = 'above α0';
  run.show(
    {
      title: 'One guess, steered back to on two functions',
      caption: 'The paths part after α. Their first values are drawn.',
      view: twins(duel),
    },
    {
      title: 'The candidates for α',
      caption: 'Each is scored by the branch with fewer returns.',
      view: scores.view({ axis: 'returns', reach: 5 }),
    },
  );
}
