import { Download, FileUp, FolderOpen } from 'lucide-react';
import { memo, useEffect, useEffectEvent, useState } from 'react';
import { PASSING, type Homework } from '../../catalog/workbench/lib/homework';
import { grouped, shortened, slug } from '../../core/notation';
import { setControls } from '../../state/controls';
import { markPapers, marksAsCsv, rowOf, tally, UNSEEDED } from '../../state/marks';
import type { MarkedPaper, Paper } from '../../state/marks';
import { siteAddress } from '../../state/navigation';
import { webWorkers } from '../../state/web-workers';
import { Button } from '../common/Button';
import { download, pickFiles } from '../common/files';
import { Rich } from '../common/Rich';
import { markedBy, useWork } from './jobs';
import { chosenPapers, droppedPapers } from './papers';
import { Outcome, RunLink } from './Remarks';

/** A file may be dropped anywhere on the page, since the browser would otherwise leave it to show the file. */
function useDrop(take: (papers: Promise<Paper[]>) => void): void {
  const dropped = useEffectEvent(take);
  useEffect(() => {
    const stop = new AbortController();
    const handle = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.type === 'drop') dropped(droppedPapers(event.dataTransfer));
    };
    for (const type of ['dragover', 'drop'] as const)
      addEventListener(type, handle, { capture: true, signal: stop.signal });
    return () => stop.abort();
  }, []);
}

const Row = memo(function Row({ file, mark, busy }: { file: string; mark?: MarkedPaper; busy: boolean }) {
  return (
    <tr>
      <th scope="row">
        {mark?.name && <b>{shortened(mark.name, 200)}</b>}
        {file}
      </th>
      <td>{mark ? <Outcome {...mark} /> : <span className="tag">{busy ? 'waiting' : 'not marked'}</span>}</td>
      <td>
        {mark && (
          <>
            <Rich text={mark.text} inert /> <RunLink {...mark} />
          </>
        )}
      </td>
    </tr>
  );
});

export function Marking({ homework, isSound }: { homework: Homework; isSound: boolean }) {
  const { busy, start, stop } = useWork();
  const [table, setTable] = useState<{ by: string; papers: Paper[]; marks: (MarkedPaper | undefined)[] }>();
  const { papers = [], marks = [] } = table ?? {};
  const by = markedBy(homework);
  const isOutdated = table !== undefined && table.by !== by;
  const done = marks.filter((each) => each !== undefined);

  /** The marks that are `kept` are not made again. */
  function mark(all: Paper[], kept: typeof marks): void {
    const waiting = all.filter((_, i) => !kept[i]);
    const onProgress = (fresh: typeof marks) =>
      setTable({ by, papers: all, marks: all.map((_, i) => kept[i] ?? fresh.shift()) });
    void start((signal) => markPapers(webWorkers, homework, waiting, { signal, onProgress }));
  }

  async function take(coming: Promise<Paper[]>): Promise<void> {
    const more = await coming;
    if (more.length === 0) return;
    if (isSound) mark([...papers, ...more], isOutdated ? [] : marks);
    else
      setControls({
        notice: 'The homework has a mistake, or is still being read. Try again when it is ready.',
      });
  }
  useDrop(take);

  const choose = (webkitdirectory: boolean) => () =>
    take(pickFiles({ multiple: true, webkitdirectory }).then(chosenPapers));
  const save = () => {
    const rows = papers.map(({ file }, i) =>
      rowOf(marks[i] ?? { file, is: 'cannot tell', text: 'Not marked, since the marking was stopped.' }),
    );
    // Without the byte order mark, Excel misreads names.
    download(
      `${slug(homework.title.slice(0, 60))}-marks.csv`,
      `\uFEFF${marksAsCsv(rows, siteAddress())}`,
      'text/csv',
    );
  };
  return (
    <section aria-labelledby="mark" className="marking">
      <h2 id="mark">Mark it</h2>
      <p className="about">
        Drop files or folders on this page: Python, or what students handed in. They do not leave this
        computer. {homework.seed === undefined && UNSEEDED}
      </p>
      <div className="row">
        <Button
          label="Choose files"
          className="primary"
          icon={FileUp}
          disabled={!isSound}
          onClick={choose(false)}
        />
        <Button label="Choose a folder" icon={FolderOpen} disabled={!isSound} onClick={choose(true)} />
        {busy && <Button label="Stop marking" onClick={stop} />}
        {!busy && (isOutdated || done.length < papers.length) && (
          <Button
            label={isOutdated ? 'Mark again' : 'Mark the rest'}
            disabled={!isSound}
            onClick={() => mark(papers, isOutdated ? [] : marks)}
          />
        )}
        {table && <Button label="Save as CSV" icon={Download} disabled={busy} onClick={save} />}
        {table && <Button label="Clear the table" disabled={busy} onClick={() => setTable(undefined)} />}
      </div>
      <p role="status">
        {done.length < papers.length && `${grouped(done.length)} of ${grouped(papers.length)} are marked. `}
        {done.length > 0 ? tally(done.filter(({ is }) => is === 'passed').length, done.length) : PASSING}
        {isOutdated && <b> The homework has changed since these marks were made.</b>}
      </p>
      {table && (
        <table>
          <thead>
            <tr>
              <th scope="col">Submission</th>
              <th scope="col">Mark</th>
              <th scope="col">Reason</th>
            </tr>
          </thead>
          <tbody>
            {papers.map(({ file }, i) => (
              <Row key={i} file={file} mark={marks[i]} busy={busy} />
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
