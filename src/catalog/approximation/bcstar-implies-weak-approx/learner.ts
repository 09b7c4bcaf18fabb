import {
  aside,
  Computation,
  conjecture,
  Fault,
  Halting,
  OPPONENT,
  PAUSE,
  step,
  template,
} from '../../../kit/mathematics';
import type { Learner, LearnerState, Machine, OnText, Sequence, Work } from '../../../kit/mathematics';
import { plural } from '../../../kit/words';

/** The fewest steps that a guess is given to list n numbers. */
const shareAt = (n: number) => 500 + 2 * n;

const contentOf = (sigma: Sequence): number[] =>
  [...new Set(sigma.items())].filter((x) => x !== PAUSE).sort((a, b) => a - b);

/** Every string of length 2|D| with content D, once. The first is D and then pauses. */
export function* stringsOver(content: readonly number[]): Generator<number[]> {
  const symbols = [PAUSE, ...content.toReversed()];
  const digits = Array<number>(2 * content.length).fill(-1);
  const uses = symbols.map(() => 0);
  let missing = content.length;
  let firstMissing = 1;
  const countUse = (digit: number, change: 1 | -1) => {
    if (digit > 0 && uses[digit] === (change > 0 ? 0 : 1)) missing -= change;
    uses[digit] += change;
    if (digit > 0 && uses[digit] === 0) firstMissing = Math.min(firstMissing, digit);
    while (uses[firstMissing] > 0) firstMissing++;
  };
  if (content.length === 0) yield [];
  // Backtracking from the last place to the first, never leaving fewer places than missing members.
  for (let place = digits.length - 1; place >= 0 && place < digits.length;) {
    if (digits[place] >= 0) countUse(digits[place], -1);
    const next = digits[place] + 1;
    digits[place] = missing > place ? uses.indexOf(0, Math.max(next, firstMissing)) : next;
    if (digits[place] < 0 || digits[place] === symbols.length) digits[place++] = -1;
    else {
      countUse(digits[place], 1);
      if (place > 0) place--;
      else yield digits.map((digit) => symbols[digit]);
    }
  }
}

/** One τ. It opens the gate if, after τ and each of up to n pauses, O's guess lists at least n numbers. */
class Candidate {
  private readonly state: LearnerState;
  private readonly large = new Set<number>();
  private input: Sequence;
  /** The guess that has yet to list enough. */
  private awaited: number | undefined;

  constructor(
    private readonly machine: Machine,
    private readonly o: Learner,
    readonly tau: number[],
    private readonly n: number,
  ) {
    this.state = o.start(machine);
    this.input = machine.empty;
  }

  /** O always answers, so only its guesses are timed: each gets so many steps. Returns whether the gate opens. */
  *resume(steps: number): Work<boolean> {
    const { machine, large, tau, n } = this;
    while (this.awaited !== undefined || this.input.length < tau.length + n) {
      this.awaited ??= yield* this.ask();
      const guess = this.awaited;
      if (!large.has(guess) && (yield* machine.member(guess, n - 1, steps)) === undefined) return false;
      large.add(guess);
      this.awaited = undefined;
    }
    return true;
  }

  /** O's guess after τ, and then after one more pause each time. */
  private *ask(): Work<number> {
    const { machine, o, state, tau } = this;
    const more = this.input.length < tau.length ? tau : [PAUSE];
    this.input = this.input.concat(more);
    if (o.on) return yield* o.on(this.input, machine);
    for (const datum of more.slice(0, -1)) yield* state.next(datum);
    return yield* state.next(more.at(-1)!);
  }
}

/**
 * Searches for a τ that opens the gate at σ. It may go on for ever. Each round has twice the strings of the last, and
 * the earlier ones get more steps. `onWait` is called whenever a guess of O has not listed enough in its time.
 */
function* search(machine: Machine, o: Learner, sigma: Sequence, onWait?: () => void): Work<number[]> {
  const n = sigma.length;
  yield n;
  const strings = stringsOver(contentOf(sigma));
  const candidates: Candidate[] = [];
  for (let count = 1; ; count *= 2)
    for (let i = 0; i < count; i++) {
      if (i === candidates.length) {
        const { done, value: tau } = strings.next();
        if (done) break;
        candidates.push(new Candidate(machine, o, tau, n));
      }
      if (yield* candidates[i].resume(Math.floor((shareAt(n) * count) / (i + 1)))) return candidates[i].tau;
      onWait?.();
    }
}

/** M(σ): the data and, if the search succeeds, everything above their maximum. */
const gated = template('gated', (o: Learner, sigma: Sequence) => ({
  name: () => `guess on ${plural(sigma.length, 'datum', 'data')}`,
  about: `Lists the content of the first ${sigma.length} data. If some string with that content keeps O’s guesses that large, it also lists all greater numbers.`,
  reading: 'set',
  *compute(x, machine, self) {
    const data = sigma.items();
    if (data.includes(Number(x))) return 0;
    const tail = data.reduce((most, datum) => Math.max(most, datum), -1) + 1;
    if (x < tail) return undefined;
    // The whole tail waits on its first member, so that the search is made once.
    if (x > tail) return yield* machine.phi(self, tail);
    yield* search(machine, o, sigma);
    return 0;
  },
}));

/** The search is watched in a machine of its own, so that the run's indices do not depend on the steps given. */
function* watchSearch(machine: Machine, o: Learner, sigma: Sequence, steps: number) {
  /** If it has found no τ and has not waited, it was still asking O about the first. */
  let waited = false;
  const onWait = () => {
    waited = true;
  };
  const { memory } = machine;
  const booked = memory.bytes;
  const call = new Computation(search(machine.scratch(), o, sigma, onWait));
  yield new Halting(call, steps);
  // That machine is thrown away, with all that it has booked.
  memory.book(booked - memory.bytes);
  if (call.fault) throw new Fault(`In the search for τ, ${String(call.fault)}`);
  return { tau: call.haltedAt <= steps ? (call.result as number[]) : undefined, waited };
}

/** Makes a weakly approximate learner of the BC* learner O. Each guess's search is watched for so many steps. */
export function* learner({ text, machine }: OnText, o: Learner, steps: number) {
  const state = o.start(machine);
  let sigma = machine.empty;
  for (let n = 1; ; n++) {
    const datum = yield* text.next();
    sigma = sigma.append(datum);
    const theirs = yield* state.next(datum);
    const ours = machine.claim(gated(o, sigma));
    const { tau, waited } = yield* watchSearch(machine, o, sigma, steps);
    yield aside('watched', { datum, isOpen: tau !== undefined, waited });
    yield conjecture(theirs, OPPONENT);
    yield conjecture(ours);
    yield step('output', { theirs, ours });
    yield tau ? step('open', { tau, n }) : step('search', { n, steps, waited });
  }
}
