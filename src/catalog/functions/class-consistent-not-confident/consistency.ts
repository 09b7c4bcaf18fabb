// Runs each early conjecture on its data, once. A monitor would do so again in every frame, and θ is slow.
import type { Work } from '../../../core/machine/computation';
import { plural } from '../../../core/notation';
import { upTo } from '../../../core/numbers';
import type { Run } from '../../../core/run/run';
import { hyp } from '../../../core/trace/rich-text';

export const CHECKED = 600;
const WINDOW = 32;
const TITLE = 'class consistent';

/** Gives a check for the conjecture on the data so far. It works in a scratch machine, and reports the first miss. */
export function consistencyCheck(run: Run, steps: number): (index: number, data: readonly number[]) => Work {
  const aside = run.machine.scratch();
  let missed = false;
  return function* (index, data) {
    const { length } = data;
    if (missed || length > CHECKED) return;
    for (const x of upTo(length).filter((place) => place < WINDOW || place >= length - WINDOW / 2)) {
      const value = yield* aside.phi(index, x, steps);
      if (value === data[x]) continue;
      missed = true;
      const [status, verb] =
        value === undefined
          ? (['unsettled', 'has not been seen to give'] as const)
          : (['refuted', 'contradicts'] as const);
      return run.find(
        TITLE,
        status,
        `At stage ${length - 1}, ${hyp(index)} ${verb} the value ${data[x]} at ${x}.`,
      );
    }
    run.find(
      TITLE,
      'holds',
      () =>
        `${plural(length, 'conjecture')} checked: each fits its first ${WINDOW} and last ${WINDOW / 2} data.`,
    );
  };
}
