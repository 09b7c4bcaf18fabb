import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { construction } from './construction';

export const proof: Proof<typeof construction> = {
  bound: line(
    tex`Given the data $f[x]$, get $h(x)$ from the oracle. Run each listed program on $0, \dots, x$, for $h(x)$ steps at each place.`,
    ({ x, datum, bound }) =>
      `$f(${x}) = ${datum}$. Each listed program gets ${plural(bound, 'step')} at each place up to $${x}$.`,
  ),
  pick: line(
    'Pick the first listed program that reproduces $f[x]$ in that time.',
    ({ x, index, inR }) =>
      `${hyp(index)} reproduces $f[${x}]$ in time, and is picked.${inR ? ` And $${x}$ is in $R$.` : ''}`,
  ),
  pass: line(
    'If there is none, pass.',
    ({ x }) => `No listed program has reproduced $f[${x}]$ in time. Pass.`,
  ),
};
