import type { Entry } from '../run/entry';
import { STATUS_WORDS } from '../run/findings';
import { learnersOf } from '../run/report';
import { Session } from '../run/session';
import type { State } from '../run/session';
import type { Trial } from './grid';

/** What a sweep keeps of a run. */
export interface Outcome {
  /** Null if no learner takes part. */
  mindChanges: number | null;
  /** The stage of the last mind change within the stages run, or else 0. */
  lastChange: number | null;
  stages: number;
  state: State;
  message: string;
  /** The status of each finding at the last step, by its title. */
  verdicts: Record<string, string>;
}

export function outcomeOf(entry: Entry, trial: Trial): Outcome {
  const session = new Session(entry, trial).extend(trial).finish();
  const { run, state, note } = session;
  const findings = run.findings(session.look(), 'all');
  return {
    ...(learnersOf(session)[0]?.mindChanges() ?? { mindChanges: null, lastChange: null }),
    stages: run.stage,
    state,
    message: note,
    verdicts: Object.fromEntries(findings.map(({ title, status }) => [title, STATUS_WORDS[status]])),
  };
}
