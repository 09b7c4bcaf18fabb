import { Curves, raster, type Followed, type FollowedOnText } from '../../../kit/charts';
import { upTo } from '../../../kit/mathematics';
import { escapeCharts } from '../lib/collisions/charts';
import { forkView } from '../lib/collisions/fork-view';
import { givenChart } from '../lib/iterative-view';
import type { adversary, learner } from './construction';

export function drawLearner(reading: FollowedOnText<typeof learner>): void {
  const { run, source } = reading;
  const outputs = reading.outputs();
  const curves = new Curves(run);
  curves.declare('values', { label: 'f(x)', ink: 'grey', stroke: 'dots' });
  curves.declare('guess', { label: 'guess', ink: 'accent', stroke: 'step' });
  reading.on({
    learn({ datum, guess }) {
      curves.add('values', datum);
      curves.add('guess', guess);
    },
  });
  reading.flagMindChanges();
  run.show(
    {
      title: 'The values, and the staircase under them',
      caption: 'The guess falls whenever a value lands below it, and it cannot fall for ever.',
      view: curves.view({ y: { label: 'value' } }),
    },
    givenChart(run, outputs),
    {
      title: 'The guesses against the target',
      caption: 'The latest five. Until the least value comes, a guess may name any program.',
      view: raster(outputs, source, { rows: 5, places: () => upTo(6) }),
    },
  );
}

export function drawDuel(duel: Followed<typeof adversary>): void {
  const { scenes, heights } = escapeCharts(duel);
  duel.run.show(
    {
      ...heights,
      title: 'N, with the whole text, against a learner with one number',
      caption: 'Our iterative learner stays at i while N escapes, and falls to a when the tail begins.',
    },
    givenChart(duel.run, duel.outputs()),
    {
      title: 'The text',
      caption: 'It forks where two values share a guess.',
      view: forkView(scenes),
    },
  );
}
