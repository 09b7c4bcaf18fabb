import { hyp, indexName, line, numeral, plural, tex, waitingLine, type Proof } from '../../../../kit/words';
import type { adversary } from './adversary';

export const TRAP_LINES: Proof<typeof adversary> = {
  start: line(
    tex`Build a function $\varphi_e$, whose index $e$ we know by the [[recursion-theorem|recursion theorem]]. Let $\sigma$ be the values written so far: at first just $e$.`,
    ({ e }) => tex`The function has the index ${indexName(e)}, so we write $\varphi_e(0) = ${e}$.`,
  ),
  search: line(
    tex`Show $N$ one more zero after $\sigma$. Run each of its guesses on $\sigma 0, \sigma 00, \dots$ a little longer, until one predicts a further $0$.`,
    ({ p, guess, prediction }) =>
      `After ${plural(p, 'zero', 'zeros')}, $N$ guesses ${hyp(guess)}, which ${prediction === undefined ? 'has predicted nothing so far' : `predicts $${numeral(prediction)}$`}.`,
  ),
  spring: line(
    tex`Add to $\sigma$ the zeros that this guess had seen, and then a $1$. The guess is now wrong.`,
    ({ p, guess, x }) =>
      tex`${hyp(guess)} says $0$ at $${x}$. We keep ${plural(p, 'zero', 'zeros')}, and write $\varphi_e(${x}) = 1$.`,
  ),
  resume: line(
    tex`Let $N$ read that $1$, and search again.`,
    ({ x, guess }) => `After the $1$ at $${x}$, $N$ guesses ${hyp(guess)}.`,
  ),
  waiting: waitingLine(
    tex`If $N$ gives no guess, wait. It has failed unless it answers, since these data begin a function of finite support.`,
  ),
};
