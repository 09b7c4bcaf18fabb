import type { Followed } from '../../../kit/charts';
import { plural, tex } from '../../../kit/words';
import type { adversary } from './adversary';
import { writtenTex, type LongDecimal } from './long-decimals';

export function giveVerdicts(moves: Followed<typeof adversary>, low: LongDecimal): void {
  const { run } = moves;
  moves.on({
    answer: ({ answers }) =>
      run.find(
        'case',
        'provisional',
        () =>
          `$N$ has not stopped after ${plural(answers, 'query', 'queries')}. If it never does, it fails on the first target.`,
      ),
    stop: ({ output, missed, answers }) =>
      run.find(
        'case',
        'refuted',
        tex`$N$ outputs $${writtenTex(output)}$ and so fails on the ${missed === low ? 'first target' : 'twin'} $\{(\varphi, ${writtenTex(missed)})\}$, which fits ${answers === 1 ? 'its one answer' : `all ${answers} answers`}.`,
      ),
  });
}
