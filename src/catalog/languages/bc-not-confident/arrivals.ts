import type { Look } from '../../../kit/charts';
import type { PeriodicSet } from '../../../kit/mathematics';
import type { Wait } from '../../../kit/verdicts';
import { grouped } from '../../../kit/words';

/** When the members of D came in the text. The BC learner may be wrong until they all have. */
export class Arrivals {
  private readonly stages = new Map<number, number>();

  constructor(private readonly extras: PeriodicSet) {}

  note(x: number, stage: number): void {
    if (this.extras.has(x) && !this.stages.has(x)) this.stages.set(x, stage);
  }

  awaited({ stage }: Look): Wait | undefined {
    const cameAt = (x: number) => this.stages.get(x) ?? Infinity;
    const x = this.extras.exceptions.findLast((each) => cameAt(each) >= stage >> 1);
    if (x === undefined) return undefined;
    return cameAt(x) > stage
      ? { text: `The member $${x}$ of $D$ has yet to come.` }
      : {
          text: `The member $${x}$ of $D$ came only at stage ${grouped(cameAt(x))}.`,
          until: 2 * cameAt(x) + 4,
        };
  }
}
