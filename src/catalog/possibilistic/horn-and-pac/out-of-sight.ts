import { plural } from '../../../kit/words';
import { truncated } from '../lib/degrees';
import { sizeOf, type Layers } from '../lib/horn';
import type { Target } from '../lib/target';
import { valuationsOf } from '../lib/valuations';
import { DIGITS } from './sampling';

/** Names a pair of the target that the result lacks and that is no example, so that lacking it counts as no error. */
export function outOfSight({ signature, pairs }: Target, result: Layers, width: number): string | undefined {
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
