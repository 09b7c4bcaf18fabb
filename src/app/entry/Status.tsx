import { grouped } from '../../core/notation';
import { setControls, useControls } from '../../state/controls';
import { isOutdated } from '../../state/run-state';
import { Button } from '../common/Button';
import { Rich } from '../common/Rich';
import { Guess } from './Guess';
import { Prompt } from './Prompt';
import { useRun, useRunStore } from './run-context';

const HEADINGS = { searching: 'still searching', ended: 'ended', limit: 'stopped', failed: 'failed' };

/** Why the picture is not of what was asked, or why the run does not go on. The parameters `atHand` have their editors on screen. */
export function Status({ atHand = [] }: { atHand?: readonly string[] }) {
  const run = useRunStore();
  const frame = useRun((state) => state.frame);
  const problem = useRun((state) => state.problems[0]);
  const setupOpen = useControls((controls) => controls.setupOpen);
  const exercising = useRun((state) => state.place?.exercise !== undefined);
  const [waiting, outdated] = [useRun((state) => state.waiting), useRun(isOutdated)];
  const presenting = useControls((controls) => controls.presenting);
  const isMarked = setupOpen || (!problem?.second && atHand.some((key) => key === problem?.key));
  if (problem)
    return (
      <p className="status" role={isMarked ? undefined : 'alert'}>
        <span className="tag bad">not run</span> {isMarked ? 'The set-up cannot be read.' : problem.full}{' '}
        {frame && 'The charts show the last set-up that could.'}
        <Button label="Undo" onClick={() => run.undo()} disabled={run.state.past.length === 0} />
        {!isMarked && <Button label="Mend it" onClick={() => setControls({ setupOpen: true })} />}
      </p>
    );
  if (waiting)
    return (
      <p className="status" role="status">
        <span className="tag warn">working</span>{' '}
        {outdated
          ? 'Your new set-up is starting. The charts still show the one before.'
          : 'This is taking a while.'}
        <Button label="Stop" onClick={() => run.stop()} />
      </p>
    );
  if (!frame) return null;
  const { state, message, stages } = frame.progress;
  const atEnd = frame.position.stage >= stages - 1;
  // The proof's lines are not on a projector, and how the run ends would give a hidden step away.
  if (frame.quiz && (exercising || (presenting && frame.quiz.ofLines))) return null;
  if (frame.quiz) return <Guess key={frame.step} quiz={frame.quiz} mentions={frame.mentions} />;
  if (frame.question && atEnd) return <Prompt question={frame.question} mentions={frame.mentions} />;
  if (state === 'running' || state === 'paused' || (state === 'ended' && !atEnd && !frame.question))
    return null;
  return (
    <p className="status" role="alert">
      <span className={`tag ${state === 'failed' ? 'bad' : 'warn'}`}>{HEADINGS[state]}</span>{' '}
      {!atEnd && `After stage ${grouped(stages - 1)}: `}
      <Rich text={message} mentions={frame.mentions} />
      {frame.question && (
        <Button label="Go to the question" onClick={() => run.seek({ stage: stages - 1 })} />
      )}
      {state === 'searching' && <Button label="Give it more" onClick={() => run.giveMore()} />}
    </p>
  );
}
