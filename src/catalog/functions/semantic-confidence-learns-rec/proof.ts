import { hyp, line, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  race: line(
    tex`Read $f(n)$, take the table as a first program that fits $f[n]$, and put $n$ in a queue. [[dovetail|Search]] on for programs that fit each prefix. When a find is the least known for its prefix, queue that $n$ again.`,
    ({ n, datum, least }) =>
      `$f(${n}) = ${datum}$. ${least < 0 ? `No index is known to fit $f[${n}]$.` : `The least index known to fit $f[${n}]$ is ${hyp(least)}.`}`,
  ),
  output: line(
    tex`Take from the queue the first $n$ for which $f(n+1)$ has been read. Output $g(e, n)$ for the least $e$ known to fit $f[n]$. On $f(0)$ alone no $n$ is ready, so output the least index known to fit $f[0]$.`,
    ({ index, d }) =>
      d < 0
        ? `Output ${hyp(index)}. No index that small is known to fit the next value too, so this guess is empty so far.`
        : `Output ${hyp(index)}${d === index ? ' itself' : `, which follows ${hyp(d)}`}.`,
  ),
  silent: line(
    tex`Not part of our learner: the rules printed in the thesis wait for an $e \le n$ that fits $f[n]$, and may wait for ever.`,
    () => 'No printed rule has an output ready.',
  ),
};
