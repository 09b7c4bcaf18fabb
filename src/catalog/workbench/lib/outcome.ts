// One run of the user's learner, followed for as long as its target and its own habits call for.
import { learnerOf, type Session } from '../../../kit/exercises';
import type { Work } from '../../../kit/mathematics';
import { monitor, type Finding } from '../../../kit/verdicts';
import type { Aim } from './aims';
import type { Attempt } from './attempts';
import { trialOf, type BenchValues } from './class-parameter';
import type { Reading } from './target-class';

const SHORTEST = 48;
export const LONGEST = 16_000;
/** A run is not lengthened once the learner has taken this many steps in it. */
const MOST_STEPS = 20_000_000;
/** A learner is given this many times the stages that it can be expected to need. */
export const GRACE = 8;
const PATIENT = 768;

/** Another run, worked on in slices so that this one can be stopped. */
export function* runTo(session: Session, stages: number): Work<Session> {
  for (session.goal = stages; session.state === 'running'; yield) session.work(5000, 20);
  return session;
}

export interface RunOutcome {
  /** `broken` is certain. `missed`: it has not learnt, given every grace. `open`: it may only be slow. */
  is: 'passed' | 'broken' | 'missed' | 'open';
  /** Rich text of the learner's run. */
  text: string;
  /** The stage of which that is said. */
  stage: number;
  /** It passed, but only long after the data and its constants had told it all. */
  lagged?: boolean;
}

/** Outside the class only what speaks of every text binds. */
function judgeOf(session: Session, reading: Reading, { asked }: Aim, inClass: boolean) {
  const { source } = trialOf(reading, session.values as unknown as BenchValues);
  const monitors = asked
    .filter(({ bindsEverywhere }) => inClass || bindsEverywhere)
    .map((criterion) => monitor(criterion, learnerOf(session), source, { inClass }));
  return (step?: number): Finding | undefined => {
    const findings = monitors.flatMap((watch) => watch(session.look(step)) ?? []);
    const [worst] = ['refuted', 'unsettled', 'unknown', 'holds'].flatMap((status) =>
      findings.filter((finding) => finding.status === status),
    );
    return worst;
  };
}

/** The learner may wait for its largest `constant` on purpose. With `thorough`, a run that has passed goes on, in case it slips later. */
export function* outcomeOfRun(
  session: Session,
  reading: Reading,
  aim: Aim,
  { inClass, shown, rank = 0 }: Attempt,
  constant: number,
  thorough: boolean,
): Work<RunOutcome> {
  const { run } = session;
  const needed = shown + constant + 4;
  const first = Math.max(SHORTEST, 4 * shown);
  const wanted = Math.max(GRACE * needed, PATIENT) + 2 * rank;
  let judge;
  for (let stages = first; ; stages = Math.min(2 * stages, wanted, LONGEST)) {
    yield* runTo(session, Math.min(stages, LONGEST));
    if (session.state !== 'paused')
      return { is: session.state === 'failed' ? 'broken' : 'open', text: session.message, stage: run.stage };
    judge ??= judgeOf(session, reading, aim, inClass);
    const { title, status, witness, text: why } = judge()!;
    const text =
      title === aim.name
        ? why
        : `The aim includes ${title.startsWith('at most') ? title : `${title} learning`}. ${why}`;
    const stage = run.stage - 1;
    if (status === 'refuted')
      return {
        is: 'broken',
        text,
        stage: judge(witness)?.status === 'refuted' ? run.stageOf(witness!) : stage,
      };
    const exhausted = stages >= Math.min(wanted, LONGEST) || run.construction.process!.clock > MOST_STEPS;
    if (status === 'holds' && (exhausted || !thorough || stages >= wanted / 2)) {
      const early = run.stepAt({ stage: 3 * needed + 2 * rank + 16 });
      return { is: 'passed', text, stage, lagged: judge(early)?.status !== 'holds' };
    }
    if (!exhausted) continue;
    const isFair = status === 'unsettled' && stages >= wanted;
    return { is: isFair ? 'missed' : 'open', text, stage };
  }
}
