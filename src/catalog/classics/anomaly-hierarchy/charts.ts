import { mindChangePlot, outputLanes, raster, type Followed, type FollowedOnText } from '../../../kit/charts';
import { upTo } from '../../../kit/mathematics';
import type { holeAdversary } from '../lib/hole/adversary';
import type { guessFirstValue } from '../lib/hole/learner';
import { holePicture } from '../lib/hole/picture';

export function drawDuel(duel: Followed<typeof holeAdversary>): void {
  duel.flag('begin', 'fill');
  duel.run.tape.label = 'σ';
  duel.run.show(
    {
      title: 'A program with a hole, and two ways to fill it',
      caption: 'The hole moves only when M changes its guess. If it stays, one guess must serve for both.',
      view: holePicture(duel),
    },
    {
      title: 'Changes of mind',
      caption: 'A learner that settles must stop this line from rising.',
      view: mindChangePlot(duel.outputs()),
    },
  );
}

export function drawLearner(reading: FollowedOnText<typeof guessFirstValue>): void {
  reading.flagMindChanges();
  reading.run.show(
    {
      title: 'The function, and what program f(0) computes',
      caption: 'The guess never changes. A place at which it is wrong, or never answers, is an anomaly.',
      view: raster(reading.outputs(), reading.source, { rows: 1, places: () => upTo(12) }),
    },
    {
      title: 'Guesses against time',
      caption: 'One index, from the first value on.',
      view: outputLanes(reading.outputs()),
    },
  );
}
