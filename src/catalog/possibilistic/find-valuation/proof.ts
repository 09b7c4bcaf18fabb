import { line, plural, tex } from '../../../kit/words';
import { decimal, type Degree } from '../lib/degrees';
import { teacherLine } from '../lib/user-teacher';

export const proof = {
  teacher: teacherLine(
    tex`By Lemma 2, the [[MQ]] $(\varphi, \alpha)$ gets a yes iff $\alpha \le \mathrm{val}(\varphi, t)$.`,
  ),
  ask: line(
    tex`Keep the grid points that could be the last with a yes, at first all from $0$ to $1$. Ask about the middle one, rounding up.`,
    (points: number, middle: Degree) =>
      `${plural(points, 'grid point is', 'grid points are')} left. Ask about $${decimal(middle)}$.`,
  ),
  yes: line(
    'On a yes, drop the points below it.',
    (low: Degree, high: Degree) => `Yes. The points from $${decimal(low)}$ to $${decimal(high)}$ are left.`,
  ),
  no: line(
    'On a no, drop it and the points above it.',
    (low: Degree, high: Degree) => `No. The points from $${decimal(low)}$ to $${decimal(high)}$ are left.`,
  ),
  result: line(
    tex`The last point $\beta$ is the valuation rounded *down*. So if $\beta > 0$, the cut at $\beta$ entails $\varphi$, as later proofs need.`,
    (value: Degree, digits: number) =>
      tex`To ${plural(digits, 'digit')}, the valuation is $\beta = ${decimal(value)}$.`,
  ),
  bound: line(tex`Each query halves the $10^p + 1$ points, so $\lceil \log_2(10^p + 1) \rceil$ are enough.`),
};
