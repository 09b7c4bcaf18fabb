import { TOPICS } from '../../catalog/topics';
import { useProgress } from '../../state/progress';
import { PageFrame } from '../common/PageFrame';
import { useContents } from '../gallery/contents';
import { exerciseLink } from './exercise-link';

export default function ExercisesPage() {
  const exercises = useContents()?.exercises ?? [];
  const { passed, attempts } = useProgress();
  const done = exercises.filter(({ id }) => id in passed).length;
  return (
    <PageFrame title="Exercises">
      <p className="about">
        Each answer is checked by running it, so passing means that it passed those runs, and proves nothing
        about the limit. You have passed {done} of {exercises.length}; that is kept in this browser only.
      </p>
      {Object.entries(TOPICS).map(([topic, { title }]) => {
        const shown = exercises.filter((exercise) => exercise.topic === topic);
        return (
          shown.length > 0 && (
            <section key={topic} aria-labelledby={topic}>
              <h2 id={topic}>{title}</h2>
              <ul className="compact">
                {shown.map(({ id, title: name, start, key }) => (
                  <li key={id} className="card">
                    <a href={exerciseLink({ id, start, key }, attempts)}>
                      <h3>{name}</h3>
                      <small>
                        {key ? `change the ${key}` : 'predict'} · {start.entry}{' '}
                        {id in passed && <span className="tag good">passed</span>}
                      </small>
                    </a>
                  </li>
                ))}
              </ul>
            </section>
          )
        );
      })}
    </PageFrame>
  );
}
