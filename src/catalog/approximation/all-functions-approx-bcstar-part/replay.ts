// The schedule, read ahead of the learner for the judge and the charts.
import { attempt, countWhile, PeriodicSet, upTo } from '../../../kit/mathematics';
import type { Machine, Nat, Opening, Sequence, Term, Work } from '../../../kit/mathematics';
import { FIRST_STEPS, Observer } from '../../../kit/verdicts';
import { theta } from './learner';
import { ScheduleReader } from './schedule';

/** The machine steps that reading gets, for each step of the schedule. */
const STEPS_PER_PLACE = 2000;

function* readTo(reader: ScheduleReader, until: number): Work<ScheduleReader> {
  while (reader.step < until) yield* reader.advance();
  return reader;
}

export class Replay {
  private readonly observer: Observer;
  private readonly readers = new Map<number, ScheduleReader | undefined>();

  /** `shelved` is the target's index, and `data` gives the longest τ so far. */
  constructor(
    machine: Machine,
    private readonly shelved: number | undefined,
    private readonly data: () => Sequence,
  ) {
    this.observer = new Observer(machine);
  }

  /** The steps at which e makes its values known, up to at least `until`. None if the schedule is too slow to read. */
  stepsOf(e: number, until: number): readonly number[] {
    return this.reader(until)?.reveals.get(e) ?? [];
  }

  /** ϑ(e, σ). Where its last leader is the target, or stops, it is given as a table, which is quick to judge. */
  standIn(e: number, sigma: Sequence): Term {
    const term = theta(e, sigma);
    const reader = this.reader(4 * sigma.length);
    const followed = reader && attempt(this.follow(reader, e, sigma), Infinity);
    if (!followed) return term;
    const { more, rest } = followed;
    const opening: Opening = {
      end: sigma.length + more.length,
      at: (x) => (x < sigma.length ? sigma.at(x) : more[x - sigma.length]),
      rest,
      log: sigma.log,
      logged: sigma.length,
      whole: () => undefined,
    };
    return { ...term, key: `tabled ${term.key}`, opening: () => opening };
  }

  private reader(until: number): ScheduleReader | undefined {
    let horizon = 128;
    while (horizon < until + 128) horizon *= 2;
    if (!this.readers.has(horizon))
      this.readers.set(
        horizon,
        attempt(readTo(new ScheduleReader(this.observer.machine), horizon), horizon * STEPS_PER_PLACE),
      );
    return this.readers.get(horizon);
  }

  /** The values that ϑ(e, σ) takes from its leaders until it is known for good, and what it is from there on. */
  private *follow(
    reader: ScheduleReader,
    e: number,
    sigma: Sequence,
  ): Work<{ more: Nat[]; rest: Opening['rest'] } | undefined> {
    const { observer, shelved } = this;
    const steps = (c: number) => reader.reveals.get(c) ?? [];
    const before = (c: number, step: number) => countWhile(reader.revealed(c), (x) => steps(c)[x] < step);
    const made = new Map<number, number>();
    for (const c of reader.reveals.keys())
      made.set(c, Math.min(yield* reader.progress(c, this.data()), sigma.length));

    const more: Nat[] = [];
    let leader = e;
    function* copyTo(end: number): Work {
      for (let x = sigma.length + more.length; x < end; x++)
        more.push((yield* observer.machine.phi(leader, x))!);
    }
    for (let step = sigma.length; ;) {
      let [next, at] = [leader, Infinity];
      for (const [c, count] of made) {
        const x = before(c, step + 1);
        if (c < leader && x < count && steps(c)[x] < at) [next, at] = [c, steps(c)[x]];
      }
      if (next === leader) break;
      yield* copyTo(Math.min(at - sigma.length, before(leader, at)));
      [leader, step] = [next, at];
    }
    const isDone = (c: number) =>
      (made.get(c) ?? 0) < reader.revealed(c) ||
      reader.revealed(c) >= sigma.length ||
      this.endsAt(c, reader.revealed(c));
    if (leader >= observer.machine.shelfSize || !upTo(leader).every(isDone)) return undefined;
    if (leader === shelved) return { more, rest: leader };
    if (!this.endsAt(leader, reader.revealed(leader))) return undefined;
    yield* copyTo(reader.revealed(leader));
    return { more, rest: PeriodicSet.EMPTY };
  }

  /** Whether program c ends without a value at x. */
  private endsAt(c: number, x: number): boolean {
    const limit = { steps: FIRST_STEPS, effort: FIRST_STEPS };
    return this.observer.memo(this, `${c} ${x}`, () => this.observer.probe(c, x, limit).answer === null);
  }
}
