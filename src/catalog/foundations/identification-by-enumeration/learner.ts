import { aside, conjecture, END_OF_STAGE, pairNat, step, Task } from '../../../kit/mathematics';
import type { OnText, Work } from '../../../kit/mathematics';
import { functionOf } from '../lib/indexed-family';

/** The family is the only program on the shelf. It computes f_i(x) from ⟨i, x⟩. */
export const FAMILY = 0;
export const TESTS_PER_STAGE = 12;
const STEPS_PER_TEST = 20_000;

/** Names the first function of the family that fits the data. */
export function* learner({ text, machine }: OnText) {
  const data: number[] = [];
  // The candidate is f_i, and it is right below x.
  let i = 0;
  let x = 0;

  function* fitsTheRest(): Work<boolean> {
    for (; x < data.length; x++) if ((yield* machine.phi(FAMILY, pairNat(i, x))) !== data[x]) return false;
    return true;
  }

  for (let n = 0; ; n++) {
    data.push(yield* text.next());
    yield step('read', { n, value: data[n], i, x });

    for (let tests = 1, test = new Task(fitsTheRest()); ; tests++) {
      const fits = yield* test.advance(STEPS_PER_TEST);
      if (fits) break;
      if (fits === undefined) yield step('compute', { i, x });
      else {
        yield step('reject', { i, x, value: data[x] });
        i++;
        x = 0;
        test = new Task(fitsTheRest());
      }
      // A long search is spread over stages, so that it can be watched and given more.
      if (fits === undefined || tests % TESTS_PER_STAGE === 0) {
        yield aside('unfinished', { i, x, isComputing: fits === undefined });
        yield END_OF_STAGE;
      }
    }

    const index = machine.claim(functionOf(FAMILY, i));
    yield conjecture(index);
    yield step('output', { index, n, i, x });
  }
}
