import { assess } from '../../../kit/verdicts';
import { hyp, indexName, plural, pointer, tex, thing, type Argument } from '../../../kit/words';
import { commonest, outputsUntil, until } from '../lib/at-point';
import type { learner } from './learner';

const STATIONS = thing.chart(0, thing.part(0));
const SETS = thing.chart(0, thing.part(1));
const setRow = (e: number) => `${SETS} ${thing.row(e + 1)}`;
const DATA = `${SETS} ${thing.row(0)}`;

export const argument: Argument<typeof learner> = {
  setting: {
    aim: {
      text: tex`A learner reads $f(0), f(1), \dots$ and outputs a program after each value. We want it to be [[confident]]: on *any* data exactly one index [[recurs]], that is, comes infinitely often. If $f$ is recursive, that index must compute $f$. No computable learner does this, so ours may ask an [[oracle]] $A$. Its outputs must still be ordinary programs, without an oracle.`,
    },
    oracles: {
      text: tex`$X \le_T Y$ says that $X$ is computable with the oracle $Y$. The [[K|jump]] $Y'$ is the halting problem for programs with that oracle, and $K$ is the plain halting problem. We are given $B \le_T A$ that is [[PA-complete]]: it computes a total 0/1-valued extension of each partial recursive 0/1-valued function. It is also [[low]], so $B' \le_T K$. Finally, $K'' \le_T A''$.`,
    },
    plan: {
      text: tex`The obvious learner takes the first program $\varphi_e$ that fits the data, and hangs on one that does not halt. We put in its place a set $B_e$ of pairs that $B$ decides. It contains the *graph* of $\varphi_e$, the pairs $(x, \varphi_e(x))$, and is *single-valued*: it has at most one pair $(x, y)$ for each $x$. But $B_e$ may fit $f$ where $\varphi_e$ does not halt, so $e$ need not be an index of $f$.`,
    },
    picture: {
      text: tex`${pointer('The boxes', STATIONS)} are the learner’s three tasks, each above the oracle that it needs: find $e$, convert it to an index $F(e)$ of $f$, and make that recur. Under ${pointer('the data', DATA)} are ${pointer('the latest sets', SETS)} $B_e$, with the values that $B$ adds framed. No run has these oracles, so computable stand-ins take their place.`,
    },
  },
  claims: {
    sets: {
      text: tex`There are single-valued sets $B_0, B_1, \dots$, all decided by one program with the oracle $B$, such that $B_e$ contains the graph of $\varphi_e$.`,
      why: [
        tex`Let $\psi(e, x, y)$ be $1$ if $\varphi_e(x)$ halts with the value $y$, and $0$ if it halts with another. This is partial recursive, so $B$ computes a total 0/1-valued extension $\Psi$.`,
        tex`Put $(x, y)$ in $B_e$ if $y$ is the least number with $\Psi(e, x, y) = 1$. That takes $y + 1$ values of $\Psi$ to decide, and at most one $y$ passes. If $\varphi_e(x)$ halts, then $\Psi$ follows $\psi$ for every $y$, so its value is the one that passes.`,
      ],
    },
    finds: {
      text: tex`If $f$ is recursive, then $e$ rises finitely often, and the last $B_e$ is the graph of $f$.`,
      uses: ['sets'],
      why: [
        tex`Let $f = \varphi_d$. Then $B_d$ holds all the data, and $e$ rises by one at a time, so it never passes $d$. The last $B_e$ is never seen to miss a datum, so it holds every pair $(x, f(x))$. Being single-valued, it holds nothing else.`,
      ],
      evidence({ steps, point }) {
        const search = until(point, steps('search')).at(-1);
        const change = until(point, steps('change')).at(-1);
        if (!search || (change && change.step > search.step)) return undefined;
        return {
          lights: [DATA, setRow(search.e)],
          text: `$e$ has risen ${plural(search.e, 'time')}, and the stand-in for $B_{${search.e}}$ holds the ${plural(search.x + 1, 'value')} read.`,
        };
      },
      holds: ({ steps }) =>
        steps('search')[0] &&
        steps('search').every(
          ({ e, step }) => e === steps('change').filter((change) => change.step < step).length,
        ),
    },
    converts: {
      text: tex`Let $F(e)$ be the least $d$ such that $\varphi_d$ is total and its graph lies in $B_e$, or $0$ if there is none. Then $F \le_T A''$.`,
      uses: ['sets', 'jumps'],
      why: [
        tex`For a given $d$ the condition says: for every $x$ there is a number of steps in which $\varphi_d(x)$ halts, with $(x, \varphi_d(x))$ in $B_e$. So $B''$ decides it. Whether the search for such a $d$ ends is then a question to $B'''$. If it does, carry it out, and if not, give $0$. Hence $F \le_T B'''$.`,
        tex`If $X \le_T Y$, then $X' \le_T Y'$, since a program with the oracle $X$ can be rewritten to use $Y$. From $B' \le_T K$ we thus get $B''' \le_T K''$. And $K'' \le_T A''$ was assumed.`,
      ],
      evidence({ steps, point }) {
        const found = until(point, steps('convert')).at(-1);
        if (!found || found.converted < 0 || found.stage !== point.stage) return undefined;
        const { e, converted, step } = found;
        return {
          step,
          lights: [STATIONS, setRow(e)],
          text: `The stand-in takes $F(${e})$ to be ${hyp(converted)}${converted === e ? '' : `, and not ${indexName(e)} itself`}.`,
        };
      },
    },
    computable: {
      text: tex`$A$ computes a function $h$ such that, for each $e$, just one index recurs in $h(e, 0), h(e, 1), \dots$, and it computes $\varphi_{F(e)}$. So the whole learner needs only the oracle $A$.`,
      uses: ['converts', 'two-jumps-recur'],
      why: [
        tex`The lemma applies, as $F \le_T A''$. The learner never computes $F$ itself. It computes values of $h$, and tests the data against the sets $B_e$, which $A$ can do because $B \le_T A$.`,
      ],
    },
    confident: {
      text: tex`On any data exactly one output recurs. If $e$ has a last value, that output computes $\varphi_{F(e)}$.`,
      uses: ['computable'],
      why: [
        tex`Suppose that $e$ rises for ever. Then $0$ is output at each rise, and recurs. Any other output is [[pad|padded]] with the $e$ of its time, and different $e$ give different indices. So it comes only during the finitely many stages with that $e$.`,
        tex`Suppose that $e$ has a last value. From then on the outputs are $\mathrm{pad}(h(e, t), e)$ for $t = 0, 1, \dots$ Padding keeps different indices apart. So exactly one of these recurs, and it computes $\varphi_{F(e)}$.`,
      ],
      evidence({ outputs, point, steps }) {
        const all = outputsUntil(point, outputs());
        const leader = commonest(all);
        return (
          leader && {
            lights: [thing.chart(1, thing.index(leader.index))],
            text: `$e$ has risen ${plural(until(point, steps('change')).length, 'time')}. The commonest output is ${indexName(leader.index)}, with ${leader.times} of ${all.length}.`,
          }
        );
      },
      holds({ steps }) {
        const owner = new Map(steps('recur').map(({ index, e }) => [index, e]));
        return (
          steps('recur')[0] && steps('recur').every(({ index, e }) => index !== 0 && owner.get(index) === e)
        );
      },
    },
    right: {
      text: tex`If $f$ is recursive, the output that recurs computes $f$.`,
      uses: ['finds', 'confident'],
      why: [
        tex`The last $B_e$ is the graph of $f$. The only total function whose graph lies in it is $f$, which has an index. So $F(e)$ is the least index of $f$, and the recurring output computes $\varphi_{F(e)} = f$.`,
      ],
      evidence({ outputs, point, source, look }) {
        const leader = commonest(outputsUntil(point, outputs()));
        if (!leader || !source?.target) return undefined;
        const { is, words } = assess(look(point.step), source, leader.index);
        if (is !== 'right') return undefined;
        return {
          lights: [thing.chart(1, thing.index(leader.index))],
          text: `The commonest output is ${indexName(leader.index)}, which ${words}.`,
        };
      },
    },
  },
  conclusion: {
    text: tex`With the oracle $A$, the learner has exactly one recurring index on any data, and on a recursive function that index is right. So it confidently partially learns [[REC]].`,
  },
};
