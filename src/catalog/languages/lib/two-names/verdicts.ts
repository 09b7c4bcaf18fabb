import { Variable, type Followed, type Look } from '../../../../kit/charts';
import { among, recurs } from '../../../../kit/mathematics';
import { grouped, plural } from '../../../../kit/words';
import { awaitedAfter, type alternate, type TwoSets } from './adversary';

export function judgeAlternation(duel: Followed<typeof alternate>): void {
  const { run } = duel;
  let sets: TwoSets;
  /** The most steps that M has given a program, and the step of the fixed point's latest member. */
  const sight = new Variable<{ farthest: number; latest: number }>(run);
  /** The stages at which M looked further than before. */
  const furthered: number[] = [];
  duel.on({
    sets(given) {
      sets = given;
      const { titles, short, long } = sets;
      run.find('names', 'exact', `$M$ names ${titles.short} by $${short}$, and ${titles.long} by $${long}$.`);
    },
    answer({ farthest }) {
      const { own } = sets;
      if (farthest > (sight.at()?.farthest ?? 0)) furthered.push(run.stage);
      if (farthest > 0) sight.set({ farthest, latest: own.size === 0 ? 0 : own.timeOf(own.size - 1) });
    },
  });

  /** A learner that runs the fixed point ever longer is only behind, until it has come to the latest member. */
  function stillLooking({ step, stage }: Look): string | undefined {
    const { farthest = 0, latest = 0 } = sight.at(step) ?? {};
    return farthest < latest && recurs(stage + 1, among(furthered))
      ? `$M$ runs programs ever longer, so far for ${grouped(farthest)} steps. $W_e$ last grew at step ${grouped(latest)}, so $M$ has yet to see that.`
      : undefined;
  }

  duel.progress({
    rising: ({ tip }) =>
      `${plural(tip >> 1, 'round is', 'rounds are')} complete. If they never end, both $${sets.short}$ and $${sets.long}$ recur.`,
    stuck: ({ level, since }, { stage }) =>
      `$M$ has withheld $${sets[awaitedAfter(level)]}$ for ${plural(stage - since, 'stage')}. If it does so for good, it misses the only name of the target.`,
    doubt: (standing, look) => (standing.course === 'stuck' ? stillLooking(look) : undefined),
  });
}
