import type { Followed, FollowedOnText, Look, Variable } from '../../../kit/charts';
import { KeyLog, successor, type Nat } from '../../../kit/mathematics';
import { BC, CONFIDENT, PARTIAL, reportSilences, type Finding } from '../../../kit/verdicts';
import { grouped, numeral, plural, tex } from '../../../kit/words';
import type { Description } from '../lib/descriptions';
import type { FrontierGuess } from '../lib/frontier/learner';
import { frontierWait } from '../lib/frontier/verdicts';
import { doubtOfEscapes } from '../lib/large-guess';
import { MOST_ZEROS, type movingHole } from './adversary';
import type { learners } from './learner';

/** The filling that no small guess gives. Which small programs halt at k is not computable, so the judge looks. */
function fillingAt(look: Look, k: number): Finding {
  const { place, slow } = look.judge.budget(look);
  const steps = Math.min(place.steps, Math.ceil(slow / (k + 1)));
  const filling = look.observer.memo(fillingAt, `${k} ${steps}`, () => {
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
}

export function judgeDuel(duel: Followed<typeof movingHole>): void {
  const { run } = duel;
  const holes = duel.track({ start: () => ({ k: 1, zeros: 0 }), hole: (hole) => hole });
  /** The guess that closed each hole. The level is their number. */
  const closers = new KeyLog<number>();
  const progress = duel.progress({
    rising: ({ tip }) =>
      tex`${plural(tip, 'hole has', 'holes have')} closed. If all do, $\varphi_e$ is total and $N$ does not converge on it.`,
    stuck(_, look) {
      const { k, zeros } = holes.at(look.step)!;
      return tex`The hole at $${k}$ has stayed for ${plural(zeros, 'zero')}, with the fillings up to $${zeros}$. If it stays for good, $N$ is wrong on some filling.`;
    },
    doubt: ({ course, tip }, look) =>
      course === 'rising' ? doubtOfEscapes(closers.recurring(tip), holes.at(look.step)!.k) : undefined,
  });
  reportSilences(duel);
  /** The latest hole that has been seen to last. */
  let lasting: number | undefined;
  duel.on({
    probe({ k, s, most, closed }) {
      if (most > k) return closers.add(most);
      if (k === lasting) return;
      if (progress.isStuck) {
        lasting = k;
        run.flag();
      } else if (s === MOST_ZEROS)
        run.find(
          'case',
          'unknown',
          `After ${plural(closed, 'closed hole')}, the one at $${k}$ has outlasted the ${MOST_ZEROS} zeros that are followed.`,
        );
    },
  });
  run.watch((look) =>
    look.step >= 0 && progress.standing(look.step).course === 'stuck'
      ? fillingAt(look, holes.at(look.step)!.k)
      : undefined,
  );
}

export function judgeLearners(
  reading: FollowedOnText<typeof learners>,
  guesses: Variable<FrontierGuess>,
  description: Description,
): void {
  const { run, source } = reading;
  const inClass = description.hasFlaws((holes) => holes <= 1);
  const waits = frontierWait(guesses, description);
  run.check(reading.outputs(), source, [CONFIDENT, PARTIAL], { inClass, waits });
  run.check(reading.outputs('bc'), source, [BC], { inClass, waits: description.lastHoleWait() });
}
