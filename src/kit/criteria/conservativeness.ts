// Whether any index but the one that is to recur names a superset of the target.
import { NO_GUESS } from '../../core/machine/templates';
import { plural } from '../../core/notation';
import { holds, unsettled } from '../../core/run/findings';
import type { Result } from '../../core/run/findings';
import { PeriodicSet } from '../../core/texts/periodic-set';
import { hyp } from '../../core/trace/rich-text';
import { compare, coverageOf, outright, UNKNOWN_TARGET } from '../../core/judge/assessment';
import { readAs } from '../../core/judge/differences';
import { cannotTell, dossierAt, refutedAt, withinClass } from '../../core/judge/evidence';
import type { Covering, Evidence } from '../../core/judge/evidence';
import { Hypothesis } from '../../core/judge/hypothesis';
import { keptFor } from './guesses';
import { Purse } from './survey';

/** Whether it covers the target, where no running is needed to say. Many holes are read only if a purse pays. */
function coversOutright(
  { truth, look }: Evidence,
  hypothesis: Hypothesis,
  purse?: Purse,
): Covering | undefined {
  const { tail, opening } = hypothesis;
  const target = truth.exact as PeriodicSet | undefined;
  if (hypothesis.term === NO_GUESS) return 'no';
  if (typeof tail !== 'object') return truth.isTarget(look.observer, hypothesis) ? 'sure' : undefined;
  const rest = readAs(true, tail) as PeriodicSet;
  if (!opening && rest.equals(PeriodicSet.ALL)) return 'sure';
  if (!target) return undefined;
  if (
    rest.isFinite &&
    target.leastFrom(Math.max(hypothesis.end, (rest.exceptions.at(-1) ?? -1) + 1)) !== undefined
  )
    return 'no';
  if (opening?.holes && target.has(opening.end - 1)) return 'no';
  if (opening?.holes && !purse?.pay(opening.holes)) return undefined;
  const errors = truth.errorsOf(look.observer, hypothesis);
  return errors && (errors.combine(target, (a, b) => a && b).least === undefined ? 'sure' : 'no');
}

function covers(evidence: Evidence, row: number, purse: Purse): Covering | undefined {
  const { look, truth, budget, length } = evidence;
  if (evidence.background.covers) return evidence.background.covers(look, evidence.outputs.indexAt(row));
  const dossier = dossierAt(evidence, row);
  const known = coversOutright(evidence, dossier.hypothesis, purse);
  if (known) return known;
  const { observer } = look;
  const extent = coverageOf(look, truth, length, false);
  const glanced = dossier.data.chartSteps(observer, extent.length);
  if (glanced !== undefined && dossier.hypothesis.isKnown) return 'no';
  if (!purse.pay(dossier.unit * ((glanced ?? extent.length) - dossier.data.start))) return undefined;
  if (glanced !== undefined) return 'no';

  const isMember = (x: number) => (truth.theirs(observer, x, budget.place).answer ?? null) !== null;
  const { places, scan } = dossier.exceptions;
  const onData = dossier.data.read(observer, extent.length, budget);
  const onExceptions = scan.read(observer, places.length, budget, Infinity);
  purse.pay(0, 1 + onData.effort + onExceptions.effort);
  if (onData.wrong.length > 0 || onExceptions.wrong.some((i) => isMember(places[i]))) return 'no';
  if (onData.mute.length > 0 || onExceptions.mute.some((i) => isMember(places[i]))) return 'silent';
  const ahead = dossier.places.read(observer, extent.window, budget, Infinity);
  purse.pay(dossier.unit * extent.window, 1 + ahead.effort);
  if (ahead.wrong.some(isMember)) return 'no';
  return truth.exact instanceof PeriodicSet && truth.exact.isFinite ? 'sure' : 'seen';
}

/** For one that has all that is known of the target: a number that it surely has too, or else what is in doubt. */
function excessOf(evidence: Evidence, row: number): { extra?: number; doubt?: string } {
  const { look, truth, budget, length } = evidence;
  const own = evidence.background.assess?.(look, evidence.outputs.indexAt(row));
  if (own) return { extra: own.is === 'wrong' ? own.at : undefined };
  const dossier = dossierAt(evidence, row);
  const { is, at, words } =
    outright(look, truth, dossier, budget) ??
    compare(look, truth, dossier, coverageOf(look, truth, length, true), budget);
  if (is === 'open') return { doubt: words };
  return is === 'wrong' && at !== undefined && truth.theirs(look.observer, at, budget.place).answer === null
    ? { extra: at }
    : {};
}

/** The first row of each index that is not ruled out. Each index is read once. */
class Suspects {
  readonly rows = new Set<number>();
  /** Those that cover the target outright, which no budget may hide. */
  readonly sure: number[] = [];
  read = 0;
  /** The earliest step at which a look found a violation. It stays from there on. */
  found: { step: number; result: Result } | undefined;
}

export function conservative(evidence: Evidence): Result {
  const { look, truth, outputs, length } = evidence;
  if (!truth.target) return cannotTell(UNKNOWN_TARGET);
  const suspects = keptFor(evidence, Suspects, () => new Suspects());
  if (suspects.found && suspects.found.step <= look.step) return withinClass(evidence, suspects.found.result);
  const { occurrences } = outputs;
  const distinct = occurrences.distinct(length);
  for (; suspects.read < distinct; suspects.read++) {
    const index = occurrences.keys[suspects.read];
    const row = occurrences.row(index, 0);
    const known = evidence.background.covers
      ? undefined
      : coversOutright(evidence, new Hypothesis(look.observer, index));
    if (known !== 'no') suspects.rows.add(row);
    if (known === 'sure') suspects.sure.push(row);
  }

  const refuted = (row: number, text: string) => {
    suspects.found = { step: look.step, result: refutedAt(evidence, row, text) };
    return withinClass(evidence, suspects.found.result);
  };
  const purse = new Purse(evidence);
  const covering: { name: string; sure: boolean }[] = [];
  let [suspicion, doubt, overrun] = [
    undefined as string | undefined,
    undefined as string | undefined,
    Infinity,
  ];
  function* affordable() {
    for (const row of suspects.rows) {
      if (row >= length) return;
      const found = covers(evidence, row, purse);
      if (found === undefined) {
        overrun = row;
        break;
      }
      if (found === 'no' && !evidence.background.covers) suspects.rows.delete(row);
      yield [row, found] as const;
    }
    for (const row of suspects.sure) if (row > overrun && row < length) yield [row, 'sure'] as const;
  }
  for (const [row, found] of affordable()) {
    const name = hyp(outputs.indexAt(row));
    if (found === 'silent' && !evidence.background.covers && dossierAt(evidence, row).hypothesis.term)
      doubt ??= `${name} has not answered on some member of the target, so it may yet cover it.`;
    if (found !== 'sure' && found !== 'seen') continue;
    const [{ extra, doubt: open }, sure] = [excessOf(evidence, row), found === 'sure'];
    if (open) doubt ??= `${name} has all that is known of the target, and ${open}.`;
    const other = covering.find((each) => each.sure);
    if (sure && extra !== undefined)
      return refuted(row, `${name} contains all of the target, and ${truth.place(extra)} as well.`);
    if (sure && other)
      return refuted(row, `${other.name} and ${name} are two indices that contain all of the target.`);
    if (extra !== undefined)
      suspicion ??= `${name} has all that is known of the target, and ${truth.place(extra)} as well.`;
    if (covering.length > 0)
      suspicion ??= `${covering[0].name} and ${name} both have all that is known of the target.`;
    covering.push({ name, sure });
  }
  if (suspicion) return unsettled(suspicion);
  if (doubt) return cannotTell(doubt, { harder: true });
  if (overrun < length)
    return cannotTell(
      `The ${plural(distinct, 'index', 'indices')} output are more than the judge’s budget covers.`,
      { harder: true },
    );
  const who = covering.length === 0 ? 'none is' : `only ${covering[0].name} is`;
  return holds(`With ${plural(distinct, 'index', 'indices')} output, ${who} seen to cover the target.`);
}
