import type { FollowedOnText, Look } from '../../../kit/charts';
import { OPPONENT } from '../../../kit/mathematics';
import { assess, CONFIDENT, monitor, PARTIAL, soleRecurring } from '../../../kit/verdicts';
import type { Finding, Monitor, Standard } from '../../../kit/verdicts';
import { grouped, hyp } from '../../../kit/words';
import { raceWaits, triedUpTo } from '../lib/upper-bound/verdicts';
import type { learner } from './learner';

/** The premise of Theorem 17: some index up to the bound is correct. */
function boundsCorrect(look: Look, standard: Standard, bound: number): Finding {
  const title = 'M: bounds a correct index';
  const tried = triedUpTo(look, bound);
  let open = tried.length <= bound;
  for (const k of standard.target ? tried : []) {
    const { is, words } = assess(look, standard, k);
    if (is === 'right')
      return { title, status: 'holds', text: `${hyp(k)} is within $d = ${bound}$, and it ${words}.` };
    open ||= is === 'open';
  }
  if (standard.target && !open)
    return { title, status: 'unsettled', text: `Every index up to $d = ${bound}$ is wrong.` };
  const text = standard.target
    ? `Of the indices up to $d = ${bound}$, ${grouped(tried.length)} were tried, and none is seen to be correct.`
    : 'The target is unknown.';
  return { title, status: 'unknown', text, harder: standard.target !== undefined };
}

export function giveVerdicts(moves: FollowedOnText<typeof learner>): void {
  const { run, source } = moves;
  const bounds = moves.outputs(OPPONENT);
  const oneBound = monitor(CONFIDENT, bounds, source, { of: 'M', title: 'one bound recurs' });
  const largeEnough: Monitor = (look) => {
    const bound = soleRecurring(look, bounds);
    return bound === undefined ? undefined : boundsCorrect(look, source, bound);
  };
  const waits = raceWaits(moves);
  run.watch(largeEnough);
  run.check(moves.outputs(), source, [CONFIDENT], { of: 'M′', assumes: [oneBound], waits });
  run.check(moves.outputs(), source, [PARTIAL], { of: 'M′', assumes: [oneBound, largeEnough], waits });
}
