import { Download, Link, Play, Plus, Trash2, Type, Undo2 } from 'lucide-react';
import { useEffect } from 'react';
import { flushSync } from 'react-dom';
import { GLOSSARY } from '../../catalog/glossary';
import { plural, slug } from '../../core/notation';
import { setControls } from '../../state/controls';
import { isBlank, tourOf } from '../../state/draft-format';
import {
  addStop,
  currentDraft,
  discardDraft,
  nameOf,
  retitle,
  startAnother,
  switchTo,
  undoRemoval,
  useCurrentDraft,
  useDesk,
  useDrafts,
} from '../../state/drafts';
import type { Removal } from '../../state/drafts';
import { fileText } from '../../state/formats';
import { linkTo, navigate, useRoute } from '../../state/navigation';
import { Button } from '../common/Button';
import { Dialog } from '../common/Dialog';
import { copy, download } from '../common/files';
import { GlossaryContext } from '../common/Rich';
import { saveOfflineCopy } from '../offline/copy';
import '../styles/tour.css';
import { LONGEST_SHOWN } from './Note';
import { StopEditor } from './StopEditor';

function walk(stop: number): void {
  setControls({ dialog: undefined });
  navigate({ page: 'tour', tour: tourOf(currentDraft()), stop });
}

function pick(stop: number): void {
  // A change of route ends all picking, so it must be over first.
  flushSync(() => walk(stop));
  setControls({ picking: currentDraft().stops[stop].id });
}

/** If the draft is also the tour being walked, the walk takes up the changes when the editor closes. */
function useKeptInStep(): void {
  useEffect(() => {
    const { route } = useRoute.getState();
    const opened = currentDraft();
    if (route.page !== 'tour' || JSON.stringify(route.tour) !== JSON.stringify(tourOf(opened)))
      return undefined;
    return () => {
      const draft = useDrafts.getState().find(({ id }) => id === opened.id);
      if (useRoute.getState().route === route && draft && draft !== opened && draft.stops.length > 0)
        navigate({ page: 'tour', tour: tourOf(draft), stop: route.stop }, true);
    };
  }, []);
}

const told = ({ kind, taken, at }: Removal) =>
  ({
    tour: `You discarded ${nameOf(taken)}.`,
    stop: `You removed stop ${at + 1} of ${nameOf(taken)}.`,
    step: `You changed the step of stop ${at + 1} of ${nameOf(taken)}.`,
  })[kind];

export default function TourEditor() {
  useKeptInStep();
  const draft = useCurrentDraft();
  const others = useDrafts().filter((other) => other !== draft);
  const removal = useDesk(({ removals }) => removals.at(-1));
  const tour = tourOf(draft);
  const route = { page: 'tour', tour, stop: 0 } as const;
  const empty = tour.stops.length === 0;
  return (
    <Dialog title="Your tour">
      <input
        aria-label="Title of the tour"
        value={tour.title.slice(0, LONGEST_SHOWN)}
        onChange={(event) => retitle(event.target.value)}
      />
      <div className="row">
        <Button label="Walk it" className="primary" icon={Play} disabled={empty} onClick={() => walk(0)} />
        <Button
          label="Copy its link"
          icon={Link}
          disabled={empty}
          onClick={async () => (await copy(linkTo(route), 'The link to the tour')) || walk(0)}
        />
        <Button
          label="Save as a file"
          icon={Download}
          disabled={empty}
          onClick={() =>
            download(
              `${slug(tour.title.slice(0, 60)) || 'tour'}.json`,
              fileText({ tour }),
              'application/json',
            )
          }
        />
        <Button
          label="Save offline copy"
          icon={Download}
          disabled={empty}
          onClick={() => saveOfflineCopy(route)}
        />
      </div>
      {removal && (
        <div className="row">
          <span className="help">{told(removal)}</span>
          <Button label="Undo that" icon={Undo2} onClick={undoRemoval} />
        </div>
      )}
      {empty && <p>Go to a step that you want to show, and choose “Add stop” under “Tour”.</p>}
      <GlossaryContext value={GLOSSARY}>
        <ol className="stops">
          {draft.stops.map((stop, i) => (
            <StopEditor
              key={stop.id}
              {...stop}
              i={i}
              isLast={i === draft.stops.length - 1}
              walk={walk}
              pick={pick}
            />
          ))}
        </ol>
      </GlossaryContext>
      <div className="row">
        <Button label="Add a text stop" icon={Type} onClick={() => addStop({ note: '' })} />
        <Button label="Start another tour" icon={Plus} disabled={isBlank(draft)} onClick={startAnother} />
        <Button
          label="Discard this tour"
          icon={Trash2}
          disabled={isBlank(draft) && others.length === 0}
          onClick={discardDraft}
        />
        {others.map((other) => (
          <Button
            key={other.id}
            label={`Switch to ${nameOf(other)} (${plural(other.stops.length, 'stop')})`}
            onClick={() => switchTo(other.id)}
          />
        ))}
      </div>
    </Dialog>
  );
}
