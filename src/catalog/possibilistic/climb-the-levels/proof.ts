import { grouped, line, plural, tex, type Proof } from '../../../kit/words';
import { decimal, gridStep } from '../lib/degrees';
import type { construction } from './construction';

export const proof: Proof<typeof construction> = {
  cut: line(
    tex`The floor $\gamma$ starts at $0$. Run the classical learner $A$, asking each of its queries at the degree $\gamma + 10^{-p}$. Call its output $k$. If $k$ is empty, stop.`,
    ({ floor, digits, clauses }) =>
      tex`$\gamma = ${decimal(floor)}$. Asking at $${decimal(floor + gridStep(digits))}$, the classical learner outputs ${plural(clauses, 'clause')}.`,
  ),
  value: line(
    tex`Find the [[valuation]] of each formula of $k$, by bisection.`,
    ({ signature, pair }) =>
      `Bisection gives $${signature.tex(pair)}$ the valuation $${decimal(pair.degree)}$.`,
  ),
  record: line(
    tex`Let $\beta$ be the least of them. Record $k$ at the level $\beta$, and go on with the floor $\gamma = \beta$.`,
    ({ level, skipped, pick }) =>
      tex`The ${pick} is $\beta = ${decimal(level)}$. Record $k$ there, skipping ${plural(skipped, 'grid point')}.`,
  ),
  stop: line(
    tex`Stop also when $\gamma = 1$. On stopping, output all that was recorded, with the levels as degrees.`,
    ({ layers, digits, same }) =>
      `${plural(layers, 'layer')} on a grid of ${grouped(10 ** digits)} points. The result is ${same ? '' : 'not '}equivalent to $t$.`,
  ),
};
