import { hyp, indexName, line, numeral, tex, type Proof } from '../../../kit/words';
import type { construction } from './construction';

export const proof: Proof<typeof construction> = {
  smn: line(
    tex`[[smn|s-m-n]]: from $p$ and $a$, write the program that runs $p$ on $\langle a, x\rangle$. Nothing is run to write it.`,
    ({ a, index }) => tex`Fix $a = ${a}$. The new program is ${hyp(index)}.`,
  ),
  pad: line(
    '[[pad|Padding]]: add a tag that changes nothing. The index grows and the function stays.',
    ({ e, padded }) => `${hyp(padded)} is a larger index than ${indexName(e)} for the same function.`,
  ),
  diagonal: line(
    tex`Let the program $D$, on $\langle u, x\rangle$, compute $\varphi_u(u)$ and run the program with that index on $x$. Put $d(u) = \mathrm{smn}(D, u)$.`,
    ({ index }) => `The program $D$ is ${hyp(index)}.`,
  ),
  compose: line(
    tex`Take an index $v$ of the function $u \mapsto f(d(u))$. Padding gives infinitely many.`,
    ({ v }) => `Take $v$ to be ${hyp(v)}.`,
  ),
  fix: line(tex`Put $e = d(v)$.`, ({ e, k }) => `${k === 0 ? 'The' : 'Another'} fixed point is ${hyp(e)}.`),
  image: line(
    tex`Compute $f(e)$. It is $f(d(v)) = \varphi_v(v)$, the very index that program $e$ finds and runs.`,
    ({ e, image }) =>
      image === undefined
        ? `$f(e)$ has not answered within the steps allowed, so $e$ computes nothing so far.`
        : `$f(e)$ is ${hyp(image)}: ${image === e ? 'the very same index' : 'another index, for the same function'}.`,
  ),
  run: line('Run the programs $e$ and $f(e)$, and compare.', ({ x, left, right }) => {
    if (left === undefined && right === undefined)
      return `At $x = ${x}$ neither has answered within the steps allowed.`;
    return left === right
      ? `At $x = ${x}$ both give ${numeral(left!)}.`
      : `At $x = ${x}$ only one has answered within the steps allowed.`;
  }),
};
