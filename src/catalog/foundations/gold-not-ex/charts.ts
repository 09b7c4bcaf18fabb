import { forkPicture, mindChangePlot, type Followed } from '../../../kit/charts';
import { pauses, upTo } from '../../../kit/mathematics';
import { setName } from '../../../kit/words';
import { topOf, type adversary } from './adversary';

export function drawCharts(duel: Followed<typeof adversary>): void {
  const outputs = duel.outputs();
  duel.flag('begin', 'differs');
  duel.run.show(
    {
      title: 'Two ways to go on',
      caption: 'A guess that never changes would have to be right for both.',
      view: forkPicture(duel, (stem) => {
        const top = topOf(stem);
        return [
          [`a text for ${segmentName(top)}`, pauses],
          ['a text for ℕ', (i) => top + 1 + i],
        ];
      }),
    },
    {
      title: 'Changes of mind',
      caption: 'A learner that settles must stop this line from rising.',
      view: mindChangePlot(outputs),
    },
  );
}

const segmentName = (top: number) => (top < 3 ? setName(upTo(top + 1)) : `{0, …, ${top}}`);
