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

export const DIP = tex`If a test of level $m$ finds $M(\sigma_m\tau) = n$ with $n \le m$, change level $n$. Its new string $\sigma_n$ is $\sigma_m\tau$, followed by the least member of $L_n$ that this lacks. Drop the levels above $n$.`;
