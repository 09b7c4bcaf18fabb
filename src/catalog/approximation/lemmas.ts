import { tex, type Lemma } from '../../kit/words';
import { RECORDS_GO_ON, TAIL_CLEARS, TAIL_HOLDS_RECORDS } from './lib/passages';

export default {
  withholding: {
    title: 'withholding numbers still gives a text',
    text: tex`Let $L$ be infinite. In each round, pick a finite non-empty set $F$ of unshown members, and show the other unshown members in ascending order. If that is stopped, show all that are still missing up to $\max F$, and begin the next round. If a round is never stopped, the result is a [[text]] for $L - F$. If every round is, it is a text for $L$.`,
    why: [
      tex`Only members of $L$ are shown. A round that is never stopped shows every member that is still missing, except those in $F$. And these were not shown before it.`,
      tex`Now let every round be stopped. Each $F$ is shown before the next is picked, so the numbers $\max F$ are all different, and have no bound. So each member of $L$ is below one of them, and has been shown by the end of that round.`,
    ],
  },
  'data-and-tail': {
    title: 'the data and their tail approximate any infinite set',
    text: tex`Take a [[text]] for an infinite set $L$, and at each stage guess the data so far together with all numbers above their maximum. Then each $x$ is classified rightly by all but finitely many guesses. Also, the [[record|records]] of the text are infinitely many members of $L$, and every guess contains them all.`,
    why: [TAIL_CLEARS, RECORDS_GO_ON, TAIL_HOLDS_RECORDS],
  },
  'locking-on-a-property': {
    title: 'what holds late on every text holds for good after one string',
    text: tex`Call some indices *good*. On each [[text]] for $L$, let all but finitely many outputs of a learner $M$ be good. Say that a string is *over* $L$ if it consists of members of $L$ and pauses. Then there is a string $\gamma$ over $L$ such that $M(\gamma\eta)$ is good for every $\eta$ over $L$, the empty one included.`,
    why: [
      tex`Suppose not. Then every string over $L$ extends to one over $L$ on which the output is not good. Fix a text $a_0, a_1, \dots$ for $L$. In round $n$, append $a_n$ to the string so far, and then extend it in that way.`,
      tex`The rounds write only members of $L$ and pauses, and they write every $a_n$. So they make a text for $L$. On it each round ends with an output that is not good, which is infinitely many times.`,
    ],
  },
} satisfies Record<string, Lemma>;
