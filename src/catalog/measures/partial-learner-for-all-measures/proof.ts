import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import { signed } from '../lib/deficiency';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  read: line(
    tex`Read a bit, and give finitely many candidates a turn. Update $D_i$, the worst [[deficiency]] of candidate $i$ on a prefix of the sample.`,
    ({ s, bit, length }) =>
      tex`$s = ${s}$: the bit is $${bit}$. The shortest code found for the ${s + 1}-bit sample has ${length} bits.`,
  ),
  reject: line(
    tex`$D_i$ never falls. Once $D_i > i$, candidate $i$ is out for good.`,
    ({ i, e, worst }) =>
      `Candidate ${i}, with the index ${hyp(e)}, has reached deficiency ${signed(worst)}. That is above its threshold ${i}, so it is rejected.`,
  ),
  fire: line(
    tex`Candidate $i$ *fires* at an [[expansionary]] stage with $D_i \le i$. If $e$ is the program of the least that fires, output its [[pad|copy]] $\mathrm{pad}(e, t + 1)$. Here $t$ is the last stage at which a smaller one fired, or $-1$.`,
    ({ i, strings, disturbed, output }) =>
      `Candidate ${i} is now defined on ${plural(strings, 'string')} and passes its test. ${disturbed < 0 ? 'No smaller one has acted' : `A smaller one last acted at stage ${disturbed}`}, so output ${hyp(output)}.`,
  ),
  none: line(
    'If none fires, output a throwaway program, padded with the number of the stage.',
    ({ output }) => `No candidate fires, so output the throwaway index ${hyp(output)}.`,
  ),
};
