import type { Look, Run, Variable } from '../../../kit/charts';
import { caseFinding, Progress } from '../../../kit/verdicts';
import { grouped, hyp } from '../../../kit/words';
import type { OverhangSearch, Reached } from './overhang';

/** A conjecture that overhangs within the judge's budget, which is far larger than the search's. */
function foreseen(search: OverhangSearch, asked: number, look: Look): number | undefined {
  const { observer, judge } = look;
  const { place, fruitless } = judge.budget(look);
  const cleared = judge.keep(search, 'cleared', () => new Set<number>());
  let spent = 0;
  for (let d = 0; d < asked && spent < fruitless; d++) {
    if (cleared.has(d)) continue;
    const answers = (x: number) => {
      const { answer, effort } = observer.probe(search.guesses[d], x, place);
      if (answer === null) cleared.add(d);
      if (answer === undefined) spent += effort;
      return answer !== null && answer !== undefined;
    };
    if (answers(search.ladder.beyond(d)) && search.ladder.within(d).every(answers)) return d;
  }
  return undefined;
}

/** Shows the case in which nothing overhangs, until something does. `otherwise` says what follows if that lasts. */
export function watchWaiting(
  run: Run,
  search: OverhangSearch,
  reached: Variable<Reached>,
  otherwise: string,
): void {
  const progress = new Progress(run);
  run.watch((look) => {
    const { asked = 0, caught = undefined } = reached.at(look.step) ?? {};
    if (asked === 0 || caught !== undefined) return undefined;
    const d = foreseen(search, asked, look);
    const doubt =
      d === undefined
        ? undefined
        : `${hyp(search.guesses[d])}, said at stage ${grouped(d)}, does overhang. The search has not yet run it for long enough to see that.`;
    const soFar = 'No conjecture is seen to overhang.';
    return caseFinding(progress.standing(look.step), look, {
      soFar,
      text: `${soFar} If that lasts, ${otherwise}.`,
      doubt,
    });
  });
}
