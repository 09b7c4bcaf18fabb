import type { Variable } from '../../../kit/charts';
import { successor, type Nat } from '../../../kit/mathematics';
import type { Monitor, Progress } from '../../../kit/verdicts';
import { grouped, numeral, tex } from '../../../kit/words';
import { holeAt, type Hole } from './charts';

/** The filling that no small guess gives. Which small programs halt at the hole is not computable, so a monitor looks. */
export const fillingOf =
  (holes: Variable<Hole>, progress: Progress): Monitor =>
  (look) => {
    if (look.step < 0 || progress.standing(look.step).course !== 'stuck') return undefined;
    const { k } = holeAt(holes, look);
    const { place, slow } = look.judge.budget(look);
    const steps = Math.min(place.steps, Math.ceil(slow / (k + 1)));
    const filling = look.observer.memo(holes, `${k} ${steps}`, () => {
      let above: Nat = 0;
      for (let l = 0; l <= k; l++) {
        const value = look.observer.glimpse(l, k, steps);
        if (value !== undefined && value >= above) above = successor(value);
      }
      return above;
    });
    return {
      title: 'filling',
      status: 'provisional',
      harder: true,
      text: tex`No program $l \le ${k}$ gives ${numeral(filling)} or more at $${k}$ in ${grouped(steps)} steps. If none ever does, that value will do.`,
    };
  };
