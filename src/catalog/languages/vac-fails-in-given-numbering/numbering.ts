import { LONGEST_EXACT, PeriodicSet, template } from '../../../kit/mathematics';
import { subscript } from '../../../kit/words';

/** Set number 2e is L_e = [e, e + |W_e|], and set number 2e + 1 is H_e = [e, ∞). */
export const interval = template('interval', (number: number) => {
  const e = Math.floor(number / 2);
  const isRay = number % 2 === 1;
  return {
    name: () => `${isRay ? 'H' : 'L'}${subscript(e)}, named ${number}`,
    about: `Set number ${number} of the given numbering: ${isRay ? `all numbers from ${e} on` : `${e}, and one more number for each that program ${e} lists`}.`,
    reading: 'set',
    *compute(x, machine) {
      if (x < e) return undefined;
      if (!isRay && x > e) yield* machine.member(e, Number(x) - e - 1);
      return 0;
    },
    exact(exactOf) {
      if (e > LONGEST_EXACT) return undefined;
      const ray = PeriodicSet.progression(e);
      const listed = isRay ? PeriodicSet.ALL : exactOf(e);
      if (!(listed instanceof PeriodicSet)) return undefined;
      return listed.isFinite ? ray.minus(PeriodicSet.progression(e + listed.exceptions.length + 1)) : ray;
    },
  };
});
