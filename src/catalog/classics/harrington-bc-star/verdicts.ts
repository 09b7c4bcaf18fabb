import type { FollowedOnText } from '../../../kit/charts';
import { assess, BC_STAR, cannotTell, exposure, holds, UNKNOWN_TARGET } from '../../../kit/verdicts';
import type { Evidence, Result } from '../../../kit/verdicts';
import { grouped, hyp, plural, tex } from '../../../kit/words';
import type { learner } from './learner';
import { saySilent } from './proof';
import type { Outlook } from './trials';

/**
 * BC*, for Harrington's guesses. Their errors reach past any stretch of places that could be compared, so each guess is
 * judged by the program that it follows in the end.
 */
export function judgeGuesses(moves: FollowedOnText<typeof learner>, outlooks: readonly Outlook[]): void {
  const { run, source } = moves;
  const timed = moves.track({ time: ({ n }) => n });

  function rule({ look }: Evidence): Result {
    if (!source.target) return cannotTell(UNKNOWN_TARGET);
    const { n, leader, from, silent } = outlooks[timed.at(look.step)! - 1];
    if (leader === undefined)
      return cannotTell(
        `The guesses try the target’s program only after ${plural(source.shelved!, 'value')}.`,
        {
          until: 2 * source.shelved! + 2,
        },
      );
    const follows = tex`At every $x \ge ${from}$, guess ${grouped(n)} follows ${hyp(leader)}`;
    const proviso = silent
      ? ` That assumes that no earlier program fits after all: ${saySilent(silent)}.`
      : '';
    const { is, words, harder } = assess(look, source, leader);
    if (is !== 'right') {
      const wait = exposure(look, source, leader);
      return cannotTell(`${follows}, which ${words}.${proviso}${wait ? ` ${wait.text}` : ''}`, {
        harder,
        until: wait?.until,
      });
    }
    if (silent && silent.steps < from)
      return cannotTell(`${saySilent(silent)}, and the guess allows it more.`, { until: 2 * n });
    if (outlooks[(n - 1) >> 1].leader !== leader)
      return cannotTell(`${follows}, but that began only in the second half of the run.`, { until: 2 * n });
    return holds(`${follows}, which ${words}. So its errors lie below $${from}$.${proviso}`);
  }

  run.check(moves.outputs(), source, [{ name: BC_STAR.name, rule }]);
}
