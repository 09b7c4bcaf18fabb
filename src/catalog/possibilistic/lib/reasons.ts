// The reasons for Lemmas 2, 7 and 12. Their own entries give them claim by claim, and other proofs open them as lemmas.
import { tex } from '../../../kit/words';

export const WHY_CUTS_DECIDE = [
  tex`A world has [[possibility]] above $1 - \alpha$ just if it breaks no formula of degree $\alpha$ or more. That is, just if it is a model of the cut $t^*_\alpha$.`,
  tex`By definition, $t$ entails $(\varphi, \alpha)$ if no world with possibility above $1 - \alpha$ breaks $\varphi$. So this says that every model of the cut is a model of $\varphi$, which is classical entailment.`,
];

export const WHY_VALUATIONS = [
  tex`A lower cut has more formulas, and so entails more. Hence if one cut entails $\varphi$, all lower cuts do. A tautology follows from every cut, and has the valuation $1$.`,
  tex`Let $\varphi$ be no tautology, and let the cut at $\alpha$ entail it. That cut is not empty, and it stays the same when $\alpha$ is raised to the least degree in it. So among the finitely many degrees of $t$ is the highest $\alpha$ that works, if any does. That is the valuation.`,
];

export const WHY_HIGHER_LAYERS = [
  tex`The cut $h^*_\alpha$ is the union of the $k_\gamma$ with $\gamma \ge \alpha$. If there is no such level, it is empty. Otherwise it consists of $k_\beta$, for the least such level $\beta$, and of the $k_\gamma$ above it.`,
  tex`These higher ones add nothing. For $\gamma > \beta$ the cut $t^*_\gamma$ is part of $t^*_\beta$, so $k_\beta$ already entails $k_\gamma$. Hence $h^*_\alpha \equiv k_\beta \equiv t^*_\beta$.`,
];

export const WHY_ALL_DEGREES = tex`Let $I$ hold every degree of $t$, and take any $\alpha$. If $\beta$ is the least level from $\alpha$ up, then $t$ has no degree that is at least $\alpha$ and below $\beta$. So $t^*_\alpha = t^*_\beta \equiv h^*_\alpha$. If there is no such level, both cuts at $\alpha$ are empty. All cuts are equivalent, so $h \equiv t$.`;

export const WHY_BRACKET = [
  tex`Let $\beta$ be the valuation rounded down to the grid. Since cuts decide entailment, a grid point $\alpha > 0$ gets a yes just if $\alpha \le \mathrm{val}(\varphi, t)$, and so just if $\alpha \le \beta$.`,
  tex`Keep a stretch of grid points that holds $\beta$, at first all from $0$ to $1$. Ask about its middle point $\alpha$, or the upper of two. That is never the lowest point, so it is a degree above $0$. A yes means $\beta \ge \alpha$, and we drop the points below $\alpha$. A no means $\beta < \alpha$, and we drop the others. Either way $\beta$ stays.`,
];

export const WHY_HALVING = [
  tex`Of $r \ge 2$ points, a yes leaves $\lceil r/2 \rceil$ and a no leaves $\lfloor r/2 \rfloor$. So if there were at most $2^j$, at most $2^{j-1}$ are left.`,
  tex`We start with $10^p + 1 \le 2^{4p}$ points. So one is left after at most $\lceil \log_2(10^p + 1) \rceil \le 4p$ queries. Each takes a little arithmetic on numbers with $p$ digits, and the time to write $\varphi$ down.`,
];
