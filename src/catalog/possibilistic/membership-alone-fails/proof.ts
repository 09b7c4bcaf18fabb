import { line, tex, type Proof } from '../../../kit/words';
import type { adversary } from './adversary';
import { writtenTex } from './long-decimals';

export const proof: Proof<typeof adversary> = {
  start: line(
    tex`Let $N$ ask [[MQ|membership queries]] only. Take a formula $\varphi$ that is no tautology, and a degree $v < 1$.`,
    ({ low }) =>
      tex`The first target is $\{(\varphi, ${writtenTex(low)})\}$. Any higher degree is still possible too.`,
  ),
  answer: line(
    tex`Answer for the target $\{(\varphi, v)\}$: say yes to the degrees up to $v$, and no to the others.`,
    ({ degree, held }) => `$N$ asks about $${writtenTex(degree)}$. The answer is ${held ? 'yes' : 'no'}.`,
  ),
  gap: line(
    tex`Finitely many queries leave a gap above $v$. For a decimal $w$ in it, the twin $\{(\varphi, w)\}$ gives the same answers.`,
    ({ high, twin }) =>
      `The gap now ends at $${writtenTex(high)}$. It still holds $w = ${writtenTex(twin)}$.`,
  ),
  stop: line(
    tex`If $N$ stops, its output is the same for both targets, and wrong for at least one.`,
    ({ output, missed }) =>
      `$N$ stops and outputs $${writtenTex(output)}$. It would do just the same for the target with degree $${writtenTex(missed)}$.`,
  ),
  never: line(tex`If $N$ never stops, it fails on the first target.`),
};
