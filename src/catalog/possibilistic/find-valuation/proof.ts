import { line, plural, teacherLine, tex, type Proof } from '../../../kit/words';
import { decimal } from '../lib/degrees';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  teacher: teacherLine(
    tex`The teacher says yes to the [[MQ|membership query]] $(\varphi, \alpha)$ iff $\alpha \le \mathrm{val}(\varphi, t)$.`,
  ),
  ask: line(
    tex`Keep a bracket of grid points, at first all from $0$ to $1$. Ask about its middle point, or the upper of two.`,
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
    tex`When one point $\beta$ is left, output it.`,
    ({ value, digits }) => tex`To ${plural(digits, 'digit')}, the valuation is $\beta = ${decimal(value)}$.`,
  ),
};
