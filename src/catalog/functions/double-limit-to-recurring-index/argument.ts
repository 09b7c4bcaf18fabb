import { OPPONENT, upTo } from '../../../kit/mathematics';
import { grouped, hyp, indexName, plural, pointer, tex, thing } from '../../../kit/words';
import type { Argument, RunOf } from '../../../kit/words';
import { commonest, outputsUntil, timesIn, until } from '../lib/at-point';
import type { construction } from './construction';

type Seen = RunOf<typeof construction, { rule: string }>;

const SQUARE = thing.chart(0);

/** The rows of the square that the chart has, of those from `row` to `row + times`. */
const rowsOf = ({ row, times }: { row: number; times: number }) =>
  upTo(Math.min(times + 1, 14)).map((k) => thing.chart(0, thing.row(row + k)));

export const argument: Argument<typeof construction, Seen['values']> = {
  setting: {
    aim: {
      text: tex`An [[oracle]] $A$ is a set that a program may ask about. Its [[K|jump]] $A'$ is the halting problem for such programs, and $A''$ is the jump of $A'$. Let a program with the strong oracle $A''$ compute an index $F(d)$ for each $d$; we write $F \le_T A''$. With $A$ alone we cannot find that index. But we can output a sequence in which just one index [[recurs]], and it computes the same function.`,
    },
    square: {
      text: tex`Fix $d$. Claim 1 gives ${pointer('a table of numbers', SQUARE)} $a(i, j)$, with rows $i$ and columns $j$, that $A$ computes. A row *settles on* $v$ if all but finitely many of its cells are $v$. Finitely many rows may do anything, and all the others settle on $F(d)$. We know neither which rows go astray, nor when a row has settled.`,
    },
    bets: {
      text: tex`Reading down the diagonal fails: row $i$ may settle only after column $i$. Instead we follow all *bets* at once. The bet $(v, i)$ says that every row from $i$ on shows $v$ infinitely often. It has its own index $\mathrm{pad}(v, i)$, a [[pad|padded]] copy of program $v$, which we *emit* each time that the bet passes a harder test.`,
    },
    picture: {
      text: tex`${pointer('One set of bars', thing.chart(1))} counts how often each bet has been emitted. Each emitted index is then padded again, with a number called its *tag*. The results, in order, are $h(d, 0), h(d, 1), \dots$, and ${pointer('the other bars', thing.chart(2))} count them.`,
    },
  },
  claims: {
    limits: {
      text: tex`$A$ computes a table $a(i, j)$ in which all but finitely many rows settle on $F(d)$.`,
      uses: ['limit-of-oracle-guesses'],
      why: [
        tex`By the lemma, $F(d) = \lim_i b(d, i)$ for a function $b$ that $A'$ computes. By the lemma again, $b(d, i) = \lim_j a(d, i, j)$ for a function $a$ that $A$ computes. So row $i$ settles on $b(d, i)$, which is $F(d)$ for all large $i$. We leave out the $d$ in $a$.`,
      ],
    },
    'true-bets': {
      text: tex`The index $\mathrm{pad}(v, i)$ is emitted infinitely often just if the bet $(v, i)$ is true.`,
      why: [
        tex`Let the bet be true, and take any $n$. Each of the rows $i, \dots, i + n$ shows $v$ at least $n$ times within a large enough square. So the index is emitted for the $n$-th time.`,
        tex`Let it be false. Then some row $r \ge i$ shows $v$ only $k$ times in all. The test fails for every $n$ with $n > k$ and $i + n \ge r$, so the index is emitted finitely often.`,
      ],
      evidence({ steps, point }) {
        const last = until(point, steps('emit')).at(-1);
        return (
          last && {
            step: last.step,
            lights: [...rowsOf(last), thing.chart(1, thing.index(last.index))],
            text: `The bet $(${last.value}, ${last.row})$ passes test number $${last.times}$: rows $${last.row}$ to $${last.row + last.times}$ have each shown $${last.value}$ at least ${plural(last.times, 'time')}.`,
          }
        );
      },
      holds: ({ steps, outputs }) =>
        steps('emit')[0] &&
        steps('emit').every(
          ({ index, row, times, step, stage }) =>
            row + times <= stage &&
            outputs(OPPONENT)!.occurrences.count(index, outputs(OPPONENT)!.outputs.lengthAt(step)) === times,
        ),
    },
    copies: {
      text: tex`Some emitted index recurs, and every one that does is a copy of $F(d)$.`,
      uses: ['limits', 'true-bets'],
      why: [
        tex`Let all rows from $i_0$ on settle on $F(d)$. Then the bet $(F(d), i)$ is true for every $i \ge i_0$. A bet on another value is false, since each of those rows shows that value only finitely often.`,
        tex`So we are not done: infinitely many indices recur, one for each large $i$.`,
      ],
      evidence({ outputs, point, steps }) {
        const emitted = outputsUntil(point, outputs(OPPONENT));
        const last = until(point, steps('emit')).at(-1);
        const leader = commonest(emitted);
        if (!last || !leader || last.claims < 2 || last.stage !== point.stage) return undefined;
        return {
          lights: [thing.chart(1)],
          text: `This stage alone emits ${last.claims} different indices. The commonest so far is ${hyp(leader.index)}, with ${plural(timesIn(emitted, leader.index), 'emission')}.`,
        };
      },
    },
    one: {
      text: tex`After tagging, exactly one index recurs, and it is a copy of $F(d)$.`,
      uses: ['copies', 'least-recurring'],
      why: [
        tex`The tag counts the smaller indices emitted before. For the least index that recurs, this count stops growing. For each larger index it grows for ever, so none of its copies recurs. That is the lemma, and a copy of a copy of $F(d)$ computes $\varphi_{F(d)}$.`,
      ],
      evidence({ outputs, point, values }) {
        const all = outputsUntil(point, outputs());
        const late = all.slice(all.length >> 1);
        const leader = commonest(late);
        if (values.rule !== 'repaired' || !leader || leader.times < 2) return undefined;
        const next = commonest(late.filter((index) => index !== leader.index));
        if (next?.times === leader.times) return undefined;
        return {
          lights: [thing.chart(2, thing.index(leader.index))],
          text: `Of the last ${grouped(late.length)} values of $h$, ${leader.times} are ${indexName(leader.index)}. No other index comes more than ${next && next.times > 1 ? `${next.times} times` : 'once'} among them.`,
        };
      },
    },
  },
  conclusion: {
    text: tex`Emissions never stop, so $h(d, t)$ is defined for every $t$, and the same program with the oracle $A$ computes it for all $d$. Just one value recurs, and it is an index of $\varphi_{F(d)}$. So a partial learner can name what it would take two jumps to find.`,
  },
};
