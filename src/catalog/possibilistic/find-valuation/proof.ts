import { line, plural, teacherLine, tex, type Proof } from '../../../kit/words';
import { decimal } from '../lib/degrees';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  teacher: teacherLine(
    tex`By Lemma 2, the [[MQ]] $(\varphi, \alpha)$ gets a yes iff $\alpha \le \mathrm{val}(\varphi, t)$.`,
  ),
  ask: line(
    tex`Keep the grid points that could be the last with a yes, at first all from $0$ to $1$. Ask about the middle one, rounding up.`,
    ({ points, middle }) =>
      `${plural(points, 'grid point is', 'grid points are')} left. Ask about $${decimal(middle)}$.`,
  ),
  yes: line(
    'On a yes, drop the points below it.',
    ({ low, high }) => `Yes. The points from $${decimal(low)}$ to $${decimal(high)}$ are left.`,
  ),
  no: line(
    'On a no, drop it and the points above it.',
    ({ low, high }) => `No. The points from $${decimal(low)}$ to $${decimal(high)}$ are left.`,
  ),
  result: line(
    tex`The last point $\beta$ is the valuation rounded *down*. So if $\beta > 0$, the cut at $\beta$ entails $\varphi$, as later proofs need.`,
    ({ value, digits }) => tex`To ${plural(digits, 'digit')}, the valuation is $\beta = ${decimal(value)}$.`,
  ),
  bound: line(tex`Each query halves the $10^p + 1$ points, so $\lceil \log_2(10^p + 1) \rceil$ are enough.`),
};
