import { hyp, line, listed, numeral, plural, tex, type Proof } from '../../../kit/words';
import { otherBit } from '../lib/marker-columns';
import type { construction } from './construction';
import type { learner } from './learner';

/** The members of a set of small numbers kept as bits. */
const fromBits = (bits: number) =>
  [...bits.toString(2)].reverse().flatMap((bit, i) => (bit === '1' ? [i] : []));

export const proof: Proof<typeof construction | typeof learner> = {
  start: line(
    tex`Given $d$, start $\theta = \theta_d$ with all cells blank, and with each [[marker]] in row $0$.`,
    ({ d }) => `Here $d$ is ${hyp(d)}. Nothing is written yet, and every marker is in row $0$.`,
  ),
  fill: line(
    tex`At stage $t + 1$, in each column $i \le t$, write $0$ in the blank cells of rows $0, \dots, t$, except in the marker’s own cell.`,
    ({ t, top, cells }) =>
      tex`$t = ${t}$: ${plural(cells, 'cell')} up to row $${top}$${top > t ? ' (as printed, one row too far)' : ''} ${cells === 1 ? 'gets' : 'get'} a $0$.`,
  ),
  diagonalise: line(
    tex`If the marker’s cell is blank and $\varphi_i$ halts there within $t$ steps, write a different bit.`,
    ({ i, x, answer }) =>
      tex`Program ${hyp(i)} gives ${numeral(answer)} at $${x}$, so $\theta(${x}) = ${otherBit(answer)}$. Now $\varphi_{${i}}$ does not extend $\theta$.`,
  ),
  move: line(
    tex`If marker $i$ is in row $r$ and fewer than $i$ of $0, \dots, r$ lie outside $W_{d,t}$, move it to row $t + 1$.`,
    ({ t, moverBits, gaps }) => {
      const movers = fromBits(moverBits);
      if (movers.length === 0)
        return 'Every marker shown has enough gaps at or below its row, so none moves.';
      const names = listed(movers.length, (k) => String(movers[k]));
      return tex`Marker $${movers[0]}$ has only ${plural(gaps, 'gap')} at or below its row. To row $${t + 1}$: ${movers.length > 1 ? 'markers' : 'marker'} ${names}.`;
    },
  ),
  learn: line(
    tex`A BC learner reads $e$ off the opening $0^{e+1}1$, copies the data, and continues with $\varphi_e$.`,
    ({ n, datum, guess }) => `The learner reads $f(${n}) = ${datum}$ and conjectures ${hyp(guess)}.`,
  ),
};
