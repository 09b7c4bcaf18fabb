import { Download, Link, Play, Redo2, Square, Undo2 } from 'lucide-react';
import { useEffect, useEffectEvent, useMemo } from 'react';
import type { KeyboardEvent } from 'react';
import { grouped, plural } from '../../core/notation';
import { sizeOf } from '../../core/sweep/grid';
import { csvOfRows } from '../../core/sweep/rows';
import { navigate, siteAddress } from '../../state/navigation';
import { fragmentOf } from '../../state/permalink';
import type { SweepSetup } from '../../state/sweep-format';
import { runSweep, stopSweep, useSweep } from '../../state/sweep-store';
import { permalinkOf } from '../../state/sweeping';
import type { SweptRow } from '../../state/sweeping';
import { Button } from '../common/Button';
import { Dead } from '../common/Dead';
import { copy, download } from '../common/files';
import { PageFrame } from '../common/PageFrame';
import '../styles/setup.css';
import '../styles/sweep.css';
import { useEdits, useReading } from './setup';
import { SweepFields } from './SweepFields';
import { SweepResults } from './SweepResults';

function saveCsv(rows: SweptRow[]): void {
  const linked = rows.map((row) => ({ ...row, permalink: siteAddress() + permalinkOf(row) }));
  download('sweep.csv', new Blob(['\uFEFF', [...csvOfRows(linked)].join('')], { type: 'text/csv' }));
}

/** With `run`, the address asks for the results too. */
export default function SweepPage({ setup, run }: { setup: SweepSetup; run?: boolean }) {
  const reading = useReading(setup);
  const { edit, undo, redo } = useEdits(setup, (next) => navigate({ page: 'sweep', setup: next }, true));
  const { address: swept, sweep, rows, stopper } = useSweep();
  const address = useMemo(() => fragmentOf({ page: 'sweep', setup, run: true }), [setup]);
  const plan = reading?.setup === setup ? reading.plan : undefined;
  const isCurrent = swept === address;

  const start = useEffectEvent(() => plan && run && !isCurrent && void runSweep(address, plan));
  useEffect(() => void start(), [plan, run]);
  useEffect(() => stopSweep, []);

  if (!reading) return <p className="loading">Loading…</p>;
  const { sheet, problem } = reading;
  if (!sheet) return <Dead message={problem!} />;

  const { entry, preset, values } = setup;
  const isShown = sweep?.plan.combinations[0].trial.entry === entry;
  const isUnfinished = isCurrent && rows.length < sweep!.size;
  function go(): void {
    navigate({ page: 'sweep', setup, run: true }, true);
    if (plan) void runSweep(address, plan);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    if (key !== 'z' && key !== 'y') return;
    event.preventDefault();
    (key === 'y' || event.shiftKey ? redo : undo)?.();
  }
  return (
    <PageFrame title="Sweep">
      <p className="about">
        Runs <a href={fragmentOf({ page: 'entry', place: { entry, preset, values } })}>{sheet.title}</a> once
        for each seed, target and learner. The rest of the set-up is as it was there.
      </p>
      <div className="sweep">
        <section aria-label="Set-up" onKeyDown={onKeyDown}>
          <SweepFields sheet={sheet} setup={setup} edit={edit} />
          <div className="row">
            <Button label="Undo" icon={Undo2} shortcut="Ctrl+Z" disabled={!undo} onClick={undo} />
            <Button label="Redo" icon={Redo2} shortcut="Ctrl+Y" disabled={!redo} onClick={redo} />
          </div>
        </section>
        <section aria-label="Results">
          <div className="row controls">
            <Button
              className="primary"
              label={stopper ? 'Stop' : isUnfinished ? 'Go on' : 'Run'}
              icon={stopper ? Square : Play}
              disabled={!stopper && problem !== undefined && reading.setup === setup}
              onClick={stopper ? stopSweep : go}
            />
            {stopper && <progress aria-label="Runs finished" value={rows.length} max={sweep!.size} />}
            <span role="status" aria-busy={stopper !== undefined}>
              {stopper || isCurrent
                ? `${!stopper && isUnfinished ? 'Stopped after ' : ''}${grouped(rows.length)} of ${plural(sweep!.size, 'run')}`
                : reading.plan && `${plural(sizeOf(reading.plan), 'run')} to do`}
            </span>
            <Button
              label="CSV"
              icon={Download}
              disabled={!isShown || rows.length === 0}
              onClick={() => saveCsv(rows)}
            />
            <Button
              label="Copy link"
              icon={Link}
              onClick={() => copy(siteAddress() + address, 'The link to this sweep')}
            />
          </div>
          {problem && (
            <p className="problem" role="alert">
              {problem}
            </p>
          )}
          {reading.plan?.notes.map((note) => (
            <p key={note} className="note warning">
              {note}
            </p>
          ))}
          {isShown && rows.length > 0 && (
            <>
              {!isCurrent && (
                <p className="note warning">
                  These results are of <a href={swept}>an earlier set-up</a>.
                </p>
              )}
              <SweepResults rows={rows} address={swept!} />
            </>
          )}
        </section>
      </div>
    </PageFrame>
  );
}
