import { mindChangePlot, outputLanes, type Followed, type FollowedOnText } from '../../../kit/charts';
import { indexName } from '../../../kit/words';
import { placesOfAnomalies } from '../lib/anomalies';
import type { holeAdversary } from '../lib/hole/adversary';
import type { guessFirstValue } from '../lib/hole/learner';
import { holePicture } from '../lib/hole/picture';
import { programStrips } from '../lib/program-strips';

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
  const { source } = reading;
  const guesses = reading.outputs();
  reading.flagMindChanges();
  reading.run.show(
    {
      title: 'The function, and what program f(0) computes',
      caption: 'The guess never changes. A place at which it is wrong, or never answers, is an anomaly.',
      view(look) {
        const read = guesses.outputs.lengthAt(look.step);
        const first = read > 0 ? [guesses.indexAt(0)] : [];
        const programs = first.map((index) => ({
          id: 'first value',
          name: `program ${indexName(index)}`,
          index,
        }));
        return programStrips(look, source, read, placesOfAnomalies(look, source, guesses), programs, 6);
      },
    },
    {
      title: 'Guesses against time',
      caption: 'One index, from the first value on.',
      view: outputLanes(guesses),
    },
  );
}
