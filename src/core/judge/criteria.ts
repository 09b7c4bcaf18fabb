// What a finite run shows about each criterion. docs/model.md states the rules.
import type { Conjectures } from '../channels/conjectures';
import { grouped, superscript } from '../notation';
import { STATUS_WORDS } from '../run/findings';
import type { Finding, Monitor, Result } from '../run/findings';
import type { Look } from '../trace/look';
import { plain } from '../trace/rich-text';
import { bcK, bcStar } from './anomalies';
import { approx, finApprox, weakApprox } from './approximation';
import { UNKNOWN_TARGET } from './assessment';
import { conservative } from './conservativeness';
import { classConsistent, consistent, essentiallyConsistent } from './consistency';
import { behaviourallyCorrect, confident, explanatory, partial, vacillatory } from './convergence';
import { cannotTell, isInClass } from './evidence';
import type { Claim, Evidence } from './evidence';
import type { Standard } from './truth';

const FEWEST_OUTPUTS = 6;

type Rule = (evidence: Evidence) => Result;

const withTarget =
  (rule: Rule): Rule =>
  (evidence) =>
    evidence.truth.target ? rule(evidence) : cannotTell(UNKNOWN_TARGET);

const RULES = {
  Ex: explanatory,
  BC: behaviourallyCorrect,
  Vac: vacillatory,
  partial,
  confident,
  conservative,
  consistent,
  'class consistent': classConsistent,
  'essentially consistent': essentiallyConsistent,
  'BC*': withTarget(bcStar),
  'BC^k': withTarget(bcK),
  FinApprox: withTarget(finApprox),
  WeakApprox: withTarget(weakApprox),
  Approx: withTarget(approx),
} satisfies Record<string, Rule>;

export type Criterion = keyof typeof RULES;
export const CRITERIA = Object.keys(RULES) as Criterion[];
export const APPROXIMATIONS: Criterion[] = ['BC*', 'BC^k', 'FinApprox', 'WeakApprox', 'Approx'];

/** These speak of every text, in the class or not. */
export const bindsEverywhere = (criterion: Criterion): boolean =>
  criterion === 'confident' || criterion === 'consistent';

const REFUTABLE: Criterion[] = ['conservative', 'consistent', 'class consistent'];

/** Why a verdict that is not the one hoped for is nothing against the theorem. */
function excused(criterion: Criterion, evidence: Evidence, result: Result): Result {
  const { claim, look } = evidence;
  if (result.status === 'holds') return result;
  const withReason = (because: string, change?: Partial<Result>): Result => ({
    ...result,
    ...change,
    because,
    text: `${result.text} ${because}`,
  });
  if (!bindsEverywhere(criterion) && isInClass(evidence) === false)
    return withReason('The target is outside the class, so nothing is promised.');
  const broken = claim.assumes
    ?.map((premise) => premise(look))
    .find((found) => found && found.status !== 'holds');
  if (broken)
    return withReason(
      `The theorem assumes “${plain(broken.title)}”, and that stands at “${STATUS_WORDS[broken.status]}”.`,
    );
  const wait = result.status === 'refuted' ? undefined : claim.waits?.(look);
  return wait ? withReason(wait.text, { status: 'unknown', until: wait.until ?? 2 * look.stage }) : result;
}

/** Charts that show what a criterion is decided on can ask for it too. */
export function evidenceOf(
  look: Look,
  outputs: Conjectures,
  standard: Standard,
  claim: Claim = {},
): Evidence {
  const { judge, observer } = look;
  const length = outputs.outputs.lengthAt(look.step);
  const late = Math.floor(length / 2);
  const since = `since stage ${grouped(length === 0 ? 0 : outputs.stageAt(late))}`;
  return {
    look,
    outputs,
    standard,
    claim,
    length,
    late,
    since,
    truth: judge.truth(observer, standard),
    budget: judge.budget(look),
  };
}

/** Watches one learner's outputs for one criterion. */
export function monitor(
  criterion: Criterion,
  outputs: Conjectures,
  standard: Standard,
  claim: Claim = {},
): Monitor {
  const name = claim.title ?? (criterion === 'BC^k' ? `BC${superscript(claim.k ?? 1)}` : criterion);
  const title = claim.of ? `${claim.of}: ${name}` : name;
  const verdicts = new WeakMap<Look, Finding | undefined>();

  function verdictAt(look: Look): Finding | undefined {
    const evidence = evidenceOf(look, outputs, standard, claim);
    if (evidence.length === 0) return undefined;
    const early = evidence.length < FEWEST_OUTPUTS;
    const result = early && !REFUTABLE.includes(criterion) ? undefined : RULES[criterion](evidence);
    if (!result || (early && result.witness === undefined))
      return { title, ...cannotTell('Too few outputs to tell.') };
    return { title, ...excused(criterion, evidence, result) };
  }

  return (look) => {
    if (!verdicts.has(look)) verdicts.set(look, verdictAt(look));
    return verdicts.get(look);
  };
}
