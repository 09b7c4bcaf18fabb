import { line, tex } from '../../../kit/words';
import type { Atoms, Clause } from '../lib/horn';
import type { Signature } from '../lib/target';
import { teacherLine } from '../lib/user-teacher';

export const proof = {
  teacher: teacherLine(
    tex`Keep a list of bodies. The *heads* of a body $A$ are the $c \notin A$ for which the [[MQ]] $A \to c$ gets a yes.`,
  ),
  ask: line(
    tex`Ask an [[EQ]] about all listed bodies with their heads. Each clause is confirmed, so a counterexample $B \to c$ is positive.`,
    (names: Signature, example: Clause | undefined) =>
      example
        ? `The target entails $${names.tex(example)}$, and the hypothesis does not.`
        : 'The teacher says yes.',
  ),
  close: line(
    tex`Add to $B$ all that the hypothesis derives from it.`,
    (names: Signature, body: Atoms, closed: Atoms) =>
      body === closed
        ? `The hypothesis adds nothing to $B = ${names.set(body)}$.`
        : `The hypothesis adds $${names.list(closed & ~body)}$, so $B = ${names.set(closed)}$.`,
  ),
  meet: line(
    tex`Find the first listed $A$ such that $A \cap B$ is smaller and has a head. Replace $A$ by it.`,
    (names: Signature, row: number, meet: Atoms, heads: Atoms) =>
      tex`$A_{${row + 1}} \cap B = ${names.set(meet)}$ ${heads ? `implies $${names.list(heads)}$, so it replaces $A_{${row + 1}}$` : `has no head, so $A_{${row + 1}}$ stays`}.`,
  ),
  append: line(
    tex`If there is none, append $B$.`,
    (names: Signature, row: number, { body, heads }: Clause) =>
      `Append $A_{${row + 1}} = ${names.set(body)}$, which implies $${names.list(heads)}$.`,
  ),
  bound: line(
    tex`No two listed bodies break the same one of the $m$ target clauses. With $n$ atoms, each shrinks at most $n$ times: at most $m(n + 1)$ counterexamples.`,
  ),
};
