import { conjecture, step, template, type OnText, type Sequence } from '../../../kit/mathematics';
import { plural } from '../../../kit/words';
import { Trials } from './trials';

/** Harrington's guess on these data. Its input is also its allowance of steps. */
export const firstFit = template('first fit', (data: Sequence) => ({
  name: () => `first fit to ${plural(data.length, 'value')}`,
  about: `On x, runs the first of the programs 0 to ${data.length} that gives each of these values within x steps. If none does, it gives 0.`,
  reading: 'function',
  *compute(x, machine) {
    const steps = Math.min(Number(x), Number.MAX_SAFE_INTEGER);
    for (let i = 0; i <= data.length; i++) {
      let y = 0;
      while (y < data.length && (yield* machine.phi(i, y, steps)) === data.at(y)) y++;
      if (y === data.length) return yield* machine.phi(i, x);
    }
    return 0;
  },
}));

/** The guesses depend on the data alone. The trials beside them only show what the guesses will do. */
export function* learner({ text, machine }: OnText, target: number | undefined) {
  const trials = new Trials(machine.scratch(), target);
  for (let data = machine.empty; ;) {
    data = data.append(yield* text.next());
    const index = machine.claim(firstFit(data));
    yield conjecture(index);
    yield step('guess', { n: data.length, value: data.last, index });
    yield* trials.on(data);
  }
}
