import { lazy, Suspense, useEffect, useLayoutEffect } from 'react';
import { setControls, useControls } from '../state/controls';
import { followAddress, useRoute } from '../state/navigation';
import type { Shown } from '../state/navigation';
import { Boundary } from './common/Boundary';
import { Dead } from './common/Dead';
import { Notice, UpdateOffer } from './common/Notice';
import { ThemeStyle } from './common/ThemeStyle';
import { Gallery } from './gallery/Gallery';

const EntryPage = lazy(() => import('./entry/EntryPage'));
const TourPage = lazy(() => import('./tour/TourPage'));
const CoursePage = lazy(() => import('./course/CoursePage'));
const MapPage = lazy(() => import('./map/MapPage'));
const WorkbenchPage = lazy(() => import('./practice/WorkbenchPage'));
const ExercisesPage = lazy(() => import('./practice/ExercisesPage'));
const SweepPage = lazy(() => import('./sweep/SweepPage'));
const LecturerPage = lazy(() => import('./homework/LecturerPage'));
const StudentPage = lazy(() => import('./homework/StudentPage'));
const GlossaryPage = lazy(() => import('./gallery/GlossaryPage'));

const KeysDialog = lazy(() => import('./entry/KeysDialog'));
const ShareDialog = lazy(() => import('./share/ShareDialog'));
const ExportDialog = lazy(() => import('./share/ExportDialog'));
const TourEditor = lazy(() => import('./tour/TourEditor'));

const DIALOGS = {
  keys: <KeysDialog />,
  share: <ShareDialog />,
  export: <ExportDialog />,
  tour: <TourEditor />,
};

function Page({ route }: { route: Shown }) {
  switch (route.page) {
    case 'gallery':
      return <Gallery query={route.query} />;
    case 'entry':
      return <EntryPage place={route.place} />;
    case 'tour':
      return <TourPage route={route} />;
    case 'sweep':
      return <SweepPage key={route.setup.entry} setup={route.setup} run={route.run} />;
    case 'course':
      return <CoursePage lecture={route.query?.lecture} />;
    case 'glossary':
      return <GlossaryPage />;
    case 'map':
      return <MapPage query={route.query} />;
    case 'exercises':
      return <ExercisesPage />;
    case 'homework':
      return <LecturerPage draft={route.query?.draft} />;
    case 'assignment':
      return <StudentPage homework={route.homework} />;
    case 'unreadable':
      return <Dead message={route.message} />;
    case 'workbench':
      return <WorkbenchPage />;
  }
}

/** Presenting enlarges the root's font, and so everything. Leaving the full screen ends it. */
function usePresenting(onStage: boolean): void {
  const presenting = useControls((controls) => controls.presenting) && onStage;
  useLayoutEffect(
    () => void document.documentElement.classList.toggle('presenting', presenting),
    [presenting],
  );
  useEffect(() => {
    const leave = () => document.fullscreenElement || setControls({ presenting: false });
    document.addEventListener('fullscreenchange', leave);
    return () => document.removeEventListener('fullscreenchange', leave);
  }, []);
}

export function App() {
  const { route } = useRoute();
  const dialog = useControls((controls) => controls.dialog);
  useEffect(followAddress, []);
  useEffect(() => setControls({ dialog: undefined, picking: undefined, playing: false }), [route]);
  usePresenting(route.page === 'entry' || route.page === 'tour');
  return (
    <>
      <ThemeStyle />
      <Boundary key={route.page}>
        <Suspense fallback={<p className="loading">Loading…</p>}>
          <Page route={route} />
        </Suspense>
        <Suspense>{dialog ? DIALOGS[dialog] : <Notice />}</Suspense>
      </Boundary>
      <UpdateOffer />
    </>
  );
}
