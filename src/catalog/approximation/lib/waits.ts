// The learners of sets are right at a place once the text has dealt with it. This says where it has not.
import type { Look } from '../../../kit/charts';
import { countWhile, type Column, type PeriodicSet } from '../../../kit/mathematics';
import { lapsesOf, readAt, targetAt, type Evidence, type Wait } from '../../../kit/verdicts';
import { grouped } from '../../../kit/words';
import { evidenceOn, type OutputsOnText } from './errors';

/** What began at this stage counts as having lasted after so many times as long. */
export const LASTED = 3;

/** The last of these ascending numbers that lies in [from, to). */
export function lastIn(column: Column, from: number, to: number): number | undefined {
  const count = column.countUpTo(to - 1);
  return count > 0 && column.at(count - 1) >= from ? column.at(count - 1) : undefined;
}

/** When the text showed a member, or passed a number that is none. Undefined if that was by the given row. */
function owedAt(evidence: Evidence, x: number, row: number): Wait | undefined {
  const { look, standard, truth, outputs, length } = evidence;
  const isMember = (targetAt(look, standard, x) ?? null) !== null;
  const position = truth.data.positionOf(x) ?? Infinity;
  const isOwed = (read: number) => (isMember ? read <= position : truth.data.reach(read) <= x);
  const done = countWhile(length, (each) => isOwed(readAt(evidence, each)));
  if (done <= row) return undefined;
  const verb = isMember ? 'shown' : 'passed';
  const place = grouped(x);
  if (done === length) return { text: `The text has not yet ${verb} ${place}.` };
  const stage = outputs.stageAt(done);
  const text = `${place} was ${verb} only at stage ${grouped(stage)}.`;
  return { text, until: Math.max(LASTED * stage, 2 * look.stage) };
}

/** What the text had not done at the first error that has lasted. One that is moving off counts only with `always`. */
export function textOwes(look: Look, subject: OutputsOnText, always = false): Wait | undefined {
  const evidence = evidenceOn(look, subject);
  if (!evidence.truth.target) return undefined;
  const { course, lapse, sampled } = lapsesOf(evidence);
  if (lapse.is === 'none' || (sampled && course.is !== 'stuck')) return undefined;
  return course.is === 'rising' && !always ? undefined : owedAt(evidence, lapse.x, lapse.row);
}

/** No guess at a cofinite set is right before the text has passed its last hole. */
export function lastHole(look: Look, subject: OutputsOnText, { exceptions }: PeriodicSet): Wait | undefined {
  const evidence = evidenceOn(look, subject);
  return exceptions.length > 0 ? owedAt(evidence, exceptions.at(-1)!, evidence.length / LASTED) : undefined;
}
