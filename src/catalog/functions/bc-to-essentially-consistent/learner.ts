import { Match, padFiltered } from '../../../kit/mathematics';
import type { Learner, Machine, Sequence, Work } from '../../../kit/mathematics';

export type Rule = 'repaired' | 'as printed';

export interface Account {
  readonly match: Match;
  credit: number;
  uses: number;
  /** As printed: the next s to test. */
  tested: number;
}

/** Lets each guess be output as often as it has been seen to match places of the data. */
export class Credits {
  /** The accounts whose credit the latest choice counted, in order. */
  counted: Account[] = [];
  /** In order of first conjecture, without those that are wrong and have spent their credit. */
  private open: Account[] = [];
  private readonly seen = new Set<number>();
  private data: Sequence;

  constructor(
    private readonly machine: Machine,
    private readonly pace: number,
    private readonly rule: Rule,
  ) {
    this.data = machine.empty;
  }

  /** Reads a datum and M's guess on it. Returns the earliest account with credit to spare, and charges it. */
  *choose(datum: number, guess: number): Work<Account | undefined> {
    this.data = this.data.append(datum);
    if (!this.seen.has(guess) && this.seen.add(guess))
      this.open.push({ match: new Match(this.machine, guess), credit: 0, uses: 0, tested: 0 });
    this.open = this.open.filter(({ match, credit, uses }) => !match.wrong || uses < credit);
    this.counted = [];
    for (const account of this.open) {
      this.counted.push(account);
      yield* this.count(account);
      if (account.uses === account.credit) continue;
      account.uses++;
      return account;
    }
    return undefined;
  }

  private *count(account: Account): Work {
    const { data, pace } = this;
    if (this.rule === 'repaired') {
      yield* account.match.reaches(data, pace * data.length);
      account.credit = account.match.length;
    } else
      for (let s; (s = account.tested) < data.length; account.tested++)
        if (yield* account.match.reaches(data, pace * s, s + 1)) account.credit = s;
  }
}

/** Theorem 48: essentially consistent and partial on all that `learner` BC-learns. */
export const essentiallyConsistent = (learner: Learner, pace = 1): Learner =>
  padFiltered({
    key: `credited(${learner.key}, ${pace})`,
    start(machine) {
      const [mind, credits] = [learner.start(machine), new Credits(machine, pace, 'repaired')];
      return {
        *next(datum) {
          const guess = yield* mind.next(datum);
          return (yield* credits.choose(datum, guess))?.match.index ?? guess;
        },
      };
    },
  });
