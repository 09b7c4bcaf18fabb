import type { Followed, Look } from '../../../kit/charts';
import { PeriodicSequence } from '../../../kit/mathematics';
import { foreseen, Progress, tooEarly, type Result } from '../../../kit/verdicts';
import { grouped, hyp, plural, tex } from '../../../kit/words';
import { programsFollowed, type construction } from './construction';

/** Whether n(e) describes itself. The level of `progress` is the last place at which n(e) is defined. */
function selfDescription(look: Look, e: number, progress: Progress): Result {
  if (look.observer.exact(e) instanceof PeriodicSequence)
    return { status: 'exact', text: `${hyp(e)} is given by its values, and so is total.` };
  const { course, level, tip, since } = progress.standing(look.step);
  // Place 0 of the image is free, so its place 1 waits for two values.
  const gap = (tip === 0 ? [0, 1] : [tip + 1]).find((x) => foreseen(look, e, x) === null);
  if (gap !== undefined)
    return { status: 'refuted', text: tex`$\varphi_{${e}}(${gap})$ is undefined, so the image is finite.` };
  if (course === 'stuck' && tip === level)
    return {
      status: 'searching',
      course,
      text: `It has waited at place $${tip + 1}$ since stage ${grouped(since)}. That may be a gap or a delay.`,
    };
  const reach = `It has ${plural(tip + 1, 'value')}`;
  return course === 'rising'
    ? { status: 'provisional', course, text: `${reach} and keeps growing. If that goes on, it does.` }
    : tooEarly(`${reach} so far.`, look);
}

export function giveVerdicts(moves: Followed<typeof construction>): void {
  const { run } = moves;
  const progress = programsFollowed(run.machine).map(() => new Progress(run));
  moves.on({ follow: ({ e, x }) => progress[e].reach(x) });
  for (const e of progress.keys())
    run.watch((look) => ({ title: `n(${e}) describes itself`, ...selfDescription(look, e, progress[e]) }));
}
