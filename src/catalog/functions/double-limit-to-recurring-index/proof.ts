import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { construction } from './construction';

export const proof: Proof<typeof construction> = {
  widen: line(
    tex`Compute ever larger squares of the table $a(i, j)$, whose late rows all settle on $F(d)$.`,
    ({ t }) => `The square now has rows and columns $0$ to $${t}$.`,
  ),
  emit: line(
    tex`Emit $\mathrm{pad}(v,i)$ for the $n$-th time once each of the rows $i, \dots, i+n$ has shown $v$ at least $n$ times.`,
    ({ claims, index, row, times }) =>
      `${plural(claims, 'bet is', 'bets are')} due. The first is ${hyp(index)}: rows $${row}$ to $${row + times}$ have each shown its value ${plural(times, 'time')}.`,
  ),
  filter: line(
    tex`[[pad|Pad]] each emitted index with its tag: the number of times that a smaller index was emitted before. The result is the next value of $h$.`,
    ({ first, printed }) =>
      printed
        ? `As printed, the tag is the stage of the *first* bet on that value from a smaller row. The first output is ${hyp(first)}.`
        : `The first becomes ${hyp(first)}. An index keeps its tag only while nothing smaller is emitted.`,
  ),
};
