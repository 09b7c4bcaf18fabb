import { hyp, indexName, numeral, plural, pointer, tex, thing } from '../../../kit/words';
import type { Argument, RunOf } from '../../../kit/words';
import {
  ABOVE_THE_RECORD,
  collisionOf,
  duelPicture,
  nothingRecurs,
  searchEnds,
  THE_RECORD,
} from '../lib/collisions/claims';
import { changesAtFirstZero, CLASS_L, FIRST_ZERO_SETTLES, membersOfL } from '../lib/collisions/classes';
import { showSettled, strings } from '../lib/reading-claims';
import type { adversary, printedAdversary } from './adversary';
import type { learner, printedLearners } from './learner';

type Source = typeof learner | typeof adversary | typeof printedAdversary | typeof printedLearners;

export const argument: Argument<Source> = {
  setting: {
    class: { text: CLASS_L },
    strings: strings('A learner must answer on every string that begins a member.'),
    aim: {
      text: tex`An [[iterative]] learner computes each guess from its last guess and the new pair $\langle x, f(x)\rangle$ alone, and its first from $\langle 0, f(0)\rangle$. It may fail to halt outside the class. We show that $L$ is easy with all the data at hand, and has no iterative partial learner. The obvious attempt stores every value in the guess, in case a $0$ comes. But if none comes, no guess is ever repeated.`,
      see: {
        entry: 'ex-not-iterative',
        preset: 'never forgetting',
        label: 'See a learner that stores everything',
      },
    },
    duel: duelPicture(
      THE_RECORD,
      `In ${pointer('the diagram', thing.chart(0))}, a box is a guess and an arrow is a pair.`,
    ),
  },
  claims: {
    settles: {
      text: tex`$L$ is [[Ex|explanatorily learnable]]: a learner with all the data settles on a correct index for each member.`,
      why: FIRST_ZERO_SETTLES,
      evidence: (seen) => showSettled(seen, seen.steps('learn')),
      holds: ({ steps }) => changesAtFirstZero(steps('learn')),
    },
    answers: {
      text: tex`A learner of $L$ answers every question of the adversary.`,
      why: [
        tex`The adversary asks about strings $\tau$ without zeros, and after a collision about such strings followed by zeros. Each of these begins $\tau 0^\infty$, which is in $L$. A learner that is silent there makes finitely many guesses on a member, and so does not learn it.`,
      ],
    },
    ends: searchEnds,
    'runs-away': nothingRecurs(ABOVE_THE_RECORD),
    forgets: {
      text: tex`If $u$ and $v$ collide after $\sigma$, an iterative $N$ makes the same guesses on $\sigma u 0^\infty$ and on $\sigma v 0^\infty$. So it does not learn both.`,
      why: [
        tex`Up to the collision the guesses are the same, and at the collision too. At each later place $x$, the learner is given the same last guess and the same pair $\langle x, 0\rangle$ on both functions. By induction it gives the same answer.`,
        tex`So the same indices recur on both. But the two functions differ, and one index cannot compute them both.`,
      ],
      evidence(seen) {
        const collision = collisionOf(seen);
        const tails = seen.steps('tails');
        if (!collision || tails.length === 0) return undefined;
        const { x, values, guess, step } = collision;
        return {
          step: Math.min(step, tails[0].step),
          lights: [
            thing.column(x),
            ...values
              .flatMap((value) => [`⟨${x}, ${numeral(value)}⟩`, `after ⟨${x}, ${numeral(value)}⟩`])
              .map(thing.shape),
            thing.shape(`after ⟨${x + 1}, 0⟩`),
          ],
          text: `At place $${x}$, both $${values[0]}$ and $${values[1]}$ lead to ${hyp(guess)}. At the next place $N$ says ${indexName(tails[0].onText)} on the text, and ${indexName(tails[0].onTwin)} on the twin.`,
        };
      },
      holds: ({ steps }) =>
        steps('tails')[0] && steps('tails').every(({ onText, onTwin }) => onText === onTwin),
    },
    members: membersOfL(
      tex`An endless text of escapes is in $L$. After a collision, both the text and its twin are.`,
      ({ steps }: RunOf<Source>) => steps('start')[0],
    ),
    impossible: {
      text: tex`So $L$ has no iterative partial learner.`,
      uses: ['answers', 'ends', 'runs-away', 'forgets', 'members'],
      why: [
        tex`Suppose that $N$ is one. It answers every question, so each place ends in an escape or a collision. If all end in an escape, the text is a member on which no guess recurs. If there is a collision, the text and its twin are members, and $N$ does not learn both. Either way we have a contradiction.`,
      ],
    },
    'printed-class': {
      text: tex`An aside, on why we use $L$. The thesis takes the recursive $f$ that $\varphi_{f(0)}$ computes but for exactly one *hole*, a place $k > 0$ where it does not halt. That class has an iterative learner, which may be silent outside it.`,
      why: [
        tex`Let $e = f(0)$. Each guess is a [[patch]] that gives $f(h)$ at one place $h$ and runs $\varphi_e$ elsewhere. At first $h = 0$. Patches can be given indices from which $e$ and $h$ can be read back, so the last guess holds all that is needed.`,
        tex`On a new place $x$, run $\varphi_e(x)$ and $\varphi_e(h)$ side by side. On a member at most one of the two is a hole, so one halts. If $\varphi_e(x)$ is the first, keep the guess. Otherwise patch $x$ in place of $h$.`,
        tex`When the hole $k$ comes, $\varphi_e(k)$ cannot be the first to halt, so the patch moves to $k$. For the same reason it never leaves. That guess computes $f$.`,
      ],
      evidence({ steps, point }) {
        const moves = steps('race').filter(({ step, guess, last }) => step <= point.step && guess !== last);
        const last = moves.at(-1);
        return (
          last && {
            lights: [thing.chart(2), thing.index(last.guess)],
            text: `The patch has moved ${plural(moves.length - 1, 'time')}, and has been on place $${last.suspect}$ since stage ${last.stage}.`,
          }
        );
      },
      holds: ({ steps }) =>
        steps('race')[0] &&
        steps('race').every(({ x, suspect }, n, all) => suspect === x || suspect === all[n - 1].suspect),
    },
  },
  conclusion: {
    text: tex`$L$ is explanatorily learnable, and no iterative learner learns it, even partially. Such a learner either forgets a value that a later $0$ makes it need, or can be kept from ever repeating a guess.`,
  },
};
