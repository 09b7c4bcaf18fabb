import { useEffect, useState } from 'react';
import { GLOSSARY } from '../../catalog/glossary';
import type { Marking } from '../../core/run/exercise';
import { LabLink, LONGEST_WAIT } from '../../state/lab-link';
import { fragmentOf } from '../../state/permalink';
import { recordAttempt, recordPass } from '../../state/progress';
import type { Task } from '../../worker/protocol';
import { Button } from '../common/Button';
import { GlossaryContext, Rich } from '../common/Rich';
import { useRun, useRunStore } from '../entry/run-context';
import { FieldEditor } from '../setup/FieldEditor';
import '../styles/setup.css';
import '../styles/tour.css';

/** `id` has the instance's seed, and the task's own has not: any instance counts as the exercise. */
function Answering({ id, task }: { id: string; task: Task }) {
  const run = useRunStore();
  const key = 'key' in task.answer ? task.answer.key : undefined;
  const field = useRun((state) => state.sheet?.fields.find((each) => each.key === key));
  const problem = useRun((state) => state.problems.find((each) => each.key === key));
  const answer =
    useRun(({ place }) => (field ? (place?.values?.[field.key] ?? field.initial) : place?.answer)) ?? '';
  const [marked, setMarked] = useState<{ answer: string; marking?: Marking }>();
  const checking = marked !== undefined && !marked.marking;
  const marking = marked?.answer === answer ? marked.marking : undefined;
  // A worker of its own, which is simply ended to stop it.
  const [marker] = useState(() => new LabLink());
  useEffect(() => () => marker.drop(), [marker]);
  const change = (value: string) => {
    run.edit({ [field!.key]: value });
    recordAttempt(task.id, value);
  };
  const check = async () => {
    setMarked({ answer });
    const result = await marker.call((lab) => lab.mark(id, answer), LONGEST_WAIT).catch(() => undefined);
    marker.drop();
    setMarked(result && { answer, marking: result });
    if (result?.passed) recordPass(task.id, answer);
    if (result?.passed && run.state.frame?.veiled) run.move({ unit: 'line', direction: 1, times: 1 });
  };
  return (
    <>
      {field && (
        <FieldEditor
          field={{ ...field, options: field.options?.filter(({ name }) => name === answer), help: '' }}
          value={answer}
          problem={problem}
          onChange={change}
        />
      )}
      <div className="row">
        {'placeholder' in task.answer && (
          <input
            aria-label="Your prediction"
            placeholder={task.answer.placeholder}
            autoCapitalize="off"
            value={answer}
            onChange={(event) => run.amend({ answer: event.target.value })}
            onKeyDown={(event) => event.key === 'Enter' && check()}
          />
        )}
        {field && (
          <Button
            label="Start again"
            onClick={() => change(task.start.values?.[field.key] ?? field.initial)}
          />
        )}
        {checking ? (
          <Button label="Stop checking" onClick={() => marker.drop()} />
        ) : (
          <Button label="Check" className="primary" onClick={check} />
        )}
      </div>
      <p role="status">
        {marking && (
          <>
            <span className={`tag ${marking.passed ? 'good' : 'bad'}`}>
              {marking.passed ? 'passed' : 'not yet'}
            </span>{' '}
            <Rich text={marking.text} />{' '}
            {marking.spot && (
              <a
                href={fragmentOf({
                  page: 'entry',
                  place: {
                    ...marking.spot,
                    exercise: id,
                    answer: field ? undefined : answer,
                  },
                })}
              >
                See that run
              </a>
            )}
          </>
        )}
      </p>
    </>
  );
}

export default function ExercisePanel({ id }: { id: string }) {
  const run = useRunStore();
  const [task, setTask] = useState<Task | string>();
  useEffect(
    () =>
      void run.link.call((lab) => lab.exercise(id)).then(setTask, (error: Error) => setTask(error.message)),
    [run, id],
  );
  if (task === undefined) return null;
  if (typeof task === 'string')
    return (
      <p className="problem" role="alert">
        {task}
      </p>
    );
  return (
    <GlossaryContext value={GLOSSARY}>
      <section className="guide exercise" aria-label="Exercise" tabIndex={0}>
        <header>
          <b>{task.title}</b>
          <span />
          {task.next && (
            <a
              href={fragmentOf({
                page: 'entry',
                place: { ...task.next.start, exercise: task.next.id, ask: true },
              })}
            >
              Other numbers
            </a>
          )}
          <a href="#/exercises">All exercises</a>
        </header>
        <p>
          <Rich text={task.task} />
        </p>
        <Answering id={id} task={task} />
        <details>
          <summary>Hint</summary>
          <Rich text={task.hint} />
        </details>
        <details>
          <summary>Model answer</summary>
          <pre>{task.model.answer}</pre>
          <Rich text={task.model.why} />
        </details>
      </section>
    </GlossaryContext>
  );
}
