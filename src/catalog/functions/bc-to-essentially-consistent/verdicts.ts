import { Variable, type FollowedOnText, type Look } from '../../../kit/charts';
import { OPPONENT } from '../../../kit/mathematics';
import { BC, ESSENTIALLY_CONSISTENT, exposure, isFresh, PARTIAL, type Wait } from '../../../kit/verdicts';
import { grouped, hyp, plural } from '../../../kit/words';
import { CHOICES, type CreditAccount, type learner } from './learner';

/** What stands between a BC learner and the theorem's conclusion: credit still to be spent, or still to be earned. */
function untilCredited(moves: FollowedOnText<typeof learner>, pace: number) {
  const { run, source } = moves;
  /** The earliest guess that has not been found wrong. If it is behind the data, it has not answered at `silentAt`. */
  const earliest = new Variable<{ index: number; silentAt: number | undefined } | undefined>(run);
  /** The latest stage at which a guess that has since been found wrong was chosen. */
  const lastWasted = new Variable<number>(run);
  const chosenAt = new Map<CreditAccount, number>();
  moves.on({
    counted({ counted, chosen }) {
      if (chosen) chosenAt.set(chosen, run.stage);
      for (const account of counted)
        if (account.match.wrong && chosenAt.get(account)! > (lastWasted.at() ?? -1))
          lastWasted.set(chosenAt.get(account)!);
      const match = counted.find((account) => !account.match.wrong)?.match;
      const silentAt = match && match.length <= run.stage ? match.length : undefined;
      const before = earliest.at();
      if (before?.index !== match?.index || before?.silentAt !== silentAt)
        earliest.set(match && { index: match.index, silentAt });
    },
  });
  return (look: Look): Wait | undefined => {
    const wasted = lastWasted.at(look.step) ?? -1;
    if (wasted >= 0 && isFresh(wasted, look))
      return {
        text: `Wrong guesses spent credit up to stage ${grouped(wasted)}, and their credit is finite.`,
      };
    const guess = earliest.at(look.step);
    if (!guess) return undefined;
    const exposed = exposure(look, source, guess.index);
    if (exposed || guess.silentAt === undefined) return exposed;
    return {
      text: `${hyp(guess.index)} earns no more until it answers at ${grouped(guess.silentAt)}, where it has had ${plural(pace * (look.stage + 1), 'step')}.`,
    };
  };
}

export function giveVerdicts(moves: FollowedOnText<typeof learner>, pace: number, printed: boolean): void {
  const { run, source } = moves;
  const background = {
    assumes: run.check(moves.outputs(OPPONENT), source, [BC], { of: 'M' }),
    waits: printed ? undefined : untilCredited(moves, pace),
  };
  // Padding changes no function, and the choices have far fewer indices to evaluate.
  run.check(moves.outputs(CHOICES), source, [ESSENTIALLY_CONSISTENT], background);
  run.check(moves.outputs(), source, [PARTIAL], background);
}
