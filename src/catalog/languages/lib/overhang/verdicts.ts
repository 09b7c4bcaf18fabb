import type { Followed, Look } from '../../../../kit/charts';
import { caseFinding, Progress } from '../../../../kit/verdicts';
import { grouped, hyp } from '../../../../kit/words';
import type { feedAndWatch, SearchState } from './search';

/** A conjecture that overhangs within the judge's budget, which is far larger than the search's. */
function foreseenOverhang({ search, asked }: SearchState, look: Look): number | undefined {
  const { observer, judge } = look;
  const { place, fruitless } = judge.budget(look);
  const cleared = judge.keep(search, 'cleared', () => ({ below: 0, later: new Set<number>() }));
  while (cleared.later.delete(cleared.below)) cleared.below++;
  let spent = 0;
  for (let d = cleared.below; d < asked && spent < fruitless; d++) {
    if (cleared.later.has(d)) continue;
    const answers = (x: number) => {
      const { answer, effort } = observer.probe(search.guesses[d], x, place);
      if (answer === null) cleared.later.add(d);
      if (answer === undefined) spent += effort;
      return answer !== null && answer !== undefined;
    };
    if (answers(search.ladder.beyond(d)) && search.ladder.within(d).every(answers)) return d;
  }
  return undefined;
}

/** Shows the case in which nothing overhangs, until something does. `otherwise` says what follows if that lasts. */
export function watchWaiting(duel: Followed<typeof feedAndWatch>, otherwise: string): void {
  const states = duel.track({ searched: (state) => state });
  // The adversary makes no progress in this case, so only the length of the wait counts.
  const progress = new Progress(duel.run);
  duel.run.watch((look) => {
    const state = states.at(look.step);
    if (!state || state.caught !== undefined) return undefined;
    const d = foreseenOverhang(state, look);
    const doubt =
      d === undefined
        ? undefined
        : `${hyp(state.search.guesses[d])}, said at stage ${grouped(d)}, does overhang. The search has not yet run it for long enough to see that.`;
    const soFar = 'No conjecture is seen to overhang.';
    return caseFinding(progress.standing(look.step), look, {
      soFar,
      text: `${soFar} If that lasts, ${otherwise}.`,
      doubt,
    });
  });
}
