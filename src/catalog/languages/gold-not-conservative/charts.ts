import { above, outputLanes, Tree, type Followed, type Viewer } from '../../../kit/charts';
import { overhangs } from '../lib/overhang/charts';
import { PAUSES_SHOWN, type adversary } from './adversary';

/** The text 0, 1, 2, …, and the branch of pauses that leaves it at the overhang. */
function forkedText(duel: Followed<typeof adversary>): Tree {
  const tree = new Tree(duel.run);
  const nodes: number[] = [];
  let fork = 0;
  let tip = 0;
  duel.on({
    feed({ d, guess }) {
      tip = tree.add(tip, String(d), { ink: guess });
      nodes.push(tip);
    },
    caught({ n, overhanging }) {
      duel.run.featured.add(overhanging);
      tree.add(tip, String(nodes.length), { ink: 'grey', label: 'on to ℕ' });
      fork = nodes[n];
      tip = fork;
      tree.highlight({ rings: [fork] });
    },
    pause({ pauses, guess }) {
      tip = tree.add(tip, '#', { ink: guess, label: pauses === PAUSES_SHOWN ? 'a finite set' : undefined });
      tree.highlight({ paths: [tip], rings: [fork] });
    },
  });
  return tree;
}

export function drawCharts(duel: Followed<typeof adversary>): void {
  const outputs = duel.outputs();
  const states = duel.track({ searched: (state) => state });
  const conjectures: Viewer = (look) => overhangs(look, states.at(look.step), 0, 6);
  duel.flagChanges({ feed: ({ guess }) => guess });
  duel.flag('caught');
  duel.run.show(
    {
      title: 'A conjecture overhangs, and the text forks',
      caption: 'Each row is the conjecture on one more datum. Only the place just past the data matters.',
      view: above(['', conjectures, 3], ['', forkedText(duel).view({ axis: 'data' }), 2]),
    },
    {
      title: 'What the learner has said',
      caption: 'One output is enough to break conservativeness.',
      view: outputLanes(outputs, { most: 6 }),
    },
  );
}
