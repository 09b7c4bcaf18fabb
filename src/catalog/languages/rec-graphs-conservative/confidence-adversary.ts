import { aside, bitsNumbered, END_OF_STAGE, present, reach, step, upTo } from '../../../kit/mathematics';
import type { InDuel, Sequence } from '../../../kit/mathematics';

const QUESTIONS_PER_STAGE = 4;
const FIRST_LONG_ALPHA = 16;

/** A guess that M can always be steered back to M(α) above α. */
export interface Steering {
  readonly alpha: Sequence;
  readonly guess: number;
  /** Above α0 and α1: a path that ends in its latest return, and how many extensions of it have been tried. */
  readonly branches: readonly { path: Sequence; returns: number; tried: number }[];
  /** The stage at which it was first tried, and the last at which its score rose. */
  readonly born: number;
  readonly rose: number;
}

/** How often M has been steered back on both branches. */
export const score = ({ branches }: Steering) => Math.min(...branches.map(({ returns }) => returns));

/** Tries all strings α side by side, and above each steers M back to M(α) on two different functions. */
export function* againstConfidence({ machine, opponent, stage }: InDuel) {
  function* ask(path: Sequence) {
    const guess = yield* opponent.ask(path);
    yield aside('answer', { path, guess });
    return guess;
  }

  function* startAt(bits: number[]) {
    const alpha = machine.empty.concat(bits);
    const branches = [0, 1].map((bit) => ({ path: alpha.append(bit), returns: 0, tried: 0 }));
    return { alpha, guess: yield* ask(alpha), branches, born: stage(), rose: -1 };
  }

  /** Tries one more extension of the branch that lags. */
  function* steer(attempt: Steering) {
    const side = attempt.branches.findIndex(({ returns }) => returns === score(attempt));
    const { path, returns, tried } = attempt.branches[side];
    const longer = path.concat(bitsNumbered(tried + 1));
    const isBack = (yield* ask(longer)) === attempt.guess;
    const branch = isBack
      ? { path: longer, returns: returns + 1, tried: 0 }
      : { path, returns, tried: tried + 1 };
    const next = { ...attempt, branches: attempt.branches.with(side, branch) };
    return score(next) > score(attempt) ? { ...next, rose: stage() } : next;
  }

  const attempts: Steering[] = [];
  for (let short = 0, long = FIRST_LONG_ALPHA; ; yield END_OF_STAGE) {
    if (short ** 2 <= 4 * stage()) attempts.push(yield* startAt(bitsNumbered(++short)));
    // In binary order, a learner that settles after n values would be met after 4ⁿ stages.
    if (stage() === long) {
      attempts.push(yield* startAt(upTo(long).map((x) => x % 2)));
      long *= 2;
    }
    for (const k of attempts.keys())
      for (let asked = 0; asked < QUESTIONS_PER_STAGE; asked++) attempts[k] = yield* steer(attempts[k]);

    const best = attempts.reduce((leader, attempt) => (score(attempt) > score(leader) ? attempt : leader));
    const [left, right] = best.branches;
    yield aside('scored', { attempts, best });
    yield present(left.path);
    yield reach(score(best));
    yield step('steer', { alpha: best.alpha, guess: best.guess, left: left.returns, right: right.returns });
  }
}
