import { lazy, Suspense, useEffect } from 'react';
import type { Place } from '../../state/formats';
import { reflect } from '../../state/navigation';
import { useOwnRun } from './run-context';
import { RunScreen } from './RunScreen';

const ExercisePanel = lazy(() => import('../practice/ExercisePanel'));
const ReadPage = lazy(() => import('../read/ReadPage'));

export default function EntryPage({ place }: { place: Place }) {
  const run = useOwnRun();
  useEffect(() => {
    run.open(place);
    return run.store.subscribe(
      (now, before) =>
        now.place && now.place !== before.place && reflect({ page: 'entry', place: now.place }),
    );
  }, [run, place]);
  const { exercise } = place;
  if (place.read) return <ReadPage />;
  return (
    <RunScreen
      aside={
        exercise && (
          <Suspense>
            <ExercisePanel key={exercise} id={exercise} />
          </Suspense>
        )
      }
    />
  );
}
