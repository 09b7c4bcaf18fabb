import { aside, asLearner, conjecture, Match, OPPONENT, PadFilter, step } from '../../../kit/mathematics';
import type { Learner, OnText, Work } from '../../../kit/mathematics';

/** The key of the learner's choices, which are its outputs before padding. */
export const CHOICES = 'choices';

/** A guess of M may be chosen as often as it has credit. */
export interface CreditAccount {
  readonly match: Match;
  credit: number;
  uses: number;
  /** As printed: the next s to test. */
  tested: number;
}

/** The credit is the length of the opening of the data that the guess has reproduced. */
function* repairedCredit(account: CreditAccount, data: readonly number[], pace: number): Work {
  yield* account.match.reaches(data, pace * data.length);
  account.credit = account.match.length;
}

/** The credit is the largest s such that s steps reproduce the places up to s. */
function* printedCredit(account: CreditAccount, data: readonly number[], pace: number): Work {
  for (let s = account.tested; s < data.length; s++)
    if (yield* account.match.reaches(data, pace * s, s + 1)) account.credit = s;
  account.tested = data.length;
}

export function* learner({ text, machine }: OnText, given: Learner, pace: number, printed = false) {
  const earn = printed ? printedCredit : repairedCredit;
  const M = given.start(machine);
  const filter = new PadFilter(machine);
  const data: number[] = [];
  const guesses = new Set<number>();
  /** In order of first conjecture, without those that are wrong and have spent their credit. */
  const accounts = new Set<CreditAccount>();
  for (let n = 0; ; n++) {
    const datum = yield* text.next();
    const guess = yield* M.next(datum);
    if (!guesses.has(guess))
      accounts.add({ match: new Match(machine, guess), credit: 0, uses: 0, tested: 0 });
    data.push(datum);
    guesses.add(guess);
    yield conjecture(guess, OPPONENT);
    yield step('ask', { n, datum, guess });

    const counted: CreditAccount[] = [];
    for (const account of accounts) {
      if (account.match.wrong && account.uses >= account.credit) {
        accounts.delete(account);
        continue;
      }
      counted.push(account);
      yield* earn(account, data, pace);
      if (account.uses < account.credit) break;
    }
    const chosen = counted.find(({ uses, credit }) => uses < credit);
    if (chosen) chosen.uses++;
    const choice = chosen?.match.index ?? guess;
    yield aside('counted', { counted, chosen });
    yield conjecture(choice, CHOICES);
    yield chosen
      ? step('spend', { index: choice, credit: chosen.credit, uses: chosen.uses })
      : step('fill', { guess });

    const { index, tag } = filter.pass(choice);
    yield conjecture(index);
    yield step('pad', { tag, index });
  }
}

/** Theorem 48: essentially consistent and partial on all that `given` BC-learns. */
export const essentiallyConsistent = (given: Learner, pace = 1): Learner =>
  asLearner(`essentiallyConsistent(${given.key}, ${pace})`, learner, given, pace);
