import { line, plural, tex, type Proof } from '../../../kit/words';
import { decimal } from '../lib/degrees';
import type { construction } from './construction';

export const proof: Proof<typeof construction> = {
  hard: line(
    tex`Take a framework $\mathfrak F$ that is not learnable in polynomial time, and a target $k$ in it.`,
    ({ clauses }) => `A Horn theory of ${plural(clauses, 'clause')} stands in for the hard target.`,
  ),
  spoil: line(
    tex`Add $\varphi$ and $\neg\varphi$ to every target, to get $\mathfrak F^\bot$. All its targets are equivalent, so the guess $\{\bot\}$ learns them.`,
    ({ accepted }) =>
      tex`Without degrees, the contradiction covers everything. The teacher ${accepted ? 'accepts' : 'rejects'} $\{\bot\}$ at the first query.`,
  ),
  sink: line(
    tex`With degrees, put the contradiction low and $k$ above it. The [[degree-cut|cuts]] above it are not targets of $\mathfrak F^\bot$: it is not [[safe]].`,
    ({ flood, water }) =>
      `The contradiction gets the degree $${decimal(flood)}$, ${water > flood ? `but $k$ itself spoils the cuts up to $${decimal(water)}$` : 'and spoils only the cuts up to there'}.`,
  ),
  learn: line(
    tex`Suppose that some learner finds an equivalent $h$ in polynomial time.`,
    ({ queries, clauses }) =>
      `After ${plural(queries, 'equivalence query', 'equivalence queries')}, $h$ has ${plural(clauses, 'clause')} above its own inconsistency.`,
  ),
  drain: line(
    tex`The strict cut of $h$ above its [[valuation|inconsistency]] is equivalent to $k$.`,
    ({ inconsistency, same }) =>
      tex`$\mathrm{inc}(h) = ${decimal(inconsistency)}$. What lies above it is ${same ? 'all of' : 'not equivalent to'} $k$.`,
  ),
  absurd: line(
    tex`As in Theorem 10, that would learn $\mathfrak F$ in polynomial time, which is impossible.`,
  ),
};
