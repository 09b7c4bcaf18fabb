// Holds a learner's outputs to a criterion. docs/model.md states the rules.
import type { Conjectures } from '../channels/conjectures';
import { grouped } from '../notation';
import { STATUS_WORDS } from '../run/findings';
import type { Finding, Monitor, Result } from '../run/findings';
import type { Look } from '../trace/look';
import { plain } from '../trace/rich-text';
import { UNKNOWN_TARGET } from './assessment';
import { cannotTell, isInClass } from './evidence';
import type { Background, Evidence } from './evidence';
import type { Standard } from './truth';

const FEWEST_OUTPUTS = 6;
/** An informant cannot end in a repeating tail, so it gets other advice. */
const UNKNOWN_TO_INFORMANT = 'The target is unknown. Generate the informant from a target to fix one.';

/** A criterion of success, and what a finite run shows about it. */
export interface Criterion {
  /** Plain text. It is the title of its findings. */
  name: string;
  rule(evidence: Evidence): Result;
  /** It speaks of every text, in the class or not. */
  bindsEverywhere?: boolean;
  /** A finite part of a run can violate it. */
  isRefutable?: boolean;
}

/** Why a verdict that is not the one hoped for is nothing against the theorem. */
function excused(criterion: Criterion, evidence: Evidence, result: Result): Result {
  const { background, look } = evidence;
  if (result.status === 'holds') return result;
  const withReason = (because: string, change?: Partial<Result>): Result => ({
    ...result,
    ...change,
    because,
    text: `${result.text} ${because}`,
  });
  if (!criterion.bindsEverywhere && isInClass(evidence) === false)
    return withReason('The target is outside the class, so nothing is promised.');
  const broken = background.assumes
    ?.map((premise) => premise(look))
    .find((found) => found && found.status !== 'holds');
  if (broken)
    return withReason(
      `The theorem assumes “${plain(broken.title)}”, and that stands at “${STATUS_WORDS[broken.status]}”.`,
    );
  const wait = result.status === 'refuted' ? undefined : background.waits?.(look);
  return wait ? withReason(wait.text, { status: 'unknown', until: wait.until ?? 2 * look.stage }) : result;
}

const gathered = new WeakMap<Look, Evidence[]>();

/** Criteria that watch one learner with one background share it. Charts that show what they are decided on can ask for it too. */
export function evidenceOf(
  look: Look,
  outputs: Conjectures,
  standard: Standard,
  background: Background = {},
): Evidence {
  const known = gathered.get(look) ?? [];
  const same = known.find(
    (each) => each.outputs === outputs && each.standard === standard && each.background === background,
  );
  if (same) return same;
  const { judge, observer } = look;
  const length = outputs.outputs.lengthAt(look.step);
  const late = Math.floor(length / 2);
  const since = `since stage ${grouped(length === 0 ? 0 : outputs.stageAt(late))}`;
  const truth = judge.truth(observer, standard);
  const evidence = {
    look,
    outputs,
    standard,
    background,
    length,
    late,
    since,
    truth,
    file: judge.file(observer, truth, background.standIn ?? outputs),
    budget: judge.budget(look),
  };
  gathered.set(look, [...known, evidence]);
  return evidence;
}

/** Watches one learner's outputs for one criterion. */
export function monitor(
  criterion: Criterion,
  outputs: Conjectures,
  standard: Standard,
  background: Background = {},
): Monitor {
  const name = background.title ?? criterion.name;
  const title = background.of ? `${background.of}: ${name}` : name;
  const verdicts = new WeakMap<Look, Finding | undefined>();

  function verdictAt(look: Look): Finding | undefined {
    const evidence = evidenceOf(look, outputs, standard, background);
    if (evidence.length === 0) return undefined;
    const early = evidence.length < FEWEST_OUTPUTS;
    const result = early && !criterion.isRefutable ? undefined : criterion.rule(evidence);
    if (!result || (early && result.witness === undefined))
      return { title, ...cannotTell('Too few outputs to tell.') };
    const text = evidence.truth.isLabelled
      ? result.text.replace(UNKNOWN_TARGET, UNKNOWN_TO_INFORMANT)
      : result.text;
    return { title, ...excused(criterion, evidence, { ...result, text }) };
  }

  return (look) => {
    if (!verdicts.has(look)) verdicts.set(look, verdictAt(look));
    return verdicts.get(look);
  };
}
