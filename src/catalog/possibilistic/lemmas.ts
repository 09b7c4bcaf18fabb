import { tex, type Lemma } from '../../kit/words';
import {
  WHY_ALL_DEGREES,
  WHY_BRACKET,
  WHY_CUTS_DECIDE,
  WHY_HALVING,
  WHY_HIGHER_LAYERS,
  WHY_VALUATIONS,
} from './lib/reasons';

export default {
  'forward-chaining': {
    title: 'forward chaining',
    text: tex`Start with a set $B$ of atoms, and keep adding the head of any [[Horn|Horn clause]] of $k$ whose body is in the set. Then $k$ entails $B \to c$ just if this reaches $c$ or $\bot$. That takes polynomial time.`,
    why: [
      tex`All that is added is true in every model of $k$ in which the atoms of $B$ are true. So if $c$ is reached, $k$ entails $B \to c$. If $\bot$ is reached, there is no such model, and again it does.`,
      tex`If neither is reached, make just the atoms of the final set true. Each clause with a true body has a true head, so this is a model of $k$, and $B \to c$ is false in it. As for time, each pass through $k$ but the last adds something, and each atom is added at most once.`,
    ],
  },
  'cuts-decide': {
    title: 'cuts decide entailment (the paper’s Lemma 2)',
    text: tex`$t$ entails $(\varphi, \alpha)$ iff the cut $t^*_\alpha$ entails $\varphi$, iff $\alpha \le \mathrm{val}(\varphi, t)$. A tautology has the valuation $1$. Any other valuation is $0$ or a degree of $t$. Theories are equivalent iff their cuts are, at every degree.`,
    why: [
      tex`Entailment with degrees is defined by *worlds*, which are truth assignments. A world *breaks* the formulas that are false in it. Its *possibility* is $1$ minus the highest degree of a formula of $t$ that it breaks, or $1$ if it breaks none.`,
      ...WHY_CUTS_DECIDE,
      ...WHY_VALUATIONS,
      tex`Finally, two theories entail the same pairs just if, at every degree, their cuts entail the same formulas.`,
    ],
  },
  'stacked-cuts': {
    title: 'a theory from its cuts (the paper’s Lemma 7)',
    text: tex`Let $k_\beta \equiv t^*_\beta$ for each $\beta$ in a finite set $I$ of *levels*, and let $h$ give the formulas of each $k_\beta$ the degree $\beta$. Then $h^*_\alpha \equiv t^*_\beta$ for the least level $\beta \ge \alpha$, and is empty if there is none. If $I$ holds every degree of $t$, then $h \equiv t$.`,
    uses: ['cuts-decide'],
    why: [...WHY_HIGHER_LAYERS, WHY_ALL_DEGREES],
  },
  'valuation-by-bisection': {
    title: 'bisection finds a valuation (the paper’s Lemma 12)',
    text: tex`At most $4p$ membership queries find $\mathrm{val}(\varphi, t)$ rounded down to $p$ digits, in time polynomial in $p$ and the size of $\varphi$.`,
    uses: ['cuts-decide'],
    why: [...WHY_BRACKET, ...WHY_HALVING],
  },
  'short-bodies': {
    title: 'a learner for Horn clauses with short bodies',
    text: tex`Fix $w$. The [[Horn]] theories over $n$ given atoms whose bodies have at most $w$ atoms form a [[safe]] framework. Membership queries alone learn it in time polynomial in $n$, which we count towards the size of the target.`,
    uses: ['forward-chaining'],
    why: [
      tex`Dropping clauses makes no body longer, so the framework is safe. It has at most $(n + 1)^{w + 1}$ clauses, tautologies aside. Ask about each. Keep those that get a yes, unless forward chaining shows that they follow from those kept for earlier bodies.`,
      tex`The target entails all that is kept. Each clause of the target is a tautology or gets a yes, and so follows from what is kept. So the two are equivalent.`,
    ],
  },
  'all-degrees-one': {
    title: 'a classical theory is one with all degrees 1',
    text: tex`Let $t$ give each formula of a classical theory $k$ the degree $1$. Then $t$ entails $(\varphi, \alpha)$ iff $k$ entails $\varphi$. If $h \equiv t$, then $h^*$, which is $h$ without its degrees, is equivalent to $k$.`,
    uses: ['cuts-decide'],
    why: [
      tex`Every cut of $t$ is $k$ itself, and the cut decides what is entailed. If $h \equiv t$, then every cut of $h$ is equivalent to $k$. At a low enough degree, that cut is all of $h^*$.`,
    ],
  },
  'top-cut': {
    title: 'a counterexample for the top cut is one for the whole',
    text: tex`Let $k$ be the cut of $t$ at $1$. If just one of $k$ and $h^*_1$ entails $\varphi$, then $(\varphi, 1)$ is a counterexample to $h \equiv t$. And if $h \equiv t$, then $h^*_1 \equiv k$.`,
    uses: ['cuts-decide'],
    why: [
      tex`$t$ entails $(\varphi, 1)$ iff $k$ entails $\varphi$, and $h$ entails $(\varphi, 1)$ iff $h^*_1$ entails $\varphi$. So $t$ and $h$ disagree on the pair exactly when $k$ and $h^*_1$ disagree on the formula.`,
    ],
  },
  'checked-hypotheses': {
    title: 'a learner may check its hypotheses first (after the paper’s Remark 1)',
    text: tex`A classical learner can be made to stop only when an equivalence query gets a yes. It can also be made to offer only hypotheses that its target entails. If its time is polynomial in the size of the target alone, it stays so.`,
    why: [
      tex`If the learner is about to stop, let it first offer its output, which is right. Before an equivalence query is passed on, ask a membership query about each formula of the hypothesis. If one gets a no, the hypothesis entails it and the target does not. So hand it back as a counterexample, without troubling the teacher.`,
      tex`The learner hears only true answers, so a bound in the size of the target still holds. The checks add one query for each formula that it writes. A bound that grows with the counterexamples may be lost: the formulas handed back are the learner’s own, and may be ever longer.`,
    ],
  },
} satisfies Record<string, Lemma>;
