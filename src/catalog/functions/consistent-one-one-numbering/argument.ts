import { upTo } from '../../../kit/mathematics';
import { hyp, indexName, plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import type { construction, NumberingPlan } from './construction';

type Values = Pick<NumberingPlan, 'rows'>;
type Seen = RunOf<typeof construction, Values>;

const rowOf = (a: number) => thing.chart(0, thing.index(a));

/** The listed rows at a step, with their lengths. Empty unless there is one row for each guess. */
function rowsAt({ steps, values }: Seen, last: number) {
  if (values.rows !== 'repaired') return [];
  const grown = steps('grow').filter(({ step }) => step <= last);
  return steps('list')
    .filter(({ step }) => step <= last)
    .map((row) => ({ ...row, length: grown.findLast(({ a }) => a === row.a)?.length ?? row.length }));
}

/** The guess that M′ has made most often on the text up to a step, if it has made one twice. */
function favourite({ steps }: Seen, last: number) {
  const times = new Map<number, number>();
  for (const { a, step } of steps('guess')) if (step <= last) times.set(a, (times.get(a) ?? 0) + 1);
  const [[a, count] = [0, 0]] = [...times].sort((one, other) => other[1] - one[1]);
  return count > 1 ? { a, count } : undefined;
}

export const argument: Argument<typeof construction, Values> = {
  setting: {
    learner: {
      text: tex`A learner $M$ reads a string of first values of $f$, and guesses a program $a$, which computes $\varphi_a$. The guess *fits* if it halts on all places of the string with the values that stand there. $M$ learns $f$ *partially* if just one guess [[recurs]], a right one. It is [[class-consistent|class consistent]] if all its guesses on members fit.`,
    },
    aim: {
      text: tex`Given such an $M$, we want a [[one-one-numbering|one-one numbering]]: partial functions $f_0, f_1, \dots$, computed by one program, no two of them equal. It must hold the whole class, and every total function in it must still be learnt. To list all programs, or all guesses of $M$, will not do: many of them compute the same function.`,
    },
    rows: {
      text: tex`So we cut each program short. $M'$ is $M$ with [[pad|padded]] guesses. Call a nonempty string *good for* $a$ if it is a string of first values of $\varphi_a$, the guess of $M'$ on it is $a$, and the guesses of $M'$ on it and on all its nonempty prefixes fit. The *row* $\psi_a$ is the union of the strings that are good for $a$.`,
    },
    table: {
      text: tex`In ${pointer('the table', thing.chart(0, thing.every('row')))}, the coloured cells are the row $\psi_a$ so far, and the plain digits are the rest of $\varphi_a$. Its length stands on the right. ${pointer('The lanes', thing.chart(1))} show when $M$ and $M'$ make each guess on the target.`,
      evidence: ({ steps }) => steps('list')[0] && {},
    },
  },
  claims: {
    padded: {
      text: tex`On any sequence of values, at most one guess of $M'$ recurs. Its guesses fit where those of $M$ do, and it learns partially whatever $M$ does.`,
      uses: ['least-recurring'],
      why: [
        tex`If some guess of $M$ recurs, the lemma leaves just one for $M'$, a copy of the least. If none does, then none of $M'$ does, since each padded guess comes from a single guess of $M$. A copy computes the same function, so it fits, or is right, just if the original is.`,
      ],
      evidence(seen) {
        const most = favourite(seen, seen.point.step);
        return (
          most && {
            lights: [thing.chart(1, thing.part(1, thing.index(most.a)))],
            text: `$M'$ has said ${hyp(most.a)} ${plural(most.count, 'time')}, and no guess more often.`,
          }
        );
      },
    },
    shape: {
      text: tex`One program computes all rows. A nonempty row $\psi_a$ is a finite string on which $M'$ says $a$; or else it is total and equals $\varphi_a$, all guesses of $M'$ on it fit, and $a$ recurs.`,
      why: [
        tex`Compute $\varphi_a(0), \varphi_a(1), \dots$ in turn. After each value, wait until the guess of $M'$ is seen to fit. If that guess is $a$, the string is good, and the row takes it on. If a wait never ends, no longer string is good, and the row rightly stays as it is.`,
        tex`The good strings are prefixes of one another. If there are finitely many, the row is the longest, and $M'$ says $a$ on it. If there are infinitely many, the row is all of $\varphi_a$, and $M'$ says $a$ on each. Every prefix then lies within a good string, so its guess fits.`,
      ],
      evidence(seen) {
        const saysAt = (n: number) => seen.steps('guess').find((guess) => guess.n === n)?.a;
        const row = rowsAt(seen, seen.point.step)
          .slice(0, 10)
          .findLast(({ a, length }) => saysAt(length - 1) === a && a !== favourite(seen, seen.point.step)?.a);
        return (
          row && {
            lights: [rowOf(row.a)],
            text: `The row of ${hyp(row.a)} has ${plural(row.length, 'value')}. On that string $M'$ says ${indexName(row.a)}.`,
          }
        );
      },
      holds({ steps, values, look }) {
        const rows = [...steps('list'), ...steps('grow')].filter(({ length }) => length <= 20);
        const data = steps('guess');
        const follows = (a: number, length: number) =>
          upTo(length).every((x) => x < data.length && look().observer.value(a, x) === data[x].datum);
        const onText = values.rows === 'repaired' ? rows.filter(({ a, length }) => follows(a, length)) : [];
        return onText[0] && onText.every(({ a, length }) => data[length - 1].a === a);
      },
    },
    'one-one': {
      text: tex`No two nonempty rows are equal. So listing them gives a one-one numbering.`,
      uses: ['padded', 'shape'],
      why: [
        tex`A row gives away its $a$. If it is finite, $a$ is the guess of $M'$ on it. If it is total, $a$ is the only guess of $M'$ that recurs on it. So equal rows have the same $a$.`,
        tex`Run all rows by [[dovetail|dovetailing]], and let $f_i$ be number $i$ among them to get a value.`,
        tex`If only finitely many ever do, we use another program, which has these finitely many $a$ built in. It lists their rows, and then the functions that are defined at $1$ alone. These are not total, and are no rows, as they have no value at $0$. We need not know which case holds: it is enough that the program exists.`,
      ],
      evidence(seen) {
        const rows = rowsAt(seen, seen.point.step).slice(0, 10);
        if (rows.length < 2) return undefined;
        return {
          lights: rows.map(({ a }) => rowOf(a)),
          text: `The first ${rows.length} rows have the lengths ${rows.map(({ length }) => length).join(', ')}. Two of the same length must differ in a value.`,
        };
      },
    },
    covers: {
      text: tex`Every member $f$ of the class is a row.`,
      uses: ['padded'],
      why: [
        tex`On $f$, all guesses of $M'$ fit, and some $a$ with $\varphi_a = f$ recurs. Each of the infinitely many prefixes of $f$ on which $M'$ says $a$ is then good for $a$. So $\psi_a = f$.`,
      ],
      evidence(seen) {
        const most = favourite(seen, seen.end.step);
        const row = rowsAt(seen, seen.end.step).find(({ a }) => a === most?.a);
        if (!most || !row || seen.finding('the target is listed')?.status !== 'holds') return undefined;
        return {
          step: seen.end.step,
          lights: [rowOf(row.a)],
          text: `$M'$ has said ${hyp(row.a)} ${plural(most.count, 'time')} on the target. Its row $f_{${row.place}}$ has grown to ${plural(row.length, 'value')}.`,
        };
      },
    },
    learnt: {
      text: tex`$M'$ learns all total functions of the numbering partially, and is class consistent on them.`,
      uses: ['padded', 'shape'],
      why: [
        tex`Such a function is a total row $\psi_a$. On it all guesses of $M'$ fit, and $a$ recurs, which is a program for it. No other guess recurs.`,
      ],
    },
    essential: {
      text: tex`If $M$ is only [[essentially-consistent|essentially class consistent]], so that finitely many guesses on each member may fail to fit, then other rows give the same result for that criterion.`,
      uses: ['padded', 'shape', 'one-one'],
      why: [
        tex`The rows above stop at the first guess that does not fit. So take a row for each pair $a, n$. It follows $\varphi_a$ as before, but waits for the guesses to fit only on strings longer than $n$. Many $n$ could now give the same total row, and we want only the least. So if $n > 0$, the row also tests the guess on the string of length $n$, on the side, and stops for good if that is seen to fit.`,
        tex`Share out the lengths among the pairs, computably, so that each pair owns infinitely many and no length has two owners. Whenever $M'$ says $a$, the row takes on the longest prefix so far whose length it owns. So a finite nonempty row gives away $a$ and $n$ by its length.`,
        tex`If $\varphi_a$ is not total, or a guess past length $n$ does not fit, some wait never ends. If $n > 0$ and the guess at length $n$ fits, the test stops the row. If $a$ does not recur, the row grows only finitely often. In all these cases it is finite. Otherwise it grows beyond every length.`,
        tex`So the row is total just if $\varphi_a$ is total, $a$ recurs on it, and $n$ is the last length at which the guess does not fit, or $0$ if all fit. Then it equals $\varphi_a$. A total row thus gives away $a$ and $n$ too, and the nonempty rows form a one-one numbering as before.`,
        tex`Each member of the class has such an $a$ and $n$, and so is a row. On each total row, the right guess $a$ is the only one of $M'$ that recurs, and all guesses past length $n$ fit.`,
      ],
      see: {
        entry: 'consistent-one-one-numbering',
        preset: 'essentially consistent',
        at: { stage: 14 },
        label: 'See the first kind of row lose such a function',
      },
    },
  },
  conclusion: {
    text: tex`The nonempty rows form a one-one numbering that holds the whole class. Its total members may be more than the class, but $M'$ learns them all, and as consistently as $M$ learnt the class.`,
  },
};
