import { tex } from '../../kit/words';
import type { Glossary } from '../../kit/topic';

export default {
  possibilistic: [
    'possibilistic theory',
    tex`A finite set $t$ of pairs $(\varphi, \alpha)$, each saying that the formula $\varphi$ is certain to degree at least $\alpha$, a decimal in $(0, 1]$. $t^*$ is the same theory without its degrees.`,
  ],
  Horn: [
    'Horn clause',
    tex`A rule such as $a \land b \to c$: if all atoms of the *body* are true, so is the *head*. The body may be empty, and the head may be the contradiction $\bot$, from which everything follows.`,
  ],
  'degree-cut': [
    'cut',
    tex`The cut $t^*_\alpha$ is the classical theory of those formulas of $t$ whose degree is at least $\alpha$. The *strict* cut keeps those above $\alpha$.`,
  ],
  valuation: [
    'valuation',
    tex`$\mathrm{val}(\varphi, t)$ is the highest degree to which $t$ entails $\varphi$, or $0$ if there is none. The valuation of $\bot$ is the theory’s *inconsistency*, $\mathrm{inc}(t)$.`,
  ],
  possibility: [
    'possibility distribution',
    tex`A *world* says which atoms are true. Its possibility $\pi(\omega)$ is $1$ minus the highest degree of a formula that it breaks. Two theories are equivalent when every world is as possible in one as in the other.`,
  ],
  precision: [
    'precision',
    tex`The number of decimal digits that a theory’s degrees need. The *grid* of precision $p$ consists of the multiples of $10^{-p}$.`,
  ],
  MQ: [
    'membership query (MQ)',
    tex`The question whether the target entails a given formula, or a given pair $(\varphi, \alpha)$. The teacher says yes or no.`,
  ],
  EQ: [
    'equivalence query (EQ)',
    'The question whether a hypothesis is equivalent to the target. If it is not, the teacher returns a *counterexample*, which just one of them entails. It is *positive* if the target does.',
  ],
  framework: [
    'learning framework',
    tex`A class $\mathfrak F$ of possible targets, with the formulas that may be asked about. Its possibilistic extension $\mathfrak F_\pi$ adds degrees to both.`,
  ],
  safe: [
    'safe framework',
    'One in which every subset of a possible target is a possible target. Then so is every cut. Horn theories are safe.',
  ],
  'exact-learning': [
    'exact learning in polynomial time',
    'The learner asks queries and stops with a theory equivalent to the target. Its time is polynomial in the size of the target and of the largest counterexample so far.',
  ],
  PAC: [
    'probably approximately correct (PAC)',
    tex`From random labelled examples, the learner finds with probability at least $1 - \delta$ a hypothesis that mislabels at most a share $\varepsilon$ of further examples.`,
  ],
} satisfies Glossary;
