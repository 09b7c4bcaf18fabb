import { raster, type Followed, type FollowedOnText } from '../../../kit/charts';
import { upTo } from '../../../kit/mathematics';
import { escapeCharts } from '../lib/collisions/charts';
import { tapesView } from '../lib/collisions/tapes-view';
import type { adversary, learner } from './construction';

export function drawDuel(duel: Followed<typeof adversary>): void {
  const { scenes, tries, heights } = escapeCharts(duel);
  duel.run.show(
    {
      ...heights,
      title: 'Two learners on the adversary’s function',
      caption:
        'Our learner stays at f(0). A learner that fits every input is driven above the bound for ever.',
    },
    {
      title: 'The text, and where it forks',
      caption: 'At a collision one guess has to serve two values.',
      view: tapesView(scenes, { names: ['text', 'twin'], most: 8 }),
    },
    tries,
  );
}

export function drawLearner(reading: FollowedOnText<typeof learner>): void {
  const { run, source } = reading;
  reading.flagMindChanges();
  run.show({
    title: 'The guess f(0) against the data',
    caption: 'The blue columns have been read by now. A consistent guess is right on all the data before it.',
    view: raster(reading.outputs(), source, {
      rows: 6,
      places: () => upTo(14),
      marked: (x, look) => x < run.tape.lengthAt(look.step),
    }),
  });
}
