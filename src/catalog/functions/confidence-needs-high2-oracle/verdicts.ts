// What the reduction would answer, if the run showed the limit.
import type { Followed, Look } from '../../../kit/charts';
import { OPPONENT, PeriodicSet, type FieldsOf } from '../../../kit/mathematics';
import { assess, cannotTell, CONFIDENT } from '../../../kit/verdicts';
import type { Monitor, Result, Standard } from '../../../kit/verdicts';
import { grouped, hyp, plural, tex } from '../../../kit/words';
import { D, type construction } from './construction';

/** Only the data are known of f. */
const DATA: Standard = { reading: 'function', target: undefined };

type Checked = FieldsOf<typeof construction, 'check'>;

/** `premise` says whether N is confident on these data. At the places `filled`, the stand-in for A gave the value. */
function answer(
  look: Look,
  { e, guess, recurs, length }: Checked,
  premise: Monitor,
  filled: number[],
): Result {
  if (!recurs || premise(look)?.status !== 'holds')
    return cannotTell(
      `No single index is seen to recur on these ${grouped(length)} values, so there is nothing to check. Read more values.`,
    );
  const { observer } = look;
  const { is, at, words, harder } = assess(look, DATA, guess);
  if (is === 'open' && at !== undefined)
    return cannotTell(
      `${hyp(guess)} recurs so far, and ${words}. If it never does, the answer is “coinfinite”.`,
      { harder },
    );
  const fits = is !== 'wrong';
  const { steps } = look.judge.budget(look).place;
  if (at !== undefined && filled.includes(at) && observer.value(e, at, steps) === 1)
    return cannotTell(
      tex`${hyp(guess)} misses $f(${at})$, but there the stand-in for $A$ gave up on $\theta$ too soon. Raise its patience.`,
    );
  const text = fits
    ? `${hyp(guess)} recurs and fits all ${grouped(length)} values. If that lasts, the answer is “cofinite”`
    : `${hyp(guess)} recurs, but it ${words}. If it goes on recurring, the answer is “coinfinite”`;
  const set = observer.exact(D);
  if (!(set instanceof PeriodicSet) || set.isCofinite === fits)
    return { status: 'provisional', text: `${text}.` };
  const because = fits
    ? 'But $W_d$ is coinfinite, so it cannot last.'
    : 'But $W_d$ is cofinite, so then $N$ does not learn the class.';
  return { status: 'provisional', text: `${text}. ${because}`, because };
}

export function giveVerdicts(duel: Followed<typeof construction>, patience: number): void {
  const { run } = duel;
  const filled: number[] = [];
  duel.on({
    feed(fed) {
      if (!fed.filled) return;
      filled.push(fed.x);
      const text = `Its stand-in has filled ${plural(filled.length, 'cell')} still blank after ${grouped(patience)} steps.`;
      run.find('oracle A', 'provisional', text);
    },
  });
  const [premise] = run.check(duel.outputs(OPPONENT), DATA, [CONFIDENT], { of: 'N' });
  const checks = duel.track({ check: (fields) => fields });
  run.watch((look) => {
    const checked = checks.at(look.step);
    return checked && { title: 'answer', ...answer(look, checked, premise, filled) };
  });
}
