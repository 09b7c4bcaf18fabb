import type { Exact } from '../machine/term';
import { upTo } from '../numbers';
import { PeriodicSequence } from '../texts/periodic-sequence';
import { commonPeriod, PeriodicSet } from '../texts/periodic-set';

/** Past this, two exact descriptions are compared place by place, as programs are. */
export const LONGEST_PERIOD = 200_000;

/** A total function is the set ℕ, and the program of ℕ gives 0 everywhere. */
export function readAs(isSet: boolean, exact: Exact): Exact {
  if (exact instanceof PeriodicSequence) return isSet ? PeriodicSet.ALL : exact;
  return !isSet && exact.isCofinite && exact.exceptions.length === 0 ? PeriodicSequence.ZEROS : exact;
}

const periodOf = (exact: Exact) => (exact instanceof PeriodicSet ? exact.pattern : exact.cycle).length;

/** All places at which two sets, or two functions, differ. Undefined if that takes too much space. */
export function differences(mine: Exact, theirs: Exact): PeriodicSet | undefined {
  const period = commonPeriod(periodOf(mine), periodOf(theirs));
  if (period > LONGEST_PERIOD) return undefined;
  if (mine instanceof PeriodicSet)
    return theirs instanceof PeriodicSet
      ? mine.combine(theirs, (a, b) => a !== b)
      : differences(theirs, mine);
  // A set's program gives 0 on its members, and nothing elsewhere.
  if (theirs instanceof PeriodicSet) return nonzero(mine).union(theirs.complement());
  return placesWhere(
    (x) => mine.at(x) !== theirs.at(x),
    Math.max(mine.opening.length, theirs.opening.length),
    period,
  );
}

const nonzero = (values: PeriodicSequence): PeriodicSet =>
  placesWhere((x) => values.at(x) !== 0, values.opening.length, values.cycle.length);

function placesWhere(holds: (x: number) => boolean, opening: number, period: number): PeriodicSet {
  const pattern = upTo(period).map((r) => holds(opening * period + r));
  return new PeriodicSet(
    pattern,
    upTo(opening).filter((x) => holds(x) !== pattern[x % period]),
  );
}
