import type { Wait } from '../../../core/judge/evidence';
import { grouped } from '../../../core/notation';
import type { Run } from '../../../core/run/run';
import { History } from '../../../core/trace/history';
import type { Look } from '../../../core/trace/look';
import { inputOf } from './triangle';
import type { Move, Triangle, Write } from './triangle';

/** With k gaps, the patch can recur only once the markers up to k rest and marker k + 1 climbs. */
export class Settling {
  /** The latest stage at which that was not so, and whether marker k + 1 was the cause. */
  private readonly unrest: History<0, { stage: number; isHeld: boolean }>;

  /** `gaps` are those of W_d in the limit, ascending. */
  constructor(
    private readonly run: Run,
    private readonly gaps: readonly number[],
  ) {
    this.unrest = new History(run);
  }

  note({ columns }: Triangle, writes: readonly Write[], moves: readonly Move[]): void {
    const k = this.gaps.length;
    const climber = columns.at(k + 1);
    const isHeld = climber !== undefined && climber.row <= climber.top;
    const stirs = moves[0]?.column <= k || writes.some(({ column, diagonal }) => diagonal && column <= k);
    if (!climber || isHeld || stirs) this.unrest.set(0, { stage: this.run.stage, isHeld });
  }

  waitAt(look: Look): Wait | undefined {
    const { stage, isHeld } = this.unrest.get(0, look.step)!;
    const k = this.gaps.length;
    if (2 * stage + 1 < look.stage) return undefined;
    if (isHeld)
      return {
        text: `Up to stage ${grouped(stage)}, marker $${k + 1}$ rested on a gap that $W_d$ fills late.`,
      };
    const rest = inputOf(k, this.gaps.at(-1) ?? 0);
    return {
      text:
        rest > look.stage
          ? `Marker $${k}$ reaches the last gap near stage ${grouped(rest)}.`
          : `The columns up to $${k}$ were still changing at stage ${grouped(stage)}.`,
      until: 3 * Math.max(rest, stage),
    };
  }
}
