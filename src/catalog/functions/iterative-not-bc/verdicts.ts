import type { Followed, Look } from '../../../kit/charts';
import type { FieldsOf } from '../../../kit/mathematics';
import { cannotTell, CONFIDENT, monitor, reportSilences } from '../../../kit/verdicts';
import { grouped, hyp, plural, tex } from '../../../kit/words';
import type { adversary } from './adversary';

/** The judge has more steps than the search has given so far. It tries the oldest guess and the newest. */
function slowPrediction(
  look: Look,
  { start, n, first, guess }: FieldsOf<typeof adversary, 'search'>,
): string | undefined {
  const { place } = look.judge.budget(look);
  const slow = [
    { e: first, x: start + 1 },
    { e: guess, x: start + n },
  ].find(({ e, x }) => (look.observer.probe(e, x, place).answer ?? null) !== null);
  return slow && `${hyp(slow.e)} is slow, but does give a value at $${slow.x}$. So this search will end.`;
}

export function judgeDuel(duel: Followed<typeof adversary>, asPrinted: boolean): void {
  const { run } = duel;
  const searches = duel.track({ search: (search) => search });
  // The level is the number of predictions contradicted.
  const progress = duel.progress({
    rising: ({ tip }) =>
      tex`$N$ has been contradicted ${plural(tip, 'time')}. If every search ends, it is not BC on $\varphi_e$.`,
    stuck(_, { step }) {
      const { b, n } = searches.at(step)!;
      return tex`No guess on ${plural(n, 'copy', 'copies')} of $b = ${b}$ or fewer has predicted. If none does, $N$ fails on $\varphi_b$.`;
    },
    doubt({ course }, look) {
      const search = searches.at(look.step);
      if (!search) return '$N$ has not yet answered.';
      return course === 'stuck' ? slowPrediction(look, search) : undefined;
    },
  });
  reportSilences(duel);
  /** The b of the latest search that has looked stuck. */
  let lasting: number | undefined;
  duel.on({
    unpredicted({ b }) {
      if (b === lasting || !progress.isStuck) return;
      lasting = b;
      run.flag();
    },
  });

  const title = 'one recurring value';
  const fewRounds = (look: Look) => ({
    text: `Only $e$ is written in every round, and ${grouped(progress.standing(look.step).tip)} have ended.`,
  });
  const recurring = monitor(
    CONFIDENT,
    duel.outputs(),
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
}
