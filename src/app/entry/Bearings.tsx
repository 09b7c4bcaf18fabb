import { Fragment } from 'react';
import type { Sheet } from '../../worker/protocol';

/** Where the entry stands in the course, and what to read first. */
export const BuildsOn = ({ sheet: { bearings } }: { sheet: Sheet }) =>
  bearings && (
    <p className="note bearings backstage">
      <a href={`#/course?lecture=${bearings.lecture.id}`}>Lecture {bearings.lecture.number}</a>.{' '}
      {bearings.needs.length === 0 ? 'It needs no other entry' : 'It builds on '}
      {bearings.needs.map(({ id, title }, i) => (
        <Fragment key={id}>
          {i > 0 && ' and '}
          <a href={`#/${id}`}>{title}</a>
        </Fragment>
      ))}
      .
    </p>
  );

export const ComesNext = ({ sheet: { bearings } }: { sheet: Sheet }) =>
  bearings && (
    <p className="note bearings backstage">
      {bearings.next ? (
        <>
          Next: <a href={`#/${bearings.next.id}`}>{bearings.next.title}</a>.
        </>
      ) : (
        <>
          This ends <a href="#/course">the course</a>.
        </>
      )}
    </p>
  );
