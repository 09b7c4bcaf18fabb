import { line, teacherLine, tex, type Proof } from '../../../kit/words';
import type { construction } from './construction';

export const proof: Proof<typeof construction> = {
  teacher: teacherLine(
    tex`Keep a list of bodies. The *heads* of a body $A$ are the $c \notin A$ for which the [[MQ]] $A \to c$ gets a yes.`,
  ),
  ask: line(
    tex`Ask an [[EQ|equivalence query]] about the hypothesis $h$: all listed bodies with their heads. Stop on a yes, or get a counterexample $B \to c$.`,
    ({ signature, example }) =>
      example
        ? `The target entails $${signature.tex(example)}$, and the hypothesis does not.`
        : 'The teacher says yes.',
  ),
  close: line(tex`Add to $B$ all that the hypothesis derives from it.`, ({ signature, body, closed }) =>
    body === closed
      ? `The hypothesis adds nothing to $B = ${signature.set(body)}$.`
      : `The hypothesis adds $${signature.list(closed & ~body)}$, so $B = ${signature.set(closed)}$.`,
  ),
  meet: line(
    tex`Find the first listed $A$ such that $A \cap B$ is smaller than $A$ and has a head. Replace $A$ by it, and ask again.`,
    ({ signature, row, meet: { body, heads } }) =>
      tex`$A_{${row + 1}} \cap B = ${signature.set(body)}$ ${heads ? `implies $${signature.list(heads)}$, so it replaces $A_{${row + 1}}$` : `has no head, so $A_{${row + 1}}$ stays`}.`,
  ),
  append: line(
    tex`If there is none, append $B$ to the list, and ask again.`,
    ({ signature, row, clause: { body, heads } }) =>
      `Append $A_{${row + 1}} = ${signature.set(body)}$, which implies $${signature.list(heads)}$.`,
  ),
};
