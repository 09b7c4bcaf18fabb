import type { Conjectures, Look, Run, Variable } from '../../../kit/charts';
import { cannotTell, CONFIDENT, monitor, Progress } from '../../../kit/verdicts';
import { grouped, hyp, plural, tex } from '../../../kit/words';

/** The search for a prediction after a block of b's that begins at `start`. */
export interface Search {
  b: number;
  start: number;
  /** The guess after each length of block. The first `tried` have been asked for. */
  guesses: readonly number[];
  tried: number;
}

/** The judge has more steps than the search has given so far. It tries the oldest guess and the newest. */
function slowPrediction(look: Look, { start, guesses, tried }: Search): string | undefined {
  const { place } = look.judge.budget(look);
  const n = [1, tried].find(
    (each) => (look.observer.probe(guesses[each - 1], start + each, place).answer ?? null) !== null,
  );
  return n === undefined
    ? undefined
    : `${hyp(guesses[n - 1])} is slow, but does give a value at $${start + n}$. So this search will end.`;
}

/** The level is the number of predictions contradicted. */
export function watchDuel(
  run: Run,
  searches: Variable<Search>,
  echoes: Conjectures,
  asPrinted: boolean,
): Progress {
  const progress = new Progress(run, {
    rising: ({ tip }) =>
      tex`$N$ has been contradicted ${plural(tip, 'time')}. If every search ends, it is not BC on $\varphi_e$.`,
    stuck(_, { step }) {
      const { b, tried } = searches.at(step)!;
      return `No guess on ${plural(tried, 'copy', 'copies')} of ${hyp(b)} or fewer has predicted. If none does, $N$ fails on that function.`;
    },
    doubt({ course }, look) {
      const search = searches.at(look.step);
      if (!search) return '$N$ has not yet answered.';
      return course === 'stuck' ? slowPrediction(look, search) : undefined;
    },
  });

  const title = 'one recurring value';
  const fewRounds = (look: Look) => ({
    text: `Only $e$ is written in every round, and ${grouped(progress.standing(look.step).tip)} have ended.`,
  });
  const recurring = monitor(
    CONFIDENT,
    echoes,
    { reading: 'function', target: undefined, unread: true },
    { title, waits: asPrinted ? undefined : fewRounds },
  );
  run.watch((look) => {
    const found = recurring(look);
    if (!found || progress.standing(look.step).course !== 'stuck') return found;
    return {
      title,
      ...cannotTell(
        tex`$\varphi_e$ has stopped growing. If the search never ends, the member of the class is $\varphi_b$, in which only $b$ recurs.`,
      ),
    };
  });
  return progress;
}
