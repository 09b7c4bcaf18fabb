import type { Followed } from '../../../../kit/charts';
import { reportSilences } from '../../../../kit/verdicts';
import { hyp, plural, tex } from '../../../../kit/words';
import type { holeAdversary } from './adversary';

/** Names the case of the duel. The level is the number of holes filled. */
export function judgeHole(duel: Followed<typeof holeAdversary>): void {
  const written = duel.track({ written: (holed) => holed });
  const stems = duel.track({ stem: ({ stem }) => stem });
  reportSilences(duel, undefined, 'M');
  duel.progress({
    rising: ({ tip }) =>
      tex`The hole has moved ${plural(tip, 'time')}. If that goes on, $\varphi_e$ has no hole in the end, and $M$ never settles on it.`,
    stuck(_, look) {
      const stem = stems.at(look.step);
      if (!stem) return '$M$ has not answered on the first value.';
      return `The hole has stayed at $${written.at(look.step)!.hole}$, and $M$ has kept ${hyp(stem.guess)}. If that lasts, it is the last guess for both $f_0$ and $f_1$, and is wrong for at least one.`;
    },
  });
}
