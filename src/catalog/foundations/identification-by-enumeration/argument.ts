import { pair } from '../../../kit/mathematics';
import { hyp, plural, pointer, subscript, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import { FAMILY, type learner } from './learner';

type Seen = RunOf<typeof learner>;

const rowOf = (i: number) => thing.row(`f${subscript(i)}`);

/** f_i(x), if it comes quickly. */
const valueOf = ({ look }: Seen, i: number, x: number) => look().observer.value(FAMILY, pair(i, x));

export const argument: Argument<typeof learner> = {
  setting: {
    game: {
      text: tex`Think of a guessing game. Someone picks a function $g$ on the natural numbers, the *target*, and shows us $g(0), g(1), g(2), \dots$, one value at a time. These are the *data*. After each we guess a program for $g$, by giving its number, or [[index]]. A program that makes such guesses is a [[learner]].`,
    },
    winning: {
      text: tex`The learner wins if, from some point on, it always gives the same index, and that program computes $g$. It may be wrong any finite number of times first, and need not say when it has finished. It learns a class of functions [[Ex|explanatorily]], or *Ex* for short, if it wins on every member.`,
    },
    class: {
      text: tex`Our class is a list $f_0, f_1, \dots$ that is [[indexed-family|uniformly recursive]]: one program, given any $i$ and $x$, halts with the value $f_i(x)$. The straight lines $ax + b$ can be listed so. Then $2x + 1$ is a member, and $x^2$ is not. The learner knows the list, but not which member is the target.`,
    },
    picture: {
      text: tex`The learner holds one function of the list at a time, its *candidate*, and starts with $f_0$. In ${pointer('the grid', thing.chart(0))}, the ${pointer('top row', thing.row('data'))} has the data, and each other row is a function of the list. A red cell is a value that differs from the data. ${pointer('The curve', thing.chart(1))} shows the candidate’s place in the list.`,
    },
  },
  claims: {
    tests: {
      text: tex`The learner can always find out whether a candidate fits the data so far.`,
      why: [
        tex`The data are finitely many values $g(0), \dots, g(n)$. The learner computes $f_i(0), \dots, f_i(n)$ and compares. Each of these computations halts, because the list is uniformly recursive. Without that, it might wait for ever on a single value.`,
      ],
      see: {
        entry: 'identification-by-enumeration',
        preset: 'a partial function',
        at: { stage: 6 },
        label: 'A list with a value that never comes',
      },
    },
    kept: {
      text: tex`Let $f_k$ be the first function in the list that equals the target. The learner never goes past $f_k$, and so makes a guess after every datum.`,
      uses: ['tests'],
      why: [
        tex`The learner moves down one place at a time, and leaves a candidate only if it differs from the data. The data are values of $f_k$, so it never leaves $f_k$. Hence each search for a candidate that fits ends, at $f_k$ or before.`,
      ],
      evidence({ steps, end }) {
        const last = steps('output').at(-1);
        if (!last || last.stage < end.stage) return undefined;
        return {
          step: last.step,
          lights: [rowOf(last.i), thing.row('data')],
          text: `The candidate $f_{${last.i}}$ fits the ${plural(last.n + 1, 'value')} so far, so the learner has no reason to leave it.`,
        };
      },
      holds: (seen) =>
        seen.steps('reject')[0] &&
        seen.steps('reject').every(({ i, x, value }) => valueOf(seen, i, x) !== value),
    },
    dropped: {
      text: tex`Each function before $f_k$ is dropped sooner or later.`,
      uses: ['kept'],
      why: [
        tex`Let $i < k$. Since $f_k$ is the first function that equals $g$, there is an $x$ with $f_i(x) \ne g(x)$. The learner goes on reading, so in time it reads $g(x)$. From then on $f_i$ does not fit the data, and the learner cannot stop at it.`,
      ],
      evidence({ steps }) {
        const last = steps('reject').at(-1);
        if (!last) return undefined;
        const { i, x, value, step } = last;
        return {
          step,
          lights: [rowOf(i), thing.cell('data', x)],
          text: `The data say $g(${x}) = ${value}$, and $f_{${i}}$ has another value there. That makes ${plural(i + 1, 'function')} dropped.`,
        };
      },
      holds(seen) {
        const last = seen.steps('output').at(-1);
        return (
          last &&
          seen
            .steps('read')
            .every(({ n, value }) => n > last.n || (valueOf(seen, last.i, n) ?? value) === value)
        );
      },
    },
    settles: {
      text: tex`From some point on, the learner always outputs the same index, and it is an index of $g$.`,
      uses: ['kept', 'dropped'],
      why: [
        tex`Only $k$ functions stand before $f_k$. Wait until the last of them has been dropped. Then the candidate is $f_k$, and it stays so.`,
        tex`For the candidate $f_i$, the learner outputs the index of the program “on input $x$, run the list’s program on $i$ and $x$”. That index depends only on $i$, so it stops changing too.`,
      ],
      evidence({ steps, end }) {
        const last = steps('output').at(-1);
        const first = steps('output').find(({ i }) => i === last?.i);
        if (!last || !first || last.stage < end.stage || first === last) return undefined;
        return {
          step: end.step,
          lights: [thing.chart(1, thing.curve(0))],
          text: `The learner has output ${hyp(last.index)} ever since stage ${first.stage}, after ${plural(last.i, 'function')} had been dropped.`,
        };
      },
    },
  },
  conclusion: {
    text: tex`The target was any member of the list, so this one learner learns the whole list explanatorily. It never knows that it has arrived: for all it can tell, the next value may refute its candidate.`,
  },
};
