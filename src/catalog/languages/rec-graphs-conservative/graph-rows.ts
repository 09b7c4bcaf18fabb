import { Variable, type Conjectures, type Look, type Run } from '../../../kit/charts';
import { unpairNat, type Term } from '../../../kit/mathematics';
import { assess, targetAt } from '../../../kit/verdicts';
import type { Assessment, Covering, Monitor, Standard, Wait } from '../../../kit/verdicts';
import { asFollower, followerWaits } from '../all-re-partial/quota-watch';
import type { Followers } from '../friedberg-numbering/followers';
import { Friedberg } from '../friedberg-numbering/numbering';
import type { Row } from '../friedberg-numbering/rows';

/** Judges the rows of the numbering of graphs. They are compared by argument, since the codes of pairs are sparse. */
export class GraphRows {
  private readonly standard: Standard;
  /** The first argument for which the data hold no pair. */
  private readonly gaps: Variable<number>;

  constructor(
    private readonly run: Run,
    private readonly followers: Followers,
    private readonly outputs: Conjectures,
    target: Term,
  ) {
    this.standard = { reading: 'function', target, unread: true };
    this.gaps = new Variable(run);
  }

  record(gap: number): void {
    if (gap !== this.gaps.at()) this.gaps.set(gap);
  }

  /** The theorem's premise, at the first argument that the data leave open. */
  readonly total: Monitor = (look) => {
    const [title, x] = ['the target is total', this.gapAt(look)];
    const value = this.valueAt(look, x);
    if (value === null) return { title, status: 'refuted', text: `It is undefined at ${x}.` };
    return value === undefined
      ? { title, status: 'unknown', text: `It has not answered at ${x}.`, harder: true }
      : { title, status: 'holds', text: `It is defined up to ${x}.` };
  };

  readonly inClass = (look: Look): boolean | undefined =>
    this.total(look)!.status === 'refuted' ? false : undefined;

  readonly assess = (look: Look, index: number): Assessment => {
    const row = this.rowOf(index);
    if (row && this.isFollower(look, row))
      return asFollower(row.source!.e, this.assessProgram(look, row.source!.e));
    const x = look.judge.keep(this, index, () => {
      const domain = new Set(row?.members().map((code) => unpairNat(code)[0]));
      let gap = 0;
      while (domain.has(gap)) gap++;
      return gap;
    });
    return x < this.gapAt(look) || (this.valueAt(look, x) ?? null) !== null
      ? { is: 'wrong', sure: true, at: x, words: `is finite, and has no value at ${x}` }
      : { is: 'open', words: `has no value at ${x}, and the target has shown none either` };
  };

  readonly covers = (look: Look, index: number): Covering => {
    const row = this.rowOf(index);
    if (!row || !this.isFollower(look, row)) return 'no';
    const { is, at } = this.assessProgram(look, row.source!.e);
    if (is === 'open') return 'silent';
    return is === 'right' || this.valueAt(look, at ?? 0) === null ? 'seen' : 'no';
  };

  readonly waits = (look: Look): Wait | undefined => {
    const lanes = this.followers.allAt(look);
    const lane = lanes.find(({ source }) => this.assessProgram(look, source.e).is === 'right');
    return followerWaits(look, this.outputs, lane);
  };

  private gapAt(look: Look): number {
    return this.gaps.at(look.step) ?? 0;
  }

  private valueAt(look: Look, x: number) {
    return targetAt(look, this.standard, x, look.judge.budget(look).place.steps);
  }

  private rowOf(index: number): Row | undefined {
    return Friedberg.of(this.run.machine, 'graphs').rowOf(index);
  }

  private isFollower(look: Look, row: Row): boolean {
    return row.source !== undefined && this.followers.allAt(look)[row.source.e].follower === row;
  }

  private assessProgram(look: Look, e: number): Assessment {
    return assess(look, this.standard, e);
  }
}
