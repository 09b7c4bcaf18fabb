import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { construction } from './construction';

export const proof: Proof<typeof construction> = {
  widen: line(
    tex`Since $F \le_T A''$, we have $F(d) = \lim_i \lim_j a(i,j)$ for an $A$-recursive $a$. Look at ever larger squares of it.`,
    ({ t }) => `The square now has rows and columns $0$ to $${t}$.`,
  ),
  emit: line(
    tex`Emit $\mathrm{pad}(v,i)$ for the $n$-th time once each of the rows $i, \dots, i+n$ has shown $v$ at least $n$ times.`,
    ({ claims, index, row, times }) =>
      `${plural(claims, 'claim is', 'claims are')} due. The first is ${hyp(index)}: rows $${row}$ to $${row + times}$ have each shown its value ${plural(times, 'time')}.`,
  ),
  many: line(tex`Only indices $\mathrm{pad}(F(d), i)$ can recur. But all those with large $i$ do.`),
  filter: line(
    '[[pad|Pad]] each emitted index with the number of smaller ones emitted before it.',
    ({ first, printed }) =>
      printed
        ? `As printed, the tag is the stage of the *first* smaller claim, which never changes again. The first output is ${hyp(first)}.`
        : `The first becomes ${hyp(first)}. An index keeps its tag only while nothing smaller is emitted.`,
  ),
  one: line(
    'The least recurring index has a last tag. Every larger one keeps getting new tags, so just one index [[recurs]].',
  ),
};
