import { Variable, type Conjectures, type Look, type Run } from '../../../kit/charts';
import { cannotTell, isFresh, type Result, type Wait } from '../../../kit/verdicts';
import { grouped, hyp } from '../../../kit/words';
import { inputOf, type Move, type Triangle, type Write } from './triangle';

/** With k gaps, the lasting patch comes only once W_d has shown its true gaps and the markers up to k rest on them. */
export class Settling {
  /** The least row that W_d has yet to list, if there is one. */
  private readonly falseGap: Variable<number | undefined>;
  /** The latest stage at which the columns up to k changed, or marker k + 1 could not climb. */
  private readonly unrest: Variable<number>;

  /** `gaps` are those of W_d in the limit, ascending. */
  constructor(
    private readonly run: Run,
    private readonly outputs: Conjectures,
    private readonly gaps: readonly number[],
  ) {
    [this.falseGap, this.unrest] = [new Variable(run), new Variable(run)];
  }

  note({ columns, gaps }: Triangle, writes: readonly Write[], moves: readonly Move[]): void {
    const k = this.gaps.length;
    const falseGap = gaps.find((gap, i) => gap !== this.gaps[i]);
    if (falseGap !== this.falseGap.at()) this.falseGap.set(falseGap);
    const stirs = moves[0]?.column <= k || writes.some(({ column, diagonal }) => diagonal && column <= k);
    if (stirs || falseGap !== undefined || columns.length <= k + 1) this.unrest.set(this.run.stage);
  }

  /** A change that is known to be coming. Until then, a patch that recurs says nothing of the limit. */
  pending(look: Look): Result | undefined {
    const [k, falseGap] = [this.gaps.length, this.falseGap.at(look.step)];
    const rest = inputOf(k, this.gaps.at(-1) ?? 0);
    if (rest > look.stage)
      return cannotTell(`Marker $${k}$ reaches the last gap only near stage ${grouped(rest)}.`, {
        until: 3 * rest,
      });
    const until = 2 * look.stage;
    if (falseGap !== undefined)
      return cannotTell(`$W_d$ has yet to list $${falseGap}$, which the markers take for a gap.`, { until });
    const { outputs } = this;
    const [stage, length] = [this.unrest.at(look.step)!, outputs.outputs.lengthAt(look.step)];
    const [index] = outputs.recurring(length);
    if (index === undefined || outputs.occursIn(index, stage, length)) return undefined;
    return cannotTell(
      `${hyp(index)} has not returned since the columns changed at stage ${grouped(stage)}.`,
      { until },
    );
  }

  waitAt(look: Look): Wait | undefined {
    const stage = this.unrest.at(look.step)!;
    return isFresh(stage, look)
      ? { text: `The markers were still settling at stage ${grouped(stage)}.` }
      : undefined;
  }
}
