import { hyp, line, numeral, tex, type Proof } from '../../../kit/words';
import type { construction } from './construction';

export const proof: Proof<typeof construction> = {
  smn: line(
    tex`[[smn|s-m-n]]: from $p$ and $a$, write the program that runs $p$ on $\langle a, x\rangle$. Nothing is run to write it.`,
    ({ a, index }) => tex`Fix $a = ${a}$. The new program is ${hyp(index)}.`,
  ),
  pad: line(
    '[[pad|Padding]]: add a tag that changes nothing. The index grows and the function stays.',
    ({ e, padded }) => `${hyp(padded)} is a larger index than $${e}$ for the same function.`,
  ),
  diagonal: line(
    tex`Let $D$ on $\langle u, x\rangle$ run program $\varphi_u(u)$ on $x$, and let $d(u) = \mathrm{smn}(D, u)$. Then $d$ is total, and $\varphi_{d(u)} = \varphi_{\varphi_u(u)}$.`,
    ({ index }) => `The diagonal program is ${hyp(index)}.`,
  ),
  compose: line(
    tex`Take an index $v$ of $f \circ d$. Padding gives infinitely many.`,
    ({ v }) => `Take $v$ to be ${hyp(v)}.`,
  ),
  fix: line(tex`Put $e = d(v)$.`, ({ e, k }) => `${k === 0 ? 'The' : 'Another'} fixed point is ${hyp(e)}.`),
  image: line(
    tex`Then $\varphi_e = \varphi_{\varphi_v(v)} = \varphi_{f(d(v))} = \varphi_{f(e)}$.`,
    ({ e, image }) =>
      image === undefined
        ? `$f(${e})$ has not answered within the steps allowed, so $e$ computes nothing so far.`
        : `$f(${e})$ is ${hyp(image)}: ${image === e ? 'the very same index' : 'another index, for the same function'}.`,
  ),
  run: line('Run both programs, and compare.', ({ x, left, right }) => {
    if (left === undefined && right === undefined)
      return `At $x = ${x}$ neither has answered within the steps allowed.`;
    return left === right
      ? `At $x = ${x}$ both give ${numeral(left!)}.`
      : `At $x = ${x}$ only one has answered within the steps allowed.`;
  }),
};
