import { hyp, pointer, tex, thing, type Argument } from '../../../kit/words';
import { keptGuess, nearPoint } from '../lib/evidence';
import type { construction } from './construction';

const [ROWS, QUESTIONS] = [thing.chart(0, thing.part(0)), thing.chart(0, thing.part(1))];

const row = (label: string) => `${ROWS} ${thing.row(label)}`;

export const argument: Argument<typeof construction> = {
  setting: {
    class: {
      text: tex`Write $\{e\} \oplus X$ for the set of $2e$ and all $2x + 1$ with $x \in X$. The class holds $\{e\} \oplus W_e$ for every $e$ such that $W_e$ is [[cofinite]]: it lacks only finitely many numbers, its *holes*. If program $e$ lists all numbers but $2$ and $5$, this set is a member. If it lists the evens, it is not.`,
    },
    indices: {
      text: tex`Read as an *r.e. index*, $d$ names the set $W_d$ that program $d$ lists. Read as a *co-r.e. index*, it names the numbers that program $d$ does not list. Each member of the class is decidable, and so has indices of both kinds. But the data give away only a program that lists it.`,
    },
    aim: {
      text: tex`Suppose that $M$ learns the class with co-r.e. indices, and is [[confident]]: exactly one index [[recurs]] on every text, even on one for a set outside the class. We turn $M$ into a test of whether $W_e$ is cofinite. The test uses the [[oracle]] [[K|K′]], which is known to be too weak for that.`,
    },
    picture: {
      text: tex`A run applies the test to one $e$. Column $x$ stands for the datum $2x + 1$. ${pointer('The first row', row('Wₑ'))} is $W_e$, and ${pointer('the second', row('B'))} is the set $B$ of holes that $M$ claims. If $M$ is right, they ${pointer('together', row('together'))} leave no gap. A run can only guess at ${pointer('the oracle’s answers', QUESTIONS)}, and may correct them.`,
    },
  },
  claims: {
    ex: {
      text: tex`With r.e. indices the class is [[Ex|explanatorily learnable]].`,
      why: [
        tex`A member has just one even number, $2e$, and every text shows it in time. From $e$ we can compute a program that lists $2e$, and $2x + 1$ whenever program $e$ lists $x$. The learner says $0$ until $2e$ has come, and from then on the index of that program.`,
      ],
      evidence: (seen) => keptGuess(seen, 'The Ex learner'),
      holds: ({ outputs }) => outputs()!.changes.length === 0,
    },
    finds: {
      text: tex`For every $e$, cofinite or not, $K'$ finds the index $d$ that recurs on our text for $\{e\} \oplus W_e$.`,
      uses: ['jumps'],
      why: [
        tex`The text starts with $2e$. Then it shows $2x + 1$ for each $x$ that program $e$ lists, and pauses while it waits. It is computable from $e$, and so are the outputs of $M$ on it.`,
        tex`“Does $d$ recur?” asks whether for every $n$ there is a later stage with the output $d$. So $K'$ answers it. Ask for $d = 0, 1, 2, \dots$ Since $M$ is confident, one answer is yes, and the search ends.`,
      ],
      see: {
        entry: 'co-re-indices-fail',
        preset: 'not confident',
        label: 'Without confidence the search may not end',
      },
      evidence(seen) {
        const asked = nearPoint(seen.steps('ask'), seen);
        return (
          asked && {
            step: asked.step,
            lights: [thing.index(asked.recurring[0]), thing.lane('d')],
            text: `$M$ has kept returning to ${hyp(asked.recurring[0])}, so the run takes that for $d$.`,
          }
        );
      },
    },
    answers: {
      text: tex`$K'$ can answer both questions about $B$.`,
      uses: ['jumps'],
      why: [
        tex`$B$ is infinite just if for every $n$ there are an $x > n$ and a stage at which program $d$ lists $2x + 1$. And $B \cup W_e = \mathbb N$ just if for every $x$ there is a stage at which program $d$ lists $2x + 1$ or program $e$ lists $x$. Both have the form “for every … there is …”.`,
      ],
      evidence(seen) {
        const asked = nearPoint(seen.steps('ask'), seen);
        return (
          asked && {
            step: asked.step,
            lights: [thing.lane('finite'), thing.lane('tiles')],
            text: `Judging by the numbers below $${asked.bound}$, the answers are ${asked.isFinite ? 'yes' : 'no'} and ${asked.gap === undefined ? 'yes' : 'no'}.`,
          }
        );
      },
    },
    correct: {
      text: tex`Both answers are yes just if $W_e$ is cofinite.`,
      uses: ['finds'],
      why: [
        tex`If both are yes, every hole of $W_e$ lies in the finite set $B$. So $W_e$ is cofinite. This direction does not need $M$ to be right.`,
        tex`If $W_e$ is cofinite, $\{e\} \oplus W_e$ is in the class, so the recurring $d$ is right: $W_d$ is its complement. Then $2x + 1 \in W_d$ just if $x \notin W_e$. So $B$ is the set of holes. It is finite, and with $W_e$ it makes up $\mathbb N$.`,
      ],
      evidence(seen) {
        const asked = nearPoint(seen.steps('ask'), seen);
        if (!asked) return undefined;
        return {
          step: asked.step,
          lights: [asked.gap === undefined ? row('together') : `${ROWS} ${thing.column(asked.gap)}`],
          text:
            asked.gap === undefined
              ? `Every number below $${asked.bound}$ is in $W_e$ or in $B$.`
              : `$${asked.gap}$ has been seen in neither $W_e$ nor $B$, so for now the test calls $W_e$ coinfinite.`,
        };
      },
    },
    impossible: {
      text: tex`So there is no such $M$.`,
      uses: ['finds', 'answers', 'correct', 'cofiniteness-is-hard'],
      why: [
        tex`The test is one program with the oracle $K'$. It ends for every $e$, and says rightly whether $W_e$ is cofinite. By the lemma there is no such program.`,
      ],
    },
  },
  conclusion: {
    text: tex`With r.e. indices one datum is enough to learn the class. With co-r.e. indices every learner fails on some $e$: it has no single recurring index there, or $W_e$ is cofinite and that index is wrong. The proof does not say which $e$ that is, so the learner may pass in this run.`,
  },
};
