// What the judge is told of a learner that serves quotas on a Friedberg numbering.
import type { Conjectures, Look } from '../../../../kit/charts';
import { afterEvent, afterOthers, type Assessment, type Wait } from '../../../../kit/verdicts';
import { grouped, hyp } from '../../../../kit/words';
import type { ProgramAtStage } from './numbering';

/** A row's own program replays the whole numbering, which is slow. So a follower is judged by the program that it copies. */
export const asFollower = (e: number, found: Assessment): Assessment => ({
  ...found,
  sure: false,
  words: `follows ${hyp(e)}, which ${found.words}`,
});

/** What the target's row is waiting for. `program` is the first for the target, once it takes part. */
export function followerWaits(
  look: Look,
  outputs: Conjectures,
  program: ProgramAtStage | undefined,
): Wait | undefined {
  if (!program) return { text: 'The numbering has not yet come to a program for the target.' };
  const { source, follower } = program;
  const quota = outputs.quotas.get(follower.index, look.step) ?? 0;
  const served = `The target’s row has a quota of ${grouped(quota)}, and others were served`;
  return (
    afterEvent(look, follower.born, `${hyp(source.e)} was given a new follower`) ??
    afterOthers(look, outputs, follower.index, served)
  );
}
