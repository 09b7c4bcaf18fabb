import { above, Curves, outputLanes } from '../../../../kit/charts';
import type { Chart, Followed, Look, View, Viewer } from '../../../../kit/charts';
import { OPPONENT } from '../../../../kit/mathematics';
import type { SearchState } from '../overhang/search';
import type { trapAdversary } from './adversary';

/**
 * What both duels show. `search` is a view made by `drawSearch`, and `clocks` draws the bound d and the length of the
 * data against the stage at which e halts.
 */
export function drawTrap(
  duel: Followed<typeof trapAdversary>,
  drawSearch: (look: Look, e: number, state: SearchState | undefined) => View,
) {
  const { run } = duel;
  const outputs: Chart = {
    title: 'What the two learners say',
    caption: 'M′ is the opponent. M is the Ex learner, on the same text.',
    view: above(
      ['M′', outputLanes(duel.outputs(OPPONENT), { most: 2 })],
      ['M', outputLanes(duel.outputs(), { most: 2 })],
    ),
  };
  const clocks = new Curves(run);
  duel.on({
    start({ e }) {
      clocks.declare('length', { label: 'data read', ink: 'grey', stroke: 'step' });
      clocks.declare('bound', { label: 'bound d', ink: 'accent', stroke: 'step' });
      run.featured.add(e);
    },
    halt({ guess, halts }) {
      clocks.declare('halts', { label: 'e halts', ink: 'bad', stroke: 'dashed' });
      clocks.add('halts', halts, 0);
      run.featured.add(guess);
    },
    explain({ length, d }) {
      clocks.add('length', length);
      clocks.add('bound', d);
    },
  });
  duel.flag('halt');
  duel.flagMindChanges();
  const fixedPoint = duel.track({ start: ({ e }) => e });
  const states = duel.track({ searched: (state) => state });
  const search: Viewer = (look) => drawSearch(look, fixedPoint.at() ?? 0, states.at(look.step));
  return { search, outputs, clocks: clocks.view({ y: { label: 'stages of K' } }) };
}
