import { aside, END_OF_STAGE, step, template, upTo } from '../../../kit/mathematics';
import type { Machine, Workspace } from '../../../kit/mathematics';

export const MOST_PROGRAMS = 5;
/** Each program's own values are sought at so many places, to be shown beside its image. */
export const PLACES = 14;

/** n(e): its own index at 0, and 0 at x > 0 once φ_e has halted on all of 0 … x. */
const shadow = template('totality shadow', (e: number) => ({
  name: () => `n(${e})`,
  about: `Gives its own index at 0. It gives 0 at a later x once program ${e} has halted on 0, …, x.`,
  reading: 'function',
  *enumerate(ledger, machine, self) {
    ledger.write(0, self);
    yield* machine.phi(e, 0);
    for (let x = 1; ; x++) {
      yield* machine.phi(e, x);
      ledger.write(x, 0);
    }
  },
}));

export const programsFollowed = (machine: Machine) => upTo(Math.min(MOST_PROGRAMS, machine.shelfSize));

/** Names the image n(e) of each program, and then runs all of them side by side. */
export function* construction({ machine }: Workspace, stepsPerStage: number) {
  const images = programsFollowed(machine).map((e) => ({
    e,
    index: machine.claim(shadow(e)),
    length: 1,
    unanswered: new Set(upTo(PLACES)),
  }));
  if (images.length === 0) return 'The shelf is empty. Put a program on it in the set-up.';
  for (const { e, index } of images) yield step('name', { e, index, first: (yield* machine.phi(index, 0))! });

  for (let steps = stepsPerStage; ; steps += stepsPerStage) {
    yield END_OF_STAGE;
    for (const image of images) {
      const { e, index, length, unanswered } = image;
      for (const x of unanswered) {
        const value = yield* machine.phi(e, x, steps);
        if (value === undefined) continue;
        unanswered.delete(x);
        yield aside('value', { e, x, value });
      }
      const { size } = yield* machine.W(index, steps);
      image.length = Math.max(length, size);
      yield size > length
        ? step('follow', { e, index, from: length, x: size - 1 })
        : step('wait', { e, x: length, steps });
    }
  }
}
