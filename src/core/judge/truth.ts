// What is known of the target. For the judge and the charts only: a learner is never given a `Look`.
import type { Tape } from '../channels/tape';
import { PROVISIONAL } from '../machine/provisional';
import type { Exact, Term } from '../machine/term';
import type { PeriodicSet } from '../texts/periodic-set';
import type { TextSource } from '../texts/text';
import type { Answer, Limit, Observer, Outcome } from '../trace/observer';
import { Data } from './data';
import { differences, readAs } from './differences';
import { answerOf } from './hypothesis';
import type { Hypothesis } from './hypothesis';
import { PlaceSet } from './place-set';

/** What hypotheses are held against. A `TextSource` is one. */
export interface Standard extends Pick<TextSource, 'reading' | 'target'> {
  /** Set it where the tape is no text for this target. Hypotheses are then compared on as many places as there are outputs. */
  unread?: boolean;
}

/**
 * A hypothesis against the target at one place. `mute`: the hypothesis owes an answer. `unconfirmed`: it has
 * answered, and the target has not. `quiet`: neither set has accepted the number, and one of them still may.
 */
export type Mark = 'right' | 'wrong' | 'mute' | 'unconfirmed' | 'quiet';

const TARGET = -1;

/** An index that the run has not assigned is numbered differently by each machine that looks. */
const isUnassigned = (value: Answer) =>
  typeof value === 'number' && value >= PROVISIONAL && value < PROVISIONAL + 2 ** 23;

export class Truth {
  readonly isSet: boolean;
  readonly target: Term | undefined;
  readonly unread: boolean;
  readonly exact: Exact | undefined;
  readonly data: Data;
  /** What an informant has said is outside the target. */
  readonly negatives: Data;
  readonly isLabelled: boolean;
  /** A place as it is shown: a number or a word. */
  readonly place: (x: number) => string;
  /** How many slow places its dossiers hold. */
  slowPlaces = 0;
  /** Answers that took running, by program and place. Unlike a silence, an answer stays as the run goes on. */
  private readonly answers = new Map<number, Outcome[]>();
  private readonly rightPlaces = new Map<number, PlaceSet>();
  /** The target's key, if every program with that key computes it. */
  private readonly key: string | undefined;
  private readonly cores = new WeakMap<Observer, number>();
  private readonly tailErrors = new WeakMap<Exact, PeriodicSet | undefined>();

  /** `shelved` is the target's index, if the text is made from the shelf. */
  constructor(
    standard: Standard,
    tape: Tape,
    observer: Observer,
    private readonly shelved: number | undefined,
  ) {
    this.isSet = standard.reading === 'set';
    this.target = standard.target;
    const key = this.target?.key;
    this.key = typeof key === 'string' && !/\bme\b/.test(this.target!.source ?? '') ? key : undefined;
    this.unread = standard.unread === true;
    this.data = new Data(this.unread ? undefined : tape, this.isSet);
    this.isLabelled = !this.unread && tape.spelling.labels !== undefined;
    this.negatives = new Data(this.isLabelled ? tape : undefined, true, true);
    this.place = (x) => tape.place(x);
    const exact = this.target && observer.machine.exact(this.indexIn(observer));
    this.exact = exact && readAs(this.isSet, exact);
  }

  /** The target's index. There must be a target. */
  indexIn(observer: Observer): number {
    return this.shelved ?? observer.indexOf(this.target!);
  }

  /** The same under any padding. */
  coreIn(observer: Observer): number {
    const { cores } = this;
    return (
      cores.get(observer) ?? cores.set(observer, observer.unpadded(this.indexIn(observer))).get(observer)!
    );
  }

  /** Whether it is the target's own program. One that reads its own index is another program at another index. */
  isTarget(observer: Observer, hypothesis: Hypothesis): boolean {
    if (!this.target || !hypothesis.term) return false;
    return (
      hypothesis.index === this.coreIn(observer) || (this.key !== undefined && hypothesis.key === this.key)
    );
  }

  /** Of an unknown target nothing may show that the cursor has not yet come to. */
  maySpeakOf(x: number, step: number): boolean {
    const hasRead = (data: Data) => data.positionOf(x)! < data.lengthAt(step);
    return this.target !== undefined || hasRead(this.data) || hasRead(this.negatives);
  }

  /** The target at x. The tape comes before the program, which may be slow. Without a limit nothing is run. */
  theirs(observer: Observer, x: number, limit?: Limit): Outcome {
    const { exact, data } = this;
    if (exact) return free(answerOf(exact, x));
    const position = data.positionOf(x);
    if (position !== undefined) return free(data.valueAt(position));
    if (this.negatives.positionOf(x) !== undefined) return free(null);
    return this.target ? this.run(observer, TARGET, x, limit) : SILENCE;
  }

  mine(observer: Observer, hypothesis: Hypothesis, x: number, limit?: Limit): Outcome {
    const known = hypothesis.known(x);
    return known === undefined ? this.run(observer, hypothesis.tail as number, x, limit) : free(known);
  }

  /** Two silences never agree. */
  mark(mine: Answer, theirs: Answer): Mark {
    if (mine === undefined) return this.isSet && (theirs ?? null) === null ? 'quiet' : 'mute';
    if (theirs === undefined) return this.isSet && mine === null ? 'quiet' : 'unconfirmed';
    if (this.isSet ? (mine === null) === (theirs === null) : mine === theirs) return 'right';
    return !this.isSet && (isUnassigned(mine) || isUnassigned(theirs)) ? 'mute' : 'wrong';
  }

  markAt(observer: Observer, hypothesis: Hypothesis, x: number, limit: Limit): Mark {
    return this.mark(
      this.mine(observer, hypothesis, x, limit).answer,
      this.theirs(observer, x, limit).answer,
    );
  }

  /** For a table that goes on with a program of the run: the places at which a quick try has shown that program right. */
  quicklyRight({ opening, tail }: Hypothesis): PlaceSet | undefined {
    if (!opening || typeof tail !== 'number' || tail >= PROVISIONAL) return undefined;
    return this.rightPlaces.get(tail) ?? this.rightPlaces.set(tail, new PlaceSet()).get(tail);
  }

  /** Where the hypothesis's tail differs from the target, if both are known outright. Only places from its `end` on count. */
  errorsOfTail({ tail }: Hypothesis): PeriodicSet | undefined {
    if (!this.exact || typeof tail !== 'object') return undefined;
    const known = this.tailErrors.get(tail);
    if (known) return known;
    if (!this.tailErrors.has(tail))
      this.tailErrors.set(tail, differences(readAs(this.isSet, tail), this.exact));
    return this.tailErrors.get(tail);
  }

  /** All places at which it differs from the target, if both are known outright. This reads its whole table. */
  errorsOf(observer: Observer, hypothesis: Hypothesis): PeriodicSet | undefined {
    const later = this.errorsOfTail(hypothesis);
    if (!later || !hypothesis.opening) return later;
    return observer.memo(this, hypothesis.index, () => {
      const whole = hypothesis.opening!.whole(hypothesis.tail as Exact);
      return whole && differences(readAs(this.isSet, whole), this.exact!);
    });
  }

  private run(observer: Observer, e: number, x: number, limit: Limit | undefined): Outcome {
    if (!limit) return SILENCE;
    // An index that exists only for looking means another program once the run goes on.
    const answers =
      e >= PROVISIONAL
        ? observer.memo(this.answers, e, noOutcomes)
        : (this.answers.get(e) ?? this.answers.set(e, []).get(e)!);
    const known = answers[x];
    if (known && known.steps <= limit.steps) return known;
    const silences = observer.memo(answers, limit.steps, noOutcomes);
    if (silences[x]) return silences[x];
    const outcome = observer.probe(e === TARGET ? this.indexIn(observer) : e, x, limit);
    (outcome.answer === undefined ? silences : answers)[x] = outcome;
    return outcome;
  }
}

/** By place. An array, since places are mostly asked about in order. */
const noOutcomes = (): Outcome[] => [];
const free = (answer: Answer): Outcome => ({ answer, steps: 0, effort: 0 });
const SILENCE = free(undefined);
