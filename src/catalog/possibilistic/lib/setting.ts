// The definitions with which several proofs open.
import { tex } from '../../../kit/words';

export const WEIGHTED_THEORIES = {
  text: tex`A [[possibilistic|possibilistic theory]] $t$ is a finite set of pairs $(\varphi, \alpha)$: the formula $\varphi$ is certain to *degree* at least $\alpha$, a finite decimal in $(0, 1]$. The *cut* $t^*_\alpha$ is the classical theory of its formulas of degree $\alpha$ or more. $t$ entails $(\varphi, \alpha)$ iff that cut entails $\varphi$. The highest such $\alpha$, or else $0$, is the *valuation* $\mathrm{val}(\varphi, t)$. So $\{(a, 0.8), (a \to b, 0.3)\}$ gives $b$ the valuation $0.3$. We write $h \equiv t$ if $h$ and $t$ entail the same pairs.`,
};

export const MEMBERSHIP_QUERIES = {
  text: tex`A *teacher* knows a hidden theory, the *target*. A *learner* is a program that questions the teacher, and must stop with a theory equivalent to the target. Here it has only [[MQ|membership queries]]: “does the target entail this?”, answered yes or no. It asks about a formula if the target is classical, and about a pair if the target has degrees.`,
};

export const BOTH_QUERIES = {
  text: tex`A *learner* must find a theory equivalent to a hidden *target*. It may ask a *teacher* whether the target entails a formula or pair: a [[MQ|membership query]]. Or it offers a *hypothesis*, in an [[EQ|equivalence query]], and gets a yes or a *counterexample*, which just one of the two entails. This is *positive* if the target entails it, else *negative*. *Polynomial time* means polynomial, at every moment, in the sizes of the target and of the largest counterexample so far.`,
};

export const FRAMEWORKS = tex`A [[framework]] $\mathfrak F$ fixes the formulas that queries and hypotheses may use, and which finite sets of them are *legal* targets. In its extension $\mathfrak F_\pi$, a possibilistic theory is legal if it is so without its degrees.`;

export const SAFETY = tex`$\mathfrak F$ is [[safe]] if each subset of a legal target is legal. The [[Horn]] theories are safe, and the inconsistent theories are not.`;

export const GRIDS = tex`The *grid* with $p$ digits consists of the multiples of $10^{-p}$ from $0$ to $1$. The [[precision]] of $t$ is the least $p \ge 1$ whose grid holds all its degrees: $2$ for the degrees $0.7$ and $0.35$.`;
