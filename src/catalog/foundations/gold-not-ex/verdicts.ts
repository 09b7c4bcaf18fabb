import type { Followed, Look } from '../../../kit/charts';
import { NO_GUESS, type Stem } from '../../../kit/mathematics';
import { reportSilences } from '../../../kit/verdicts';
import { hyp, plural, tex } from '../../../kit/words';
import { topOf, type adversary } from './adversary';

/** Which of its two targets a guess is seen to miss. */
function missed(look: Look, stem: Stem): string {
  const { observer } = look;
  if (observer.machine.peek(stem.guess) === NO_GUESS) return 'It is no guess, and so misses both.';
  const next = topOf(stem) + 1;
  const { answer } = observer.probe(stem.guess, next, look.judge.budget(look).place);
  if (answer === null) return tex`Its set lacks $${next}$, so it is not $\mathbb N$.`;
  return answer === undefined
    ? tex`It has not accepted $${next}$ so far. If it does, it misses the finite set, and if not, $\mathbb N$.`
    : `Its set has $${next}$, so it is not the finite one.`;
}

export function judgeDuel(duel: Followed<typeof adversary>): void {
  const stems = duel.track({ stem: ({ stem }) => stem });
  reportSilences(duel, undefined, 'M');
  duel.progress({
    rising: ({ tip }) =>
      `The guess has changed ${plural(tip, 'time')}. If that goes on, $M$ never settles on this text.`,
    stuck(_, look) {
      const stem = stems.at(look.step);
      if (!stem) return '$M$ has not answered on the first datum.';
      return tex`$M$ has kept ${hyp(stem.guess)} on both ways. If that lasts, it is the last guess for a finite set and for $\mathbb N$. ${missed(look, stem)}`;
    },
  });
}
