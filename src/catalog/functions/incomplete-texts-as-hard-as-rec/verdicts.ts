import type { FollowedOnText } from '../../../kit/charts';
import { CONSISTENT, monitor, PARTIAL } from '../../../kit/verdicts';
import { tex } from '../../../kit/words';
import type { learner } from './learner';

export function giveVerdicts(moves: FollowedOnText<typeof learner>): void {
  const { run, source } = moves;
  const outputs = moves.outputs();
  // The patch changes only the place that M never sees, so M meets each demand just if its patched guesses do.
  const fits = monitor(CONSISTENT, outputs, source, { of: 'M', title: 'consistent on the pairs' });
  const learns = monitor(PARTIAL, outputs, source, { of: 'M', title: 'learns the twin' });
  // The judge also sees faults that the run is too impatient for, and guesses that are undefined.
  run.watch((look) => {
    const found = fits(look);
    const text = 'It is inconsistent on an incomplete text for a self-describing function.';
    return found?.status === 'refuted' ? { ...found, title: 'M', text } : undefined;
  });
  run.check(outputs, source, [CONSISTENT], { assumes: [fits] });
  run.check(outputs, source, [PARTIAL], { assumes: [learns] });
  moves.on({
    blame: ({ e }) =>
      run.find(
        'M',
        'refuted',
        tex`It is inconsistent on an incomplete text for $\varphi_{${e}}$, which describes itself.`,
      ),
  });
}
