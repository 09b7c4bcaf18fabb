import { upTo, type Work } from '../../../kit/mathematics';
import type { AskWithOracle } from './oracle-learner';

/** The binary string of that length with that value. */
export const bitsOf = (value: number, length: number): number[] =>
  upTo(length).map((k) => Math.floor(value / 2 ** (length - 1 - k)) % 2);

/** More oracle, γ, and more data, η. */
export interface Extension {
  gamma: number[];
  eta: number[];
}

/** All extensions with nonempty η, by total length. */
function* extensions(): Generator<Extension, never> {
  for (let total = 1; ; total++)
    for (let split = 0; split < total; split++)
      for (let value = 0; value < 2 ** total; value++) {
        const bits = bitsOf(value, total);
        yield { gamma: bits.slice(0, split), eta: bits.slice(split) };
      }
}

/** The search for an extension of the oracle and the data on which M says e. */
export class Forcing {
  tried = 0;
  /** The total length of the extension last tried. All shorter ones have been. */
  reach = 0;
  private readonly candidates = extensions();

  constructor(
    private readonly ask: AskWithOracle,
    private readonly oracle: readonly number[],
    private readonly data: readonly number[],
    private readonly e: number,
  ) {}

  *advance(tries: number): Work<Extension | undefined> {
    for (let left = tries; left > 0; left--) {
      const { gamma, eta } = this.candidates.next().value;
      this.tried++;
      this.reach = gamma.length + eta.length;
      if ((yield* this.ask([...this.oracle, ...gamma], [...this.data, ...eta])) === this.e)
        return { gamma, eta };
    }
    return undefined;
  }
}
