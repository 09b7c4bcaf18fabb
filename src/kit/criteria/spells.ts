// A learner's guesses by what they name: neighbours that surely name the same are one spell, and “?” is passed over.
import { readAs } from '../../core/judge/differences';
import { abstainsAt } from '../../core/judge/evidence';
import type { Evidence } from '../../core/judge/evidence';
import type { Hypothesis } from '../../core/judge/hypothesis';
import { FiniteTerm, hashOf } from '../../core/machine/growing-set';
import type { Exact } from '../../core/machine/term';
import { PeriodicSet } from '../../core/texts/periodic-set';
import { Column } from '../../core/trace/column';
import { differenceBetween, guessAt, keptFor, Meter, wholeOf } from './guesses';

export class Spells {
  /** The first row of each. */
  readonly rows = new Column();
  private readonly meter = new Meter();
  private read = 0;

  readTo(evidence: Evidence): this {
    const { rows, meter } = this;
    const { changes } = evidence.outputs;
    let last = rows.length === 0 ? undefined : guessAt(evidence, rows.at(rows.length - 1));
    for (const end = changes.countUpTo(evidence.length - 1); this.read <= end; this.read++) {
      const row = this.read === 0 ? 0 : changes.at(this.read - 1);
      if (abstainsAt(evidence, row)) continue;
      const guess = guessAt(evidence, row);
      const isSame =
        last?.index === guess.index ||
        (last && meter.allows(evidence, row) && differenceBetween(evidence, last, guess, meter) === null);
      if (!isSame) rows.push(row);
      last = guess;
    }
    return this;
  }
}

export const spellsOf = (evidence: Evidence): Column =>
  keptFor(evidence, Spells, () => new Spells()).readTo(evidence).rows;

/** The last place at which a function leaves its period, and the period. A long table is read from its end. */
function fingerprintOfFunction(guess: Hypothesis, tail: Exclude<Exact, PeriodicSet>, meter: Meter) {
  const period = tail.cycle.length;
  const usual = (x: number) => tail.at(x + period * tail.opening.length);
  let x = Math.max(guess.end, tail.opening.length) - 1;
  for (; x >= 0 && guess.known(x) === usual(x); x--) meter.spent++;
  return period === 1 && usual(0) === 0 ? x : `${x} ${period} ${usual(0)}`;
}

/** Equal for guesses that name the same, and mostly different otherwise. Undefined if the guess is not known outright. */
export function fingerprintOf(
  { truth }: Evidence,
  guess: Hypothesis,
  meter: Meter,
): number | string | undefined {
  if (typeof guess.tail !== 'object') return undefined;
  if (guess.term instanceof FiniteTerm) return guess.term.key;
  const tail = readAs(truth.isSet, guess.tail);
  if (!(tail instanceof PeriodicSet)) return fingerprintOfFunction(guess, tail, meter);
  const whole = wholeOf(truth, guess, meter);
  if (!(whole instanceof PeriodicSet)) return undefined;
  const hash = hashOf(whole.exceptions);
  return whole.isFinite ? hash : `${hash} ${whole.pattern.length} ${whole.pattern.indexOf(true)}`;
}
