import { line, plural, tex } from '../../../../kit/words';
import type { FloorStep } from './construction';

/** The end of a sentence on a setback. */
export const undone = (dropped: number): string =>
  dropped > 0 ? ` That undoes ${plural(dropped, 'higher level')}.` : '';

export const strikeLine = line(
  tex`If $w_n$ turns up in $W_n$ later, take it out of $L_n$. Start $\sigma_n$ again from the string below, and drop the higher levels.`,
  ({ n, witness, dropped }: FloorStep) =>
    `$W_{${n}}$ has now listed $${witness}$, so $L_{${n}}$ loses it.${undone(dropped)}`,
);

export const DIP = tex`If a test of level $n$ or a higher one makes $M$ say $n$, let $\sigma_n$ be that string, followed by the least member of $L_n$ that it lacks. Drop the higher levels.`;
