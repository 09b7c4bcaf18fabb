import { hyp, tex } from '../../../../kit/words';
import type { Explanation } from './learner';

/** What is known of e. */
function aboutE({ e, d, length, halts }: Explanation): string {
  if (halts === undefined) return e === undefined ? '$e$ has yet to come' : `$e = ${e}$`;
  if (halts === Infinity) return `$e$ has not been seen to halt`;
  if (length < halts) return `$e \\notin K_{${length}}$`;
  return d < halts ? `$e \\in K_{${length}} - K_{${d}}$` : `$e \\in K_{${d}}$`;
}

export function sayExplanation(explanation: Explanation): string {
  const { guess, length, d } = explanation;
  return tex`$|\sigma| = ${length}$, $d = ${d}$, and ${aboutE(explanation)}. $M$ says ${hyp(guess)}.`;
}
