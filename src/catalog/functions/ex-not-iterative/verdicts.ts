import type { FollowedOnText } from '../../../kit/charts';
import { EX } from '../../../kit/verdicts';
import { tex } from '../../../kit/words';
import { forFirstZero, type Consequences } from '../lib/collisions/verdicts';
import type { Description } from '../lib/descriptions';
import { frontierWait } from '../lib/frontier/verdicts';
import type { printedLearners } from './learner';

export const FOR_L = forFirstZero('With zeros both are in $L$, and $N$ confuses them.');

export const FOR_THE_PRINTED_CLASS: Consequences = {
  escaping: tex`$\varphi_e$ has its hole at $1$. If that goes on, no guess recurs on a member of the class.`,
  colliding: 'The hole moves here. Both texts are in the class, and $N$ cannot tell them apart.',
};

export function judgeRaces(races: FollowedOnText<typeof printedLearners>, description: Description): void {
  const { run, source } = races;
  const outputs = races.outputs();
  races.on({
    wait: ({ x, suspect }) =>
      run.find(
        'race',
        'searching',
        tex`If $${suspect}$ and $${x}$ are both holes, it never ends, and the target is outside the class.`,
      ),
    race: () => run.withdraw('race'),
  });
  const inClass = description.hasFlaws((holes) => holes === 1);
  const hole = description.lastHoleWait();
  run.check(outputs, source, [EX], {
    of: 'iterative',
    inClass,
    waits: (look) => hole?.(look, outputs.outputs.lengthAt(look.step)),
  });
  const waits = frontierWait(races.track({ race: ({ patching }) => patching }), description);
  run.check(races.outputs('printed'), source, [EX], { of: 'printed learner', inClass, waits });
}
