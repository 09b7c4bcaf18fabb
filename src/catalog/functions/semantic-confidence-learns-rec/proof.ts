import { hyp, line, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  race: line(
    tex`For each $n$, [[dovetail]] for ever smaller $e$ such that $\varphi_e$ extends $f[n] = f(0), \dots, f(n)$. Start from the table of $f[n]$.`,
    ({ n, datum, least }) =>
      `$f(${n}) = ${datum}$. ${least < 0 ? `No index is known to fit $f[${n}]$.` : `The least index known to fit $f[${n}]$ is ${hyp(least)}.`}`,
  ),
  output: line(
    tex`For each such $e$, output $g(e,n)$. It follows the first $d \le e$ found that extends $f[n+1]$, and is empty if there is none.`,
    ({ index, d }) =>
      d < 0
        ? `Output ${hyp(index)}. No index that small is known to fit the next value too, so this guess is empty so far.`
        : `Output ${hyp(index)}${d === index ? ' itself' : `, which follows ${hyp(d)}`}.`,
  ),
  silent: line(
    tex`The printed learner instead acts only on an $e$ that fits $f[n]$ with $n \ge e$. That may never happen.`,
    () => 'No printed rule has an output ready.',
  ),
  wrong: line(
    'A guess that is not empty extends $f[n+1]$. So no function can recur but $f$ and the empty one.',
  ),
  recursive: line(
    'If $f$ is recursive, the least fitting index settles on one for $f$. Almost no guess is empty, and $f$ recurs.',
  ),
  otherwise: line(
    'If not, the least fitting index rises for ever. Each rise gives an empty guess, so the empty function recurs.',
  ),
};
