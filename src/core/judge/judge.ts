import type { Tape } from '../channels/tape';
import { PROVISIONAL } from '../machine/provisional';
import type { Term } from '../machine/term';
import { CHART_STEPS } from '../trace/observer';
import type { Observer } from '../trace/observer';
import { budgetAt } from './budget';
import type { Budget } from './budget';
import { Dossier } from './dossier';
import { Hypothesis } from './hypothesis';
import { Truth } from './truth';
import type { Standard } from './truth';

/** Forgetting is safe, since a place that is tried again gives the same answer. */
const MOST_DOSSIERS = 50_000;
/** The slow places that the dossiers may hold, and how many more for each datum. One verdict may need a datum in every tick. */
const [MOST_SLOW, SLOW_PER_DATUM] = [2_000_000, 96];

const NO_TARGET = {};

/** What the judge of one run has worked out so far. It outlives the observers, so a longer run costs only its new part. */
export class Judge {
  private readonly truths = new WeakMap<object, Map<string, Truth>>();
  private readonly dossiers = new WeakMap<Truth, Map<number, Dossier>>();
  private readonly kept = new WeakMap<object, Map<unknown, unknown>>();

  /** `scrutiny` multiplies every budget. */
  constructor(
    private readonly run: { tape: Tape; shelved: ReadonlyMap<Term, number> },
    readonly scrutiny = 1,
  ) {}

  truth(observer: Observer, standard: Standard): Truth {
    const { target, reading, unread = false } = standard;
    const { tape, shelved } = this.run;
    const known = this.truths.get(target ?? NO_TARGET) ?? new Map<string, Truth>();
    const key = `${reading} ${unread}`;
    if (!known.has(key)) known.set(key, new Truth(standard, tape, observer, target && shelved.get(target)));
    this.truths.set(target ?? NO_TARGET, known);
    return known.get(key)!;
  }

  dossier(observer: Observer, truth: Truth, e: number): Dossier {
    const index = observer.unpadded(e);
    const open = () => new Dossier(truth, new Hypothesis(observer, index));
    const all = this.dossiers.get(truth) ?? this.dossiers.set(truth, new Map()).get(truth)!;
    // What an unassigned index means may change when the run goes on.
    if (index >= PROVISIONAL || !observer.machine.peek(index)) return observer.memo(all, index, open);
    if (all.size >= MOST_DOSSIERS || this.isOverfull(truth)) {
      all.clear();
      for (const rows of this.filesOf(observer, truth).values()) rows.length = 0;
      truth.slowPlaces = 0;
    }
    return all.get(index) ?? all.set(index, open()).get(index)!;
  }

  /** Where the dossiers of one list of outputs are filed by row, until the run goes on or the judge forgets them. */
  file(observer: Observer, truth: Truth, outputs: object): Dossier[] {
    const files = this.filesOf(observer, truth);
    return files.get(outputs) ?? files.set(outputs, []).get(outputs)!;
  }

  isOverfull(truth: Truth): boolean {
    return truth.slowPlaces > this.scrutiny * MOST_SLOW + SLOW_PER_DATUM * this.run.tape.written;
  }

  budget({ stage, observer }: { stage: number; observer: Observer }): Budget {
    return budgetAt(stage, this.scrutiny, observer.chartSteps / CHART_STEPS);
  }

  /** Work that a criterion carries on from one look to the next. */
  keep<T>(owner: object, key: unknown, start: () => T): T {
    const kept = this.kept.get(owner) ?? this.kept.set(owner, new Map()).get(owner)!;
    if (!kept.has(key)) kept.set(key, start());
    return kept.get(key) as T;
  }

  private filesOf(observer: Observer, truth: Truth): Map<object, Dossier[]> {
    return observer.memo(Dossier, truth, () => new Map<object, Dossier[]>());
  }
}
