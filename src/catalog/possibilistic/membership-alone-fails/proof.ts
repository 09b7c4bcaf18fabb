import { line, tex, type Proof } from '../../../kit/words';
import type { adversary } from './adversary';
import { writtenTex } from './long-decimals';

export const proof: Proof<typeof adversary> = {
  start: line(
    tex`Let $N$ ask [[MQ|membership queries]] only. Fix a degree $v < 1$, and take $t_v$ as the first target.`,
    ({ low }) =>
      tex`The first target is $\{(\varphi, ${writtenTex(low)})\}$. Any higher degree is still possible too.`,
  ),
  answer: line(
    tex`Answer for $t_v$: say yes to $(\varphi, \alpha)$ if $\alpha \le v$, and no otherwise.`,
    ({ degree, held }) => `$N$ asks about $${writtenTex(degree)}$. The answer is ${held ? 'yes' : 'no'}.`,
  ),
  gap: line(
    tex`Keep a decimal $w$ above $v$, and below $1$ and every degree that got a no. It gives the twin $t_w$.`,
    ({ high, twin }) =>
      `The gap now ends at $${writtenTex(high)}$. It still holds $w = ${writtenTex(twin)}$.`,
  ),
  stop: line(
    tex`If $N$ stops, reveal whichever of $t_v$ and $t_w$ its output misses.`,
    ({ output, missed }) =>
      `$N$ stops and outputs $${writtenTex(output)}$. It would do just the same for the target with degree $${writtenTex(missed)}$.`,
  ),
};
