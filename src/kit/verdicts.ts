// The criteria, and what an entry tells the judge or asks of it.
export { assess, UNKNOWN_TARGET, verdictOn } from '../core/judge/assessment';
export type { Assessment } from '../core/judge/assessment';
export { FIRST_STEPS } from '../core/judge/budget';
export type { Budget } from '../core/judge/budget';
export { cellAt, targetAt } from '../core/judge/cells';
export { evidenceOf, monitor } from '../core/judge/criteria';
export type { Criterion } from '../core/judge/criteria';
export { differences, readAs } from '../core/judge/differences';
export { AHEAD } from '../core/judge/dossier';
export { cannotTell, dossierAt, judgedAt } from '../core/judge/evidence';
export type { Background, Covering, Evidence, Wait, Witness } from '../core/judge/evidence';
export { Hypothesis } from '../core/judge/hypothesis';
export { Progress, tooEarly } from '../core/judge/progress';
export type { Cases, Standing } from '../core/judge/progress';
export type { Standard } from '../core/judge/truth';
export { holds, STATUS_WORDS, unsettled } from '../core/run/findings';
export type { Finding, Monitor, Result, Status } from '../core/run/findings';
export { CHART_STEPS, Observer } from '../core/trace/observer';
export type { Answer, Limit } from '../core/trace/observer';
export { exactTarget } from '../core/texts/text';
export type { TextSource } from '../core/texts/text';
export {
  ANGLUIN_CONSERVATIVE,
  APPROX,
  atMostChanges,
  BC,
  BC_STAR,
  bcWithin,
  CLASS_CONSISTENT,
  CONFIDENT,
  CONSERVATIVE,
  CONSISTENT,
  DECISIVE,
  ESSENTIALLY_CONSISTENT,
  EX,
  EX_STAR,
  exWithChanges,
  exWithErrors,
  FIN,
  FIN_APPROX,
  MONOTONIC,
  NON_U_SHAPED,
  PARTIAL,
  SET_DRIVEN,
  STRONG_MONOTONIC,
  VAC,
  WEAK_APPROX,
  WEAK_MONOTONIC,
} from './criteria/criteria';
export { errorsAt, errorsBeyond, reachAt, readAt } from './criteria/errors';
export { lapsesOf } from './criteria/lapses';
export { representatives } from './criteria/survey';
export { caseFinding } from './judging/case-finding';
export { foreseen, unlessStalled } from './judging/stalls';
export {
  afterEvent,
  afterOthers,
  exposure,
  isFresh,
  isRight,
  soleRecurring,
  untilShown,
  waitFor,
} from './judging/waits';
export { reportSilence, reportSilences } from './drivers/duel';
