import { mindChangeCount, type FollowedOnText, type Look } from '../../../kit/charts';
import { BC, EX_STAR, waitFor, type Wait } from '../../../kit/verdicts';
import { grouped } from '../../../kit/words';
import { anomaliesOf } from '../lib/anomalies';
import { ROUGH, type learner } from './learner';

export function judgeSplicing(moves: FollowedOnText<typeof learner>): void {
  const { run, source } = moves;
  const rough = moves.outputs(ROUGH);
  const [premise] = run.check(rough, source, [EX_STAR], { of: 'E' });
  // An anomaly far ahead leaves the premise open. Then there is something to wait for, and nothing to excuse.
  const assumes = [(look: Look) => (premise(look)?.status === 'unknown' ? undefined : premise(look))];
  function waits(look: Look): Wait | undefined {
    const last = anomaliesOf(look, source, rough).at(-1);
    if (last === undefined) return undefined;
    return waitFor(last, `The data must first get well past the anomaly at ${grouped(last)}.`)(look);
  }
  run.check(moves.outputs(), source, [BC], { of: 'S', assumes, waits });
  run.watch(mindChangeCount(moves.outputs()));
}
