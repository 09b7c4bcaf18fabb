import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import { signed } from '../lib/deficiency';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  bound: line(
    tex`A [[high]] oracle computes an $F$ that outgrows every computable function.`,
    ({ n, bound }) => `After ${plural(n, 'bit')}, the oracle allows ${plural(bound, 'step')}.`,
  ),
  verdict: line(
    tex`Call $\mu_e$ total at stage $n$ if it answers on the first $n$ strings within $F(n)$ steps. In the limit this is right.`,
    ({ e, strings, n }) =>
      strings >= n
        ? `${hyp(e)} has answered on all of the first ${plural(n, 'string')} in time. For now it is called total.`
        : `${hyp(e)} has answered on only ${strings} of the first ${plural(n, 'string')} in time. For now it is called partial.`,
  ),
  output: line(
    tex`Among those called total, output the least $e$ that minimises $e + D_e$, where $D_e$ is its worst [[deficiency]].`,
    ({ e, cost }) =>
      cost === undefined
        ? `Nothing is called total, so output ${hyp(e)} by default.`
        : `The cheapest measure called total is ${hyp(e)}, at cost ${signed(cost)}.`,
  ),
  settles: line(
    'A right measure bounds the cost, so finitely many compete. Their verdicts and costs settle, and so does the output.',
  ),
  converse: line(
    'Conversely, such a learner yields one for all computable reals, by Theorem 1.7 or, for coins, 1.6. That takes a high oracle (Adleman and Blum).',
  ),
};
