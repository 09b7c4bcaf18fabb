import { hyp, plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import { valueAt } from './charts';
import type { learner } from './learner';

type Seen = RunOf<typeof learner>;

/** The last timing up to the run's point at which the target's own program leads. */
const led = ({ steps, source, point }: Seen) =>
  steps('time').findLast(
    ({ step, leader }) => step <= point.step && leader !== undefined && leader === source?.shelved,
  );

export const argument: Argument<typeof learner> = {
  setting: {
    game: {
      text: tex`A learner reads the values $f(0), f(1), \dots$ of a total computable function, and after each guesses a program. Program $i$ computes a function $\varphi_i$, which may be undefined in places. A guess has an *error* at $x$ if it gives the wrong value there, or none. The learner [[BC-star|BC*-learns]] $f$ if, from some point on, each guess has only finitely many errors.`,
    },
    obvious: {
      text: tex`We show that one learner does this for every total computable $f$. It would like to guess the first program that gives the values seen so far. But it cannot find that program: one that has not yet answered may be slow, or may never answer.`,
    },
    trick: {
      text: tex`So it leaves the search to its guess. Say that program $i$ *passes at $x$* if it gives each of the $n$ values seen within $x$ steps. This can be decided. The guess $g_n$ is a program that holds those values. On input $x$ it takes the least $i \le n$ that passes at $x$, and returns $\varphi_i(x)$; if none passes, it returns $0$. A larger input buys a more patient search.`,
    },
    picture: {
      text: tex`${pointer('Each row', thing.chart(0, thing.every('row')))} is one guess, and each column an input $x$. A cross is an error. In this run the first programs are those on the [[shelf]], and the last of them computes $f$. ${pointer('The second chart', thing.chart(1))} follows the place from which a guess finds the first program that fits, however far out that is.`,
    },
  },
  claims: {
    computable: {
      text: tex`The learner is computable, and always answers.`,
      why: [
        tex`It runs no program itself. It only writes the $n$ values into a fixed piece of program text, and outputs the index of the result. That this index can be computed is the [[smn|s-m-n theorem]].`,
      ],
    },
    rivals: {
      text: tex`Let $m$ be the least index of $f$. Once $n$ is large enough, no program $i < m$ passes at any $x$.`,
      why: [
        tex`There is such an $m$, since $f$ is computable. For each $i < m$ we have $\varphi_i \ne f$. So there is a place $y_i$ at which $\varphi_i$ gives a wrong value, or none.`,
        tex`These are finitely many places. Once $n$ is above them all, the values seen include each $f(y_i)$, and program $i$ does not give it in any number of steps. From now on let $n$ be that large, and at least $m$.`,
      ],
      evidence({ steps, point }) {
        const out = steps('out').findLast(({ step }) => step <= point.step);
        return (
          out && {
            step: (steps('time').find(({ step }) => step > out.step) ?? out).step,
            lights: [thing.chart(0)],
            text: `${hyp(out.program)} misses $f(${out.place})$. So no guess from $g_{${out.place + 1}}$ on ever chooses it.`,
          }
        );
      },
      holds: ({ steps }) =>
        steps('out')[0] &&
        steps('out').every((out) =>
          steps('time').every(({ n, leader }) => n <= out.place || leader !== out.program),
        ),
    },
    passes: {
      text: tex`For each $n$ there is a number $t_n$ such that program $m$ passes at every $x \ge t_n$.`,
      why: [
        tex`Program $m$ computes $f$, so it gives each of the $n$ values in finitely many steps. Let $t_n$ be the largest of these $n$ numbers of steps.`,
      ],
      evidence(seen) {
        const time = led(seen);
        return (
          time && {
            step: time.step,
            lights: [thing.chart(1)],
            text: `${hyp(time.leader!)} needs up to ${plural(time.from, 'step')} for each of the first ${plural(time.n, 'value')}.`,
          }
        );
      },
    },
    finite: {
      text: tex`For all large $n$, the guess $g_n$ is right at every $x \ge t_n$.`,
      uses: ['rivals', 'passes'],
      why: [
        tex`At such an $x$, program $m$ passes, no smaller one does, and $m \le n$. So $g_n$ chooses $m$, and returns $\varphi_m(x) = f(x)$.`,
        tex`Below $t_n$ anything may happen: no program may pass, or a fast and wrong one. But those are finitely many places. Their number may grow with $n$, beyond every bound, and BC* allows that.`,
      ],
      evidence(seen) {
        const time = led(seen);
        if (!time || time.silent) return undefined;
        return {
          step: time.step,
          lights: [thing.chart(0, thing.row(time.n))],
          text: tex`The guess $g_{${time.n}}$ runs the target’s own program at every $x \ge ${time.from}$.`,
        };
      },
      holds({ steps, look, outputs }) {
        const sure = steps('time')
          .slice(0, 12)
          .filter(({ leader, silent }) => leader !== undefined && !silent);
        return (
          sure[0] &&
          sure.every(({ n, leader, from }) =>
            [from, from + 1, 3 * from].every((x) => {
              const [mine, theirs] = [outputs()!.indexAt(n - 1), leader!].map((e) => valueAt(look(), e, x));
              return mine === theirs || mine === undefined;
            }),
          )
        );
      },
    },
  },
  conclusion: {
    text: tex`So all but finitely many guesses have only finitely many errors. We used nothing about $f$ except that it is total and computable, so one learner BC*-learns all such functions. Yet a user of $g_n$ is not told where its errors end, and later guesses can be worse than earlier ones.`,
    see: { entry: 'non-union', label: 'With no errors allowed, no learner can do this' },
  },
};
