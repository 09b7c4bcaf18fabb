import { format } from 'd3-format';
import type { Followed } from '../../../kit/charts';
import { grouped, plural, tex } from '../../../kit/words';
import { ONE, truncated, type Degree } from '../lib/degrees';
import { sizeOf, type Layers } from '../lib/horn';
import type { Target } from '../lib/target';
import { valuationsOf } from '../lib/valuations';
import type { construction } from './construction';
import { DIGITS } from './sampling';

/** Names a pair of the target that the result lacks and that is no example, so that lacking it counts as no error. */
function outOfSight({ signature, pairs }: Target, result: Layers, width: number): string | undefined {
  const val = valuationsOf(result);
  const lacking = pairs.filter((pair) => val(pair) < pair.degree);
  const long = lacking.find(({ body }) => sizeOf(body) > width);
  if (long)
    return `The output lacks $${signature.pairTex(long)}$, but no example has more than ${plural(width, 'atom')} in its body.`;
  const fine = lacking.find((pair) => val(pair) >= truncated(pair.degree, DIGITS));
  return (
    fine && `The output lacks $${signature.pairTex(fine)}$, but no example has more than ${DIGITS} digits.`
  );
}

export function giveVerdicts(
  moves: Followed<typeof construction>,
  target: Target,
  epsilon: Degree,
  width: number,
): void {
  const { run } = moves;
  moves.on({
    accept({ result, mistakes, examples, same }) {
      const close = BigInt(mistakes) * BigInt(ONE) <= BigInt(epsilon) * BigInt(examples);
      run.find(
        'error',
        'exact',
        tex`The output mislabels ${grouped(mistakes)} of the ${grouped(examples)} examples, or ${format('.3~p')(mistakes / examples)}. ${
          close
            ? tex`That is within $\varepsilon$`
            : tex`That is above $\varepsilon$: this seed is one of the unlucky ones that $\delta$ allows`
        }. It is ${same ? 'even' : 'not'} equivalent to the target.`,
      );
      const unseen = outOfSight(target, result, width);
      if (unseen) run.find('beyond the examples', 'exact', unseen);
    },
  });
}
