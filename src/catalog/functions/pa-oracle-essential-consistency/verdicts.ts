import { History, Variable, type FollowedOnText } from '../../../kit/charts';
import { ESSENTIALLY_CONSISTENT, exposure, isFresh, PARTIAL } from '../../../kit/verdicts';
import type { Background, Monitor } from '../../../kit/verdicts';
import { grouped, hyp, tex } from '../../../kit/words';
import type { learner } from './learner';

/** Waits out the things that the proof lets happen finitely often: a bound that is too low, and a new answer. */
function waitForShortLists(moves: FollowedOnText<typeof learner>): Background['waits'] {
  const { run, source } = moves;
  const lows = new Variable<{ bound: number; stage: number }>(run);
  /** The stage at which each answer was first given. */
  const answers = new History<number, number>(run);
  moves.on({
    ask({ bound, d, fits }) {
      if (!fits) lows.set({ bound, stage: run.stage });
      if (answers.get(d) === undefined) answers.set(d, run.stage);
    },
  });
  return (look) => {
    const low = lows.at(look.step);
    if (low && isFresh(low.stage, look))
      return {
        text: `The bound ${hyp(low.bound)} was too low at stage ${grouped(low.stage)}. That ends once the list reaches its fault.`,
      };
    const exposed = answers
      .keys(look.step)
      .map((d) => exposure(look, source, d))
      .find(Boolean);
    const [newest] = answers.recent(look.step, 1);
    if (exposed || !newest || !isFresh(newest.value, look)) return exposed;
    return { text: `The oracle first named ${hyp(newest.key)} at stage ${grouped(newest.value)}.` };
  };
}

export function giveVerdicts(moves: FollowedOnText<typeof learner>, patience: number, cut: boolean): void {
  const { run, source } = moves;
  run.find('oracle A', 'declared', `A program halts within ${grouped(patience)} steps or never.`);
  moves.on({
    list: () =>
      run.find('search', 'searching', 'No triple found so far belongs to a program that fits the data.'),
    search: () => run.withdraw('search'),
    breach: ({ e, x }) =>
      run.find(
        'oracle A',
        'refuted',
        tex`$\varphi_{${e}}(${x})$ halts after more steps than were declared, so the answers may be false.`,
      ),
  });
  const breaches = moves.track({ breach: () => true });
  const premises: Monitor = ({ step }) => {
    if (breaches.at(step)) return { title: 'oracle A', status: 'refuted', text: '' };
    return source.target ? undefined : { title: 'the target is listed', status: 'unknown', text: '' };
  };
  run.check(moves.outputs(), source, [ESSENTIALLY_CONSISTENT, PARTIAL], {
    assumes: [premises],
    waits: cut ? waitForShortLists(moves) : undefined,
  });
}
