// Whether a learner comes back to what it has abandoned: to anything, or to the target.
import { compare, coverageOf, outright, UNKNOWN_TARGET } from '../../core/judge/assessment';
import { QUICK } from '../../core/judge/budget';
import { AHEAD } from '../../core/judge/dossier';
import { cannotTell, dossierAt, outputAt, refutedAt } from '../../core/judge/evidence';
import type { Evidence } from '../../core/judge/evidence';
import type { Hypothesis } from '../../core/judge/hypothesis';
import { upTo } from '../../core/numbers';
import { holds, unsettled } from '../../core/run/findings';
import type { Result } from '../../core/run/findings';
import { Column } from '../../core/trace/column';
import { comparedBelow, guessOf, overBudget } from './audit';
import { contrast, isAffordable, placesFor, shareFor } from './contrast';
import { differenceBetween, guessAt, keptFor, Meter, missesNewest } from './guesses';
import { fingerprintOf, spellsOf } from './spells';

/** One verdict tells at most so many pairs of programs apart by their first answers. Scrutiny multiplies it. */
const MOST_PAIRS = 20_000;
/** So few guesses are held against the target as far as any other criterion would. */
const FEW = 4;

const returnsTo = (evidence: Evidence, [first, between, last]: number[], x: number, how = 'returns') =>
  `${outputAt(evidence, last)} ${how} to ${guessOf(evidence, first)}. In between, ${guessOf(evidence, between)} differed at ${evidence.truth.place(x)}.`;

/** The returns among guesses that are known outright, and the spells that must be run. */
class Returns {
  readonly unknown = new Column();
  breach: { row: number; text: string } | undefined;
  /** For each spell the latest earlier one with its fingerprint, or −1. */
  private readonly earlier = new Column();
  private readonly latest = new Map<number | string, number>();
  private readonly meter = new Meter();

  readTo(evidence: Evidence, rows: Column, count: number): void {
    const { earlier, latest, meter } = this;
    for (let k = earlier.length; k < count && !this.breach; k++) {
      const [row, guess] = [rows.at(k), guessAt(evidence, rows.at(k))];
      let fingerprint = meter.allows(evidence, row) ? fingerprintOf(evidence, guess, meter) : undefined;
      let isOpen = fingerprint === undefined;
      fingerprint ??= `index ${guess.index}`;
      earlier.push(latest.get(fingerprint) ?? -1);
      latest.set(fingerprint, k);
      const against = (i: number) => differenceBetween(evidence, guessAt(evidence, rows.at(i)), guess, meter);
      for (let i = earlier.at(k); i >= 0 && !isOpen && !this.breach; i = earlier.at(i)) {
        const place = meter.allows(evidence, row) ? against(i) : undefined;
        if (typeof place === 'number') continue;
        const x = place === null ? against(k - 1) : undefined;
        if (typeof x !== 'number') isOpen = true;
        else this.breach = { row, text: returnsTo(evidence, [rows.at(i), rows.at(k - 1), row], x) };
      }
      if (isOpen) this.unknown.push(k);
    }
  }
}

/** A place at which two guesses differ; or they are `same` for sure, `alike` as far as seen, or one is `silent`. */
type Likeness = number | 'same' | 'alike' | 'silent';

/** Compares guesses for one look. It answers undefined once the budget is spent. */
class Comparer {
  window = Infinity;
  private pairs = 0;
  private readonly guesses = new Map<number, Hypothesis>();
  private readonly known = new Map<string, Likeness>();

  constructor(private readonly evidence: Evidence) {}

  likeness(first: number, second: number): Likeness | undefined {
    const { evidence, known } = this;
    if (++this.pairs > MOST_PAIRS * evidence.look.judge.scrutiny) return undefined;
    const [a, b] = [this.guess(first), this.guess(second)];
    if (a.index === b.index) return 'same';
    if (!a.term || !b.term) return 'silent';
    const [mine, theirs] = [this.opening(a), this.opening(b)];
    const early = mine.findIndex((answer, x) => evidence.truth.mark(answer, theirs[x]) === 'wrong');
    if (early >= 0) return early;
    const key = `${a.index} ${b.index}`;
    if (known.has(key) || !isAffordable(evidence, known.size)) return known.get(key);
    const place = differenceBetween(evidence, a, b, new Meter());
    return known.set(key, place === undefined ? this.byRunning(first, second) : (place ?? 'same')).get(key);
  }

  private byRunning(first: number, second: number): Likeness {
    const rank = this.known.size;
    const { apart, mute, unconfirmed, window } = contrast(
      shareFor(this.evidence, rank),
      first,
      second,
      rank,
      1,
    );
    if (apart.length > 0) return apart[0];
    this.window = Math.min(this.window, window);
    return mute.length + unconfirmed.length > 0 ? 'silent' : 'alike';
  }

  private guess(row: number): Hypothesis {
    return this.guesses.get(row) ?? this.guesses.set(row, guessAt(this.evidence, row)).get(row)!;
  }

  private opening(guess: Hypothesis) {
    const { look, truth } = this.evidence;
    return look.observer.memo(Comparer, guess.index, () =>
      upTo(2 * AHEAD).map((x) => truth.mine(look.observer, guess, x, QUICK).answer),
    );
  }
}

export function decisive(evidence: Evidence): Result {
  const { length, look } = evidence;
  const rows = spellsOf(evidence);
  const count = rows.countUpTo(length - 1);
  const returns = keptFor(evidence, Returns, () => new Returns());
  const found = keptFor(evidence, decisive, (): { step?: number; result?: Result } => ({}));
  returns.readTo(evidence, rows, count);
  const { breach, unknown } = returns;
  if (breach && breach.row < length) return refutedAt(evidence, breach.row, breach.text);
  if (found.step! <= look.step) return found.result!;

  const comparer = new Comparer(evidence);
  let [suspicion, doubt]: (Result | undefined)[] = [];
  for (let k = unknown.length > 0 ? unknown.at(0) : count; k < count; k++) {
    const before = unknown.countUpTo(k - 1);
    const isKnown = unknown.countUpTo(k) === before;
    // Back from the newest, until one is met that is the same: what lies before that has been compared with it.
    for (let n = (isKnown ? before : k) - 1; n >= 0; n--) {
      const i = isKnown ? unknown.at(n) : n;
      const [first, between, last] = [i, k - 1, k].map((spell) => rows.at(spell));
      if (i === k - 1) continue;
      const ends = comparer.likeness(first, last);
      if (typeof ends === 'number') continue;
      const step = ends && comparer.likeness(between, last);
      if (step === undefined) return suspicion ?? doubt ?? overBudget(evidence, last);
      if (step === 'same' || step === 'alike') break;
      if (step === 'silent' || ends === 'silent')
        doubt ??= cannotTell(
          `${outputAt(evidence, last)} may be a return to ${guessOf(evidence, first)}. An answer that would tell is missing.`,
          { harder: true },
        );
      else if (ends === 'alike')
        suspicion ??= unsettled(
          `${returnsTo(evidence, [first, between, last], step, 'seems to return')} No run can show that two programs agree everywhere.`,
        );
      else {
        const result = refutedAt(evidence, last, returnsTo(evidence, [first, between, last], step));
        return Object.assign(found, { step: look.step, result }).result;
      }
    }
  }
  return (
    suspicion ??
    doubt ??
    holds(`No guess is seen to return to one that was abandoned.${comparedBelow(evidence, comparer.window)}`)
  );
}

/** The spells that have ended without being plainly wrong. */
function candidatesOf(evidence: Evidence, rows: Column, count: number): Column {
  const { truth } = evidence;
  const kept = keptFor(evidence, candidatesOf, () => ({ read: 0, spells: new Column() }));
  for (; kept.read < count - 1; kept.read++) {
    const guess = guessAt(evidence, rows.at(kept.read));
    const isWrong =
      missesNewest(evidence, guess, rows.at(kept.read + 1)) ||
      truth.errorsOfTail(guess)?.leastFrom(guess.end) !== undefined;
    if (!isWrong) kept.spells.push(kept.read);
  }
  return kept.spells;
}

export function nonUShaped(evidence: Evidence): Result {
  const { look, truth, length, budget } = evidence;
  if (!truth.target) return cannotTell(UNKNOWN_TARGET);
  const rows = spellsOf(evidence);
  const count = rows.countUpTo(length - 1);
  const found = keptFor(evidence, nonUShaped, (): { step?: number; result?: Result } => ({}));
  if (found.step! <= look.step) return found.result!;
  const candidates = candidatesOf(evidence, rows, count);
  const ended = candidates.countUpTo(count - 2);
  const whole = coverageOf(look, truth, length, true);

  // The first rows that are right for sure, right as far as seen, and not seen to be wrong; and a wrong one after each.
  const tiers: { right?: number; wrong?: number }[] = [{}, {}, {}];
  const [sure, seen, open] = tiers;
  const wrongAt = (row: number) => {
    for (const tier of tiers) if (tier.right !== undefined) tier.wrong ??= row;
  };
  let silent: number | undefined;
  let back: number | undefined;
  let window = Infinity;
  for (let n = 0, next = 0; n <= ended && count > 1; n++) {
    const k = n < ended ? candidates.at(n) : count - 1;
    if (k > next) wrongAt(rows.at(next));
    next = k + 1;
    const row = rows.at(k);
    if (n === ended && open.right === undefined) break;
    const dossier = dossierAt(evidence, row);
    if (!isAffordable(evidence, n)) return overBudget(evidence, row);
    const most = n < FEW ? Infinity : placesFor(evidence, n);
    const extent = { ...whole, length: Math.min(whole.length, most), window: Math.min(whole.window, most) };
    const { is, sure: isSure } =
      outright(look, truth, dossier, budget) ??
      compare(look, truth, dossier, extent, shareFor(evidence, n).budget);
    if (!isSure) window = Math.min(window, extent.window);
    if (is === 'wrong' && isSure) {
      wrongAt(row);
      continue;
    }
    if (is === 'right' && isSure && sure.wrong !== undefined) {
      const text = `${outputAt(evidence, row)} names the target, as ${guessOf(evidence, sure.right!)} did. In between, ${guessOf(evidence, sure.wrong)} was wrong.`;
      return Object.assign(found, { step: look.step, result: refutedAt(evidence, row, text) }).result;
    }
    if (is === 'right' && seen.wrong !== undefined) back ??= row;
    if (is !== 'right' && seen.right !== undefined) silent ??= row;
    for (const tier of is !== 'right' ? [open] : isSure ? tiers : [seen, open]) tier.right ??= row;
  }
  if (seen.wrong !== undefined) {
    const left = `${outputAt(evidence, seen.wrong)} is wrong, though ${guessOf(evidence, seen.right!)} ${seen.right === sure.right ? 'was' : 'seems'} right.`;
    return unsettled(
      back === undefined
        ? `${left} The learner must now fail, or make a U.`
        : `${left} Then ${guessOf(evidence, back)} seems right again, but no run can show that two programs agree everywhere.`,
    );
  }
  const unsure = open.wrong === undefined ? silent : open.right;
  return unsure === undefined
    ? holds(`No wrong guess is seen to follow a right one.${comparedBelow(evidence, window)}`)
    : cannotTell(`${outputAt(evidence, unsure)} is not seen to be right or wrong, so there may be a U.`, {
        harder: true,
      });
}
