import type { Conjectures } from '../../../kit/charts';
import { finite, GrowingSet, pairNat, PAUSE, Scheduler, template, unpairNat } from '../../../kit/mathematics';
import type { LearnerState, Machine, Nat, Work } from '../../../kit/mathematics';
import { hasLasted, type Candidate } from '../all-re-partial/learner';
import { Friedberg, type Stage } from '../friedberg-numbering/numbering';
import type { Row } from '../friedberg-numbering/rows';

/** The set of pairs ⟨x, φ_e(x)⟩. */
export const graphOf = template('graph of', (e: number) => ({
  name: (nameOf) => `graph(${nameOf(e)})`,
  about: `The pairs ⟨x, y⟩ such that program ${e} gives y on x.`,
  reading: 'set',
  *compute(code, machine) {
    const [x, y] = unpairNat(code);
    return (yield* machine.phi(e, x)) === y ? 0 : undefined;
  },
  *enumerate(ledger, machine) {
    for (let steps = 4, read = 0; ; steps *= 2)
      for (const domain = yield* machine.W(e, steps); read < domain.size; read++)
        ledger.write(pairNat(domain.at(read), (yield* machine.phi(e, domain.at(read)))!));
  },
}));

/** Outputs the graph of ψ_i at least n times iff it is seen to match the data at every argument below n. */
export class GraphMind implements LearnerState {
  readonly content = new GrowingSet();
  readonly scheduler: Scheduler;
  /** The first argument for which no pair has been seen. */
  gap = 0;
  /** The first pair seen for each argument. */
  private readonly pairs = new Map<Nat, number>();
  /** For each program, below which argument its copy matches. A value never changes, so this only grows. */
  private readonly matched: number[] = [];
  private readonly numbering: Friedberg;
  private s = -1;

  constructor(machine: Machine, shown?: Conjectures) {
    this.numbering = Friedberg.of(machine, 'graphs');
    this.scheduler = new Scheduler(machine.claim(finite([])), 'fair', shown);
  }

  *next(datum: number): Work<number> {
    yield* this.read(datum);
    return this.scheduler.serve().index;
  }

  /** Raises the quotas. A frozen row is finite, and so never the target: only followers are compared. */
  *read(datum: number): Work<{ stage: Stage; candidates: Candidate[] }> {
    const { pairs, matched } = this;
    if (datum !== PAUSE && this.content.add(datum)) {
      const [x] = unpairNat(datum);
      if (!pairs.has(x)) pairs.set(x, datum);
      while (pairs.has(this.gap)) this.gap++;
    }
    const stage = yield* this.numbering.stage(++this.s);
    const candidates = stage.lanes.flatMap(({ follower, size }, e) => {
      matched[e] ??= 0;
      while (pairs.has(matched[e]) && follower.has(pairs.get(matched[e])!, size)) matched[e]++;
      return !hasLasted(follower, this.s) ? [] : [{ row: follower, copied: size, length: matched[e] }];
    });
    for (const { row, length } of candidates) this.scheduler.raise(row.index, length);
    return { stage, candidates };
  }
}

/** The rule as printed: the least i ≤ n whose ψ_i holds all data by stage n, or else the largest output so far. */
export class PrintedMind implements LearnerState {
  private readonly content = new GrowingSet();
  /** For each row, how many of the data it has been seen to hold. */
  private readonly held: number[] = [];
  private readonly numbering: Friedberg;
  private largest: number;
  private n = -1;

  constructor(machine: Machine) {
    this.numbering = Friedberg.of(machine, 'graphs');
    this.largest = machine.claim(finite([]));
  }

  *next(datum: number): Work<number> {
    return (yield* this.read(datum)).index;
  }

  *read(datum: number): Work<{ index: number; fits: boolean }> {
    if (datum !== PAUSE) this.content.add(datum);
    const stage = yield* this.numbering.stage(++this.n);
    const rows = this.numbering.rows.slice(0, Math.min(this.n + 1, stage.rows));
    yield rows.length;
    const least = rows.find((row) => this.holdsData(row, stage));
    this.largest = Math.max(this.largest, least?.index ?? 0);
    return { index: least?.index ?? this.largest, fits: least !== undefined };
  }

  private holdsData(row: Row, { lanes }: Stage): boolean {
    const lane = row.source && lanes[row.source.e];
    const copied = lane?.follower === row ? lane.size : undefined;
    const { members } = this.content;
    let held = this.held[row.i] ?? 0;
    while (held < members.length && row.has(members[held], copied)) held++;
    return (this.held[row.i] = held) === members.length;
  }
}
