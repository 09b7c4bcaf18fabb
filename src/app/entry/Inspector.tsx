import { ChevronLeft, ChevronRight, X } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { indexName } from '../../core/notation';
import { PROVISIONAL, titleOf } from '../../core/machine/provisional';
import { grouped, plural } from '../../core/notation';
import type { Inspection } from '../../core/run/inspect';
import { INSPECTED_STEPS } from '../../state/formats';
import { Button } from '../common/Button';
import { useBorrowedFocus } from '../common/focus';
import { IndexChip } from '../common/Rich';
import { useRun, useRunStore } from './run-context';

function Details({ found }: { found: Inspection }) {
  return (
    <>
      {found.provisional && (
        <p>
          <span className="tag">provisional</span> The run has given this program no index.
        </p>
      )}
      {found.about && <p>{found.about}</p>}
      {found.source && <pre tabIndex={0}>{found.source}</pre>}
      {found.parts.length > 0 && (
        <p>
          Built from{' '}
          {found.parts.map(({ index, name }) => (
            <IndexChip key={index} index={index} mention={{ name, tone: 'accent' }} />
          ))}
        </p>
      )}
      {found.exact && (
        <p>
          <span className="tag good">exact</span> {found.exact}
        </p>
      )}
      {found.reading === 'function' && (
        <>
          <h3>Its values (? has not answered)</h3>
          <ol className="values">
            {found.values.map(({ place, value }, x) => (
              <li key={x}>
                <small>{place}</small> {value ?? '?'}
              </li>
            ))}
          </ol>
        </>
      )}
      <h3>Enumerated so far: {plural(found.size, 'number')}</h3>
      <p className="listed">{found.listed.join(', ') + (found.size > found.listed.length ? ', …' : '')}</p>
    </>
  );
}

function Panel({ index }: { index: number }) {
  const run = useRunStore();
  const steps = useRun((state) => state.place?.steps) ?? 1000;
  const ran = useRun((state) => state.ran);
  const stages = useRun(({ frame }) => (frame?.progress.state === 'running' ? -1 : frame?.progress.stages));
  const [answer, setAnswer] = useState<{ to: unknown[]; found?: Inspection }>();
  const question = useMemo(() => [ran, index, steps], [ran, index, steps]);
  useEffect(() => {
    if (stages === undefined) return undefined;
    let wanted = true;
    void run
      .ask((lab) => lab.inspect(index, steps))
      .then((found) => wanted && setAnswer({ to: question, found }));
    return () => void (wanted = false);
  }, [run, index, steps, question, stages]);
  // An answer about another run, index or budget is never shown.
  const [isAnswered, found] = answer?.to === question ? [true, answer.found] : [false];
  const provisional = index >= PROVISIONAL;
  const panel = useBorrowedFocus();
  return (
    <aside className="inspector" aria-label="Inspector" tabIndex={0} ref={panel}>
      <header>
        <h2>{found ? titleOf(index, found.name) : provisional ? '' : indexName(index)}</h2>
        <Button
          label="Previous index"
          icon={ChevronLeft}
          terse
          disabled={index === 0 || provisional}
          onClick={() => run.amend({ inspect: index - 1 })}
        />
        <Button
          label="Next index"
          icon={ChevronRight}
          terse
          disabled={provisional}
          onClick={() => run.amend({ inspect: index + 1 })}
        />
        <Button
          label="Close the inspector"
          icon={X}
          terse
          shortcut="Esc"
          onClick={() => run.amend({ inspect: undefined })}
        />
      </header>
      <label>
        Run for{' '}
        <select value={steps} onChange={(event) => run.amend({ steps: Number(event.target.value) })}>
          {INSPECTED_STEPS.map((budget) => (
            <option key={budget} value={budget}>
              {grouped(budget)} steps
            </option>
          ))}
        </select>
      </label>
      {found ? (
        <Details found={found} />
      ) : (
        <p role="status">
          {isAnswered ? (
            'Stopped. Fewer steps are quicker.'
          ) : (
            <>
              Running it… <Button label="Stop inspecting" onClick={() => run.stop()} />
            </>
          )}
        </p>
      )}
    </aside>
  );
}

/** An index's program, and what it has enumerated. */
export function Inspector() {
  const index = useRun((state) => state.place?.inspect);
  const veiled = useRun((state) => state.frame?.veiled);
  if (index === undefined) return null;
  // It knows the whole run, and so the hidden step too.
  return veiled ? (
    <p className="inspector" role="status">
      The inspector would give the hidden step away. It opens when you step on.
    </p>
  ) : (
    <Panel index={index} />
  );
}
