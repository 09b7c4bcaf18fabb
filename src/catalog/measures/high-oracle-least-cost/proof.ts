import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import { signed } from '../lib/deficiency';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  bound: line(
    tex`After $n$ bits, ask the [[high]] oracle for $F(n)$, where $F$ outgrows every computable function.`,
    ({ n, bound }) => `After ${plural(n, 'bit')}, the oracle allows ${plural(bound, 'step')}.`,
  ),
  verdict: line(
    tex`Examine each program $e \le n$. Call it total for now if it splits the first $n$ strings within $F(n)$ steps. Otherwise call it partial.`,
    ({ e, strings, n }) =>
      strings >= n
        ? `${hyp(e)} has answered on all of the first ${plural(n, 'string')} in time. For now it is called total.`
        : `${hyp(e)} has answered on only ${strings} of the first ${plural(n, 'string')} in time. For now it is called partial.`,
  ),
  output: line(
    tex`Among those called total, output the least $e$ that minimises $e + D_e$, where $D_e$ is its worst [[deficiency]]. If there is none, output $0$.`,
    ({ e, cost }) =>
      cost === undefined
        ? `Nothing is called total, so output ${hyp(e)} by default.`
        : `The cheapest program called total is ${hyp(e)}, at cost ${signed(cost)}.`,
  ),
};
