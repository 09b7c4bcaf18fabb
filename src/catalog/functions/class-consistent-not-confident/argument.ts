import { upTo, type Term } from '../../../kit/mathematics';
import { hyp, listed, plural, pointer, tex, thing } from '../../../kit/words';
import type { Argument, RunOf, Thing } from '../../../kit/words';
import { decidesCofiniteness } from '../lib/cofiniteness-claims';
import { inputOf } from './construction';
import type { learner } from './learner';

type Seen = RunOf<typeof learner, { set: Term }>;

const TRIANGLE = thing.chart(0, thing.part(0));
const inTriangle = (inner: Thing) => `${TRIANGLE} ${inner}`;

/** The latest patch up to the point that is made for the least m of the run's second half. */
function narrowestPatch({ steps, point }: Seen) {
  const late = steps('patch').filter(({ step }) => 2 * step >= point.step && step <= point.step);
  const least = Math.min(...late.map(({ m }) => m));
  return late.findLast(({ m }) => m === least);
}

export const argument: Argument<typeof learner, Seen['values']> = {
  setting: {
    class: {
      text: tex`For each $d$ we build a partial function $\theta_d$ with $\theta_d(0) = d$ and otherwise bits as values. The class is the union, over *all* $d$ with [[cofinite]] $W_d$, of the recursive functions that extend $\theta_d$. So a member names its $d$ by $f(0)$. If $W_d = \mathbb N$, then $\theta_d$ will lack at most one value, and any value there gives a member. If $W_d$ is the even numbers, no member starts with $d$.`,
    },
    learners: {
      text: tex`A learner reads $f(0), f(1), \dots$ and guesses an index, the number of a program, after each value. It learns $f$ [[partial|partially]] if just one index [[recurs]], that is, comes infinitely often, and that is a program for $f$. It is [[confident]] if just one index recurs on *every* sequence of values, computable or not.`,
    },
    aim: {
      text: tex`We want a partial learner that is [[class-consistent|class consistent]]: on a member, each guess halts on all places read so far, with the right values. Guessing $\theta_d$ itself fails, since it may lack values. Copying the data at every place where $\theta_d$ has no value yet fails too, since the list of these places changes for ever, and no index recurs.`,
    },
    cells: {
      text: tex`The input $\langle i, j\rangle + 1$ is the cell in column $i$ and row $j$. Stage $s$ reveals input $s$, so the visible cells form ${pointer('a triangle', TRIANGLE)}. A visible cell without a value is *blank*, and is drawn framed, with the value that $f$ has there. A blank that is never filled is a *hole*.`,
    },
    markers: {
      text: tex`Column $i$ plays against program $i$ in a list of all programs, and has one ${pointer('marker', inTriangle(thing.every('marker')))}. A number outside $W_d$ is a *gap*. Marker $i$ may stay only while at least $i$ of the numbers up to its row look like gaps, that is, are not in the part $W_{d,s}$ listed so far. A marker above the triangle does nothing until the triangle reaches it.`,
    },
  },
  claims: {
    rests: {
      text: tex`Marker $i$ comes to rest just if $W_d$ has at least $i$ gaps.`,
      why: [
        tex`Suppose that there are at least $i$ gaps, and, by induction, that the markers to its left come to rest. After that, marker $i$ moves only for want of gaps, and each move takes it higher. Once it is as high as the first $i$ gaps, which are never listed, it stays.`,
        tex`Suppose that there are fewer, and let the marker be in any row. In time the triangle reaches that row, and all members of $W_d$ up to it are listed. Then only true gaps are left, which are too few, and the marker moves on.`,
      ],
      evidence(seen) {
        const patch = narrowestPatch(seen);
        if (!patch) return undefined;
        const moves = seen.steps('move').filter(({ step }) => step <= patch.step);
        const countOf = (i: number) =>
          moves.filter(({ column, pushed }) => column === i || pushed?.includes(i)).length;
        const { m, step } = patch;
        return {
          step,
          lights: [m - 1, m].flatMap((i) => [thing.chart(2, thing.lane(i)), thing.marker(i)]),
          text: `Marker $${m - 1}$ has moved ${plural(countOf(m - 1), 'time')}, and not lately. Marker $${m}$ has just made move number $${countOf(m)}$.`,
        };
      },
      holds: ({ steps }) =>
        steps('move')[0] && steps('move').every(({ column, from, to, gaps }) => gaps < column && to > from),
    },
    filled: {
      text: tex`If marker $m$ moves at some stage, then every cell that is blank at that stage, in column $m$ or to its right, will be filled.`,
      why: [
        tex`The move pushes out each visible marker to its right. So after that stage, all markers from $m$ on stand above the triangle, and so above every blank of their columns.`,
        tex`Markers never come down. In time the triangle grows up to each of them, and at that stage all other blanks of its column get $0$. This is the promise on which the learner relies.`,
      ],
      evidence(seen) {
        const patch = narrowestPatch(seen);
        if (!patch) return undefined;
        const right = upTo(24).map((k) => patch.m + k);
        return {
          step: patch.step,
          lights: right.flatMap((i) => [inTriangle(thing.column(i)), thing.marker(i)]),
          text: `Marker $${patch.m}$ has just moved. It and all markers to its right stand above the triangle, so the framed cells of their columns will get $0$.`,
        };
      },
    },
    consistent: {
      text: tex`On a member $f$ of the class, every guess gives $f(0), \dots, f(n)$, the data read so far.`,
      uses: ['filled'],
      why: [
        tex`A guess that is the data alone does so. A patch gives the data on the blanks left of column $m$. Every other place up to $n$ either has a value of $\theta_d$ already, or is a blank that will be filled. There the guess runs $\theta_d$, which halts, and with the value of $f$, since $f$ extends $\theta_d$. Padding changes no values.`,
      ],
      evidence(seen) {
        const patch = narrowestPatch(seen);
        if (!patch) return undefined;
        return {
          step: patch.step,
          lights: upTo(patch.m).map((i) => inTriangle(thing.column(i))),
          text: `The guess copies $f$ on the ${plural(patch.blanks, 'blank')} left of column $${patch.m}$, and leaves all else to $\\theta_d$.`,
        };
      },
    },
    returns: {
      text: tex`On a member $f$, before padding, some guess recurs, and every guess that recurs computes $f$.`,
      uses: ['rests', 'filled'],
      why: [
        tex`Let $W_d$ have $k$ gaps. Marker $k + 1$ moves for ever, so all holes lie in the columns $0, \dots, k$. Wait until these markers are at rest and visible, and until each of their own cells that is ever filled has been. From then on the blanks in these columns are just the holes, since each new cell gets its $0$ at once.`,
        tex`After that, every patch has $m > k$ and so covers all holes: it computes $f$. Whenever marker $k + 1$ moves, $m = k + 1$ and the patch covers the holes and nothing else. That is always the same program, so it recurs.`,
        tex`Only finitely many guesses come before that. Every later one that is no patch is the data alone. These are all different, since the data grow, so none of them recurs.`,
      ],
      evidence(seen) {
        const patch = narrowestPatch(seen);
        const same = seen
          .steps('patch')
          .filter(({ index, step }) => index === patch?.index && step <= patch.step);
        if (!patch || same.length < 2) return undefined;
        return {
          step: patch.step,
          lights: [
            ...upTo(patch.m).map((i) => inTriangle(thing.column(i))),
            thing.marker(patch.m),
            thing.bar(patch.index),
          ],
          text: `Marker $${patch.m}$ has brought back ${hyp(patch.index)}, with ${plural(patch.blanks, 'blank')} patched, at stages ${listed(same.length, (k) => String(same[k].stage))}.`,
        };
      },
      holds({ steps }) {
        const idle = steps('idle');
        return idle[1] && new Set(idle.map(({ guess }) => guess)).size === idle.length;
      },
    },
    learns: {
      text: tex`So the class is class consistently partially learnable.`,
      uses: ['consistent', 'returns', 'least-recurring'],
      why: [
        tex`Every guess fits the data, some guess recurs, and all that do compute $f$. By the lemma, padding leaves exactly one recurring index, a copy of one of these, and so a program for $f$.`,
      ],
    },
    cofinite: {
      text: tex`If $W_d$ is cofinite, $\theta_d$ has finitely many holes. If it is not, no recursive function extends $\theta_d$.`,
      uses: ['rests'],
      why: [
        tex`A cell stays blank only if a marker rests on it. With $k$ gaps just $k + 1$ markers come to rest, so there are at most that many holes.`,
        tex`With infinitely many gaps, all markers come to rest. Suppose that a recursive $h$ extends $\theta_d$. Then so does $\min(h, 1)$, except at $0$, and this is some program $i$. Marker $i$ rests on a cell that was blank when it came. There program $i$ gives a bit, and $\theta_d$ gets the other one: a contradiction.`,
      ],
      evidence({ steps, point }) {
        const bits = steps('diagonalise').filter(({ step }) => step <= point.step);
        const last = bits.at(-1);
        return (
          last && {
            lights: bits.map(({ row, column }) => inTriangle(thing.cell(row, column))),
            text: tex`${plural(bits.length, 'cell has', 'cells have')} been written against a program. The latest is $\theta_d(${inputOf(last.column, last.row)}) = ${last.value}$, where program $${last.column}$ gives $${1 - last.value}$.`,
          }
        );
      },
    },
    ...decidesCofiniteness('have the value $d$ at $0$', tex`It extends $\theta_d$, so it is in the class.`, [
      'cofinite',
    ]),
  },
  conclusion: {
    text: tex`The class has a class consistent partial learner, and no confident one. Each single $d$ would be easy: its members differ only at finitely many holes. The difficulty is that a confident learner must also commit itself when $W_d$ is coinfinite. Just before the theorem, the thesis leaves a question open: if a class has a learner that is [[consistent]] on *all* data, must it have a confident one?`,
  },
};
