// Theorem 13, proof 2, with every answer of K′ replaced by a bounded search.
import {
  advanced,
  alphabetOf,
  aside,
  conjecture,
  END_OF_STAGE,
  finite,
  PAUSE,
  present,
  Probes,
  reach,
  step,
} from '../../../kit/mathematics';
import type { Alphabet, InDuel, Sequence, Work } from '../../../kit/mathematics';
import { PrefixAnswers } from '../lib/answers';
import { withExtras } from '../lib/tagged-sets';
import { BASE, findMembers, horizonAt } from './base-set';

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

/** What a stage did, and to which stair. */
interface Change {
  kind: 'floor' | 'again' | 'insert' | 'rejected' | 'entered';
  stair: Stair;
}

/** Leads the learner to the least output that a few strings over A can reach. */
function* search(stair: Stair, stairs: Stair[], answers: PrefixAnswers, alphabet: Alphabet): Work<Change> {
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

export function* adversary(duel: InDuel) {
  const { machine, stage } = duel;
  const answers = new PrefixAnswers(duel.opponent);
  const stairs = [new Stair(0, undefined, machine.empty.append(PAUSE))];
  /** A, as far as it is known. */
  const members = new Set<number>();
  /** Whether a floor is trusted, yet no higher than the one below. */
  const isLevel = ({ n, floor, streak }: Stair) => streak >= TRUST && floor === stairs[n - 1]?.floor;

  /** Takes back a number that has turned up in A. Or else tests one lower floor, then the top one, and builds on that. */
  function* climb(top: Stair): Work<Change> {
    const entered = stairs.find(({ stranger }) => stranger !== undefined && members.has(stranger));
    if (entered) return { kind: 'entered', stair: stairs.splice(entered.n)[0] };

    const alphabet = alphabetOf([...members]);
    const below = top.n > 0 ? yield* search(stairs[stage() % top.n], stairs, answers, alphabet) : undefined;
    if (below && below.kind !== 'again') return below;
    const change = yield* search(top, stairs, answers, alphabet);
    if (change.kind !== 'again' || top.streak < TRUST || isLevel(top)) return change;

    let x = 0;
    while (members.has(x) || top.rejected.has(x) || stairs.some(({ stranger }) => stranger === x)) x++;
    if (x >= horizonAt(stage())) return change;
    const stair = new Stair(stairs.length, x, top.text.append(x));
    stairs.push(stair);
    yield* answers.follow(stair.text);
    return { kind: 'insert', stair };
  }

  for (; ; yield END_OF_STAGE) {
    yield* findMembers(duel, members);
    const { kind, stair } = yield* climb(stairs.at(-1)!);
    const top = stairs.at(-1)!;
    const guess = machine.claim(withExtras(BASE, finite(top.text.items().filter((x) => x !== PAUSE))));
    yield aside('stairs', { kind, stair, stairs, top, isLevel: isLevel(top), answers, members, guess });
    yield present(top.text);
    yield reach(top.n);
    yield conjecture(guess);
    yield kind === 'floor' || kind === 'again'
      ? step('floor', {
          n: stair.n,
          floor: stair.floor,
          again: kind === 'again',
          x: stair.stranger,
          below: stairs[stair.n - 1]?.floor,
        })
      : step(kind, { n: stair.n - 1, x: stair.stranger! });
  }
}
