import { useEffect, useLayoutEffect, useRef } from 'react';
import { grouped } from '../../core/notation';
import { MOST_SCRUTINY, MOST_STAGES } from '../../core/run/limits';
import { STATUS_WORDS } from '../../core/run/findings';
import type { Status } from '../../core/run/findings';
import { fragmentOf } from '../../state/permalink';
import { isOutdated } from '../../state/run-state';
import { Rich } from '../common/Rich';
import { useRun, useRunStore } from './run-context';

const TONES: Partial<Record<Status, string>> = {
  predicted: 'accent',
  holds: 'good',
  exact: 'good',
  refuted: 'bad',
  unsettled: 'warn',
  searching: 'warn',
};

export function Findings() {
  const run = useRunStore();
  const prediction = useRun((state) => state.prediction);
  const frame = useRun((state) => state.frame);
  const scrutiny = useRun((state) => state.place?.scrutiny ?? 1);
  // Verdicts on the last set-up that could be read would be taken for verdicts on this one.
  const outdated = useRun((state) => state.problems.length > 0 || (state.waiting && isOutdated(state)));
  const list = useRef<HTMLUListElement>(null);
  // It grows but does not shrink within a scenario, so that the charts above it keep still.
  useLayoutEffect(() => void list.current!.style.removeProperty('--reached'), [prediction]);
  useEffect(() => list.current!.style.setProperty('--reached', `${list.current!.offsetHeight}px`), [frame]);
  return (
    <ul
      ref={list}
      className="findings"
      aria-label="What the theorem predicts, and what the run shows"
      tabIndex={0}
      style={outdated ? { visibility: 'hidden' } : undefined}
    >
      <li className={frame?.veiled ? 'spoiler' : undefined}>
        <span className="tag accent">{STATUS_WORDS.predicted}</span>
        <span>
          <Rich text={prediction} />
        </span>
      </li>
      {frame?.findings.map(({ title, status, text, witness, link, harder, until }) => (
        <li key={title}>
          <span className={`tag ${TONES[status] ?? ''}`}>{STATUS_WORDS[status]}</span>
          <span>
            <b>{title}:</b> <Rich text={text} mentions={frame.mentions} />{' '}
            {link && <a href={fragmentOf({ page: 'entry', place: link })}>Open that run</a>}
            {witness && (
              <button type="button" className="link" onClick={() => run.seek(witness)}>
                Go to stage {witness.stage}
              </button>
            )}{' '}
            {harder && scrutiny < MOST_SCRUTINY && (
              <button type="button" className="link" onClick={() => run.lookHarder()}>
                Look harder
              </button>
            )}{' '}
            {until !== undefined && until < MOST_STAGES && (
              <button type="button" className="link" onClick={() => run.seek({ stage: until })}>
                Run to stage {grouped(until)}
              </button>
            )}
          </span>
        </li>
      ))}
    </ul>
  );
}
