import {
  aside,
  conjecture,
  Examiner,
  firstLock,
  GrowingSet,
  PAUSE,
  reach,
  step,
} from '../../../kit/mathematics';
import type { Learner, Lock, OnText, Sequence } from '../../../kit/mathematics';
import { datumName, listed } from '../../../kit/words';
import { ShortTries } from './short-tries';

/** The τ of an extension στ, written out. */
export const extensionName = (sigma: Sequence, extension: Sequence): string =>
  listed(extension.length - sigma.length, (i) => datumName(extension.at(sigma.length + i)), 6, ' ');

/** Searches for a string that locks M. The text only supplies the members of L, one a stage. */
export function* construction({ text, machine }: OnText, m: Learner) {
  const learner = new Examiner(m, machine);
  const content = new GrowingSet();
  yield aside('opened', { content });
  function* read() {
    const datum = yield* text.next();
    if (datum !== PAUSE) content.add(datum);
    return datum;
  }

  /** Ends only with an extension that changes M's mind. */
  function* dislodge(lock: Lock) {
    const { guess } = lock;
    const short = new ShortTries(lock);
    for (let tried = 0; ;) {
      yield* read();
      const probes = yield* lock.round(learner, content.members);
      if (probes.at(-1)!.guess === guess) probes.push(...(yield* short.round(learner, content.members)));
      yield aside('tried', { probes });
      if (probes.at(-1)!.guess !== guess) return probes.at(-1)!;
      tried += probes.length;
      yield step('probe', { tried, guess, members: lock.membersListed });
    }
  }

  let lock = yield* firstLock(machine.empty.append(yield* read()), learner);
  yield conjecture(lock.guess);
  yield step('start', { sigma: lock.sigma, guess: lock.guess });
  for (let changes = 1; ; changes++) {
    const { input, guess } = yield* dislodge(lock);
    yield reach(changes);
    yield step('found', { tau: extensionName(lock.sigma, input), guess });
    lock = yield* lock.after(input, learner, content.members);
    yield conjecture(lock.guess);
    yield step('extend', { sigma: lock.sigma, guess: lock.guess });
  }
}
