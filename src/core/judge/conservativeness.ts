// Whether any index but the one that is to recur names a superset of the target.
import { plural } from '../notation';
import { holds, unsettled } from '../run/findings';
import type { Result } from '../run/findings';
import { PeriodicSet } from '../texts/periodic-set';
import { hyp } from '../trace/rich-text';
import { compare, extentOf, outright, UNKNOWN_TARGET } from './assessment';
import { readAs } from './differences';
import { cannotTell, dossierAt, refutedAt, withinClass } from './evidence';
import type { Covering, Evidence } from './evidence';
import { Hypothesis } from './hypothesis';
import { Purse } from './survey';

/** Whether it covers the target, where no running is needed to say. */
function coversOutright({ truth, look }: Evidence, hypothesis: Hypothesis): Covering | undefined {
  const { tail, opening } = hypothesis;
  const target = truth.exact as PeriodicSet | undefined;
  if (typeof tail !== 'object') return truth.isTarget(look.observer, hypothesis) ? 'sure' : undefined;
  const rest = readAs(true, tail) as PeriodicSet;
  if (!opening && rest.equals(PeriodicSet.ALL)) return 'sure';
  if (!target) return undefined;
  if (
    rest.isFinite &&
    target.leastFrom(Math.max(hypothesis.end, (rest.exceptions.at(-1) ?? -1) + 1)) !== undefined
  )
    return 'no';
  const errors = truth.errorsOf(look.observer, hypothesis);
  return errors && (errors.combine(target, (a, b) => a && b).least === undefined ? 'sure' : 'no');
}

function covers(evidence: Evidence, row: number, purse: Purse): Covering | undefined {
  const { look, truth, budget, length } = evidence;
  if (evidence.claim.covers) return evidence.claim.covers(look, evidence.outputs.indexAt(row));
  const dossier = dossierAt(evidence, row);
  const known = coversOutright(evidence, dossier.hypothesis);
  if (known) return known;
  const { observer } = look;
  const extent = extentOf(look, truth, length, false);
  const glanced = dossier.data.glance(observer, extent.length);
  if (!purse.pay(dossier.unit * ((glanced ?? extent.length) - dossier.data.start))) return undefined;
  if (glanced !== undefined) return 'no';

  const isMember = (x: number) => (truth.theirs(observer, x, budget.place).answer ?? null) !== null;
  const { places, scan } = dossier.exceptions;
  const onData = dossier.data.read(observer, extent.length, budget);
  const onExceptions = scan.read(observer, places.length, budget, Infinity);
  const ahead = dossier.places.read(observer, extent.window, budget, Infinity);
  purse.pay(dossier.unit * extent.window, onData.effort + ahead.effort);
  if (
    onData.wrong.length > 0 ||
    onExceptions.wrong.some((i) => isMember(places[i])) ||
    ahead.wrong.some(isMember)
  )
    return 'no';
  if (onData.mute.length > 0 || onExceptions.mute.length > 0) return 'silent';
  return truth.exact instanceof PeriodicSet && truth.exact.isFinite ? 'sure' : 'seen';
}

/** A number that it surely has, and the target surely lacks. It must cover what is known of the target. */
function extraOf(evidence: Evidence, row: number): number | undefined {
  const { look, truth, budget, length } = evidence;
  const own = evidence.claim.assess?.(look, evidence.outputs.indexAt(row));
  if (own) return own.is === 'wrong' ? own.at : undefined;
  const dossier = dossierAt(evidence, row);
  const { is, at } =
    outright(look, truth, dossier, budget) ??
    compare(look, truth, dossier, extentOf(look, truth, length, true), budget);
  return is === 'wrong' && at !== undefined && truth.theirs(look.observer, at, budget.place).answer === null
    ? at
    : undefined;
}

/** The first row of each index that is not ruled out. Each index is read once. */
class Suspects {
  readonly rows: number[] = [];
  read = 0;
  /** The earliest step at which a look found a violation. It stays from there on. */
  found: { step: number; result: Result } | undefined;
}

export function conservative(evidence: Evidence): Result {
  const { look, truth, outputs, length } = evidence;
  if (!truth.target) return cannotTell(UNKNOWN_TARGET);
  const suspects = look.judge.keep(
    look.judge.keep(truth, Suspects, () => ({})),
    outputs,
    () => new Suspects(),
  );
  if (suspects.found && suspects.found.step <= look.step) return withinClass(evidence, suspects.found.result);
  const { occurrences } = outputs;
  const distinct = occurrences.distinct(length);
  for (; suspects.read < distinct; suspects.read++) {
    const index = occurrences.keys[suspects.read];
    if (evidence.claim.covers || coversOutright(evidence, new Hypothesis(look.observer, index)) !== 'no')
      suspects.rows.push(occurrences.row(index, 0));
  }

  const refuted = (row: number, text: string) => {
    suspects.found = { step: look.step, result: refutedAt(evidence, row, text) };
    return withinClass(evidence, suspects.found.result);
  };
  const purse = new Purse(evidence);
  const covering: { name: string; sure: boolean }[] = [];
  let [suspicion, silent, overrun] = [undefined as string | undefined, 0, false];
  for (const row of suspects.rows) {
    if (row >= length) break;
    const found = covers(evidence, row, purse);
    if ((overrun = found === undefined)) break;
    silent += Number(found === 'silent');
    if (found !== 'sure' && found !== 'seen') continue;
    const [name, extra, sure] = [hyp(outputs.indexAt(row)), extraOf(evidence, row), found === 'sure'];
    const other = covering.find((each) => each.sure);
    if (sure && extra !== undefined)
      return refuted(row, `${name} contains all of the target, and ${extra} as well.`);
    if (sure && other)
      return refuted(row, `${other.name} and ${name} are two indices that contain all of the target.`);
    if (extra !== undefined)
      suspicion ??= `${name} has all that is known of the target, and ${extra} as well.`;
    if (covering.length > 0)
      suspicion ??= `${covering[0].name} and ${name} both have all that is known of the target.`;
    covering.push({ name, sure });
  }
  if (suspicion) return unsettled(suspicion);
  if (overrun)
    return cannotTell(
      `The ${plural(distinct, 'index', 'indices')} output are more than the judge’s budget covers.`,
      { harder: true },
    );
  const who = covering.length === 0 ? 'none is' : `only ${covering[0].name} is`;
  const waiting = silent > 0 ? ` ${plural(silent, 'has', 'have')} so far left a member unanswered.` : '';
  return holds(
    `Of the ${plural(distinct, 'index', 'indices')} output, ${who} seen to cover the target.${waiting}`,
  );
}
