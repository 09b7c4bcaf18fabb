import { line, plural, tex, type Proof } from '../../../kit/words';
import { decimal } from '../lib/degrees';
import type { construction } from './construction';

export const proof: Proof<typeof construction> = {
  hard: line(
    tex`Take a framework $\mathfrak F$ that is not learnable in polynomial time, and whose targets are all consistent. Let $k$ be one.`,
    ({ clauses }) => `A Horn theory of ${plural(clauses, 'clause')} stands in for the hard target.`,
  ),
  spoil: line(
    tex`Add $z$ and $\neg z$ to every target, to get $\mathfrak F^\bot$. Without degrees, guess $\{\bot\}$.`,
    ({ accepted }) =>
      tex`Without degrees, the contradiction covers everything. The teacher ${accepted ? 'accepts' : 'rejects'} $\{\bot\}$ at the first query.`,
  ),
  sink: line(
    tex`With degrees, put the contradiction low and $k$ above it.`,
    ({ flood, water }) =>
      `The contradiction gets the degree $${decimal(flood)}$, ${water > flood ? `but $k$ itself spoils the cuts up to $${decimal(water)}$` : 'and spoils only the cuts up to there'}.`,
  ),
  learn: line(
    tex`Run a supposed polynomial learner for $\mathfrak F^\bot_\pi$ on this target, until it has an equivalent $h$.`,
    ({ queries, clauses }) =>
      `After ${plural(queries, 'equivalence query', 'equivalence queries')}, $h$ has ${plural(clauses, 'clause')} above its own inconsistency.`,
  ),
  drain: line(
    tex`Output the formulas of $h$ whose degrees are above its [[valuation|inconsistency]].`,
    ({ inconsistency, same }) =>
      tex`$\mathrm{inc}(h) = ${decimal(inconsistency)}$. What lies above it is ${same ? 'all of' : 'not equivalent to'} $k$.`,
  ),
};
