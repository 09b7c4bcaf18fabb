import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { construction } from './construction';

export const proof: Proof<typeof construction> = {
  given: line(
    tex`The [[iterative]] learner $N$ is given its last guess $k$ and the pair $\langle n, f(n)\rangle$, and nothing else.`,
    ({ n, datum, last }) =>
      tex`$N$ holds ${n === 0 ? 'no guess yet' : hyp(last)} and the pair $\langle ${n}, ${datum}\rangle$.`,
  ),
  unpack: line(
    tex`$N$ waits for $\varphi_k(0), \dots, \varphi_k(n-1)$, and takes them for the past data.`,
    ({ last: k, read, n, wrong }) =>
      read < n
        ? tex`${hyp(k)} has not answered at $${read}$. $N$ can only wait.`
        : `${hyp(k)} gives back ${plural(n, 'value')}${wrong > 0 ? `, and ${plural(wrong, 'is', 'are')} not what the data were` : ': just the data that were forgotten'}.`,
  ),
  ask: line(
    '$N$ appends $f(n)$, and outputs what $M$ says on that string.',
    ({ ours, theirs }) =>
      `$N$ outputs ${hyp(ours)}${ours === theirs ? ', as $M$ does on the true data' : `, while on the true data $M$ says ${hyp(theirs)}`}.`,
  ),
};
