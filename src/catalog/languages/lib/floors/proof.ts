import { hyp, plural } from '../../../../kit/words';

/** The end of a sentence on a setback. */
export const undone = (dropped: number): string =>
  dropped > 0 ? ` That undoes ${plural(dropped, 'higher level')}.` : '';

export const sayStrike = ({ n, witness, dropped }: Record<'n' | 'witness' | 'dropped', number>): string =>
  `${hyp(n)} has now listed $${witness}$, so $L_{${n}}$ loses it.${undone(dropped)}`;
