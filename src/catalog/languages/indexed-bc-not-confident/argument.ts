import { hyp, plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import { nearPoint } from '../lib/evidence';
import { floorClaims, levelRow } from '../lib/floors/claims';
import type { adversary } from './adversary';
import type { learner } from './learner';

type Seen = RunOf<typeof adversary | typeof learner>;

const whileDuelling = ({ steps }: Seen) => steps('build')[0] && {};

export const argument: Argument<typeof adversary | typeof learner> = {
  setting: {
    aim: {
      text: tex`We want a list of sets for which one program decides whether $x$ is in set number $i$. It must have a [[BC]] learner, whose guesses are all right from some point on, and no [[confident]] one. So list all programs $M_0, M_1, \dots$ that might be learners. The class has one part for each $M_j$, built to defeat it. A run builds the part for one learner $M$, and takes $j = 0$.`,
    },
    levels: {
      text: tex`Part $j$ starts from the empty string, and the set of $3j$ and all non-multiples of $3$. It is built in *levels*. Level $n$ has a set $L_n$, and a string $\sigma_n$ of members of $L_n$ and pauses: a string *over* $L_n$. Its *marker* $a_n$, larger than those below, fixes two numbers. At the *witness* $w_n = 3a_n + 1$, the set is to differ from $W_n$. The hole at $3a_n + 2$ tells it from $L_{n-1}$.`,
    },
    tests: {
      text: tex`Each stage tests the levels from the bottom up, and stops at the first change. For level $n$ it runs program $n$ on $w_n$ for longer, and tries $M$ on $\sigma_n\tau$ for some $\tau$ over $L_n$. Every $\tau$ comes up again and again. If nothing changes, a new level may be built; later stages allow more and more levels.`,
    },
    class: {
      text: tex`A set $L_n$ is *withdrawn* when its level is dropped or loses its witness. Otherwise it *lasts*. The class has every set that lasts, in any part. For each withdrawn set it has finite pieces, each *cut off* below some $3t$ with $t > j$, together with $3t$. So a member has one multiple of $3$ and is infinite, or has two and is finite. $\mathbb N$ is no member.`,
    },
    picture: {
      text: tex`${pointer('The grid', thing.chart(0, thing.part(0)))} has a row for each of the first sets, with its witness and its hole framed. Below it, ${pointer('the markers', thing.chart(0, thing.part(1)))} jump when their levels are built again. ${pointer('The floor', thing.curve('floor'))} under the outputs of $M$ steps up to $n$ where $\sigma_n$ ends. We hope that from there on $M$ stays above $n$.`,
      evidence: whileDuelling,
    },
  },
  claims: {
    decidable: {
      text: tex`The class is [[indexed-family|uniformly recursive]].`,
      why: [
        tex`$M_j$ may fail to answer, and then part $j$ hangs in some stage. So count steps of computation. For set number $\langle j, n, s\rangle$, run part $j$ for $s$ steps, and take the set $L_n$ that stands then. It is given by $j$ and the finitely many holes and witnesses that it lacks. If there is no level $n$, take $\{3j, 3j + 3\}$, which we also put in the class.`,
        tex`Let $t$ be the least number above $j$ and $s$ such that this $L_n$ has been withdrawn by step $t$. If there is no such $t$, the set is $L_n$. Otherwise it has the members of $L_n$ below $3t$, and $3t$.`,
        tex`To decide whether $x$ is a member, see whether there is such a $t \le x$. If so, we know the whole finite set. If not, any cut comes above $x$, and $x$ is a member just if it is in $L_n$.`,
      ],
    },
    ...floorClaims('It lasts, and so it is in the class.'),
    'falls-back': {
      text: tex`A guess of the BC learner at $L_k$ lists the highest of the present sets $L_0, \dots, L_k$ that lasts, provided that $L_0$ does.`,
      uses: ['nested'],
      why: [
        tex`The guess is a program that lists the present $L_k$, and meanwhile runs the construction on. Whenever it sees some of $L_1, \dots, L_k$ withdrawn, it also lists the highest that is left. The sets are nested, so it only has to add numbers, and never to take one back.`,
        tex`When a set is withdrawn, so are all above it. So those that last are $L_0, \dots, L_m$ for some $m \le k$. In time the program has seen all others withdrawn, and then lists $L_m$. It never lists more.`,
      ],
      evidence(seen) {
        const dropped = nearPoint(
          [...seen.steps('dip'), ...seen.steps('strike')].filter(({ dropped }) => dropped > 0),
          seen,
        );
        return (
          dropped && {
            step: dropped.step,
            lights: [thing.chart(0, thing.part(0))],
            text: `The ${dropped.dropped === 1 ? 'set' : `${dropped.dropped} sets`} above level $${dropped.n}$ ${dropped.dropped === 1 ? 'is' : 'are'} withdrawn. An earlier guess at such a set now has to list a lower one.`,
          }
        );
      },
    },
    bc: {
      text: tex`The class is BC-learnable.`,
      uses: ['falls-back'],
      why: [
        tex`A finite member shows its two multiples of $3$ in time. From then on the learner guesses the data, and is right once they have all come. Any other target is a set $L_n$ that lasts in some part $j$. The learner reads $j$ off the datum $3j$, and runs part $j$ further with each datum. In time it has the final sets $L_0, \dots, L_n$.`,
        tex`The holes $3a_1 + 2, \dots, 3a_n + 2$ are not in the target, so from then on it guesses some $L_k$ with $k \ge n$. Suppose that some $L_{n+1}$ lasts too. Its hole $3a_{n+1} + 2$ is in $L_n$, and so comes in the text. Once the learner has that level and that datum, $k = n$, and the guess is $L_n$.`,
        tex`Otherwise no $L_{n+1}$ ever lasts. Then $L_n$ is the highest lasting set among $L_0, \dots, L_k$, whatever $k$ is, and the guess lists $L_n$. In both cases all but finitely many guesses are right.`,
      ],
      evidence(seen) {
        const learnt = nearPoint(seen.steps('learn'), seen);
        if (!learnt) return undefined;
        return {
          step: learnt.step,
          lights:
            learnt.n === undefined
              ? [thing.row('target'), thing.index(learnt.guess)]
              : [levelRow(learnt.n), thing.row('BC guess')],
          text: `After ${plural(learnt.read, 'datum', 'data')}${learnt.n === undefined ? '' : ` from $L_{${learnt.n}}$`}, the BC learner says ${hyp(learnt.guess)}.`,
        };
      },
    },
  },
  conclusion: {
    text: tex`A confident learner answers on every string, and is some $M_j$, so part $j$ goes through all its stages. If a level never settles, $M_j$ fails on a set of the class. If all settle, it is not confident. So this uniformly recursive class is BC-learnable, and not confidently partially learnable.`,
  },
};
