// How often, and on what grounds, a learner may change its mind.
import { abstainsAt, cannotTell, outputAt, refutedAt } from '../../core/judge/evidence';
import type { Evidence } from '../../core/judge/evidence';
import { grouped, plural } from '../../core/notation';
import { holds } from '../../core/run/findings';
import type { Result } from '../../core/run/findings';
import { hyp } from '../../core/trace/rich-text';
import { audited, isSeenToMiss } from './audit';
import type { Change } from './audit';
import { fitOf } from './contrast';
import { assessed, explanatory } from './convergence';
import { readAt } from './errors';
import { guessAt, keptFor, refusedAt } from './guesses';

const replacing = (evidence: Evidence, row: number) =>
  `${outputAt(evidence, row)} replaces ${hyp(evidence.outputs.indexAt(row - 1))}`;

export function fewChanges(evidence: Evidence, most: number): Result {
  const { outputs, length } = evidence;
  const { mindChanges } = outputs.mindChanges(length);
  if (mindChanges > most) {
    const row = outputs.retractions.at(most);
    const count = most === 0 ? 'The first guess had to be final' : `That is mind change ${grouped(most + 1)}`;
    return refutedAt(evidence, row, `${replacing(evidence, row)}. ${count}.`);
  }
  return holds(`It has used ${grouped(mindChanges)} of ${plural(most, 'mind change')}.`);
}

/** A wrong guess with no change left is a witness too: the learner must keep it, or overspend. */
export function withinChanges(evidence: Evidence, most: number): Result {
  const { outputs, length } = evidence;
  const count = fewChanges(evidence, most);
  if (count.status === 'refuted') return count;
  const start = outputs.lastChange(length);
  if (outputs.mindChanges(length).mindChanges === most && !abstainsAt(evidence, start)) {
    const { is, sure, words } = assessed(evidence, start);
    if (is === 'wrong' && sure)
      return refutedAt(evidence, start, `${outputAt(evidence, start)} ${words}, and no mind change is left.`);
  }
  const result = explanatory(evidence);
  return most === 0
    ? result
    : {
        ...result,
        text: `${result.text} ${count.text}`,
      };
}

const NO_DATA = 'This run has no text for the target.';

const contentAt = (evidence: Evidence, row: number) => readAt(evidence, row) + refusedAt(evidence, row);

/** Along one text, equal contents are neighbours. “?” is an output like any other. */
export function setDriven(evidence: Evidence): Result {
  const { outputs, length, truth } = evidence;
  if (truth.unread) return cannotTell(NO_DATA);
  const { changes } = outputs;
  const cursor = keptFor(evidence, setDriven, () => ({ passed: 0 }));
  for (const end = changes.countUpTo(length - 1); cursor.passed < end; cursor.passed++) {
    const row = changes.at(cursor.passed);
    if (contentAt(evidence, row) === contentAt(evidence, row - 1))
      return refutedAt(evidence, row, `${replacing(evidence, row)}, though the content is the same.`);
  }
  return holds(
    'On this text the output has changed only when the content grew. Another text with the same content may still get another index.',
  );
}

function groundsFor(evidence: Evidence, [earlier, later]: Change) {
  const { is, at } = fitOf(evidence, earlier, later);
  const change = replacing(evidence, later);
  if (is === 'fits') return { breach: `${change}, which still fits all the data.` };
  return is === 'misses'
    ? {}
    : {
        doubt: `${change}, which has not answered on ${evidence.truth.place(at!)} and may yet fit all the data.`,
      };
}

const conservativeAudit = audited(() => ({
  predecessors: (evidence, row) => (abstainsAt(evidence, row - 1) ? [] : [row - 1]),
  glance(evidence, change, meter) {
    if (isSeenToMiss(evidence, change, meter)) return {};
    const isCheap = guessAt(evidence, change[0]).isKnown && meter.allows(evidence, change[1]);
    return isCheap ? groundsFor(evidence, change) : undefined;
  },
  study: groundsFor,
  kept: 'No guess has been dropped while it fitted the data',
}));

/** Angluin's sense: a guess is kept for as long as it fits the data. */
export const angluinConservative = (evidence: Evidence): Result =>
  evidence.truth.unread ? cannotTell(NO_DATA) : conservativeAudit(evidence);
