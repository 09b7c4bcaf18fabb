// One guess against another, or against the data, where that takes no running.
import { QUICK, comparisonsAt } from '../../core/judge/budget';
import { differences, LONGEST_PERIOD, readAs } from '../../core/judge/differences';
import { judgedAt } from '../../core/judge/evidence';
import type { Evidence } from '../../core/judge/evidence';
import { answerOf, Hypothesis } from '../../core/judge/hypothesis';
import type { Truth } from '../../core/judge/truth';
import { FiniteTerm } from '../../core/machine/growing-set';
import type { Exact } from '../../core/machine/term';
import { commonPeriod, PeriodicSet } from '../../core/texts/periodic-set';
import { readAt } from './errors';

export const guessAt = (evidence: Evidence, row: number): Hypothesis =>
  new Hypothesis(evidence.look.observer, judgedAt(evidence, row));

/** What a criterion keeps of one learner and one target, from look to look. */
export const keptFor = <T>({ look, truth, outputs }: Evidence, key: unknown, start: () => T): T =>
  look.judge.keep(
    look.judge.keep(truth, key, () => ({})),
    outputs,
    start,
  );

/** The work of one pass through the outputs. What it may spend goes by the row, so every look finds the same. */
export class Meter {
  spent = 0;

  allows({ look, outputs }: Evidence, row: number): boolean {
    return this.spent <= comparisonsAt(outputs.stageAt(row), look.judge.scrutiny);
  }
}

/** What it costs to handle one number of an exact description. */
const PER_NUMBER = 16;

const sizeOf = (exact: Exact) =>
  exact instanceof PeriodicSet
    ? exact.pattern.length + exact.exceptions.length
    : exact.cycle.length + exact.opening.length;

/** The whole of a guess, if it is known outright. */
export function wholeOf({ isSet }: Truth, { opening, tail }: Hypothesis, meter: Meter): Exact | undefined {
  const whole = typeof tail !== 'object' ? undefined : opening ? opening.whole(tail) : tail;
  if (whole) meter.spent += PER_NUMBER * sizeOf(whole);
  return whole && readAs(isSet, whole);
}

const without = (set: PeriodicSet | undefined, other: PeriodicSet | undefined) =>
  set && other && commonPeriod(set.pattern.length, other.pattern.length) <= LONGEST_PERIOD
    ? set.minus(other)
    : undefined;

/** The places at which the first has an answer that the second does not give. With `target`, only its right answers. */
function lostFrom(first: Exact, second: Exact, target?: Exact): PeriodicSet | undefined {
  let lost = differences(first, second);
  if (first instanceof PeriodicSet) lost = without(lost, first.complement());
  return target ? without(lost, differences(first, target)) : lost;
}

/** A place; null if there is none; undefined if only running could tell. */
export type Place = number | null | undefined;

/**
 * Where `earlier` has a member or a value that `later` has not. With `read`, one that the target has too:
 * a target that is not known outright speaks only through that many data.
 */
export function lossBetween(
  { truth }: Evidence,
  earlier: Hypothesis,
  later: Hypothesis,
  meter: Meter,
  read?: number,
): Place {
  if (earlier.index === later.index) return null;
  if (!earlier.isKnown || !later.isKnown) return undefined;
  const { data, exact } = truth;
  let none: Place = null;
  const counts = (x: number) => {
    const answer = earlier.known(x);
    meter.spent++;
    if (answer === null || truth.mark(later.known(x), answer) !== 'wrong') return false;
    if (read === undefined) return true;
    if (exact) return truth.mark(answer, answerOf(exact, x)) === 'right';
    const position = data.positionOf(x)!;
    if (position < read) return truth.mark(answer, data.valueAt(position)) === 'right';
    none = undefined;
    return false;
  };
  const firstOf = (first: Exact | undefined, second: Exact | undefined, from: number): Place => {
    const lost = first && second && lostFrom(first, second, read === undefined ? undefined : exact);
    if (!lost) return undefined;
    meter.spent += PER_NUMBER * lost.pattern.length;
    if (lost.isFinite) return lost.exceptions.find((x) => x >= from && counts(x)) ?? none;
    return read === undefined || exact ? lost.leastFrom(from) : undefined;
  };

  const [before, after] = [earlier.term, later.term];
  if (before instanceof FiniteTerm)
    return (
      (after instanceof FiniteTerm ? before.findDoubtful(after, counts) : before.members().find(counts)) ??
      none
    );
  const [mine, theirs] = [earlier.opening, later.opening];
  const shared = mine && mine.log === theirs?.log ? Math.min(mine.logged, theirs.logged) : 0;
  if (shared === 0 || truth.isSet || mine!.end !== mine!.logged || mine!.pairs)
    return firstOf(wholeOf(truth, earlier, meter), wholeOf(truth, later, meter), 0);
  // Two tables of one function's values agree as far as the shorter goes.
  const end = Math.max(earlier.end, later.end);
  for (let x = shared; x < end; x++) if (counts(x)) return x;
  if (earlier.tail === later.tail) return none;
  return firstOf(readAs(false, earlier.tail as Exact), readAs(false, later.tail as Exact), end);
}

/** Where two guesses differ. */
export function differenceBetween(evidence: Evidence, a: Hypothesis, b: Hypothesis, meter: Meter): Place {
  const gained = lossBetween(evidence, b, a, meter);
  return gained === null ? lossBetween(evidence, a, b, meter) : gained;
}

/** How many of an informant's negative data had been read at an output. */
export const refusedAt = ({ truth, outputs }: Evidence, row: number): number =>
  truth.negatives.lengthAt(outputs.outputs.steps.at(row));

/** Whether a quick try shows that a guess contradicts the newest datum at that row, as most that are dropped do. */
export function missesNewest(evidence: Evidence, guess: Hypothesis, row: number): boolean {
  const { truth, look } = evidence;
  const { data, negatives } = truth;
  const answerAt = (x: number) => truth.mine(look.observer, guess, x, QUICK).answer;
  const read = readAt(evidence, row);
  if (read > 0 && truth.mark(answerAt(data.placeAt(read - 1)), data.valueAt(read - 1)) === 'wrong')
    return true;
  const refused = refusedAt(evidence, row);
  return refused > 0 && truth.mark(answerAt(negatives.placeAt(refused - 1)), null) === 'wrong';
}
