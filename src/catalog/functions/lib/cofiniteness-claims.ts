// The end of Theorem 32, proof 2, and of Theorem 47. It is not effective, so no run shows it.
import { tex } from '../../../kit/words';

/**
 * From a partial 0/1-valued θ_d that has a recursive extension just if W_d is cofinite, to a contradiction.
 * `opening` says how f_d begins, and `inClass` why it is in the class. `uses` are the claims on the two cases.
 */
export const decidesCofiniteness = (opening: string, inClass: string, uses: string[]) => ({
  completion: {
    text: tex`There are total functions $f_0, f_1, \dots$, computed by one program with a [[low]] oracle $A$. If $W_d$ is cofinite, $f_d$ is in the class. If it is not, $f_d$ is not recursive.`,
    uses: [...uses, 'low-pa'],
    why: [
      tex`Take the oracle $A$ of the lemma. The bits that the construction writes form one partial recursive function of $d$ and the input. So $A$ computes a total 0/1-valued extension of it. Let $f_d$ ${opening}. At each later input, give it the value that this extension has for $d$ and that input.`,
      tex`If $W_d$ is cofinite, $\theta_d$ is undefined at finitely many places, so $f_d$ equals it almost everywhere. A finite table and the program for $\theta_d$ then compute $f_d$. ${inClass}`,
      tex`After its opening, $f_d$ has every value that $\theta_d$ has. So if $f_d$ is recursive, $\theta_d$ has a recursive extension: $f_d$ itself, with its opening corrected if need be. If $W_d$ is coinfinite, there is none.`,
    ],
  },
  decides: {
    text: tex`If the class had a [[confident]] learner $N$, then [[K|K′]] could decide whether $W_d$ is cofinite.`,
    uses: ['completion', 'jumps', 'low-pa'],
    why: [
      tex`Give $N$ the values of $f_d$. It is confident, so exactly one index recurs, whether or not $f_d$ is computable. “Does $p$ recur?” asks whether for every $n$ there is a later stage with the output $p$, and $A$ computes the outputs. So $A''$ answers it, and finds the recurring $p$ by trying $0, 1, 2, \dots$`,
      tex`“Is $\varphi_p = f_d$?” asks whether for every $x$ there is a number of steps in which $\varphi_p(x)$ gives $f_d(x)$. So $A''$ answers that too.`,
      tex`If $W_d$ is cofinite, $f_d$ is in the class, so the recurring $p$ is a program for it, and the answer is yes. If not, no program computes $f_d$, and the answer is no. So $A''$ decides cofiniteness. And $A$ is low, so $K'$ can stand in for $A''$.`,
    ],
  },
  impossible: {
    text: tex`So the class has no confident learner.`,
    uses: ['decides', 'cofiniteness-is-hard'],
    why: [
      tex`Cofiniteness takes three quantifiers: there is a bound, such that every number above it is listed at some stage. The oracle $K'$ answers questions with two, and by the lemma that is not enough.`,
    ],
  },
});
