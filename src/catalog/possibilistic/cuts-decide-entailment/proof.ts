import { line, plural, tex, type Proof } from '../../../kit/words';
import { decimal, type Degree } from '../lib/degrees';
import type { WeightedClause } from '../lib/horn';
import type { Signature } from '../lib/target';
import type { construction } from './construction';

export const answerTo = (signature: Signature, query: WeightedClause, value: Degree): string =>
  `The valuation is $${decimal(value)}$, so $t$ ${query.degree <= value ? 'entails' : 'does not entail'} $${signature.pairTex(query)}$.`;

export const proof: Proof<typeof construction> = {
  worlds: line(
    tex`$t$ entails $(\varphi, \alpha)$ iff no world that breaks $\varphi$ has [[possibility]] above $1 - \alpha$. The worlds above $1 - \alpha$ are the models of the cut $t^*_\alpha$.`,
    ({ signature, query }) =>
      `Does $t$ entail $${signature.pairTex(query)}$? Assume the body, $${signature.set(query.body)}$, and see what each cut adds.`,
  ),
  lower: line(
    tex`So work in the cut. For a [[Horn|Horn clause]], chain forward from its body. A lower cut has more clauses, and reaches more.`,
    ({ signature, level, fresh }) =>
      `The cut at $${decimal(level)}$ reaches ${fresh ? `$${signature.list(fresh)}$` : 'nothing new'}.`,
  ),
  value: line(
    tex`Cuts change only at the degrees of $t$. So the first to entail $\varphi$ is at one of those, or at $1$: the [[valuation]].`,
    ({ signature, query, value }) =>
      value > 0
        ? tex`That includes the head, so $\mathrm{val}(${signature.tex(query)}, t) = ${decimal(value)}$.`
        : tex`No cut reaches the head, so $\mathrm{val}(${signature.tex(query)}, t) = 0$.`,
  ),
  decide: line(
    tex`Hence $t$ entails $(\varphi, \alpha)$ iff $\alpha \le \mathrm{val}(\varphi, t)$. That is Lemma 2.`,
    ({ signature, query, value }) => answerTo(signature, query, value),
  ),
  label: line(
    tex`For Lemma 7, take any $k_\alpha \equiv t^*_\alpha$ for each $\alpha$ in a set $I$, and give its clauses the degree $\alpha$.`,
    ({ level, clauses }) =>
      `$k_{${decimal(level)}}$ says the same as the cut at $${decimal(level)}$, in ${plural(clauses, 'clause')}. Add it at that degree.`,
  ),
  union: line(
    tex`If $I$ holds every degree of $t$, each cut of the union is equivalent to that of $t$, and so is the whole.`,
    ({ same }) =>
      same
        ? 'The union is equivalent to $t$.'
        : 'The union is weaker than $t$: a degree that matters is not in $I$.',
  ),
};
