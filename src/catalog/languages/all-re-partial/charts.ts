import { above, counts, type FollowedOnText } from '../../../kit/charts';
import { agreementGrid, type Followers } from '../lib/friedberg/charts';
import type { learner } from './learner';

export function drawCharts(
  moves: FollowedOnText<typeof learner>,
  followers: Followers,
  complement: boolean,
): void {
  const { run } = moves;
  moves.on({
    serve({ count, quota, idle }) {
      if (!idle && (count === 1 || (count === quota && quota < run.stage))) run.flag();
    },
  });
  run.show(
    {
      title: 'Agreement earns outputs',
      caption: `Above, each row ${complement ? 'read as its complement ' : ''}agrees with the data up to its red box, at n. Below, each count chases its quota.`,
      view: above(
        ['', agreementGrid(moves, 'sets', { rows: 6, places: 20 }), 4],
        ['', counts(moves.outputs(), { most: 6 }), 5],
      ),
    },
    {
      title: 'The numbering’s followers',
      caption: 'Only the first program for each set keeps a follower.',
      view: followers.tiles(4),
    },
  );
}
