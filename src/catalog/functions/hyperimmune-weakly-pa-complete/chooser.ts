import { Matches, type Machine, type Sequence, type Work } from '../../../kit/mathematics';

/** Picks from a list of indices, along one growing string and with a bound that never falls. */
export class Chooser {
  private readonly matches: Matches;

  constructor(
    machine: Machine,
    private readonly listed: readonly number[],
  ) {
    this.matches = new Matches(machine);
  }

  /** The first listed index that reproduces the data in that many steps a place. Undefined is a pass. */
  *pick(data: Sequence, steps: number): Work<number | undefined> {
    for (const e of this.listed) if (yield* this.matches.of(e).reaches(data, steps)) return e;
    return undefined;
  }
}

/** The steps that φ_e(x) takes. It must halt. */
export function* runningTime(machine: Machine, e: number, x: number): Work<number> {
  let [low, high] = [0, 1];
  while ((yield* machine.phi(e, x, high)) === undefined) [low, high] = [high, 2 * high];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if ((yield* machine.phi(e, x, middle)) === undefined) low = middle;
    else high = middle;
  }
  return high;
}
