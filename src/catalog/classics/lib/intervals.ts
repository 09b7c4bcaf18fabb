// The sets L_e = [e, e + |W_e|] and H_e = [e, ∞) of Theorem 23, here with ordinary indices.
import type { Term } from '../../../kit/mathematics';
import { subscript } from '../../../kit/words';
import { interval } from '../../languages/vac-fails-in-given-numbering/numbering';

export const intervalOf = (e: number): Term => ({
  ...interval(2 * e),
  key: `L ${e}`,
  name: () => `L${subscript(e)}`,
  about: `Lists ${e}, and then one further number for each that program ${e} lists.`,
});

export const rayOf = (e: number): Term => ({
  ...interval(2 * e + 1),
  key: `H ${e}`,
  name: () => `H${subscript(e)}`,
  about: `Lists all numbers from ${e} on.`,
});
