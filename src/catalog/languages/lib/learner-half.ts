// For a duel whose theorem also has a learner: that learner, on the user's text for a set.
import { outputLanes, raster, type FollowingText } from '../../../kit/charts';
import { halfParameter } from '../../../kit/entry';

export const half = (learner: string) =>
  halfParameter('The adversary builds a text against your learner.', `${learner} reads your text.`);

/** `places` are the numbers at which the guesses are drawn. */
export function drawLearner(reading: FollowingText, places?: number[]): void {
  const { run, source } = reading;
  const outputs = reading.outputs();
  reading.flagMindChanges();
  run.show(
    {
      title: 'The latest guesses against the target',
      caption: 'Each row is one guess, and time runs down.',
      view: raster(outputs, source, { rows: 8, arity: run.tape.arity, places: places && (() => places) }),
    },
    { title: 'Guesses against time', caption: 'One lane for each index.', view: outputLanes(outputs) },
  );
}
