import { Download, FolderOpen, Printer } from 'lucide-react';
import { useState } from 'react';
import { setControls } from '../../state/controls';
import { fileText } from '../../state/formats';
import { currentRoute, linkTo } from '../../state/navigation';
import { Button } from '../common/Button';
import { Dialog } from '../common/Dialog';
import { download, openStored } from '../common/files';
import { useRun, useRunStore } from '../entry/run-context';
import { saveOfflineCopy } from '../offline/copy';
import { ChartFiles } from './ChartFiles';

/** A long trace keeps the worker busy for a while. */
const EXPORT_PATIENCE = 600_000;

export default function ExportDialog() {
  const run = useRunStore();
  const frame = useRun((state) => state.frame);
  const [writing, setWriting] = useState(false);
  const { place, ran } = run.state;
  if (!place || !ran || !frame) return null;
  // The charts are of the last set-up that could be read, and so are their links.
  const permalink = (chart?: number) =>
    linkTo({
      page: 'entry',
      place: {
        ...place,
        ...ran,
        exercise: undefined,
        answer: undefined,
        inspect: undefined,
        at: frame.position,
        claim: undefined,
        chart,
      },
    });
  const saveTrace = async (format: 'csv' | 'json') => {
    setWriting(true);
    await run.link
      .call((lab) => lab.export(format, permalink()), EXPORT_PATIENCE)
      .then(
        (blob) => download(`${place.entry}-trace.${format}`, blob),
        () =>
          setControls({
            notice: 'This trace is too long for the browser to write. The limitlab command can.',
          }),
      );
    setWriting(false);
  };
  const print = () => {
    setControls({ dialog: undefined });
    setTimeout(() => window.print());
  };
  return (
    <Dialog title="Export">
      {frame.charts.map((chart, i) => (
        <div className="row" key={i} role="group" aria-label={chart.title}>
          <span>{chart.title}</span>
          <ChartFiles name={`${place.entry}-chart-${i + 1}`} {...chart} permalink={() => permalink(i)} />
        </div>
      ))}
      <div className="row" role="group" aria-label="The whole trace">
        <span>{writing ? 'Writing the trace…' : 'The whole trace'}</span>
        <Button label="CSV" disabled={writing} onClick={() => saveTrace('csv')} />
        <Button label="JSON" disabled={writing} onClick={() => saveTrace('json')} />
      </div>
      <div className="row">
        <Button
          label="Save scenario"
          icon={Download}
          onClick={() => download(`${place.entry}.json`, fileText({ place }), 'application/json')}
        />
        <Button label="Open a file" icon={FolderOpen} onClick={openStored} />
        <Button label="Save offline copy" icon={Download} onClick={() => saveOfflineCopy(currentRoute())} />
        <Button label="Print a handout" icon={Printer} onClick={print} />
      </div>
    </Dialog>
  );
}
