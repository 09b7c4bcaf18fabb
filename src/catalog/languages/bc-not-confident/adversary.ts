import { advanced, alphabetOf, GrowingSet, PAUSE, Probes } from '../../../kit/mathematics';
import type { Machine, Sequence, Work } from '../../../kit/mathematics';
import type { Answers } from '../lib/staircase';

/** The steps that a stage gives each question "is x in A?". */
const STEPS = 20;
/** The probes in one search for the least output. */
const WINDOW = 6;
/** A floor is taken to recur once this many searches in a row have found it again. */
const TRUST = 2;

/** One step of the staircase: the text after one more number from outside A. */
class Stair {
  /** The least output that the latest search reached, and the length of the text when it was first found. */
  floor = -1;
  from = 0;
  /** How often the floor has been found again. */
  streak = 0;
  /** The numbers tried as the next x that let the learner drop below the floor. */
  readonly rejected = new Set<number>();
  readonly probes = new Probes();

  constructor(
    readonly n: number,
    /** x_{n−1}. The first stair has none. */
    readonly stranger: number | undefined,
    /** Its own continuation within A. Below the top, that is a side branch which only tests the floor. */
    public text: Sequence,
  ) {}
}

export interface Event {
  kind: 'floor' | 'again' | 'insert' | 'rejected' | 'entered';
  stair: Stair;
}

/** Theorem 13, proof 2, with every answer of K′ replaced by a bounded search. */
export class Climber {
  readonly stairs: Stair[];
  /** A, as far as it is known. */
  readonly members = new GrowingSet();
  private stage = -1;

  constructor(
    private readonly machine: Machine,
    private readonly answers: Answers,
    private readonly a: number,
  ) {
    this.stairs = [new Stair(0, undefined, machine.empty.append(PAUSE))];
  }

  get top(): Stair {
    return this.stairs.at(-1)!;
  }

  /** Whether the top floor is trusted, yet no higher than the one below. */
  get isLevel(): boolean {
    const { top } = this;
    return top.streak >= TRUST && top.floor === this.stairs[top.n - 1]?.floor;
  }

  private get reach(): number {
    return 16 + this.stage;
  }

  *next(): Work<Event> {
    const { stairs, members, top } = this;
    this.stage++;
    for (let x = 0; x < this.reach; x++)
      if (!members.has(x) && (yield* this.machine.phi(this.a, x, STEPS * (this.stage + 1))) !== undefined)
        members.add(x);
    const entered = stairs.find(({ stranger }) => stranger !== undefined && members.has(stranger));
    if (entered) return { kind: 'entered', stair: stairs.splice(entered.n)[0] };

    const audit = top.n > 0 ? yield* this.search(stairs[this.stage % top.n]) : undefined;
    if (audit && audit.kind !== 'again') return audit;
    const event = yield* this.search(top);
    return event.kind === 'again' && top.streak >= TRUST && !this.isLevel
      ? ((yield* this.insert()) ?? event)
      : event;
  }

  /** Leads the learner to the least output that a few strings over A can reach. */
  private *search(stair: Stair): Work<Event> {
    const { stairs, answers } = this;
    const alphabet = alphabetOf(this.members.members);
    let lowest = stair.text;
    for (let i = 0; i < WINDOW; i++)
      for (const prefix of yield* answers.follow(stair.text, stair.probes.next(alphabet)))
        if (answers.on(prefix) < answers.on(lowest)) lowest = prefix;
    const least = answers.on(lowest);
    if (stair.n > 0 && least < stairs[stair.n - 1].floor) {
      stairs[stair.n - 1].rejected.add(stair.stranger!);
      return { kind: 'rejected', stair: stairs.splice(stair.n)[0] };
    }
    stair.text = advanced(lowest, alphabet);
    yield* answers.follow(stair.text);
    if (least === stair.floor) {
      stair.streak++;
      return { kind: 'again', stair };
    }
    Object.assign(stair, { floor: least, from: lowest.length, streak: 0 });
    stair.rejected.clear();
    stairs.splice(stair.n + 1);
    return { kind: 'floor', stair };
  }

  private *insert(): Work<Event | undefined> {
    const { top, stairs } = this;
    const isUsed = (x: number) =>
      this.members.has(x) || top.rejected.has(x) || stairs.some(({ stranger }) => stranger === x);
    let x = 0;
    while (isUsed(x)) x++;
    if (x >= this.reach) return undefined;
    const stair = new Stair(stairs.length, x, top.text.append(x));
    stairs.push(stair);
    yield* this.answers.follow(stair.text);
    return { kind: 'insert', stair };
  }
}
