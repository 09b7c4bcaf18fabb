import { line, listed, plural, teacherLine, tex, type Proof } from '../../../kit/words';
import { decimal, gridStep, type Degree } from '../lib/degrees';
import type { construction } from './construction';

const learnerAt = (level: Degree) => `$A_{${decimal(level)}}$`;

export const proof: Proof<typeof construction> = {
  teacher: teacherLine(
    tex`Let $A_\beta$ be a classical learner for the [[degree-cut|cut]] at $\beta$. Its [[MQ]] $\varphi$ goes to the teacher as $(\varphi, \beta)$.`,
  ),
  start: line(
    tex`Try a [[precision]] $p$, at first $1$. The pool starts as $A_{10^{-p}}$ alone.`,
    ({ digits }) =>
      `Try $p = ${digits}$. The pool holds only ${learnerAt(gridStep(digits))}, which knows nothing yet.`,
  ),
  ask: line(
    tex`Give each copy’s hypothesis its level as a degree, and ask an [[EQ|equivalence query]] about the union $h$. Stop on a yes.`,
    ({ signature, hypothesis, pair }) =>
      `The hypothesis comes from ${plural(hypothesis.length, 'learner')}. The teacher ${pair ? `returns $${signature.pairTex(pair)}$` : 'says yes'}.`,
  ),
  value: line(
    tex`For a counterexample $(\varphi, \gamma)$, let $\beta$ be the [[valuation]] of $\varphi$ rounded down to $p$ digits. Find it by bisection.`,
    ({ signature, pair, digits, level }) =>
      tex`To ${plural(digits, 'digit')}, the valuation of $${signature.tex(pair)}$ is $\beta = ${decimal(level)}$.`,
  ),
  spawn: line(
    tex`If $\beta > 0$ and the pool has no $A_\beta$, start it, and ask again.`,
    ({ level }) => `No learner works at $${decimal(level)}$, so ${learnerAt(level)} joins the pool.`,
  ),
  feed: line(
    tex`If $A_\beta$ is there and its hypothesis does not entail $\varphi$, feed $\varphi$ to each $A_\alpha$ with $\alpha \le \beta$ whose hypothesis does not. Ask again.`,
    ({ signature, pair, fed }) =>
      `Feed $${signature.tex(pair)}$ to ${listed(fed.length, (i) => learnerAt(fed[i]), 5)}. Each runs on to its next equivalence query.`,
  ),
  coarse: line(
    tex`Otherwise the grid is too coarse. Start a new round, with $p + 1$ digits and a new pool.`,
    ({ signature, pair, level, digits }) =>
      tex`${level > 0 ? `${learnerAt(level)} has $${signature.tex(pair)}$ already` : `No grid point entails $${signature.tex(pair)}$`}, yet the target has it to degree $${decimal(pair.degree)}$. So $p = ${digits}$ is too small.`,
  ),
};
