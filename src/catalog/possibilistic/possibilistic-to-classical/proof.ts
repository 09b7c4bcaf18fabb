import { line, plural, tex, type Proof } from '../../../kit/words';
import { decimal } from '../lib/degrees';
import type { construction } from './construction';

export const proof: Proof<typeof construction> = {
  pretend: line(
    tex`Let $A_\pi$ learn $\mathfrak F_\pi$, and let $k$ be the classical target. Pretend that the target is $t = \{(\varphi, 1) : \varphi \in k\}$.`,
    () => tex`Start $A_\pi$. Every [[degree-cut|cut]] of the pretended target is $k$ itself.`,
  ),
  member: line(
    tex`Drop the degree from each [[MQ|membership query]], and pass the teacher’s answer back.`,
    ({ queries }) =>
      `Drop the degree from ${plural(queries, 'membership query', 'membership queries')}, and pass the teacher’s word back.`,
  ),
  positive: line(
    tex`For an [[EQ]] about $h$, ask about $h^*$. Hand a positive counterexample $\varphi$ back as $(\varphi, 1)$.`,
    ({ signature, pair }) =>
      tex`$k$ entails $${signature.tex(pair)}$ and $h^*$ does not. $A_\pi$ is given $${signature.pairTex(pair)}$.`,
  ),
  negative: line(
    tex`Hand a negative counterexample back with the least degree in $h$.`,
    ({ signature, pair, valid }) =>
      `$h^*$ entails $${signature.tex(pair)}$ and $k$ does not. At degree $${decimal(pair.degree)}$ ${valid ? '$h$ entails it too, so it is a counterexample' : 'neither $h$ nor $t$ entails it'}.`,
  ),
  output: line(
    tex`When the teacher says yes or $A_\pi$ stops, output $h^*$.`,
    ({ clauses }) =>
      `Drop the degrees from the last hypothesis, and output its ${plural(clauses, 'clause')}.`,
  ),
};
