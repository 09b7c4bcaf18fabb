import type { TextbookFact } from '../../kit/topic';
import { tex } from '../../kit/words';

export default [
  {
    left: 'BC^k',
    is: 'separated',
    right: 'Approx',
    witness: 'ℕ and the sets ℕ − {x}, for any k ≥ 1',
    proof: [
      tex`The constant guess $\mathbb N$ is wrong in at most one place on each member. Suppose that $M$ [[Approx|approximates]] the class, with the infinite [[witness-set|witness set]] $V$ for $\mathbb N$.`,
      tex`Build a [[text]] in rounds. In each, take an $x \in V$ above all data so far. Go on with a text for $\mathbb N - \{x\}$ until the guess of $M$ leaves out $x$. It must, since each single number is in the end classified correctly. Then give $0, \dots, x$. The result is a text for $\mathbb N$ on which infinitely many guesses are wrong somewhere on $V$, a contradiction.`,
    ],
  },
  {
    left: 'Approx',
    is: 'separated',
    right: 'BC*',
    witness: 'the r.e. sets that contain all even numbers',
    proof: [
      tex`Guess the evens together with the data. Every guess is right on the evens, which serve as the [[witness-set|witness set]] for all texts. An odd member is included once it has come, and no other odd number ever is. So this learner [[Approx|approximates]] the class.`,
      tex`Let $M$ be a [[BC-star|BC*]] learner of the class. Build a [[text]] in rounds. In round $n$, give $n$, and then the evens in order until the guess of $M$ holds only finitely many odd numbers. It must, since going on for ever would make a text for a member with finitely many. The result is a text for $\mathbb N$, also a member, on which infinitely many guesses have infinitely many errors.`,
    ],
  },
] satisfies TextbookFact[];
