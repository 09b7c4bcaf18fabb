// What the non-union theorem and the entry on teams both say.
import type { Note } from '../../../../kit/entry';
import { hyp, plural, tex, thing, type ClaimOn } from '../../../../kit/words';
import { until } from '../../../functions/lib/at-point';
import { SEARCH_STUCK, SEARCHES_END, TABLES_AND_PREDICTIONS } from '../../../functions/lib/zero-trap/claims';
import type { adversary } from './adversary';
import { ROW } from './charts';

export const TRAP_SETTING = {
  game: {
    text: tex`A learner reads the values $f(0), f(1), \dots$ of a total computable function. After each it guesses an [[index]] $e$: the number of a program, which computes a function $\varphi_e$. It [[Ex]]-learns $f$ if from some point on it keeps one index of $f$. It [[BC]]-learns $f$ if from some point on all its guesses are indices of $f$, which asks less. To learn a class is to learn each member.`,
  },
  classes: {
    text: tex`A total $f$ is [[self-describing]] if $f = \varphi_{f(0)}$: its first value is a program for it. These functions form the class SD. A function has [[finite-support|finite support]] if it is $0$ from some place on, like $2, 7, 0, 0, \dots$ These form the class FS. The function $1, 0, 1, 0, \dots$ is in neither, unless program $1$ happens to compute it.`,
  },
  tables: { text: TABLES_AND_PREDICTIONS },
};

export const SD_IS_EX = {
  text: tex`The learner $A$, which always guesses $f(0)$, Ex-learns SD.`,
  why: [
    tex`It never changes its guess. If $f$ is in SD, then $\varphi_{f(0)} = f$, so that guess is an index of $f$.`,
  ],
};

export const FS_IS_EX = {
  text: tex`The learner $B$, which always guesses the table of the data, Ex-learns FS.`,
  why: [
    tex`A member of FS is $\sigma 0^\infty$ for some string $\sigma$. Once $B$ has read $\sigma$, only zeros come, and they do not change the table. So from then on $B$ keeps the table of $\sigma$, which computes $\sigma 0^\infty$.`,
  ],
};

type TrapClaim = ClaimOn<typeof adversary>;

export const TRAP_CLAIMS: Record<string, TrapClaim> = {
  answers: {
    text: tex`We may assume that $N$ gives a guess on every string that it is shown.`,
    why: [
      tex`Every string $\tau$ begins the function $\tau 0^\infty$, which is in FS. If $N$ computes for ever on $\tau$, it fails on that function, and we are done. The answer “?” counts as a guess that computes nothing.`,
    ],
  },
  stuck: {
    text: tex`If one of the adversary’s searches never ends, $N$ fails to BC-learn a member of FS.`,
    uses: ['answers'],
    why: [
      ...SEARCH_STUCK.why,
      tex`This is why the search never waits for a single prediction. A guess may be a program that never halts, and a later guess may be the one that predicts $0$.`,
    ],
    evidence({ steps, point, finding }) {
      const search = until(point, steps('search')).at(-1);
      if (!search || finding('case')?.course !== 'stuck') return undefined;
      if (steps('spring').some(({ step }) => step > search.step)) return undefined;
      return {
        step: search.step,
        lights: [thing.row(ROW.value), thing.row(ROW.predicted), thing.shape('zeros')],
        text: `This search has tried ${plural(search.p, 'zero', 'zeros')}, and has seen no guess predict another.`,
      };
    },
  },
  caught: {
    ...SEARCHES_END,
    uses: ['answers', ...SEARCHES_END.uses],
    text: tex`If every search ends, $N$ fails to BC-learn a member of SD.`,
    evidence({ steps, point }) {
      const catches = until(point, steps('spring'));
      const last = catches.at(-1);
      return (
        last && {
          step: last.step,
          lights: [
            ...catches
              .slice(-6)
              .flatMap(({ x }) => [thing.cell(ROW.guess, x - 1), thing.cell(ROW.predicted, x)]),
            thing.row(ROW.value),
            thing.shape('ones'),
          ],
          text: `$N$ has been caught ${plural(catches.length, 'time')}. Its guess ${hyp(last.guess)} predicts $0$ at $${last.x}$, where $f$ gets a $1$.`,
        }
      );
    },
    holds({ steps, look }) {
      const { observer } = look();
      const catches = steps('spring').slice(0, 8);
      const at = (e: number, x: number) => observer.value(e, x, 100_000);
      return (
        catches[0] && catches.every(({ guess, x }) => at(guess, x) === 0 && at(steps('start')[0].e, x) === 1)
      );
    },
  },
};

export const TRAP_NOTE: Note = {
  kind: 'ours',
  text: 'The adversary, which searches for a guess that predicts a zero and then writes a one, is our arrangement of the proof.',
};
