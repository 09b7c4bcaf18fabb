// What the judge is told of a learner that serves quotas on a Friedberg numbering.
import type { Conjectures, Look } from '../../../kit/charts';
import { afterEvent, afterOthers, type Assessment, type Wait } from '../../../kit/verdicts';
import { grouped, hyp } from '../../../kit/words';
import type { Lane } from '../friedberg-numbering/numbering';

/** A row's own program replays the whole numbering, which is slow. So a follower is judged by the program that it copies. */
export const asFollower = (e: number, found: Assessment): Assessment => ({
  ...found,
  sure: false,
  words: `follows ${hyp(e)}, which ${found.words}`,
});

/** What the target's row is waiting for. `lane` is that of the target's first program, once it takes part. */
export function followerWaits(look: Look, outputs: Conjectures, lane: Lane | undefined): Wait | undefined {
  if (!lane) return { text: 'The numbering has not yet come to a program for the target.' };
  const { source, follower } = lane;
  const quota = outputs.quotas.get(follower.index, look.step) ?? 0;
  return (
    afterEvent(look, follower.born, `${hyp(source.e)} was given a new follower`) ??
    afterOthers(
      look,
      outputs,
      follower.index,
      `The target’s row has a quota of ${grouped(quota)}, and others were served`,
    )
  );
}
