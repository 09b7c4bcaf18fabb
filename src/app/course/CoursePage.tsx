import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { COURSE, prerequisitesOf } from '../../catalog/course';
import type { Lecture } from '../../catalog/course';
import type { Contents } from '../../charts/card';
import { plural } from '../../core/notation';
import { useProgress } from '../../state/progress';
import { PageFrame } from '../common/PageFrame';
import { useContents } from '../gallery/contents';
import { exerciseLink } from '../practice/exercise-link';
import '../styles/course.css';

const numberOf = (lecture: Lecture) => COURSE.indexOf(lecture) + 1;

const linkTo = (lecture: Lecture) => `#/course?lecture=${lecture.id}`;

const Part = ({ title, children }: { title: string; children: ReactNode }) => (
  <div>
    <h3>{title}</h3>
    {children}
  </div>
);

function Needs({ lecture }: { lecture: Lecture }) {
  const earlier = prerequisitesOf(lecture);
  return (
    <p className="needs">
      <b>Needs</b> {earlier.length > 0 && (earlier.length > 1 ? 'lectures ' : 'lecture ')}
      {earlier.map((each, i) => (
        <span key={each.id}>
          {i > 0 && (i + 1 < earlier.length ? ', ' : ' and ')}
          <a href={linkTo(each)} title={each.title}>
            {numberOf(each)}
          </a>
        </span>
      ))}
      {lecture.assumes && `${earlier.length > 0 ? '; ' : ''}${lecture.assumes}`}.
    </p>
  );
}

function LectureSection({ lecture, contents }: { lecture: Lecture; contents: Contents }) {
  const { passed, attempts } = useProgress();
  const { id, title, about, entries, further } = lecture;
  const tour = contents.tours.find(({ name }) => name === lecture.tour);
  const items = (ids: string[]) =>
    ids
      .flatMap((entry) => contents.cards.filter((card) => card.id === entry))
      .map((card) => (
        <li key={card.id}>
          <a href={`#/${card.id}`} title={card.blurb}>
            {card.title}
          </a>
        </li>
      ));
  return (
    <section className="lecture" aria-labelledby={id}>
      <h2 id={id}>
        <span>{numberOf(lecture)}</span> {title}
      </h2>
      <div>
        <p>{about}</p>
        <Needs lecture={lecture} />
        {tour && (
          <a className="button primary" href={`#/tour/${tour.name}`} aria-describedby={id}>
            Open the tour, {plural(tour.stops, 'stop')}
          </a>
        )}
      </div>
      <Part title="Entries">
        <ol>{items(Object.keys(entries))}</ol>
        {further && (
          <details>
            <summary>Further reading ({Object.keys(further).length})</summary>
            <ul>{items(Object.keys(further))}</ul>
          </details>
        )}
      </Part>
      <Part title="Exercises">
        <ul>
          {lecture.exercises
            .flatMap((name) => contents.exercises.filter((exercise) => exercise.id === name))
            .map((exercise) => (
              <li key={exercise.id}>
                <a href={exerciseLink(exercise, attempts)}>{exercise.title}</a>{' '}
                {exercise.id in passed && <span className="tag good">passed</span>}
              </li>
            ))}
        </ul>
      </Part>
    </section>
  );
}

export default function CoursePage({ lecture }: { lecture?: string }) {
  const contents = useContents();
  useEffect(() => {
    if (contents && lecture) document.getElementById(lecture)?.scrollIntoView();
  }, [contents, lecture]);
  const short = contents?.tours.filter(({ name }) => COURSE.every(({ tour }) => tour !== name));
  return (
    <PageFrame title="Course">
      <p className="about">
        The catalog as {COURSE.length} lectures: six on the textbook, and then the four papers. Each tour can
        be presented as it stands (press P, and use a clicker), or copied and edited.
      </p>
      {short && (
        <nav aria-label="Short tours">
          If you have less time:
          {short.map(({ name, title, blurb }) => (
            <a key={name} className="button" href={`#/tour/${name}`} title={blurb}>
              {title}
            </a>
          ))}
        </nav>
      )}
      {contents === null && (
        <p role="alert">The catalog could not be loaded. Check the connection, and reload.</p>
      )}
      {contents && COURSE.map((each) => <LectureSection key={each.id} lecture={each} contents={contents} />)}
    </PageFrame>
  );
}
