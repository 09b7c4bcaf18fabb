import { countWhile } from '../numbers';
import type { Answer, Observer } from '../trace/observer';
import { QUICK, shareOf } from './budget';
import type { Budget } from './budget';
import type { Hypothesis } from './hypothesis';
import { PlaceSet } from './place-set';
import type { Mark, Truth } from './truth';

/** A list of places that only grows. With `expected`, the answers are known without the target. */
export interface Places {
  at(position: number): number;
  expected?(position: number): Answer;
}

export const EVERY_PLACE: Places = { at: (x) => x };

/** The positions at which a hypothesis is not seen to be right, each list ascending. */
export type Findings = Record<Exclude<Mark, 'right'>, readonly number[]> & {
  /** The effort that its slow places took. */
  effort: number;
  /** The steps for which a silent position was waited on. */
  waited(position: number): number;
  /** The first position at which the hypothesis, quick until then, kept working and gave no answer. */
  hangs?: number;
};

const below = (positions: readonly number[], length: number) =>
  positions.at(-1)! < length
    ? positions
    : positions.slice(
        0,
        countWhile(positions.length, (i) => positions[i] < length),
      );

/** The second try of the slow places, under one budget. */
class Retrial {
  readonly marks = {
    wrong: [] as number[],
    mute: [] as number[],
    unconfirmed: [] as number[],
    quiet: [] as number[],
  };
  /** After each slow place, the effort so far. */
  readonly efforts: number[] = [];
  /** For each slow place, the steps that it was given. */
  readonly steps: number[] = [];
  hangs: number | undefined;
  wasSlow = false;
  /** Waiting in vain for an answer that is owed must not starve the other places, nor they it. */
  readonly fruitless = { owed: 0, other: 0 };
}

/** One hypothesis held against one list of places. Each place is tried once, however often the cursor moves. */
export class Scan {
  private next: number;
  private readonly wrong: number[] = [];
  private readonly slow: number[] = [];
  private readonly slowAnswers: Answer[] = [];
  /** By budget. They go when the scan does, or when the run goes on. */
  private retrials: WeakMap<Observer, Map<string, Retrial>> | undefined;

  /** The positions before `start` are known to be right. */
  constructor(
    private readonly truth: Truth,
    private readonly hypothesis: Hypothesis,
    private readonly places: Places,
    readonly start = 0,
  ) {
    this.next = start;
  }

  /** Gives the first `length` places a quick try, or stops at that many errors. Returns the first wrong position. */
  chartSteps(observer: Observer, length: number, most = 1): number | undefined {
    const { truth, hypothesis, places, wrong, slow } = this;
    const slowBefore = slow.length;
    // Many tables go on with one program, and what a quick try shows of that holds for them all.
    const right = places === EVERY_PLACE ? truth.quicklyRight(hypothesis) : undefined;
    const silent = right && observer.memo(PlaceSet, right, () => new PlaceSet());
    for (; this.next < length && wrong.length < most; this.next++) {
      const isShared = right && silent && this.next >= hypothesis.end;
      if (isShared) this.next = right.firstLacking(this.next, length);
      if (this.next === length) break;
      const x = places.at(this.next);
      const wasSilent = isShared && silent.has(x);
      let mine = hypothesis.known(x);
      if (mine === undefined && !wasSilent) mine = observer.probe(hypothesis.tail as number, x, QUICK).answer;
      const mark =
        mine === undefined
          ? 'mute'
          : truth.mark(mine, places.expected?.(this.next) ?? truth.theirs(observer, x, QUICK).answer);
      if (mark === 'wrong') wrong.push(this.next);
      else if (mark !== 'right') this.slowAnswers[slow.push(this.next) - 1] = mine;
      if (isShared && mark === 'right') right.add(x);
      if (isShared && !wasSilent && mine === undefined) silent.add(x);
    }
    truth.slowPlaces += slow.length - slowBefore;
    return wrong[0] < length ? wrong[0] : undefined;
  }

  /** How many places have had their quick try, or need none. */
  get tried(): number {
    return this.next;
  }

  hasSlowPlaces(length: number): boolean {
    return this.slow[0] < length;
  }

  /** All that the budget shows of the first `length` places. With `most`, it may stop at that many errors. */
  read(observer: Observer, length: number, budget: Budget, most = 1): Findings {
    this.chartSteps(observer, length, most);
    const wrong = below(this.wrong, length);
    const end = wrong.length >= most ? wrong[most - 1] : length;
    const count = countWhile(this.slow.length, (i) => this.slow[i] < end);
    if (count === 0) return { wrong, mute: [], unconfirmed: [], quiet: [], effort: 0, waited: () => 0 };
    const retrial = this.retried(observer, count, budget);
    const { marks } = retrial;
    return {
      wrong: marks.wrong.length === 0 ? wrong : [...wrong, ...below(marks.wrong, end)].sort((a, b) => a - b),
      mute: below(marks.mute, end),
      unconfirmed: below(marks.unconfirmed, end),
      quiet: below(marks.quiet, end),
      effort: retrial.efforts[count - 1],
      waited: (position) => retrial.steps[countWhile(count, (i) => this.slow[i] < position)],
      hangs: retrial.hangs! < end ? retrial.hangs : undefined,
    };
  }

  /** Only the first error and the first silence, at a cost that does not grow with `length`. */
  firsts(
    observer: Observer,
    length: number,
    budget: Budget,
  ): { wrong?: number; mute?: number; steps: number; effort: number } {
    // The judge may have forgotten the scan that found this row slow.
    this.chartSteps(observer, length);
    const count = countWhile(this.slow.length, (i) => this.slow[i] < length);
    const { marks, efforts, steps } = this.retried(observer, count, budget);
    const [wrong, mute] = [marks.wrong[0], marks.mute[0]].map((position) =>
      position < length ? position : undefined,
    );
    return {
      wrong,
      mute,
      steps: steps[countWhile(count, (i) => this.slow[i] < mute!)],
      effort: efforts[count - 1] ?? 0,
    };
  }

  private retried(observer: Observer, count: number, budget: Budget): Retrial {
    const retrials = (this.retrials ??= new WeakMap<Observer, Map<string, Retrial>>());
    const byBudget = retrials.get(observer) ?? retrials.set(observer, new Map()).get(observer)!;
    const key = `${budget.place.steps} ${budget.slow}`;
    const retrial = byBudget.get(key) ?? byBudget.set(key, new Retrial()).get(key)!;
    while (retrial.efforts.length < count) this.retry(observer, retrial, budget);
    return retrial;
  }

  private retry(observer: Observer, retrial: Retrial, budget: Budget): void {
    const { truth, hypothesis, places } = this;
    const { efforts, fruitless } = retrial;
    const [position, quick] = [this.slow[efforts.length], this.slowAnswers[efforts.length]];
    const x = places.at(position);
    let [spent, steps] = [efforts.at(-1) ?? 0, budget.place.steps];
    /** Runs the hypothesis, or without one the target. `other` is what the other side has answered. */
    const ask = (other: Answer, side?: Hypothesis): Answer => {
      const kind = (other ?? null) === null ? 'other' : 'owed';
      const limit = spent < budget.slow ? shareOf(budget, fruitless[kind]) : undefined;
      const { answer, effort } = side
        ? truth.mine(observer, side, x, limit)
        : truth.theirs(observer, x, limit);
      spent += effort;
      if (answer !== undefined) return answer;
      fruitless[kind] += effort;
      steps = Math.min(steps, limit?.steps ?? QUICK.steps);
      return undefined;
    };
    const known = places.expected?.(position) ?? truth.theirs(observer, x, QUICK).answer;
    const mine = quick !== undefined ? quick : ask(known, hypothesis);
    // A program that only waits for the run to write more does next to no work.
    if (!retrial.wasSlow && mine === undefined && 4 * fruitless.owed >= steps) retrial.hangs = position;
    retrial.wasSlow ||= quick === undefined;
    const theirs = known !== undefined ? known : ask(mine);
    const mark = truth.mark(mine, theirs);
    if (mark !== 'right') retrial.marks[mark].push(position);
    efforts.push(spent);
    retrial.steps.push(steps);
  }
}
