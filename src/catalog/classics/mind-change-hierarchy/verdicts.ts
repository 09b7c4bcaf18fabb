import { mindChangeCount, type Followed, type FollowedOnText, type Look } from '../../../kit/charts';
import { NO_GUESS, PeriodicSet } from '../../../kit/mathematics';
import { EX, exactTarget, exWithChanges, reportSilences, untilShown } from '../../../kit/verdicts';
import type { TextSource } from '../../../kit/verdicts';
import { grouped, hyp, plural } from '../../../kit/words';
import type { adversary } from './adversary';
import type { Counter, learner } from './learner';

export function judgeDuel(duel: Followed<typeof adversary>, n: number): void {
  const stems = duel.track({ stem: ({ stem }) => stem });
  reportSilences(duel, undefined, 'M');
  duel.progress({
    rising: ({ tip }) =>
      `$M$ has used ${grouped(tip)} of its ${plural(n, 'change')}. If the searches go on ending, it needs one too many.`,
    stuck(_, look) {
      const stem = stems.at(look.step);
      if (!stem) return '$M$ has not answered on the first pause.';
      return look.observer.machine.peek(stem.guess) === NO_GUESS
        ? '$M$ says “?” on the pauses. If that lasts, it never names the set of the numbers shown, which is in the class.'
        : `$M$ has kept ${hyp(stem.guess)} on both ways. If that lasts, it is the last guess for two different sets of the class.`;
    },
  });
  duel.on({
    over: ({ size }) =>
      duel.run.find(
        'case',
        'refuted',
        `$M$ has changed its mind ${plural(n + 1, 'time')}, on a text for a set with ${plural(size, 'member')}. That set is in the class.`,
      ),
  });
}

/** Whether the learner that starts with that counter is meant to learn the target, if that is known. */
export function isInClass(source: TextSource, start: Counter): boolean | undefined {
  const set = exactTarget(source);
  if (!(set instanceof PeriodicSet)) return undefined;
  const [least = 0] = set.exceptions;
  return set.isFinite && set.exceptions.length <= (start === 'ω' ? least + 1 : start);
}

export function judgeLearner(reading: FollowedOnText<typeof learner>, start: Counter): void {
  const { run, source } = reading;
  const background = { inClass: isInClass(source, start), waits: (look: Look) => untilShown(look, source) };
  run.check(reading.outputs(), source, [start === 'ω' ? EX : exWithChanges(start)], background);
  run.watch(mindChangeCount(reading.outputs()));
}
