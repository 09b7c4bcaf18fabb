// Whether each conjecture fits the data that it was made on.
import type { Conjectures } from '../../core/channels/conjectures';
import { FiniteTerm } from '../../core/machine/growing-set';
import { grouped, plural } from '../../core/notation';
import { countWhile } from '../../core/numbers';
import { holds, unsettled } from '../../core/run/findings';
import type { Result } from '../../core/run/findings';
import { PeriodicSet } from '../../core/texts/periodic-set';
import { Column } from '../../core/trace/column';
import { comparisonsAt, QUICK } from '../../core/judge/budget';
import { Dossier } from '../../core/judge/dossier';
import {
  abstainsAt,
  cannotTell,
  dossierAt,
  judgedAt,
  outputAt,
  refutedAt,
  withinClass,
} from '../../core/judge/evidence';
import type { Evidence } from '../../core/judge/evidence';
import { Hypothesis } from '../../core/judge/hypothesis';
import { among, keepsPace, onClock, tickOf, tickStart } from '../../core/judge/recurrence';
import { keptFor, refusedAt } from './guesses';
import { allLate, Purse } from './survey';
import type { Truth } from '../../core/judge/truth';

/** A conjecture with at most so many data left to check is not worth a dossier. */
const FEW = 4;

/** A conjecture, by its row, and the datum that it fails, by its position. An informant's n-th negative datum is at ~n. */
interface Clash {
  row: number;
  position: number;
}

const dataAt = ({ data }: Truth, outputs: Conjectures, row: number) =>
  data.lengthAt(outputs.outputs.steps.at(row));

/** The first of `length` data that a cofinite set lacks, by its holes. Infinity if none, and undefined for other hypotheses. */
function firstHole({ isSet, data }: Truth, { tail, opening }: Hypothesis): number | undefined {
  if (!isSet || opening || !(tail instanceof PeriodicSet) || !tail.isCofinite || tail.exceptions.length > 64)
    return undefined;
  return Math.min(...tail.exceptions.map((x) => data.positionOf(x) ?? Infinity));
}

/** Every row is given a quick try once, in order. What is slow waits for the budget of a look. */
class Ledger {
  /** The rows that contradict a datum, and for each the datum's position. */
  readonly clashes = new Column();
  readonly positions = new Column();
  /** The rows for which the budget had run out. */
  readonly skipped = new Column();
  /** The rows that are slow on some datum. */
  readonly slow = new Column();
  private readonly checked = new Map<number, number>();
  /** How many rows have been tried. */
  read = 0;
  private length = 0;
  private spent = 0;

  /** With `toFirst`, it stops at a contradiction. */
  readTo(evidence: Evidence, toFirst: boolean): void {
    for (; this.read < evidence.length && !(toFirst && this.clashes.length > 0); this.read++) {
      if (evidence.look.observer.isFull) return;
      const position = this.clashAt(evidence, this.read) ?? this.negativeClashAt(evidence, this.read);
      if (position === undefined) continue;
      this.clashes.push(this.read);
      this.positions.push(position);
    }
  }

  private negativeClashAt(evidence: Evidence, row: number): number | undefined {
    const { look, truth, outputs } = evidence;
    const length = truth.isLabelled ? refusedAt(evidence, row) : 0;
    if (length === 0) return undefined;
    const { negatives, unit, hypothesis } = dossierAt(evidence, row);
    // A table of the members, and nothing after it, has no number that was refused.
    const { term, opening } = hypothesis;
    if (term instanceof FiniteTerm && truth.data.copiedIn(opening!) === term.size) return undefined;
    const from = negatives.tried;
    if (this.spent + unit * (length - from) > comparisonsAt(outputs.stageAt(row), look.judge.scrutiny)) {
      if (truth.markAt(look.observer, hypothesis, truth.negatives.placeAt(length - 1), QUICK) === 'wrong')
        return ~(length - 1);
      if (this.skipped.countUpTo(row - 1) === this.skipped.length) this.skipped.push(row);
      return undefined;
    }
    const position = negatives.chartSteps(look.observer, length);
    this.spent += unit * (negatives.tried - from);
    if (
      position === undefined &&
      negatives.hasSlowPlaces(length) &&
      this.slow.countUpTo(row - 1) === this.slow.length
    )
      this.slow.push(row);
    return position === undefined ? undefined : ~position;
  }

  private clashAt(evidence: Evidence, row: number): number | undefined {
    const { look, truth, outputs } = evidence;
    const { observer } = look;
    const { data } = truth;
    const length = (this.length = data.lengthAt(outputs.outputs.steps.at(row), this.length));
    const hypothesis = new Hypothesis(observer, judgedAt(evidence, row));
    // The text of a known target is made from it, so the target's own program fits every datum.
    if (length === 0 || (!hypothesis.opening && truth.isTarget(observer, hypothesis))) return undefined;
    const hole = firstHole(truth, hypothesis);
    if (hole !== undefined) return hole < length ? hole : undefined;

    const fails = (i: number) => truth.mark(hypothesis.known(data.placeAt(i)), data.valueAt(i)) === 'wrong';
    const { copied, unit } = new Dossier(truth, hypothesis);
    if (copied >= length) return undefined;
    if (hypothesis.isKnown && length - copied <= FEW) {
      for (let i = copied; i < length; i++) if (fails(i)) return i;
      return undefined;
    }

    const own = observer.unpadded(outputs.indexAt(row));
    const cost = unit * (length - Math.max(copied, this.checked.get(own) ?? 0));
    if (this.spent + cost > comparisonsAt(outputs.stageAt(row), look.judge.scrutiny)) {
      const newest = truth.markAt(observer, hypothesis, data.placeAt(length - 1), QUICK);
      if (newest === 'wrong') return length - 1;
      this.skipped.push(row);
      return undefined;
    }
    const scan = dossierAt(evidence, row).data;
    const position = scan.chartSteps(observer, length);
    this.spent += position === undefined ? cost : Math.min(cost, unit * position);
    if (position === undefined) this.checked.set(own, length);
    if (position === undefined && scan.hasSlowPlaces(length)) this.slow.push(row);
    return position;
  }
}

/** A datum beside one of its constants that it contradicts. A walk in order may run out of budget before it comes there. */
function oddClash(
  { look, truth, outputs, budget }: Evidence,
  dossier: Dossier,
  row: number,
): number | undefined {
  const { places, scan } = dossier.landmarks(look.observer);
  const { wrong } = scan.read(look.observer, places.length, budget);
  const position = wrong.length > 0 ? truth.data.positionOf(places[wrong[0]]) : undefined;
  return position! < dataAt(truth, outputs, row) ? position : undefined;
}

/** The slow rows from one on, under one budget. They go in order, so what is found at one stage is found at all later ones. */
class Retrial {
  readonly clashes: Clash[] = [];
  readonly silences: (Clash & { steps: number })[] = [];
  /** The row at which the budget ran out. */
  overrun = Infinity;
  private readonly paid = new Map<Dossier, number>();
  private readonly purse: Purse;

  constructor(
    evidence: Evidence,
    private next: number,
  ) {
    this.purse = new Purse(evidence);
  }

  readTo(evidence: Evidence, rows: Column): this {
    const { look, truth, outputs, budget, length } = evidence;
    for (; this.next < rows.length && rows.at(this.next) < length && this.overrun === Infinity; this.next++) {
      const row = rows.at(this.next);
      const dossier = dossierAt(evidence, row);
      const { wrong, mute, steps, effort } = dossier.data.firsts(
        look.observer,
        dataAt(truth, outputs, row),
        budget,
      );
      const accepted = truth.isLabelled
        ? dossier.negatives.firsts(look.observer, refusedAt(evidence, row), budget).wrong
        : undefined;
      const position =
        wrong ??
        (accepted === undefined ? undefined : ~accepted) ??
        (mute === undefined ? undefined : oddClash(evidence, dossier, row));
      if (position !== undefined) this.clashes.push({ row, position });
      else if (mute !== undefined) this.silences.push({ row, position: mute, steps });
      const more = effort - (this.paid.get(dossier) ?? 0);
      this.paid.set(dossier, effort);
      if (more > 0 && !this.purse.pay(0, more)) this.overrun = row + 1;
    }
    return this;
  }
}

/** What the budget of this look shows of the slow rows from `from` on. */
function slowly(evidence: Evidence, ledger: Ledger, from: number): { clash?: Clash; doubt?: Result } {
  const { look, truth, budget, length } = evidence;
  const start = ledger.slow.countUpTo(tickStart(tickOf(from)) - 1);
  const { clashes, silences, overrun } = look.observer
    .memo(ledger, `${start} ${budget.place.steps}`, () => new Retrial(evidence, start))
    .readTo(evidence, ledger.slow);
  const firstOf = <T extends Clash>(all: T[]) => {
    const found = all.at(countWhile(all.length, (i) => all[i].row < from));
    return found && found.row < length ? found : undefined;
  };
  const [clash, silence] = [firstOf(clashes), firstOf(silences)];
  if (clash) return { clash };
  if (silence && !dossierAt(evidence, silence.row).hypothesis.term)
    return { doubt: unsettled(`${outputAt(evidence, silence.row)} names no program so far.`) };
  let doubt =
    silence &&
    cannotTell(
      `${outputAt(evidence, silence.row)} has not given ${datumAt(truth, silence.position)} in ${grouped(silence.steps)} steps.`,
      { harder: true },
    );
  if (ledger.read < length)
    doubt ??= cannotTell(`The judge’s memory covered only the first ${plural(ledger.read, 'conjecture')}.`);
  if (overrun < length)
    doubt ??= cannotTell('There are more slow conjectures than the judge’s budget covers.', { harder: true });
  const skipped = ledger.skipped.countUpTo(length - 1) - ledger.skipped.countUpTo(from - 1);
  if (skipped > 0)
    doubt ??= cannotTell(
      `None is seen to contradict its data, but for ${plural(skipped, 'conjecture')} the judge’s budget covered only the newest datum.`,
      { harder: true },
    );
  return { doubt };
}

const datumAt = ({ data, negatives, isSet, place }: Truth, position: number) =>
  position < 0
    ? `the datum ${place(negatives.placeAt(~position))}−`
    : isSet
      ? `the datum ${place(data.placeAt(position))}`
      : `the value ${data.valueAt(position)} at ${data.placeAt(position)}`;

const contradiction = (evidence: Evidence, { row, position }: Clash) =>
  `${outputAt(evidence, row)} ${abstainsAt(evidence, row) ? 'is no guess, and so does not fit' : 'contradicts'} ${datumAt(evidence.truth, position)}.`;

const ledgerOf = (evidence: Evidence) => keptFor(evidence, Ledger, () => new Ledger());

export function consistent(evidence: Evidence): Result {
  const { length } = evidence;
  const ledger = ledgerOf(evidence);
  ledger.readTo(evidence, true);
  const { clashes, positions } = ledger;
  const refuted = (clash: Clash) => refutedAt(evidence, clash.row, contradiction(evidence, clash));
  if (clashes.countUpTo(length - 1) > 0) return refuted({ row: clashes.at(0), position: positions.at(0) });
  const { clash, doubt } = slowly(evidence, ledger, 0);
  if (clash) return refuted(clash);
  return doubt ?? holds(`Each of the ${grouped(length)} conjectures fits all the data before it.`);
}

export const classConsistent = (evidence: Evidence): Result => withinClass(evidence, consistent(evidence));

export function essentiallyConsistent(evidence: Evidence): Result {
  const { length, late } = evidence;
  const ledger = ledgerOf(evidence);
  ledger.readTo(evidence, false);
  const { clashes, positions } = ledger;
  const count = clashes.countUpTo(length - 1);
  if (count > 0) {
    const text = contradiction(evidence, { row: clashes.at(count - 1), position: positions.at(count - 1) });
    if (clashes.at(count - 1) >= late) return unsettled(text);
    if (keepsPace(tickOf(length - 1), onClock(length, among(clashes))))
      return unsettled(`Contradictions keep returning at growing gaps. ${text}`);
  }
  const { clash, doubt } = slowly(evidence, ledger, late);
  if (clash) return unsettled(contradiction(evidence, clash));
  return doubt ?? holds(`${allLate(evidence)} fit all the data before them.`);
}
