import { grouped, hyp, indexName, line, numeral, plural, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';
import type { Silent } from './trials';

export const saySilent = ({ program, place, steps }: Silent) =>
  `${hyp(program)} has not answered at $${place}$ in ${grouped(steps)} steps`;

export const proof: Proof<typeof learner> = {
  guess: line(
    tex`After $n$ values, guess this program $g_n$. On input $x$, it finds the least $i \le n$ such that $\varphi_i$ gives each of those values within $x$ steps, and returns $\varphi_i(x)$. If there is none, it returns $0$.`,
    ({ n, value, index }) => `$f(${n - 1}) = ${value}$. The guess $g_{${n}}$ is ${indexName(index)}.`,
  ),
  out: line(
    tex`A program that misses one of the values is never chosen again, however large $x$ is.`,
    ({ program, place, value, datum }) =>
      `${hyp(program)} ${value === undefined ? 'is undefined' : `gives $${numeral(value)}$`} at $${place}$, where $f$ has $${datum}$.`,
  ),
  time: line(
    tex`The first program that gives all $n$ values is chosen as soon as $x$ steps are enough for each of them.`,
    ({ n, leader, from, silent }) =>
      (leader === undefined
        ? tex`No program $i \le ${n}$ on the shelf is seen to fit.`
        : tex`${hyp(leader)} needs up to ${plural(from, 'step')} for a value, so $g_{${n}}$ finds that it fits at every $x \ge ${from}$.`) +
      (silent ? ` ${saySilent(silent)}.` : ''),
  ),
};
