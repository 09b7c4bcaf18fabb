import { hyp, indexName, listed, plural, pointer, tex, thing, type Argument } from '../../../kit/words';
import type { construction } from './construction';

const LADDERS = thing.chart(0);

export const argument: Argument<typeof construction> = {
  setting: {
    class: {
      text: tex`The class holds each recursive $f$ with values $0$ and $1$ that opens with $e + 1$ zeros and a $1$, for an $e$ such that $\varphi_e(x) = f(x)$ at all but finitely many $x$. Here $\varphi_e$ is the function that program $e$ computes. If $\varphi_e$ is always $0$, then $0^{e+1} 1 0^\infty$ is a member, and $0^{e+1} 1^\infty$ is not.`,
    },
    oracles: {
      text: tex`$X \le_T Y$ says that $X$ is computable with the [[oracle]] $Y$, and $X \equiv_T Y$ that each computes the other. The oracle $A \oplus B$ answers for both $A$ and $B$. The [[K|jump]] $Y'$ is the halting problem for programs with the oracle $Y$, and $K$ is the plain halting problem. In ${pointer('the first chart', LADDERS)}, oracles stand in ladders, each below its jump.`,
    },
    aim: {
      text: tex`Let $N$, with the oracle $B$, be a [[confident]] learner of the class. On *every* sequence of values, computable or not, exactly one of its guesses [[recurs]], and on a member that guess is right. We show that $B''$ can then decide, given $d$, whether the set $W_d$ that program $d$ lists is [[cofinite]]. That is known to be as hard as $K''$.`,
    },
    plan: {
      text: tex`From $d$ we get a partial function $\theta = \theta_d$; a *blank* is a place where it has no value. A second oracle $A$ fills the blanks, and gives a total function $f = f_d$ for $N$ to read. One chart shows ${pointer('where each value comes from', thing.chart(1))}, and another ${pointer('the guesses of $N$', thing.chart(2))}. The run has no oracles, so it only illustrates.`,
    },
  },
  claims: {
    bc: {
      text: tex`The class is [[BC]]-learnable, without an oracle.`,
      why: [
        tex`Once the opening has shown $e$, guess a program that copies the data and runs $\varphi_e$ at all later places. For a member, $\varphi_e$ is undefined or wrong at finitely many places. When the data have passed these, every guess is correct.`,
      ],
      see: { entry: 'confidence-needs-high2-oracle', preset: 'the BC learner', label: 'Run this learner' },
    },
    'weak-oracle': {
      text: tex`There is a [[PA-complete]] $A$ with $(A \oplus B)'' \equiv_T B''$. That is, $A$ computes a total 0/1-valued extension of each partial recursive 0/1-valued function, and adds nothing to the double jump of $B$.`,
      why: [
        tex`The total 0/1-valued extensions of a universal partial 0/1-valued function are the infinite paths of a computable binary tree. The low basis theorem, relative to $B$, gives a path $A$ with $(A \oplus B)' \equiv_T B'$. Oracles that compute each other have jumps that do so too.`,
      ],
      cited: 'The low basis theorem is from Jockusch and Soare 1972. Its proof works relative to any oracle.',
    },
    completion: {
      text: tex`One program with the oracle $A$ computes total functions $f_0, f_1, \dots$ If $W_d$ is cofinite, $f_d$ is in the class. If it is not, $f_d$ is not recursive.`,
      uses: ['weak-oracle', 'extendible-if-cofinite'],
      why: [
        tex`Take $\theta_d$ from the lemma, and compute its index $e$. The value $\theta_d(x)$ is a partial recursive 0/1-valued function of $d$ and $x$, so $A$ computes a total extension $\Theta(d, x)$. Let $f_d$ open with $e + 1$ zeros and a $1$, and let $f_d(x) = \Theta(d, x)$ for all $x > e + 1$.`,
        tex`If $W_d$ is cofinite, $\theta_d$ has finitely many blanks, so $f_d$ equals $\varphi_e$ at all but finitely many places. A finite table and program $e$ then compute $f_d$, and its opening names $e$. So it is in the class.`,
        tex`If $W_d$ is not cofinite and $f_d$ were recursive, then changing its first $e + 2$ values would give a recursive extension of $\theta_d$. There is none.`,
      ],
      evidence({ steps }) {
        const last = steps('feed').at(-1);
        if (!last || last.inOpening) return undefined;
        const filled = steps('feed').filter((fed) => fed.filled);
        const places = listed(filled.length, (k) => String(filled[k].x));
        return {
          step: last.step,
          lights: [thing.lane('opening'), thing.lane('oracle')],
          text: `The opening names ${indexName(steps('theta')[0].e)}. Of the ${last.x + 1} values, the stand-in for $A$ has supplied ${filled.length > 0 ? `${filled.length}, at ${places}` : 'none'}.`,
        };
      },
      holds({ steps }) {
        const values = steps('feed').map(({ value }) => value);
        if (!values.includes(1)) return undefined;
        return values.indexOf(1) === steps('theta')[0].e + 1 && values.every((value) => value <= 1);
      },
    },
    recurring: {
      text: tex`Given $d$, the oracle $B''$ finds the guess of $N$ that recurs on $f_d$.`,
      uses: ['weak-oracle', 'completion', 'jumps'],
      why: [
        tex`$A$ computes the data and $B$ runs the learner, so $A \oplus B$ computes the guesses. “Does $c$ recur?” asks whether for every $n$ there is a later stage with the guess $c$. So $(A \oplus B)''$ answers it, and hence $B''$ does.`,
        tex`Ask this for $c = 0, 1, 2, \dots$ As $N$ is confident, exactly one $c$ gets a yes, even if $f_d$ is not recursive.`,
      ],
      evidence({ steps, finding }) {
        const [found] = steps('find');
        if (!found?.recurs || finding('N: confident')?.status !== 'holds') return undefined;
        return {
          step: found.step,
          lights: [thing.index(found.guess), thing.shape('which index recurs?')],
          text: `The one guess that keeps coming so far is ${hyp(found.guess)}, made ${plural(found.times, 'time')}.`,
        };
      },
    },
    decides: {
      text: tex`$B''$ decides whether $W_d$ is cofinite.`,
      uses: ['completion', 'recurring', 'jumps'],
      why: [
        tex`Find the recurring guess $c$. “Is $\varphi_c = f_d$?” asks whether for every $x$ there is a number of steps in which $\varphi_c(x)$ gives $f_d(x)$. As $A$ computes $f_d$, the oracle $(A \oplus B)''$ answers that too, and so $B''$ does.`,
        tex`If $W_d$ is cofinite, $f_d$ is in the class, so $N$ learns it and the answer is yes. If not, no program computes $f_d$, and the answer is no.`,
      ],
      evidence({ steps, finding }) {
        const [checked] = steps('check');
        if (!checked?.recurs || finding('N: confident')?.status !== 'holds') return undefined;
        const { guess, miss, length, step } = checked;
        return {
          step,
          lights: [
            thing.index(guess),
            thing.shape('which index recurs?'),
            thing.shape('is the set cofinite?'),
          ],
          text: `${hyp(guess)} ${miss < 0 ? `gives all ${length} values read` : `is not seen to give $f(${miss})$`}.`,
        };
      },
    },
    hard: {
      text: tex`An oracle that decides cofiniteness computes $K''$.`,
      why: [
        tex`The set of $d$ with cofinite $W_d$ is $\Sigma_3$-complete: each question of the form “there is an $x$ such that for all $y$ there is a $z$ such that …”, with a decidable end, can be turned into one about cofiniteness. Membership in $K''$ has this form.`,
      ],
      cited: 'Soare, Recursively Enumerable Sets and Degrees (1987), chapter IV.',
    },
  },
  conclusion: {
    text: tex`So $K'' \le_T B''$ for every oracle $B$ with which this BC class is confidently partially learnable. A computable $B$ has $B'' \equiv_T K'$, which does not compute its own jump $K''$. So without an oracle there is no such learner, as Theorem 32 says.`,
  },
};
