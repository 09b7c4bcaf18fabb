import { ChevronLeft, ChevronRight, Pencil } from 'lucide-react';
import { use, useEffect, useMemo } from 'react';
import { GLOSSARY } from '../../catalog/glossary';
import { TOURS } from '../../catalog/tours';
import { shortened } from '../../core/notation';
import { setControls } from '../../state/controls';
import { takeUp } from '../../state/drafts';
import { readStop } from '../../state/formats';
import type { Tour } from '../../state/formats';
import { navigate, reflect } from '../../state/navigation';
import type { Route } from '../../state/permalink';
import { Button } from '../common/Button';
import { Dead } from '../common/Dead';
import { GlossaryContext } from '../common/Rich';
import { useClicker } from '../entry/keys';
import { useRun, useOwnRun } from '../entry/run-context';
import { RunScreen } from '../entry/RunScreen';
import '../styles/tour.css';
import { Note } from './Note';

type TourRoute = Extract<Route, { page: 'tour' }>;

const loads = new Map<string, Promise<Tour>>();

function shipped(name: string): Promise<Tour> | undefined {
  if (!loads.has(name) && TOURS.has(name))
    loads.set(
      name,
      TOURS.get(name)!().then(({ title, stops }) => ({ title, stops })),
    );
  return loads.get(name);
}

function Walk({ route, tour }: { route: TourRoute; tour: Tour }) {
  const run = useOwnRun();
  const number = Math.min(route.stop, tour.stops.length - 1);
  const stop = useMemo(() => readStop(tour.stops[number]), [tour, number]);
  const veiled = useRun((state) => state.frame?.veiled);
  const refused = useRun((state) => (state.sheet ? undefined : state.problems[0]?.message));
  const broken = 'broken' in stop ? stop.broken : refused;

  useEffect(() => {
    if ('broken' in stop) return run.close();
    const { note: _note, ...place } = stop;
    run.open(route.here ?? place);
    return run.store.subscribe(
      (now, before) => now.place && now.place !== before.place && reflect({ ...route, here: now.place }),
    );
  }, [run, route, stop]);

  // An edited stop keeps its place in the history, so that Back returns to the work.
  const unedited = () =>
    'broken' in stop || JSON.stringify(run.state.place?.values ?? {}) === JSON.stringify(stop.values ?? {});
  const go = (direction: 1 | -1) => {
    if (direction === 1 && veiled) run.move({ unit: 'line', direction, times: 1 });
    else if (tour.stops[number + direction] !== undefined)
      navigate({ page: 'tour', tour: route.tour, stop: number + direction }, unedited());
    else setControls({ notice: direction === 1 ? 'That was the last stop.' : 'This is the first stop.' });
  };
  useClicker(go);
  const edit = () => {
    takeUp(tour);
    setControls({ dialog: 'tour' });
  };

  const guide = (
    <section className="guide tour" aria-label="Tour">
      <header>
        <span>{shortened(tour.title, 120)}</span>
        <Button label="Edit a copy of this tour" className="backstage" icon={Pencil} terse onClick={edit} />
        <Button label="Previous stop" icon={ChevronLeft} terse shortcut="Page Up" onClick={() => go(-1)} />
        <b>
          {number + 1}/{tour.stops.length}
        </b>
        <Button
          label={veiled ? 'Show the answer' : 'Next stop'}
          className="primary"
          icon={ChevronRight}
          terse
          shortcut="Page Down"
          onClick={() => go(1)}
        />
      </header>
      <p aria-live="polite" tabIndex={0}>
        <GlossaryContext value={GLOSSARY}>{'note' in stop && <Note text={stop.note} />}</GlossaryContext>
      </p>
    </section>
  );
  return broken ? (
    <Dead message={`Stop ${number + 1} of this tour is broken, and the others still open. ${broken}`}>
      {guide}
    </Dead>
  ) : (
    <RunScreen aside={guide} />
  );
}

export default function TourPage({ route }: { route: TourRoute }) {
  const loading = typeof route.tour === 'string' ? shipped(route.tour) : undefined;
  const tour = loading ? use(loading) : route.tour;
  if (typeof tour === 'string')
    return <Dead message={`There is no tour “${shortened(tour, 60)}”. The link may be cut off.`} />;
  return tour.stops.length > 0 ? (
    <Walk route={route} tour={tour} />
  ) : (
    <Dead message="This tour has no stops." />
  );
}
