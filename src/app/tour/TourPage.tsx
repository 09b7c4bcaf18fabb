import { ChevronLeft, ChevronRight, Pencil } from 'lucide-react';
import { use, useEffect, useLayoutEffect, useMemo } from 'react';
import { flushSync } from 'react-dom';
import { GLOSSARY } from '../../catalog/glossary';
import { TOURS } from '../../catalog/tours';
import { shortened } from '../../core/notation';
import { setControls, useControls } from '../../state/controls';
import { tourOf } from '../../state/draft-format';
import { currentDraft, takeUp } from '../../state/drafts';
import { readStop } from '../../state/formats';
import type { Stop, Tour } from '../../state/formats';
import { navigate, reflect } from '../../state/navigation';
import type { Route } from '../../state/permalink';
import { sameSetting, START } from '../../state/run-state';
import type { RunState } from '../../state/run-state';
import { Button } from '../common/Button';
import { Dead } from '../common/Dead';
import { GlossaryContext } from '../common/Rich';
import { useClicker } from '../entry/keys';
import { useRun, useOwnRun } from '../entry/run-context';
import { RunScreen } from '../entry/RunScreen';
import '../styles/tour.css';
import { Note } from './Note';
import { Picker } from './Picker';
import { Slide } from './Slide';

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

/** Whether the screen still shows what the stop does. A hidden step is not yet shown, and lights would give it away. */
function isAt(stop: Stop, { place, frame }: RunState): boolean {
  if (!place || !frame || frame.veiled || !sameSetting(place, stop)) return false;
  return stop.claim
    ? place.claim?.split('.')[0] === stop.claim.split('.')[0]
    : !place.claim && frame.position.stage === (stop.at?.stage ?? 0);
}

/** Returns from picking lights to the editor, with the walk brought up to date. */
function stopPicking(stop: number): void {
  // A change of route closes dialogs, so it must be over first.
  flushSync(() => navigate({ page: 'tour', tour: tourOf(currentDraft()), stop }, true));
  setControls({ dialog: 'tour' });
}

function Walk({ route, tour }: { route: TourRoute; tour: Tour }) {
  const run = useOwnRun();
  const number = Math.min(route.stop, tour.stops.length - 1);
  const stop = useMemo(() => readStop(tour.stops[number]), [tour, number]);
  const veiled = useRun((state) => state.frame?.veiled);
  const refused = useRun((state) => (state.sheet ? undefined : state.problems[0]?.message));
  const broken = 'broken' in stop ? stop.broken : refused;
  const picking = useControls((controls) => controls.picking);
  const lights = useRun((state) =>
    'entry' in stop && (picking || isAt(stop, state)) ? stop.lights : undefined,
  );
  const isText = 'note' in stop && !('entry' in stop);

  useEffect(() => {
    if (!('entry' in stop)) return run.close();
    const { note: _note, lights: _lights, ...place } = stop;
    // Unlike a link, a stop without a cursor has always meant the first step.
    run.open(route.here ?? (place.at || place.claim ? place : { ...place, at: START }));
    return run.store.subscribe(
      (now, before) => now.place && now.place !== before.place && reflect({ ...route, here: now.place }),
    );
  }, [run, route, stop]);

  useLayoutEffect(() => {
    setControls({ spotlit: lights });
    return () => setControls({ spotlit: undefined });
  }, [lights, route]);

  // An edited stop keeps its place in the history, so that Back returns to the work.
  const unedited = () =>
    !('entry' in stop) || JSON.stringify(run.state.place?.values ?? {}) === JSON.stringify(stop.values ?? {});
  const go = (direction: 1 | -1) => {
    if (direction === 1 && veiled) run.move({ unit: 'line', direction, times: 1 });
    else if (tour.stops[number + direction] !== undefined)
      navigate({ page: 'tour', tour: route.tour, stop: number + direction }, unedited());
    else setControls({ notice: direction === 1 ? 'That was the last stop.' : 'This is the first stop.' });
  };
  // While lights are being picked, the tour on screen lags behind the draft.
  useClicker((direction) => picking || go(direction), isText);
  const edit = () => {
    takeUp(tour);
    setControls({ dialog: 'tour' });
  };

  const controls = (
    <>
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
    </>
  );
  if (isText)
    return (
      <Slide stop={stop} title={tour.title}>
        {controls}
      </Slide>
    );
  const guide = (
    <section className="guide tour" aria-label="Tour">
      {picking ? <Picker id={picking} done={() => stopPicking(number)} /> : <header>{controls}</header>}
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
