// The charts that the three votes on coins have in common.
import { above, outputLanes, RESOLUTION } from '../../../../kit/charts';
import type { Chart, FollowedOnText, Look, Point } from '../../../../kit/charts';
import { OPPONENT } from '../../../../kit/mathematics';
import { CHOSEN, type CoinVote } from './coin-vote';
import { voteTree } from './tree';

const CURVES = 6;

export type FollowedVote = FollowedOnText<CoinVote['round']>;

export const treeChart = (moves: FollowedVote, inkOf?: (index: number) => number): Chart => ({
  title: 'The strings and their votes',
  caption: 'Width is mass, and colour is V’s guess. A merged box shows its number of ones.',
  view: voteTree(moves, inkOf),
});

/** V's heaviest guess above the measure chosen, with that many lanes for each. */
export const leaderChart = (
  moves: FollowedVote,
  caption: string,
  leaders: number,
  choices: number,
): Chart => ({
  title: 'Leader and incumbent',
  caption,
  view: above(
    ['V’s heaviest guess', outputLanes(moves.outputs(OPPONENT), { most: leaders }), leaders + 2],
    ['Incumbent, whose real is output', outputLanes(moves.outputs(CHOSEN), { most: choices }), choices + 2],
  ),
});

/** The weights of the heaviest few indices, round by round, and the frame of a plot for them. */
export function weightCurves(moves: FollowedVote) {
  const history: Map<number, number>[] = [];
  /** The greatest weight of each index, with later rounds counting for more. */
  let peaks = new Map<number, number>();
  const shown = moves.track({
    weights({ shares }) {
      history.push(shares);
      for (const [e, part] of shares) peaks.set(e, Math.max(peaks.get(e) ?? 0, part * history.length));
      peaks = new Map([...peaks].sort((a, b) => b[1] - a[1]).slice(0, CURVES));
      return { rounds: history.length, drawn: [...peaks.keys()].sort((a, b) => a - b) };
    },
  });
  return (look: Look) => {
    const { rounds = 0, drawn = [] } = shown.at(look.step) ?? {};
    const stride = Math.ceil(rounds / RESOLUTION);
    /** The rounds from `first` to `last`, both shown. In a long run a point has the range of the stretch that it ends. */
    function pointsOf(e: number, first = 1, last = rounds): Point[] {
      const points: Point[] = [];
      let [low, high] = [Infinity, -Infinity];
      for (let x = first; x <= last; x++) {
        const y = history[x - 1].get(e) ?? 0;
        [low, high] = [Math.min(low, y), Math.max(high, y)];
        if (x % stride !== 0 && x !== first && x !== last) continue;
        points.push({ x, y, low, high });
        [low, high] = [Infinity, -Infinity];
      }
      return points;
    }
    const label = stride > 1 ? `round, in stretches of ${stride}` : 'round';
    const x = { label, from: 1, to: Math.max(10, rounds) };
    return { frame: { kind: 'plot', x, y: { label: 'weight', from: 0, to: 1 } } as const, drawn, pointsOf };
  };
}
