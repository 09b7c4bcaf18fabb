import type { FollowedOnText, Look } from '../../../kit/charts';
import { PeriodicSet } from '../../../kit/mathematics';
import { assess, exactTarget, targetAt, verdictOn } from '../../../kit/verdicts';
import { hyp, plural, tex } from '../../../kit/words';
import type { construction } from './construction';

/** The duel's case, whose progress is the number of mind changes forced, and whether the guess on σ is correct. */
export function giveVerdicts(moves: FollowedOnText<typeof construction>): void {
  const { run, source } = moves;
  const contents = moves.track({ opened: ({ content }) => content });
  const untried = ({ guess }: { guess: number }) => ({ guess, tried: 0, members: 0 });
  const searches = moves.track({ start: untried, extend: untried, probe: (search) => search });

  /** Where the guess is wrong, the first member from there on, which is what a learner of L would be waiting for. */
  function tellingMember(look: Look, guess: number): number | undefined {
    const { is, at } = assess(look, source, guess);
    if (is !== 'wrong' || at === undefined) return undefined;
    const exact = exactTarget(source);
    if (exact instanceof PeriodicSet) return exact.leastFrom(at);
    return typeof targetAt(look, source, at, look.judge.budget(look).place.steps) === 'number'
      ? at
      : undefined;
  }

  moves.progress({
    rising: ({ tip }) =>
      tex`${plural(tip, 'mind change has', 'mind changes have')} been forced. If they go on for ever, $M$ does not learn $L$.`,
    stuck({ since }, { step }) {
      const { tried, members } = searches.at(step)!;
      return tex`Since stage ${since}, $\sigma$ has withstood ${plural(tried, 'try', 'tries')} with ${plural(members, 'member')}. Most strings are untried. If none of them moves $M$, it is stuck for good.`;
    },
    doubt({ course }, look) {
      if (course !== 'stuck') return undefined;
      const { guess, members } = searches.at(look.step)!;
      const x = tellingMember(look, guess);
      return x === undefined || contents.at()!.positions.get(x)! < members
        ? undefined
        : `${hyp(guess)} is wrong, and the search has not come to the member $${x}$, which may tell $M$ so.`;
    },
  });
  run.watch((look) => {
    const guess = searches.at(look.step)?.guess;
    if (guess === undefined || !source.target) return undefined;
    return { title: 'correct', ...verdictOn(hyp(guess), assess(look, source, guess)) };
  });
}
