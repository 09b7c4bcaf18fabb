import { line, plural, tex, type Proof } from '../../../kit/words';
import { decimal, type Degree } from '../lib/degrees';
import type { WeightedClause } from '../lib/horn';
import type { Signature } from '../lib/target';
import type { construction } from './construction';

export const answerTo = (signature: Signature, query: WeightedClause, value: Degree): string =>
  `The valuation is $${decimal(value)}$, so $t$ ${query.degree <= value ? 'entails' : 'does not entail'} $${signature.pairTex(query)}$.`;

export const proof: Proof<typeof construction> = {
  worlds: line(
    tex`To see whether $t$ entails $(\varphi, \alpha)$, for a [[Horn|Horn clause]] $\varphi$, assume the body of $\varphi$. Start above all layers, with no clauses.`,
    ({ signature, query }) =>
      `Does $t$ entail $${signature.pairTex(query)}$? Assume the body, $${signature.set(query.body)}$, and see what each cut adds.`,
  ),
  lower: line(
    tex`Lower the [[degree-cut|cut]] by one layer. Keep adding the head of any clause in the cut whose body has been reached.`,
    ({ signature, level, fresh }) =>
      `The cut at $${decimal(level)}$ reaches ${fresh ? `$${signature.list(fresh)}$` : 'nothing new'}.`,
  ),
  value: line(
    tex`The first cut that reaches the head of $\varphi$, or $\bot$, gives the [[valuation]] of $\varphi$. It is $1$ if the head is in the body, and $0$ if no cut reaches either.`,
    ({ signature, query, value }) =>
      value > 0
        ? tex`That includes the head, so $\mathrm{val}(${signature.tex(query)}, t) = ${decimal(value)}$.`
        : tex`No cut reaches the head, so $\mathrm{val}(${signature.tex(query)}, t) = 0$.`,
  ),
  decide: line(tex`Answer yes iff $\alpha \le \mathrm{val}(\varphi, t)$.`, ({ signature, query, value }) =>
    answerTo(signature, query, value),
  ),
  label: line(
    tex`For each level $\beta$ in $I$, take a theory $k_\beta$ equivalent to the cut $t^*_\beta$, and give its clauses the degree $\beta$.`,
    ({ level, clauses }) =>
      `$k_{${decimal(level)}}$ says the same as the cut at $${decimal(level)}$, in ${plural(clauses, 'clause')}. Add it at that degree.`,
  ),
  union: line(tex`Compare the union $h$ of these theories with $t$.`, ({ same }) =>
    same
      ? 'The union is equivalent to $t$.'
      : 'The union is weaker than $t$: a degree that matters is not in $I$.',
  ),
};
