import { grouped, line, plural, tex, type Proof } from '../../../kit/words';
import { decimal, gridStep } from '../lib/degrees';
import type { construction } from './construction';

export const proof: Proof<typeof construction> = {
  cut: line(
    tex`Start with $\gamma = 0$. Learn the target $t$’s strict [[degree-cut|cut]] $k$ above $\gamma$, by asking every query at the degree $\gamma + 10^{-p}$, for the precision $p$.`,
    ({ floor, digits, clauses }) =>
      tex`$\gamma = ${decimal(floor)}$. Asking at $${decimal(floor + gridStep(digits))}$, the classical learner outputs ${plural(clauses, 'clause')}.`,
  ),
  value: line(
    tex`Find the [[valuation]] of each clause of $k$, by Lemma 12.`,
    ({ signature, pair }) =>
      `Bisection gives $${signature.tex(pair)}$ the valuation $${decimal(pair.degree)}$.`,
  ),
  record: line(
    tex`Let $\beta$ be the least. The cut at $\beta$ entails all of $k$, so it is equivalent to $k$. Record $k$ at $\beta$, and go on with $\gamma = \beta$.`,
    ({ level, skipped, pick }) =>
      tex`The ${pick} is $\beta = ${decimal(level)}$. Record $k$ there, skipping ${plural(skipped, 'grid point')}.`,
  ),
  stop: line(
    tex`Stop when $k$ is empty or $\gamma = 1$. Each $\beta$ is a new degree of $t$, and by Lemma 7 the records are equivalent to $t$.`,
    ({ layers, digits, same }) =>
      `${plural(layers, 'layer')} on a grid of ${grouped(10 ** digits)} points. The result is ${same ? '' : 'not '}equivalent to $t$.`,
  ),
  converse: line(tex`Conversely, give every clause of a classical target the degree $1$, as in Theorem 10.`),
};
