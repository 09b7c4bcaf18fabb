import { PAUSE, PeriodicSet, template } from '../../../kit/mathematics';
import type { TrapClass } from '../lib/halting-trap/construction';
import { countingFrom } from '../lib/overhang/search';

const LARGEST_EXACT = 5000;

/** [first, last], or [first, ∞) without a last. */
const interval = template('trap interval', (first: number, last?: number) => ({
  name: () => (last === undefined ? `[${first}, ∞)` : `[${first}, ${last}]`),
  about: 'An interval of numbers.',
  reading: 'set',
  *compute(x) {
    return x >= first && x <= (last ?? Infinity) ? 0 : undefined;
  },
  exact() {
    if ((last ?? first) > LARGEST_EXACT) return undefined;
    const ray = PeriodicSet.progression(first);
    return last === undefined ? ray : ray.minus(PeriodicSet.progression(last + 1));
  },
}));

export const INTERVALS: TrapClass = {
  key: 'intervals',
  large: (e) => interval(e, undefined),
  small: (e, d) => interval(e, e + d),
  ladder: countingFrom,
  filler: () => PAUSE,
  read({ e, d = 0 }, datum) {
    const [least, greatest] = e === undefined ? [datum, datum] : [Math.min(e, datum), Math.max(e + d, datum)];
    return { e: least, d: greatest - least };
  },
};
