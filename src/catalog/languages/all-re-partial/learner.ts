import type { Conjectures } from '../../../kit/charts';
import { Agreement, finite, GrowingSet, PAUSE, Scheduler, upTo } from '../../../kit/mathematics';
import type { Learner, LearnerState, Machine, Served, Work } from '../../../kit/mathematics';
import { Friedberg, type Stage } from '../friedberg-numbering/numbering';
import type { Row } from '../friedberg-numbering/rows';
import { ListedSets } from './listed-sets';

/** A follower is looked at once it has lasted for a good part of the run. Those of duplicates seldom do. */
export const hasLasted = ({ born }: Row, s: number): boolean => s - born >= Math.max(3, born / 3);

interface Options {
  /** Compares the data with the complement of each row, and so learns co-r.e. indices. */
  complement?: boolean;
  order?: 'fair' | 'earliest';
}

/** A row, and how far it agrees with the data. `copied` is its size, if it is a follower. */
export interface Candidate {
  readonly row: Row;
  readonly copied?: number;
  readonly length: number;
}

/** Outputs a row of the Friedberg numbering at least n times iff it is seen to agree with the data below n. */
export class QuotaMind implements LearnerState {
  readonly content = new GrowingSet();
  readonly scheduler: Scheduler;
  private readonly numbering: Friedberg;
  /** A_e against the data, for each program e. */
  private readonly agreements: Agreement[] = [];
  private readonly listed: ListedSets;
  private s = -1;

  constructor(
    machine: Machine,
    private readonly options: Options,
    shown?: Conjectures,
  ) {
    this.numbering = Friedberg.of(machine, 'sets');
    this.listed = new ListedSets(this.content, Boolean(options.complement));
    this.scheduler = new Scheduler(machine.claim(finite([])), options.order, shown);
  }

  *next(datum: number): Work<number> {
    this.raise(this.compare(yield* this.build(), datum));
    return this.serve().index;
  }

  build(): Work<Stage> {
    return this.numbering.stage(++this.s);
  }

  compare(stage: Stage, datum: number): Candidate[] {
    const fresh = datum !== PAUSE && this.content.add(datum) ? [datum] : [];
    return [...this.followers(stage, fresh), ...this.listed.compare(stage.listed, fresh, this.s)];
  }

  /** Returns those whose quota has risen. */
  raise(candidates: Candidate[]): Candidate[] {
    return candidates.filter(({ row, length }) => this.scheduler.raise(row.index, length));
  }

  serve(): Served {
    return this.scheduler.serve();
  }

  private followers({ lanes }: Stage, fresh: number[]): Candidate[] {
    const { s, agreements, options } = this;
    return lanes.flatMap(({ follower, added, size }, e) => {
      const isNew = e === agreements.length;
      const agreement = (agreements[e] ??= new Agreement());
      // Noting every number once more turns "in just one" into "in both or neither".
      const flipped = !options.complement ? [] : isNew ? upTo(s + 1) : [s];
      for (const x of [...added, ...(isNew ? this.content.members : fresh), ...flipped]) agreement.note(x);
      return !hasLasted(follower, s) ? [] : [{ row: follower, copied: size, length: agreement.length(s) }];
    });
  }
}

/** The partial learner of all r.e. sets. */
export const universalLearner: Learner = { key: 'quotas', start: (machine) => new QuotaMind(machine, {}) };
