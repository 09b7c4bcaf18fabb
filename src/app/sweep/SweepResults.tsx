import { memo } from 'react';
import type { ReactNode } from 'react';
import { Picture } from '../../charts/Picture';
import { sceneOf } from '../../charts/scene';
import { grouped, slug } from '../../core/notation';
import { distributionsOf } from '../../core/sweep/distributions';
import type { Distribution } from '../../core/sweep/distributions';
import {
  byLearner,
  isComplete,
  isCounted,
  omissionOf,
  spreadOf,
  tallyOf,
  verdictTitles,
  worstOf,
} from '../../core/sweep/rows';
import type { Measure } from '../../core/sweep/rows';
import { siteAddress } from '../../state/navigation';
import { permalinkOf } from '../../state/sweeping';
import type { SweptRow } from '../../state/sweeping';
import { useRoom } from '../common/room';
import { ChartFiles } from '../share/ChartFiles';

function Chart({ chart: { title, caption, view }, address }: { chart: Distribution; address: string }) {
  const [ref, { width, height, font }] = useRoom();
  return (
    <figure>
      <figcaption className="row">
        <span>{title}</span>
        <ChartFiles
          name={`sweep-${slug(title)}`}
          title={title}
          view={view}
          permalink={() => siteAddress() + address}
        />
      </figcaption>
      <div className="distribution" ref={ref}>
        {width > 0 && (
          <Picture
            scene={sceneOf(view, width, height, font)}
            role="img"
            aria-label={`${title}. ${caption}`}
          />
        )}
      </div>
      <p className="note">{caption}</p>
    </figure>
  );
}

function RunLink({ row, label }: { row: SweptRow | undefined; label: string }) {
  if (!row) return null;
  const about = [...(row.seeded ? [`seed ${row.seed}`] : []), ...Object.values(row.labels)].join('; ');
  return (
    <a href={permalinkOf(row)} title={about}>
      {label}
    </a>
  );
}

const spread = (measure: Measure, label: string) => (rows: SweptRow[]) => (
  <>
    {spreadOf(rows, measure)} <RunLink row={worstOf(rows, measure)} label={label} />
  </>
);

function runs(rows: SweptRow[]) {
  const short = rows.filter((row) => !isComplete(row));
  return (
    <>
      {grouped(rows.length)}{' '}
      <RunLink row={short[0]} label={`${grouped(short.length)} failed or stopped short`} />
    </>
  );
}

type Line = [title: string, cell: (rows: SweptRow[]) => ReactNode];

function Table({ name, learners, lines }: { name: string; learners: [string, SweptRow[]][]; lines: Line[] }) {
  return (
    <div className="tally" role="region" aria-label={name} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th>{name}</th>
            {learners.map(([learner]) => (
              <th key={learner}>{learner}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map(([title, cell]) => (
            <tr key={title}>
              <th scope="row">{title}</th>
              {learners.map(([learner, own]) => (
                <td key={learner}>{cell(own)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

const SUMMARY: Line[] = [
  ['Runs', runs],
  ['Mind changes', spread('mindChanges', 'Worst run')],
  ['Last change', spread('lastChange', 'Latest run')],
];

/** `address` is that of the sweep. */
export const SweepResults = memo(function SweepResults({
  rows,
  address,
}: {
  rows: SweptRow[];
  address: string;
}) {
  const learners = byLearner(rows);
  const omission = omissionOf(rows);
  const verdicts = verdictTitles(rows).map((title): Line => [title, (own) => tallyOf(own, title)]);
  return (
    <>
      <Table name="Summary" learners={learners} lines={SUMMARY} />
      {omission && <p className="note warning">{omission}</p>}
      {rows.some(isCounted) && (
        <div className="distributions">
          {distributionsOf(rows).map((chart) => (
            <Chart key={chart.title} chart={chart} address={address} />
          ))}
        </div>
      )}
      {verdicts.length > 0 && (
        <Table name="Verdicts at the last stage" learners={learners} lines={verdicts} />
      )}
    </>
  );
});
