import { Variable, type Followed, type Look } from '../../../kit/charts';
import { foreseen, Progress, type Result } from '../../../kit/verdicts';
import { grouped, hyp, plural, tex } from '../../../kit/words';
import { LAST_STAGE, type adversary } from './adversary';

/** Which of the three cases the duel is in, from how the extensions of θ and of ξ have kept coming. */
export function giveVerdicts(duel: Followed<typeof adversary>): void {
  const { run } = duel;
  const ofTheta = new Progress(run);
  const ofXi = new Progress(run);
  /** The first and the latest pair that ξ has followed since θ last grew. */
  const followed = new Variable<{ guess: number; x: number }[]>(run);
  const searched = duel.track({ climb: ({ tried }) => tried });
  const extensions = { theta: 0, xi: 0 };
  duel.on({
    contradict() {
      ofTheta.reach(++extensions.theta);
      followed.set([]);
    },
    follow(pair) {
      ofXi.reach(++extensions.xi);
      followed.set([followed.at()?.[0] ?? pair, pair]);
    },
  });

  function caseOf(look: Look): Result {
    const theta = ofTheta.standing(look.step);
    const xi = ofXi.standing(look.step);
    const named = (course: 'rising' | 'stuck', text: string): Result => ({
      status: 'provisional',
      course,
      text,
    });
    const until = look.stage < LAST_STAGE ? Math.min(LAST_STAGE, Math.max(16, 2 * look.stage)) : undefined;
    const early = (text: string): Result => ({ status: 'early', course: 'early', text, until });
    if (theta.course === 'rising')
      return named(
        'rising',
        tex`(1) $\theta$ keeps growing, and at each pair $M$’s guess contradicts the data. If that goes on, $M$ fails on $\theta$.`,
      );
    const late = followed
      .at(look.step)
      ?.find(({ guess, x }) => [0, 1].some((bit) => bit === foreseen(look, guess, x)));
    if (late)
      return early(
        tex`${hyp(late.guess)} gives a bit at $${late.x}$, so $\theta$ will grow once the stages have bought enough steps.`,
      );
    if (theta.course === 'stuck' && xi.course === 'rising')
      return named(
        'rising',
        tex`(2) $\theta$ has not grown since stage ${grouped(theta.since)}. Pairs keep coming, but their guesses have given no bit where they part. If that lasts, $M$ fails on $\xi$.`,
      );
    if (theta.course === 'stuck' && xi.course === 'stuck')
      return named(
        'stuck',
        tex`(3) There is no pair along $\zeta$ so far, nor among the ${plural(searched.at(look.step) ?? 0, 'shortest string')} above $\xi$. If none comes, no guess recurs on $\zeta$.`,
      );
    return early(
      tex`So far $\theta$ has had ${plural(theta.tip, 'extension')} and $\xi$ ${grouped(xi.tip)}. No case has lasted.`,
    );
  }
  run.watch((look) => ({ title: 'case', ...caseOf(look) }));
}
