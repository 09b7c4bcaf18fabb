import { useLayoutEffect, useRef } from 'react';
import type { ConsoleView, Printed } from '../../core/channels/console';
import { grouped, plural } from '../../core/notation';
import '../styles/console.css';
import { useRun } from './run-context';

function Line({ line }: { line: Printed }) {
  if ('dropped' in line)
    return (
      <p className="omitted">
        Too much was printed to keep: {plural(line.dropped, 'line')} from here to stage {grouped(line.until)}{' '}
        dropped.
      </p>
    );
  return (
    <p>
      <samp>{line.text}</samp>
      {line.cut && <span className="omitted"> … {plural(line.cut, 'more character')} dropped</span>}
    </p>
  );
}

function Output({ label, view: { lines, earlier, silent } }: { label: string; view: ConsoleView }) {
  const box = useRef<HTMLDivElement>(null);
  const stages = [...new Set(lines.map(({ stage }) => stage))];
  // Frames also come while the run goes on, and those must leave a reader's scrolling alone.
  const ending = JSON.stringify([earlier, lines.length, lines.at(-1)]);
  useLayoutEffect(() => void (box.current!.scrollTop = box.current!.scrollHeight), [ending]);
  return (
    <section className={silent ? 'console silent' : 'console'} aria-label={label}>
      <h2>{label}</h2>
      <div ref={box} tabIndex={silent ? undefined : 0}>
        {lines.length === 0 && (
          <p className="omitted">
            {silent
              ? 'What you print() appears here, stage by stage.'
              : 'Nothing is printed up to this step.'}
          </p>
        )}
        {earlier > 0 && (
          <p className="omitted">
            After {plural(earlier, 'earlier line')}: go back, or export the run as JSON.
          </p>
        )}
        {stages.map((stage) => (
          <div key={stage} className="printed" aria-current={stage === stages.at(-1) ? 'step' : undefined}>
            <b title="Stage">{grouped(stage)}</b>
            <div>{lines.map((line, i) => line.stage === stage && <Line key={i} line={line} />)}</div>
          </div>
        ))}
      </div>
    </section>
  );
}

/** What has been printed up to the step on screen. Unless it is `standing`, it waits for a run that prints. */
export function Console({ standing = false }: { standing?: boolean }) {
  const first = useRun(({ frame }) => frame?.console);
  const second = useRun(({ frame }) => frame?.secondConsole);
  return (
    <>
      {first && (standing || !first.silent) && (
        <Output label={second ? 'Console A' : 'Console'} view={first} />
      )}
      {second && !second.silent && <Output label="Console B" view={second} />}
    </>
  );
}
