import { conjecture, step, type OnText } from '../../../kit/mathematics';
import { copyAndFollowLearner, FrontierLearner } from '../lib/frontier/learner';

/** Both learners of the f that φ_{f(0)} computes but for at most one hole: the confident one, and the BC one. */
export function* learners({ text, machine }: OnText) {
  const confident = new FrontierLearner(machine, { shift: 0, checksValues: false, fallsBack: true });
  const copier = copyAndFollowLearner.start(machine);
  for (;;) {
    const datum = yield* text.next();
    const patching = yield* confident.read(datum);
    yield conjecture(patching.guess);
    yield conjecture(yield* copier.next(datum), 'bc');
    yield step('learn', patching);
  }
}
